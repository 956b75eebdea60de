//! All that is stored about one game, and how two copies of that are merged.
//!
//! The merge only adds, never looks at a clock, and gives the same result in any order.

use super::{
    GameCopy, Settings, Win,
    copy::LAST_ORDER,
    json::{self, Extra, is_default, merge_extra},
};
use crate::{GameId, InRoom, Opponent, Session};
use dotbox_party::{Colour, Exit, Journal, Match, Mover, Ordinal, Seat, Seats, Status, live::Code};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub id: GameId,
    /// `None` where only a win is known of the game.
    #[serde(skip_serializing_if = "is_default")]
    pub seats: Option<Seats>,
    /// How many times the seats were changed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub reseated: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub helped: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub fixed: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    pub practice: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub given: usize,
    #[serde(skip_serializing_if = "is_default")]
    pub room: Option<Room>,
    /// Who left the game, and why. A resignation in a room needs no more than its bit there.
    #[serde(default, skip_serializing_if = "is_default")]
    pub exits: BTreeMap<Ordinal, Exit>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub called_off: bool,
    /// Whether the players agreed to a draw.
    #[serde(default, skip_serializing_if = "is_default")]
    pub drawn: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub win: Option<Win>,
    /// The mark of a game whose lines were let go: copies of a lower revision are void.
    #[serde(default, skip_serializing_if = "is_default")]
    pub floor: usize,
    /// No one of them leads to another. They are in the order of their journals.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub copies: Vec<GameCopy>,
    #[serde(flatten)]
    pub extra: Extra,
}

/// Where a live game is played. The later event sorts last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Room {
    #[serde(default)]
    event: u32,
    code: Code,
    /// A bit for each player who has left, in the order of their turns. It is all that older releases read of that.
    #[serde(default, skip_serializing_if = "is_default")]
    retired: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    asked_rematch: bool,
}

impl Entry {
    pub fn new(id: GameId) -> Entry {
        Entry { id, ..Entry::default() }
    }

    /// `None` unless every part of it is understood.
    pub fn read(text: &str) -> Option<Entry> {
        let mut entry: Entry = json::read(text)?;
        let has_seats = entry.seats.as_ref().map_or(entry.copies.is_empty(), Seats::are_sound);
        if !has_seats || entry.latest_order() > LAST_ORDER {
            return None;
        }
        for copy in std::mem::take(&mut entry.copies) {
            entry.add(copy);
        }
        entry.drop_void_copies();
        Some(entry)
    }

    pub fn write(&self) -> String {
        json::write(self)
    }

    pub(super) fn latest_order(&self) -> u64 {
        self.copies.iter().map(|copy| copy.order).max().unwrap_or(0)
    }

    /// The first release stored no board with a win, but the game may still be here.
    pub(super) fn win_with_size(&self) -> Option<Win> {
        let played_on = self.copies.first().map(|copy| copy.journal.game().size());
        self.win.map(|win| Win { size: win.size.or(played_on), ..win })
    }

    fn drop_void_copies(&mut self) {
        let floor = self.floor;
        self.copies.retain(|copy| copy.journal.revision() >= floor);
    }

    pub fn merge(&mut self, other: Entry) {
        if (other.reseated, &other.seats) > (self.reseated, &self.seats) {
            (self.reseated, self.seats) = (other.reseated, other.seats);
        }
        self.helped |= other.helped;
        self.fixed = self.fixed.max(other.fixed);
        self.practice |= other.practice;
        self.given = self.given.max(other.given);
        self.room = self.room.max(other.room);
        for (player, exit) in other.exits {
            let own = self.exits.entry(player).or_insert(exit);
            *own = exit.max(*own);
        }
        self.called_off |= other.called_off;
        self.drawn |= other.drawn;
        let wins = self.win.into_iter().chain(other.win);
        self.win = wins.min_by_key(|win| (win.helped, win.set_up, win.against.0, win.size.is_none(), win.size));
        self.floor = self.floor.max(other.floor);
        for copy in other.copies {
            self.add(copy);
        }
        self.drop_void_copies();
        merge_extra(&mut self.extra, other.extra);
    }

    /// Adds a copy, in place of any that it goes on from, unless a newer one is here.
    pub fn add(&mut self, new: GameCopy) {
        match self.copies.iter_mut().find(|copy| new.journal.leads_to(&copy.journal)) {
            Some(same) if same.journal == new.journal => same.merge(new),
            Some(_) => {}
            None => {
                self.copies.retain(|copy| !copy.journal.leads_to(&new.journal));
                let at = self.copies.partition_point(|copy| copy.journal.sorts_before(&new.journal));
                self.copies.insert(at, new);
            }
        }
    }

