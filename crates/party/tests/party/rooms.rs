//! The rules of a room, and a page's side of one.

use dotbox_party::Exit;
use dotbox_party::live::*;
use dotbox_party::{Handicap, Ordinal, SetUp, Strength};
use dotbox_rules::{Game, Player, Size};

fn opening(game: &str, players: usize) -> Opening {
    Opening { id: 1, game: game.parse().unwrap(), given: 0, players, starter: 0, minutes: None, computers: [None; 4] }
}

fn full(opening: Opening) -> Room {
    let mut room = Room::open(opening, "Aiko", 0).unwrap();
    while let Some((next, _)) = room.after_arrival("", 0) {
        room = next;
    }
    room
}

fn draw(line: &str) -> Command {
    Command::Draw(line.parse().unwrap())
}

#[track_caller]
fn apply(room: &mut Room, seat: usize, command: Command, now: u64) {
    *room = room.after(seat, room.step, &command, now).unwrap().expect("an event");
}

#[test]
fn a_line_is_judged_and_counts_once() {
    let mut room = full(opening("2x2", 2));
    assert_eq!(room.after(1, 0, &draw("b1"), 0), Err(Refusal::NotAllowed));
    assert_eq!(room.after(0, 0, &draw("f1"), 0), Err(Refusal::NotAllowed));
    apply(&mut room, 0, draw("b1"), 0);
    assert_eq!(room.after(0, 0, &draw("b1"), 0), Ok(None));
    assert_eq!(room.after(1, 1, &draw("b1"), 0), Err(Refusal::NotAllowed));
    // Not even once it has been taken back.
    apply(&mut room, 0, Command::AskUndo, 0);
    apply(&mut room, 1, Command::AnswerUndo(true), 0);
    assert_eq!((room.game.moves().len(), room.after(0, 0, &draw("b1"), 0)), (0, Ok(None)));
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
    ];
    assert!(Room::open(sound(), "", 0).is_ok());
    openings.into_iter().for_each(|opening| assert_eq!(Room::open(opening, "", 0), Err(Refusal::NotAllowed)));
}

#[test]
fn an_undo_needs_everyone_and_is_not_asked_for_twice() {
    let mut room = full(opening("3x3 b1 d1", 3));
    assert!(!room.allows(2, &Command::AskUndo));
    apply(&mut room, 0, Command::AskUndo, 0);
    assert!(!room.allows(0, &Command::AnswerUndo(true)));
    apply(&mut room, 1, Command::AnswerUndo(true), 0);
    let mut declined = room.clone();
    apply(&mut declined, 2, Command::AnswerUndo(false), 0);
    assert!(declined.game == room.game && !declined.allows(0, &Command::AskUndo));
    apply(&mut room, 2, Command::AnswerUndo(true), 0);
    assert_eq!((room.game.to_string(), room.undo_asker), ("3x3".into(), None));
}

#[test]
fn a_clock_starts_after_its_players_first_line_and_ends_the_game() {
    let mut room = Room::open(Opening { minutes: Some(1), ..opening("3x3", 2) }, "", 0).unwrap();
    apply(&mut room, 0, draw("b1"), 1_000);
    room = room.after_arrival("", 500_000).unwrap().0;
    assert_eq!(room.deadline(), None);
    apply(&mut room, 1, draw("d1"), 520_000);
    apply(&mut room, 0, draw("f1"), 521_000);
    assert_eq!([0, 1].map(|seat| room.time_left(seat, 531_000)), [Some(59_000), Some(50_000)]);
    assert_eq!((room.deadline(), room.after_deadline(580_999)), (Some(581_000), None));
    apply(&mut room, 1, draw("a2"), 581_000);
    assert_eq!((room.game.moves().len(), room.chairs[1].exit), (3, Some(Exit::OutOfTime)));
    assert_eq!((room.sheet().winner(), room.deadline()), (Some(Ordinal::First), None));
}

#[test]
fn a_rematch_needs_both_swaps_the_start_and_keeps_the_handicap_with_its_player() {
    let game =
        SetUp { handicap: Some(Handicap { player: Player::Second, boxes: 2 }), quick: None }.lay_out(Size::SMALL, 0);
    let mut room = full(Opening { given: game.moves().len(), game, ..opening("3x3", 2) });
    assert!(!room.allows(0, &Command::Rematch));
    apply(&mut room, 1, Command::Resign, 0);
    assert_eq!(room.sheet().winner(), Some(Ordinal::First));
    let (id, step) = (room.id, room.step);
    apply(&mut room, 0, Command::Rematch, 0);
    assert_eq!((room.id, room.after(0, step, &Command::Rematch, 0)), (id, Ok(None)));
    apply(&mut room, 1, Command::Rematch, 0);
    assert_ne!(room.id, id);
    assert_eq!((room.mover(), room.sheet().boxes(room.ordinal(1))), (Some(1), 2));
}

