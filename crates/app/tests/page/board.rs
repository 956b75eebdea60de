use crate::browser::{Tab, line};
use dotbox_app::Opponent;
use dotbox_app::board::{
    BoardView,
    geometry::{self, Frame},
    input::{Direction, Typed, first_cursor, read_typed, step},
    speech::{self, Query},
    stamp,
};
use dotbox_engine::bench::sample_game;
use dotbox_rules::{Lines, Player, Size};

#[test]
fn each_line_is_hit_around_its_midpoint_and_none_beside_a_dot() {
    for size in Size::all() {
        let hit =
            |(x, y): (i32, i32), (right, down)| geometry::line_at(size, (f64::from(x + right), f64::from(y + down)));
        for line in size.lines() {
            for offset in [(0, 0), (15, 15), (-15, 15), (15, -15), (-15, -15)] {
                assert_eq!(hit(geometry::place(size, line.point()), offset), Some(line));
            }
        }
        for dot in geometry::dots(size) {
            for offset in [(0, 0), (10, 0), (0, -10), (20, 18), (-22, 22), (50, 50)] {
                assert_eq!(hit(dot, offset), None);
            }
        }
        assert_eq!(hit((0, 0), (-25, 0)).or(hit((0, 0), (50, -60))), None);
    }
    assert_eq!(geometry::line_at(Size::SMALL, (f64::NAN, f64::INFINITY)), None);
}

#[test]
fn a_stroke_from_dot_to_dot_draws_the_line_between_them() {
    let dragged = |start, end| geometry::line_dragged(Size::SMALL, start, end).map(|line| line.to_string());
    for end in [(150.0, 100.0), (200.0, 100.0), (228.0, 115.0)] {
        assert_eq!(dragged((92.0, 110.0), end).as_deref(), Some("d5"));
    }
    assert_eq!(dragged((100.0, 120.0), (105.0, 0.0)).as_deref(), Some("c6"));
    // Back on its dot, off the board, or to a dot that is no neighbour.
    for end in [(5.0, 100.0), (-100.0, 100.0), (100.0, 200.0), (200.0, 100.0)] {
        assert_eq!(dragged((0.0, 100.0), end), None);
    }
}

#[test]
fn a_frame_is_centred_in_an_element_of_any_shape() {
    let frame = Frame::around(Size::SMALL, false);
    assert_eq!(frame.locate((500.0, 90.0), (1000.0, 180.0)), (150.0, 150.0));
    assert_eq!(frame.locate((410.0, 0.0), (1000.0, 180.0)), (-30.0, -30.0));
}

#[test]
fn the_arrows_reach_every_line_from_every_line() {
    for size in Size::all() {
        assert!(size.lines().contains(first_cursor(size).unwrap()));
        for start in size.lines() {
            let (mut reached, mut next) = (Lines::EMPTY, vec![start]);
            while let Some(line) = next.pop() {
                if !reached.contains(line) {
                    reached = reached.with(line);
                    next.extend(
                        [Direction::Left, Direction::Right, Direction::Up, Direction::Down]
                            .map(|way| step(size, line, way)),
                    );
                }
            }
            assert_eq!(reached, size.lines());
        }
    }
}

#[test]
fn typed_moves_are_read_in_either_case_and_width() {
    let tab = Tab::open("#/game/3x3/b1");
    let typed = |text| read_typed(text, &tab.app.board().unwrap(), &tab.app.texts);
    assert_eq!([typed(" A2 "), typed("ａ　２")], [Typed::Line(line("a2")), Typed::Line(line("a2"))]);
    assert_eq!(typed("Ｓ"), Typed::Query(Query::Score));
    assert_eq!(typed("b1"), Typed::Refused("b1 is already drawn.".into()));
    assert_eq!(typed("k2"), Typed::Refused("k2 is not on this board.".into()));
    assert!(matches!(typed("b2"), Typed::Refused(why) if why.contains("not a line")));
}

#[test]
fn the_board_is_described_in_words() {
    let tab = Tab::open("#/game/3x3/b7d7f7b5d5f5a6c6");
    let (view, texts) = (tab.app.board().unwrap(), &tab.app.texts);
    let name = |name| speech::line_name(&view, line(name), texts);
    assert_eq!(name("e6"), "e6, down, free, left box has 3 sides, right box has 2 sides");
    assert_eq!(name("b5"), "b5, across, drawn by Red, box below has 1 side, box above taken by Red");
    assert_eq!(Query::Score.answer(&view, texts), "Score: Blue 0, Red 1. Red’s turn.");
    assert_eq!(Query::LastTurn.answer(&view, texts), "Blue drew a6.");
    assert_eq!(Query::BoxesOnOffer.answer(&view, texts), "2 boxes are on offer. Start with e6.");
    assert_eq!(Query::Chains.answer(&view, texts), "Long chains: 0. Safe lines: 14. An opened run of 2: e6, g6.");
}

#[test]
fn names_are_cut_and_carved_between_whole_letters() {
    let rows = |name| stamp::carve(name).into_iter().map(|row| row.text).collect::<Vec<_>>();
    assert_eq!(rows("山田 太郎"), ["山", "田"]);
    assert_eq!(rows("Christopher"), ["Chris", "topher"]);
    assert_eq!(rows("👨‍👩‍👧🇯🇵"), ["👨‍👩‍👧", "🇯🇵"]);
    assert_eq!(rows("か\u{3099}く"), ["か\u{3099}", "く"]);
    assert_eq!(stamp::tidy_name(" \u{202e}A\nb "), "Ab");
    assert_eq!(stamp::tidy_name(&"e\u{301}".repeat(40)), "e\u{301}".repeat(12));
}

#[test]
fn every_line_whose_name_changes_is_reported_as_changed() {
    let tab = Tab::open("");
    let view = |seed: u64| {
        let game = sample_game(Size::SMALL, seed as usize % 25, seed / 25);
        BoardView::new(&game, tab.app.seats(Opponent::Two, Player::First))
    };
    for seed in 0..200 {
        for (now, earlier) in
            [(view(seed), view(seed + 1)), (view(seed + 1), view(seed)), (view(seed), view(seed + 25))]
        {
            for line in Size::SMALL.lines() - now.changed_since(&earlier) {
                let name = |view| speech::line_name(view, line, &tab.app.texts);
                assert_eq!(name(&now), name(&earlier));
            }
        }
    }
    assert_eq!(view(23).changed_since(&view(23)), Lines::EMPTY);
    assert!(view(23).changed_since(&view(24)).len() <= 7);
}
