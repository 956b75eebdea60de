//! `dotbox review`.

use super::convert;
use crate::options::{self, SolverArgs};
use crate::watch::Watch;
use anyhow::Result;
use dotbox_coach::{Coach, Review};
use dotbox_engine::Budget;
use dotbox_rules::Move;
use serde_json::{Value, json};
use std::io::{Write, stdout};
use std::time::Duration;

/// The progress bar moves on after this many nodes.
const SLICE_NODES: u64 = 2_000_000;
/// The rest of the time goes to estimates.
const SHARE_FOR_PROOFS: f64 = 0.85;

#[derive(clap::Args)]
#[group(id = "review")]
#[command(after_help = "Lines are judged from the last one backwards, until the time is up or Ctrl-C is pressed.
A few lines before those get an estimate, which is not proven.
A value is the mover's boxes minus the opponent's from that line on, under perfect play.")]
pub struct Args {
    #[command(flatten)]
    record: convert::Args,
    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
    /// Stop after this long: seconds, or with a unit, as in 200ms
    #[arg(long, default_value = "30", value_parser = options::duration)]
    time: Duration,
    #[command(flatten)]
    solver: SolverArgs,
}

pub fn run(args: Args) -> Result<()> {
    let mut review = Review::new(args.record.read()?);
    let lines = review.game().moves().len();
    let watch = Watch::new(lines as u64, Some(args.time));
    let mut coach = Coach::new(args.solver.solver()?);
    let mut spent = 0;
    let stop_proving = |nodes| watch.should_stop(nodes) || watch.elapsed() >= args.time.mul_f64(SHARE_FOR_PROOFS);
    while review.unjudged() > 0 && !stop_proving(spent) {
        watch.show((lines - review.unjudged()) as u64, format!("line {}", review.unjudged()));
        let stop = |nodes| stop_proving(spent + nodes);
        let mut budget = Budget::nodes(SLICE_NODES).until(&stop);
        _ = coach.review(&mut review, &mut budget);
        spent += budget.spent();
    }
    let stop = |nodes| watch.should_stop(spent + nodes);
    if !stop(0) {
        _ = coach.estimate_review(&mut review, &mut Budget::unlimited().until(&stop));
    }
    let text = if args.json { format!("{:#}", json(&review)) } else { table(&review) };
    Ok(watch.aside(|| writeln!(stdout(), "{text}"))?)
}

fn json(review: &Review) -> Value {
    let entry = |(index, played): (usize, &Move)| {
        let judgement = review.judgement(index);
        let mut entry = json!({
            "line": played.line,
            "player": played.player,
            "value": review.value(index),
            "best_value": judgement.map(|it| it.best.value),
            "best_lines": judgement.map(|it| it.best_lines),
            "exact": judgement.is_some(),
            "verdict": judgement.map(|it| it.verdict),
            "reason": judgement.and_then(|it| it.best.why).map(|why| why.reason),
        });
        if let Some(guess) = review.estimate(index) {
            entry["estimate"] = json!({ "winner": guess.outcome.name(), "line": guess.line });
        }
        entry
    };
    json!({ "moves": review.game().moves().iter().enumerate().map(entry).collect::<Vec<_>>() })
}

fn table(review: &Review) -> String {
    let row = |[number, player, line, value, best, verdict, better]: [&str; 7]| {
        format!("{number:>3}  {player:6}  {line:4}  {value:>5}  {best:>4}  {verdict:11}  {better}")
            .trim_end()
            .to_owned()
    };
    let signed = |value: Option<i32>| value.map_or("?".into(), |value| format!("{value:+}"));
    let mut rows = vec![row(["#", "player", "line", "value", "best", "verdict", "best line, and why"])];
    for (index, played) in review.game().moves().iter().enumerate() {
        let judgement = review.judgement(index);
        let better =
            judgement.map(|it| format!("{:4}{}", it.best.line, it.best.why.map_or("", |why| why.reason.name())));
        let guess =
            review.estimate(index).map(|it| format!("{:4}an estimate; likely result: {}", it.line, it.outcome.name()));
        rows.push(row([
            &(index + 1).to_string(),
            played.player.name(),
            &played.line.to_string(),
            &signed(review.value(index)),
            &signed(judgement.map(|it| it.best.value)),
            judgement.map_or("?", |it| it.verdict.name()),
            &better.or(guess).unwrap_or_default(),
        ]));
    }
    format!("{}\n\n{}", rows.join("\n"), turning_point(review))
}

fn turning_point(review: &Review) -> String {
    let slip = review.turning_point().and_then(|index| Some((index, review.judgement(index)?)));
    match slip {
        Some((index, judgement)) => {
            let Move { line, player, .. } = review.game().moves()[index];
            format!("turning point: line {}, {line} by {player}; best was {}", index + 1, judgement.best_lines)
        }
        None if review.unjudged() == 0 => "turning point: none; no line changed the result".to_owned(),
        None => {
            let guess = review.estimated_turning_point().map(|index| format!("; an estimate says line {}", index + 1));
            format!(
                "turning point: too early to tell; none after line {}{}",
                review.unjudged(),
                guess.unwrap_or_default()
            )
        }
    }
}
