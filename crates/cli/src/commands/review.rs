//! `dotbox review`.

use crate::annotate::{Ending, RecordReview};
use crate::input::RecordArgs;
use crate::options::{self, SolverArgs};
use crate::pgn_file::PgnFile;
use crate::watch::{self, Watch};
use anyhow::{Context, Result};
use dotbox_coach::{Coach, are_chances_checked};
use dotbox_engine::{Budget, Network};
use dotbox_record::Record;
use dotbox_rules::{Move, Player};
use serde_json::{Value, json};
use std::io::{Write, stdout};
use std::path::PathBuf;
use std::time::Duration;

/// The progress bar moves on after this many nodes.
const SLICE_NODES: u64 = 2_000_000;
/// The rest of the time goes to estimates.
const SHARE_FOR_PROOFS: f64 = 0.75;

#[derive(clap::Args)]
#[command(after_help = "Lines are judged from the last one backwards, until the time is up or Ctrl-C is pressed.
Every line before those gets an estimate, which is not proven.
A value is the mover's boxes minus the opponent's from that line on, under perfect play.")]
pub struct Args {
    #[command(flatten)]
    records: RecordArgs,
    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
    /// Add the games to this file as PGN, with their slips marked; `-` prints that alone
    #[arg(long, value_name = "FILE")]
    pgn: Option<PathBuf>,
    /// Stop work on a game after this long: seconds, or with a unit, as in 200ms
    #[arg(long, default_value = "30", value_parser = options::duration)]
    time: Duration,
    #[command(flatten)]
    solver: SolverArgs,
}

pub fn run(args: Args) -> Result<()> {
    let prepare =
        |(number, record)| Ok((number, RecordReview::new(&record).context(format!("game {number}"))?, record));
    let games: Vec<_> = args.records.read()?.into_iter().map(prepare).collect::<Result<_>>()?;
    let mut pgn = args.pgn.as_deref().map(PgnFile::open).transpose()?;
    let (count, quiet) = (games.len(), pgn.as_ref().is_some_and(PgnFile::is_stdout));
    let watch = Watch::new(games.iter().map(|(_, review, _)| review.unjudged() as u64).sum(), Some(args.time));
    let mut coach = Coach::new(args.solver.solver()?);
    coach.set_network(Network::built_in());
    let (mut entries, mut lines_done) = (Vec::new(), 0);
    for (number, mut review, mut record) in games {
        lines_done += review.unjudged();
        let place = if count > 1 { format!("game {number} of {count}, ") } else { String::new() };
        let show = |unjudged| watch.show((lines_done - unjudged) as u64, format!("{place}line {unjudged}"));
        judge(&mut coach, &mut review, args.time, &watch, show);
        if let Some(pgn) = &mut pgn {
            review.annotate(&mut record)?;
            watch.aside(|| pgn.write(&record))?;
        }
        if args.json {
            entries.push(if count > 1 { json_among_others(number, &record, &review) } else { json(&record, &review) });
        } else if !quiet {
            let text = if count > 1 {
                format!("{}\n{}\n", heading(number, &record), table(&record, &review))
            } else {
                table(&record, &review)
            };
            watch.aside(|| writeln!(stdout(), "{text}"))?;
        }
        if watch::interrupted() {
            break;
        }
    }
    if args.json && !quiet {
        let whole = if count > 1 { json!({ "games": entries }) } else { entries.swap_remove(0) };
        watch.aside(|| writeln!(stdout(), "{whole:#}"))?;
    }
    Ok(())
}

fn judge(coach: &mut Coach, game: &mut RecordReview, time: Duration, watch: &Watch, show: impl Fn(usize)) {
    watch.restart();
    let mut spent = 0;
    let stop_proving = |nodes| watch.should_stop(nodes) || watch.elapsed() >= time.mul_f64(SHARE_FOR_PROOFS);
    while game.unjudged() > 0 && !stop_proving(spent) {
        show(game.unjudged());
        let stop = |nodes| stop_proving(spent + nodes);
        let mut budget = Budget::nodes(SLICE_NODES).until(&stop);
        _ = coach.review(&mut game.review, &mut budget);
        spent += budget.spent();
    }
    let stop = |nodes| watch.should_stop(spent + nodes);
    if game.unjudged() > 0 {
        let (review, budget) = (&mut game.review, &mut Budget::unlimited().until(&stop));
        _ = coach.guess_review(review, budget).and_then(|()| coach.refine_review(review, budget));
        coach.finish_review(review);
    }
}

