//! The trained network, which guesses a graph's value and those of its moves.

mod cycles;
mod features;
mod file;
mod forward;
mod kernels;
pub mod layout;
mod odds;

pub use features::{Encoder, Features, MoveFeatures};
pub use file::{NetworkError, Weights};
pub use kernels::InstructionSet;
pub use odds::Odds;
pub(crate) use odds::{decay, logistic, logit};

use forward::Query;
use kernels::Evaluate;
use std::fmt;
use std::sync::{Arc, LazyLock};

/// A trained network. Clones share its weights.
#[derive(Clone)]
pub struct Network {
    packed: Arc<dyn Evaluate>,
    pub(crate) corrections: [i16; layout::CORRECTIONS],
}

impl Network {
    /// The file of the project's own network. A program carries it only if it uses this, [`Network::built_in`], or
    /// a computer that is not made [without it](crate::Computer::without_network).
    pub const FILE: &[u8] = include_bytes!("../../network/dotbox.net");

    /// How many numbers a network has.
    pub const WEIGHTS: usize = (layout::MATRICES * layout::WIDTH + layout::VECTORS) * layout::WIDTH;

    /// The project's own network.
    pub fn built_in() -> Network {
        static BUILT_IN: LazyLock<Network> =
            LazyLock::new(|| Network::from_bytes(Network::FILE).expect("a test reads the built-in file"));
        BUILT_IN.clone()
    }

    /// Reads a network file, to be run with the fastest instructions that the processor has.
    pub fn from_bytes(bytes: &[u8]) -> Result<Network, NetworkError> {
        Network::from_bytes_for(bytes, InstructionSet::fastest())
    }

    /// Reads a network file, to be run with these instructions.
    pub fn from_bytes_for(bytes: &[u8], instructions: InstructionSet) -> Result<Network, NetworkError> {
        let weights = Weights::from_bytes(bytes)?;
        Ok(Network { packed: (instructions.pack)(&weights), corrections: weights.corrections })
    }

    /// The odds of a graph's value.
    #[doc(hidden)]
    pub fn odds(&self, features: &Features) -> Odds {
        let mut logits = [0; layout::WIDTH];
        self.packed.answer(features, Query { threshold: 0, of_graph: &mut logits, moves: &[], of_moves: &mut [] });
        Odds::from_logits(features.boxes, &logits)
    }

    /// The logit that the graph is worth `target`, and the same for each of `moves`.
    #[doc(hidden)]
    pub fn logits(&self, features: &Features, target: i32, moves: &[MoveFeatures]) -> (i32, Vec<i32>) {
        let (threshold, mut of_graph, mut of_moves) =
            (Odds::threshold(features.boxes, target), [0], vec![0; moves.len()]);
        self.packed.answer(features, Query { threshold, of_graph: &mut of_graph, moves, of_moves: &mut of_moves });
        (of_graph[0], of_moves)
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Network").finish_non_exhaustive()
    }
}
