//! `dotbox review`, on files of games and on set-ups.

use crate::output;
use dotbox_record::{Mark, Reader};
use serde_json::Value;

/// The second player takes all of a 3-chain instead of leaving two. Played in any order, these lines give the
/// turn and the box to the first player.
const PROBLEM: &str =
    "[White \"Aoi\"]\n[FEN \"3x3 b1,d1,f1,b3,d3,f3,b7,d7,f7,g6,g4,d5,b5,a2,c2 2 0-1\"]\n\n1... e2 {Greedy.} g2 *\n";

fn review(options: &str, file: &str) -> String {
    output(&format!("review - --hash 8 --time 10m {options}"), file)
}

#[test]
fn a_set_up_is_reviewed_with_its_own_turn_and_score() {
    let table = review("", PROBLEM);
    assert!(table.contains("  1  second  e2       -4    +4  lost_result  g2"), "{table}");
    assert!(table.ends_with("turning point: line 1, e2 by second; best was g2\n"), "{table}");
}

#[test]
fn every_game_of_a_file_is_reviewed() {
    let file = format!("{PROBLEM}\n[White \"Ren\"]\n[Size \"1\"]\n1. b1 a2 2. c2 *");
    let table = review("", &file);
    assert!(table.contains("game 1: Aoi against second on 3x3\n") && table.contains("game 2: Ren against"), "{table}");
    let json: Value = serde_json::from_str(&review("--json", &file)).unwrap();
    assert_eq!([0, 1].map(|game| json["games"][game]["moves"].as_array().unwrap().len()), [2, 3]);
    assert_eq!(json["games"][1]["tags"]["White"], "Ren");
    let chosen: Value = serde_json::from_str(&review("--json --game 2", &file)).unwrap();
    assert_eq!(chosen["moves"], json["games"][1]["moves"]);
}

#[test]
fn annotated_pgn_marks_the_slips_and_keeps_what_was_there() {
    let annotated = review("--pgn -", PROBLEM);
    let record = Reader::new().read(annotated.as_bytes()).unwrap().remove(0);
    let [(played, slip), (better, _)] = record.root().children() else { panic!("{annotated}") };
    assert_eq!(format!("{played} {better} {}", slip.note()), "e2 g2 Greedy. Value -4; g2 gives +4.");
    assert_eq!((slip.marks(), record.tag("White")), (&[Mark::BLUNDER][..], Some("Aoi")));
    assert_eq!(review("--pgn -", &annotated), annotated);
}

#[test]
fn nobody_is_judged_for_a_set_up() {
    // Drawn by a player, `d1` would pass up a box.
    for file in ["[Given \"4\"]\n2x2 b1 a2 c2 d1 b3", "#/review/2x2/b1a2c2d1b3?given=4"] {
        let json: Value = serde_json::from_str(&review("--json", file)).unwrap();
        let judged =
            json["moves"].as_array().unwrap().iter().map(|it| (it["given"] == true, it["verdict"].is_string()));
        assert!(judged.eq([(true, false); 4].into_iter().chain([(false, true)])), "{json}");
        let table = review("", file);
        assert!(
            table.contains("\n  5  first ") && !table.contains("\n  4  ") && table.contains("the first 4 lines"),
            "{table}"
        );
        assert!(review("--pgn -", file).contains("\n1. b1 a2 2. c2 d1 3. b3"));
    }
}

#[test]
fn a_review_says_how_the_game_ended() {
    for (file, status, row) in [
        ("[Termination \"time forfeit\"]\n1x1 b1 0-1", "out_of_time", "second won (time forfeit), score 0-0"),
        ("1x1 b1 1-0", "resigned", "first won (resignation), score 0-0"),
        ("1x1 b1 1/2-1/2", "agreed", "a draw (agreed)"),
        ("#/game/1x1/b1?called_off=1", "called_off", "none (called off)"),
        ("1x1 b1 a2 c2 b3", "played_out", "second won (played out), score 0-1"),
        ("1x1 b1", "going_on", "none (unfinished)"),
    ] {
        assert!(review("", file).contains(&format!("\nresult: {row}")), "{file}");
        assert_eq!(serde_json::from_str::<Value>(&review("--json", file)).unwrap()["ending"]["status"], status);
    }
}
