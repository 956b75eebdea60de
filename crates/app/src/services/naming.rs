//! What the seats of a game are called, on this screen and on other people's.

use super::Services;
use crate::{
    board::{BoardView, Nameplate},
    key,
    picture::Picture,
    rival::Rival,
    text::{Key, NAME_BEGINS, NAME_ENDS, is_kanji},
};
use dotbox_party::{Colour, Match, Mover, Seat, Seats};
use dotbox_rules::Game;

/// The name and the stamp of a player who is known only by their colour.
pub const fn colour_keys(colour: Colour) -> (Key, Key) {
    match colour {
        Colour::Blue => (key::NAME_BLUE, key::STAMP_BLUE),
        Colour::Red => (key::NAME_RED, key::STAMP_RED),
        Colour::Green => (key::NAME_GREEN, key::STAMP_GREEN),
        Colour::Purple => (key::NAME_PURPLE, key::STAMP_PURPLE),
    }
}

impl Services {
    /// Whoever plays in a room goes by the first name in the settings, whatever colour they get.
    fn name<'a>(&'a self, seat: &'a Seat, is_live: bool) -> &'a str {
        let colour = if is_live { Colour::Blue } else { seat.colour };
        seat.name.as_deref().unwrap_or(if seat.mover == Mover::Here { self.settings().name(colour) } else { "" })
    }

    /// For a game of the person's own, in which the one seat at this screen is "you".
    pub fn nameplates(&self, seats: &Seats) -> Seats<Nameplate> {
        self.nameplates_for(seats, true)
    }

    /// In somebody else's game nobody is "you".
    pub(crate) fn nameplates_for(&self, seats: &Seats, is_own: bool) -> Seats<Nameplate> {
        seats.map(|seat| {
            let is_you = is_own && seat.mover == Mover::Here && seats.lone_seat().is_some();
            let name = self.name(seat, seats.opponent() == Mover::Live);
            self.nameplate_among(seats.count(), seat, name, is_you)
        })
    }

    /// In a game of two.
    pub fn nameplate(&self, seat: &Seat, is_you: bool) -> Nameplate {
        self.nameplate_among(2, seat, self.name(seat, false), is_you)
    }

    fn nameplate_among(&self, players: usize, seat: &Seat, name: &str, is_you: bool) -> Nameplate {
        let (texts, by_colour) = (self.texts(), colour_keys(seat.colour));
        let (role, stamp) = match seat.mover {
            _ if is_you => (key::NAME_YOU, key::STAMP_YOU),
            Mover::Computer(_) if players > 2 => (by_colour.0, key::STAMP_COMPUTER),
            Mover::Computer(rung) => (Rival::on(rung).name, Rival::on(rung).name),
            Mover::Link | Mover::Live if players == 2 => (key::NAME_FRIEND, key::STAMP_FRIEND),
            _ => by_colour,
        };
        let (name, stamp) = match name {
            "" => (texts.get(role), texts.get(stamp)),
            name => (self.set_apart(name), name.to_owned()),
        };
        let picture = match seat.mover {
            Mover::Computer(rung) if players == 2 => Some(Rival::on(rung).face),
            _ => self.settings().picture.filter(|_| is_you).map(Picture::icon),
        };
        Nameplate { colour: seat.colour, name, stamp, picture, is_you, is_computer: seat.mover.rung().is_some() }
    }

    /// A name or a note is set apart if it would get readings, which only its writer knows, or if it runs from right to
    /// left and would drag the figures beside it along.
    pub(crate) fn set_apart(&self, text: &str) -> String {
        let is_set_apart = text.contains(runs_leftwards) || self.wants_furigana() && text.contains(is_kanji);
        if is_set_apart { format!("{NAME_BEGINS}{text}{NAME_ENDS}") } else { text.to_owned() }
    }

    pub fn view(&self, game: &Game, seats: &Seats) -> BoardView {
        BoardView::new(game, self.nameplates(seats))
    }

    pub fn match_view(&self, played: &Match) -> BoardView {
        BoardView::of_match(played, self.nameplates(played.seats()))
    }

    /// The seats with every name spelled out, as a link must have them: its reader is somebody else.
    pub fn published(&self, seats: &Seats) -> Seats {
        seats.map(|seat| Seat { name: Some(self.name(seat, seats.opponent() == Mover::Live).to_owned()), ..*seat })
    }

    /// The match as a link or a file has it.
    pub(crate) fn publish(&self, played: &Match) -> Match {
        played.with_seats(self.published(played.seats()))
    }

    /// The seats with the names that the match is to keep. One that has none can still get one until the end.
    pub(crate) fn kept_seats(&self, played: &Match) -> Seats {
        let is_live = played.seats().opponent() == Mover::Live;
        played.seats().map(|seat| match self.name(seat, is_live) {
            _ if seat.mover != Mover::Here => seat.clone(),
            "" if !played.is_over() => seat.clone(),
            name => Seat { name: Some(name.to_owned()), ..*seat },
        })
    }

    /// The match that was played here, if an address spells one out. Its seats may be left out there.
    pub(crate) fn own_match(&self, linked: &Match) -> Option<Match> {
        let is_same = |own: &&Match| *linked.seats() == Seats::nameless() || *linked == self.publish(own);
        let played_here = self.store.games_like(linked.game()).map(|stored| stored.session.played());
        played_here.filter(|own| own.is_duel()).find(is_same).cloned()
    }
}

fn runs_leftwards(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}'
        | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
}
