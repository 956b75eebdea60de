//! Each form, read and written.

use crate::{check, games, one, path, seeded};
use dotbox_record::{Form, Reader, Record, WriteError};
use dotbox_rules::{Game, Outcome, Player, Size};
use proptest::prelude::*;

fn on(size: &str) -> Reader {
    Reader::new().size(size.parse().ok())
}

#[test]
fn moves_at_the_edge_of_a_text_are_read_or_refused_with_their_row() {
    let bad = "row 3: move 3: `…";
    let beside = "row 2: there is more than one game…";
    check(
        Reader::new(),
        &[
            ("3x3\nb1 a2\nbl dl", "row 3: move 3: `bl` is not the name of a line, such as b1"),
            ("3x3\r\nb1 a2\r\n2. 1d 1f\r\n\r\nRed won", bad),
            ("3x3\nb1 a2\nc z, e z", bad),
            ("3x3\nb1 a2\nbldl", bad),
            ("5x5\nb1 a2\nbll alo", bad),
            ("3x3\nb1 a2\ndl and resigns", bad),
            ("3x3\nbl dl\nb1 a2", "row 2: move 1: `bl`…"),
            ("A 3x3 game\nbl dl\nb1 a2", "row 2: move 1: `bl`…"),
            ("3x3\nMe vs AI\nb1 a2\ngg wp\nall good", "3x3 b1 a2"),
            ("https://a.example/#/game/3x3/b1a2,c2", "3x3 b1 a2 c2"),
            ("https://a.example/#/game/3x3/b1a2%20c2/d1.", "3x3 b1 a2 c2 d1"),
            ("https://a.example/#/game/3x3,b1a2", "3x3 b1 a2"),
            ("\"https://trmph.com/dnb/board#3\";\"b1a2\"→c2", "3x3 b1 a2 c2"),
            ("https://trmph.com/dnb/board#3, b1a2", "3x3 b1 a2"),
            ("board#3,b1a2,c2", "3x3 b1 a2 c2"),
            ("Look\n#/game/3x3/b1a2,oops,c2", "row 2: move 3: `oops`…"),
            ("Look\n#/game/3x3/b1a2,dl", "row 2: move 3: `dl`…"),
            ("#/game/3x3/b1a2\nc2 c2", beside),
            ("#/game/3x3/b1a2\nc2 dl", beside),
            ("#/game/3x3/b1a2,thanks", "3x3 b1 a2"),
            ("#/game/3x3/b1a2?blue=Table%20D1&red=C2", "3x3 b1 a2"),
            ("[#/game/3x3/b1a2](https://a.example/#/game/3x3/b1a2)", "3x3 b1 a2"),
        ],
    );
}

#[test]
fn a_position_text_keeps_its_turn_and_score() {
    check(
        Reader::new(),
        &[
            ("3x3 a2,b1 1 0-0", "3x3 a2 b1"),
            ("3x3 a2,b1 2 0-0", "3x3 a2,b1 2 0-0"),
            ("Problem 4\nposition fen 2x1 b1,a2,c2,b3 1 1-0 moves d1\ne2", "2x1 b1,a2,c2,b3 1 1-0 moves d1 e2"),
            ("3x3 - 2 0-0\n3x3 b1\n2x2 b1 1 0-0", "3x3 - 2 0-0 | 3x3 b1 | 2x2 b1 1 0-0"),
            ("3x3 b1 3 0-0", "row 1: the start position is wrong: the player to move is 1 or 2, not `3`"),
        ],
    );
}

#[test]
fn pairs_of_dots_are_read() {
    check(
        on("3x2"),
        &[
            ("1. a1-b1 2. d3-d2\n3. B2 – C2, c1-c2", "3x2 b1 g4 d3 e2"),
            ("b1-a2", "3x2 b1 a2"),
            ("a1-b1\nb1-c2", "row 2: move 2: `b1` is not in a pair of neighbouring dots, such as b5-c5"),
            ("a1-b1 d1-e1", "row 1: move 2: `d1-e1` is not on the 3x2 board"),
            ("a1-b1 b1-a1", "row 1: move 2: `b1-a1 (b1)` is already drawn"),
        ],
    );
    check(Reader::new(), &[("a1-b1", "the record does not say how large the board is")]);
}

#[test]
fn open_spiel_actions_are_read() {
    check(
        on("3x2"),
        &[
            ("P1(h,0,0) P2(v,1,3)\nP1(h, 2, 2)", "3x2 b5 g2 f1"),
            ("dots_and_boxes(num_cols=3)\n['P1(v,0,0)']", "3x2 a4"),
            ("dots_and_boxes()\nP1(v,0,0)", "row 1: the record is for a 2x2 board, not 3x2"),
            ("P1(h,0,0) P1(h,0,1)", "row 1: move 2: `p1(h,0,1) (d5)` is played out of turn"),
            ("P1(h,0,0)\nP2(x,0,1)", "row 2: move 2: `p2(x,0,1)` is not an action…"),
            ("P1(h,0,0)\nP2(h,0", "row 2: move 2: `p2(h,0` is not an action…"),
            ("P1(h,99999999999,0)", "row 1: move 1: `p1(h,99999999999,0)` is not on the 3x2 board"),
            ("0, 16, 8", "row 1: there are only numbers…"),
            ("3x2\n0 16 8", "row 2: there are only numbers…"),
            ("[Size \"3x2\"]\n0 16 8", "row 2: there are only numbers…"),
        ],
    );
    check(
        on("3x2").action_numbers(true),
        &[
            ("[0, 16,\n8, 9] # history", "3x2 b5 g2 f1 a4"),
            ("0\n17", "row 2: move 2: `17` is not on the 3x2 board"),
            ("0 -1", "row 1: move 2: `-1` is not an action…"),
            ("", "no game…"),
        ],
    );
}

