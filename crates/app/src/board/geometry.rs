//! Where dots, lines and boxes lie in the drawing, and which line a pointer means.

use dotbox_rules::{Line, Size};

/// The distance between neighbouring dots, in drawing units.
pub const PITCH: i32 = 100;
const STEP: i32 = PITCH / 2;
const MARGIN: i32 = 30;
const COORDINATE_MARGIN: i32 = 68;

/// Closer than this to a dot, a pointer means no line.
const DOT_RADIUS: f64 = 16.0;
/// Up to here from a dot, a pointer must also be clearly more across than down, or the reverse.
const UNCLEAR_RADIUS: f64 = 30.0;
const CLEAR_LEAD: f64 = 9.0;
/// Farther than this from every line, as in the middle of a box, a pointer means none.
const REACH: f64 = 42.0;

/// A place in the drawing. The top-left dot is the origin, and `y` grows downwards.
pub type Point = (i32, i32);

/// The place of a lattice point, as `Line::point` and `Square::point` give them.
pub fn place(size: Size, (x, y): (u8, u8)) -> Point {
    (i32::from(x) * STEP, i32::from(size.height()) * PITCH - i32::from(y) * STEP)
}

/// The dots at the ends of a line: left then right, or top then bottom.
pub fn ends(size: Size, line: Line) -> [Point; 2] {
    let (x, y) = place(size, line.point());
    if line.is_horizontal() { [(x - STEP, y), (x + STEP, y)] } else { [(x, y - STEP), (x, y + STEP)] }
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
    pub fn around(size: Size, coordinates: bool) -> Frame {
        let labelled = if coordinates { COORDINATE_MARGIN } else { MARGIN };
        let span = |boxes: u8| i32::from(boxes) * PITCH + MARGIN + labelled;
        Frame { left: -labelled, top: -MARGIN, width: span(size.width()), height: span(size.height()) }
    }

    pub fn view_box(self) -> String {
        format!("{} {} {} {}", self.left, self.top, self.width, self.height)
    }

    /// Maps an offset inside an element of this size, in which the frame is centred and fitted, to the drawing.
    pub fn locate(self, (x, y): (f64, f64), (width, height): (f64, f64)) -> (f64, f64) {
        let scale = (width / f64::from(self.width)).min(height / f64::from(self.height));
        let centre = |start: i32, span: i32| f64::from(start) + f64::from(span) / 2.0;
        (
            (x - width / 2.0) / scale + centre(self.left, self.width),
            (y - height / 2.0) / scale + centre(self.top, self.height),
        )
    }
}

/// The line that a pointer at this place of the drawing means, if that is clear.
pub fn line_at(size: Size, (x, y): (f64, f64)) -> Option<Line> {
    let pitch = f64::from(PITCH);
    let (column, row) = ((x / pitch).round(), (y / pitch).round());
    let (across, down) = (x - column * pitch, y - row * pitch);
    let (along, aside) = (across.abs().max(down.abs()), across.abs().min(down.abs()));
    let clear = along >= DOT_RADIUS && aside <= REACH && (along >= UNCLEAR_RADIUS || along - aside >= CLEAR_LEAD);
    let (right, lower) = if across.abs() > down.abs() { (across.signum(), 0.0) } else { (0.0, down.signum()) };
    let lattice = |steps: f64| u8::try_from(steps as i32).ok();
    let line = Line::at(lattice(2.0 * column + right)?, lattice(2.0 * (f64::from(size.height()) - row) - lower)?)?;
    (clear && size.lines().contains(line)).then_some(line)
}
