use crate::browser::{Tab, line};
use dotbox_app::{
    board::{
        geometry::Frame,
        input::{Direction, Typed, first_cursor, letter_of, read_typed, step},
        speech::{self, Query},
        stamp,
    },
    text::around_scores,
};
use dotbox_engine::bench::sample_game;
use dotbox_party::{Seats, name};
use dotbox_rules::{Lines, Size};

#[test]
fn letter_keys_work_on_any_layout_and_in_an_input_mode() {
    for (key, code) in [("u", "KeyU"), ("U", "KeyU"), ("г", "KeyU"), ("Process", "KeyU"), ("な", "KeyU"), ("u", "KeyF")]
    {
        assert_eq!(letter_of(key, code), Some('u'), "{key}");
    }
    // The key that is M on a US keyboard is a comma on a French one.
    assert_eq!([letter_of(",", "KeyM"), letter_of("Enter", "Enter")], [None, None]);
}

#[test]
fn scores_are_found_in_either_language() {
    assert_eq!(around_scores("wins 14–11."), [("wins ", false), ("14–11", true), (".", false)]);
    assert_eq!(around_scores("対戦は7対2"), [("対戦は", false), ("7対2", true), ("", false)]);
}

#[test]
fn a_frame_is_centred_in_an_element_of_any_shape() {
    let frame = Frame::around(Size::SMALL);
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
    let typed = |text| read_typed(text, &tab.app.board().unwrap(), tab.app.texts());
    assert_eq!([typed(" A2 "), typed("ａ　２")], [Typed::Line(line("a2")), Typed::Line(line("a2"))]);
    assert_eq!(typed("Ｓ"), Typed::Query(Query::Score));
    assert_eq!(typed("b1"), Typed::Refused("b1 is already drawn.".into()));
    assert_eq!(typed("k2"), Typed::Refused("k2 is not on this board.".into()));
    assert!(matches!(typed("b2"), Typed::Refused(why) if why.contains("not a line")));
}

#[test]
fn the_board_is_described_in_words() {
    let tab = Tab::open("#/game/3x3/b7d7f7b5d5f5a6c6");
    let (view, texts) = (tab.app.board().unwrap(), tab.app.texts());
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
    assert_eq!([rows("山田 太郎"), rows("山田　花子")], [["山田", "太郎"], ["山田", "花子"]]);
    assert_eq!([rows("Player 1"), rows("Player 2")], [["Player", "1"], ["Player", "2"]]);
    assert_eq!(rows("しんのすけ"), ["しん", "のすけ"]);
    for name in ["a b c d", "Mary Alexandra", "じゅげむじゅげむごこうの"] {
        assert_eq!(rows(name).concat(), name.replace(' ', ""));
    }
    let turned = |name| stamp::carve(name).into_iter().map(|row| row.is_turned).collect::<Vec<_>>();
    assert_eq!([turned("ルー"), turned("ルーシー")], [[false, true], [false, false]]);
    assert_eq!(rows("Christopher"), ["Chris", "topher"]);
    assert_eq!(rows("👨‍👩‍👧🇯🇵"), ["👨‍👩‍👧", "🇯🇵"]);
    assert_eq!(rows("か\u{3099}く"), ["か\u{3099}", "く"]);
    assert_eq!(name::tidy(" \u{202e}A\nb "), "Ab");
    assert_eq!(name::tidy(&"e\u{301}".repeat(40)), "e\u{301}".repeat(12));
}

#[test]
fn every_line_whose_name_changes_is_reported_as_changed() {
    let tab = Tab::open("");
    let view = |seed: u64| {
        let game = sample_game(Size::SMALL, seed as usize % 25, seed / 25);
        tab.app.services().view(&game, &Seats::nameless())
    };
    for seed in 0..200 {
        for (now, earlier) in
            [(view(seed), view(seed + 1)), (view(seed + 1), view(seed)), (view(seed), view(seed + 25))]
        {
            for line in Size::SMALL.lines() - now.changed_since(&earlier) {
                let name = |view| speech::line_name(view, line, tab.app.texts());
                assert_eq!(name(&now), name(&earlier));
            }
        }
    }
    assert_eq!(view(23).changed_since(&view(23)), Lines::EMPTY);
    assert!(view(23).changed_since(&view(24)).len() <= 7);
}
