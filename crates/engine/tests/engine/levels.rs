//! What each level promises. Master has no network here.

use crate::{any_position, config};
use dotbox_engine::{Budget, Computer, Level, Random, Solver, bench::sample_game, choose_among_many, oracle};
use dotbox_rules::{ByPlayer, Game, Line, Outcome, Player, Position, Size};
use proptest::prelude::*;
use std::collections::HashSet;

fn choose(level: Level, seed: u64, position: &Position, nodes: u64) -> Option<Line> {
    Computer::without_network(level, seed, Solver::with_table_bytes(100_000).unwrap())
        .choose(position, &mut Budget::nodes(nodes))
}

fn play(size: Size, levels: ByPlayer<Level>, seed: u64, nodes: u64) -> Game {
    let computer = |level, seed| Computer::without_network(level, seed, Solver::new(1));
    let mut computers =
        ByPlayer { first: computer(levels.first, 2 * seed), second: computer(levels.second, 2 * seed + 1) };
    let mut game = Game::new(size);
    while let Some(line) = computers[game.position().turn()].choose(game.position(), &mut Budget::nodes(nodes)) {
        game.play(line).unwrap();
    }
    game
}

/// How many of 40 games `level` wins, starting every other one.
fn wins(level: Level, opponent: Level, size: Size, nodes: u64) -> usize {
    let won = |seed: &u64| {
        let side = Player::BOTH[*seed as usize % 2];
        let mut levels = ByPlayer { first: opponent, second: opponent };
        levels[side] = level;
        play(size, levels, *seed, nodes).position().outcome() == Some(Outcome::Win(side))
    };
    (0..40).filter(won).count()
}

fn position_of(game: &str) -> Position {
    *game.parse::<Game>().unwrap().position()
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn every_level_draws_a_free_line_however_small_its_budget(position in any_position(220), nodes in prop_oneof![Just(0), 0..2000u64], seed in any::<u64>()) {
        for &level in Level::ALL {
            match choose(level, seed, &position, nodes) {
                Some(line) => prop_assert!(position.free().contains(line)),
                None => prop_assert!(position.is_over(), "{} passed in {}", level, position),
            }
        }
    }

    #[test]
    fn every_level_draws_a_free_line_among_any_number_of_seats(position in any_position(220), seats in 0..6_usize, seed in any::<u64>()) {
        for &level in Level::ALL {
            let line = choose_among_many(level, &position, &vec![0; seats], &mut Random::new(seed));
            prop_assert!(line.map_or(position.is_over(), |line| position.free().contains(line)));
        }
    }

    #[test]
    fn normal_takes_then_plays_safe_then_gives_the_fewest(position in any_position(60), seed in any::<u64>()) {
        let Some(line) = choose(Level::Normal, seed, &position, 0) else { return Ok(()) };
        let given = |line| position.after(line).unwrap().boxes_on_offer();
        if !position.captures().is_empty() {
            prop_assert!(position.captures().contains(line));
        } else {
            prop_assert_eq!(Some(given(line)), position.free().iter().map(given).min());
        }
    }

    #[test]
    fn hard_and_master_draw_a_best_line_late_in_the_game(position in any_position(16), seed in any::<u64>()) {
        let values = oracle::line_values(&position).unwrap();
        let best = values.iter().map(|&(_, value)| value).max();
        let value_for = |level| {
            let line = choose(level, seed, &position, u64::MAX);
            values.iter().find(|&&(its_line, _)| Some(its_line) == line).map(|&(_, value)| value)
        };
        if position.safe_lines().len() < 12 {
            prop_assert_eq!(value_for(Level::Hard), best);
        }
        // When it is lost, Master may pay boxes for a trap.
        if best.is_some_and(|best| position.lead() + best >= 0) {
            prop_assert_eq!(value_for(Level::Master), best);
        }
    }
}

#[test]
fn easy_sometimes_overlooks_a_box_and_sometimes_draws_a_third_side() {
    let times = |game: &str, is_slip: &dyn Fn(&Position, Line) -> bool| {
        let position = position_of(game);
        (0..200).filter(|&seed| is_slip(&position, choose(Level::Easy, seed, &position, 0).unwrap())).count()
    };
    assert!((5..50).contains(&times("3x3 b1 a2 c2", &|position, line| !position.captures().contains(line))));
    assert!((5..50).contains(&times("3x3 b1 a2", &|position, line| !position.safe_lines().contains(line))));
}

#[test]
fn hard_opens_a_two_chain_in_the_middle() {
    let position = position_of("3x3 b1 b3 d3 e2 g2 g4 f5 d5 a4 a6 b7 d7 f7");
    for seed in 0..10 {
        assert_eq!(choose(Level::Hard, seed, &position, u64::MAX).unwrap().to_string(), "c2");
    }
}

#[test]
fn hard_without_time_to_read_still_counts_chains() {
    let (mut counted, mut by_normal) = (0, 0);
    let mut solver = Solver::new(4);
    for seed in 0..60 {
        let position = *sample_game(Size::LARGE, 50, seed).position();
        let (_, best) = solver.best_line(&position, &mut Budget::unlimited()).unwrap();
        let mut cost = |level| {
            let line = choose(level, seed, &position, 0).unwrap();
            best - solver.solve_line(&position, line, &mut Budget::unlimited()).unwrap().low()
        };
        counted += cost(Level::Hard);
        by_normal += cost(Level::Normal);
    }
    assert!(2 * counted < by_normal, "counting cost {counted} boxes, and Normal's lines {by_normal}");
}

#[test]
fn each_level_beats_the_one_below() {
    assert!(wins(Level::Normal, Level::Easy, Size::MEDIUM, 0) >= 36);
    assert!(wins(Level::Hard, Level::Normal, Size::MEDIUM, 20_000) >= 36);
    assert!(wins(Level::Master, Level::Hard, Size::MEDIUM, 20_000) >= 28);
}

#[test]
fn a_seed_and_a_node_budget_fix_the_game() {
    for &level in Level::ALL {
        let game = |seed| play(Size::MEDIUM, ByPlayer { first: level, second: level }, seed, 3000).to_string();
        assert_eq!(game(5), game(5));
        assert_ne!(game(5), game(6));
    }
}

#[test]
fn master_varies_its_openings_and_does_not_think_about_the_obvious() {
    let empty = Position::new(Size::MEDIUM);
    let openings: HashSet<_> = (0..30).map(|seed| choose(Level::Master, seed, &empty, 0)).collect();
    assert!(openings.len() > 15);

    let mut budget = Budget::unlimited();
    let free_box = Computer::new(Level::Master, 1).choose(&position_of("5x5 b1 a2 c2"), &mut budget);
    assert_eq!((free_box.unwrap().to_string(), budget.spent()), ("b3".to_owned(), 0));
}
