//! Records as people really save or type them.

use dotbox_record::{MAX_BYTES, ReadError, decode, read};
use dotbox_rules::Size;

const CLEAN: &str = "5x5 d5 i6 b11 a10";

fn outcome(text: &str, size: Option<Size>) -> String {
    read(text, size).map_or_else(|error| error.to_string(), |game| game.to_string())
}

#[test]
fn untidy_records_read_like_the_clean_one() {
    let records = [
        CLEAN,
        "5X5 D5 I6 B11 A10",
        "５×５　ｄ５　Ｉ６、ｂ１１，ａ１０。",
        "\u{feff}5x5\r\n\r\nd5\r\ni6\r\n\r\nb11\r\na10\r\n",
        "5x5\rd5\ri6\rb11\ra10",
        "5 x 5: d5, i6, b11, a10",
        "5 by 5\td5\u{a0}i6;b11 -> a10",
        "5*5 d5i6b11a10",
        "5x5d5i6b11a10",
        "5x5/d5i6b11a10",
        "5x5 1. d5 i6 2. b11 a10 1-0",
        "5x5\n1.d5\n2)i6\n(3) b11\n#4 a10",
        "5x5\n#1, d5\n#2, i6\n#3, b11\n#4, a10",
        "5x5 ①d5 ②i6 ③b11 ④a10",
        "5×5マス\n1手目 先手 d5\n2手目 後手 i6\n第3手b11\n4手目：a10",
        "Club night, table B1, 2024-05-01\n\n5x5 d5 i6 b11 a10",
        "B1\n5x5 d5 i6 b11 a10",
        "After the 3x3 warm-up\n5x5\nd5 i6 b11 a10",
        "5x5 practice\n5x5 d5 i6 b11 a10",
        "My best 5x5 game\nd5 i6 b11 a10",
        "きのうの対局（5×5）\nd5 i6 b11 a10\n青の勝ち",
        "Game 3: 5x5 d5 i6 b11 a10",
        "Size: 5x5\nPlayers: two\nMoves: d5 i6 b11 a10\n\nBlue resigned here.",
        "5x5\nAoi: d5\nRen: i6\nAoi: b11\nRen: a10",
        "# Opening b1\n5x5 d5 i6 # not c2\nb11 a10 // or e2",
        "https://club.example/b1/3x3\n5x5 d5 i6 b11 a10",
        "\"5x5\",\"d5\",\"i6\",\"b11\",\"a10\",,",
        "5x5,,\nno,line,player\n1,d5,blue\n2,i6,red\n3,b11,blue\n4,a10,red",
        "d5 i6 b11 a10\nsize 5x5",
        "https://example.org/dotbox/#/game/5x5/d5i6b11a10",
        "I played a10! (https://example.org/#/review/5x5/d5i6b11a10).",
        "見て→https://example.org/#/analysis/5x5/d5i6b11a10です",
        "https://example.org/%23%2Fgame%2F5x5%2Fd5i6b11a10",
        "5x5 d5 i6 b11 a10\nhttps://example.org/#/game/5x5/d5i6b11a10",
        "https://www.trmph.com/dnb/board#5,d5i6b11a10",
        "<HTTPS://WWW.TRMPH.COM/DNB/BOARD#5,D5I6B11A10>",
        "5,d5i6b11a10\n",
        "[Event \"Cup [b1] 3x3\"]\n[Size \"5\"]\n[Red \"r[haa]\"]\n\n;b[hdb];r[vce];b[haa];r[vaa]",
        "[Size “5”](;B[HDB]\r\n;R[VCE] ;b[haa];r[vaa];b[resign])",
        "5×5\n;b[hdb];r[vce];b[haa];r[vaa]",
        "[Size \"5\"]\nd5 i6 b11 a10",
    ];
    for record in records {
        assert_eq!(outcome(record, None), CLEAN, "{record:?}");
        assert_eq!(outcome(record, Some(Size::MEDIUM)), CLEAN, "{record:?}");
    }
}

#[test]
fn a_board_with_no_lines_is_a_game() {
    for record in ["5x5", "#/game/5x5", "#/game/5x5/", "board#5,", "https://trmph.com/dnb/board#5", "[Size \"5\"]"] {
        assert_eq!(outcome(record, None), "5x5", "{record:?}");
    }
}

#[test]
fn a_missing_size_is_asked_for() {
    let records =
        ["d5 i6 b11 a10", "Title\n1. d5 i6 2. b11 a10", ";b[hdb];r[vce];b[haa];r[vaa]", "3x3 or 5x5?\nd5 i6 b11 a10"];
    for record in records {
        assert_eq!(read(record, None), Err(ReadError::SizeNeeded), "{record:?}");
        assert_eq!(outcome(record, Some(Size::MEDIUM)), CLEAN, "{record:?}");
    }
    for record in [CLEAN, "#/game/5x5/b1", "[Size \"5\"];b[hdb]"] {
        assert_eq!(outcome(record, Some(Size::SMALL)), "the record is for a 5x5 board, not 3x3");
    }
}

#[test]
fn a_little_golem_node_is_a_whole_turn() {
    assert_eq!(outcome("[Size \"2\"];b[haa];r[vaa];b[hba];r[vabhab];b[hcb]", None), "2x2 b5 a4 b3 c4 d5 d1");
}