#[test]
fn the_computer_draws_for_its_seats_and_for_whoever_resigns() {
    let mut room = Room::open(opening("3x3", 4), "", 0).unwrap();
    apply(&mut room, 0, draw("b1"), 0);
    apply(&mut room, 0, Command::SeatComputer { seat: 1, strength: Strength::Hard }, 0);
    assert_eq!(room.mover(), Some(2));
    room = room.after_arrival("", 0).unwrap().0.after_arrival("", 0).unwrap().0;
    apply(&mut room, 2, Command::Resign, 0);
    while let Some(seat) = room.mover() {
        assert!(seat == 0 || seat == 3);
        let line = room.game.position().free().first().unwrap();
        apply(&mut room, seat, Command::Draw(line), 0);
    }
    assert_eq!(room.sheet().place(Ordinal::Third), 4);
    apply(&mut room, 0, Command::Rematch, 0);
    apply(&mut room, 3, Command::Rematch, 0);
    assert_eq!((&room.chairs[2].sitter, room.mover()), (&Sitter::Computer(Strength::Normal), Some(3)));
}

#[test]
fn names_are_tidied() {
    let mut room = full(opening("2x2", 2));
    apply(&mut room, 1, Command::Rename(format!("\u{202e}<b>{}", "x".repeat(500))), 0);
    assert_eq!(room.chairs[1].sitter, Sitter::Person("<b>xxxxxxxxx".into()));
}

fn told(room: &Room, answers: Option<u32>) -> ToPage {
    ToPage::Room { code: Code::new(0), room: Box::new(room.clone()), seat: Some(0), now: 0, answers }
}

#[test]
fn a_page_shows_its_lines_at_once_sends_one_at_a_time_and_ignores_old_news() {
    let old = full(opening("2x2 b1 a2 c2 e4", 2));
    let mut client = Client::joining(Code::new(0), Secret::new(1), String::new());
    client.hear(told(&old, None));
    assert!(client.give(draw("b3")) && client.give(draw("d1")) && !client.give(draw("d3")));
    let shown = |client: &Client| -> Game { client.foreseen().unwrap().game };
    assert_eq!(shown(&client).moves().len(), 6);

    let first = client.outgoing().unwrap();
    assert_eq!((client.outgoing(), client.reminder()), (None, first));
    let mut room = old.clone();
    apply(&mut room, 0, draw("b3"), 0);
    client.hear(told(&room, None));
    client.hear(told(&old, None));
    assert_eq!(client.outgoing(), Some(ToServer::Do { id: 2, step: 1, command: draw("d1") }));
    client.hear(ToPage::Refused { why: Refusal::StoreAway, code: None, answers: Some(2) });
    assert_eq!(shown(&client), room.game);
}

#[test]
fn a_resignation_that_crosses_a_line_is_sent_again() {
    let mut room = full(opening("2x2 b1", 2));
    let mut client = Client::joining(Code::new(0), Secret::new(1), String::new());
    client.hear(told(&room, None));
    assert!(client.give(Command::Resign) && client.outgoing().is_some());
    apply(&mut room, 1, draw("d1"), 0);
    client.hear(told(&room, None));
    client.hear(told(&room, Some(1)));
    assert_eq!(client.outgoing(), Some(ToServer::Do { id: 2, step: 1, command: Command::Resign }));
}

#[test]
fn messages_that_make_no_sense_are_refused() {
    for text in ["", "{}", r#"{"react":"rude"}"#, r#"{"look":{"secret":"1","code":"22222222"}}"#] {
        assert!(matches!(ToServer::read(text), Err(Malformed::Json(_))), "{text}");
    }
    assert!(matches!(ToServer::read(&format!("\"ping\"{}", " ".repeat(LONGEST_MESSAGE))), Err(Malformed::TooLong)));
    let room = Room { starter: 2, ..full(opening("2x2", 2)) };
    assert!(matches!(ToPage::read(&told(&room, None).write()), Err(Malformed::Unsound)));
    for text in ["", "K7M2XR4", "K7M2XR4FF", "K7M2XR4O", "K7M2XR4あ"] {
        assert_eq!(text.parse::<Code>(), Err(ParseCodeError));
    }
}
