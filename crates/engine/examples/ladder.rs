//! Prints how often each rung beats the one below, and how often each model beginner beats rung 1.
//! A draw counts as half a win.
//!
//! `ladder [GAMES [FIRST_RUNG [LAST_RUNG [BOARD]...]]]`

use dotbox_engine::ladder::{Entrant, Model, Rung, Series};
use dotbox_rules::Size;
use std::error::Error;

/// Used for no tuning.
const SEED: u64 = 2026;

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = std::env::args().skip(1);
    let games: u32 = args.next().map_or(Ok(400), |games| games.parse())?;
    let first = args.next().map_or(Ok(Rung::FIRST), |rung| rung.parse())?;
    let last = args.next().map_or(Ok(Rung::LAST), |rung| rung.parse())?;
    let mut sizes = args.map(|size| size.parse()).collect::<Result<Vec<Size>, _>>()?;
    if sizes.is_empty() {
        sizes = vec![Size::SMALL, Size::MEDIUM, Size::LARGE];
    }
    let row = |name: String, entrant, opponent| {
        print!("{name:<24}");
        for &size in &sizes {
            let mut series = Series::new(size, games);
            series.seed = SEED;
            let margins = series.margins(entrant, Entrant::Rung(opponent));
            let halves: i32 = margins.iter().map(|margin| margin.signum() + 1).sum();
            print!("  {size} {:5.1}%", 50.0 * f64::from(halves) / f64::from(games.max(1)));
        }
        println!();
    };
    for rung in Rung::all().filter(|rung| (first..=last).contains(rung)) {
        match rung.below() {
            Some(below) => row(format!("{rung} against {below}"), Entrant::Rung(rung), below),
            None => Model::BEGINNERS.iter().for_each(|&it| row(format!("{it:?} against 1"), Entrant::Model(it), rung)),
        }
    }
    Ok(())
}
