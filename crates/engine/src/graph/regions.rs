//! The parts into which a graph falls in Nimstring, where only short edges are cut.

use super::{GROUND, Graph, bits};

/// Yields the junctions of each region. A junction with two long edges belongs to none.
pub(crate) struct Regions {
    neighbours: [u64; 64],
    unplaced: u64,
    /// Short edges with no region at either end. Each is a single move.
    pub lone_edges: u8,
}

impl Regions {
    #[inline(always)]
    pub fn of<const N: usize>(graph: &Graph<N>) -> Regions {
        let mut regions = Regions { neighbours: [0; 64], unplaced: 0, lone_edges: 0 };
        for vertex in bits(graph.junctions()) {
            let mut long = 0;
            for link in graph.links_at(vertex) {
                long += u8::from(link.length >= 3);
                regions.neighbours[vertex] |= u64::from(link.length < 3) << link.vertex();
            }
            regions.unplaced |= u64::from(long < 2) << vertex;
        }
        let inert = graph.junctions() & !regions.unplaced | 1 << GROUND;
        for vertex in bits(inert & !(1 << GROUND)) {
            let short = graph.links_at(vertex).iter().filter(|link| link.length < 3 && link.vertex() > vertex);
            regions.lone_edges += short.filter(|link| inert >> link.vertex() & 1 == 1).count() as u8;
        }
        regions
    }
}

impl Iterator for Regions {
    type Item = u64;

    #[inline(always)]
    fn next(&mut self) -> Option<u64> {
        let (mut region, mut frontier) = (0, self.unplaced & self.unplaced.wrapping_neg());
        while let Some(vertex) = bits(frontier).next() {
            region |= 1 << vertex;
            frontier = (frontier | self.neighbours[vertex] & self.unplaced) & !region;
        }
        self.unplaced &= !region;
        (region != 0).then_some(region)
    }
}
