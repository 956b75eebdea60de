//! The training loop: play some games, take some steps, and again.

use crate::checkpoint::{Checkpoint, replace_file};
use crate::exam::Exam;
use crate::model::{Model, Workspace};
use crate::parameters::Parameters;
use crate::products::Arithmetic;
use crate::row::Row;
use crate::sample::Sample;
use crate::self_play::SelfPlay;
use anyhow::Context;
use dotbox_engine::Random;
use dotbox_rules::Size;
use rayon::prelude::*;
use std::collections::VecDeque;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

const STEPS_IN_A_CYCLE: u32 = 12;
/// How often each sample is learnt from, on average.
const REUSE: usize = 4;
/// The samples of this many cycles are kept, or of a third of the cycles so far if that is fewer.
const CYCLES_KEPT: usize = 300;
/// Few enough that their activations stay in the cache.
const GRAPHS_AT_ONCE: usize = 8;
const WARM_UP_STEPS: f32 = 30.0;
/// The learning rate falls in a straight line over this last share of the steps.
const COOLING_SHARE: f32 = 0.65;
/// Labels are only as good as those nearer the end of the game, so earlier positions join over this many steps.
const STEPS_TO_FULL_REACH: u32 = 9_000;
/// The share of the way that the average goes towards the parameters in each cycle.
const AVERAGING: f32 = 0.1;

#[derive(clap::Args)]
pub struct Options {
    /// The folder for the checkpoint and the network. A checkpoint in it is resumed
    folder: PathBuf,
    /// The steps of the whole run
    #[arg(long, default_value_t = 64_000)]
    steps: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// A network file to go on from, in place of random weights
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// A board to play most of the games on
    #[arg(long, value_name = "SIZE")]
    focus: Option<Size>,
    /// The learning rate at its peak
    #[arg(long, default_value_t = 0.0025)]
    rate: f32,
    /// The positions in a step
    #[arg(long, default_value_t = 512, value_parser = clap::value_parser!(u16).range(1..))]
    batch: u16,
    /// The solved positions of each board to measure accuracy on
    #[arg(long, default_value_t = 500)]
    exam: u64,
    /// The steps from one line of progress and checkpoint to the next
    #[arg(long, default_value_t = 1200, value_parser = clap::value_parser!(u32).range(1..))]
    report: u32,
}

/// What one thread keeps for itself.
struct Worker {
    self_play: SelfPlay,
    space: Workspace,
    gradient: Parameters,
}

struct Trainer<'a> {
    options: &'a Options,
    state: Checkpoint,
    exam: Exam,
    workers: Vec<Worker>,
    samples: VecDeque<Sample>,
    random: Random,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let folder = &options.folder;
    std::fs::create_dir_all(folder).with_context(|| format!("cannot make the folder {}", folder.display()))?;
    let checkpoint = folder.join("checkpoint.safetensors");
    let state = match &options.from {
        _ if checkpoint.exists() => Checkpoint::read(&checkpoint)?,
        Some(file) => Checkpoint::of(Parameters::read(file)?),
        None => Checkpoint::new(options.seed),
    };
    let worker = |_| Worker {
        self_play: SelfPlay::new(options.focus),
        space: Workspace::default(),
        gradient: Parameters::zeros(),
    };
    let mut trainer = Trainer {
        options,
        exam: Exam::solve(options.exam),
        workers: (0..rayon::current_num_threads()).map(worker).collect(),
        samples: VecDeque::new(),
        random: Random::new(options.seed ^ u64::from(state.optimiser.steps + 1) << 32),
        state,
    };
    if options.from.is_some() {
        eprintln!("at the start: {}", trainer.exam.marks(&trainer.state.average.network()));
    }
    let start = Instant::now();
    // A checkpoint holds no samples, and steps on too few would overfit them.
    for _ in 0..trainer.cycles_kept() / 8 {
        trainer.play();
    }
    while trainer.steps() < options.steps {
        let (first, mut loss, mut playing) = (trainer.steps(), 0.0, Duration::ZERO);
        let (last, lap) = (options.steps.min(first.saturating_add(options.report)), Instant::now());
        while trainer.steps() < last {
            if trainer.steps().is_multiple_of(STEPS_IN_A_CYCLE) || trainer.samples.is_empty() {
                let before = Instant::now();
                trainer.play();
                playing += before.elapsed();
            }
            loss += trainer.step() / (last - first) as f32;
        }
        trainer.state.write(&checkpoint)?;
        replace_file(&folder.join("dotbox.net"), &trainer.state.average.quantised())?;
        writeln!(
            io::stdout(),
            "step {last} of {}, {} s, {:.0}% playing: loss {loss:.4}; {}",
            options.steps,
            start.elapsed().as_secs(),
            100.0 * playing.div_duration_f32(lap.elapsed()),
            trainer.exam.marks(&trainer.state.average.network())
        )?;
    }
    Ok(())
}

