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
        self.timer = self.queue.last().map(|&next| {
            let is_a_run = run_of_boxes(&self.game) > 0 && self.game.position().captures().contains(next);
            services.browser.after(if is_a_run { hastened(240, &self.game) } else { 600 })
        });
    }
}

fn run_of_boxes(game: &Game) -> usize {
    game.moves().iter().rev().take_while(|played| !played.closed.is_empty()).count()
}

/// The pause before a game's next line, which gets shorter as a run of boxes goes on.
pub(crate) fn hastened(millis: u32, game: &Game) -> u32 {
    const LINES_AT_FULL_LENGTH: usize = 3;
    const SHORTEST_MILLIS: u32 = 50;
    (millis * LINES_AT_FULL_LENGTH as u32 / run_of_boxes(game).max(LINES_AT_FULL_LENGTH) as u32).max(SHORTEST_MILLIS)
}
