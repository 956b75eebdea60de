//! Why a player did not win.

use crate::{Advice, Evidence, Finding, Review, Theme};
use dotbox_engine::ladder::Rung;
use dotbox_party::Match;
use dotbox_rules::{Player, Squares};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The player resigned, ran out of time or left.
    Exit,
    Slip(Finding),
    /// The move at this index is proven to have lost the result, and its judgement has a reason.
    TurningPoint(usize),
    Haul(Haul),
}

/// The turn in which the opponent took the most boxes. It needs no search, so it is known on any board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Haul {
    /// Of the player's line before that turn.
    pub index: usize,
    pub squares: Squares,
    pub had_safe_line: bool,
}

impl Haul {
    fn largest(played: &Match, player: Player) -> Option<Haul> {
        let game = played.game();
        let after = |index: usize| {
            let turn = game.moves()[index + 1..].iter().take_while(|next| next.player != player);
            let squares = turn.fold(Squares::EMPTY, |taken, next| taken | next.closed);
            Haul { index, squares, had_safe_line: !game.position_after(index).safe_lines().is_empty() }
        };
        let hauls = played.lines_of(player.into()).map(|(index, _)| after(index));
        hauls.filter(|haul| !haul.squares.is_empty()).max_by_key(|haul| haul.squares.len())
    }

    /// The id of the lesson that would have helped someone who plays this rung.
    pub fn lesson(self, rung: Rung) -> &'static str {
        match self.had_safe_line {
            true => Theme::SafeLine.lesson(),
            false if Theme::ChainCount.matters_against(rung) => Theme::ChainCount.lesson(),
            false => "counting-safe-lines",
        }
    }
}

impl Review {
    /// Why `player`, who got this advice against `rung`, did not win, once no further proof would tell it better.
    pub fn settled_cause(&self, player: Player, advice: &Advice, rung: Rung) -> Option<Cause> {
        if self.played().winner() == Some(player.other()) && !self.game().position().is_over() {
            // Whether the game was lost already is the first thing to know.
            if self.margin(self.game().moves().len(), player)? > 0 {
                return Some(Cause::Exit);
            }
        }
        let decisive = self.findings(advice).filter(|it| it.evidence == Evidence::CostTheWin).max_by_key(|it| it.index);
        // A learner has more use for a rule that was broken than for a turning point that takes counting to see.
        let basic = || self.findings(advice).next().filter(|_| !Theme::ChainCount.matters_against(rung));
        decisive.or_else(basic).map(Cause::Slip).or_else(|| self.own_turning_point(player))
    }

    /// The same from what is known so far. A game that was played and lost always has one.
    pub fn cause(&self, player: Player, advice: &Advice, rung: Rung) -> Option<Cause> {
        let has_lost = self.played().winner() == Some(player.other());
        self.settled_cause(player, advice, rung)
            .or_else(|| (has_lost && !self.game().position().is_over()).then_some(Cause::Exit))
            .or_else(|| self.findings(advice).next().map(Cause::Slip))
            .or_else(|| Haul::largest(self.played(), player).filter(|_| has_lost).map(Cause::Haul))
    }

    /// Those of the advice that this review leaves standing.
    pub fn findings(&self, advice: &Advice) -> impl Iterator<Item = Finding> {
        advice.findings.iter().filter_map(|finding| finding.given(self))
    }

    fn own_turning_point(&self, player: Player) -> Option<Cause> {
        self.turning_point().filter(|&index| self.game().moves()[index].player == player).map(Cause::TurningPoint)
    }
}
