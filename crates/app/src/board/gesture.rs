//! The one recogniser between pointer events and lines. A line is drawn only when it was meant.
//!
//! Three gestures draw: a press on a line, which may slide to another before it lifts; a stroke from a dot to the next;
//! and a tap on a dot, then on its neighbour. A stroke along an opened chain sweeps it.
//! Places are in the drawing's units, 100 from dot to dot.

use super::{
    geometry::{self, PITCH, Point},
    zoom,
};
use dotbox_rules::{Line, Lines, Size, Square, Squares};
use std::ops::Range;

/// Within this square around a dot, a pointer means the dot.
const DOT_REACH: f64 = 24.0;
/// A dot draws pointers from further away where one is expected: at the start of a stroke, or beside a chosen dot.
const EXPECTED_DOT_REACH: f64 = 40.0;
/// Farther than this from every line, as in the middle of a box, a pointer means none.
const LINE_REACH: f64 = 32.0;
/// A finger cannot go far past a board that fills the screen, so a slide is off the board as soon as this.
const SLIDE_REACH_OUTSIDE: f64 = 12.0;
/// A stroke may stop well short of the next dot, or run well past it.
const STROKE_LENGTHS: Range<f64> = 45.0..160.0;
const SHORTEST_STROKE: f64 = 30.0;
const STROKE_WANDER: f64 = 45.0;
/// A press that moves less than this is a tap.
pub(super) const TAP_PIXELS: f64 = 8.0;
/// A tap this soon after the last line, and this near it, is the second of a double tap.
pub const DOUBLE_TAP_MILLIS: f64 = 350.0;
const DOUBLE_TAP_PIXELS: f64 = 24.0;
/// On the smallest screens, neighbouring lines are nearer than that.
const DOUBLE_TAP_REACH: f64 = 62.0;

/// A slide through this many boxes on offer is no longer the correcting of a press.
const SWEPT_BOXES: usize = 3;
/// Where dots are nearer than this, a finger hides the line under it and all around it.
const HIDDEN_PITCH_PIXELS: f64 = 40.0;
/// There, a finger that lifts sooner than this has not seen what it would draw.
const GLANCE_MILLIS: f64 = 350.0;
/// Such a tap draws only this near a line's middle, across and down together. The next line's middle is 100 away.
const SURE_REACH: f64 = 30.0;

pub type Place = (f64, f64);

/// What a press comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Line(Line),
    Sweep,
    /// A tap on a fine board that may have been meant for another line. It draws nothing, and the board comes closer.
    Doubt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The first finger, or the main button.
    Down,
    Move,
    Up,
    /// A second finger, another button, a scroll, or a pointer that left.
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    pub phase: Phase,
    pub place: Place,
    pub millis: f64,
}

/// The board as it is at a touch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Surface {
    pub size: Size,
    pub playable: Lines,
    /// The boxes along which a stroke sweeps.
    pub on_offer: Squares,
    pub pixels_per_unit: f64,
    pub is_under_a_finger: bool,
}

