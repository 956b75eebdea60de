//! Set-ups, more players, and how a game ended.

use crate::{check, one};
use dotbox_record::{Exit, Form, ReadError, Reader, Record, WriteError, read};
use dotbox_rules::{Outcome, Player};

fn of_more(text: &str) -> Result<Record, ReadError> {
    Reader::new().more_players(true).read(text.as_bytes()).map(|mut all| all.remove(0)).map_err(|it| it.cause)
}

#[test]
fn a_result_and_its_cause_are_read_as_other_programs_write_them() {
    let pgn = |tags: &str| format!("[Size \"3\"]\n{tags}\n1. b1 a2");
    for (text, exit) in [
        (pgn("[Result \"1-0\"]"), Exit::Resigned),
        (pgn("") + " 1-0", Exit::Resigned),
        (pgn("[Result \"1 – 0\"] [Termination \"Normal\"]"), Exit::Resigned),
        (pgn("[Result \"1:0\"] [Termination \"Timea won by resignation\"]"), Exit::Resigned),
        (pgn("[Result \"1-0\"] [termination \"Time forfeit\"]"), Exit::OutOfTime),
        (pgn("[Result \"1-0\"] [Termination \"abandoned\"]"), Exit::Abandoned),
        ("3x3\n1. b1 a2 1-0".to_owned(), Exit::Resigned),
        ("3x3 ;b[hda];r[resign]".to_owned(), Exit::Resigned),
        ("See https://a.example/#/review/3x3/b1?out_of_time=second.".to_owned(), Exit::OutOfTime),
    ] {
        let record = one(&text);
        assert_eq!(
            (record.result(), record.exits()),
            (Some(Outcome::Win(Player::First)), vec![None, Some(exit)]),
            "{text}"
        );
        for form in [Form::Pgn, Form::Link, Form::LittleGolem] {
            assert_eq!(one(&form.write(&record).unwrap()).exits(), record.exits(), "{text} as {form:?}");
        }
    }
    for text in ["3x3 b1 a2 c2 b3 0-1", "3x3 b1 a2\nAoi leads the series 1-0", "3x3 b1 a2\n2024-1-0"] {
        assert_eq!(one(text).result(), None, "{text}");
    }
    for text in
        [pgn("[Termination \"called off\"]"), pgn("[Termination \"abandoned\"]"), "#/game/3x3?called_off=1".to_owned()]
    {
        assert!(one(&text).is_called_off(), "{text}");
    }
}

#[test]
fn a_set_up_goes_through_every_form_that_can_say_it() {
    let record = one("[Given \"2\"]\n3x3 b1 d1 f1");
    for form in [Form::Pgn, Form::Link, Form::Friend, Form::LittleGolem] {
        assert_eq!(one(&form.write(&record).unwrap()).given(), 2, "{form:?}");
    }
    check(
        Reader::new(),
        &[
            ("[Given \"two\"]\n3x3 b1", "row 1: `Given` is `two`…"),
            ("[Size \"3\"]\n[Given \"1\"]\n[Given \"2\"]\n1. b1 d1 *", "row 3: `Given` is given twice…"),
            ("#/game/3x3/b1?given=all", "row 1: `given` is `all`…"),
        ],
    );
}

#[test]
fn a_game_of_three_is_numbered_and_scored_as_one() {
    let record =
        of_more("#/game/2x1/b1a2c2b3d1d3e2?first=Aoi,red,here&second=,blue,hard&third=Mi%C3%B3,green,here").unwrap();
    let pgn = record.to_pgn();
    assert!(pgn.ends_with("\n\n1. b1 a2 c2 2. b3 d1 d3 e2 1/2-0-1/2\n"), "{pgn}");
    for tag in ["White \"Aoi\"", "Third \"Mió\"", "Score \"1-0-1\"", "Movers \"here,hard,here\""] {
        assert!(pgn.contains(tag), "{pgn}");
    }
    assert_eq!((record.result(), of_more(&pgn)), (None, Ok(record.clone())));
    assert!(matches!(of_more(&pgn.replacen("1/2-0-1/2", "1-0", 1)), Err(ReadError::Tag { .. })));
    assert_eq!(Form::Text.write(&record), Err(WriteError::MorePlayers));
}

#[test]
fn a_game_of_more_than_two_is_read_only_when_asked_for() {
    for text in [
        "#/game/3x3/b1?first=,blue,here&second=,red,here&third=,green,here",
        "%23%2Fgame%2F3x3%2Fb1%3Fthird%3D%2Cgreen%2Chere",
        "[Players \"3\"]\n3x3 b1",
        "[Third \"Mio\"]\n3x3 b1",
        "[Size \"3\"]\n1. b1 0-1-0",
    ] {
        assert_eq!(read(text, None), Err(ReadError::MorePlayers), "{text}");
        assert_eq!(of_more(text).map(|record| record.players()), Ok(3), "{text}");
    }
    assert_eq!(of_more("[Players \"4\"]\n[Size \"3\"]\n1. b1 {a note} *"), Err(ReadError::MorePlayers));
    for tags in ["[Players \"9\"]", "[Exits \"-,resigned\"]", "[Players \"3\"][Exits \"-,resigned\"]"] {
        assert!(matches!(of_more(&format!("{tags}\n3x3 b1")), Err(ReadError::Tag { .. })), "{tags}");
    }
    assert!(["2", "Ann and Bo"].iter().all(|value| read(&format!("[Players \"{value}\"]\n3x3 b1"), None).is_ok()));
}
