//! A line is drawn only when it was meant.

use dotbox_app::board::{
    geometry::{self, Frame},
    gesture::{Gesture, Phase, Place, Recogniser, Surface, Touch},
};
use dotbox_rules::{Line, Size, Squares};
use proptest::{prelude::*, test_runner::RngSeed};

/// A finger on a board that is this many pixels wide.
struct Finger {
    recogniser: Recogniser,
    surface: Surface,
    millis: f64,
    drawn: Vec<String>,
}

impl Finger {
    fn on(size: Size, pixels: f64) -> Finger {
        let surface = Surface {
            size,
            playable: size.lines(),
            on_offer: Squares::EMPTY,
            is_under_a_finger: false,
            pixels_per_unit: Frame::around(size).scale((pixels, pixels)),
        };
        Finger { recogniser: Recogniser::default(), surface, millis: 0.0, drawn: Vec::new() }
    }

    /// A lattice point such as `c5`, and so many pixels right and down from it.
    fn at(&self, name: &str, (right, down): Place) -> Place {
        let (x, y) =
            geometry::place(self.surface.size, (name.as_bytes()[0] - b'a', name[1..].parse::<u8>().unwrap() - 1));
        (f64::from(x) + right / self.surface.pixels_per_unit, f64::from(y) + down / self.surface.pixels_per_unit)
    }

    fn touch(&mut self, phase: Phase, place: Place) -> Option<Line> {
        let line = match self.recogniser.feed(Touch { phase, place, millis: self.millis }, self.surface)? {
            Gesture::Line(line) => line,
            other => {
                self.drawn.push(format!("{other:?}").to_lowercase());
                return None;
            }
        };
        self.surface.playable = self.surface.playable.without(line);
        self.drawn.push(line.to_string());
        Some(line)
    }

    /// Waits, presses, slides in a straight line and lifts.
    fn drag_after(&mut self, millis: f64, from: Place, to: Place) -> Option<Line> {
        self.millis += millis;
        self.touch(Phase::Down, from);
        for step in (1..=5).map(|step| f64::from(step) / 5.0) {
            self.touch(Phase::Move, (from.0 + (to.0 - from.0) * step, from.1 + (to.1 - from.1) * step));
        }
        self.touch(Phase::Up, to)
    }

    fn drag(&mut self, from: (&str, Place), to: (&str, Place)) -> Option<String> {
        self.drag_after(1000.0, self.at(from.0, from.1), self.at(to.0, to.1)).map(|line| line.to_string())
    }

    fn tap_after(&mut self, millis: f64, name: &str, offset: Place) {
        self.drag_after(millis, self.at(name, offset), self.at(name, offset));
    }
}

const ON: Place = (0.0, 0.0);

fn small_phone() -> Finger {
    Finger::on(Size::LARGE, 312.0)
}

#[test]
fn a_stroke_draws_the_line_that_was_traced() {
    for start in [ON, (-13.0, 0.0), (13.0, 0.0), (0.0, 13.0), (-9.0, -9.0)] {
        for end in [ON, (17.0, 0.0), (-10.0, 8.0)] {
            assert_eq!(small_phone().drag(("c13", start), ("e13", end)).as_deref(), Some("d13"), "{start:?} {end:?}");
        }
    }
    // Back to its dot, off the board, or to a dot that is no neighbour.
    for end in [("a13", (9.0, 0.0)), ("a13", (-40.0, 0.0)), ("c11", ON), ("e13", ON), ("f13", ON)] {
        assert_eq!(small_phone().drag(("a13", ON), end), None, "{end:?}");
    }
}

#[test]
fn a_tap_on_a_dot_and_then_on_its_neighbour_draws_the_line_between() {
    let mut finger = small_phone();
    for (dot, offset) in [("a1", ON), ("e5", (6.0, -6.0)), ("e5", ON), ("e7", (12.0, 0.0)), ("g7", ON), ("i9", ON)] {
        finger.tap_after(500.0, dot, offset);
    }
    assert_eq!(finger.drawn, ["e6"]);
    finger.tap_after(500.0, "b1", ON);
    assert_eq!((finger.drawn.len(), finger.recogniser.chosen_dot(finger.surface.playable)), (2, None));
}

#[test]
fn sliding_corrects_and_sliding_off_the_board_draws_nothing() {
    for size in [Size::SMALL, Size::MEDIUM, Size::LARGE] {
        assert_eq!(Finger::on(size, 382.0).drag(("b3", ON), ("e4", ON)).as_deref(), Some("e4"));
        assert_eq!(Finger::on(size, 382.0).drag(("e4", ON), ("a4", ON)).as_deref(), Some("a4"));
        for start in ["e4", "c4", "a4", "d5"] {
            assert_eq!(Finger::on(size, 382.0).drag((start, ON), ("a4", (-15.0, 0.0))), None, "{size} {start}");
        }
    }
}

#[test]
fn a_tap_near_the_middle_of_a_box_draws_nothing() {
    let mut finger = small_phone();
    [(5.0, 0.0), (0.0, -5.0), (-5.0, 5.0)].into_iter().for_each(|offset| finger.tap_after(500.0, "h8", offset));
    assert_eq!(finger.drawn, [""; 0]);
}

