//! The few things in a game that a player of a given strength can use.

use crate::reach::is_within_reach;
use crate::slip::{Conduct, conduct_at_sight};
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
    pub praise: Option<Praise>,
    tallies: Vec<Tally>,
}

/// How often a theme was at stake in one player's lines.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tally {
    pub theme: Theme,
    /// The lines that followed it or went against it.
    pub chances: usize,
    /// The indices of those that went against it, the latest first.
    pub slips: Vec<usize>,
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

/// A line that followed a theme, at move `index`, and is proven to be a best line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Praise {
    pub theme: Theme,
    pub index: usize,
}

impl Advice {
    pub const MOST_FINDINGS: usize = 3;

    /// What can be seen on the board in the lines that `player` drew, with no search and so with no praise.
    pub fn at_sight(played: &Match, player: Player, rung: Rung) -> Advice {
        let conduct =
            |(index, line)| Some((index, conduct_at_sight(&played.game().position_after(index), line, rung)?));
        Advice::of(played.lines_of(player.into()).rev().filter_map(conduct).collect())
    }

    /// From the conduct of each line, with its index.
    fn of(lines: Vec<(usize, Conduct)>) -> Advice {
        let (mut slips, mut kept, mut praised) = (Vec::new(), Vec::new(), Vec::new());
        for (index, conduct) in lines {
            match conduct {
                Conduct::Slip(finding) => slips.push(Finding { index, ..finding }),
                Conduct::Kept { theme, is_proven_best } => {
                    kept.push(theme);
                    praised.extend(is_proven_best.then_some(Praise { theme, index }));
                }
            }
        }
        let tally = |&theme: &Theme| {
            let slips = Vec::from_iter(slips.iter().filter(|slip| slip.theme == theme).map(|slip| slip.index));
            Tally { theme, chances: slips.len() + kept.iter().filter(|&&it| it == theme).count(), slips }
        };
        let tallies = Theme::ALL.iter().map(tally).filter(|tally| tally.chances > 0).collect();
        let is_no_fault = |theme| slips.iter().all(|slip| slip.theme != theme);
        let praise = praised.into_iter().max_by_key(|praise| (is_no_fault(praise.theme), praise.theme, praise.index));
        Advice { findings: most_useful(&slips), praise, tallies }
    }

    /// One for each theme that was at stake, the most basic first.
    pub fn tallies(&self) -> Vec<Tally> {
        self.tallies.clone()
    }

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
        let mut lines = Vec::new();
        // From the end, so that each proof builds on the last.
        for (index, line) in played.lines_of(player.into()).rev() {
            let position = played.game().position_after(index);
            let conduct = match is_within_reach(&position) {
                true => prover.conduct(&position, line, rung)?,
                false => conduct_at_sight(&position, line, rung),
            };
            lines.extend(conduct.map(|conduct| (index, conduct)));
        }
        Ok(Advice::of(lines))
    }
}

/// The worst slip of each theme, a proven one before one that was seen. Those that cost the win come first, and
/// otherwise the most basic. The finer themes are worth a learner's attention only where they decided the game.
fn most_useful(slips: &[Finding]) -> Vec<Finding> {
    let worst = |&theme: &Theme| {
        slips.iter().copied().filter(|slip| slip.theme == theme).max_by_key(|slip| (slip.evidence, slip.boxes))
    };
    let (decisive, others): (Vec<_>, Vec<_>) =
        Theme::ALL.iter().filter_map(worst).partition(|finding| finding.evidence == Evidence::CostTheWin);
    let basic = others.into_iter().filter(|finding| finding.theme.matters_against(Rung::FIRST));
    decisive.into_iter().chain(basic).take(Advice::MOST_FINDINGS).collect()
}
