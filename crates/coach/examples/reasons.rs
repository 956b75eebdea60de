//! Counts how many exact hints have a reason, over 100 games of Normal against Normal on 5x5.
//!
//! `cargo run --release -p dotbox-coach --example reasons [NODES] [FIRST_SEED]`. A hint is exact if its line is proven
//! within NODES nodes. Each game is walked back from its end until one is not.

use dotbox_coach::Coach;
use dotbox_engine::{Budget, Computer, Level, Solver};
use dotbox_rules::{Game, Size};
use std::collections::BTreeMap;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let argument = |index, default: u64| std::env::args().nth(index).map_or(Ok(default), |text| text.parse());
    let (nodes, first_seed) = (argument(1, 1_000_000)?, argument(2, 0)?);
    let mut coach = Coach::new(Solver::new(32));
    let mut counts = BTreeMap::new();
    for seed in first_seed..first_seed + 100 {
        let mut game = Game::new(Size::MEDIUM);
        let mut normal = Computer::new(Level::Normal, seed);
        while let Some(line) = normal.choose(game.position(), &mut Budget::unlimited()) {
            game.play(line)?;
        }
        while game.undo().is_some() {
            let budget = &mut Budget::nodes(nodes);
            if coach.bare_hint(game.position(), budget).is_err() {
                break;
            }
            let why = coach.hint(game.position(), budget).ok().flatten().and_then(|hint| hint.why);
            *counts.entry(why.map_or("none", |why| why.reason.name())).or_insert(0) += 1;
        }
    }
    counts.iter().for_each(|(reason, count)| println!("{reason}\t{count}"));
    let total: u32 = counts.values().sum();
    let explained = total - counts.get("none").unwrap_or(&0);
    println!("{explained} of {total} exact hints have a reason: {:.1}%", f64::from(100 * explained) / f64::from(total));
    if 10 * explained < 9 * total { Err("that is under 9 in 10".into()) } else { Ok(()) }
}
