//! Editing a record, and keeping it whole.

use crate::{games, one, path, seeded};
use dotbox_record::{EditError, Mark, Reader, Record};
use dotbox_rules::{ByPlayer, Game, IllegalLine, Outcome, Player, Position, Size};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

fn moves(record: &Record) -> String {
    record.to_pgn().split_once("\n\n").unwrap().1.trim_end().to_owned()
}

#[test]
fn variations_are_added_promoted_and_deleted() {
    let mut record = one("3x3 b1 a2");
    for (parent, line) in [("", "d1"), ("d1", "f1"), ("d1", "g2"), ("", "b1")] {
        record.add(&path(parent), path(line)[0]).unwrap();
    }
    assert_eq!(moves(&record), "1. b1 (1. d1 f1 (1... g2)) 1... a2 *");
    let mut at_once = record.clone();
    at_once.make_main(&path("d1 g2")).unwrap();
    record.promote(&path("d1 g2")).unwrap();
    assert_eq!(moves(&record), "1. b1 (1. d1 g2 (1... f1)) 1... a2 *");
    record.promote(&path("d1 g2")).unwrap();
    assert_eq!((&record, record.main_line()), (&at_once, path("d1 g2")));
    record.delete(&path("d1")).unwrap();
    assert_eq!(record, one("3x3 b1 a2"));
}

#[test]
fn a_bad_edit_changes_nothing() {
    let mut record = one("3x3 b1 a2");
    let b1 = path("b1")[0];
    assert_eq!(record.add(&[b1], b1), Err(IllegalLine::AlreadyDrawn(b1).into()));
    let missing = path("b1 c2");
    for edit in [record.add(&missing, b1), record.promote(&missing), record.delete(&[]), record.set_note(&missing, "x")]
    {
        assert_eq!(edit, Err(EditError::NoSuchMove));
    }
    assert_eq!([record.set_tag("FEN", "x"), record.set_tag("a b", "x")], [Err(EditError::TagName); 2]);
    assert_eq!(record, one("3x3 b1 a2"));
}

#[test]
fn a_move_number_counts_turns_and_the_result_follows_the_board() {
    let mut record = one("2x1 b1 a2 c2 b3 d1 d3 e2");
    assert_eq!(moves(&record), "1. b1 a2 2. c2 b3 d1 3. d3 e2 0-1");
    record = one(&record.to_pgn());
    record.delete(&path("b1 a2")).unwrap();
    assert_eq!(record.result(), None);
    record.set_result(Some(Outcome::Draw));
    assert_eq!(moves(&record), "1. b1 1/2-1/2");
}

#[test]
fn the_longest_game_is_serialised_and_damage_is_refused() {
    let record = Record::from(&Game::from_lines(Size::LARGEST, Size::LARGEST.lines()).unwrap());
    let json = serde_json::to_string(&record).unwrap();
    assert_eq!(serde_json::from_str::<Record>(&json).unwrap(), record);
    for (sound, damaged) in
        [("[1,\"d1\"]", "[1,\"b1\"]"), ("[1,\"d1\"]", "[2,\"d1\"]"), ("\"notes\":[]", "\"notes\":[[999,\"\",[]]]")]
    {
        assert!(serde_json::from_str::<Record>(&json.replace(sound, damaged)).is_err(), "{damaged}");
    }
}

/// Text full of the signs that mean something in PGN.
fn awkward_text() -> impl Strategy<Value = String> {
    r#"([\[\]{}();"\\%&#*$?“”］ \n\r]|&#125;|&#38;|\n1\. |1-0|b1|\[Event "x"\]|\[FEN |\{"piece"|;b\[haa\]|\PC){0,12}"#
}

fn studies() -> impl Strategy<Value = Record> {
    let edits = vec((any::<Index>(), any::<Index>(), awkward_text(), vec(0..9_u8, 0..3)), 0..30);
    let tags = vec(("White|Black|Event|Site|Date|Round|Result|Red|Opening", awkward_text()), 0..4);
    (games(), any::<(bool, bool, Index)>(), edits, tags).prop_map(|(game, (set_up, second, boxes), edits, tags)| {
        let (size, closed) = (game.size(), game.position().squares_with_sides(4).len());
        let first = boxes.index(closed + 1) as u8;
        let (turn, score) = (Player::BOTH[usize::from(second)], ByPlayer { first, second: closed as u8 - first });
        let start = Position::set_up(size, game.position().drawn(), turn, score).unwrap();
        let (mut record, mut paths) = (Record::new(if set_up { start } else { Position::new(size) }), vec![Vec::new()]);
        for (parent, line, note, marks) in edits {
            let mut path = parent.get(&paths).clone();
            record.set_note(&path, &note).unwrap();
            _ = record.set_preface(&path, if marks.len() == 1 { &note } else { "" });
            record.set_marks(&path, &marks.into_iter().map(Mark).collect::<Vec<_>>()).unwrap();
            let free: Vec<_> = record.position(&path).unwrap().free().iter().collect();
            if !free.is_empty() {
                record.add(&path, *line.get(&free)).unwrap();
                path.push(*line.get(&free));
                paths.push(path);
            }
        }
        tags.iter().for_each(|(name, value)| record.set_tag(name, value).unwrap());
        record
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn studies_go_to_pgn_and_to_json_and_back_whole(studies in vec(studies(), 1..3)) {
        let file: String = studies.iter().map(Record::to_pgn).collect();
        prop_assert_eq!(&Reader::new().read(file.as_bytes()), &Ok(studies.clone()), "{}", file);
        prop_assert_eq!(serde_json::from_str::<Vec<Record>>(&serde_json::to_string(&studies)?)?, studies);
    }
}
