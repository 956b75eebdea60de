//! Trains the solver's move ordering, and overwrites the weights in the source tree.

const SEED: u64 = 1;
const NODES_PER_ROUND: [u64; 2] = [20_000_000, 100_000_000];

fn main() -> std::io::Result<()> {
    let report = |samples, loss| println!("{samples} samples, held-out loss {loss:.3}");
    let weights = dotbox_engine::training::train(SEED, &NODES_PER_ROUND, report);
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/policy/weights.bin"), weights)
}
