//! How often the search's guesses are right, and whether their probabilities come true.

use crate::parameters::read_network_file;
use crate::regression::{Observation, fit, logit};
use crate::solved::{Answer, answers};
use dotbox_engine::{Level, Network};
use dotbox_rules::Size;
use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::PathBuf;

/// Chances outside this are proven or capped, and say nothing about the fit.
const OPEN_CHANCES: RangeInclusive<f64> = 0.01..=0.99;

#[derive(clap::Args)]
pub struct Options {
    /// Rows that `solve` printed
    file: PathBuf,
    /// The search's budgets for each position
    #[arg(long, value_delimiter = ',', default_value = "32000,200000")]
    nodes: Vec<u64>,
    /// A network file to use in place of the built-in one
    #[arg(long)]
    network: Option<PathBuf>,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let network = match &options.network {
        Some(path) => read_network_file(path, Network::from_bytes)?,
        None => Network::built_in(),
    };
    let answers = answers(&options.file, &network, &options.nodes)?;
    for &nodes in &options.nodes {
        writeln!(io::stdout(), "at {nodes} nodes\n")?;
        let answers: Vec<&Answer> = answers.iter().filter(|answer| answer.nodes == nodes).collect();
        [print_winners, print_calibration, print_draws, print_fit].iter().try_for_each(|print| print(&answers))?;
    }
    Ok(())
}

fn print_winners(answers: &[&Answer]) -> io::Result<()> {
    let mut groups: BTreeMap<(Size, usize, Level), Vec<_>> = BTreeMap::new();
    for Answer { row, chance, .. } in answers {
        let group = (row.game.size(), row.game.position().free().len(), row.level);
        groups.entry(group).or_default().push((row.result, *chance));
    }
    writeln!(io::stdout(), "board  free  played by  positions  mover wins  result named  squared error")?;
    for ((size, free, level), group) in groups {
        let percent = |count: usize| 100.0 * count as f64 / group.len() as f64;
        let wins = percent(group.iter().filter(|(result, _)| result.is_gt()).count());
        let named = percent(group.iter().filter(|(result, chance)| chance.likeliest().0 == *result).count());
        let error: f64 = group.iter().map(|(result, chance)| (chance.win() - f64::from(result.is_gt())).powi(2)).sum();
        let (size, count) = (size.to_string(), group.len());
        writeln!(
            io::stdout(),
            "{size:5}  {free:4}  {level:9}  {count:9}  {wins:9.1}%  {named:11.1}%  {:13.4}",
            error / count as f64
        )?;
    }
    Ok(())
}

fn print_calibration(answers: &[&Answer]) -> io::Result<()> {
    writeln!(io::stdout(), "\nchance of a win  positions  mean chance    won  standard error")?;
    for tenth in 0..10 {
        let within = answers.iter().filter(|Answer { chance, .. }| ((chance.win() * 10.0) as usize).min(9) == tenth);
        let (count, sum, won) = within.fold((0.0, 0.0, 0.0), |(count, sum, won), Answer { row, chance, .. }| {
            (count + 1.0, sum + chance.win(), won + f64::from(row.result == Ordering::Greater))
        });
        if count > 0.0 {
            let (range, mean) = (format!("{} to {}%", 10 * tenth, 10 * tenth + 10), sum / count);
            let [mean, won, error] = [mean, won / count, f64::sqrt(mean * (1.0 - mean) / count)].map(|it| 100.0 * it);
            writeln!(io::stdout(), "{range:15}  {count:9}  {mean:10.1}%  {won:4.1}%  {error:14.1}")?;
        }
    }
    Ok(())
}

fn print_draws(answers: &[&Answer]) -> io::Result<()> {
    let expected: f64 = answers.iter().map(|Answer { chance, .. }| chance.draw()).sum();
    let found = answers.iter().filter(|Answer { row, .. }| row.result.is_eq()).count();
    writeln!(io::stdout(), "\ndraws: {expected:.0} expected, {found} found")
}

/// A logistic regression of the wins on the chances' logits. Chances that come true give a factor of 1 and a shift of 0.
fn print_fit(answers: &[&Answer]) -> io::Result<()> {
    let open = answers.iter().filter(|Answer { chance, .. }| OPEN_CHANCES.contains(&chance.win()));
    let observe = |Answer { row, chance, .. }: &&Answer| {
        let logit = logit(chance.win());
        Observation { logit, terms: [logit, 1.0], happened: row.result.is_gt() }
    };
    let observations: Vec<_> = open.map(observe).collect();
    let ([more, shift], count) = (fit(&observations), observations.len());
    writeln!(io::stdout(), "\nbest fit to {count} open chances: factor {:.2} shift {shift:.2}\n", 1.0 + more)
}
