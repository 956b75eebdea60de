//! Whole files: what they are, and how large they may be.

use crate::{check, listing};
use dotbox_record::{MAX_BYTES, MAX_FILE_BYTES, MAX_GAMES, ReadError, Reader, Record, Refusal};
use dotbox_rules::{Game, Size};

#[test]
fn a_file_that_is_no_record_is_named() {
    let files: [(&[u8], &str); 8] = [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "this is a picture"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF\0", "this is a picture"),
        (b"<?xml version=\"1.0\"?><svg><path d=\"M1 1h10v10\"/></svg>", "this is a picture"),
        (b"PK\x03\x04\x14\0\0\0\x08\0", "this is a zip file"),
        (b"%PDF-1.7\n1 0 obj", "this is a pdf file"),
        (br#"{"version": 1, "games": [{"game": "3x3 b1 a2"}]}"#, "this is the game's own export"),
        (b"\xef\xbb\xbf{\r\n \"marks\": [],\r\n \"version\": 2\r\n}", "this is the game's own export"),
        (b"BM against AK\n3x3 b1 b1", "row 2: move 2"),
    ];
    for (bytes, start) in files {
        assert!(listing(Reader::new(), bytes).starts_with(start), "{}", listing(Reader::new(), bytes));
    }
}

#[test]
fn one_bad_game_does_not_hide_the_others() {
    let file = "Club night\n3x3 b1\n\nSecond game\n2x2\nb1\nb1\n#/game/4x4/a2";
    check(Reader::new(), &[(file, "3x3 b1 | game 2: row 7: move 2: `b1` is already drawn | 4x4 a2")]);
}

#[test]
fn five_thousand_games_are_read() {
    let record = Record::from(&Game::from_lines(Size::SMALL, Size::SMALL.lines()).unwrap());
    let file = (record.to_pgn() + "\n").repeat(5000);
    assert!(file.len() > MAX_BYTES);
    assert_eq!(Reader::new().read(file.as_bytes()), Ok(vec![record; 5000]));
}

#[test]
fn a_file_past_a_limit_is_refused() {
    let cause = |file: String| Reader::new().read(file.as_bytes()).unwrap_err().cause;
    assert_eq!(cause(" ".repeat(MAX_FILE_BYTES + 1)), ReadError::FileTooLarge);
    assert_eq!(cause(format!("[Size \"3\"]{{{}}}", "x".repeat(MAX_BYTES))), ReadError::TooLarge);
    for game in ["1x1 b1\n", "[Size \"1\"]\n", "{\"game\": []}\n"] {
        assert_eq!(cause(game.repeat(MAX_GAMES + 1)), ReadError::TooManyGames, "{game}");
    }
}

#[test]
fn a_refusal_can_be_sent_to_a_page() {
    for file in ["99x99 b1", "[Size \"big\"]", "3x3 z1", "#/friend/abc", "[Turn \"2\"]"] {
        let refusal = Reader::new().read(file.as_bytes()).unwrap_err();
        assert_eq!(serde_json::from_str::<Refusal>(&serde_json::to_string(&refusal).unwrap()).unwrap(), refusal);
    }
}

#[test]
fn a_size_past_the_limit_is_refused_with_the_range() {
    let range = format!("board: width and height go from 1 to {}", Size::LONGEST_SIDE);
    for file in [
        "11x11 b1",
        "11x3 b1 {a note}",
        "Our 12×12 game\nb1 a2",
        "Game 1 (3x3)\nb1\nGame 2 (11x11)\nb1",
        "3x11 b1 1 0-0",
        "[FEN \"3x11 b1 1 0-0\"] *",
        "[Size \"11\"]\n1. b1 *",
        "[Width \"300\"][Height \"3\"]",
        "(;SZ[11];b[haa])",
        "#/game/11x11/b1",
        "https://www.trmph.com/dnb/board#11,b1",
        "dots_and_boxes(num_rows=11,num_cols=3) P1(h,0,0)",
    ] {
        assert!(listing(Reader::new(), file).ends_with(&range), "{file}: {}", listing(Reader::new(), file));
    }
}
