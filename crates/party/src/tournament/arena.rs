//! Pairing in an arena: whoever is free meets someone near in the standings.

use super::member::Member;
use super::{MemberId, Opponent, Tournament, best_pairs};
use crate::live::STRONGEST_RIVAL;
use dotbox_engine::ladder::Rung;
use std::collections::BTreeSet;

/// So many neighbours in the standings are paired among themselves.
const GROUP: usize = 24;
/// Nobody starts more games than this beyond their share, or fewer.
const MOST_EXTRA_STARTS: i32 = 2;
/// How long someone waits for a person before they get a rival, in milliseconds. It is doubled after a rival.
const PATIENCE: u64 = 8000;
/// A tablet that has never been played on says nothing of its player, so rivals begin a little higher.
const USUAL_RIVAL: u8 = 3;

impl Member {
    fn has_just_had_rival(&self) -> bool {
        matches!(self.last_opponent, Some(Opponent::Rival(_)))
    }

    fn waited(&self, now: u64) -> u64 {
        now.saturating_sub(self.free_at.max(self.moved_at))
    }

    /// Their own rung, moved by how they have done here.
    fn rival(&self) -> Rung {
        let number = i64::from(self.rung.number().max(USUAL_RIVAL)) + i64::from(self.tally.wins);
        let number = (number - i64::from(self.tally.losses)).clamp(1, STRONGEST_RIVAL.into());
        Rung::new(number as u8).unwrap_or(Rung::FIRST)
    }
}

impl Tournament {
    pub(super) fn deal_arena(&mut self, now: u64) {
        let seated: BTreeSet<MemberId> = self.tables.iter().flat_map(|table| table.members()).collect();
        let is_free = |id: MemberId| {
            let member = &self.members[id];
            member.is_taking_part() && member.free_at <= now && !seated.contains(&id)
        };
        if !(0..self.members.len()).any(is_free) {
            return;
        }
        let free = self.ranking().into_iter().enumerate().filter(|&(_, id)| is_free(id));
        let free: Vec<(usize, MemberId)> = free.collect();
        let taking_part = self.members.iter().filter(|member| member.is_taking_part()).count();
        let mut left_over = Vec::new();
        for neighbours in free.chunks(GROUP) {
            let group = [&left_over, neighbours].concat();
            let pairs = best_pairs(group.len(), |one, other| self.fit(group[one], group[other], taking_part, now));
            let is_paired = |index: usize| pairs.iter().any(|&(one, other)| index == one || index == other);
            left_over = (0..group.len()).filter(|&index| !is_paired(index)).map(|index| group[index]).collect();
            for (one, other) in pairs {
                self.deal(group[one].1, Opponent::Member(group[other].1));
            }
        }
        // If everyone else has only now sat down, there is nobody to wait for.
        let is_hopeless = free.len() == taking_part;
        for (_, id) in left_over {
            let member = &self.members[id];
            if is_hopeless || member.waited(now) >= PATIENCE << u32::from(member.has_just_had_rival()) {
                self.deal(id, Opponent::Rival(member.rival()));
            }
        }
    }

    /// How good a game two would make, each given with their rank. `None` if they may not meet.
    fn fit(&self, one: (usize, MemberId), other: (usize, MemberId), taking_part: usize, now: u64) -> Option<i64> {
        let pair = [one.1, other.1].map(|id| &self.members[id]);
        let have_just_met = pair[0].last_opponent == Some(Opponent::Member(other.1))
            || pair[1].last_opponent == Some(Opponent::Member(one.1));
        // One of two who are both ahead in starts, or both behind, gets further from their share.
        let [first, second] = pair.map(|member| member.extra_starts);
        let clash = if first * second > 0 { first.abs().min(second.abs()) } else { 0 };
        if have_just_met && taking_part > 2 || clash >= MOST_EXTRA_STARTS {
            return None;
        }
        // The odd one out is someone who has seldom been, and has not waited long.
        let claim =
            |member: &Member| 10_000 * i64::from(member.tally.rivals) + member.waited(now).min(60_000) as i64 / 10;
        let distance = one.0.abs_diff(other.0) as i64;
        Some((1 << 40) + claim(pair[0]) + claim(pair[1]) - distance * distance - 10 * i64::from(clash))
    }
}
