//! Several graphs, with their junctions and moves numbered through.

use crate::sample::Sample;
use dotbox_engine::training::Features;
use dotbox_engine::training::layout::{EDGE_INPUTS, JUNCTION_INPUTS, REGION_INPUTS};
use std::ops::Range;

#[derive(Default)]
pub struct Batch {
    /// The ground's number is one past the last of these.
    pub junctions: Vec<Junction>,
    pub moves: Vec<Move>,
    /// The junctions of each graph.
    pub graphs: Vec<Range<usize>>,
}

pub struct Junction {
    edges: [(usize, usize); 4],
    degree: usize,
    /// The vectors for its kind and for its region.
    own_inputs: [usize; 2],
}

pub struct Move {
    pub graph: usize,
    pub ends: [usize; 2],
    pub kind: usize,
}

impl Junction {
    /// For each edge, the junction at its far end, and its type.
    #[inline(always)]
    pub fn edges(&self) -> &[(usize, usize)] {
        &self.edges[..self.degree]
    }

    /// The vectors whose sum it starts as.
    #[inline(always)]
    pub fn inputs(&self) -> impl Iterator<Item = usize> {
        self.edges().iter().map(|&(_, kind)| EDGE_INPUTS + kind).chain(self.own_inputs)
    }
}

impl Batch {
    pub fn load(&mut self, samples: &[&Sample]) {
        self.junctions.clear();
        self.moves.clear();
        self.graphs.clear();
        let ground = samples.iter().map(|sample| sample.features.junctions().len()).sum();
        for (graph, sample) in samples.iter().enumerate() {
            let first = self.junctions.len();
            let number = |junction| if junction == Features::GROUND { ground } else { first + usize::from(junction) };
            for junction in sample.features.junctions() {
                let mut edges = [(0, 0); 4];
                for (edge, &(far, kind)) in edges.iter_mut().zip(junction.edges()) {
                    *edge = (number(far), kind.into());
                }
                let own_inputs =
                    [JUNCTION_INPUTS + usize::from(junction.kind), REGION_INPUTS + usize::from(junction.region)];
                self.junctions.push(Junction { edges, degree: junction.edges().len(), own_inputs });
            }
            for (chosen, _) in &sample.moves {
                self.moves.push(Move { graph, ends: chosen.ends.map(number), kind: chosen.kind.into() });
            }
            self.graphs.push(first..self.junctions.len());
        }
    }
}
