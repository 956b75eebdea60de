//! The network's benchmark as a wasm module, for `wasm_bench.js` to time.

use dotbox_engine::bench::{self, Evaluations};
use dotbox_engine::{InstructionSet, Network};
use std::sync::LazyLock;

static SETS: LazyLock<Vec<Evaluations>> = LazyLock::new(Evaluations::all);
static NETWORKS: LazyLock<Vec<Network>> = LazyLock::new(|| {
    let with = |instructions| Network::from_bytes_for(Network::FILE, instructions).ok();
    InstructionSet::available().into_iter().filter_map(with).collect()
});

/// Evaluates one set of positions with one instruction set, and returns how many there were.
#[unsafe(no_mangle)]
pub extern "C" fn evaluate(instructions: usize, set: usize) -> u32 {
    SETS[set].run(&NETWORKS[instructions])
}

#[unsafe(no_mangle)]
pub extern "C" fn signature(instructions: usize) -> u64 {
    bench::network_signature(&NETWORKS[instructions])
}
