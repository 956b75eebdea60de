//! The games of a tournament, from their dealing to their results.

use super::{Format, MemberId, Phase, Tournament};
use crate::live::{Entrant, Pairing};
use crate::{Colour, Exit, Match, Status};
use dotbox_engine::ladder::Rung;
use serde::{Deserialize, Serialize};

/// How long a result is left on the screen, in milliseconds.
const BREATHER: u64 = 4000;
/// In an arena, whoever leaves a game waits about as long as its other lines would have taken, up to a limit.
const WAIT_FOR_A_LINE: u64 = 2000;
const LONGEST_WAIT: u64 = 60_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub number: u32,
    pub blue: MemberId,
    pub red: Opponent,
    pub blue_starts: bool,
    /// Whether the two play again from the other side.
    pub has_return: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opponent {
    Member(MemberId),
    Rival(Rung),
}

/// How the tournament ends a game that is going on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    CallOff,
    /// The player in this seat loses.
    Forfeit(usize),
}

impl Table {
    /// In the order of their seats.
    pub fn members(&self) -> impl Iterator<Item = MemberId> + use<> {
        [self.blue].into_iter().chain(if let Opponent::Member(red) = self.red { Some(red) } else { None })
    }
}

impl Tournament {
    /// Whoever has started less often starts.
    pub(super) fn deal(&mut self, blue: MemberId, red: Opponent) {
        let other = if let Opponent::Member(red) = red { self.members[red].extra_starts } else { 0 };
        let blue_starts = match self.members[blue].extra_starts - other {
            0 => (self.dealt + self.round).is_multiple_of(2),
            difference => difference < 0,
        };
        let has_return = matches!(self.rules.format, Format::Rounds { both_sides: true, .. });
        self.lay(Table { number: self.dealt, blue, red, blue_starts, has_return });
    }

    pub(super) fn lay(&mut self, table: Table) {
        for (seat, id) in table.members().enumerate() {
            let member = &mut self.members[id];
            member.extra_starts += if table.blue_starts == (seat == 0) { 1 } else { -1 };
            member.last_opponent = Some(if seat == 0 { table.red } else { Opponent::Member(table.blue) });
        }
        self.tables.push(table);
        self.dealt += 1;
    }

    pub fn entrants(&self, table: &Table) -> [Entrant; 2] {
        let person = |id: MemberId| Entrant::Person(self.members[id].holder, self.members[id].name.clone());
        match table.red {
            Opponent::Member(red) => [person(table.blue), person(red)],
            Opponent::Rival(rung) => [person(table.blue), Entrant::Rival(rung)],
        }
    }

    /// Whether nobody at a table has the tournament open on any server.
    pub fn is_deserted(&self, table: &Table) -> bool {
        let is_away = |id: MemberId| self.members[id].server.is_none();
        is_away(table.blue) && !matches!(table.red, Opponent::Member(red) if !is_away(red))
    }

    /// The room that a table is played in, for a game with this id.
    pub fn pairing(&self, table: &Table, id: u32) -> Pairing {
        Pairing {
            id,
            set_up: self.rules.set_up(id.into()),
            minutes: self.rules.clock,
            entrants: self.entrants(table),
            starter: usize::from(!table.blue_starts),
            is_in_tournament: true,
        }
    }

    pub fn ruling(&self, table: &Table) -> Option<Ruling> {
        match self.phase {
            Phase::Over => Some(Ruling::CallOff),
            _ => table.members().position(|id| self.members[id].is_removed).map(Ruling::Forfeit),
        }
    }

    /// Takes the result of a table and removes it. `None` is for a game that cannot be played. Nothing changes if the
    /// game is going on, or the table has gone.
    pub fn record(&mut self, number: u32, played: Option<&Match>, now: u64) {
        let is_over = played.is_none_or(Match::is_over);
        let Some(index) = self.tables.iter().position(|table| table.number == number && is_over) else { return };
        let table = self.tables.remove(index);
        let is_arena = matches!(self.rules.format, Format::Arena { .. });
        for (id, colour) in table.members().zip(Colour::ALL) {
            let member = &mut self.members[id];
            member.free_at = now + BREATHER;
            let Some(played) = played.filter(|played| played.status() != Status::CalledOff) else { continue };
            let Some(own) = played.seats().position(|seat| seat.colour == colour) else { continue };
            let points = member.tally.add(played, own);
            member.tally.rivals += u32::from(matches!(table.red, Opponent::Rival(_)));
            if let Some((_, taken)) = member.met.last_mut() {
                *taken += points;
            }
            let exit = played.sheet().exit(own);
            // Someone who came back while the game lapsed has shown that they are there.
            member.is_resting = exit == Some(Exit::Abandoned) && member.moved_at + BREATHER < now;
            if exit == Some(Exit::Resigned) && is_arena {
                member.free_at += (played.game().position().free().len() as u64 * WAIT_FOR_A_LINE).min(LONGEST_WAIT);
            }
        }
        if table.has_return && self.phase == Phase::Playing {
            self.to_return.push(table);
        }
    }
}
