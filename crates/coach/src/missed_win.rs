//! Puzzles from a player's own lost games.

use crate::{Coach, Puzzle, Unproven, prover::Prover};
use dotbox_engine::Budget;
use dotbox_party::Match;
use dotbox_rules::{Lines, Player};
use serde::{Deserialize, Serialize};

/// The last win that a player let slip, with its proof, to be stored beside the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MissedWin {
    /// How many lines are drawn in the puzzle.
    pub index: usize,
    /// Every line that wins.
    pub winning_lines: Lines,
}

impl Coach {
    /// The index of the last move with which `player` let a win slip, among the positions small enough for a puzzle.
    pub fn missed_win(
        &mut self,
        played: &Match,
        player: Player,
        budget: &mut Budget,
    ) -> Result<Option<usize>, Unproven> {
        let earliest = played.size().lines().len().saturating_sub(Puzzle::most_free_lines(played.size()));
        self.within(budget).last_slip(played, player, earliest)
    }

    /// The last win that `player` let slip at move `earliest` or later, however large the position. After a review,
    /// [`Review::unjudged`](crate::Review::unjudged) is as far back as a proof is known to be in reach.
    pub fn prove_missed_win(
        &mut self,
        played: &Match,
        player: Player,
        earliest: usize,
        budget: &mut Budget,
    ) -> Result<Option<MissedWin>, Unproven> {
        let mut prover = self.within(budget);
        let Some(index) = prover.last_slip(played, player, earliest)? else { return Ok(None) };
        let (position, mut winning_lines) = (played.game().position_after(index), Lines::EMPTY);
        for line in position.free() {
            if prover.wins(&position, line)? {
                winning_lines = winning_lines.with(line);
            }
        }
        Ok(Some(MissedWin { index, winning_lines }))
    }
}

impl Prover<'_, '_> {
    fn last_slip(&mut self, played: &Match, player: Player, earliest: usize) -> Result<Option<usize>, Unproven> {
        for (index, line) in played.lines_of(player.into()).rev().take_while(|&(index, _)| index >= earliest) {
            let position = played.game().position_after(index);
            if !self.wins(&position, line)? && self.is_won(&position)? {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }
}