#[test]
fn a_refusal_names_the_cause() {
    let cases = [
        ("5x5 b1 a2 B1", "move 3: `b1` is already drawn"),
        ("3x3 1. b1 2. j1", "move 2: `j1` is not on the 3x3 board"),
        ("3x3 z99999999999", "move 1: `z99999999999` is not on the 3x3 board"),
        ("3x3 b0", "move 1: `b0` is not on the 3x3 board"),
        ("3x3 b1 b2", "move 2: `b2` is a dot or a box, not a line"),
        ("3x3 b1 banana a2", "move 2: `banana` is not the name of a line, such as b1"),
        ("3x3 b1 a2 banana", "move 3: `banana` is not the name of a line, such as b1"),
        ("3x3 zz", "move 1: `zz` is not the name of a line, such as b1"),
        ("3x3 zz yy b1", "move 1: `zz` is not the name of a line, such as b1"),
        ("3x3\nbl\na2", "move 1: `bl` is not the name of a line, such as b1"),
        ("A 3x3 game\nbl\na2", "move 1: `bl` is not the name of a line, such as b1"),
        ("3x3\nb1\nwhat now\na2", "move 2: `what` is not the name of a line, such as b1"),
        ("3x3\nb1\na2\nc", "move 3: `c` is not the name of a line, such as b1"),
        ("3x3\nb1\nb1a2c2d", "move 2: `b1a2c2d` is not the name of a line, such as b1"),
        ("#/game/3x3/b1a", "move 2: `a` is not the name of a line, such as b1"),
        ("[Size \"5\"];b[hdb];r[hdb]", "move 2: `hdb (d5)` is already drawn"),
        ("[Size \"5\"];b[hdb];r[vfa]", "move 2: `vfa` is not on the 5x5 board"),
        ("[Size \"5\"];b[hdb];r[vc", "move 2: `vc` is not the name of a line, such as b1"),
        ("[Size \"5\"];b[hdb];b[vce]", "move 2: `vce (i6)` is played out of turn"),
        ("[Size \"5\"];b[hdb];w[vce]", "move 2: `w[vce]` is not the name of a line, such as b1"),
        ("11x9 b1", "there is no 11x9 board: width and height go from 1 to 10"),
        ("board#11,b1", "there is no 11x11 board: width and height go from 1 to 10"),
        ("#/friend/abcdefg", "the link is cut short or changed: ask for it again"),
        ("3x3 b1 1 0-0", "the game starts from a set-up position, and not from the empty board"),
        ("3x3 b1\n3x3 a2", "there is more than one game here: keep only one"),
        ("b1 a2\n3x3 c2", "there is more than one game here: keep only one"),
        ("#/game/3x3/b1 #/game/3x3/a2", "there is more than one game here: keep only one"),
        ("#/game/3x3/b1a2\nc2d1", "there is more than one game here: keep only one"),
        ("", "no game was found: a game looks like `5x5 b1 a2`"),
        ("Hello there", "no game was found: a game looks like `5x5 b1 a2`"),
    ];
    for (record, message) in cases {
        assert_eq!(outcome(record, None), message, "{record:?}");
    }
}

#[test]
fn only_a_megabyte_is_read() {
    let mut record = CLEAN.to_owned() + &" ".repeat(MAX_BYTES - CLEAN.len());
    assert_eq!(outcome(&decode(record.as_bytes()).unwrap(), None), CLEAN);
    record.push(' ');
    assert_eq!(read(&record, None), Err(ReadError::TooLarge));
    assert_eq!(decode(record.as_bytes()), Err(ReadError::TooLarge));
}

#[test]
fn utf16_is_read_in_either_order() {
    for text in ["\u{feff}対局\n5x5 d5 i6 b11 a10", "\u{feff}５×５　ｄ５　ｉ６　ｂ１１　ａ１０"] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
            assert_eq!(outcome(&decode(&bytes).unwrap(), None), CLEAN, "{text:?}");
        }
    }
    assert_eq!(decode(b"5x5 \0\0d5 i6 "), Err(ReadError::UnknownEncoding));
    assert_eq!(decode(b"\x89PNG\r\n\x1a\n\0\0\0\0"), Err(ReadError::UnknownEncoding));
}

#[test]
fn legacy_encodings_are_told_apart() {
    let cases = [
        (encoding_rs::SHIFT_JIS, "表の対局\r\n５×５　ｄ５、ｉ６、b11、a10"),
        (encoding_rs::SHIFT_JIS, "５×５　ｄ５　ｉ６　ｂ１１　ａ１０"),
        (encoding_rs::SHIFT_JIS, "5×5 d5 i6 b11 a10"),
        (encoding_rs::SHIFT_JIS, "棋譜\n5x5 d5 i6 b11 a10"),
        (encoding_rs::WINDOWS_1252, "Müller\n5x5 d5 i6 b11 a10"),
        (encoding_rs::GBK, "北京大学的对局\n５×５　ｄ５　ｉ６　ｂ１１　ａ１０"),
        (encoding_rs::WINDOWS_1252, "5×5 d5 i6 b11 a10"),
        (encoding_rs::WINDOWS_1252, "Café\n5x5\u{a0}d5 i6 b11 a10"),
    ];
    let read = cases.map(|(encoding, text)| decode(&encoding.encode(text).0).unwrap());
    assert_eq!(read, cases.map(|(_, text)| text));
    assert!(read.iter().all(|text| outcome(text, None) == CLEAN));
    let json = encoding_rs::GBK.encode(r#"{"R": "北京理工大学", "B": "沈阳航空航天大学", "game": []}"#).0;
    assert_eq!(dotbox_record::Reader::new().read(&json).unwrap()[0].tag("White"), Some("北京理工大学"));
}
