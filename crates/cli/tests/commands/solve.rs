//! `dotbox solve` and `dotbox analyse`.

use crate::{complaint, dotbox, output};
use dotbox_engine::oracle;
use dotbox_rules::Game;
use serde_json::{Value, json};

/// Only the sacrifice `d3` wins.
const SACRIFICE: &str = "3x3 b5 a6 e6 g6 c4 e4 g4 a2 c2 e2 g2";

fn field<'a>(printed: &'a str, name: &str) -> &'a str {
    printed.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": ")).expect(printed)
}

fn solve_file(contents: &[u8], options: &str) -> assert_cmd::assert::Assert {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, contents).unwrap();
    dotbox(&format!("solve --hash 4 {options} --file"), "").arg(file.path()).assert()
}

fn cells(run: assert_cmd::assert::Assert) -> Vec<Vec<String>> {
    let printed = String::from_utf8_lossy(&run.success().get_output().stdout).into_owned();
    printed.lines().map(|row| row.split('\t').map(str::to_owned).collect()).collect()
}

#[test]
fn the_best_play_ends_the_game_at_the_value() {
    let printed = output("solve 3x3 b1 a2 --hash 4 --threads 2", "");
    let end: Game = format!("3x3 b1 a2 {}", field(&printed, "best play")).parse().unwrap();
    let score = end.position().score();
    assert!(end.position().is_over());
    assert_eq!(field(&printed, "value"), (i32::from(score.first) - i32::from(score.second)).to_string());
}

#[test]
fn the_winner_can_be_asked_for_alone() {
    assert_eq!(field(&output(&format!("solve --winner --hash 1 '{SACRIFICE}'"), ""), "winner"), "second player");
    assert_eq!(field(&output("solve --winner --hash 1 2x1", ""), "winner"), "none, it is a draw");
}

#[test]
fn a_search_that_runs_out_of_time_gives_bounds() {
    let printed = output("solve 7x7 --time 10ms --hash 1", "");
    assert_eq!(field(&printed, "value"), "not proven, at least -49 and at most 49");
    assert!(!printed.contains("best play") && !printed.contains("winner"));
}

#[test]
fn each_row_of_a_file_is_solved_from_an_empty_table() {
    let rows = cells(solve_file(b"3x2\t\t-2\tb1\n2x2\t\n3x2\t\t-2\tb1\n", ""));
    assert_eq!(rows.iter().map(|row| &row[0]).collect::<Vec<_>>(), ["-2", "2", "-2"]);
    assert_eq!(rows[0][1], rows[2][1]);
    assert!(rows.iter().all(|row| row.len() == 3 && row[2].parse::<f64>().is_ok()));
    assert_eq!(cells(solve_file(b"7x7\t\n", "--time 5ms"))[0][0], "?");
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let text = "\u{feff}# saved by a spreadsheet\r\n\r\n2x2\t\"b1 a2\"\r\n";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let clean = cells(solve_file(b"2x2\tb1 a2\n", ""));
    for saved in [text.as_bytes(), &utf16] {
        assert_eq!(cells(solve_file(saved, ""))[0][..2], clean[0][..2]);
    }
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    for (arguments, cause) in [
        ("solve 11x8", "no 11x8 board: width and height go from 1 to 10"),
        ("match easy easy --size 3x11", "from 1 to 10"),
        ("solve 3x3 b1 b1", "move 2: `b1` is already drawn"),
        ("analyse 3x3 b2", "b2"),
        ("solve 3x3 --time soon", "a time is"),
        ("solve 3x3 --time=-1", "a time is"),
        ("solve 3x3 --threads 0", "--threads"),
        ("solve 3x3 --hash 0", "--hash"),
        ("solve --file no-such-rows.tsv", "no-such-rows.tsv"),
    ] {
        let said = complaint(dotbox(arguments, "").assert());
        assert!(said.contains(cause), "{arguments}: {said}");
    }
    assert!(complaint(solve_file(b"2x2\tb1\n2x2\tz9\n", "")).contains("line 2"));
    assert!(complaint(solve_file(b"\n", "")).contains("no positions"));
}

#[test]
fn an_analysis_draws_each_lines_value_on_the_board() {
    let printed = output("analyse 2x1 b1 a2 c2 b3 --hash 1", "");
    let board = [" 3  +-----+ +1  +", " 2  | (2) |    +1", " 1  +-----+ +1  +", "    a  b  c  d  e"];
    assert!(printed.starts_with(&board.join("\n")), "{printed}");
}