impl Trainer<'_> {
    fn steps(&self) -> u32 {
        self.state.optimiser.steps
    }

    /// The steps behind the network. One from a file is past its early stage already.
    fn age(&self) -> u32 {
        self.steps() + if self.options.from.is_some() { STEPS_TO_FULL_REACH } else { 0 }
    }

    fn cycles_kept(&self) -> usize {
        CYCLES_KEPT.min(2 + (self.age() / STEPS_IN_A_CYCLE) as usize / 3)
    }

    /// Adds one cycle's samples, and drops the oldest.
    fn play(&mut self) {
        let wanted = usize::from(self.options.batch) * STEPS_IN_A_CYCLE as usize / REUSE;
        let share = wanted.div_ceil(self.workers.len());
        let (network, reach) =
            (self.state.average.network(), (self.age() as f32 / STEPS_TO_FULL_REACH as f32).min(0.9) + 0.1);
        let seeds: Vec<u64> = self.workers.iter().map(|_| self.random.next_u64()).collect();
        let play = |(worker, seed): (&mut Worker, u64)| {
            let (mut random, mut samples) = (Random::new(seed), Vec::new());
            while samples.len() < share {
                worker.self_play.play(&network, reach, &mut random, &mut samples);
            }
            samples
        };
        let fresh: Vec<Vec<Sample>> = self.workers.par_iter_mut().zip(seeds).map(play).collect();
        self.samples.extend(fresh.into_iter().flatten().filter(|sample| !self.exam.contains(sample.key)));
        let surplus = self.samples.len().saturating_sub(wanted * self.cycles_kept());
        self.samples.drain(..surplus);
    }

    /// Learns from one batch, and returns its mean loss.
    fn step(&mut self) -> f32 {
        let age = self.age() + 1;
        let (arithmetic, rate, count) = (Arithmetic::fastest(), self.rate(), self.samples.len() as u32);
        let batch: Vec<&Sample> =
            (0..self.options.batch).map(|_| &self.samples[self.random.below(count) as usize]).collect();
        let (model, share) = (Model::new(&self.state.parameters, arithmetic), batch.len().div_ceil(self.workers.len()));
        let learn = |(worker, samples): (&mut Worker, &[&Sample])| -> f32 {
            worker.gradient.0.fill(Row::ZERO);
            samples.chunks(GRAPHS_AT_ONCE).map(|some| model.learn(some, &mut worker.space, &mut worker.gradient)).sum()
        };
        let losses: Vec<f32> = self.workers.par_iter_mut().zip(batch.par_chunks(share)).map(learn).collect();
        let (first, others) = self.workers[..losses.len()].split_first_mut().expect("a batch is never empty");
        for other in others {
            first.gradient.0.iter_mut().zip(&other.gradient.0).for_each(|(sum, &row)| *sum += row);
        }
        let Checkpoint { parameters, average, optimiser } = &mut self.state;
        optimiser.step(parameters, &first.gradient, rate, arithmetic);
        if optimiser.steps.is_multiple_of(STEPS_IN_A_CYCLE) {
            // At the start there is no past worth keeping.
            average.approach(parameters, AVERAGING.max((8.0 * STEPS_IN_A_CYCLE as f32 / age as f32).min(1.0)));
        }
        losses.iter().sum::<f32>() / batch.len() as f32
    }

    fn rate(&self) -> f32 {
        let left = 1.0 - self.steps() as f32 / self.options.steps as f32;
        self.options.rate * ((self.steps() as f32 + 1.0) / WARM_UP_STEPS).min(left / COOLING_SHARE).min(1.0)
    }
}
