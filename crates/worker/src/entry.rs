//! The Web Worker's entry point, and exports that let tests and benchmarks compare wasm with native code.

use crate::{Request, Worker};
use dotbox_engine::{Budget, Computer, InstructionSet, Network, Solver, bench};
use dotbox_rules::Game;
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

thread_local! {
    static WORKER: RefCell<Worker> = RefCell::default();
}

/// No reply tells the page that this worker has failed.
#[wasm_bindgen]
pub fn answer(request: &str) -> Option<String> {
    WORKER.with_borrow_mut(|worker| worker.answer(request, &now).ok())
}

#[wasm_bindgen]
pub fn wants_network(request: &str) -> bool {
    serde_json::from_str::<Request>(request).is_ok_and(|request| request.wants_network())
}

#[wasm_bindgen]
pub fn load_network(file: &[u8]) {
    WORKER.with_borrow_mut(|worker| worker.load_network(file));
}

/// The nodes that the engine's fixed suite takes.
#[wasm_bindgen]
pub fn bench_signature() -> String {
    bench::signature().to_string()
}

/// The name of the instructions that the network runs on.
#[wasm_bindgen]
pub fn instruction_set() -> String {
    InstructionSet::fastest().to_string()
}

/// The game that a level plays against itself on a board such as `5x5`, with this many nodes a line.
#[wasm_bindgen]
pub fn self_play(size: &str, level: &str, seed: u32, nodes: u32, network: &[u8]) -> Result<String, JsError> {
    let solver = Solver::new(Computer::TABLE_MEGABYTES);
    let (mut game, mut computer) =
        (Game::new(size.parse()?), Computer::without_network(level.parse()?, seed.into(), solver));
    computer.set_network(Some(Network::from_bytes(network)?));
    while let Some(line) = computer.choose(game.position(), &mut Budget::nodes(nodes.into())) {
        game.play(line)?;
    }
    Ok(game.to_string())
}

/// Solves a game such as `5x5 b1 a2` from an empty table, and gives the value, nodes and milliseconds between tabs.
/// Anything after the game's size and lines, as in a row of a tab-separated file, is left out.
#[wasm_bindgen]
pub fn solve_row(text: &str, table_megabytes: usize) -> Result<String, JsError> {
    let game: Game = text.split('\t').take(2).collect::<Vec<_>>().join(" ").parse()?;
    let (mut solver, mut budget) = (Solver::new(table_megabytes), Budget::unlimited());
    solver.clear();
    let started = now();
    let value = solver.solve(game.position(), &mut budget).low();
    let microseconds = ((now() - started) * 1000.0) as u64;
    Ok(format!("{value}\t{}\t{}.{:03}", budget.spent(), microseconds / 1000, microseconds % 1000))
}
