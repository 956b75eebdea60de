//! The rungs: their order, their budgets, and what each knows.

use crate::{any_position, config};
use dotbox_engine::ladder::{Entrant, Model, Rung, Series};
use dotbox_engine::{Budget, Computer, Level};
use dotbox_rules::{Game, Lines, Position, Size};
use proptest::prelude::*;

const BOARDS: [Size; 3] = [Size::SMALL, Size::MEDIUM, Size::LARGE];

fn rung(number: u8) -> Rung {
    Rung::new(number).unwrap()
}

fn without_network(mut computer: Computer) -> Computer {
    computer.set_network(None);
    computer
}

fn game_of(mut computer: Computer, size: Size, nodes: u64) -> Game {
    let mut game = Game::new(size);
    while let Some(line) = computer.choose(game.position(), &mut Budget::nodes(nodes)) {
        game.play(line).unwrap();
    }
    game
}

/// Every line that a rung draws over many tries.
fn choices(number: u8, game: &str) -> String {
    let (game, mut computer): (Game, _) = (game.parse().unwrap(), Computer::on_rung(rung(number), 1));
    let lines: Lines = (0..200).filter_map(|_| computer.choose(game.position(), &mut Budget::unlimited())).collect();
    lines.to_string()
}

#[test]
fn each_rung_up_to_hard_beats_the_one_below_in_60_to_85_games_of_100() {
    for rung in Rung::all().skip(1).take_while(|&rung| rung <= Rung::of(Level::Hard)) {
        let wins =
            |size, games| Series::new(size, games).wins(Entrant::Rung(rung), Entrant::Rung(rung.below().unwrap()));
        let medium = wins(Size::MEDIUM, 400);
        assert!((240..=340).contains(&medium), "rung {rung} won {medium} of 400");
        assert!(wins(Size::SMALL, 400) >= 200 && wins(Size::LARGE, 30) >= 15, "rung {rung}");
    }
}

/// Their games are slow, so the exact steps are left to the `ladder` example.
#[test]
fn each_rung_above_hard_clearly_beats_the_one_two_below() {
    for number in Rung::of(Level::Hard).number() + 2..=Rung::LAST.number() {
        let wins = Series::new(Size::MEDIUM, 40).wins(Entrant::Rung(rung(number)), Entrant::Rung(rung(number - 2)));
        assert!(wins >= 26, "rung {number} won {wins} of 40");
    }
}

#[test]
fn a_network_changes_only_the_rungs_that_use_it() {
    for rung in Rung::all() {
        let [with, without] = [Computer::on_rung(rung, 3), without_network(Computer::on_rung(rung, 3))];
        let differs = game_of(with, Size::MEDIUM, 3000) != game_of(without, Size::MEDIUM, 3000);
        assert_eq!(differs, rung.uses_network(), "rung {rung}");
    }
}

#[test]
fn without_its_network_a_rung_plays_as_the_best_that_needs_none() {
    let game = |rung| game_of(without_network(Computer::on_rung(rung, 3)), Size::MEDIUM, u64::MAX);
    let best = Rung::all().rfind(|rung| !rung.uses_network()).unwrap();
    for rung in Rung::all().filter(|&rung| best < rung && rung < Rung::LAST) {
        assert_eq!(game(rung), game(best), "rung {rung}");
    }
}

#[test]
fn every_model_beginner_wins_7_games_of_10_against_rung_1() {
    for (&model, size) in Model::BEGINNERS.iter().flat_map(|model| BOARDS.map(|size| (model, size))) {
        let wins = Series::new(size, 400).wins(Entrant::Model(model), Entrant::Rung(Rung::FIRST));
        assert!(wins >= 280, "{model:?} won {wins} of 400 on {size}");
    }
}

#[test]
fn a_level_plays_the_same_game_on_its_rung() {
    assert!(Level::ALL.iter().map(|&level| Rung::of(level)).is_sorted());
    assert_eq!(Rung::of(Level::Master), Rung::LAST);
    for &level in Level::ALL {
        assert_eq!(Rung::of(level).level(), Some(level));
        let [by_level, by_rung] = [Computer::new(level, 5), Computer::on_rung(Rung::of(level), 5)];
        assert_eq!(game_of(by_level, Size::MEDIUM, 2000), game_of(by_rung, Size::MEDIUM, 2000));
    }
}

#[test]
fn a_rung_set_in_nodes_gains_nothing_from_a_faster_machine() {
    for (rung, nodes) in Rung::all().filter_map(|rung| Some((rung, rung.nodes()?))) {
        let game = |nodes| game_of(Computer::on_rung(rung, 3), Size::MEDIUM, nodes);
        assert_eq!(game(nodes), game(u64::MAX), "rung {rung}");
    }
}

#[test]
fn each_idea_arrives_on_its_rung() {
    let chains_of_2_and_7 = "3x3 a6 c6 b3 g4 d7 e2 f7 c4 g2 g6 a2 e4 d1";
    assert_eq!([7, 8, 10].map(|it| choices(it, chains_of_2_and_7).split(' ').count()), [11, 3, 1]);
    let six_are_waiting = "3x3 b1 d1 f1 b3 d3 f3 b7 d7 f7 g6 g4 d5 b5 a2 c2";
    assert_eq!([9, 10, 11].map(|it| choices(it, six_are_waiting)), ["e2", "g2", "g2"]);
    let control_is_not_worth_two = "3x4 b1 d1 f1 b3 d3 f3 b5 d5 f5 b7 d7 f7 b9 d9 f9 a2 c2";
    assert_eq!([10, 11].map(|it| choices(it, control_is_not_worth_two)), ["g2", "e2"]);
    let only_a_sacrifice_wins = "3x3 b5 a6 e6 g6 c4 e4 g4 a2 c2 e2 g2";
    assert_eq!([11, 13].map(|it| choices(it, only_a_sacrifice_wins) == "d3"), [false, true]);
}

#[test]
fn an_unknown_rung_is_told_the_range() {
    for text in ["0", "99", "256", "-1", "", "hard"] {
        let message = text.parse::<Rung>().unwrap_err().to_string();
        assert!(message.ends_with(&format!("from 1 to {}", Rung::all().len())), "{message}");
    }
    assert_eq!((Rung::FIRST.below(), Rung::LAST.above(), "2".parse()), (None, None, Ok(rung(2))));
}

proptest! {
    #![proptest_config(config(64))]

    #[test]
    fn every_rung_draws_a_free_line_on_any_budget(position in any_position(220), nodes in 0..300u64) {
        let mut computer = Computer::new(Level::Easy, nodes);
        for rung in Rung::all() {
            computer.set_rung(Some(rung));
            let line = computer.choose(&position, &mut Budget::nodes(nodes));
            prop_assert!(line.map_or(position.is_over(), |line| position.free().contains(line)), "rung {}", rung);
        }
    }

    #[test]
    fn a_rung_that_does_not_read_ahead_ignores_the_score(position in any_position(40)) {
        let mut score = position.score();
        (score.first, score.second) = (score.first + score.second, 0);
        let lopsided = Position::set_up(position.size(), position.drawn(), position.turn(), score).unwrap();
        for rung in Rung::all().filter(|rung| rung.nodes() == Some(0)) {
            let choose = |position| Computer::on_rung(rung, 9).choose(position, &mut Budget::unlimited());
            prop_assert_eq!(choose(&position), choose(&lopsided), "rung {}", rung);
        }
    }
}
