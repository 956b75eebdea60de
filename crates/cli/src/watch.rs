//! Watching long work: the clock, Ctrl-C and the progress bar.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// What a shell reports for a command that Ctrl-C ended.
pub const INTERRUPTED_STATUS: u8 = 130;

const QUIET_START: Duration = Duration::from_millis(300);
const REDRAW_EVERY: Duration = Duration::from_millis(100);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn interrupted() -> bool {
    INTERRUPTED.load(Relaxed)
}

/// Tells a search when to stop, and shows its progress on stderr when that is a terminal.
pub struct Watch {
    bar: ProgressBar,
    limit: Option<Duration>,
    started: Cell<Instant>,
    next_redraw: Cell<Instant>,
}

impl Watch {
    /// Watches `steps` steps of work. From now on Ctrl-C only asks the work to stop; a second one ends the program.
    pub fn new(steps: u64, limit: Option<Duration>) -> Watch {
        // This fails only if a handler is set already.
        let _ = ctrlc::set_handler(|| {
            if INTERRUPTED.swap(true, Relaxed) {
                crate::children::exit_with_all(INTERRUPTED_STATUS);
            }
        });
        let style = ProgressStyle::with_template("{spinner} [{bar:30}] {elapsed} {prefix} {msg}");
        let style = style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> ");
        let bar = ProgressBar::new(steps).with_style(style).with_finish(ProgressFinish::AndClear);
        let now = Instant::now();
        Watch { bar, limit, started: Cell::new(now), next_redraw: Cell::new(now + QUIET_START) }
    }

    /// Starts the time limit afresh.
    pub fn restart(&self) {
        self.started.set(Instant::now());
    }

    pub fn elapsed(&self) -> Duration {
        self.started.get().elapsed()
    }

    /// The callback for a [`dotbox_engine::Budget`].
    pub fn should_stop(&self, nodes: u64) -> bool {
        let now = Instant::now();
        if now >= self.next_redraw.get() {
            self.next_redraw.set(now + REDRAW_EVERY);
            self.bar.set_message(format!("{} nodes", indicatif::HumanCount(nodes)));
            self.bar.tick();
        }
        interrupted() || self.limit.is_some_and(|limit| now - self.started.get() >= limit)
    }

    pub fn show(&self, steps_done: u64, note: String) {
        self.bar.set_position(steps_done);
        self.bar.set_prefix(note);
    }

    /// Runs `print` with the bar out of the way.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }
}