    /// This entry with the copies of an earlier one that it lacks, though nobody let them go. `None` if it lacks none.
    pub(super) fn with_copies_lost_from(&self, mut earlier: Entry) -> Option<Entry> {
        earlier.copies.retain(|copy| {
            !copy.is_removed() && copy.journal.revision() > self.floor && self.position_of(&copy.journal).is_none()
        });
        earlier.copies.first()?;
        let mut restored = self.clone();
        restored.merge(Entry { floor: 0, ..earlier });
        Some(restored)
    }

    /// Which copy is this journal, or goes on from it.
    pub fn position_of(&self, journal: &Journal) -> Option<usize> {
        self.copies.iter().position(|copy| journal.leads_to(&copy.journal))
    }

    /// Lets a copy's lines go, and leaves a mark that older copies do not overrule.
    pub fn forget(&mut self, copy: usize) {
        let revision = self.copies.remove(copy).journal.revision();
        if self.copies.is_empty() {
            self.floor = revision;
        }
    }

    /// Gives the seats that go by the settings their names for good. One that has none can still get one until the
    /// end. A seat with a name sorts after one without, so a merge keeps the name.
    pub(super) fn write_names(&mut self, settings: &Settings, is_over: bool) {
        let Some(seats) = &mut self.seats else { return };
        let is_live = seats.opponent() == Mover::Live;
        *seats = seats.map(|seat| match settings.name(if is_live { Colour::Blue } else { seat.colour }) {
            _ if seat.mover != Mover::Here || seat.name.is_some() => seat.clone(),
            "" if !is_over => seat.clone(),
            name => Seat { name: Some(name.to_owned()), ..*seat },
        });
    }

    /// Takes in a game as it is being played. Only a change to its journal makes it newer.
    pub fn keep(&mut self, session: &Session, order: u64, time: u64) {
        let (played, journal) = (session.played(), session.journal());
        if self.seats.as_ref() != Some(played.seats()) {
            self.reseated = self.reseated.saturating_add(self.seats.is_some().into());
            self.seats = Some(played.seats().clone());
        }
        self.helped |= session.helped;
        self.fixed = self.fixed.max(session.fixed);
        self.practice |= session.is_practice;
        self.given = self.given.max(played.given());
        self.keep_ending(played, session.live);
        self.floor = self.floor.min(journal.revision());
        if self.position_of(journal).is_none() {
            let earlier = self.copies.iter().find(|earlier| earlier.journal.leads_to(journal));
            let extra = earlier.map(|earlier| earlier.extra.clone()).unwrap_or_default();
            self.add(GameCopy { extra, ..GameCopy::new(journal.clone(), order, time) });
        }
        // Winning the same game again, by undo, changes nothing.
        let opponent = played.seats().opponent();
        let has_won = played.winner().is_some_and(|winner| played.seats().is_here(winner));
        if has_won && opponent.rung().is_some() && !session.is_practice {
            let (helped, size, set_up) = (self.helped, Some(played.size()), self.given > 0);
            self.win.get_or_insert(Win { against: Opponent(opponent), helped, size, set_up });
        }
    }

    fn keep_ending(&mut self, played: &Match, live: Option<InRoom>) {
        let exits = || played.sheet().exits();
        if let Some(InRoom { event, code, asked_rematch }) = live {
            let retired = exits().map(|(player, _)| 1 << player as u8).sum();
            self.room = Some(Room { event, code, retired, asked_rematch });
            self.exits.clear();
            self.exits.extend(exits().filter(|&(_, exit)| exit != Exit::Resigned));
            // A room that was restored from a backup may go on after an end.
            self.called_off = false;
        } else {
            self.exits.extend(exits());
        }
        self.called_off |= played.status() == Status::CalledOff;
        self.drawn |= played.status() == Status::Drawn;
    }

    fn exit(&self, player: Ordinal) -> Option<Exit> {
        let has_retired = self.room.is_some_and(|room| room.retired >> player as u8 & 1 == 1);
        self.exits.get(&player).copied().or(has_retired.then_some(Exit::Resigned))
    }

    pub fn sessions(&self) -> Vec<Session> {
        let session = |copy: &GameCopy| {
            let exits = Ordinal::ALL.into_iter().filter_map(|player| Some((player, self.exit(player)?)));
            let mut played = Match::new(copy.journal.game().clone(), self.given, self.seats.clone()?).with_exits(exits);
            if self.called_off {
                played.call_off();
            } else if self.drawn {
                played.agree_to_draw();
            }
            let mut session = Session::new(self.id, played).continuing(copy.journal.clone());
            session.fixed = self.fixed.min(session.game().moves().len());
            (session.helped, session.is_practice) = (self.helped, self.practice);
            session.live =
                self.room.map(|Room { event, code, asked_rematch, .. }| InRoom { event, code, asked_rematch });
            Some(session)
        };
        self.copies.iter().filter_map(session).collect()
    }
}
