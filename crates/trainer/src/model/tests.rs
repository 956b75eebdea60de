use super::*;
use crate::noise::normal;
use crate::self_play::SelfPlay;
use dotbox_engine::Random;
use dotbox_engine::training::Odds;
use dotbox_rules::Size;

/// Random parameters whose logits are as large as a trained network's, and some samples.
fn parameters_and_samples() -> (Parameters, Vec<Sample>) {
    let mut random = Random::new(3);
    let mut parameters = Parameters::random(&mut random);
    for matrix in [VALUE_OUT, MOVE_OUT] {
        parameters.matrix_mut(matrix).iter_mut().for_each(|row| *row = *row * 25.0);
    }
    for row in &mut parameters.0[..Parameters::MATRIX_ROWS] {
        *row = row.map(|weight| (weight * WEIGHT_ONE as f32).round().clamp(-127.0, 127.0) / WEIGHT_ONE as f32);
    }
    let (mut self_play, mut samples) = (SelfPlay::new(None), Vec::new());
    while samples.len() < 12 {
        self_play.play(&parameters.network(), 0.5, &mut random, &mut samples);
    }
    (parameters, samples.into_iter().step_by(4).take(3).collect())
}

#[test]
fn gradients_match_differences_of_the_loss() {
    let (parameters, samples) = parameters_and_samples();
    let (samples, mut space): (Vec<_>, _) = (samples.iter().collect(), Workspace::default());
    let mut gradient = Parameters::zeros();
    Model::new(&parameters, Arithmetic::Plain).learn(&samples, &mut space, &mut gradient);

    let matrices = (0..MATRICES).map(|matrix| matrix * WIDTH..(matrix + 1) * WIDTH);
    let vectors = (0..VECTORS).step_by(14).map(|first| first..VECTORS.min(first + 14));
    let vectors = vectors.map(|rows| Parameters::MATRIX_ROWS + rows.start..Parameters::MATRIX_ROWS + rows.end);
    let mut random = Random::new(4);
    for rows in matrices.chain(vectors) {
        // A step partly along the gradient, to stand out from rounding, and partly anywhere, to find what it misses.
        let size = gradient.0[rows.clone()].iter().flat_map(|row| row.0).map(|x| x * x).sum::<f32>().sqrt().max(1e-3);
        let mut noise = || Row(std::array::from_fn(|_| normal(&mut random) / WIDTH as f32));
        let step: Vec<Row> = rows.clone().map(|row| (gradient.0[row] * (1.0 / size) + noise()) * 0.004).collect();
        let [up, down] = [1.0, -1.0].map(|sign| {
            let mut moved = parameters.clone();
            rows.clone().zip(&step).for_each(|(row, &step)| moved.0[row] += step * sign);
            Model::new(&moved, Arithmetic::Plain).forward(&samples, &mut space);
            space.heads.compare(&samples, &space.batch)
        });
        let products = rows.clone().zip(&step).flat_map(|(row, &step)| gradient.0[row].zip(step, |a, b| a * b).0);
        let (expected, found) = (products.sum::<f32>(), (up - down) / 2.0);
        assert!((found - expected).abs() < 0.05 * expected.abs() + 2e-5, "rows {rows:?}: {found} for {expected}");
    }
}

/// Every logit near an even game, in floating point and as the engine works it out.
fn logits_both_ways(parameters: &Parameters, samples: &[Sample]) -> Vec<(f32, f32)> {
    let (network, mut space) = (parameters.network(), Workspace::default());
    let (model, mut logits) = (Model::new(parameters, Arithmetic::Plain), Vec::new());
    for sample in samples {
        model.forward(&[sample], &mut space);
        let moves: Vec<_> = sample.moves.iter().map(|&(chosen, _)| chosen).collect();
        for target in -9..9 {
            let (of_graph, of_moves) = network.logits(&sample.features, target, &moves);
            let rows = space.heads.graph_logits.iter().chain(&space.heads.move_logits);
            for (integer, row) in [of_graph].into_iter().chain(of_moves).zip(rows) {
                let float = row.0[Odds::threshold(sample.features.boxes, target)];
                logits.push((float, integer as f32 / SUM_ONE as f32));
            }
        }
    }
    logits
}

#[test]
fn the_engine_works_out_the_same_logits_in_integers() {
    let (parameters, samples) = parameters_and_samples();
    let logits = logits_both_ways(&parameters, &samples);
    let error: f32 = logits.iter().map(|(float, integer)| (float - integer).abs()).sum();
    let size: f32 = logits.iter().map(|(float, _)| float.abs()).sum();
    assert!(error < 0.06 * size, "off by {error} in {size}");
}

/// The engine's products wrap where the model's do not, and one that did would throw a logit far off.
#[test]
fn the_built_in_network_stays_within_the_engines_integers() {
    let parameters = Parameters::read("../engine/network/dotbox.net".as_ref()).unwrap();
    let (network, mut random, mut samples) = (parameters.network(), Random::new(1), Vec::new());
    for size in [Size::MEDIUM, Size::LARGE, Size::LARGEST] {
        let mut self_play = SelfPlay::new(Some(size));
        (0..4).for_each(|_| self_play.play(&network, 1.0, &mut random, &mut samples));
    }
    for (float, integer) in logits_both_ways(&parameters, &samples) {
        assert!((float - integer).abs() < 1.5 + 0.25 * float.abs(), "{integer} for {float}");
    }
}
