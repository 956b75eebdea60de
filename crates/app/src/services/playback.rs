//! Lines that appear on a board one at a time.

use super::Services;
use crate::Ticket;
use dotbox_rules::{Game, Line, Move};

pub(crate) struct Playback {
    /// With the lines that have appeared so far.
    pub game: Game,
    /// The next line last.
    queue: Vec<Line>,
    timer: Option<Ticket>,
}

impl Playback {
    pub fn new(game: Game) -> Playback {
        Playback { game, queue: Vec::new(), timer: None }
    }

    pub fn is_running(&self) -> bool {
        self.timer.is_some()
    }

    pub fn start(&mut self, mut lines: Vec<Line>, services: &mut Services) {
        lines.reverse();
        self.queue = lines;
        self.schedule(services);
    }

    /// Stops, and goes back to the first `count` lines.
    pub fn rewind(&mut self, count: usize) {
        self.game.truncate(count);
        self.timer = None;
    }

    /// Draws the next line, if this is its timer.
    pub fn time_up(&mut self, ticket: Ticket, services: &mut Services) -> Option<Move> {
        self.timer.take_if(|timer| *timer == ticket)?;
        let played = self.game.play(self.queue.pop()?).ok()?;
        services.sound_line(played.closed);
        self.schedule(services);
        Some(played)
    }

    /// A run of boxes goes quickly; a decision gets time.
    fn schedule(&mut self, services: &mut Services) {
        let took = self.game.moves().last().is_some_and(|played| !played.closed.is_empty());
        self.timer = self.queue.last().map(|&next| {
            services.browser.after(if took && self.game.position().captures().contains(next) { 240 } else { 600 })
        });
    }
}
