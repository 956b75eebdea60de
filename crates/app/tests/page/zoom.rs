//! A large board is zoomed and moved, and nothing is drawn by that.

use crate::browser::line;
use dotbox_app::board::{
    geometry::{self, Frame},
    gesture::{Phase, Place},
    zoom::{Window, Zoom},
};
use dotbox_rules::Size;
use proptest::{prelude::*, test_runner::RngSeed};

fn phone() -> Window {
    Window { size: Size::new(10, 10).unwrap(), extent: (352.0, 380.0) }
}

fn under(zoom: &Zoom, place: Place) -> Place {
    zoom.frame(phone().size).locate(place, phone().extent)
}

fn is_in_view(zoom: &Zoom, name: &str) -> bool {
    let ((left, top), (right, bottom)) = (under(zoom, (0.0, 0.0)), under(zoom, phone().extent));
    let is_inside = |(x, y): (i32, i32)| (left..right).contains(&x.into()) && (top..bottom).contains(&y.into());
    geometry::ends(phone().size, line(name)).into_iter().all(is_inside)
}

fn pinched() -> Zoom {
    let mut zoom = Zoom::default();
    assert!(!zoom.feed(1, Phase::Down, (80.0, 100.0), phone()));
    for (id, phase, x) in [
        (2, Phase::Down, 120.0),
        (1, Phase::Move, 60.0),
        (2, Phase::Move, 140.0),
        (2, Phase::Up, 140.0),
        (1, Phase::Up, 60.0),
    ] {
        assert!(zoom.feed(id, phase, (x, 100.0), phone()));
    }
    zoom
}

#[test]
fn a_pinch_keeps_what_is_between_the_fingers_there() {
    let (before, after) = (under(&Zoom::default(), (100.0, 100.0)), under(&pinched(), (100.0, 100.0)));
    assert!((before.0 - after.0).abs() < 3.0 && (before.1 - after.1).abs() < 3.0, "{before:?} {after:?}");
    assert_eq!(pinched().frame(phone().size).width, Frame::around(phone().size).width / 2);
}

#[test]
fn once_zoomed_in_a_drag_moves_the_board_and_a_tap_is_left_to_draw() {
    for (mut zoom, moves) in [(Zoom::default(), false), (pinched(), true)] {
        let tap = [(Phase::Down, 200.0), (Phase::Move, 204.0), (Phase::Up, 204.0)];
        assert!(tap.into_iter().all(|(phase, x)| !zoom.feed(1, phase, (x, 200.0), phone())));
        let before = zoom.frame(phone().size).left;
        zoom.feed(1, Phase::Down, (200.0, 200.0), phone());
        zoom.feed(1, Phase::Move, (150.0, 200.0), phone());
        assert_eq!(zoom.feed(1, Phase::Up, (150.0, 200.0), phone()), moves);
        assert_eq!(zoom.frame(phone().size).left > before, moves);
    }
}

#[test]
fn the_last_turn_is_brought_into_view() {
    let mut zoom = pinched();
    assert!(!is_in_view(&zoom, "u2"));
    zoom.reveal(line("u2").into(), phone());
    assert!(is_in_view(&zoom, "u2") && zoom.is_in());
    zoom.reveal(["u2", "a20"].map(line).into_iter().collect(), phone());
    assert!(is_in_view(&zoom, "u2") && is_in_view(&zoom, "a20"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(3), ..ProptestConfig::default() })]

    #[test]
    fn whatever_changes_the_view_is_kept_from_drawing_and_the_board_stays_in_sight(
        touches in prop::collection::vec((0..3, 0..4_usize, -50.0..400.0, -50.0..400.0), 0..60),
    ) {
        let (mut zoom, whole) = (Zoom::default(), Frame::around(phone().size));
        for (id, phase, x, y) in touches {
            let before = zoom.frame(phone().size);
            let is_taken = zoom.feed(id, [Phase::Down, Phase::Move, Phase::Up, Phase::Cancel][phase], (x, y), phone());
            let frame = zoom.frame(phone().size);
            prop_assert!(is_taken || frame == before);
            prop_assert!(frame.left >= whole.left - 1 && frame.left + frame.width <= whole.left + whole.width + 1);
        }
    }
}
