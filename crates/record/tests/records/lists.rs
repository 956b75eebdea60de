//! Where one game of a file ends and the next begins.

use crate::{check, one, path};
use dotbox_record::{Form, MAX_BYTES, ReadError, Reader, Record, Refusal};
use dotbox_rules::{Game, Size};

const TWO: &str = "3x3 b1 d1 f1 | 3x3 a2 a4 a6";

fn on_3x3() -> Reader {
    Reader::new().size(Some(Size::SMALL))
}

#[test]
fn games_that_are_numbered_anew_are_not_joined() {
    let files = [
        "1. b1 d1 2. f1\n\n1. a2 a4 2. a6",
        "1. b1 d1 2. f1\r\n1. a2 a4 2. a6",
        "1) b1\n2) d1\n3) f1\n1) a2\n2) a4\n3) a6",
        "#1 b1\n#2 d1\n#3 f1\n#1 a2\n#2 a4\n#3 a6",
        "①b1\n②d1\n③f1\n①a2\n②a4\n③a6",
        "①b1 ②d1 ③f1\n①a2 ②a4 ③a6",
        "1 b1 2 d1 3 f1\n1 a2 2 a4 3 a6",
        "(1) b1 (2) d1 (3) f1\n(1) a2 (2) a4 (3) a6",
        "１手目 b1\n２手目 d1\n３手目 f1\n１手目 a2\n２手目 a4\n３手目 a6",
        "1,b1\n2,d1\n3,f1\n1,a2\n2,a4\n3,a6",
        "1. b1 d1 f1\n1. a2 a4 a6",
        "3x3\n1. b1 d1 2. f1\n\n1. a2 a4 2. a6",
        "1. b1 {solid} d1 (1... g2 2. g4) 2. f1\n\n1. a2 a4 2. a6",
        "[Event \"Cup\"]\n1. b1 d1 2. f1\n\n1. a2 a4 2. a6",
        "1. a1-b1 2. b1-c1 3. c1-d1\n1. a1-a2 2. a2-a3 3. a3-a4",
        "b1 d1 f1 1-0\na2 a4 a6 0-1",
        "b1 d1 f1\n1-0\n\na2 a4 a6",
        "(;b[hda];r[hdb];b[hdc])\n(;b[vca];r[vba];b[vaa])",
    ];
    check(on_3x3(), &files.map(|file| (file, TWO)));
    check(on_3x3(), &[("1. b1\n\n1. a2", "3x3 b1 | 3x3 a2")]);
    check(on_3x3(), &["①b1 ②d1\n①a2 ②a4", "1、b1\n2、d1\n1、a2\n2、a4"].map(|file| (file, "3x3 b1 d1 | 3x3 a2 a4")));
    check(Reader::new(), &[("3x3\n1. b1 d1\n\n1. a2 a4", "3x3 b1 d1 | game 2: row 4: the record does not say…")]);
}

#[test]
fn one_game_is_not_cut_by_its_numbers_or_scores() {
    let files = [
        "1. b1\n1... a2\n2. c2\n2... b3 d1",
        "1. b1\n1. a2\n2. c2\n2. b3 d1",
        "1 b1\n2 a2\n1 c2\n2 b3\n2 d1",
        "1 b1 2 a2 1 c2 2 b3 2 d1",
        "b1 (12) a2 (3) c2 (1) b3 (4) d1",
        "0. b1\n1. a2\n2. c2 b3 d1",
        "1. b1 a2\n\n2. c2 b3 0-1\n\nd1",
        "b1 a2 c2 b3 (1-0)\nd1",
        "1. b1 (\n1. d1 a4) a2 2. c2 b3 d1",
        "[Event \"x\"]\n1. b1 a2 ; or\n{Not\n1. d1} 2. c2 b3 d1",
        "Game 1: b1 a2\nGame 1: c2 b3 d1",
        "---\n1. b1 a2\n---\n2. c2 b3 d1\n---",
        "Board 3x3\nMoves: b1 a2\nc2 b3 d1",
        "b1、12、a2、3、c2、1、b3、4、d1",
    ];
    check(on_3x3(), &files.map(|file| (file, "3x3 b1 a2 c2 b3 d1")));
}

