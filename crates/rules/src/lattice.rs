//! Lines and boxes, and their names.

use crate::sets::{STRIDE, UPRIGHT};
use crate::{Lines, Size, excerpt};
use std::{fmt, str::FromStr};

/// A line between two neighbouring dots. It has the same name on every board that is large enough to hold it.
///
/// ```
/// use dotbox_rules::Line;
///
/// let line: Line = "d1".parse()?;
/// assert!(line.is_horizontal());
/// assert_eq!(line.point(), (3, 0));
/// # Ok::<(), dotbox_rules::ParseNameError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Line(pub(crate) u8);

/// A box. (`Box` is taken.)
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(pub(crate) u8);

/// Text that does not name what was asked for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseNameError {
    #[error("`{0}` is not a name such as b1: a letter from a to u, then a number from 1 to 21")]
    Malformed(String),
    #[error("`{0}` is a dot or a box, not a line")]
    NotALine(String),
    #[error("`{0}` is a dot or a line, not a box")]
    NotABox(String),
}

const LAST_COORDINATE: u8 = 2 * Size::LONGEST_SIDE;

impl Line {
    /// The line whose midpoint is `x` steps right of and `y` steps above the bottom-left dot. Dots are two steps apart.
    pub const fn at(x: u8, y: u8) -> Option<Line> {
        if x > LAST_COORDINATE || y > LAST_COORDINATE || x % 2 == y % 2 {
            return None;
        }
        Some(Line(UPRIGHT * (y % 2) + STRIDE * (y / 2) + x / 2))
    }

    /// The inverse of [`Line::at`].
    pub const fn point(self) -> (u8, u8) {
        let (column, row, vertical) = (self.0 % UPRIGHT % STRIDE, self.0 % UPRIGHT / STRIDE, self.0 / UPRIGHT);
        (2 * column + 1 - vertical, 2 * row + vertical)
    }

    pub const fn is_horizontal(self) -> bool {
        self.0 < UPRIGHT
    }

    /// The line's bit in [`Lines::bits`], counted through both words, so below 256. Store its name rather than this.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The inverse of [`Line::index`].
    pub const fn from_index(index: usize) -> Option<Line> {
        if index < 256 && Lines::ALL.contains(Line(index as u8)) { Some(Line(index as u8)) } else { None }
    }
}

impl Square {
    /// The box whose centre is at this lattice point. See [`Line::at`].
    pub const fn at(x: u8, y: u8) -> Option<Square> {
        if x > LAST_COORDINATE || y > LAST_COORDINATE || x % 2 != 1 || y % 2 != 1 {
            return None;
        }
        Some(Square(STRIDE * (y / 2) + x / 2))
    }

    /// The inverse of [`Square::at`].
    pub const fn point(self) -> (u8, u8) {
        (2 * (self.0 % STRIDE) + 1, 2 * (self.0 / STRIDE) + 1)
    }

    /// The box's bit in [`Squares::bits`](crate::Squares::bits), below 128.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub fn sides(self) -> Lines {
        crate::Squares::from(self).sides()
    }
}

fn parse_point(text: &str) -> Result<(u8, u8), ParseNameError> {
    let (letter, number) = match *text.as_bytes() {
        [letter, digit @ b'1'..=b'9'] => (letter, digit - b'0'),
        [letter, tens @ b'1'..=b'9', ones @ b'0'..=b'9'] => (letter, 10 * (tens - b'0') + (ones - b'0')),
        _ => return Err(ParseNameError::Malformed(excerpt(text))),
    };
    match (letter.to_ascii_lowercase().wrapping_sub(b'a'), number - 1) {
        point @ (..=LAST_COORDINATE, ..=LAST_COORDINATE) => Ok(point),
        _ => Err(ParseNameError::Malformed(excerpt(text))),
    }
}

macro_rules! named_by_point {
    ($name:ident, $otherwise:ident) => {
        impl FromStr for $name {
            type Err = ParseNameError;

            fn from_str(text: &str) -> Result<$name, ParseNameError> {
                let (x, y) = parse_point(text)?;
                $name::at(x, y).ok_or_else(|| ParseNameError::$otherwise(excerpt(text)))
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                let (x, y) = self.point();
                f.pad(&format!("{}{}", char::from(b'a' + x), y + 1))
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(self, f)
            }
        }
    };
}

named_by_point!(Line, NotALine);
named_by_point!(Square, NotABox);
