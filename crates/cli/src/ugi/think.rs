//! One `go`: how long to think, and what to report.

use super::command::Limits;
use super::say;
use dotbox_engine::{Budget, Computer};
use dotbox_rules::{Line, Position};
use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

const UNLIMITED_GO: Duration = Duration::from_millis(950);
const INFO_EVERY: Duration = Duration::from_millis(500);
/// Kept back from a clock, for the time that a reply takes to arrive.
const CLOCK_RESERVE: Duration = Duration::from_millis(50);

/// Proofs run to the end of the game and have no depth, so each step of `depth` doubles the nodes instead.
pub fn node_limit(limits: &Limits) -> u64 {
    let by_depth = limits.depth.map(|depth| 1000_u64.saturating_mul(2_u64.saturating_pow(depth)));
    limits.nodes.into_iter().chain(by_depth).min().unwrap_or(u64::MAX)
}

pub fn time_limit(limits: &Limits, position: &Position) -> Duration {
    let mover = position.turn();
    let by_clock = limits.clock[mover].map(|clock| {
        // Only turns with safe lines left need thought, and each turn of the two players uses up about four.
        let turns = 3 + position.safe_lines().len() as u32 / 4;
        let usable = clock.saturating_sub(CLOCK_RESERVE);
        (usable / turns).saturating_add(limits.increment[mover]).min(usable / 2)
    });
    match limits.move_time.into_iter().chain(by_clock).min() {
        _ if limits.infinite => Duration::MAX,
        Some(time) => time,
        None if limits.nodes.is_some() || limits.depth.is_some() => Duration::MAX,
        None => UNLIMITED_GO,
    }
}

/// Chooses a line, printing `info` on the way.
pub fn think(
    computer: &mut Computer,
    position: &Position,
    limits: &Limits,
    started: Instant,
    stopped: &AtomicBool,
) -> Option<Line> {
    let time = time_limit(limits, position);
    let effort = |nodes: u64| {
        let elapsed = started.elapsed();
        let speed = nodes as f64 / elapsed.as_secs_f64().max(1e-6);
        format!("info nodes {nodes} time {} nps {speed:.0}", elapsed.as_millis())
    };
    let next_info = Cell::new(INFO_EVERY);
    let stop = |nodes| {
        let elapsed = started.elapsed();
        if elapsed >= next_info.get() {
            next_info.set(elapsed + INFO_EVERY);
            say(effort(nodes));
        }
        elapsed >= time || stopped.load(Relaxed)
    };
    let budget = &mut Budget::nodes(node_limit(limits)).until(&stop);
    let choose = if limits.infinite { Computer::choose_thoroughly } else { Computer::choose };
    let line = choose(computer, position, budget)?;
    let value = computer.solver().solve_line(position, line, &mut Budget::nodes(0)).ok()?;
    let score = value.exact().map(|value| format!(" score {value}")).unwrap_or_default();
    say(format!("{}{score} pv {line}", effort(budget.spent())));
    Some(line)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ugi::command::Command;

    fn time(go: &str, game: &str) -> u128 {
        let Ok(Command::Go(limits)) = go.parse() else { panic!("{go}") };
        time_limit(&limits, game.parse::<dotbox_rules::Game>().unwrap().position()).as_millis()
    }

    #[test]
    fn the_movers_clock_is_shared_out_and_never_overrun() {
        assert_eq!(time("go p1time 9050 p2time 10", "3x3"), 1000);
        assert_eq!(time("go p1time 9050 p2time 10", "3x3 b1"), 0);
        assert_eq!(time("go p1time 9050 p2time 10 p1inc 500 p2inc 9", "3x3"), 1500);
        assert_eq!(time("go p1time 250 p1inc 5000", "3x3"), 100);
        assert_eq!(time("go p1time -5", "3x3"), 0);
        assert_eq!(time("go p1time 9050 movetime 70", "3x3"), 70);
    }
}
