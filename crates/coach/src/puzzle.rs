//! Puzzles: positions that the mover can win, but only with a few lines.

use crate::Theme;
use dotbox_engine::{Level, ladder::Rung};
use dotbox_rules::{Game, Lines, Size};
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// A mined puzzle. Its text is a row of tab-separated fields: size, moves, winning lines, theme and grade.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    pub game: Game,
    /// Every line that wins the game, boxes already taken included.
    pub winning_lines: Lines,
    pub theme: Theme,
    pub grade: Grade,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// One of the lines that Normal picks from wins.
    First = 1,
    /// Every line that Normal picks from loses.
    Second = 2,
    /// As the second grade, and the rest is far from settled: three safe lines or more are left.
    Third = 3,
}

/// Names a puzzle in links and in stored progress. It depends only on the puzzle's game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PuzzleId(pub u32);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a puzzle's {0} cannot be read")]
pub struct ParsePuzzleError(&'static str);

impl Grade {
    pub const ALL: [Grade; 3] = [Grade::First, Grade::Second, Grade::Third];

    /// From 1 to 3.
    pub const fn number(self) -> u8 {
        self as u8
    }
}

impl PuzzleId {
    /// The 32-bit FNV-1a hash of the game's text.
    pub fn of(game: &Game) -> PuzzleId {
        let step = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        PuzzleId(game.to_string().bytes().fold(0x811c_9dc5, step))
    }
}

impl Puzzle {
    /// The most free lines that a puzzle has, so that a browser answers at once and playing it out is no chore: 34 up to
    /// 5x5, and 54 from 7x7 up.
    pub fn most_free_lines(size: Size) -> usize {
        (size.squares().len() + 5).clamp(34, 54)
    }

    pub fn id(&self) -> PuzzleId {
        PuzzleId::of(&self.game)
    }

    /// Whether it is of the level of someone who plays this rung: on a theme that matters there, and of its grades.
    pub fn suits(&self, rung: Rung) -> bool {
        let is_grade = match self.grade {
            Grade::First if self.is_for_beginners() => rung < Rung::of(Level::Normal),
            Grade::First => Rung::of(Level::Easy) < rung && rung < Rung::of(Level::Hard),
            Grade::Second => Rung::of(Level::Normal) <= rung,
            Grade::Third => Theme::Sacrifice.matters_against(rung),
        };
        is_grade && self.theme.matters_against(rung)
    }

    /// The puzzle for a day, counted from any fixed one. Each comes once before any comes again.
    pub fn of_the_day(puzzles: &[Puzzle], day: u32) -> Option<&Puzzle> {
        for_day(puzzles.iter(), day)
    }

    /// The same among the puzzles that the first course is enough for.
    pub fn easy_of_the_day(puzzles: &[Puzzle], day: u32) -> Option<&Puzzle> {
        for_day(puzzles.iter().filter(|puzzle| puzzle.is_for_beginners()), day)
    }

    /// The same among the puzzles in which every obvious line loses.
    pub fn hard_of_the_day(puzzles: &[Puzzle], day: u32) -> Option<&Puzzle> {
        for_day(puzzles.iter().filter(|puzzle| puzzle.grade > Grade::First), day)
    }

    fn is_for_beginners(&self) -> bool {
        self.theme.matters_against(Rung::FIRST)
    }
}

fn for_day<'a>(mut puzzles: impl Iterator<Item = &'a Puzzle> + Clone, day: u32) -> Option<&'a Puzzle> {
    // A prime stride visits every index of a shorter list, and mixes the boards and grades.
    const STRIDE: u64 = 100_003;
    let count = puzzles.clone().count() as u64;
    puzzles.nth((u64::from(day) * STRIDE).checked_rem(count)? as usize)
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let game = self.game.to_string().replacen(' ', "\t", 1);
        write!(f, "{game}\t{}\t{}\t{}", self.winning_lines, self.theme.name(), self.grade.number())
    }
}

impl FromStr for Puzzle {
    type Err = ParsePuzzleError;

    fn from_str(row: &str) -> Result<Puzzle, ParsePuzzleError> {
        let mut fields = row.rsplitn(4, '\t');
        let mut field = || fields.next().unwrap_or_default();
        let (grade, theme, winning_lines, game) = (field(), field(), field(), field());
        let winning_lines: Result<Lines, _> = winning_lines.split(' ').map(str::parse::<dotbox_rules::Line>).collect();
        let theme = Theme::ALL.iter().find(|known| known.name() == theme);
        let grade = Grade::ALL.into_iter().find(|known| grade.as_bytes() == [b'0' + known.number()]);
        Ok(Puzzle {
            game: game.parse().map_err(|_| ParsePuzzleError("game"))?,
            winning_lines: winning_lines.map_err(|_| ParsePuzzleError("list of winning lines"))?,
            theme: *theme.ok_or(ParsePuzzleError("theme"))?,
            grade: grade.ok_or(ParsePuzzleError("grade"))?,
        })
    }
}