#[test]
fn a_double_tap_that_drifts_draws_one_line_and_two_quick_lines_draw_two() {
    let mut finger = small_phone();
    finger.tap_after(0.0, "h7", (4.0, -4.0));
    finger.tap_after(300.0, "i8", (-4.0, 4.0));
    assert_eq!(finger.drawn, ["h7"]);
    finger.tap_after(500.0, "b1", ON);
    finger.tap_after(120.0, "c2", ON);
    finger.drag(("e1", ON), ("g1", ON));
    finger.drag_after(100.0, finger.at("g1", ON), finger.at("g3", ON));
    assert_eq!(finger.drawn, ["h7", "b1", "c2", "f1", "g2"]);
}

#[test]
fn a_stroke_along_an_opened_chain_sweeps_it_and_a_short_slide_still_corrects() {
    let on_chain = || {
        let mut finger = small_phone();
        finger.surface.on_offer = ["b2", "d2", "f2", "h2"].iter().map(|name| name.parse().unwrap()).collect();
        finger
    };
    for (from, to, expected) in [
        (("b2", ON), ("h2", ON), &["sweep"][..]),
        (("c2", ON), ("i2", (5.0, 0.0)), &["sweep"]),
        (("c2", ON), ("e2", ON), &["e2"]),
        (("k2", ON), ("c2", ON), &["c2"]),
        (("h2", ON), ("a2", (-15.0, 0.0)), &[]),
    ] {
        let mut finger = on_chain();
        finger.drag(from, to);
        assert_eq!(finger.drawn, expected, "{from:?} {to:?}");
    }
}

/// Taps scatter normally, by 5 pixels either way. One that is in doubt is made again on the board that came closer.
#[test]
fn a_tap_with_a_childs_scatter_on_the_largest_board_draws_the_meant_line_or_none() {
    const TAPS: usize = 4000;
    let (size, mut random) = (Size::new(10, 10).unwrap(), dotbox_engine::Random::new(5));
    let mut scatter = move || 5.0 * ((0..12).map(|_| f64::from(random.below(1001)) / 1000.0).sum::<f64>() - 6.0);
    // The board on phones that are 360 and 320 pixels wide.
    for pixels in [352.0, 312.0] {
        let (mut at_once, mut from_closer, mut wrong) = (0, 0, 0);
        for line in size.lines().iter().cycle().take(TAPS).map(|line| line.to_string()) {
            let mut tap = |pixels| {
                let mut finger = Finger::on(size, pixels);
                finger.surface.is_under_a_finger = true;
                finger.tap_after(0.0, &line, (scatter(), scatter()));
                finger.drawn.pop()
            };
            match tap(pixels) {
                Some(drawn) if drawn == line => at_once += 1,
                Some(drawn) if drawn != "doubt" => wrong += 1,
                _ => from_closer += usize::from(tap(pixels * dotbox_app::board::zoom::NOTCH) == Some(line)),
            }
        }
        println!("{pixels} px: {at_once} at once, {from_closer} from closer, {wrong} wrong");
        assert!(wrong < TAPS / 100 && at_once > TAPS / 2 && at_once + from_closer > TAPS * 98 / 100);
    }
}

#[test]
fn a_finger_that_has_seen_its_line_draws_it() {
    let mut finger = Finger::on(Size::new(10, 10).unwrap(), 352.0);
    finger.surface.is_under_a_finger = true;
    let place = finger.at("h7", (6.0, 6.0));
    finger.drag_after(0.0, place, place);
    finger.touch(Phase::Down, place);
    finger.millis += 500.0;
    finger.touch(Phase::Up, place);
    assert_eq!(finger.drawn, ["doubt", "h7"]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 500, rng_seed: RngSeed::Fixed(3), ..ProptestConfig::default() })]

    #[test]
    fn every_line_is_drawn_by_an_unsteady_tap_or_stroke(
        size in prop::sample::select(Size::all().collect::<Vec<_>>()),
        pick in any::<prop::sample::Index>(),
        slips in [-20.0..20.0, -20.0..20.0, -20.0..20.0, -20.0..20.0_f64],
        backwards in any::<bool>(),
    ) {
        let line = size.lines().iter().nth(pick.index(size.lines().len())).unwrap();
        let slipped = |(x, y): (i32, i32), at: usize| (f64::from(x) + slips[at], f64::from(y) + slips[at + 1]);
        let middle = slipped(geometry::place(size, line.point()), 0);
        prop_assert_eq!(Finger::on(size, 312.0).drag_after(0.0, middle, middle), Some(line));
        let mut ends = geometry::ends(size, line);
        ends.rotate_left(backwards.into());
        prop_assert_eq!(Finger::on(size, 312.0).drag_after(0.0, slipped(ends[0], 0), slipped(ends[1], 2)), Some(line));
    }

    #[test]
    fn only_the_lift_of_a_press_draws_and_then_the_line_that_was_previewed(
        touches in prop::collection::vec((0..4_usize, prop_oneof![9 => -80.0..380.0, 1 => any::<f64>()], -80.0..380.0, 0.0..400.0), 0..40),
    ) {
        let (mut finger, mut is_down) = (Finger::on(Size::SMALL, 312.0), false);
        for (phase, x, y, pause) in touches {
            let phase = [Phase::Down, Phase::Move, Phase::Up, Phase::Cancel][phase];
            finger.millis += pause;
            prop_assert_eq!(finger.touch(Phase::Move, (x, y)), None);
            let previewed = finger.recogniser.preview(finger.surface.playable);
            prop_assert_eq!(finger.touch(phase, (x, y)).map(Gesture::Line), previewed.filter(|_| is_down && phase == Phase::Up));
            is_down = phase == Phase::Down || is_down && phase == Phase::Move;
        }
    }
}
