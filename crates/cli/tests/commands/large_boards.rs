//! Every command on the largest board.

use crate::{BINARY, dotbox, output};
use dotbox_engine::{bench::sample_game, oracle};
use dotbox_record::Reader;
use dotbox_rules::{Game, Size};
use serde_json::Value;

fn endgame() -> Game {
    sample_game(Size::LARGEST, 12, 3)
}

fn value(game: &Game) -> i32 {
    oracle::line_values(game.position()).unwrap().into_iter().map(|(_, value)| value).max().unwrap()
}

#[test]
fn a_position_is_solved_and_drawn() {
    let game = endgame();
    assert!(output(&format!("solve --hash 1 {game}"), "").starts_with(&format!("value: {}\n", value(&game))));
    assert!(output("solve --hash 1 --file -", &game.to_string()).starts_with(&format!("{}\t", value(&game))));
    let drawn = output(&format!("analyse --hash 1 {game}"), "");
    let rows: Vec<&str> = drawn.lines().collect();
    assert!(rows[0].starts_with("21 ") && rows[21].ends_with(" u"), "{drawn}");
}

#[test]
fn a_game_is_reviewed_from_a_set_up() {
    let (mut game, start) = (endgame(), *endgame().position());
    let line = start.free().first().unwrap();
    let given = format!("[Given \"{}\"]", game.moves().len());
    game.play(line).unwrap();
    for file in [format!("{start} moves {line}"), format!("{given}\n{game}")] {
        let json: Value = serde_json::from_str(&output("review - --json --hash 1 --time 10m", &file)).unwrap();
        assert_eq!(json["moves"].as_array().unwrap().last().unwrap()["best_value"], value(&endgame()), "{file}");
    }
}

#[test]
fn an_engine_plays_a_match() {
    let folder = tempfile::tempdir().unwrap();
    let engine = format!("{} ugi,level=normal", shlex::try_quote(BINARY).unwrap());
    let mut command = dotbox("match --size 10x10 --games 2 --nodes 10 --pgn out.pgn easy", "");
    command.arg(engine).current_dir(&folder).assert().success().stderr("");
    let records = Reader::new().read(&std::fs::read(folder.path().join("out.pgn")).unwrap()).unwrap();
    assert_eq!(records.iter().map(|record| record.main_line().len()).collect::<Vec<_>>(), [220, 220]);
}
