//! Hand-drawn shapes as SVG path data. The same line always wobbles the same way.

use super::{
    Tint,
    geometry::{self, Point},
};
use dotbox_engine::Random;
use dotbox_rules::{Line, Size};

/// An unsteady hand.
pub(super) struct Hand(Random);

impl Hand {
    pub(super) fn new(seed: usize) -> Hand {
        Hand(Random::new(seed as u64))
    }

    /// A slip of at most `reach` either way.
    pub(super) fn slip(&mut self, reach: i32) -> i32 {
        self.0.below(2 * reach as u32 + 1) as i32 - reach
    }
}

/// The two passes of the pencil that make a line: a firm one, and a lighter one that strays from it.
pub fn strokes(size: Size, line: Line) -> [String; 2] {
    let (column, row) = line.point();
    let mut hand = Hand::new(usize::from(64 * (row % 2) + 8 * (row / 2) + column / 2));
    let [(x, y), _] = geometry::ends(size, line);
    let bow = hand.slip(3);
    [1, 3].map(|unsteadiness| {
        let mut at = |along: i32, aside: i32, reach: i32| {
            let (along, aside) = (along + hand.slip(2), aside + hand.slip(reach));
            let (x, y) = if line.is_horizontal() { (x + along, y + aside) } else { (x + aside, y + along) };
            format!("{x} {y}")
        };
        let (start, pull, press) = (at(1, 0, unsteadiness), at(18, bow, 2), at(34, bow, unsteadiness));
        let (middle, ease, end) = (at(52, bow, 1), at(82, bow / 2, 2), at(99 + unsteadiness, 0, unsteadiness));
        format!("M{start}C{pull} {press} {middle}S{ease} {end}")
    })
}

/// A ruled path along a line that stops `inset` short of each dot.
pub fn straight(size: Size, line: Line, inset: i32) -> String {
    let [(x, y), _] = geometry::ends(size, line);
    let length = geometry::PITCH - 2 * inset;
    if line.is_horizontal() { format!("M{} {y}h{length}", x + inset) } else { format!("M{x} {}v{length}", y + inset) }
}

/// An outline around a line, clear of its stroke.
pub fn ring(size: Size, line: Line) -> String {
    let [(x, y), _] = geometry::ends(size, line);
    if line.is_horizontal() {
        format!("M{} {}h72a12 12 0 0 1 0 24h-72a12 12 0 0 1 0-24", x + 14, y - 12)
    } else {
        format!("M{} {}v72a12 12 0 0 1-24 0v-72a12 12 0 0 1 24 0", x + 12, y + 14)
    }
}

/// Every dot as a very short stroke, which a round cap turns into a slightly uneven blob.
pub fn dots(size: Size) -> String {
    let mut hand = Hand::new(0);
    geometry::dots(size).map(|(x, y)| format!("M{x} {y}l{} {}", hand.slip(1), hand.slip(1))).collect()
}

/// Quick diagonal shading inside the box at `centre`.
pub fn shading((x, y): Point) -> String {
    let mut hand = Hand::new((x * 31 + y) as usize);
    let mut path = format!("M{} {}", x - 40, y - 30);
    for pass in 1..14 {
        let distance = pass * 11 + 4;
        let (near, far) = ((distance - 80).max(0) - 40, distance.min(80) - 40);
        let (across, down) = if pass % 2 == 1 { (far, near) } else { (near, far) };
        path += &format!("L{} {}", x + across + hand.slip(3), y + down + hand.slip(3));
    }
    path
}

/// The side of the tile that [`grain`] fills.
pub const GRAIN_TILE: i32 = 130;

/// Flecks where the tooth of the paper takes no ink.
pub fn grain(count: usize) -> String {
    let mut hand = Hand::new(count);
    let half = GRAIN_TILE / 2;
    let mut fleck = || {
        let (x, y) = (half + hand.slip(half), half + hand.slip(half));
        format!("M{x} {y}l{} {}", hand.slip(1), hand.slip(1))
    };
    (0..count).map(|_| fleck()).collect()
}

/// A path through the centres of a tint's boxes.
pub fn through(size: Size, tint: &Tint) -> String {
    let between = tint.lines.iter().map(|line| size.beside(line) & tint.squares);
    let strokes = between.filter_map(|pair| {
        let mut centres = pair.iter().map(|square| geometry::place(size, square.point()));
        let (x, y) = centres.next()?;
        let (to_x, to_y) = centres.next().unwrap_or((x, y));
        Some(format!("M{x} {y}L{to_x} {to_y}"))
    });
    strokes.collect()
}
