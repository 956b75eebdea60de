//! `dotbox convert`, as a user runs it.

use crate::{complaint, dotbox, output};
use assert_cmd::assert::Assert;

fn convert(record: impl Into<Vec<u8>>, options: &[&str]) -> Assert {
    dotbox("convert -", "").args(options).write_stdin(record).assert()
}

#[test]
fn a_shift_jis_file_is_printed_as_our_text() {
    let file = tempfile::NamedTempFile::new().unwrap();
    // ５×５　ｂ１
    std::fs::write(&file, b"\x82\x54\x81\x7e\x82\x54\x81\x40\x82\x82\x82\x50\r\n").unwrap();
    dotbox("convert", "").arg(file.path()).assert().success().stdout("5x5 b1\n");
}

#[test]
fn a_missing_size_is_asked_for() {
    assert!(complaint(convert(";b[hdb];r[vce]", &[])).contains("--size"));
    convert(";b[hdb];r[vce]", &["--size", "5x5"]).success().stdout("5x5 d5 i6\n");
}

#[test]
fn refusals_go_to_stderr_with_their_cause() {
    assert!(complaint(convert("3x3 b1 a2 b1", &[])).contains("move 3: `b1` is already drawn"));
    assert!(complaint(convert(vec![b' '; 1_000_001], &[])).contains("over 1 MB"));
    let missing = dotbox("convert no-such-game.txt", "").assert();
    assert!(complaint(missing).contains("cannot read no-such-game.txt"));
}

#[test]
fn all_games_of_a_file_are_printed_or_one_is_chosen() {
    let file = "[FEN \"3x3 d3,a2 1 0-0\"]\n1. b1 *\n[FEN \"2x2 d3 1 0-0\"]\n1. b1 *\n";
    convert(file, &[]).success().stdout("3x3 d3 a2 b1\n2x2 d3 1 0-0 moves b1\n");
    convert(format!("{file}[FEN \"?\"]\n1. zz *"), &["--game", "2"]).success().stdout("2x2 d3 1 0-0 moves b1\n");
    assert!(complaint(convert(file, &["--game", "3"])).contains("there is no game 3: the last is 2"));
    assert!(complaint(convert(file, &["--to", "dots"])).contains("game 2 cannot be written as dots"));
}

#[test]
fn each_form_is_written_as_its_own_programs_write_it() {
    for (form, written) in [
        ("link", "#/game/5x5/b1k10"),
        ("trmph", "board#5,b1k10"),
        ("golem", "\n;b[hfa];r[vaf]\n"),
        ("dots", "1. a1-b1\n2. f5-f6\n"),
        ("openspiel", "\nP1(h,5,0) P2(v,0,5)\n"),
        ("openspiel-actions", "\n25, 35\n"),
        ("ccgc", r#""game":[{"piece":"r(a1,h)"},{"piece":"b(f5,v)"}]"#),
        ("pgn", "\n\n1. b1 k10 *\n"),
    ] {
        let printed = output(&format!("convert - --to {form}"), "5x5 b1 k10");
        assert!(printed.contains(written), "{printed}");
    }
}

#[test]
fn action_numbers_are_read_only_when_asked_for() {
    assert!(complaint(convert("25 35", &["--size", "5x5"])).contains("--openspiel-actions"));
    convert("25 35", &["--size", "5x5", "--openspiel-actions"]).success().stdout("5x5 b1 k10\n");
}

#[test]
fn a_game_of_three_is_written_only_as_pgn_and_never_judged() {
    let file = "[Players \"3\"]\n2x1 b1 a2 c2 b3";
    assert!(output("convert - --to pgn", file).contains("[Score \"1-0-0\"]\n\n1. b1 a2 c2 2. b3 *"));
    for command in ["convert -", "review -", "match easy easy --openings -"] {
        assert!(complaint(dotbox(command, file).assert()).contains("two players"), "{command}");
    }
}

#[test]
fn a_form_that_drops_the_result_says_so() {
    let file = "[Size \"3\"]\n1. b1 a2 1-0";
    assert!(String::from_utf8_lossy(&convert(file, &[]).success().get_output().stderr).contains("only `--to pgn`"));
    convert(file, &["--to", "link"]).success().stdout("#/game/3x3/b1a2?resigned=second\n").stderr("");
}

#[test]
fn a_file_past_the_pages_limit_is_converted() {
    let file = format!("[Size \"3\"]\n1. b1 {{{}}} *\n", "x".repeat(850_000)).repeat(20);
    assert!(file.len() > dotbox_record::MAX_FILE_BYTES);
    convert(file, &[]).success().stdout("3x3 b1\n".repeat(20));
}
