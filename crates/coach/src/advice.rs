//! The few things in a game that a player of a given strength can use.

use crate::{Coach, Theme, Unproven};
use dotbox_engine::{Budget, ladder::Rung};
use dotbox_party::Match;
use dotbox_rules::{Line, Player};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// What a review begins with.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Advice {
    /// At most [`Advice::MOST_FINDINGS`], each on its own theme, the most useful first.
    pub findings: Vec<Finding>,
    /// `None` only if the player took no box and drew no line that fits a theme.
    pub praise: Option<Praise>,
}

/// A line that went against a theme. Show it on the position before move `index`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Finding {
    pub theme: Theme,
    pub index: usize,
    /// A line that follows the theme.
    pub better: Line,
    /// The boxes on offer if there were any, and otherwise those that the line drawn gave away.
    pub boxes: usize,
    pub evidence: Evidence,
    /// How many of the player's lines went against this theme.
    pub times: usize,
}

/// How much is known of what a [`Finding`] cost, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Evidence {
    /// It can be seen on the board, but it came too early in the game to be solved.
    Seen,
    /// The better line is proven to end with more boxes.
    CostBoxes,
    /// The better line is proven to win, and the line drawn not to.
    CostTheWin,
}

/// A line that followed a theme, at move `index`. It is a best line, unless it came too early to be solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Praise {
    pub theme: Theme,
    pub index: usize,
}

impl Advice {
    pub const MOST_FINDINGS: usize = 3;

    /// The theme that the most of these games went against, if two or more did; the most basic, among equals.
    /// [`Theme::lesson`] is then the lesson that is missing.
    pub fn missing_theme(lost_games: &[Advice]) -> Option<Theme> {
        let games = |theme| lost_games.iter().filter(|it| it.findings.iter().any(|it| it.theme == theme)).count();
        Theme::ALL.iter().copied().filter(|&theme| games(theme) >= 2).min_by_key(|&theme| Reverse(games(theme)))
    }
}

impl Coach {
    /// Looks over the lines that `player` drew, for the themes that matter against `rung`.
    pub fn advise(
        &mut self,
        played: &Match,
        player: Player,
        rung: Rung,
        budget: &mut Budget,
    ) -> Result<Advice, Unproven> {
        let mut prover = self.within(budget);
        let (mut slips, mut praised) = (Vec::new(), Vec::new());
        // From the end, so that each proof builds on the last.
        for (index, line) in played.lines_of(player.into()).rev() {
            let position = played.game().position_after(index);
            match prover.slip(&position, line, rung)? {
                Some(finding) => slips.push(Finding { index, ..finding }),
                None => praised.extend(prover.merit(&position, line, rung)?.map(|theme| Praise { theme, index })),
            }
        }
        let findings = most_useful(&slips);
        let is_no_fault = |theme| slips.iter().all(|slip| slip.theme != theme);
        let praise = praised.into_iter().max_by_key(|praise| (is_no_fault(praise.theme), praise.theme, praise.index));
        Ok(Advice { findings, praise })
    }
}

/// The worst slip of each theme. Those that cost the win come first, and otherwise the most basic.
fn most_useful(slips: &[Finding]) -> Vec<Finding> {
    let worst = Theme::ALL.iter().filter_map(|&theme| {
        let alike = slips.iter().filter(|slip| slip.theme == theme);
        let worst = alike.clone().max_by_key(|slip| (slip.evidence == Evidence::CostTheWin, slip.boxes))?;
        Some(Finding { times: alike.count(), ..*worst })
    });
    let (decisive, others): (Vec<_>, Vec<_>) = worst.partition(|finding| finding.evidence == Evidence::CostTheWin);
    decisive.into_iter().chain(others).take(Advice::MOST_FINDINGS).collect()
}
