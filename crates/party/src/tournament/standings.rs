//! Who is ahead, and what each did well.

use super::member::Member;
use super::{Format, MemberId, Tally, Tournament};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// Something that a member did well.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Award {
    /// Wins in a row.
    Streak(u32),
    /// A win from this many boxes behind.
    Comeback(u32),
    /// Boxes in one turn.
    BigTurn(u32),
    /// Games played to the last line.
    PlayedOut(u32),
    Boxes(u32),
    TookPart,
}

/// How an award is named, what it is measured by, and the least that is worth saying.
type Measure = (fn(u32) -> Award, fn(&Tally) -> u32, u32);

const MEASURES: [Measure; 5] = [
    (Award::Streak, |tally| tally.best_streak, 2),
    (Award::Comeback, |tally| tally.comeback, 2),
    (Award::BigTurn, |tally| tally.best_turn, 3),
    (Award::PlayedOut, |tally| tally.played_out, 1),
    (Award::Boxes, |tally| tally.boxes, 1),
];

impl Tournament {
    /// In a Swiss, the opponents' points (Buchholz). Where everyone plays everyone, each opponent's points times those
    /// that were taken from them (Sonneborn–Berger). In an arena, fewer losses.
    pub(super) fn tie_break(&self, member: &Member) -> i64 {
        let share = |&(other, taken): &(MemberId, u32)| {
            i64::from(self.members[other].tally.points) * if self.swiss_rounds.is_some() { 1 } else { taken.into() }
        };
        match self.rules.format {
            Format::Arena { .. } => -i64::from(member.tally.losses),
            Format::Rounds { .. } => member.met.iter().map(share).sum(),
        }
    }

    /// The players from the top down, each with their place. Those whom nothing parts share one.
    pub(super) fn places(&self) -> Vec<(MemberId, usize)> {
        let merit = |member: &Member| Reverse((member.tally.points, self.tie_break(member), member.tally.margin));
        let mut ranked: Vec<_> = self.players().map(|(id, member)| (merit(member), id)).collect();
        ranked.sort_unstable();
        ranked.iter().map(|&(own, id)| (id, 1 + ranked.partition_point(|&(other, _)| other < own))).collect()
    }

    pub(super) fn ranking(&self) -> Vec<MemberId> {
        self.places().into_iter().map(|(id, _)| id).collect()
    }

    /// The measure by which the fewest did better.
    pub(super) fn award(&self, tally: &Tally) -> Award {
        let earned = MEASURES.into_iter().filter(|(_, measure, least)| measure(tally) >= *least);
        let better =
            |measure: fn(&Tally) -> u32| self.players().filter(|(_, it)| measure(&it.tally) > measure(tally)).count();
        earned
            .min_by_key(|&(_, measure, _)| better(measure))
            .map_or(Award::TookPart, |(name, measure, _)| name(measure(tally)))
    }
}
