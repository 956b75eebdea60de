//! The network's search, against brute force and the solver.

use crate::{any_position, config};
use dotbox_engine::training::layout::{MATRICES, VECTORS};
use dotbox_engine::training::{Rest, Weights};
use dotbox_engine::{Budget, Guesser, Network, Random, Solver, bench::sample_game, oracle};
use dotbox_rules::{Lines, Size};
use proptest::prelude::*;
use std::array::from_fn;
use std::sync::LazyLock;

/// Sure of itself, and as often wrong as right.
static UNTRAINED: LazyLock<Network> = LazyLock::new(|| {
    let mut random = Random::new(1);
    let matrices = (0..MATRICES).map(|_| from_fn(|_| from_fn(|_| random.next_u64() as i8 / 4))).collect();
    let vectors = (0..VECTORS).map(|_| from_fn(|_| random.below(512) as i16 - 256)).collect();
    Network::from_bytes(&Weights { matrices, vectors, corrections: Default::default() }.to_bytes()).unwrap()
});

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn a_proof_overrules_any_network(position in any_position(16), threads in 1..=3_usize) {
        let mut solver = Solver::with_table_bytes(10_000).unwrap();
        solver.set_threads(threads);
        let guess = Guesser::new(UNTRAINED.clone()).guess(&mut solver, &position, &mut Budget::unlimited());
        prop_assert_eq!(guess.is_none(), position.is_over());
        let Some(guess) = guess else { return Ok(()) };
        let results: Vec<_> = oracle::line_values(&position).unwrap().into_iter()
            .map(|(line, value)| (line, (position.lead() + value).cmp(&0)))
            .collect();
        let best = results.iter().map(|&(_, result)| result).max().unwrap();
        prop_assert_eq!(guess.chance.likeliest(), (best, 1.0));
        prop_assert!(results.contains(&(guess.line, best)));
    }

    #[test]
    fn every_free_line_gets_a_chance_however_small_the_budget(position in any_position(220), nodes in 0..3000_u64) {
        let (mut solver, mut budget) = (Solver::with_table_bytes(10_000).unwrap(), Budget::nodes(nodes));
        let guess = Guesser::new(Network::built_in()).guess(&mut solver, &position, &mut budget);
        if Rest::of(&position).is_none() {
            prop_assert!(guess.is_none() && position.safe_lines().len() >= 60);
            return Ok(());
        }
        let lines = guess.map(|guess| guess.lines).unwrap_or_default();
        prop_assert_eq!(lines.iter().map(|&(line, _)| line).collect::<Lines>(), position.free());
        prop_assert_eq!(lines.len(), position.free().len());
        prop_assert!(budget.spent() <= nodes);
    }
}

/// These are large enough for the tree to do most of the proof, through transpositions and with moves added late.
#[test]
fn a_wrong_network_proves_what_the_solver_does_and_leaves_its_table_true() {
    for seed in 0..24 {
        let (size, free_lines) = [("5x5", 33), ("4x4", 25), ("7x7", 56)][seed as usize % 3];
        let position = *sample_game(size.parse().unwrap(), free_lines, seed).position();
        let mut solver = Solver::new(1);
        let guess = Guesser::new(UNTRAINED.clone()).guess(&mut solver, &position, &mut Budget::unlimited()).unwrap();
        let [after_guessing, afresh] =
            [solver, Solver::new(1)].map(|mut solver| solver.solve(&position, &mut Budget::unlimited()).low());
        assert_eq!(after_guessing, afresh);
        assert_eq!(guess.chance.likeliest(), ((position.lead() + afresh).cmp(&0), 1.0), "seed {seed}");
    }
}

#[test]
fn the_trained_network_names_winners_that_an_untrained_one_cannot() {
    let mut right = [0, 0];
    for seed in 0..60 {
        let position = *sample_game(Size::MEDIUM, 37, 7_000_000 + seed).position();
        let wins = Solver::new(2).reaches(&position, 1 - position.lead(), &mut Budget::unlimited()).unwrap();
        for (right, network) in right.iter_mut().zip([Network::built_in(), UNTRAINED.clone()]) {
            let guess = Guesser::new(network).guess(&mut Solver::new(1), &position, &mut Budget::nodes(3000)).unwrap();
            *right += u32::from((guess.chance.win() > 0.5) == wins);
        }
    }
    assert!(right[0] >= 52 && right[1] < 48, "{right:?} of 60");
}

#[test]
fn a_search_in_slices_goes_on_where_it_stopped() {
    let position = *sample_game(Size::LARGE, 80, 1).position();
    let (mut guesser, mut solver) = (Guesser::new(Network::built_in()), Solver::new(1));
    let mut slice = || guesser.guess_after(50_000, &mut solver, &position, &mut Budget::nodes(10_000));
    assert_eq!([(); 5].map(|()| slice().is_some()), [false, false, false, false, true]);
}
