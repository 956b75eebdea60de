//! All that is stored about one game, and how two copies of that are merged.
//!
//! The merge only adds, never looks at a clock, and gives the same result in any order.

use super::fields::{Fields, items, list, notation, plain, quoted};
use crate::{GameId, InRoom, Opponent, Session};
use dotbox_party::{Exit, Journal, Match, Mover, Ordinal, Seats};
use dotbox_rules::{Line, Lines, Size};

/// The largest whole number that JSON keeps exact everywhere.
pub(super) const LAST_ORDER: u64 = 1 << 53;

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub id: GameId,
    /// `None` where only a win is known of the game.
    pub seats: Option<Seats>,
    /// How many times the seats were changed.
    pub reseated: u32,
    pub helped: bool,
    pub fixed: usize,
    pub practice: bool,
    pub given: usize,
    pub live: Option<InRoom>,
    /// A bit for each player, in the order of their turns, who has left a live game.
    pub retired: u8,
    pub win: Option<Win>,
    /// The mark of a game whose lines were let go: copies of a lower revision are void.
    pub floor: usize,
    /// No one of them leads to another. They are in the order of their journals.
    pub copies: Vec<Copy>,
    /// What a newer release added.
    pub extra: Fields,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Win {
    pub against: Opponent,
    pub helped: bool,
    pub size: Option<Size>,
    /// Whether the game had a handicap or a quick start.
    pub set_up: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Copy {
    pub journal: Journal,
    /// Lists are in this order. A change gets a higher number than any that its browser has seen.
    pub order: u64,
    /// Milliseconds since 1970. It is only shown.
    pub time: u64,
    /// How many times it was removed or brought back, so it is removed while this is odd.
    pub removals: u32,
    /// Whether a lost game has been searched for a missed win.
    pub searched: bool,
    /// How many lines were drawn when the loser last had a win.
    pub missed_win: Option<usize>,
    /// The lines that were proven to win there. The first release stored none.
    pub winning_lines: Lines,
    /// What a newer release added.
    pub extra: Fields,
}

impl Win {
    pub(super) fn read(json: &str) -> Option<Win> {
        let mut fields = Fields::read(json)?;
        let against = notation(&fields.take("against")?)?;
        Some(Win {
            against,
            helped: fields.plain("helped")?,
            size: fields.optional("size", notation)?,
            set_up: fields.plain("set_up")?,
        })
    }

    fn write(self) -> Fields {
        let mut fields = Fields::default();
        fields.put("against", &quoted(&self.against));
        fields.put_unless_blank("set_up", &self.set_up);
        self.size.inspect(|size| fields.put("size", &quoted(size)));
        fields.put("helped", &self.helped);
        fields
    }
}

impl InRoom {
    fn read(json: &str) -> Option<InRoom> {
        let mut fields = Fields::read(json)?;
        let code = notation(&fields.take("code")?)?;
        Some(InRoom { code, event: fields.plain("event")?, asked_rematch: fields.plain("asked_rematch")? })
    }

    fn write(self, retired: u8) -> Fields {
        let mut fields = Fields::default();
        fields.put("code", &quoted(&self.code));
        fields.put("event", &self.event);
        fields.put_unless_blank("retired", &retired);
        fields.put_unless_blank("asked_rematch", &self.asked_rematch);
        fields
    }
}

impl Copy {
    pub fn new(journal: Journal, order: u64, time: u64) -> Copy {
        let (order, winning_lines) = (order.min(LAST_ORDER), Lines::EMPTY);
        Copy {
            journal,
            order,
            time,
            removals: 0,
            searched: false,
            missed_win: None,
            winning_lines,
            extra: Fields::default(),
        }
    }

    fn read(json: &str) -> Option<Copy> {
        let read_lines = |json: &str| items(json)?.iter().map(|line| notation::<Line>(line)).collect();
        let mut fields = Fields::read(json)?;
        Some(Copy {
            journal: notation(&fields.take("journal")?)?,
            order: fields.plain("order").filter(|&order| order <= LAST_ORDER)?,
            time: fields.plain("time")?,
            removals: fields.plain("removals")?,
            searched: fields.plain("searched")?,
            missed_win: fields.optional("missed_win", plain)?,
            winning_lines: fields.optional("winning_lines", read_lines)?.unwrap_or(Lines::EMPTY),
            extra: fields,
        })
    }

    fn write(&self) -> String {
        let mut fields = self.extra.clone();
        fields.put("journal", &quoted(&self.journal));
        fields.put("order", &self.order);
        fields.put("time", &self.time);
        fields.put_unless_blank("removals", &self.removals);
        fields.put_unless_blank("searched", &self.searched);
        self.missed_win.inspect(|count| fields.put("missed_win", count));
        fields.put_unless_blank("winning_lines", &list(&mut self.winning_lines.iter().map(|line| quoted(&line))));
        fields.to_string()
    }

    pub fn is_removed(&self) -> bool {
        self.removals % 2 == 1
    }

    pub fn set_removed(&mut self, removed: bool) {
        self.removals = self.removals.wrapping_add((removed != self.is_removed()).into());
    }

    fn merge(&mut self, other: Copy) {
        self.order = self.order.max(other.order);
        self.time = self.time.max(other.time);
        self.removals = self.removals.max(other.removals);
        self.searched |= other.searched;
        if (other.missed_win, other.winning_lines.bits()) > (self.missed_win, self.winning_lines.bits()) {
            (self.missed_win, self.winning_lines) = (other.missed_win, other.winning_lines);
        }
        self.extra.merge(other.extra);
    }
}

impl Entry {
    pub fn new(id: GameId) -> Entry {
        Entry {
            id,
            seats: None,
            reseated: 0,
            helped: false,
            fixed: 0,
            practice: false,
            given: 0,
            live: None,
            retired: 0,
            win: None,
            floor: 0,
            copies: Vec::new(),
            extra: Fields::default(),
        }
    }

    /// `None` unless every part of it is understood.
    pub fn read(json: &str) -> Option<Entry> {
        let read_seats = |json: &str| {
            Seats::of(items(json)?.iter().map(|seat| notation(seat)).collect::<Option<_>>()?).filter(Seats::are_sound)
        };
        let mut fields = Fields::read(json)?;
        let copies = fields.optional("copies", items)?.unwrap_or_default();
        let mut entry = Entry {
            id: plain(&fields.take("id")?)?,
            seats: fields.optional("seats", read_seats).filter(|seats| seats.is_some() || copies.is_empty())?,
            reseated: fields.plain("reseated")?,
            helped: fields.plain("helped")?,
            fixed: fields.plain("fixed")?,
            practice: fields.plain("practice")?,
            given: fields.plain("given")?,
            retired: fields.clone().optional("room", |json| Fields::read(json)?.plain("retired"))?.unwrap_or(0),
            live: fields.optional("room", InRoom::read)?,
            win: fields.optional("win", Win::read)?,
            floor: fields.plain("floor")?,
            copies: Vec::new(),
            extra: fields,
        };
        for json in copies {
            entry.add(Copy::read(&json)?);
        }
        entry.drop_void_copies();
        Some(entry)
    }

    pub fn write(&self) -> String {
        let mut fields = self.extra.clone();
        fields.put("id", &self.id);
        self.seats
            .as_ref()
            .inspect(|seats| fields.put("seats", &list(&mut seats.iter().map(|(_, seat)| quoted(seat)))));
        fields.put_unless_blank("reseated", &self.reseated);
        fields.put_unless_blank("helped", &self.helped);
        fields.put_unless_blank("fixed", &self.fixed);
        fields.put_unless_blank("practice", &self.practice);
        fields.put_unless_blank("given", &self.given);
        self.live.inspect(|live| fields.put("room", &live.write(self.retired)));
        self.win.inspect(|win| fields.put("win", &win.write()));
        fields.put_unless_blank("floor", &self.floor);
        fields.put_unless_blank("copies", &list(&mut self.copies.iter().map(Copy::write)));
        fields.to_string()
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
        (self.live, self.retired) = (self.live, self.retired).max((other.live, other.retired));
        self.win = self
            .win
            .into_iter()
            .chain(other.win)
            .min_by_key(|win| (win.helped, win.set_up, win.against.0, win.size.is_none(), win.size));
        self.floor = self.floor.max(other.floor);
        other.copies.into_iter().for_each(|copy| self.add(copy));
        self.drop_void_copies();
        self.extra.merge(other.extra);
    }

    /// Adds a copy, in place of any that it goes on from, unless a newer one is here.
    pub fn add(&mut self, new: Copy) {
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

    /// Takes in a game as it is being played. Only a change to its journal makes it newer.
    pub fn keep(&mut self, session: &Session, order: u64, time: u64) {
        if self.seats.as_ref() != Some(session.seats()) {
            self.reseated = self.reseated.saturating_add(self.seats.is_some().into());
            self.seats = Some(session.seats().clone());
        }
        self.helped |= session.helped;
        self.fixed = self.fixed.max(session.fixed);
        self.practice |= session.is_practice;
        self.given = self.given.max(session.played().given());
        self.live = session.live.or(self.live);
        self.retired = session.sheet().exits().map(|(player, _)| 1 << player as u8).sum();
        self.floor = self.floor.min(session.journal().revision());
        if self.position_of(session.journal()).is_none() {
            let mut copy = Copy::new(session.journal().clone(), order, time);
            let earlier = self.copies.iter().find(|earlier| earlier.journal.leads_to(session.journal()));
            copy.extra = earlier.map(|earlier| earlier.extra.clone()).unwrap_or_default();
            self.add(copy);
        }
        // Winning the same game again, by undo, changes nothing.
        let opponent = session.seats().opponent();
        let has_won = session.played().winner().is_some_and(|winner| session.seats().is_here(winner));
        if has_won && matches!(opponent, Mover::Computer(_)) && !session.is_practice {
            let size = Some(session.game().size());
            self.win.get_or_insert(Win {
                against: Opponent(opponent),
                helped: self.helped,
                size,
                set_up: self.given > 0,
            });
        }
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

    pub fn sessions(&self) -> Vec<Session> {
        let session = |copy: &Copy| {
            let left = Ordinal::ALL.into_iter().filter(|&player| self.retired >> player as u8 & 1 == 1);
            let played = Match::new(copy.journal.game().clone(), self.given, self.seats.clone()?);
            let played = played.with_exits(left.map(|player| (player, Exit::Resigned)));
            let mut session = Session::new(self.id, played).continuing(copy.journal.clone());
            session.fixed = self.fixed.min(session.game().moves().len());
            (session.helped, session.is_practice, session.live) = (self.helped, self.practice, self.live);
            Some(session)
        };
        self.copies.iter().filter_map(session).collect()
    }
}
