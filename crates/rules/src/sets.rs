//! Sets of lines and of boxes, as bitboards.

use crate::{Line, Size, Square};
use std::{fmt, ops};

/// The bits from one row to the next. A row has one upright line more than it has boxes.
pub(crate) const STRIDE: u8 = Size::LONGEST_SIDE + 1;
/// The index of the first upright line.
pub(crate) const UPRIGHT: u8 = 128;

/// A set of lines.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Lines {
    // The higher indices come first, so that sets compare as numbers do.
    down: u128,
    across: u128,
}

/// A set of boxes. Bit `11 * row + column` is that box. Row 0 is the bottom one.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Squares {
    pub(crate) bits: u128,
}

impl Lines {
    /// Everything on the largest board.
    pub const ALL: Lines = Size::LARGEST.lines();

    /// Drops the bits that stand for nothing.
    #[inline]
    pub const fn from_bits([across, down]: [u128; 2]) -> Lines {
        Lines { across: across & Lines::ALL.across, down: down & Lines::ALL.down }
    }

    /// Bit `11 * row + column` is the line under that box in the first word, and the one on its left in the second.
    #[inline]
    pub const fn bits(self) -> [u128; 2] {
        [self.across, self.down]
    }

    /// The member with the lowest index.
    #[inline]
    pub const fn first(self) -> Option<Line> {
        match (self.across, self.down) {
            (0, 0) => None,
            (0, down) => Some(Line(UPRIGHT + down.trailing_zeros() as u8)),
            (across, _) => Some(Line(across.trailing_zeros() as u8)),
        }
    }

    #[inline]
    const fn without_first(self) -> Lines {
        match self.across {
            0 => Lines { down: self.down & self.down.wrapping_sub(1), ..self },
            across => Lines { across: across & (across - 1), ..self },
        }
    }

    #[inline]
    const fn only(line: Line) -> Lines {
        let bit = 1 << (line.0 % UPRIGHT);
        if line.is_horizontal() { Lines { across: bit, down: 0 } } else { Lines { across: 0, down: bit } }
    }

    /// For each box, whether its bottom, top, left and right side is in this set.
    #[inline]
    pub(crate) const fn by_side(self) -> [u128; 4] {
        [self.across, self.across >> STRIDE, self.down, self.down >> 1]
    }
}

impl Squares {
    /// Everything on the largest board.
    pub const ALL: Squares = Size::LARGEST.squares();

    /// Drops the bits that stand for nothing.
    #[inline]
    pub const fn from_bits(bits: u128) -> Squares {
        Squares { bits: bits & Squares::ALL.bits }
    }

    #[inline]
    pub const fn bits(self) -> u128 {
        self.bits
    }

    /// The member with the lowest index.
    #[inline]
    pub const fn first(self) -> Option<Square> {
        if self.bits == 0 { None } else { Some(Square(self.bits.trailing_zeros() as u8)) }
    }

    #[inline]
    const fn without_first(self) -> Squares {
        Squares { bits: self.bits & self.bits.wrapping_sub(1) }
    }

    #[inline]
    const fn only(square: Square) -> Squares {
        Squares { bits: 1 << square.0 }
    }

    /// Every side of these boxes.
    #[inline]
    pub const fn sides(self) -> Lines {
        Lines { across: self.bits | self.bits << STRIDE, down: self.bits | self.bits << 1 }
    }
}

/// What both sets do alike, word by word.
macro_rules! set_of {
    ($set:ident { $($word:ident),+ }, $member:ident, $iter:ident) => {
        impl $set {
            pub const EMPTY: $set = $set { $($word: 0),+ };

            #[inline]
            pub const fn len(self) -> usize {
                0 $(+ self.$word.count_ones() as usize)+
            }

            #[inline]
            pub const fn is_empty(self) -> bool {
                $(self.$word == 0)&&+
            }

            #[inline]
            pub const fn contains(self, member: $member) -> bool {
                $(self.$word & $set::only(member).$word != 0)||+
            }

            #[inline]
            #[must_use]
            pub const fn with(self, member: $member) -> $set {
                $set { $($word: self.$word | $set::only(member).$word),+ }
            }

            #[inline]
            #[must_use]
            pub const fn without(self, member: $member) -> $set {
                $set { $($word: self.$word & !$set::only(member).$word),+ }
            }

            #[inline]
            pub const fn iter(self) -> $iter {
                $iter(self)
            }
        }

        /// The members of a set, by rising index.
        #[derive(Clone, Debug)]
        pub struct $iter($set);

        impl Iterator for $iter {
            type Item = $member;

            #[inline]
            fn next(&mut self) -> Option<$member> {
                let member = self.0.first()?;
                self.0 = self.0.without_first();
                Some(member)
            }

            fn size_hint(&self) -> (usize, Option<usize>) {
                (self.0.len(), Some(self.0.len()))
            }
        }

        impl ExactSizeIterator for $iter {}

        impl IntoIterator for $set {
            type Item = $member;
            type IntoIter = $iter;

            #[inline]
            fn into_iter(self) -> $iter {
                self.iter()
            }
        }

        impl FromIterator<$member> for $set {
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> $set {
                members.into_iter().fold($set::EMPTY, $set::with)
            }
        }

        impl From<$member> for $set {
            #[inline]
            fn from(member: $member) -> $set {
                $set::EMPTY.with(member)
            }
        }

        impl fmt::Debug for $set {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        }

        /// The members' names, with spaces between them.
        impl fmt::Display for $set {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.iter().enumerate().try_for_each(|(i, name)| write!(f, "{}{name}", if i == 0 { "" } else { " " }))
            }
        }

        set_operator!($set { $($word),+ }, BitAnd, bitand, BitAndAssign, bitand_assign, |a, b| a & b);
        set_operator!($set { $($word),+ }, BitOr, bitor, BitOrAssign, bitor_assign, |a, b| a | b);
        set_operator!($set { $($word),+ }, Sub, sub, SubAssign, sub_assign, |a, b| a & !b);
    };
}

macro_rules! set_operator {
    ($set:ident { $($word:ident),+ }, $op:ident, $method:ident, $assign_op:ident, $assign:ident, $combine:expr) => {
        impl ops::$op for $set {
            type Output = $set;

            #[inline]
            fn $method(self, other: $set) -> $set {
                let combine: fn(u128, u128) -> u128 = $combine;
                $set { $($word: combine(self.$word, other.$word)),+ }
            }
        }

        impl ops::$assign_op for $set {
            #[inline]
            fn $assign(&mut self, other: $set) {
                *self = ops::$op::$method(*self, other);
            }
        }
    };
}

set_of!(Lines { across, down }, Line, LinesIter);
set_of!(Squares { bits }, Square, SquaresIter);
