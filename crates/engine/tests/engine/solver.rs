//! The solver against the brute force.

use crate::{any_position, config};
use dotbox_engine::{Budget, Solver, bench::sample_game, oracle};
use dotbox_rules::{Game, Outcome, Position, Size};
use proptest::prelude::*;

proptest! {
    #![proptest_config(config(1500))]

    #[test]
    fn every_line_has_the_brute_force_value(position in any_position(16), table_bytes in prop_oneof![0..200usize, 0..100_000usize]) {
        let truth = oracle::line_values(&position).unwrap();
        let value = truth.iter().map(|&(_, value)| value).max().unwrap_or(0);
        let mut solver = Solver::with_table_bytes(table_bytes).unwrap();
        let budget = &mut Budget::unlimited();

        let outcome = Outcome::by_margin(position.turn(), position.lead() + value);
        prop_assert_eq!(solver.outcome(&position, budget), Some(outcome));
        prop_assert_eq!(solver.solve(&position, budget).exact(), Some(value));
        let found: Vec<_> = solver.analyse(&position, budget).into_iter().map(|(l, b)| (l, b.exact().unwrap())).collect();
        prop_assert_eq!(&found, &truth);
        let best = truth.iter().filter(|&&(_, v)| v == value).map(|&(line, _)| line).collect();
        prop_assert_eq!(solver.best_lines(&position, budget), Some((best, value)));

        let end = solver.best_play(&position, budget).into_iter().fold(position, |p, line| p.after(line).unwrap());
        prop_assert!(end.is_over());
        prop_assert_eq!(if end.turn() == position.turn() { end.lead() } else { -end.lead() }, position.lead() + value);
    }
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn stopped_searches_are_true_and_resume(position in any_position(20), threads in 1..5usize, table_bytes in 1000..1_000_000usize) {
        let value = oracle::value(&position).unwrap();
        let mut solver = Solver::with_table_bytes(table_bytes).unwrap();
        solver.set_threads(threads);
        for nodes in (0..).map(|slice| slice * slice * 5) {
            let bounds = solver.solve(&position, &mut Budget::nodes(nodes));
            prop_assert!((bounds.low()..=bounds.high()).contains(&value), "{} is not in {}", value, bounds);
            if bounds.exact().is_some() {
                break;
            }
        }
    }

    /// Too large for the brute force, so the position is held against its own lines, solved another way.
    #[test]
    fn large_positions_are_worth_their_best_line(width in 4..=7u8, height in 4..=7u8, seed in any::<u64>(), threads in 2..9usize) {
        let size = Size::new(width, height).unwrap();
        let position = *sample_game(size, 11 + size.lines().len() / 3, seed).position();
        let mut team = Solver::new(1);
        team.set_threads(threads);
        let lines = Solver::new(4).analyse(&position, &mut Budget::unlimited());
        prop_assert_eq!(team.solve(&position, &mut Budget::unlimited()).exact(), lines.iter().filter_map(|(_, b)| b.exact()).max());
    }
}

#[test]
fn empty_boards_have_their_known_values() {
    let mut solver = Solver::new(16);
    for (size, value) in [("1x1", -1), ("2x1", 0), ("2x2", 2), ("3x2", -2), ("4x2", 2), ("3x3", -3), ("5x2", -2)] {
        let game: Game = size.parse().unwrap();
        assert_eq!(solver.solve(game.position(), &mut Budget::unlimited()).exact(), Some(value), "{size}");
    }
}

#[test]
fn a_callback_stops_every_thread_short_of_an_exact_value() {
    let mut solver = Solver::new(1);
    solver.set_threads(3);
    let stop = |nodes| nodes > 5_000;
    let mut budget = Budget::unlimited().until(&stop);
    assert_eq!(solver.solve(&Position::new(Size::LARGE), &mut budget).exact(), None);
    assert!(budget.is_exhausted());
}

#[test]
fn extreme_targets_need_no_search() {
    let (mut solver, position) = (Solver::new(1), Position::new(Size::LARGE));
    let line = position.free().first().unwrap();
    assert_eq!(solver.line_reaches(&position, line, i32::MIN, &mut Budget::nodes(0)), Some(true));
    assert_eq!(solver.line_reaches(&position, line, i32::MAX, &mut Budget::nodes(0)), Some(false));
}
