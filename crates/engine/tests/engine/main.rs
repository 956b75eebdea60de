//! The engine, through its public interface.

mod control;
mod guesses;
mod ladder;
mod large;
mod levels;
mod master;
mod network;
mod solver;

use dotbox_engine::{Budget, Computer, Level, Random};
use dotbox_rules::{Position, Size};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Play by Normal with `careless` percent of the lines random. At 100 no box is taken that can be left, so many chains
/// are open at once.
fn position(size: Size, free: usize, careless: u32, seed: u64) -> Position {
    let (mut position, mut random) = (Position::new(size), Random::new(seed));
    let mut normal = Computer::new(Level::Normal, seed);
    while position.free().len() > free {
        let lines = if careless == 100 { position.free() - position.captures() } else { position.free() };
        let any = random.pick(lines).filter(|_| random.chance(careless));
        position.play(any.or_else(|| normal.choose(&position, &mut Budget::nodes(0))).unwrap()).unwrap();
    }
    position
}

fn any_position(most_free: usize) -> impl Strategy<Value = Position> {
    let sizes = prop_oneof![(1..=10u8, 1..=10u8), (8..=10u8, 8..=10u8), (2..=4u8, 2..=4u8)];
    (sizes, prop_oneof![0..=most_free, Just(most_free)], prop_oneof![Just(0u32), Just(100), 0..100u32], any::<u64>())
        .prop_map(|((w, h), free, careless, seed)| position(Size::new(w, h).unwrap(), free, careless, seed))
}

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Default::default() }
}
