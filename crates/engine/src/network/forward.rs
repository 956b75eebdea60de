//! One evaluation, in integers. Only the matrix products differ between instruction sets; the compiler turns the
//! other loops into vector code for each.

use super::features::{Features, MoveFeatures};
use super::file::Weights;
use super::kernels::{Kernel, Lanes, Row};
use super::layout::{self, *};

/// From a sum's scale to an input's.
const INPUT_SHIFT: u32 = (SUM_ONE / INPUT_ONE).ilog2();
/// A row for each junction, and one of zeros for the ground.
const ROWS: usize = Features::MOST_JUNCTIONS + 1;
const ZERO: Row = Lanes([0; WIDTH]);

/// The logits that are wanted, and where they go.
pub(super) struct Query<'a> {
    pub threshold: usize,
    /// One for `threshold`, and for as many after it as there is room for.
    pub of_graph: &'a mut [i32],
    /// These are judged at `threshold` alone.
    pub moves: &'a [MoveFeatures],
    pub of_moves: &'a mut [i32],
}

/// A network's numbers, arranged for one kernel.
pub(super) struct Packed<K: Kernel> {
    pub kernel: K,
    matrices: Vec<K::Matrix>,
    vectors: Vec<Row>,
    /// The last matrix of each head, by threshold. Logits can be too large for a kernel's product.
    value_out: Vec<Row>,
    move_out: Vec<Row>,
}

/// The vectors that are passed from round to round, and room for what one round works out.
struct State<K: Kernel> {
    junctions: [Row; ROWS],
    global: [Row; 1],
    inputs: [Lanes<K::Input>; ROWS],
    global_input: [Lanes<K::Input>; 1],
    sent: [Row; ROWS],
    received: [Row; ROWS],
    hidden: [Row; ROWS],
}

impl<K: Kernel> Packed<K> {
    pub fn new(kernel: K, weights: &Weights) -> Packed<K> {
        let columns = |matrix: usize| {
            (0..WIDTH).map(|threshold| Lanes(weights.matrices[matrix].map(|row| row[threshold].into()))).collect()
        };
        Packed {
            kernel,
            matrices: weights.matrices[..VALUE_OUT].iter().map(K::pack).collect(),
            vectors: weights.vectors.iter().copied().map(Lanes).collect(),
            value_out: columns(VALUE_OUT),
            move_out: columns(MOVE_OUT),
        }
    }

    #[inline(always)]
    pub fn forward(&self, features: &Features, query: Query) {
        let blank = Lanes([K::Input::default(); WIDTH]);
        let state = &mut State::<K> {
            junctions: [ZERO; ROWS],
            global: [ZERO],
            inputs: [blank; ROWS],
            global_input: [blank],
            sent: [ZERO; ROWS],
            received: [ZERO; ROWS],
            hidden: [ZERO; ROWS],
        };
        self.embed(features, state);
        for number in 0..ROUNDS {
            self.round(layout::round(number), features, state);
        }
        state.global_input = [signed::<K>(&state.global[0])];
        let mut hidden = [self.vectors[VALUE_HIDDEN_BIAS]];
        self.add_product(VALUE_HIDDEN, &state.global_input, &mut hidden);
        let (hidden, biases) = (positive(&hidden[0], 0), &self.vectors[VALUE_OUT_BIAS].0);
        for (logit, threshold) in query.of_graph.iter_mut().zip(query.threshold..WIDTH) {
            *logit = i32::from(biases[threshold]) + dot(&hidden, &self.value_out[threshold]);
        }
        if !query.moves.is_empty() {
            self.judge_moves(features, state, query);
        }
    }

    #[inline(always)]
    fn embed(&self, features: &Features, state: &mut State<K>) {
        for &vector in &features.global {
            state.global[0] = add(&state.global[0], &self.vectors[usize::from(vector)]);
        }
        for (junction, row) in features.junctions().iter().zip(&mut state.junctions) {
            let shape = &self.vectors[REGION_INPUTS + usize::from(junction.region)];
            let mut sum = add(&self.vectors[JUNCTION_INPUTS + usize::from(junction.kind)], shape);
            for &(_, kind) in junction.edges() {
                sum = add(&sum, &self.vectors[EDGE_INPUTS + usize::from(kind)]);
            }
            *row = sum;
        }
    }

