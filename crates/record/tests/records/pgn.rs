//! PGN as other programs write it.

use crate::{check, one, path};
use dotbox_record::{Mark, Reader};
use dotbox_rules::{Outcome, Player};

#[test]
fn a_runners_game_starts_from_its_fen() {
    let record = one(
        "[Event \"*\"]\n[Site \"CuteGames\"]\n[Date \"??\"]\n[Round \"1\"]\n[black \"new \"x\"\"]\n[white \"old\"]\n\
         [Result \"0-1\"]\n[FEN \"2x2 d5,a2 2 0-0\"]\n[Adjudicated \"Crashed\"]\n\n1... b1 2. c2 b3 0-1\n\n\n",
    );
    assert_eq!(record.start().to_string(), "2x2 d5,a2 2 0-0");
    assert_eq!((record.main_line(), record.game()), (path("b1 c2 b3"), None));
    assert_eq!(Player::BOTH.map(|player| record.name(player)), [Some("new \"x\""), Some("old")]);
    assert_eq!((record.tag("Date"), record.result()), (None, Some(Outcome::Win(Player::Second))));
}

#[test]
fn variations_comments_and_marks_are_kept() {
    let record = one(
        "[Size \"3\"]\n% private\n{Round\n[Event \"x\"]} 1.b1! a2 $14 ; solid\n({Or} 1...c2?! {risky} (1... d1) 2. f1) 2. g2 1/2-1/2",
    );
    let node = |names| record.node(&path(names)).unwrap();
    assert_eq!(record.main_line(), path("b1 a2 g2"));
    assert_eq!(node("b1").children().iter().map(|child| child.0).collect::<Vec<_>>(), path("a2 c2 d1"));
    assert_eq!(
        [node(""), node("b1 a2"), node("b1 c2")].map(|it| it.note()),
        ["Round\n[Event \"x\"]", "solid", "risky"]
    );
    assert_eq!(
        [node("b1"), node("b1 a2"), node("b1 c2")].map(|it| it.marks()),
        [[Mark::GOOD], [Mark(14)], [Mark::DUBIOUS]]
    );
    assert!(record.node(&path("b1 c2 f1")).is_some());
    assert_eq!(record.result(), Some(Outcome::Draw));
}

#[test]
fn a_comment_stays_on_its_side_of_a_move() {
    for moves in
        ["1. b1 a2 ({Weaker is} 1... d1 {as it loses}) {Next} 2. f1 *", "{Cup} 1. {First} b1 {then} 1... {comes} a2 *"]
    {
        assert!(one(&format!("[Size \"3\"]\n{moves}")).to_pgn().ends_with(&format!("\n{moves}\n")), "{moves}");
    }
    let record = one("[Size \"3\"] 1. b1 a2 (1... d1) {or} (1... f1) {The end} *");
    let node = |names| record.node(&path(names)).unwrap();
    assert_eq!([node("b1 f1").preface(), node("b1 a2").note()], ["or", "The end"]);
}

#[test]
fn games_are_never_joined() {
    check(
        Reader::new().size("3x3".parse().ok()),
        &[
            ("[Event \"a\"]\n\n1. b1 a2 *\n\n[Event \"b\"]\n\n1. c2 d1 *", "3x3 b1 a2 | 3x3 c2 d1"),
            ("[Event \"a\"] 1. b1 a2 1-0 [White \"b\"] 1. c2 d1 0-1", "3x3 b1 a2 | 3x3 c2 d1"),
            ("[Event \"a\"]\nb1 a2\n[White \"b\"]\nc2 d1", "3x3 b1 a2 | 3x3 c2 d1"),
            ("1. b1 a2 1-0\n\n1. c2 d1 0-1", "3x3 b1 a2 | 3x3 c2 d1"),
            ("3x3 b1 a2\n[Event \"b\"]\n1. c2 d1 0-1", "3x3 b1 a2 | 3x3 c2 d1"),
            ("[Event \"a\"]\n1. b1 a2 1-0 c2 d1", "row 2: there is more than one game…"),
            ("[Event \"a\"]\nbl dl\n[Event \"b\"]\n1. c2 *", "game 1: …"),
            ("1. b1 (1. c2 d1) a2", "3x3 b1 a2"),
            ("3x3 b1 {not c2} a2", "3x3 b1 a2"),
            ("[Event \"a\"]\n1. b1 (1. b1 c2) a2 *", "3x3 b1 a2"),
        ],
    );
}

