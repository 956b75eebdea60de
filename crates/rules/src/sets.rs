//! Sets of lines and of boxes, as bitboards.

use crate::{Line, Square};
use std::{fmt, ops};

/// A set of lines.
///
/// Bit `8 * row + column` is the line under that box, and bit `64 + 8 * row + column` the line on its left. Row 0 is
/// the bottom one.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Lines(pub(crate) u128);

/// A set of boxes. Bit `8 * row + column` is that box.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Squares(pub(crate) u64);

macro_rules! set_of {
    ($set:ident, $member:ident, $iter:ident, $bits:ty, $all:expr) => {
        impl $set {
            pub const EMPTY: $set = $set(0);
            /// Everything on the largest board.
            pub const ALL: $set = $set($all);

            /// Drops the bits that stand for nothing.
            #[inline]
            pub const fn from_bits(bits: $bits) -> $set {
                $set(bits & $all)
            }

            #[inline]
            pub const fn bits(self) -> $bits {
                self.0
            }

            #[inline]
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            #[inline]
            pub const fn contains(self, member: $member) -> bool {
                self.0 >> member.0 & 1 == 1
            }

            #[inline]
            #[must_use]
            pub const fn with(self, member: $member) -> $set {
                $set(self.0 | 1 << member.0)
            }

            #[inline]
            #[must_use]
            pub const fn without(self, member: $member) -> $set {
                $set(self.0 & !(1 << member.0))
            }

            /// The member with the lowest index.
            #[inline]
            pub const fn first(self) -> Option<$member> {
                if self.0 == 0 { None } else { Some($member(self.0.trailing_zeros() as u8)) }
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
                self.0.0 &= self.0.0 - 1;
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

        set_operator!($set, BitAnd, bitand, BitAndAssign, bitand_assign, |a, b| a & b);
        set_operator!($set, BitOr, bitor, BitOrAssign, bitor_assign, |a, b| a | b);
        set_operator!($set, Sub, sub, SubAssign, sub_assign, |a, b| a & !b);
    };
}

macro_rules! set_operator {
    ($set:ident, $op:ident, $method:ident, $assign_op:ident, $assign:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl ops::$op for $set {
            type Output = $set;

            #[inline]
            fn $method(self, other: $set) -> $set {
                let ($a, $b) = (self.0, other.0);
                $set($bits)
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

set_of!(Lines, Line, LinesIter, u128, 0x00ff_ffff_ffff_ffff_7f7f_7f7f_7f7f_7f7f);
set_of!(Squares, Square, SquaresIter, u64, 0x007f_7f7f_7f7f_7f7f);

impl Squares {
    /// Every side of these boxes.
    #[inline]
    pub const fn sides(self) -> Lines {
        let (across, down) = (self.0 | self.0 << 8, self.0 | self.0 << 1);
        Lines((down as u128) << 64 | across as u128)
    }
}

impl Lines {
    /// For each box, whether its bottom, top, left and right side is in this set.
    #[inline]
    pub(crate) const fn by_side(self) -> [u64; 4] {
        let (across, down) = (self.0 as u64, (self.0 >> 64) as u64);
        [across, across >> 8, down, down >> 1]
    }
}
