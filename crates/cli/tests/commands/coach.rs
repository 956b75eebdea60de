//! `dotbox review` and `dotbox puzzles`.

use crate::{dotbox, output};
use serde_json::{Value, json};

/// The first player takes all of a 3-chain instead of leaving two, and loses 3 to 6.
const GREEDY: &str = "3x3 b1 d1 f1 b3 d3 f3 b7 d7 f7 g6 g4 d5 b5 a2 c2 e2 g2 a4 c4 e4 f5 e6 c6 a6";

fn moves(options: &str, game: &str) -> Vec<Value> {
    let review: Value = serde_json::from_str(&output(&format!("review - --json --hash 8{options}"), game)).unwrap();
    review["moves"].as_array().unwrap().clone()
}

#[test]
fn a_review_has_an_entry_for_every_line() {
    let moves = moves(" --time 10m", GREEDY);
    assert_eq!(moves.len(), 24);
    assert!(moves.iter().all(|entry| entry["exact"] == true));
    assert_eq!(moves[0]["best_value"], -3);
    let turning_point = json!({
        "line": "e2", "player": "first", "value": -4, "best_value": 4, "best_lines": ["g2"],
        "exact": true, "verdict": "lost_result", "reason": "leave_two",
    });
    assert_eq!(moves[15], turning_point);
}

#[test]
fn what_is_not_known_is_null() {
    let unknown = json!({
        "line": "b1", "player": "first", "value": null, "best_value": null, "best_lines": null,
        "exact": false, "verdict": null, "reason": null,
    });
    let mut moves_with_estimates = moves(" --time 100ms", "7x7 b1");
    assert_eq!(moves_with_estimates[0].as_object_mut().unwrap().remove("estimate").unwrap()["checked"], false);
    assert_eq!(moves_with_estimates, [unknown]);
    let table = output("review - --hash 8 --time 100ms", "7x7 b1");
    assert!(table.contains("too early to tell") && table.contains("likely result") && !table.contains('%'), "{table}");
    assert!(moves("", "3x3").is_empty());
}

#[test]
fn every_entry_that_is_not_exact_has_an_estimate_however_short_the_time() {
    let game = dotbox_engine::bench::sample_game("6x6".parse().unwrap(), 0, 1).to_string();
    let moves = moves(" --time 1ms", &game);
    assert_eq!(moves[0]["exact"], false);
    for entry in &moves {
        assert_eq!(entry["exact"] == true, entry.get("estimate").is_none(), "{entry}");
        let Some(estimate) = entry.get("estimate") else { continue };
        let chances = ["first", "second", "draw"].map(|result| estimate["chances"][result].as_f64().unwrap());
        assert!((chances.iter().sum::<f64>() - 1.0).abs() < 1e-9, "{entry}");
        assert_eq!(estimate["probability"], chances.into_iter().fold(0.0, f64::max));
        assert_eq!(estimate["probability"], estimate["chances"][estimate["winner"].as_str().unwrap()]);
    }
}

#[test]
fn the_table_names_the_turning_point() {
    let table = output("review - --hash 8 --time 10m", GREEDY);
    assert!(table.contains(" 16  first   e2       -4    +4  lost_result  g2  leave_two\n"), "{table}");
    assert!(table.ends_with("turning point: line 16, e2 by first; best was g2\n"), "{table}");
}

#[test]
fn a_bad_record_is_refused_with_its_cause() {
    let refusal = dotbox("review - --json", "3x3 b1 b1").assert().failure().stdout("");
    assert!(String::from_utf8_lossy(&refusal.get_output().stderr).contains("b1"));
}

#[test]
fn the_listed_puzzles_are_those_that_the_miner_finds() {
    let listed = output("puzzles list", "");
    assert!(listed.lines().count() >= 300 && listed.lines().all(|row| row.split('\t').count() == 5));
    let smallest: String = listed.split_inclusive('\n').filter(|row| row.starts_with("3x3")).collect();
    assert_eq!(output("puzzles mine --size 3x3 --hash 8", ""), smallest);
    assert_ne!(
        output("puzzles mine --size 3x3 --hash 8 --games 50 --seed 2", ""),
        output("puzzles mine --size 3x3 --hash 8 --games 50", "")
    );
}
