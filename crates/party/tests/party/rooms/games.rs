//! Lines, undos, clocks and rematches, while everyone stays.

use super::*;
use dotbox_party::{Exit, Handicap, Ordinal, SetUp, Status, Strength};
use dotbox_rules::{Player, Size};

#[test]
fn a_line_is_judged_and_counts_once() {
    let mut table = Table::full(opening("2x2", 2));
    assert_eq!(table.judge(1, 0, &draw("b1")), Err(Refusal::NotAllowed));
    assert_eq!(table.judge(0, 0, &draw("f1")), Err(Refusal::NotAllowed));
    table.play("b1");
    assert_eq!(table.judge(0, 0, &draw("b1")), Ok(None));
    assert_eq!(table.judge(1, 1, &draw("b1")), Err(Refusal::NotAllowed));
    // Not even once it has been taken back.
    table.give(0, Command::AskUndo);
    table.give(1, Command::AnswerUndo(true));
    assert_eq!((table.room().game().moves().len(), table.judge(0, 0, &draw("b1"))), (0, Ok(None)));
}

#[test]
fn a_room_that_makes_no_sense_is_not_opened() {
    let sound = || opening("2x2 b1", 2);
    let openings = [
        opening("2x2", 1),
        opening("2x2", usize::MAX),
        opening("1x1 b1 a2 c2 b3", 2),
        Opening { computers: [None, Some(Strength::Easy), None, None], ..sound() },
        Opening { given: 2, ..sound() },
        Opening { starter: 2, ..sound() },
        Opening { minutes: Some(0), ..sound() },
        Opening { minutes: Some(LONGEST_CLOCK + 1), ..sound() },
        Opening { minutes: Some(1), days: true, ..sound() },
        Opening { by_link: Some(ByLink { friend: String::new() }), players: 3, ..sound() },
    ];
    assert!(Room::open(sound(), "", 0).is_ok());
    for opening in openings {
        assert_eq!(Room::open(opening, "", 0), Err(Refusal::NotAllowed));
    }
}

#[test]
fn an_undo_needs_everyone_and_is_not_asked_for_twice() {
    let mut table = Table::full(opening("3x3 b1 d1", 3));
    assert!(!table.allows(2, &Command::AskUndo));
    table.give(0, Command::AskUndo);
    assert!(!table.allows(0, &Command::AnswerUndo(true)));
    table.give(1, Command::AnswerUndo(true));
    for (person, no) in [(2, Command::AnswerUndo(false)), (0, Command::Withdraw)] {
        let mut declined = table.clone();
        declined.give(person, no);
        assert!(declined.room().game() == table.room().game() && !declined.allows(0, &Command::AskUndo));
    }
    table.give(2, Command::AnswerUndo(true));
    assert_eq!((table.room().game().to_string(), table.room().undo_asker()), ("3x3".into(), None));
}

#[test]
fn an_undo_gives_back_the_time_of_the_lines_that_go_and_of_the_wait() {
    let mut table = Table::full(Opening { minutes: Some(1), ..opening("3x3 b1 a2", 2) });
    table.pass(5000);
    table.play("c2");
    table.pass(10_000);
    table.play("b3");
    table.give(0, Command::AskUndo);
    table.pass(20_000);
    table.give(1, Command::AnswerUndo(true));
    assert_eq!(table.room().game().to_string(), "3x3 b1 a2");
    assert_eq!([0, 1].map(|seat| table.room().time_left(seat, table.now)), [Some(55_000), Some(60_000)]);
}

#[test]
fn a_clock_starts_after_its_players_first_line_and_ends_the_game() {
    let mut table = Table::open(Opening { minutes: Some(1), ..opening("3x3", 2) });
    table.play("b1");
    table.pass(500_000);
    table.arrive(1, "");
    table.pass(20_000);
    assert_eq!(table.room().out_of_time_at(), None);
    table.play("d1");
    table.pass(1000);
    table.play("f1");
    assert_eq!([0, 1].map(|seat| table.room().time_left(seat, 531_000)), [Some(59_000), Some(50_000)]);
    assert_eq!((table.room().deadline(), table.stored.after_deadline(&table.presence, 580_999)), (Some(581_000), None));
    table.now = 581_000;
    table.play("a2");
    let room = table.room();
    assert_eq!((room.game().moves().len(), room.played().status()), (3, Status::EndedBy(Exit::OutOfTime)));
    assert_eq!((room.sheet().winner(), room.deadline()), (Some(Ordinal::First), None));
}

#[test]
fn an_outage_is_excused_once() {
    let table = Table::full(Opening { minutes: Some(1), ..opening("3x3 b1 d1", 2) });
    let excused = table.stored.excusing(&(10_000..100_000), 70_000).unwrap().after_nothing(70_000);
    assert_eq!(excused.room.time_left(0, 70_000), Some(50_000));
    let later = excused.excusing(&(10_000..100_000), 110_000).unwrap();
    assert_eq!(later.room.time_left(0, 110_000), Some(40_000));
}

#[test]
fn a_rematch_needs_both_swaps_the_start_and_keeps_the_handicap_with_its_player() {
    let handicap = Some(Handicap { player: Player::Second, boxes: 2 });
    let game = SetUp { handicap, quick: None }.lay_out(Size::SMALL, 0);
    let mut table = Table::full(Opening { given: game.moves().len(), game, ..opening("3x3", 2) });
    assert!(!table.allows(0, &Command::Rematch));
    table.give(1, Command::Resign);
    assert_eq!(table.room().sheet().winner(), Some(Ordinal::First));
    let (id, step) = (table.room().id, table.room().step);
    table.give(0, Command::Rematch);
    assert_eq!((table.room().id, table.judge(0, step, &Command::Rematch)), (id, Ok(None)));
    table.give(1, Command::Rematch);
    let room = table.room();
    assert_ne!(room.id, id);
    assert_eq!((room.mover(), room.sheet().boxes(room.ordinal(1))), (Some(1), 2));
}

#[test]
fn the_computer_draws_for_its_seats_and_for_whoever_resigns_whose_game_is_remembered() {
    let mut table = Table::open(opening("3x3", 4));
    table.play("b1");
    table.give(0, Command::SeatComputer { seat: 1, strength: Strength::Hard });
    assert_eq!((table.room().mover(), table.arrive(2, ""), table.arrive(3, "")), (Some(2), Some(2), Some(3)));
    table.give(2, Command::Resign);
    while let Some(seat) = table.room().mover() {
        assert!(seat == 0 || seat == 3);
        table.give(seat, Command::Draw(table.room().game().position().free().first().unwrap()));
    }
    let finished = table.room().played().clone();
    assert_eq!(finished.sheet().place(Ordinal::Third), 4);
    table.give(0, Command::Rematch);
    table.give(3, Command::Rematch);
    assert_eq!((table.room().occupant(2), table.room().mover()), (Occupant::Computer(Strength::Normal), Some(3)));
    let (last, seat) = table.stored.last_game_of(Holder(2)).unwrap();
    assert_eq!((last.played(), seat, last.rematch_asker()), (&finished, 2, None));
}
