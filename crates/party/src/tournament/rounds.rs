//! Pairing in rounds: a Swiss, or everyone against everyone. No two are paired twice.

use super::{Format, MemberId, Opponent, Phase, Table, Tournament, WIN, best_pairs};

/// How long a round waits for someone who has just gone, in milliseconds. They may be reloading.
const GRACE: u64 = 20_000;
/// How long the end waits for someone who has gone with games still to play.
const LAST_GRACE: u64 = 60_000;
/// Outweighs all else, so that as many play as can.
const GAME: i64 = 1 << 40;

impl Tournament {
    pub(super) fn deal_rounds(&mut self, now: u64) {
        for first in std::mem::take(&mut self.to_return) {
            if first.members().all(|id| self.members[id].free_at <= now) {
                self.lay(Table { number: self.dealt, blue_starts: !first.blue_starts, has_return: false, ..first });
            } else {
                self.to_return.push(first);
            }
        }
        if !self.tables.is_empty() || !self.to_return.is_empty() {
            return;
        }
        let players: Vec<MemberId> = self.players().map(|(id, _)| id).collect();
        let have_all_met = players.iter().all(|&id| players.iter().all(|&it| it == id || self.members[id].has_met(it)));
        if have_all_met || self.swiss_rounds.is_some_and(|count| self.round >= count) {
            self.phase = Phase::Over;
        } else if self.players().all(|(_, member)| member.free_at <= now) && !self.has_anyone_left_within(GRACE, now) {
            self.deal_round(&players, now);
        }
    }

    fn has_anyone_left_within(&self, millis: u64, now: u64) -> bool {
        self.players().any(|(_, member)| member.server.is_none() && now < member.moved_at.saturating_add(millis))
    }

    fn deal_round(&mut self, players: &[MemberId], now: u64) {
        let present: Vec<MemberId> =
            self.ranking().into_iter().filter(|&id| self.members[id].is_taking_part()).collect();
        // In a Swiss of an odd number, whoever is paired with the one too many has the bye.
        let count = if self.swiss_rounds.is_some() { present.len().next_multiple_of(2) } else { present.len() };
        let pairs = best_pairs(count, |one, other| match present.get(other) {
            None => {
                Some(GAME / 2 - (1 << 30) * i64::from(self.members[present[one]].tally.byes) + (one as i64) * (1 << 20))
            }
            Some(&id) if self.members[present[one]].has_met(id) => None,
            Some(&id) if self.swiss_rounds.is_some() => Some(GAME - self.swiss_cost(present[one], id)),
            Some(&id) => Some(GAME + i64::from(is_on_schedule(players, present[one], id, self.round))),
        });
        let pairs: Vec<_> =
            pairs.into_iter().filter_map(|(one, other)| Some((present[one], *present.get(other)?))).collect();
        if pairs.is_empty() {
            if present.len() >= 2 && !self.has_anyone_left_within(LAST_GRACE, now) {
                self.phase = Phase::Over;
            }
            return;
        }
        self.round += 1;
        for &(one, other) in &pairs {
            self.members[one].met.push((other, 0));
            self.members[other].met.push((one, 0));
            self.deal(one, Opponent::Member(other));
        }
        let games = if matches!(self.rules.format, Format::Rounds { both_sides: true, .. }) { 2 } else { 1 };
        for id in present.into_iter().filter(|&id| pairs.iter().all(|&(one, other)| id != one && id != other)) {
            let member = &mut self.members[id];
            member.sat_out = Some(self.round);
            // Where everyone plays everyone, sitting out costs no game.
            if self.swiss_rounds.is_some() {
                (member.tally.byes, member.tally.points) = (member.tally.byes + 1, member.tally.points + games * WIN);
            }
        }
    }

    /// Level points come first, and then even starts.
    fn swiss_cost(&self, one: MemberId, other: MemberId) -> i64 {
        let (one, other) = (&self.members[one], &self.members[other]);
        let gap = i64::from(one.tally.points.abs_diff(other.tally.points));
        let clash = i64::from((one.extra_starts * other.extra_starts).max(0));
        8 * gap * gap + 10 * clash * clash
    }
}

/// Whether two meet in this round of the circle schedule.
fn is_on_schedule(players: &[MemberId], one: MemberId, other: MemberId, round: u32) -> bool {
    let seats = [one, other].map(|id| players.partition_point(|&it| it < id));
    scheduled_round(players.len(), seats) == round as usize % (players.len().next_multiple_of(2) - 1)
}

/// The round in which two of so many players meet, where everyone plays everyone in the fewest rounds. All count from 0.
pub fn scheduled_round(players: usize, [one, other]: [usize; 2]) -> usize {
    let (circle, low, high) = (players.next_multiple_of(2) - 1, one.min(other), one.max(other));
    (low + if high == circle { low } else { high }) % circle
}