    #[inline(always)]
    fn round(&self, round: Round, features: &Features, state: &mut State<K>) {
        let count = features.junctions().len();
        state.read_junctions(count);
        state.global_input = [signed::<K>(&state.global[0])];
        self.product(round.send, &state.inputs[..count], &mut state.sent);
        self.product(round.receive, &state.inputs[..count], &mut state.received);
        self.product(round.keep, &state.inputs[..count], &mut state.hidden);
        let mut shared = [self.vectors[round.junction_bias]];
        self.add_product(round.from_global, &state.global_input, &mut shared);

        let edge_types = &self.vectors[round.edge_types..][..EDGE_TYPES];
        for ((junction, received), messages) in features.junctions().iter().zip(&state.received).zip(&mut state.inputs)
        {
            let mut sum = ZERO;
            for &(far, kind) in junction.edges() {
                let message = add(&add(&state.sent[usize::from(far)], received), &edge_types[usize::from(kind)]);
                sum = add(&sum, &max(&message, &ZERO));
            }
            *messages = input::<K>(&positive(&sum, MESSAGE_SHIFT));
        }
        self.add_product(round.from_messages, &state.inputs[..count], &mut state.hidden);

        let (mut total, mut peak) = (ZERO, ZERO);
        for (hidden, activated) in state.hidden[..count].iter().zip(&mut state.inputs) {
            let active = positive(&add(hidden, &shared[0]), 0);
            (total, peak) = (add(&total, &active), max(&peak, &active));
            *activated = input::<K>(&active);
        }
        self.add_product(round.to_junction, &state.inputs[..count], &mut state.junctions);

        let mut hidden = [self.vectors[round.global_bias]];
        self.add_product(round.global_keep, &state.global_input, &mut hidden);
        self.add_product(round.from_total, &[input::<K>(&scaled(&total, TOTAL_SHIFT, 0))], &mut hidden);
        self.add_product(round.from_peak, &[input::<K>(&peak)], &mut hidden);
        self.add_product(round.to_global, &[input::<K>(&positive(&hidden[0], 0))], &mut state.global);
    }

    /// A move's logit is the graph's, and a correction.
    #[inline(always)]
    fn judge_moves(&self, features: &Features, state: &mut State<K>, query: Query) {
        let count = features.junctions().len();
        state.read_junctions(count);
        self.product(MOVE_FAR, &state.inputs[..count], &mut state.sent);
        self.product(MOVE_NEAR, &state.inputs[..count], &mut state.received);
        let mut shared = [ZERO];
        self.product(MOVE_GLOBAL, &state.global_input, &mut shared);
        let weights = &self.move_out[query.threshold];
        for (chosen, logit) in query.moves.iter().zip(&mut *query.of_moves) {
            let base = add(&shared[0], &self.vectors[MOVE_INPUTS + usize::from(chosen.kind)]);
            let [a, b] = chosen.ends.map(usize::from);
            let forth = max(&add(&add(&state.sent[a], &state.received[b]), &base), &ZERO);
            let back = max(&add(&add(&state.sent[b], &state.received[a]), &base), &ZERO);
            *logit = query.of_graph[0] + dot(&positive(&add(&forth, &back), MESSAGE_SHIFT), weights);
        }
    }

    #[inline(always)]
    fn product(&self, matrix: usize, inputs: &[Lanes<K::Input>], sums: &mut [Row]) {
        self.kernel.multiply::<false>(&self.matrices[matrix], inputs, &mut sums[..inputs.len()]);
    }

    #[inline(always)]
    fn add_product(&self, matrix: usize, inputs: &[Lanes<K::Input>], sums: &mut [Row]) {
        self.kernel.multiply::<true>(&self.matrices[matrix], inputs, &mut sums[..inputs.len()]);
    }
}

impl<K: Kernel> State<K> {
    #[inline(always)]
    fn read_junctions(&mut self, count: usize) {
        for (junction, input) in self.junctions[..count].iter().zip(&mut self.inputs) {
            *input = signed::<K>(junction);
        }
    }
}

/// Trained sums stay far from the ends of their range. Wrapping keeps any other file from panicking.
#[inline(always)]
fn add(a: &Row, b: &Row) -> Row {
    let mut sum = ZERO;
    for lane in 0..WIDTH {
        sum.0[lane] = a.0[lane].wrapping_add(b.0[lane]);
    }
    sum
}

#[inline(always)]
fn max(a: &Row, b: &Row) -> Row {
    let mut larger = ZERO;
    for lane in 0..WIDTH {
        larger.0[lane] = a.0[lane].max(b.0[lane]);
    }
    larger
}

#[inline(always)]
fn dot(input: &Row, weights: &Row) -> i32 {
    let mut sum = 0;
    for lane in 0..WIDTH {
        sum += i32::from(input.0[lane]) * i32::from(weights.0[lane]);
    }
    sum / (WEIGHT_ONE * INPUT_ONE / SUM_ONE)
}

/// Divides by 2 to the power of `shift`, rounds, and keeps between `least` and the largest input.
#[inline(always)]
fn scaled(row: &Row, shift: u32, least: i16) -> Row {
    let mut scaled = ZERO;
    for lane in 0..WIDTH {
        scaled.0[lane] = (row.0[lane].wrapping_add(1 << (shift - 1)) >> shift).max(least).min(LARGEST_INPUT);
    }
    scaled
}

#[inline(always)]
fn positive(sum: &Row, extra_shift: u32) -> Row {
    scaled(sum, INPUT_SHIFT + extra_shift, 0)
}

#[inline(always)]
fn signed<K: Kernel>(sum: &Row) -> Lanes<K::Input> {
    input::<K>(&scaled(sum, INPUT_SHIFT, -LARGEST_INPUT))
}

#[inline(always)]
fn input<K: Kernel>(row: &Row) -> Lanes<K::Input> {
    let mut input = Lanes([K::Input::default(); WIDTH]);
    for lane in 0..WIDTH {
        input.0[lane] = K::input(row.0[lane]);
    }
    input
}