impl Surface {
    /// Whether a finger needs to be shown, somewhere else, what it is about to draw.
    pub fn is_too_fine(&self) -> bool {
        self.is_under_a_finger
            && zoom::is_zoomable(self.size)
            && self.pixels_per_unit * f64::from(PITCH) < HIDDEN_PITCH_PIXELS
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Recogniser {
    press: Option<Press>,
    /// A dot that was tapped, and the lines that were playable then.
    chosen_dot: Option<(Point, Lines)>,
    /// The lift that drew the last line.
    last_lift: Option<Touch>,
    preview: Option<Gesture>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Press {
    down: Touch,
    /// It draws only if the same lines are playable when it lifts.
    playable: Lines,
    has_slid: bool,
    /// The boxes on offer that it has been in, if it began in one.
    crossed: Squares,
}

enum Meaning {
    Line(Line),
    Sweep,
    Dot(Point),
    Nothing,
}

impl Recogniser {
    /// What would be drawn if the pointer lifted now.
    pub fn preview(&self, playable: Lines) -> Option<Gesture> {
        self.preview.filter(|input| !matches!(input, Gesture::Line(line) if !playable.contains(*line)))
    }

    /// The dot that waits for its neighbour to be tapped.
    pub fn chosen_dot(&self, playable: Lines) -> Option<Point> {
        self.chosen_dot.filter(|&(_, then)| then == playable && !playable.is_empty()).map(|(dot, _)| dot)
    }

    /// Returns what this touch draws, if anything.
    pub fn feed(&mut self, touch: Touch, surface: Surface) -> Option<Gesture> {
        let offered = square_at(surface.size, surface.on_offer, touch.place);
        if touch.phase == Phase::Down {
            self.press = Some(Press {
                down: touch,
                playable: surface.playable,
                has_slid: false,
                crossed: offered.into_iter().collect(),
            });
        }
        if let Some(press) = &mut self.press {
            press.has_slid |= distance(press.down.place, touch.place) * surface.pixels_per_unit > TAP_PIXELS;
            if let Some(square) = offered.filter(|_| !press.crossed.is_empty()) {
                press.crossed = press.crossed.with(square);
            }
        }
        let meaning = self.meaning(touch.place, surface);
        self.preview = match (touch.phase, &meaning) {
            (Phase::Down | Phase::Move, &Meaning::Line(line)) => Some(Gesture::Line(line)),
            (Phase::Down | Phase::Move, Meaning::Sweep) => Some(Gesture::Sweep),
            _ => None,
        };
        if matches!(touch.phase, Phase::Down | Phase::Move) {
            return None;
        }
        let press = self.press.take().filter(|_| touch.phase == Phase::Up)?;
        if self.is_in_doubt(press, touch, surface) {
            return Some(Gesture::Doubt);
        }
        self.chosen_dot = if let Meaning::Dot(dot) = meaning { Some((dot, surface.playable)) } else { None };
        let input = match meaning {
            Meaning::Line(line) if surface.playable.contains(line) => Gesture::Line(line),
            Meaning::Sweep => Gesture::Sweep,
            _ => return None,
        };
        self.last_lift = Some(touch);
        Some(input)
    }

    fn is_in_doubt(&self, press: Press, lift: Touch, surface: Surface) -> bool {
        let is_unseen = surface.is_too_fine() && !press.has_slid && lift.millis - press.down.millis < GLANCE_MILLIS;
        let bearing = Bearing::from_dot_nearest(lift.place, lift.place);
        let is_sure = f64::from(PITCH) / 2.0 - bearing.along() + bearing.aside() <= SURE_REACH;
        let could_draw = !surface.playable.is_empty() && outside(surface.size, lift.place) < LINE_REACH;
        is_unseen && !is_sure && could_draw && !self.is_echo(press, lift.place, surface)
    }

    fn meaning(&self, place: Place, surface: Surface) -> Meaning {
        let line = match self.press {
            Some(press) if press.playable != surface.playable || self.is_echo(press, place, surface) => None,
            Some(press) if press.crossed.len() >= SWEPT_BOXES => {
                return if outside(surface.size, place) > SLIDE_REACH_OUTSIDE {
                    Meaning::Nothing
                } else {
                    Meaning::Sweep
                };
            }
            Some(Press { down, has_slid: true, .. }) => match dragged(surface.size, down.place, place) {
                // A tap on a dot that wobbled.
                None if distance(down.place, place) < SHORTEST_STROKE => {
                    return self.tapped(down.place, surface, false);
                }
                line => line,
            },
            _ => return self.tapped(place, surface, true),
        };
        line.map_or(Meaning::Nothing, Meaning::Line)
    }

    /// Whether a press is the second of a double tap. A stroke that begins where the last one ended is not.
    fn is_echo(&self, press: Press, place: Place, surface: Surface) -> bool {
        let reach = DOUBLE_TAP_REACH.min(DOUBLE_TAP_PIXELS / surface.pixels_per_unit);
        self.last_lift.is_some_and(|lift| {
            (0.0..DOUBLE_TAP_MILLIS).contains(&(press.down.millis - lift.millis))
                && distance(lift.place, press.down.place) < reach
                && distance(press.down.place, place) < STROKE_LENGTHS.start
        })
    }

    fn tapped(&self, place: Place, surface: Surface, may_be_line: bool) -> Meaning {
        let bearing = Bearing::from_dot_nearest(place, place);
        let joined = self.chosen_dot(surface.playable).and_then(|chosen| {
            let towards = Bearing::from_dot_nearest(as_place(chosen), as_place(bearing.dot));
            towards.line(surface.size).filter(|_| towards.along() == f64::from(PITCH) && towards.aside() == 0.0)
        });
        match joined.filter(|&line| surface.playable.contains(line)) {
            Some(line) if bearing.along() < EXPECTED_DOT_REACH => Meaning::Line(line),
            _ if bearing.is_at_dot() && outside(surface.size, as_place(bearing.dot)) == 0.0 => {
                Meaning::Dot(bearing.dot)
            }
            _ => line_at(surface.size, place).filter(|_| may_be_line).map_or(Meaning::Nothing, Meaning::Line),
        }
    }
}

/// The line under a pointer, if that is clear.
fn line_at(size: Size, place: Place) -> Option<Line> {
    let bearing = Bearing::from_dot_nearest(place, place);
    bearing.line(size).filter(|_| !bearing.is_at_dot() && bearing.aside() <= LINE_REACH && bearing.is_clear())
}

fn square_at(size: Size, among: Squares, (x, y): Place) -> Option<Square> {
    let is_in = |&square: &Square| {
        let centre = as_place(geometry::place(size, square.point()));
        (x - centre.0).abs().max((y - centre.1).abs()) <= f64::from(PITCH) / 2.0
    };
    among.iter().find(is_in)
}

/// From beside a dot towards the next, the line between them. Otherwise the one that the pointer has slid to.
fn dragged(size: Size, start: Place, place: Place) -> Option<Line> {
    let bearing = Bearing::from_dot_nearest(start, place);
    let advance = if bearing.is_across() { place.0 - start.0 } else { place.1 - start.1 } * bearing.sign();
    let is_stroke = Bearing::from_dot_nearest(start, start).along() < EXPECTED_DOT_REACH
        && advance >= SHORTEST_STROKE
        && bearing.aside() <= STROKE_WANDER
        && bearing.along() >= STROKE_LENGTHS.start
        && bearing.is_clear();
    if is_stroke {
        return bearing.line(size).filter(|_| STROKE_LENGTHS.contains(&bearing.along()));
    }
    line_at(size, place).filter(|_| outside(size, place) <= SLIDE_REACH_OUTSIDE.max(outside(size, start) - 1.0))
}

fn as_place((x, y): Point) -> Place {
    (x.into(), y.into())
}

pub(super) fn distance(a: Place, b: Place) -> f64 {
    ((a.0 - b.0).powi(2) + (a.1 - b.1).powi(2)).sqrt()
}

/// How far a place lies beyond the outermost dots.
fn outside(size: Size, (x, y): Place) -> f64 {
    let beyond = |at: f64, boxes: u8| (-at).max(at - f64::from(i32::from(boxes) * PITCH));
    beyond(x, size.width()).max(beyond(y, size.height())).max(0.0)
}

/// Where a pointer is, seen from a dot.
struct Bearing {
    dot: Point,
    across: f64,
    down: f64,
}

impl Bearing {
    fn from_dot_nearest(near: Place, (x, y): Place) -> Bearing {
        let nearest = |at: f64| i32::from((at / f64::from(PITCH)).round() as i8) * PITCH;
        let dot = (nearest(near.0), nearest(near.1));
        Bearing { dot, across: x - f64::from(dot.0), down: y - f64::from(dot.1) }
    }

    fn is_across(&self) -> bool {
        self.across.abs() > self.down.abs()
    }

    fn sign(&self) -> f64 {
        if self.is_across() { self.across.signum() } else { self.down.signum() }
    }

    fn along(&self) -> f64 {
        self.across.abs().max(self.down.abs())
    }

    fn aside(&self) -> f64 {
        self.across.abs().min(self.down.abs())
    }

    fn is_at_dot(&self) -> bool {
        self.along() < DOT_REACH
    }

    /// Whether it is plainly more across than down, or the reverse.
    fn is_clear(&self) -> bool {
        self.along() - self.aside() >= 9.0
    }

    /// The dot's line that points most nearly at the pointer.
    fn line(&self, size: Size) -> Option<Line> {
        let (right, lower) = if self.is_across() { (self.sign() as i32, 0) } else { (0, self.sign() as i32) };
        let x = 2 * self.dot.0 / PITCH + right;
        let y = 2 * (i32::from(size.height()) - self.dot.1 / PITCH) - lower;
        Line::at(x.try_into().ok()?, y.try_into().ok()?).filter(|&line| size.lines().contains(line))
    }
}
