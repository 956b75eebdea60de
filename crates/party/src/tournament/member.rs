//! Someone who has joined a tournament, and what they have done in it.

use super::{Opponent, WIN, is_default};
use crate::{Match, Ordinal, Status, live::Holder, made_up::Tongue};
use dotbox_engine::ladder::Rung;
use serde::{Deserialize, Serialize};

/// Counts members in the order in which they joined, from 0.
pub type MemberId = usize;

/// What a page says of someone who joins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Newcomer {
    /// Their place on the ladder.
    pub rung: Rung,
    pub tongue: Tongue,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Member {
    pub holder: Holder,
    pub name: String,
    pub rung: Rung,
    /// The server on which their page is open and in view.
    pub server: Option<u32>,
    /// When they last came or went.
    pub moved_at: u64,
    /// They are not paired before this.
    pub free_at: u64,
    /// They let a game lapse, and are not paired until they say that they are back.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_resting: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_removed: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub has_done_task: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub renames_used: u32,
    /// How many more games they have started than their opponents have.
    #[serde(default, skip_serializing_if = "is_default")]
    pub extra_starts: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub last_opponent: Option<Opponent>,
    /// In rounds, each opponent and the points that were taken from them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub met: Vec<(MemberId, u32)>,
    /// The last round that they were there for, and had no opponent in.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sat_out: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub tally: Tally,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub points: u32,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub byes: u32,
    /// The games against the computer.
    pub rivals: u32,
    /// Their boxes less their opponents'. Whoever leaves a game gives up the boxes that are left.
    pub margin: i32,
    pub boxes: u32,
    pub played_out: u32,
    /// The most boxes in one turn.
    pub best_turn: u32,
    /// Wins in a row, up to now.
    pub streak: u32,
    pub best_streak: u32,
    /// The most boxes that they were behind in a game that they won.
    pub comeback: u32,
}

impl Member {
    pub fn new(holder: Holder, name: String, rung: Rung, now: u64) -> Member {
        Member {
            holder,
            name,
            rung,
            server: None,
            moved_at: now,
            free_at: now,
            is_resting: false,
            is_removed: false,
            has_done_task: false,
            renames_used: 0,
            extra_starts: 0,
            last_opponent: None,
            met: Vec::new(),
            sat_out: None,
            tally: Tally::default(),
        }
    }

    /// Whether they are there to be paired, now or after their game.
    pub fn is_taking_part(&self) -> bool {
        self.server.is_some() && !self.is_resting && !self.is_removed
    }

    pub fn has_met(&self, other: MemberId) -> bool {
        self.met.iter().any(|&(met, _)| met == other)
    }
}

impl Tally {
    pub fn games(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// Adds a duel that has a result, and returns the points that it brought.
    pub(super) fn add(&mut self, played: &Match, own: Ordinal) -> u32 {
        let (sheet, before) = (played.sheet(), self.points);
        let (mut lead, mut worst) = (0, 0);
        for turn in sheet.played().chunk_by(|one, other| one.player == other.player) {
            let boxes = turn.iter().map(|stroke| stroke.closed.len() as u32).sum::<u32>();
            if turn[0].player == own {
                (self.boxes, self.best_turn) = (self.boxes + boxes, self.best_turn.max(boxes));
            }
            lead += if turn[0].player == own { boxes as i32 } else { -(boxes as i32) };
            worst = lead.min(worst);
        }
        let taken: usize = sheet.players().map(|player| usize::from(sheet.boxes(player))).sum();
        let left = (played.size().squares().len() - taken) as i32;
        match sheet.winner() {
            Some(winner) if winner == own => {
                (self.wins, self.points, self.streak) = (self.wins + 1, self.points + WIN, self.streak + 1);
                self.best_streak = self.best_streak.max(self.streak);
                self.comeback = self.comeback.max(worst.unsigned_abs());
                self.margin += lead + left;
            }
            Some(_) => (self.losses, self.streak, self.margin) = (self.losses + 1, 0, self.margin + lead - left),
            None => (self.draws, self.streak, self.points) = (self.draws + 1, 0, self.points + WIN / 2),
        }
        self.played_out += u32::from(played.status() == Status::PlayedOut);
        self.points - before
    }
}
