//! `dotbox analyse`.

use super::solve::standing;
use crate::diagram;
use crate::options::{self, SolverArgs};
use crate::watch::Watch;
use anyhow::Result;
use dotbox_engine::{Bounds, Budget};
use dotbox_rules::{Game, Line, Lines};
use serde_json::{Value, json};
use std::io::{Write, stdout};
use std::time::Duration;

#[derive(clap::Args)]
#[command(
    after_help = "A line's value is the mover's boxes minus the opponent's from here on, if the mover draws it and
both then play perfectly. When the time runs out, or on Ctrl-C, a value that is not proven is shown as its bounds."
)]
pub struct Args {
    /// The size and the lines drawn so far, such as `3x3 b1 a2`
    #[arg(required = true)]
    game: Vec<String>,
    /// Print JSON instead of the board
    #[arg(long)]
    json: bool,
    /// Give up after this long: seconds, or with a unit, as in 200ms
    #[arg(long, value_parser = options::duration)]
    time: Option<Duration>,
    #[command(flatten)]
    solver: SolverArgs,
}

struct Analysis {
    game: Game,
    value: Bounds,
    lines: Vec<(Line, Bounds)>,
}

pub fn run(args: Args) -> Result<()> {
    let game = options::game(&args.game)?;
    let (position, mut solver) = (*game.position(), args.solver.solver()?);
    let watch = Watch::new(position.free().len() as u64, args.time);
    let stop = |nodes| watch.should_stop(nodes);
    let budget = &mut Budget::unlimited().until(&stop);
    let value = solver.solve(&position, budget);
    let mut lines = Vec::new();
    for (line, done) in position.free().iter().zip(0..) {
        watch.show(done, format!("line {line}"));
        lines.push((line, solver.solve_line(&position, line, budget)?));
    }
    let analysis = Analysis { game, value, lines };
    let text = if args.json { format!("{:#}", analysis.json()) } else { analysis.text() };
    Ok(watch.aside(|| writeln!(stdout(), "{text}"))?)
}

impl Analysis {
    /// Every best line, once it is proven of each line whether it is one.
    fn best_lines(&self) -> Option<Lines> {
        let value = self.value.exact()?;
        let keep = |best: Lines, &(line, bounds): &(Line, Bounds)| {
            Some(if bounds.reaches(value)? { best.with(line) } else { best })
        };
        self.lines.iter().try_fold(Lines::EMPTY, keep)
    }

    fn text(&self) -> String {
        let label = |line| {
            let bounds = self.lines.iter().find(|&&(its_line, _)| its_line == line);
            bounds.map_or_else(String::new, |&(_, bounds)| signed(bounds))
        };
        let mut text = format!("{}\n\n{}", diagram::draw(&self.game, label), standing(self.game.position()));
        text += &format!("\nvalue: {}{}", self.value, if self.value.exact().is_some() { "" } else { " (not proven)" });
        if let Some(best) = self.best_lines().filter(|best| !best.is_empty()) {
            text += &format!("\nbest lines: {best}");
        }
        text
    }

    fn json(&self) -> Value {
        let with_bounds = |mut object: Value, bounds: Bounds| {
            object["value"] = json!(bounds.exact());
            object["exact"] = json!(bounds.exact().is_some());
            object["low"] = json!(bounds.low());
            object["high"] = json!(bounds.high());
            object
        };
        let position = self.game.position();
        let lines: Vec<Value> =
            self.lines.iter().map(|&(line, bounds)| with_bounds(json!({ "line": line }), bounds)).collect();
        let whole = json!({
            "game": self.game,
            "turn": (!position.is_over()).then(|| position.turn()),
            "score": position.score(),
            "best_lines": self.best_lines(),
            "lines": lines,
        });
        with_bounds(whole, self.value)
    }
}

fn signed(bounds: Bounds) -> String {
    match bounds.exact() {
        Some(value) if value > 0 => format!("+{value}"),
        _ => bounds.to_string(),
    }
}