fn heading(number: usize, record: &Record) -> String {
    let names = Player::BOTH.map(|player| record.name(player).unwrap_or(player.name()));
    format!("game {number}: {} on {}", names.join(" against "), record.start().size())
}

fn json_among_others(number: usize, record: &Record, game: &RecordReview) -> Value {
    let mut entry = json(record, game);
    entry["number"] = json!(number);
    entry["tags"] = record.tags().collect();
    entry
}

fn json(record: &Record, game: &RecordReview) -> Value {
    let review = &game.review;
    let entry = |(index, played): (usize, &Move)| {
        let (judgement, is_given) = (review.judgement(index), index < review.played().given());
        let mut entry = json!({
            "line": played.line,
            "player": game.player(played.player),
            "value": review.value(index).filter(|_| !is_given),
            "best_value": judgement.map(|it| it.best.value),
            "best_lines": judgement.map(|it| it.best_lines),
            "exact": judgement.is_some(),
            "verdict": judgement.map(|it| it.verdict),
            "reason": judgement.and_then(|it| it.best.why).map(|why| why.reason),
        });
        if is_given {
            entry["given"] = json!(true);
        } else if let Some(guess) = review.guess(index) {
            let (outcome, probability) = guess.likeliest();
            let win = |player| guess.chance_of(game.player(player)).win();
            entry["estimate"] = json!({
                "winner": game.outcome(outcome).name(),
                "line": guess.line,
                "probability": probability,
                "checked": are_chances_checked(&review.game().position_after(index)),
                "chances": { "first": win(Player::First), "second": win(Player::Second), "draw": guess.chance.draw() },
            });
        }
        entry
    };
    json!({ "moves": game.moves().map(entry).collect::<Vec<_>>(), "ending": Ending(record).json() })
}

fn table(record: &Record, game: &RecordReview) -> String {
    let review = &game.review;
    let row = |[number, player, line, value, best, verdict, better]: [&str; 7]| {
        format!("{number:>3}  {player:6}  {line:4}  {value:>5}  {best:>4}  {verdict:11}  {better}")
            .trim_end()
            .to_owned()
    };
    let signed = |value: Option<i32>| value.map_or("?".into(), |value| format!("{value:+}"));
    let mut rows = vec![row(["#", "player", "line", "value", "best", "verdict", "best line, and why"])];
    for (index, played) in game.moves().skip(game.given) {
        let judgement = review.judgement(index);
        let better =
            judgement.map(|it| format!("{:4}{}", it.best.line, it.best.why.map_or("", |why| why.reason.name())));
        let guess = review.guess(index).map(|it| {
            let (outcome, percent) = (game.outcome(it.likeliest().0).name(), 100.0 * it.likeliest().1);
            let chance = are_chances_checked(&review.game().position_after(index)).then(|| format!(" ({percent:.0}%)"));
            format!("{:4}an estimate; likely result: {outcome}{}", it.line, chance.unwrap_or_default())
        });
        rows.push(row([
            &(index + 1 - game.lead_in).to_string(),
            game.player(played.player).name(),
            &played.line.to_string(),
            &signed(review.value(index)),
            &signed(judgement.map(|it| it.best.value)),
            judgement.map_or("?", |it| it.verdict.name()),
            &better.or(guess).unwrap_or_default(),
        ]));
    }
    let set_up = (game.given > 0).then(|| format!("set-up: the first {} lines, which nobody drew\n", game.given));
    format!("{}\n\n{}{}\n{}", rows.join("\n"), set_up.unwrap_or_default(), Ending(record), turning_point(game))
}

fn turning_point(game: &RecordReview) -> String {
    let review = &game.review;
    match review.turning_point().and_then(|index| Some((index, game.number(index)?, review.judgement(index)?))) {
        Some((index, number, judgement)) => {
            let Move { line, player, .. } = review.game().moves()[index];
            format!(
                "turning point: line {number}, {line} by {}; best was {}",
                game.player(player),
                judgement.best_lines
            )
        }
        None if game.unjudged() == 0 => "turning point: none; no line changed the result".to_owned(),
        None => {
            let guess = review.likely_turning_point().and_then(|index| game.number(index));
            let guess = guess.map(|number| format!("; an estimate says line {number}")).unwrap_or_default();
            format!("turning point: too early to tell; none after line {}{guess}", game.given + game.unjudged())
        }
    }
}