#[test]
fn what_cannot_be_told_apart_is_refused_by_its_row() {
    check(
        on_3x3(),
        &[
            ("\n1. b1 d1 2. f1 1. a2 a4", "row 2: there is more than one game…"),
            ("\nb1 d1 f1 1-0 a2 a4", "row 2: there is more than one game…"),
            ("1 b1 2 d1 3 f1 1 a2", "row 1: there is more than one game…"),
            ("1. b1\n1. a2\n1. c2", "row 3: there is more than one game…"),
            ("1. b1   3. c2\n2. a2   4. d1", "row 2: move number 2 comes after 3…"),
            ("3. c2\n2. a2\n1. b1", "game 1: row 2: move number 2 comes after 3…"),
            (";b[hda];r[hdb]\n\n;b[vca];r[vba]", "row 3: there is more than one game…"),
            ("(;b[hda](;r[hdb];b[hdc])(;r[vba]))", "row 1: this `(`…"),
            ("1 b1\n2 d1\n\n1 a2\n2 a4", "row 4: there is more than one game…"),
            ("b1 d1\n1. a2 a4", "row 2: there is more than one game…"),
            ("b1 d1\n-----\na2 a4", "row 3: there is more than one game…"),
            ("#1\nb1 d1\n\n#2\na2 a4", "row 5: there is more than one game…"),
            ("No.1\nb1 d1\nNo.2\na2 a4", "row 4: there is more than one game…"),
            ("Moves: b1 d1\nMoves: a2 a4", "row 2: there is more than one game…"),
            ("b1 is how Aoi began\na2 c2", "row 1: move 2: `is`…"),
            ("1,Aoi,b1,a fine start\n2,a2", "row 1: move 1: `aoi`…"),
            ("b1 a2\nthe usual 3x3 trap\nc2 d1", "row 2: …"),
        ],
    );
    check(on_3x3().action_numbers(true), &[("[0, 16]\n[8, 9]", "row 2: there is more than one game…")]);
}

#[test]
fn titles_part_games_and_give_their_sizes() {
    let titles = [
        ["第1局 3x3", "第2局 2x4"],
        ["第一局（３×３）", "第二局（２×４）"],
        ["1局目 3x3", "2局目 2x4"],
        ["Game 1 (3x3)", "Game 2 (2x4)"],
        ["## Game 1, 3x3", "## Game 2, 2x4"],
        ["Game 1\n3x3", "Game 2\n2x4"],
        ["Game 1 (3x3)\nAoi against Ren", "Game 2 (2x4)\nMio against Ken"],
        ["3x3 warm-up", "The 2x4 final"],
    ];
    for [first, second] in titles {
        for (gap, moves) in [("\n", ["b1 d1", "a2 a8"]), ("\n\n", ["1. b1 d1 1-0", "1. a2 {quiet} a8 0-1"])] {
            let file = format!("{first}{gap}{}{gap}{second}{gap}{}\n", moves[0], moves[1]);
            check(Reader::new(), &[(&file, "3x3 b1 d1 | 2x4 a2 a8")]);
            check(on_3x3(), &[(&file, "3x3 b1 d1 | game 2: row …")]);
        }
    }
    let unsized_titles =
        ["Game 1: b1 d1 f1\nGame 2: a2 a4 a6", "第1局 b1 d1 f1\n第2局 a2 a4 a6", "b1 d1 f1\n# 2nd game\na2 a4 a6"];
    check(on_3x3(), &unsized_titles.map(|file| (file, TWO)));
    for [first, second] in [["Board 1", "Board 2"], ["Game A", "Game B"], ["Game I:", "Game II:"]] {
        check(on_3x3(), &[(&format!("{first}\nb1 d1 f1\n{second}\na2 a4 a6"), TWO)]);
    }
    check(Reader::new(), &[("3x3 b1 d1 f1\n\nGame 2 (3x3)\n3x3 a2 a4 a6\n\nNext week we play 5x5", TWO)]);
}

