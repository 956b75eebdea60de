//! Master with its network.

use crate::{any_position, config};
use dotbox_engine::{Budget, Computer, Level, Network, Proposal, Share, Solver, oracle};
use dotbox_rules::{ByPlayer, Game, Outcome, Player, Position, Size};
use proptest::prelude::*;
use std::collections::HashSet;

fn computer(level: Level, seed: u64, network: Option<Network>) -> Computer {
    let mut computer = Computer::with_solver(level, seed, Solver::with_table_bytes(300_000).unwrap());
    computer.set_network(network);
    computer
}

fn master(seed: u64) -> Computer {
    computer(Level::Master, seed, Some(Network::built_in()))
}

fn play(size: Size, mut computers: ByPlayer<Computer>, nodes: u64) -> Game {
    let mut game = Game::new(size);
    while let Some(line) = computers[game.position().turn()].choose(game.position(), &mut Budget::nodes(nodes)) {
        game.play(line).unwrap();
    }
    game
}

fn choose_in_shares(position: &Position, count: u8, nodes: u64) -> Option<Proposal> {
    let proposals = Share::all(count).filter_map(|share| master(1).propose(position, share, &mut Budget::nodes(nodes)));
    proposals.reduce(Proposal::or_better)
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn it_draws_a_free_line_however_small_its_budget(position in any_position(220), nodes in prop_oneof![Just(0), 0..2000u64]) {
        let line = master(nodes).choose(&position, &mut Budget::nodes(nodes));
        prop_assert!(line.map_or(position.is_over(), |line| position.free().contains(line)));
    }

    #[test]
    fn it_draws_a_best_line_late_in_the_game_unless_it_is_lost(position in any_position(16), seed in any::<u64>()) {
        let values = oracle::line_values(&position).unwrap();
        if let Some(best) = values.iter().map(|&(_, value)| value).max().filter(|best| position.lead() + best >= 0) {
            let line = master(seed).choose(&position, &mut Budget::unlimited()).unwrap();
            prop_assert!(values.contains(&(line, best)));
        }
    }

    #[test]
    fn shares_together_keep_the_result(position in any_position(16), count in 2..5u8) {
        let values = oracle::line_values(&position).unwrap();
        let result = |&(_, value): &(_, i32)| (position.lead() + value).signum();
        let chosen = choose_in_shares(&position, count, u64::MAX).map(|proposal| proposal.line);
        prop_assert_eq!(values.iter().find(|it| Some(it.0) == chosen).map(result), values.iter().map(result).max());
    }

    #[test]
    fn shares_draw_a_free_line_however_small_their_budget(position in any_position(220), count in 1..5u8) {
        let proposal = choose_in_shares(&position, count, 0);
        prop_assert!(proposal.map_or(position.is_over(), |proposal| position.free().contains(proposal.line)));
    }
}

#[test]
fn it_beats_itself_without_the_network() {
    let won = |seed: &u64| {
        let side = Player::BOTH[*seed as usize % 2];
        let player = |player| computer(Level::Master, *seed, (player == side).then(Network::built_in));
        let game = play(Size::MEDIUM, ByPlayer { first: player(Player::First), second: player(Player::Second) }, 5000);
        game.position().outcome() == Some(Outcome::Win(side))
    };
    assert!((0..30).filter(won).count() >= 24);
}

#[test]
fn a_seed_and_a_node_budget_fix_the_game() {
    let game = |seed| play(Size::MEDIUM, ByPlayer { first: master(seed), second: master(seed) }, 3000).to_string();
    assert_eq!(game(5), game(5));
    assert_ne!(game(5), game(6));
}

#[test]
fn no_other_level_is_changed_by_a_network() {
    for level in [Level::Easy, Level::Normal, Level::Hard] {
        let [with, without] = [Some(Network::built_in()), None].map(|network| {
            let players = ByPlayer { first: computer(level, 1, network.clone()), second: computer(level, 2, network) };
            play(Size::MEDIUM, players, 3000).to_string()
        });
        assert_eq!(with, without);
    }
}

