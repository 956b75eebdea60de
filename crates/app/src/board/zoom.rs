//! Zooming and moving a large board. Whatever does either draws nothing.
//!
//! Two fingers zoom and move. Once the board is zoomed in, one finger or the mouse moves it too, and only a tap draws.

use super::{
    geometry::{self, Frame, PITCH},
    gesture::{Phase, Place, TAP_PIXELS, distance},
};
use dotbox_rules::{Lines, Size};

/// Boards with a side longer than this can be zoomed. The smaller ones are left to the browser.
const LONGEST_PLAIN_SIDE: u8 = 7;
const MOST: f64 = 3.0;
/// A pinch that ends nearer than this to the whole board means the whole board.
const LEAST: f64 = 1.1;
/// What the button and the keys zoom by.
pub const NOTCH: f64 = 2.0;

/// The board, and the width and height in pixels of the element that shows it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Window {
    pub size: Size,
    pub extent: (f64, f64),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Zoom {
    factor: f64,
    /// How far the middle of the view is from that of the board, in the drawing's units.
    shift: Place,
    pointers: Vec<Pointer>,
    /// Whether the pointers that are down have zoomed or moved the board.
    is_moving: bool,
    /// Whether it zoomed in for one line, after a tap that was in doubt.
    is_for_one_line: bool,
}

/// In pixels within the element.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Pointer {
    id: i32,
    start: Place,
    now: Place,
}

impl Default for Zoom {
    fn default() -> Zoom {
        Zoom { factor: 1.0, shift: (0.0, 0.0), pointers: Vec::new(), is_moving: false, is_for_one_line: false }
    }
}

pub fn is_zoomable(size: Size) -> bool {
    size.width().max(size.height()) > LONGEST_PLAIN_SIDE
}

impl Zoom {
    pub fn is_in(&self) -> bool {
        self.factor > 1.0
    }

    /// The part of the drawing that is shown.
    pub fn frame(&self, size: Size) -> Frame {
        let whole = Frame::around(size);
        if !is_zoomable(size) {
            return whole;
        }
        let side = |start: i32, span: i32, shift: f64| {
            let shown = f64::from(span) / self.factor;
            ((f64::from(start) + (f64::from(span) - shown) / 2.0 + shift).round() as i32, shown.round() as i32)
        };
        let ((left, width), (top, height)) =
            (side(whole.left, whole.width, self.shift.0), side(whole.top, whole.height, self.shift.1));
        Frame { left, top, width, height }
    }

    /// Follows a pointer at `place` in the element. Returns whether it zooms or moves the board, and so must not draw.
    pub fn feed(&mut self, id: i32, phase: Phase, place: Place, window: Window) -> bool {
        if !is_zoomable(window.size) {
            return false;
        }
        match phase {
            Phase::Down => {
                self.pointers.retain(|pointer| pointer.id != id);
                self.pointers.push(Pointer { id, start: place, now: place });
                self.is_moving = self.pointers.len() > 1;
            }
            Phase::Move => self.follow(id, place, window),
            Phase::Up | Phase::Cancel => self.pointers.retain(|pointer| pointer.id != id),
        }
        let was_moving = self.is_moving;
        if was_moving && self.pointers.is_empty() {
            self.is_moving = false;
            if self.factor < LEAST {
                *self = Zoom::default();
            }
        }
        was_moving
    }

    fn follow(&mut self, id: i32, place: Place, window: Window) {
        let Some(at) = self.pointers.iter().position(|pointer| pointer.id == id) else { return };
        let Pointer { start, now: before, .. } = self.pointers[at];
        self.pointers[at].now = place;
        self.is_moving |= self.is_in() && distance(start, place) > TAP_PIXELS;
        let step = (place.0 - before.0, place.1 - before.1);
        match self.pointers.iter().find(|other| other.id != id).map(|other| other.now) {
            Some(other) => {
                let middle = ((before.0 + other.0) / 2.0, (before.1 + other.1) / 2.0);
                self.zoom_by(distance(place, other).max(1.0) / distance(before, other).max(1.0), middle, window);
                self.move_by((step.0 / 2.0, step.1 / 2.0), window);
            }
            None if self.is_moving => self.move_by(step, window),
            None => {}
        }
    }

    /// Zooms so that what is at `place` in the element stays there.
    pub fn zoom_by(&mut self, ratio: f64, place: Place, window: Window) {
        if !(is_zoomable(window.size) && ratio.is_finite()) {
            return;
        }
        let (before, off_centre) = (self.factor, (place.0 - window.extent.0 / 2.0, place.1 - window.extent.1 / 2.0));
        self.factor = (before * ratio).clamp(1.0, MOST);
        self.is_for_one_line = false;
        let growth = self.factor / before - 1.0;
        self.move_by((-off_centre.0 * growth, -off_centre.1 * growth), window);
    }

    /// Comes closer to a tap that was in doubt, until a line is drawn.
    pub fn look_closer(&mut self, place: Place, window: Window) {
        let was_whole = !self.is_in();
        self.zoom_by(NOTCH, place, window);
        self.is_for_one_line = was_whole;
    }

    pub fn line_was_drawn(&mut self) {
        if self.is_for_one_line {
            *self = Zoom::default();
        }
    }

    fn scale(&self, window: Window) -> f64 {
        Frame::around(window.size).scale(window.extent) * self.factor
    }

    /// Half of the width and height that are in view, in the drawing's units.
    fn reach(&self, window: Window) -> Place {
        (window.extent.0 / self.scale(window) / 2.0, window.extent.1 / self.scale(window) / 2.0)
    }

    /// Drags the board by so many pixels, but never its edge inside the element's.
    fn move_by(&mut self, (right, down): Place, window: Window) {
        let (whole, scale, reach) = (Frame::around(window.size), self.scale(window), self.reach(window));
        let within = |shift: f64, span: i32, reach: f64| {
            let slack = (f64::from(span) / 2.0 - reach).max(0.0);
            if shift.is_finite() { shift.clamp(-slack, slack) } else { 0.0 }
        };
        self.shift = (
            within(self.shift.0 - right / scale, whole.width, reach.0),
            within(self.shift.1 - down / scale, whole.height, reach.1),
        );
    }

    /// Moves the board as little as brings these lines into view. If they do not all fit, it shows the whole board.
    pub fn reveal(&mut self, lines: Lines, window: Window) {
        if !self.is_in() || !self.pointers.is_empty() {
            return;
        }
        let (whole, scale, reach) = (Frame::around(window.size), self.scale(window), self.reach(window));
        let places = Vec::from_iter(lines.iter().map(|line| geometry::place(window.size, line.point())));
        let pull = |along: &dyn Fn(&(i32, i32)) -> i32, middle: f64, reach: f64| {
            let room = reach - f64::from(PITCH) * 0.75;
            let (low, high) = (places.iter().map(along).min()?, places.iter().map(along).max()?);
            let (least, most) = (f64::from(high) - room, f64::from(low) + room);
            (least <= most).then(|| (middle - middle.clamp(least, most)) * scale)
        };
        let middle = |start: i32, span: i32, shift: f64| f64::from(start) + f64::from(span) / 2.0 + shift;
        let right = pull(&|place| place.0, middle(whole.left, whole.width, self.shift.0), reach.0);
        let down = pull(&|place| place.1, middle(whole.top, whole.height, self.shift.1), reach.1);
        match right.zip(down) {
            Some(step) => self.move_by(step, window),
            None if places.is_empty() => {}
            None => *self = Zoom::default(),
        }
    }
}