#[test]
fn lines_beside_an_address_are_not_lost() {
    let beside = "row 1: there is more than one game…";
    check(
        on_3x3(),
        &[
            ("b1a2,https://www.trmph.com/dnb/board#3", "3x3 b1 a2"),
            ("\"b1a2\";\"www.trmph.com/dnb/board#3\"", "3x3 b1 a2"),
            ("b1a2https://a.example/#/game/3x3/c2", beside),
            ("https://www.trmph.com/dnb/board#b1a2,3", "row 1: `b1a2` is not a size…"),
            ("https://www.trmph.com/dnb/board?moves=b1a2#3", "3x3 b1 a2"),
            ("https://d1b3.example/#/game/3x3?moves=b1a2", "3x3 b1 a2"),
            ("https://www.trmph.com/hex/board#3,b1a2", "row 1: …"),
            ("b1,a2,https://club.example/c2\nd1", "3x3 b1 a2 d1"),
        ],
    );
}

#[test]
fn a_position_text_keeps_its_turn_however_it_is_spaced() {
    for text in ["3x3 b1, a2 2 0-0", "3x3 b1 a2 2 0-0", "3x3 b1,a2 2 0 - 0", "３×３　ｂ１、ａ２　２　０－０"]
    {
        assert_eq!(one(text).start().to_string(), "3x3 b1,a2 2 0-0", "{text}");
    }
    let wrong = "row 1: the start position is wrong…";
    check(Reader::new(), &[("3x3 b1,a2 2", wrong), ("3x3 b1,a2 2 0:0", wrong), ("3x3 b1 2 a2", "3x3 b1 a2")]);
    assert_eq!(one("3x3 b1 a2 1-0").main_line(), path("b1 a2"));
}

fn streamed(file: &[u8]) -> Vec<Result<Record, Refusal>> {
    Reader::new().stream(file).map(Result::unwrap).collect()
}

#[test]
fn a_stream_gives_what_the_whole_file_does() {
    let mut record = Record::from(&Game::from_lines(Size::MEDIUM, Size::MEDIUM.lines().iter().take(9)).unwrap());
    let padding = "x".repeat(100_000);
    record.set_note(&[], &format!("{padding}\n[Event \"no game\"]\n1. b1 1-0\n{padding}")).unwrap();
    record.set_tag("Event", &padding).unwrap();
    for (form, bad) in [(Form::Pgn, "[Size \"3\"]\n1. z1 *\n"), (Form::Championship, "{}\n"), (Form::Text, "3x3 z1\n")]
    {
        let game = form.write(&record).unwrap() + &" ".repeat(100_000) + "\n";
        let file = format!("{}{bad}{game}", game.repeat(4 * MAX_BYTES / game.len())).replace('\n', "\r\n");
        let games = streamed(file.as_bytes());
        assert_eq!(games.iter().filter(|game| game.is_err()).count(), 1, "{form:?}");
        assert!(games == Reader::new().each(file.as_bytes()), "{form:?}");
    }
}

#[test]
fn a_stream_finds_an_encoding_that_shows_late() {
    let late = encoding_rs::SHIFT_JIS.encode("[White \"あおいとれんの対局\"]\n[Size \"3\"]\n1. a2 *").0;
    let file = [format!("3x3 b1{}\n", " ".repeat(600_000)).repeat(2).as_bytes(), &late].concat();
    assert_eq!(streamed(&file)[2].as_ref().unwrap().tag("White"), Some("あおいとれんの対局"));
}

#[test]
fn an_endless_stream_that_is_no_record_is_refused() {
    for (byte, cause) in [(0, ReadError::UnknownEncoding), (b' ', ReadError::TooLarge)] {
        let games: Vec<_> = Reader::new().stream(std::io::repeat(byte)).map(Result::unwrap).collect();
        assert_eq!(games, [Err(cause.into())]);
    }
}
