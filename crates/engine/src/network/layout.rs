//! The network's shape: where each of its matrices and vectors lies, and how its numbers are scaled.

/// The length of every vector. It is also the number of thresholds, which tell values apart up to 62 either way.
pub const WIDTH: usize = 64;
pub const ROUNDS: usize = 6;

/// The integer that stands for 1.0 in a matrix.
pub const WEIGHT_ONE: i32 = 128;
/// The same in what a matrix multiplies.
pub const INPUT_ONE: i32 = 16;
/// The same in vectors, sums and logits.
pub const SUM_ONE: i32 = 256;
/// An input has seven bits with its sign, as wasm's relaxed product of bytes is exact for no more.
pub const LARGEST_INPUT: i16 = 63;
/// The sum of a junction's messages is divided by 2 to this power, as is that of a move's two ends.
pub const MESSAGE_SHIFT: u32 = 1;
/// The sum over all junctions is divided by 2 to this power.
pub const TOTAL_SHIFT: u32 = 3;

/// Ten classes of length for each of six ways in which an edge can lie, and four types for one on a loop of four boxes.
pub const EDGE_TYPES: usize = 64;
/// An edge's type, or a kind of group in the pool.
pub const MOVE_TYPES: usize = EDGE_TYPES + 3;
/// What Nimstring says about a junction's region, for each balance of the whole graph.
pub const JUNCTION_TYPES: usize = 7 * 4;
/// The number of junctions in a region, for each number of its cycles.
pub const REGION_SHAPES: usize = 16 * 4;
/// How many values each global input can have.
pub const GLOBAL_RANGES: [usize; 14] = [2, 2, 9, 48, 6, 4, 24, 101, 64, 112, 96, 18, 4, 18];
/// The numbers that turn the search's beliefs into probabilities, and the integer that stands for 1.0 in them.
pub const CORRECTIONS: usize = 12;
pub const CORRECTION_ONE: i32 = 1024;

/// The numbers of one round's matrices and vectors.
#[derive(Clone, Copy)]
pub struct Round {
    /// From a junction: what it sends, what it adds to each message that it gets, and what it keeps.
    pub send: usize,
    pub receive: usize,
    pub keep: usize,
    /// Into a junction's hidden vector, from its messages and from the global vector; and out of it.
    pub from_messages: usize,
    pub from_global: usize,
    pub to_junction: usize,
    /// Into the global hidden vector, from the global one and the junctions' total and peak; and out of it.
    pub global_keep: usize,
    pub from_total: usize,
    pub from_peak: usize,
    pub to_global: usize,
    /// Vectors: the first of one for each edge type, and two biases.
    pub edge_types: usize,
    pub junction_bias: usize,
    pub global_bias: usize,
}

const MATRICES_IN_A_ROUND: usize = 10;
const VECTORS_IN_A_ROUND: usize = EDGE_TYPES + 2;

pub const fn round(number: usize) -> Round {
    let (matrix, vector) = (number * MATRICES_IN_A_ROUND, number * VECTORS_IN_A_ROUND);
    Round {
        send: matrix,
        receive: matrix + 1,
        keep: matrix + 2,
        from_messages: matrix + 3,
        from_global: matrix + 4,
        to_junction: matrix + 5,
        global_keep: matrix + 6,
        from_total: matrix + 7,
        from_peak: matrix + 8,
        to_global: matrix + 9,
        edge_types: vector,
        junction_bias: vector + EDGE_TYPES,
        global_bias: vector + EDGE_TYPES + 1,
    }
}

// The heads' matrices. The two that give logits come last.
pub const VALUE_HIDDEN: usize = ROUNDS * MATRICES_IN_A_ROUND;
pub const MOVE_FAR: usize = VALUE_HIDDEN + 1;
pub const MOVE_NEAR: usize = VALUE_HIDDEN + 2;
pub const MOVE_GLOBAL: usize = VALUE_HIDDEN + 3;
pub const VALUE_OUT: usize = VALUE_HIDDEN + 4;
pub const MOVE_OUT: usize = VALUE_HIDDEN + 5;
pub const MATRICES: usize = MOVE_OUT + 1;

// The heads' vectors, and the first of those that each kind of input picks from.
pub const VALUE_HIDDEN_BIAS: usize = ROUNDS * VECTORS_IN_A_ROUND;
pub const VALUE_OUT_BIAS: usize = VALUE_HIDDEN_BIAS + 1;
pub const MOVE_INPUTS: usize = VALUE_OUT_BIAS + 1;
pub const EDGE_INPUTS: usize = MOVE_INPUTS + MOVE_TYPES;
pub const JUNCTION_INPUTS: usize = EDGE_INPUTS + EDGE_TYPES;
pub const REGION_INPUTS: usize = JUNCTION_INPUTS + JUNCTION_TYPES;
pub const GLOBAL_INPUTS: usize = REGION_INPUTS + REGION_SHAPES;
pub const VECTORS: usize = {
    let (mut count, mut input) = (GLOBAL_INPUTS, 0);
    while input < GLOBAL_RANGES.len() {
        count += GLOBAL_RANGES[input];
        input += 1;
    }
    count
};
