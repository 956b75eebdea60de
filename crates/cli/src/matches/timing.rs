//! The time that players are charged, and how much each has used.

use std::fmt;
use std::sync::{LazyLock, Mutex, PoisonError};
use std::time::{Duration, Instant};

const TICK: Duration = Duration::from_millis(10);
/// A longer gap between two readings of the clock means that this program was not running.
const LONGEST_GAP: Duration = Duration::from_millis(100);
/// How late a line may be before it is called an overrun: a tenth of its time, and this for the pipes.
const GRACE: Duration = Duration::from_millis(20);

/// The latest reading, and the running time up to it. A thread of its own keeps it fresh.
static CLOCK: LazyLock<Mutex<(Instant, Duration)>> = LazyLock::new(|| {
    std::thread::spawn(|| {
        loop {
            std::thread::sleep(TICK);
            running_time();
        }
    });
    Mutex::new((Instant::now(), Duration::ZERO))
});

fn running_time() -> Duration {
    let mut clock = CLOCK.lock().unwrap_or_else(PoisonError::into_inner);
    let (now, (then, total)) = (Instant::now(), *clock);
    *clock = (now, total + if now - then > LONGEST_GAP { TICK } else { now - then });
    clock.1
}

/// Stands still while the match is suspended, as by Ctrl-Z or a machine that sleeps. That time is no player's.
#[derive(Clone, Copy)]
pub struct Stopwatch(Duration);

impl Stopwatch {
    pub fn start() -> Stopwatch {
        Stopwatch(running_time())
    }

    pub fn elapsed(self) -> Duration {
        running_time() - self.0
    }
}

/// One player's time over a match.
#[derive(Default)]
pub struct TimeUsed {
    lines: u32,
    total: Duration,
    longest: Duration,
    overruns: u32,
}

impl TimeUsed {
    pub fn add(&mut self, taken: Duration, allowed: Option<Duration>) {
        (self.lines, self.total, self.longest) = (self.lines + 1, self.total + taken, self.longest.max(taken));
        self.overruns += u32::from(allowed.is_some_and(|allowed| taken.saturating_sub(allowed) > allowed / 10 + GRACE));
    }
}

impl fmt::Display for TimeUsed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [mean, longest] = [self.total / self.lines.max(1), self.longest].map(|time| time.as_secs_f64() * 1e3);
        let (seconds, lines) = (self.total.as_secs_f64(), self.lines);
        write!(f, "{seconds:.1} s for {lines} lines, {mean:.1} ms a line, {longest:.1} ms at most")?;
        if self.overruns > 0 {
            write!(f, "; it overran its time on {} of them", self.overruns)?;
        }
        Ok(())
    }
}
