//! What the share dialog offers, and a match as a record.

use super::{
    Services,
    loader::{Chunk, Need},
};
use crate::{Opponent, Route, board::BoardView, site::Invitation};
use dotbox_party::{Match, Mover, Seats, live::Code};
use dotbox_record::Record;
use dotbox_rules::Player;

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
    /// A match that becomes a [`Shared::Game`] once [`Chunk::Screens`] is here, which has the writers of records.
    Match(Box<Match>),
    /// Words that go before the link.
    Result(String),
    /// An invitation to a live room.
    Room(Code),
    /// An invitation to a tournament.
    Tournament,
    /// The private link that moves the person's seat in a room to another browser.
    Seat,
    /// No link: only the name that the others in the room see.
    Nickname,
}

impl Shared {
    pub fn invitation(&self) -> Option<Invitation> {
        match self {
            Shared::Turn => Some(Invitation::Turn),
            Shared::Room(_) => Some(Invitation::Room),
            Shared::Tournament => Some(Invitation::Tournament),
            _ => None,
        }
    }
}

impl Services {
    pub(crate) fn share(&mut self, sharing: Sharing) {
        self.loader.request(&[Need::Chunk(Chunk::Screens)], &mut self.browser);
        self.sharing = Some(sharing);
    }

    pub(crate) fn share_match(&mut self, played: &Match) {
        let mut linked = self.publish(played);
        // A link with no names leaves the seats to whoever plays on from it, and so stays short.
        if *linked.seats() == Seats::nameless() && !linked.game().position().is_over() {
            linked = linked.with_seats(Seats::against(Mover::Here, Player::First));
        }
        self.share(Sharing { route: Route::Game(linked), what: Shared::Match(played.clone().into()) });
    }

    pub(super) fn write_out_shared_match(&mut self) {
        if let (Some(write_out), Some(Sharing { route, what: Shared::Match(played) })) = (self.write_out, &self.sharing)
        {
            self.sharing = Some(Sharing { route: route.clone(), what: write_out(self, played) });
        }
    }

    pub(crate) fn written_out(&self, played: &Match) -> Shared {
        let (text, view, pgn) = (self.text_of(played), self.match_view(played).into(), self.record_of(played).to_pgn());
        Shared::Game { text, view, pgn }
    }

    pub(crate) fn record_of(&self, played: &Match) -> Record {
        let mut record = Record::from(&self.publish(played));
        for (player, seat) in played.seats().iter().filter(|(_, seat)| seat.mover.rung().is_some()) {
            record.set_seat_name(player as usize, &Opponent(seat.mover).label(self.texts()));
        }
        record
    }

    /// A study of a match as PGN. It has the match's ending unless another line has been made its main one.
    pub(crate) fn pgn_of(&self, played: &Match, mut study: Record) -> String {
        if study.main_line().starts_with(&Vec::from_iter(played.game().lines())) {
            self.publish(played).describe(&mut study);
        }
        study.to_pgn()
    }

    /// The size and the lines, below tags for what those do not say.
    pub(crate) fn text_of(&self, played: &Match) -> String {
        let record = Record::from(played);
        let tag = |name| Some(format!("[{name} \"{}\"]\n", record.tag(name)?));
        let tags = ["Players", "Given", "Exits", "Result", "Termination"].into_iter().filter_map(tag);
        tags.chain([played.game().to_string()]).collect()
    }
}
