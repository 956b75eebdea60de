//! Counts how often an estimate names the right winner, on games of Normal against Normal that are then solved.
//!
//! `cargo run --release -p dotbox-engine --example estimates`. The counts are the same on any machine.

use dotbox_engine::{Budget, Solver, bench::sample_game};
use dotbox_rules::Size;

/// About what the page gives a hint for its estimate.
const NODES: u64 = 1_500_000;
/// Far from the seeds that anything was tuned on.
const SEEDS: std::ops::Range<u64> = 5_000_000..5_000_100;

fn main() {
    let (mut judge, mut solver) = (Solver::new(32), Solver::new(256));
    for (size, free_lines) in [(Size::MEDIUM, 41), (Size::MEDIUM, 43), (Size::LARGE, 66), (Size::LARGE, 69)] {
        let (mut judged, mut right, mut could_win, mut line_wins) = (0, 0, 0, 0);
        for seed in SEEDS {
            let position = *sample_game(size, free_lines, seed).position();
            judge.clear();
            let Some(estimate) = judge.estimate(&position, &mut Budget::nodes(NODES)) else { continue };
            let budget = &mut Budget::unlimited();
            let outcome = solver.outcome(&position, budget);
            judged += 1;
            right += u32::from(outcome == Some(estimate.outcome));
            if outcome.and_then(|outcome| outcome.winner()) == Some(position.turn()) {
                could_win += 1;
                let wins = solver.line_reaches(&position, estimate.line, 1 - position.lead(), budget);
                line_wins += u32::from(wins == Some(true));
            }
        }
        println!(
            "{size}, {free_lines} free lines: {judged} of {} judged, the winner right in {right}; \
             the line wins in {line_wins} of the {could_win} that the mover can win",
            SEEDS.count()
        );
    }
}
