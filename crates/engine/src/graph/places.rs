//! From a board to its graph: which box is which vertex.

use super::{End, GROUND, GROUND_END, Graph, Keys, Link, Pool, Summary};
use dotbox_rules::{Line, Lines, Size, Square, Squares};

/// Gives each junction one of a graph's 63 vertices.
///
/// Any numbering gives true values, as a key stands for the numbered graph. But a table only knows a position again
/// under the same numbering, so a box keeps its vertex until another needs it.
#[derive(Clone)]
pub(crate) struct Places {
    size: Size,
    placed: Squares,
    /// By the box's index. It means nothing for a box that is not placed.
    vertices: [u8; 128],
}

impl Places {
    pub fn new(size: Size) -> Places {
        let mut places = Places { size, placed: Squares::EMPTY, vertices: [0; 128] };
        if Places::are_fixed_on(size) {
            places.make_room_for(size.squares());
        }
        places
    }

    /// Whether the board is so small that every box has a vertex for good.
    pub fn are_fixed_on(size: Size) -> bool {
        size.squares().len() <= GROUND
    }

    /// The vertex of a box that is placed.
    pub fn vertex(&self, square: Square) -> usize {
        self.vertices[square.index()].into()
    }

    /// The graph of the lines `free`, of which none may close a box.
    ///
    /// `None` if it has more than 63 junctions. That takes 60 safe lines or more, which is far beyond any proof.
    pub fn graph<const N: usize>(&mut self, keys: &impl Keys<N>, size: Size, free: Lines) -> Option<Graph<N>> {
        if size != self.size {
            *self = Places::new(size);
        }
        let open = size.touching(free);
        let junctions: Squares = open.iter().filter(|square| (square.sides() & free).len() > 2).collect();
        if junctions.len() > GROUND {
            return None;
        }
        self.make_room_for(junctions);

        let mut graph = Graph { links: [Link::default(); 256], threes: 0, fours: 0, summary: Summary::EMPTY };
        let mut walk = Walk { size, free, junctions, unwalked: free };
        for square in junctions {
            let (vertex, sides) = (self.vertex(square), square.sides() & free);
            *(if sides.len() == 4 { &mut graph.fours } else { &mut graph.threes }) |= 1 << vertex;
            graph.summary = graph.summary + Summary::JUNCTION;
            for (place, side) in sides.iter().enumerate() {
                let Some(Chain { length, end }) = walk.along(side, size.across(square, side)) else { continue };
                let far = end.map_or(GROUND_END, |(square, side)| self.end(square, side, free));
                graph.connect((4 * vertex + place) as End, far, length);
                graph.summary = graph.summary + keys.edge(vertex, usize::from(far / 4), length);
            }
        }
        while let Some(group) = walk.next_loose_group() {
            graph.summary = graph.summary + Summary::of_pool(group);
            graph.summary.reduce_pool();
        }
        Some(graph)
    }

    fn end(&self, junction: Square, side: Line, free: Lines) -> End {
        (4 * self.vertex(junction) + (junction.sides() & free).iter().take_while(|&it| it != side).count()) as End
    }

    /// Uses up the vertices that no box has had yet, and then takes them from boxes that are not among `junctions`.
    fn make_room_for(&mut self, junctions: Squares) {
        for square in junctions - self.placed {
            let mut vertex = self.placed.len();
            if vertex == GROUND {
                let spare = (self.placed - junctions).first().expect("there are no more junctions than vertices");
                (vertex, self.placed) = (self.vertex(spare), self.placed.without(spare));
            }
            (self.vertices[square.index()], self.placed) = (vertex as u8, self.placed.with(square));
        }
    }
}

/// Follows chains, each once.
struct Walk {
    size: Size,
    free: Lines,
    junctions: Squares,
    unwalked: Lines,
}

struct Chain {
    length: u8,
    /// The junction that it reaches, and by which side.
    end: Option<(Square, Line)>,
}

impl Walk {
    /// Crosses `line` into `next`, and goes on to a junction, to the ground or back to the start. `None` if that line
    /// was crossed before.
    fn along(&mut self, mut line: Line, mut next: Option<Square>) -> Option<Chain> {
        if !self.unwalked.contains(line) {
            return None;
        }
        let mut length = 0;
        while self.unwalked.contains(line) {
            self.unwalked = self.unwalked.without(line);
            let Some(square) = next.filter(|&square| !self.junctions.contains(square)) else { break };
            line = (square.sides() & self.free).without(line).first()?;
            (next, length) = (self.size.across(square, line), length + 1);
        }
        Some(Chain { length, end: next.map(|square| (square, line)) })
    }

    /// Once every junction's edges are walked: the chains from the ground to the ground, and then the loops.
    fn next_loose_group(&mut self) -> Option<Pool> {
        let (size, unwalked) = (self.size, self.unwalked);
        let at_the_edge = unwalked.iter().find(|&line| size.beside(line).len() == 1);
        let line = at_the_edge.or(unwalked.first())?;
        let Chain { length, .. } = self.along(line, size.beside(line).first())?;
        Some(if at_the_edge.is_some() { Pool::one_chain(length) } else { Pool::one_loop(length) })
    }
}
