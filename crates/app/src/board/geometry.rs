//! Where dots, lines and boxes lie in the drawing, and which line a pointer means.

use dotbox_rules::{Line, Size};
use std::ops::Range;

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
/// A stroke from a dot may stop well short of the next one, or run a little past it.
const STROKE_LENGTHS: Range<f64> = 45.0..138.0;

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
pub fn line_at(size: Size, pointer: (f64, f64)) -> Option<Line> {
    let bearing = Bearing::from_dot_nearest(pointer, pointer);
    let (along, aside) = (bearing.along(), bearing.aside());
    let clear = along >= DOT_RADIUS && aside <= REACH && (along >= UNCLEAR_RADIUS || along - aside >= CLEAR_LEAD);
    bearing.line(size).filter(|_| clear)
}

/// The line that a pointer means once it has been dragged. From one dot towards the next, as with a pencil, that is the
/// line between them; otherwise it is the one under the pointer.
pub fn line_dragged(size: Size, start: (f64, f64), pointer: (f64, f64)) -> Option<Line> {
    let bearing = Bearing::from_dot_nearest(start, pointer);
    let is_stroke = Bearing::from_dot_nearest(start, start).along() < UNCLEAR_RADIUS
        && STROKE_LENGTHS.contains(&bearing.along())
        && bearing.aside() <= REACH;
    bearing.line(size).filter(|_| is_stroke).or_else(|| line_at(size, pointer))
}

/// Where a pointer is, seen from a dot.
struct Bearing {
    column: f64,
    row: f64,
    across: f64,
    down: f64,
}

impl Bearing {
    fn from_dot_nearest(near: (f64, f64), (x, y): (f64, f64)) -> Bearing {
        let pitch = f64::from(PITCH);
        let (column, row) = ((near.0 / pitch).round(), (near.1 / pitch).round());
        Bearing { column, row, across: x - column * pitch, down: y - row * pitch }
    }

    fn along(&self) -> f64 {
        self.across.abs().max(self.down.abs())
    }

    fn aside(&self) -> f64 {
        self.across.abs().min(self.down.abs())
    }

    /// The dot's line that points most nearly at the pointer.
    fn line(&self, size: Size) -> Option<Line> {
        let Bearing { column, row, across, down } = *self;
        let (right, lower) = if across.abs() > down.abs() { (across.signum(), 0.0) } else { (0.0, down.signum()) };
        let lattice = |steps: f64| u8::try_from(steps as i32).ok();
        let line = Line::at(lattice(2.0 * column + right)?, lattice(2.0 * (f64::from(size.height()) - row) - lower)?)?;
        size.lines().contains(line).then_some(line)
    }
}
