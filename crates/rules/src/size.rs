//! The board's size, and which lines and boxes lie on it.

use crate::sets::STRIDE;
use crate::{Line, Lines, Square, Squares, excerpt};
use std::{fmt, str::FromStr};

/// A board's width and height, counted in boxes, each from 1 to 10.
///
/// ```
/// use dotbox_rules::Size;
///
/// let size: Size = "5x5".parse()?;
/// assert_eq!((size.squares().len(), size.lines().len()), (25, 60));
/// assert!("11x11".parse::<Size>().is_err());
/// # Ok::<(), dotbox_rules::SizeError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    width: u8,
    height: u8,
}

/// Why there is no such size.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    #[error("`{0}` is not a size such as 5x5")]
    Malformed(String),
    #[error("there is no {0} board: width and height go from 1 to {longest}", longest = Size::LONGEST_SIDE)]
    OutOfRange(String),
}

impl Size {
    pub const LONGEST_SIDE: u8 = 10;
    /// 3x3.
    pub const SMALL: Size = Size { width: 3, height: 3 };
    /// 5x5.
    pub const MEDIUM: Size = Size { width: 5, height: 5 };
    /// 7x7.
    pub const LARGE: Size = Size { width: 7, height: 7 };
    /// 10x10.
    pub const LARGEST: Size = Size { width: Size::LONGEST_SIDE, height: Size::LONGEST_SIDE };

    pub fn new(width: u8, height: u8) -> Result<Size, SizeError> {
        if [width, height].iter().all(|side| (1..=Size::LONGEST_SIDE).contains(side)) {
            Ok(Size { width, height })
        } else {
            Err(SizeError::OutOfRange(format!("{width}x{height}")))
        }
    }

    /// Every size, from 1x1 to 10x10.
    pub fn all() -> impl Iterator<Item = Size> {
        let sides = || 1..=Size::LONGEST_SIDE;
        sides().flat_map(move |width| sides().map(move |height| Size { width, height }))
    }

    pub const fn width(self) -> u8 {
        self.width
    }

    pub const fn height(self) -> u8 {
        self.height
    }

    pub const fn dots(self) -> usize {
        (self.width as usize + 1) * (self.height as usize + 1)
    }

    #[inline]
    pub const fn squares(self) -> Squares {
        /// The first bit of each row of the largest board.
        const LEFT_COLUMN: u128 = ((1 << (STRIDE * Size::LONGEST_SIDE)) - 1) / ((1 << STRIDE) - 1);
        let left_column = LEFT_COLUMN >> (STRIDE * (Size::LONGEST_SIDE - self.height));
        Squares { bits: (left_column << self.width) - left_column }
    }

    #[inline]
    pub const fn lines(self) -> Lines {
        self.squares().sides()
    }

    /// The boxes of this board that have a side among `lines`.
    #[inline]
    pub const fn touching(self, lines: Lines) -> Squares {
        let [bottom, top, left, right] = lines.by_side();
        Squares { bits: (bottom | top | left | right) & self.squares().bits }
    }

    /// The one or two boxes of this board that a line borders.
    #[inline]
    pub const fn beside(self, line: Line) -> Squares {
        self.touching(Lines::EMPTY.with(line))
    }

    /// The box on the other side of `line` from `square`, or `None` at the edge of the board.
    pub const fn across(self, square: Square, line: Line) -> Option<Square> {
        self.beside(line).without(square).first()
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Size, SizeError> {
        let is_number = |side: &str| !side.is_empty() && side.bytes().all(|byte| byte.is_ascii_digit());
        let (width, height) = text
            .split_once(['x', 'X'])
            .filter(|&(width, height)| is_number(width) && is_number(height))
            .ok_or_else(|| SizeError::Malformed(excerpt(text)))?;
        match (width.parse(), height.parse()) {
            (Ok(width), Ok(height)) => Size::new(width, height),
            _ => Err(SizeError::OutOfRange(excerpt(text))),
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl fmt::Debug for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
