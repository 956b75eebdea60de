//! The ways to turn and mirror a board onto itself.

use crate::{Line, Lines, Size, Square};

/// A turn or reflection of one board. A square board has eight, any other four.
///
/// ```
/// use dotbox_rules::{Line, Lines, Size, Symmetry};
///
/// let corner_side = |name: &str| Symmetry::canonical(Size::SMALL, Lines::from(name.parse::<Line>().unwrap()));
/// assert_eq!(corner_side("b1"), corner_side("g6"));
/// assert_ne!(corner_side("b1"), corner_side("d1"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    size: Size,
    mirror_x: bool,
    mirror_y: bool,
    transpose: bool,
}

impl Symmetry {
    /// Every symmetry of the board, the identity first.
    pub fn all(size: Size) -> impl Iterator<Item = Symmetry> {
        let count = if size.width() == size.height() { 8 } else { 4 };
        (0..count).map(move |n: u8| Symmetry {
            size,
            mirror_x: n & 1 != 0,
            mirror_y: n & 2 != 0,
            transpose: n & 4 != 0,
        })
    }

    /// The same set for any two sets of lines that a symmetry maps onto each other.
    pub fn canonical(size: Size, lines: Lines) -> Lines {
        Symmetry::all(size).map(|symmetry| symmetry.lines(lines)).fold(lines, Lines::min)
    }

    /// Where a line goes. One that is off the board stays where it is.
    pub fn line(self, line: Line) -> Line {
        self.point(line.point()).and_then(|(x, y)| Line::at(x, y)).unwrap_or(line)
    }

    /// Where a box goes. One that is off the board stays where it is.
    pub fn square(self, square: Square) -> Square {
        self.point(square.point()).and_then(|(x, y)| Square::at(x, y)).unwrap_or(square)
    }

    pub fn lines(self, lines: Lines) -> Lines {
        lines.iter().map(|line| self.line(line)).collect()
    }

    fn point(self, (x, y): (u8, u8)) -> Option<(u8, u8)> {
        let mirrored_x = (2 * self.size.width()).checked_sub(x)?;
        let mirrored_y = (2 * self.size.height()).checked_sub(y)?;
        let (x, y) = (if self.mirror_x { mirrored_x } else { x }, if self.mirror_y { mirrored_y } else { y });
        Some(if self.transpose { (y, x) } else { (x, y) })
    }
}
