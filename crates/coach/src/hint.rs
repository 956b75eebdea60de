//! A best line, and why.

use crate::{Coach, Theme, Unproven, prover::Prover, shape::by_plainness};
use dotbox_engine::Budget;
use dotbox_rules::{Line, Position};
use serde::{Deserialize, Serialize};

/// A line that is proven best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Hint {
    pub line: Line,
    /// The mover's boxes minus the opponent's from here on.
    pub value: i32,
    /// `None` where no reason fits.
    pub why: Option<Why>,
}

/// Why a line is best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Why {
    pub reason: Reason,
    /// The number that the [`Reason`] speaks of, or 0.
    pub count: usize,
    /// The tempting line that the reason argues against, if there is one.
    pub rival: Option<Rival>,
}

/// A line that is proven worse than the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rival {
    pub line: Line,
    /// The best value less this line's. At least 2.
    pub cost: i32,
}

/// Each reason is a statement that holds in the position. "Best play" is [`Coach::continuation`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// Taking all `count` boxes on offer is best, and they cannot be used to keep control.
    FreeBox,
    /// Taking all `count` boxes on offer is best, although the last ones could be declined.
    TakeAll,
    /// This box is to be taken, but the last `count` on offer must be declined: taking them all is worse.
    TakeThenLeave,
    /// Declines the last two of a chain. The rival takes them.
    LeaveTwo,
    /// Declines the last four of a loop. The rival takes them.
    LeaveFour,
    /// A safe line, where every safe line is best.
    SafeLine,
    /// Best play opens `count` long chains, the parity that the mover wants, and the opponent has to open first. After
    /// the rival, which is just as safe or gives just as much, it reaches the other parity.
    ChainCount,
    /// In best play the opponent is the first to give a box away. After the rival, another safe line, the mover is.
    LastSafeLine,
    /// Gives `count` boxes, and in best play the opponent opens the first long chain or loop. Every safe line is worse.
    Sacrifice,
    /// Opens a 2-chain in the middle. The rival opens it at an end, where it can be declined.
    OpenMiddle,
    /// No line is safe, none gives fewer than these `count` boxes, and every group of that size is as good to open.
    GiveLeast,
    /// Opens a loop, which costs four to decline. The rival opens a long chain, and every such line is worse.
    OpenLoop,
    /// In best play the mover gets control after this line and after the rival alike. The rival's whole cost comes
    /// from control being worth less.
    GrowChains,
    /// In best play the opponent gets control after this line and after the rival alike. The rival's whole cost comes
    /// from control being worth more.
    ShrinkChains,
    /// A safe line, where the rival gives `count` boxes away. This and the three below are given only in a review, for
    /// a line that lost the result, where no other reason holds.
    StaySafe,
    /// In best play the opponent opens the first long chain or loop, and that pays. After the rival, the mover does.
    Control,
    /// At least half of the rival's cost arises once the first long chain or loop is opened in best play.
    LongChains,
    /// More than half of the rival's cost arises before that.
    EarlyBoxes,
}

impl Reason {
    /// The name in JSON, such as `leave_two`.
    pub const fn name(self) -> &'static str {
        match self {
            Reason::FreeBox => "free_box",
            Reason::TakeAll => "take_all",
            Reason::TakeThenLeave => "take_then_leave",
            Reason::LeaveTwo => "leave_two",
            Reason::LeaveFour => "leave_four",
            Reason::SafeLine => "safe_line",
            Reason::ChainCount => "chain_count",
            Reason::LastSafeLine => "last_safe_line",
            Reason::Sacrifice => "sacrifice",
            Reason::OpenMiddle => "open_middle",
            Reason::GiveLeast => "give_least",
            Reason::OpenLoop => "open_loop",
            Reason::GrowChains => "grow_chains",
            Reason::ShrinkChains => "shrink_chains",
            Reason::StaySafe => "stay_safe",
            Reason::Control => "control",
            Reason::LongChains => "long_chains",
            Reason::EarlyBoxes => "early_boxes",
        }
    }

    /// The id of the lesson that teaches it.
    pub const fn lesson(self) -> &'static str {
        match self {
            Reason::FreeBox | Reason::TakeThenLeave => Theme::TakeBox.lesson(),
            Reason::TakeAll => Theme::TakeAll.lesson(),
            Reason::LeaveTwo => Theme::LeaveTwo.lesson(),
            Reason::LeaveFour | Reason::OpenLoop => Theme::OpenLoop.lesson(),
            Reason::SafeLine | Reason::StaySafe => Theme::SafeLine.lesson(),
            Reason::ChainCount | Reason::Control => Theme::ChainCount.lesson(),
            Reason::Sacrifice => Theme::Sacrifice.lesson(),
            Reason::OpenMiddle => Theme::OpenMiddle.lesson(),
            Reason::GiveLeast => Theme::GiveLeast.lesson(),
            Reason::LastSafeLine => "counting-safe-lines",
            Reason::GrowChains | Reason::ShrinkChains | Reason::LongChains => "worth-of-control",
            Reason::EarlyBoxes => "counting-short-chains",
        }
    }
}

impl Coach {
    /// The plainest best line that has a reason, or the plainest of all if none has. `None` once the game is over.
    pub fn hint(&mut self, position: &Position, budget: &mut Budget) -> Result<Option<Hint>, Unproven> {
        self.within(budget).hint(position)
    }

    /// A best line without the search for its reason.
    pub fn bare_hint(&mut self, position: &Position, budget: &mut Budget) -> Result<Option<Hint>, Unproven> {
        self.within(budget).bare_hint(position)
    }
}

impl Prover<'_, '_> {
    pub(crate) fn hint(&mut self, position: &Position) -> Result<Option<Hint>, Unproven> {
        let Some(bare) = self.bare_hint(position)? else { return Ok(None) };
        for line in by_plainness(position) {
            if self.is_best(position, line)?
                && let Some(why) = self.explain(position, line, position.free())?
            {
                return Ok(Some(Hint { line, why: Some(why), ..bare }));
            }
        }
        Ok(Some(bare))
    }

    fn bare_hint(&mut self, position: &Position) -> Result<Option<Hint>, Unproven> {
        let value = self.value(position)?;
        Ok(self.best_line(position)?.map(|line| Hint { line, value, why: None }))
    }
}
