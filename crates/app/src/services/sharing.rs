//! What the share dialog offers, and a match as a record.

use super::{
    Services,
    loader::{Chunk, Need},
};
use crate::{Route, board::BoardView, study::Study};
use dotbox_party::{Match, live::Code};
use dotbox_record::Record;

#[derive(Clone, PartialEq)]
pub struct Sharing {
    pub route: Route,
    pub what: Shared,
}

#[derive(Clone, PartialEq)]
pub enum Shared {
    /// The person's turn, for the friend.
    Turn,
    /// A game as text, as a picture and as PGN.
    Game { text: String, view: Box<BoardView>, pgn: String },
    /// Words that go before the link.
    Result(String),
    /// An invitation to a live room.
    Room(Code),
    /// No link: only the name that the others in the room see.
    Nickname,
}

impl Services {
    pub(crate) fn share(&mut self, sharing: Sharing) {
        self.loader.request(&[Need::Chunk(Chunk::Screens)], &mut self.browser);
        self.sharing = Some(sharing);
    }

    pub(crate) fn share_match(&mut self, played: &Match) {
        let (text, view, pgn) = (self.text_of(played), self.match_view(played).into(), self.record_of(played).to_pgn());
        self.share(Sharing { route: Route::Game(self.publish(played)), what: Shared::Game { text, view, pgn } });
    }

    pub(crate) fn record_of(&self, played: &Match) -> Record {
        Study::of_game(played.game(), played.seats().clone()).with_given(played.given()).to_record(self)
    }

    /// The size and the lines, where they say it all.
    pub(crate) fn text_of(&self, played: &Match) -> String {
        match (played.seats().count(), played.given()) {
            (2, 0) => played.game().to_string(),
            (players, given) => format!("[Players \"{players}\"]\n[Given \"{given}\"]\n{}", played.game()),
        }
    }
}
