//! The ideas that tie findings, lessons and puzzles together.

use crate::Reason;
use dotbox_engine::ladder::Rung;
use serde::{Deserialize, Serialize};

/// The idea behind a line. They are ordered as the lessons teach them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Theme {
    TakeBox,
    SafeLine,
    GiveLeast,
    LeaveTwo,
    TakeAll,
    OpenMiddle,
    LeaveFour,
    OpenLoop,
    ChainCount,
    Sacrifice,
}

impl Theme {
    pub const ALL: &[Theme] = &[
        Theme::TakeBox,
        Theme::SafeLine,
        Theme::GiveLeast,
        Theme::LeaveTwo,
        Theme::TakeAll,
        Theme::OpenMiddle,
        Theme::LeaveFour,
        Theme::OpenLoop,
        Theme::ChainCount,
        Theme::Sacrifice,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Theme::TakeBox => "take_box",
            Theme::SafeLine => "safe_line",
            Theme::GiveLeast => "give_least",
            Theme::LeaveTwo => "leave_two",
            Theme::TakeAll => "take_all",
            Theme::OpenMiddle => "open_middle",
            Theme::LeaveFour => "leave_four",
            Theme::OpenLoop => "open_loop",
            Theme::ChainCount => "chain_count",
            Theme::Sacrifice => "sacrifice",
        }
    }

    /// The id of the lesson that teaches it.
    pub const fn lesson(self) -> &'static str {
        match self {
            Theme::TakeBox => "look-first",
            Theme::SafeLine => "safe-lines",
            Theme::GiveLeast => "giving-least",
            Theme::LeaveTwo => "double-cross",
            Theme::TakeAll => "take-everything",
            Theme::OpenMiddle => "handout",
            Theme::LeaveFour | Theme::OpenLoop => "loops",
            Theme::ChainCount => "counting-chains",
            Theme::Sacrifice => "sacrifice",
        }
    }

    /// Whether someone who plays this rung has a use for it yet: it is known from here up, or on the next rungs.
    pub const fn matters_against(self, rung: Rung) -> bool {
        let first_rung = match self {
            Theme::TakeBox | Theme::SafeLine | Theme::GiveLeast => 1,
            Theme::LeaveTwo | Theme::TakeAll => 5,
            Theme::OpenMiddle | Theme::LeaveFour | Theme::OpenLoop => 10,
            Theme::ChainCount | Theme::Sacrifice => 11,
        };
        rung.number() >= first_rung
    }

    /// The theme of a reason that goes beyond the beginner's rules.
    pub(crate) const fn of(reason: Reason) -> Option<Theme> {
        match reason {
            Reason::TakeAll => Some(Theme::TakeAll),
            Reason::LeaveTwo => Some(Theme::LeaveTwo),
            Reason::LeaveFour => Some(Theme::LeaveFour),
            Reason::OpenMiddle => Some(Theme::OpenMiddle),
            Reason::OpenLoop => Some(Theme::OpenLoop),
            Reason::ChainCount => Some(Theme::ChainCount),
            Reason::Sacrifice => Some(Theme::Sacrifice),
            _ => None,
        }
    }
}