#[test]
fn championship_json_is_read() {
    let game = |fields: &str, second: &str| {
        format!("{{\n{fields}\"game\": [\n{{\"piece\": \"r(a1,h)\"}},\n{{\"piece\": \"{second}\"}}\n]}}")
    };
    let fields = r#""R": "北京", "B": "Li", "winner": "B", "RScore": 0, "BScore": 0, "Date": "2023-07-30","#;
    let record = one(&game(fields, "b(f5,v)"));
    assert_eq!(record.main_line(), path("b1 k10"));
    assert_eq!(Player::BOTH.map(|player| record.name(player)), [Some("北京"), Some("Li")]);
    assert_eq!((record.tag("date"), record.result()), (Some("2023-07-30"), Some(Outcome::Win(Player::Second))));
    check(
        Reader::new(),
        &[
            (&game("", "r(f5,v)"), "row 4: move 2: `r(f5,v) (k10)` is played out of turn"),
            (&game("", "b(f6,v)"), "row 4: move 2: `b(f6,v)` is not on the 5x5 board"),
            (&game("", "b(f5)"), "row 4: move 2: `b(f5)` is not a piece…"),
            (&game("\"first\": \"B\",", "b(f5,v)"), "`first` is `B`, which is not understood…"),
            (&format!("[{},\n{}]", game("", "b(a1,v)"), game("", "")), "5x5 b1 a2 | game 2: row 9: move 2…"),
            (&game("", "b(a1,v)")[..40], "row 4: this is not valid JSON, or is cut short"),
            (&format!("```json\n{}\n```\n", game("", "b(a1,v)")), "5x5 b1 a2"),
            (&format!("// Final\n{}", game("", "b(a1,v)")), "row 1: this is not valid JSON…"),
            (r#"{"size": "3x3", "moves": ["b1", "a2"]}"#, "3x3 b1 a2"),
        ],
    );
}

#[test]
fn a_little_golem_download_gives_each_game_with_its_names() {
    let game = |yellow: &str, turns: &str| {
        format!(
            "[Event \"Cup\"]\n[Size \"2\"]\n[Date \"2021.03.04\"]\n[Yellow \"{yellow}\"]\n[Red \"Ren\"]\n[Result \"0-1\"]\n\n{turns}\n\n"
        )
    };
    let file =
        [game("Aoi", ";b[haa];r[vaa];b[resign]"), game("Mio", ""), game("Sora", ";b[resign]"), game("Yui", ";b[hcb]")];
    let records = Reader::new().read(file.concat().as_bytes()).unwrap();
    let summary = |it: &Record| format!("{} {}", it.name(Player::First).unwrap(), it.game().unwrap());
    assert_eq!(records.iter().map(summary).collect::<Vec<_>>(), ["Aoi 2x2 b5 a4", "Mio 2x2", "Sora 2x2", "Yui 2x2 d1"]);
    assert_eq!((records[0].name(Player::Second), records[0].tag("Date")), (Some("Ren"), Some("2021.03.04")));
    assert_eq!(records[0].result(), Some(Outcome::Win(Player::Second)));
    check(
        Reader::new(),
        &[
            (&(game("Aoi", ";b[haa]") + &game("Mio", ";b[haa]\n;r[haa]")), "2x2 b5 | game 2: row 18: move 2…"),
            ("[Size \"2\"];b[haa];rvaa]", "row 1: move 2: `rvaa]` is not…"),
            ("[Size \"2\"];b[xaa]", "row 1: move 1…"),
            ("(;SZ[2];b[haa])", "2x2 b5"),
            ("(;SZ[2]AB[hab];b[haa])", "row 1: `ab` is `hab`, which is not understood…"),
            ("[Size \"2\"];b[haa]\n3x3 b1 a2", "row 2: there is more than one game…"),
        ],
    );
}

#[test]
fn a_form_refuses_what_it_cannot_hold() {
    assert_eq!(Form::DotPairs.write(&one("3x3 b1 1 0-0")), Err(WriteError::SetUp));
    assert_eq!(Form::Championship.write(&one("3x3 b1")), Err(WriteError::Size(Size::SMALL)));
    assert_eq!(Form::Trmph.write(&one("3x2 b1")).unwrap_err().to_string(), "this form has no 3x2 board");
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn games_go_to_every_form_and_back(mut games in proptest::collection::vec(games(), 1..4), filler in Just(Size::MEDIUM.lines().iter().collect::<Vec<_>>()).prop_shuffle()) {
        // A board with no lines after another game would pass for prose in the forms that have no tags.
        let first = games.remove(0);
        games.retain(|game| !game.moves().is_empty());
        games.push(Game::from_lines(Size::MEDIUM, filler).unwrap());
        for &form in Form::ALL {
            for list in [vec![first.clone()], games.clone()] {
                let written = list.into_iter().filter_map(|game| Some((form.write(&Record::from(&game)).ok()?, Some(game))));
                let (file, expected): (String, Vec<_>) = written.unzip();
                if expected.is_empty() {
                    prop_assert!(matches!(form, Form::Trmph | Form::Championship));
                    continue;
                }
                let read = Reader::new().action_numbers(form == Form::OpenSpielActions).read(file.as_bytes());
                prop_assert_eq!(read.map(|all| all.iter().map(Record::game).collect()), Ok(expected), "{}", file);
            }
        }
    }
}