#[test]
fn an_analysis_in_json_has_the_brute_force_values() {
    let analysis: Value = serde_json::from_str(&output(&format!("analyse --json --hash 1 {SACRIFICE}"), "")).unwrap();
    let truth = oracle::line_values(SACRIFICE.parse::<Game>().unwrap().position()).unwrap();
    let entry = |(line, value)| json!({ "line": line, "value": value, "exact": true, "low": value, "high": value });
    assert_eq!(analysis["lines"], Value::from_iter(truth.into_iter().map(entry)));
    assert_eq!(analysis["best_lines"], json!(["d3"]));

    let stopped: Value = serde_json::from_str(&output("analyse --json --hash 1 --time 0 7x7", "")).unwrap();
    assert_eq!([&stopped["value"], &stopped["best_lines"], &stopped["lines"][0]["value"]], [&Value::Null; 3]);
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_what_is_proven() {
    use std::io::{BufRead, BufReader, Read};
    use std::process::{Command, Stdio};

    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "1x1\n7x7\n1x1\n").unwrap();
    let mut command = Command::new(crate::BINARY);
    command.args(["solve", "--hash", "1", "--file"]).arg(file.path()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // The first row shows that Ctrl-C is being listened for.
    let (mut rows, mut printed) = (BufReader::new(child.stdout.take().unwrap()), String::new());
    rows.read_line(&mut printed).unwrap();
    assert!(Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap().success());
    rows.read_to_string(&mut printed).unwrap();
    let ended = child.wait_with_output().unwrap();
    assert_eq!(ended.status.code(), Some(130));
    assert!(printed.lines().count() < 3, "{printed}");
    assert!(String::from_utf8_lossy(&ended.stderr).contains("stopped at row"));
}

#[test]
fn columns_may_be_parted_by_commas_or_semicolons() {
    let value_and_nodes = |file: &str| cells(solve_file(file.as_bytes(), "")).concat()[..2].to_vec();
    let clean = value_and_nodes("3x2\tb1 a2 d3\n");
    for file in [
        "3x2,b1 a2 d3,-2,b5",
        "sep=;\r\nSize;Lines\r\n;;\r\n3x2;b1 a2 d3;0,5\r\n",
        "# a, \"b\n\"3x2\",\"b1, a2, d3\",\"x, y\"",
        "3x2,b1,a2,d3,,note",
        "3x2 b1; a2; d3",
        "3x2\tb1,a2,d3\tb5",
        "3×2,b1 a2 d3",
        "# size,lines,best\n3x2,b1 a2 d3,b5",
        "# size, lines\n3x2\tb1 a2 d3\tb5",
        "size,best,lines\n3x2,b5,b1 a2 d3",
        "Problems, week 1\n\n#;Moves;Best;Board size\n1;b1,a2,d3;b5;3x2",
        "size,lines,,\n3x2,b1,a2,d3",
        "game,best\n3x2 b1 a2 d3,b5",
        "size\tlines\n3x2\tb1\ta2\td3",
    ] {
        assert_eq!(value_and_nodes(file), clean, "{file}");
    }
    for (file, cause) in [
        ("size,best\n3x2,b1", "line 1: no column is headed `lines`"),
        ("size,lines,best\n3x2,b1,a2,d3", "line 2: this row has more columns"),
        ("size,lines,best\n3x2 b1,d3", "line 2: the size's column"),
        ("size,lines,players\n3x2,b1,3", "line 2: only a game of two"),
        ("3x2,b1,d3\n3x2,b1 a2", "line 1: the third column"),
        ("3x2\tb1\ta2\td3", "line 1: the third column"),
        ("3x2 b1 a2,d3", "line 1: the second column"),
        ("Problems\n3x2,b1", "line 1: `Problems` is not a size"),
        ("3x2,b1 a2,d3", "line 1: the third column"),
        ("2x2,b1\n\n3x2,b1,a2,dl", "line 3: move 3"),
        ("2x2,b1\n2x2,,\"note\n2x2,a2", "line 2: a quote is not closed"),
        ("2x2,b1\n2x2\ta2", "line 2: this row has tabs"),
    ] {
        let said = complaint(solve_file(file.as_bytes(), ""));
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn a_named_column_is_never_taken_for_drawn_lines() {
    let value_and_nodes = |file: &str| cells(solve_file(file.as_bytes(), "")).concat()[..2].to_vec();
    for file in [
        "size,lines,best\n3x2,b1,d3",
        "# size,lines,best\n3x2,b1,d3",
        "size;lines;best;value\r3x2;b1;d3;0",
        "3x2\tb1\td3\n3x2\tb1 a2\td3",
    ] {
        assert_eq!(value_and_nodes(file), value_and_nodes("3x2\tb1"), "{file}");
    }
}
