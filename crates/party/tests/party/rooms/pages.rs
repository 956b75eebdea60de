//! A page's side of a room, and the messages.

use super::*;
use dotbox_rules::Game;

fn told(room: &Room, answers: Option<u32>) -> ToPage {
    ToPage::Room { code: Code::new(0), room: Box::new(room.clone()), seat: Some(0), now: 0, answers }
}

fn page_in(table: &Table) -> Client {
    let mut client = Client::joining(Code::new(0), Wish::Play, Secret::new(1), String::new());
    client.hear(told(table.room(), None));
    client
}

#[test]
fn a_page_shows_its_lines_at_once_sends_one_at_a_time_and_ignores_old_news() {
    let mut table = Table::full(opening("2x2 b1 a2 c2 e4", 2));
    let (old, mut client) = (table.room().clone(), page_in(&table));
    assert!(client.give(draw("b3")) && client.give(draw("d1")) && !client.give(draw("d3")));
    let shown = |client: &Client| -> Game { client.foreseen().unwrap().game().clone() };
    assert_eq!(shown(&client).moves().len(), 6);

    let first = client.outgoing().unwrap();
    assert_eq!((client.outgoing(), client.reminder()), (None, first));
    table.play("b3");
    client.hear(told(table.room(), None));
    client.hear(told(&old, None));
    let second = ToServer::Do { id: 2, step: 1, command: draw("d1") };
    assert_eq!(client.outgoing(), Some(second.clone()));
    client.hear(ToPage::Refused { why: Refusal::StoreAway, code: None, answers: Some(2) });
    assert_eq!(client.reminder(), second);
    client.hear(ToPage::Refused { why: Refusal::NotAllowed, code: None, answers: Some(2) });
    assert_eq!(&shown(&client), table.room().game());
}

#[test]
fn a_resignation_that_crosses_a_line_is_sent_again() {
    let mut table = Table::full(opening("2x2 b1", 2));
    let mut client = page_in(&table);
    assert!(client.give(Command::Resign) && client.outgoing().is_some());
    table.play("d1");
    client.hear(told(table.room(), None));
    client.hear(told(table.room(), Some(1)));
    assert_eq!(client.outgoing(), Some(ToServer::Do { id: 2, step: 1, command: Command::Resign }));
}

#[test]
fn lines_that_a_server_forgets_are_told_from_those_that_an_undo_takes() {
    let mut table = Table::full(opening("3x3 b1", 2));
    let mut restored = table.clone();
    table.play("d1 f1");
    let seen = table.room().clone();
    table.give(1, Command::AskUndo);
    table.give(0, Command::AnswerUndo(true));
    assert_eq!((table.room().lost_since(&seen), restored.room().lost_since(&seen)), (None, Some(2)));
    restored.play("d1 a2 c2 e2");
    assert_eq!(restored.room().lost_since(&seen), Some(1));
}

#[test]
fn an_older_server_is_given_no_command_that_it_cannot_read() {
    let table = Table::full(opening("3x3", 2));
    let mut client = page_in(&table);
    assert!(client.can(&Command::Leave));
    client.hear(ToPage::read(&told(&table.room().clone().in_revision(1), None).write()).unwrap());
    assert!(!client.can(&Command::Leave) && client.can(&Command::Rename("Aoi".into())) && client.can(&draw("b1")));
}

#[test]
fn the_longest_game_by_link_fits_in_a_message() {
    let mut game: Game = "10x10".parse().unwrap();
    for line in game.size().lines().iter().skip(1) {
        game.play(line).unwrap();
    }
    let name = dotbox_party::name::tidy(&format!("😀{}", "\u{e0067}".repeat(500)));
    let opening =
        Opening { by_link: Some(ByLink { friend: name.clone() }), days: true, ..Opening::new(u32::MAX, game, 2) };
    let greeting = Client::opening(opening, Secret::new(1), name).greeting();
    assert_eq!(ToServer::read(&greeting.write()).unwrap(), greeting);
}

#[test]
fn messages_that_make_no_sense_are_refused() {
    for text in ["", "{}", r#"{"react":"rude"}"#, r#"{"look":{"secret":"1","code":"22222222"}}"#] {
        assert!(matches!(ToServer::read(text), Err(Malformed::Json(_))), "{text}");
    }
    assert!(matches!(ToServer::read(&format!("\"ping\"{}", " ".repeat(LONGEST_MESSAGE))), Err(Malformed::TooLong)));
    let sound = told(Table::full(opening("2x2", 2)).room(), None).write();
    for (part, instead) in
        [("\"starter\":0", "\"starter\":2"), ("\"seat\":0", "\"seat\":2"), ("\"given\":0", "\"given\":1")]
    {
        assert!(ToPage::read(&sound.replace(part, instead)).is_err(), "{instead}");
    }
    for text in ["", "K7M2XR4", "K7M2XR4FF", "K7M2XR4O", "K7M2XR4あ"] {
        assert_eq!(text.parse::<Code>(), Err(ParseCodeError));
    }
}
