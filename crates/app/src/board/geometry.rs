//! Where dots, lines and boxes lie in the drawing.

use dotbox_rules::{Line, Size};

/// The distance between neighbouring dots, in drawing units.
pub const PITCH: i32 = 100;
const HALF_PITCH: i32 = PITCH / 2;
const MARGIN: i32 = 30;

/// A place in the drawing. The top-left dot is the origin, and `y` grows downwards.
pub type Point = (i32, i32);

/// The place of a lattice point, as `Line::point` and `Square::point` give them.
pub fn place(size: Size, (x, y): (u8, u8)) -> Point {
    (i32::from(x) * HALF_PITCH, i32::from(size.height()) * PITCH - i32::from(y) * HALF_PITCH)
}

/// The dots at the ends of a line: left then right, or top then bottom.
pub fn ends(size: Size, line: Line) -> [Point; 2] {
    let (x, y) = place(size, line.point());
    if line.is_horizontal() {
        [(x - HALF_PITCH, y), (x + HALF_PITCH, y)]
    } else {
        [(x, y - HALF_PITCH), (x, y + HALF_PITCH)]
    }
}

pub fn dots(size: Size) -> impl Iterator<Item = Point> {
    (0..=size.height()).flat_map(move |row| (0..=size.width()).map(move |column| place(size, (2 * column, 2 * row))))
}

/// The lines from the top row down, each row from left to right.
pub fn reading_order(size: Size) -> impl Iterator<Item = Line> {
    (0..=2 * size.height()).rev().flat_map(move |y| (0..=2 * size.width()).filter_map(move |x| Line::at(x, y)))
}

/// The part of the drawing that is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
}

impl Frame {
    pub fn around(size: Size) -> Frame {
        let span = |boxes: u8| i32::from(boxes) * PITCH + 2 * MARGIN;
        Frame { left: -MARGIN, top: -MARGIN, width: span(size.width()), height: span(size.height()) }
    }

    /// Pixels to a unit, in an element of this size in which the frame is centred and fitted.
    pub fn scale(self, (width, height): (f64, f64)) -> f64 {
        (width / f64::from(self.width)).min(height / f64::from(self.height))
    }

    pub fn view_box(self) -> String {
        format!("{} {} {} {}", self.left, self.top, self.width, self.height)
    }

    /// Maps an offset inside such an element to the drawing.
    pub fn locate(self, (x, y): (f64, f64), (width, height): (f64, f64)) -> (f64, f64) {
        let scale = self.scale((width, height));
        let centre = |start: i32, span: i32| f64::from(start) + f64::from(span) / 2.0;
        (
            (x - width / 2.0) / scale + centre(self.left, self.width),
            (y - height / 2.0) / scale + centre(self.top, self.height),
        )
    }
}
