//! Solved positions that are never trained on, to show how training is going.

use dotbox_engine::training::{Encoder, Features, Rest};
use dotbox_engine::{Budget, Network, Solver, bench::sample_game};
use dotbox_rules::Size;
use rayon::prelude::*;
use std::collections::HashSet;

/// Boards, and their numbers of free lines.
const PAPERS: [(Size, usize); 3] = [(Size::MEDIUM, 36), (Size::LARGE, 62), (Size::LARGEST, 108)];
const FIRST_SEED: u64 = 9_000_000;

pub struct Exam {
    /// For each paper: graphs, and whether the player to move in them comes out ahead.
    papers: [Vec<(Features, bool)>; PAPERS.len()],
    keys: HashSet<u64>,
}

impl Exam {
    pub fn solve(positions_in_a_paper: u64) -> Exam {
        let (encoder, mut keys) = (Encoder::default(), HashSet::new());
        let papers = PAPERS.map(|(size, free_lines)| {
            let solve = |solver: &mut Solver, number| {
                let mut position = *sample_game(size, free_lines, FIRST_SEED + number).position();
                while let Some(next) = position.captures().first().and_then(|line| position.after(line).ok()) {
                    position = next;
                }
                let (_, rest) = Rest::of(&position).expect("a position that can be solved has a graph");
                (rest, solver.reaches(&position, 1, &mut Budget::unlimited()) == Some(true))
            };
            let solved: Vec<_> = (0..positions_in_a_paper).into_par_iter().map_init(|| Solver::new(8), solve).collect();
            keys.extend(solved.iter().map(|(rest, _)| rest.key()));
            solved.iter().map(|(rest, wins)| (encoder.encode(rest), *wins)).collect()
        });
        Exam { papers, keys }
    }

    pub fn contains(&self, key: u64) -> bool {
        self.keys.contains(&key)
    }

    /// For each paper, how often the network names the winner with no search, and its mean cross-entropy.
    pub fn marks(&self, network: &Network) -> String {
        let marks = self.papers.iter().zip(PAPERS).map(|(paper, (size, free_lines))| {
            let (mut right, mut loss) = (0.0, 0.0);
            for (features, wins) in paper {
                let chance = network.odds(features).at_least(1);
                let of_truth = if *wins { chance } else { 1.0 - chance };
                right += f32::from(of_truth > 0.5);
                loss -= of_truth.max(1e-4).ln();
            }
            let count = paper.len().max(1) as f32;
            format!("{size} at {free_lines}: {:.1}% right, loss {:.3}", 100.0 * right / count, loss / count)
        });
        marks.collect::<Vec<_>>().join("; ")
    }
}
