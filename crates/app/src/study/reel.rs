//! Lines that appear on the board one at a time.

use super::Event;
use crate::{App, sound::Sound};
use dotbox_rules::{Game, Line, Move};

pub(super) struct Reel {
    pub game: Game,
    /// The next line last.
    queue: Vec<Line>,
}

impl Reel {
    pub fn new(game: Game) -> Reel {
        Reel { game, queue: Vec::new() }
    }

    pub fn load(&mut self, mut lines: Vec<Line>) {
        lines.reverse();
        self.queue = lines;
    }

    pub fn advance(&mut self) -> Option<Move> {
        self.game.play(self.queue.pop()?).ok()
    }

    /// How long to wait before the next line, if there is one. A run of boxes goes quickly; a decision gets time.
    pub fn pause(&self) -> Option<u32> {
        let takes = self.game.position().captures().contains(*self.queue.last()?);
        let took = self.game.moves().last().is_some_and(|played| !played.closed.is_empty());
        Some(if takes && took { 240 } else { 600 })
    }
}

/// Sets the timer for the next line, in place of any that is running.
pub(super) fn schedule(app: &mut App, pause: Option<u32>) {
    app.study.tick = pause.map(|millis| {
        let ticket = app.requests.next_ticket();
        app.after(millis, Event::Tick(ticket).into());
        ticket
    });
}

pub(super) fn sound(app: &mut App, played: Option<Move>) {
    if let Some(played) = played {
        app.sound(Sound::Line);
        if !played.closed.is_empty() {
            app.sound(Sound::Stamp);
        }
    }
}