#[test]
fn typed_games_with_tags_still_read() {
    let records = [
        "Table B1\n[Size \"3\"]\n1. b1 a2 1-0\nA short game",
        "[Size \"3\"]\nb1;a2",
        "[Size \"3\"]\n(1) b1 (2) a2",
        "[Size \"3\"]\nAoi: b1\nRen: a2",
        "[Size \"3\"] b1 [Clock \"5\"] a2",
        "［Ｓｉｚｅ　＂３＂］　ｂ１　ａ２",
        "\"[Size \"\"3\"\"]\",,\n\"1. b1 a2 *\",,",
        "3x3 b1 a2\n[Result \"1-0\"]",
        "3x3; b1; a2\n{ }",
        "[Size \"3\"]\n1. b1 ; c2 was also good\na2 *",
        "3x3 b1 a2\nThanks {smile}",
        "[Size 3x3]\nb1 a2",
        "[Size \"3\"]\n1. a1-b1 a1-a2 *",
        "[Width \"3\"][Height \"3\"][FEN \"startpos\"][Variant \"Dots & Boxes\"][Komi \"0\"]\n1. b1 a2 *",
    ];
    check(Reader::new(), &records.map(|record| (record, "3x3 b1 a2")));
}

#[test]
fn a_refusal_names_the_tag_or_the_row() {
    check(
        Reader::new(),
        &[
            ("[Size \"3\"]\n[Variant \"Swedish\"]\n1. b1 *", "row 2: `Variant` is `Swedish`, which is not understood…"),
            ("[Size \"3\"]\n[Handicap \"2\"]\n1. b1 *", "row 2: `Handicap` is `2`…"),
            ("[Size \"3\"]\n[SetUp \"1\"]\n1. b1 *", "row 2: `SetUp` is `1`…"),
            ("[Size \"3\"]\n[Turn \"2\"]\n;b[haa]", "row 2: `Turn` is `2`…"),
            ("[Size \"3\"]\n[FEN \"2x2 - 1 0-0\"]\n*", "row 1: the record is for a 3x3 board, not 2x2"),
            ("[Event \"a\"]\n[FEN \"2x2 b1 1 3-0\"]\n*", "row 2: the start position is wrong: the scores add up to 3…"),
            ("[Event \"a\"]\n[FEN \"2x2 b1 1 0-0\"]\n[FEN \"2x2 a2 1 0-0\"]\n*", "row 3: `FEN` is given twice…"),
            ("[Size \"3\"]\n[FEN \"3x3 b1 1 0-0]\n1. a2 *", "row 2: this `[` has no partner…"),
            ("[Size \"3\"]\n[Result \"1-0\"]\n1. b1 0-1", "row 2: `Result` is given twice…"),
            ("[FEN \"3x3 b1 2 0-0\"]\n1... a2\n2. b1 *", "row 3: move 2: `b1` is already drawn"),
            ("[Size \"3\"]\n1. b1 a2\n2. banana *", "row 3: move 3: `banana`…"),
            ("[Size \"3\"]\n1. b1 a2\n(1... b1) *", "row 3: move 2: `b1` is already drawn"),
            ("[Size \"3\"]\n1. b1 {good\na2 {bad} *", "row 2: this `{` has no partner…"),
            ("[Size \"3\"]\n1. b1\n(1. a2\nc2 *", "row 3: this `(` has no partner…"),
            ("[Size \"3\"]\nb1; a2 zz", "row 2: move 3: `zz`…"),
            ("[Size \"3\"]\nb1; dl", "row 2: move 2: `dl`…"),
            ("[Size \"3\"]\n1. b1 a2) *", "row 2: this `)` has no partner…"),
            ("[Event \"a\"]\n1. b1 {x} a2 *", "the record does not say how large the board is"),
        ],
    );
}