#[test]
fn it_has_the_built_in_network_unless_told_otherwise() {
    let game = |make: &dyn Fn() -> Computer| play(Size::MEDIUM, ByPlayer { first: make(), second: make() }, 2000);
    let solver = || Solver::with_table_bytes(300_000).unwrap();
    assert_eq!(game(&|| Computer::with_solver(Level::Master, 1, solver())), game(&|| master(1)));
    assert_ne!(game(&|| Computer::without_network(Level::Master, 1, solver())), game(&|| master(1)));
    assert!(Computer::new(Level::Master, 1).has_network());
}

#[test]
fn it_thinks_briefly_about_its_opening_and_still_varies_it() {
    for position in [Position::new(Size::MEDIUM), *dotbox_engine::bench::sample_game(Size::LARGE, 104, 1).position()] {
        let opening = |seed| {
            let mut budget = Budget::unlimited();
            let line = master(seed).choose(&position, &mut budget);
            assert!((1..=50_000).contains(&budget.spent()));
            line
        };
        assert!((0..30).map(opening).collect::<HashSet<_>>().len() > 15);
    }
}

#[test]
fn asked_to_be_thorough_it_searches_from_the_first_line() {
    for size in [Size::MEDIUM, Size::LARGE] {
        let mut budget = Budget::nodes(60_000);
        assert!(master(1).choose_thoroughly(&Position::new(size), &mut budget).is_some() && budget.is_exhausted());
    }
}

#[test]
fn it_does_not_think_about_the_obvious() {
    let mut budget = Budget::unlimited();
    let free_box = master(1).choose("5x5 b1 a2 c2".parse::<Game>().unwrap().position(), &mut budget);
    assert_eq!((free_box.unwrap().to_string(), budget.spent()), ("b3".to_owned(), 0));
}

#[test]
fn it_stops_soon_after_it_is_told_to() {
    let game = dotbox_engine::bench::sample_game(Size::LARGE, 76, 1);
    let stop = |nodes| nodes >= 20_000;
    let mut budget = Budget::unlimited().until(&stop);
    master(1).choose(game.position(), &mut budget).unwrap();
    assert!((20_000..20_400).contains(&budget.spent()), "{}", budget.spent());
}

#[test]
fn each_share_proposes_a_line_of_its_own_and_leaves_the_computer_whole() {
    let position = *dotbox_engine::bench::sample_game(Size::MEDIUM, 50, 1).position();
    let mut computer = master(1);
    let proposals =
        Vec::from_iter(Share::all(4).map(|it| computer.propose(&position, it, &mut Budget::nodes(3000)).unwrap()));
    assert_eq!(proposals.iter().filter(|it| !it.is_final()).map(|it| it.line).collect::<HashSet<_>>().len(), 4);
    computer.reset(Level::Master, 1);
    computer.solver().clear();
    let choice = |computer: &mut Computer| computer.choose(&position, &mut Budget::nodes(3000));
    assert_eq!(choice(&mut computer), choice(&mut master(1)));
}

#[test]
fn a_draw_that_is_proven_best_waits_for_no_guess() {
    let drawn = Position::new("2x1".parse().unwrap());
    assert!(Share::all(2).any(|share| master(1).propose(&drawn, share, &mut Budget::unlimited()).unwrap().is_final()));
}

#[test]
fn where_there_is_nothing_to_divide_every_share_proposes_masters_own_line() {
    let position = *dotbox_engine::bench::sample_game(Size::LARGEST, 125, 1).position();
    assert!(!Computer::gains_by_sharing(&position) && dotbox_engine::Guesser::can_judge(&position));
    let own = master(1).choose(&position, &mut Budget::nodes(12_000));
    for share in Share::all(2) {
        let proposal = master(1).propose(&position, share, &mut Budget::nodes(12_000)).unwrap();
        assert!(proposal.is_final() && Some(proposal.line) == own);
    }
}
