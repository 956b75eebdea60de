//! What lists need to know of a finished game. It is stored beside the game, so that they need not replay it.

use super::{StoredGame, json};
use crate::route::Ending;
use dotbox_coach::PuzzleId;
use dotbox_party::{Colour, Mover, Status};
use dotbox_rules::{Game, Size};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Numbers", into = "Numbers")]
pub struct Outline {
    pub(super) order: u64,
    pub size: Size,
    pub opponent: Mover,
    /// `None` if the game was called off.
    pub ending: Option<Ending>,
    pub is_practice: bool,
    /// Equal games have equal ones, and few others do.
    pub(super) checksum: u16,
    pub puzzle: OwnPuzzle,
}

/// The puzzle that a lost game becomes.
#[derive(Clone, Copy, PartialEq)]
pub enum OwnPuzzle {
    None,
    NotSearchedFor,
    Found(PuzzleId),
}

pub(super) fn checksum(game: &Game) -> u16 {
    (json::hash(&game.to_string()) >> 32) as u16
}

impl Outline {
    /// `None` unless the game is over.
    pub(super) fn of(stored: StoredGame) -> Option<Outline> {
        let StoredGame { session, copy, .. } = stored;
        session.is_over().then(|| Outline {
            order: copy.order,
            size: session.game().size(),
            opponent: session.seats().opponent(),
            ending: ending(stored),
            is_practice: session.is_practice,
            checksum: checksum(session.game()),
            puzzle: match stored.puzzle() {
                Some(game) => OwnPuzzle::Found(PuzzleId::of(&game)),
                None if !copy.searched && stored.loser_here().is_some() => OwnPuzzle::NotSearchedFor,
                None => OwnPuzzle::None,
            },
        })
    }
}

fn ending(stored: StoredGame) -> Option<Ending> {
    let (seats, sheet) = (stored.session.seats(), stored.session.sheet());
    let own = seats.lone_seat().or(seats.position(|seat| seat.colour == Colour::Blue));
    Some(match sheet.winner() {
        _ if sheet.status() == Status::CalledOff => return None,
        _ if !sheet.winners().any(|winner| Some(winner) == own) => Ending::Lost,
        Some(_) => Ending::Won,
        None => Ending::Drawn,
    })
}

/// An outline's fields in order, as briefly as JSON allows.
type Numbers = (u64, Size, u8, usize, u8, u16, u64);

const ENDINGS: [Option<Ending>; 4] = [None, Some(Ending::Won), Some(Ending::Lost), Some(Ending::Drawn)];

impl From<Outline> for Numbers {
    fn from(outline: Outline) -> Numbers {
        let opponent = match outline.opponent {
            Mover::Here => 0,
            Mover::Link => 1,
            Mover::Live => 2,
            Mover::Computer(rung) => 2 + u8::from(rung),
        };
        let ending = ENDINGS.iter().position(|&ending| ending == outline.ending).unwrap_or(0);
        let puzzle = match outline.puzzle {
            OwnPuzzle::None => 0,
            OwnPuzzle::NotSearchedFor => 1,
            OwnPuzzle::Found(PuzzleId(id)) => 2 + u64::from(id),
        };
        (outline.order, outline.size, opponent, ending, outline.is_practice.into(), outline.checksum, puzzle)
    }
}

impl TryFrom<Numbers> for Outline {
    type Error = &'static str;

    fn try_from((order, size, opponent, ending, practice, checksum, puzzle): Numbers) -> Result<Outline, &'static str> {
        let opponent = match opponent {
            0 => Mover::Here,
            1 => Mover::Link,
            2 => Mover::Live,
            rung => Mover::Computer((rung - 2).try_into().map_err(|_| "unknown rung")?),
        };
        let ending = *ENDINGS.get(ending).ok_or("unknown ending")?;
        let puzzle = match puzzle {
            0 => OwnPuzzle::None,
            1 => OwnPuzzle::NotSearchedFor,
            id => OwnPuzzle::Found(PuzzleId((id - 2).try_into().map_err(|_| "unknown puzzle")?)),
        };
        Ok(Outline { order, size, opponent, ending, is_practice: practice != 0, checksum, puzzle })
    }
}
