use crate::browser::Tab;
use dotbox_app::{Event, Route, Setting, board::Ink};
use dotbox_record::Letter;

fn link(tab: &mut Tab) -> String {
    tab.send(Event::SendTurn);
    tab.app.sharing().expect("there is a turn to send").fragment().to_owned()
}

fn deliver(from: &mut Tab, to: &mut Tab) -> String {
    let link = link(from);
    to.go(&link);
    to.settle();
    link
}

/// The same link with another game in it.
fn forged(link: &str, game: &str) -> String {
    let letter: Letter = link.strip_prefix("#/friend/").unwrap().parse().unwrap();
    Route::Friend(Letter { game: game.parse().unwrap(), ..letter }).to_string()
}

fn pair() -> (Tab, Tab) {
    (Tab::open("#/new?size=2x2&vs=friend"), Tab::open(""))
}

#[test]
fn a_whole_game_goes_by_link_with_each_turn_replayed() {
    let (mut one, mut other) = pair();
    one.send(Event::Change(Setting::Name(Ink::Blue, "Aiko".into())));
    for line in ["b1", "d1", "a2", "e2", "b3", "d3", "b5"] {
        one.draw(line);
        deliver(&mut one, &mut other);
        std::mem::swap(&mut one, &mut other);
    }
    one.draw("c2 d5");
    other.go(&link(&mut one));
    for shown in 7..9 {
        assert_eq!((other.app.board().unwrap().moves.len(), other.app.can_draw()), (shown, false));
        other.pause();
    }
    assert!(other.spoken.last().unwrap().starts_with("Friend drew c2, d5 and took 2 boxes."));
    for line in ["a4", "e4", "c4"] {
        std::mem::swap(&mut one, &mut other);
        one.draw(line);
        deliver(&mut one, &mut other);
    }
    assert!(other.spoken.last().unwrap().ends_with("Aiko 2, You 2. It’s a draw!"));
    assert!(one.table().game.position().is_over() && one.game() == other.game());
}

#[test]
fn nobody_moves_for_the_friend_or_undoes_a_sent_turn() {
    let (mut one, _) = pair();
    one.draw("b1 d1");
    one.send(Event::Undo);
    one.draw("a2");
    link(&mut one);
    one.send(Event::Undo);
    assert_eq!(one.game(), "2x2 a2");
}

#[test]
fn the_friend_can_be_asked_to_start() {
    let (mut one, mut other) = (Tab::open("#/new?vs=friend&first=computer"), Tab::open(""));
    deliver(&mut one, &mut other);
    other.draw("b1");
    deliver(&mut other, &mut one);
    assert!(one.app.can_draw());
}

#[test]
fn old_repeated_own_and_changed_links_say_so_and_lose_nothing() {
    let (mut one, mut other) = pair();
    one.draw("b1");
    let first = deliver(&mut one, &mut other);
    other.draw("d1");
    let own = deliver(&mut other, &mut one);
    one.draw("a2");
    let latest = deliver(&mut one, &mut other);
    other.draw("e2");

    let cases = [
        (first, "old link"),
        (own, "your own link"),
        (latest.clone(), "already opened"),
        (forged(&latest, "2x2 b1 b5 a2 e2 a4"), "at move 2"),
        (forged(&latest, "3x3 b1 d1 a2"), "at move 1"),
        (latest[..latest.len() - 2].into(), "cut short"),
    ];
    for (link, message) in cases {
        other.go(&link);
        assert!(other.notice().contains(message), "{message}: {}", other.notice());
        assert_eq!(other.reloaded().game(), "2x2 b1 d1 a2 e2");
    }
}

#[test]
fn a_link_with_the_persons_own_unseen_lines_is_taken_only_once_they_agree() {
    let (mut one, mut other) = pair();
    one.draw("b1");
    let first = deliver(&mut one, &mut other);
    other.go(&forged(&first, "2x2 b1 d1 a2"));
    assert!(other.notice().contains("you drew d1,") && other.reloaded().game() == "2x2 b1");
    other.take_offer();
    assert_eq!((other.notice(), other.reloaded().game().as_str()), ("", "2x2 b1 d1 a2"));
}

#[test]
fn the_last_turn_can_be_sent_again_from_the_menu() {
    let (mut one, mut other) = pair();
    for turn in ["b1", "d1", "a2", "e2", "b3", "d3", "b5", "c2 d5", "a4", "e4", "c4"] {
        one.draw(turn);
        deliver(&mut one, &mut other);
        std::mem::swap(&mut one, &mut other);
    }
    assert!(other.table().game.position().is_over());
    assert_eq!([&one, &other].map(|tab| tab.app.saved().in_progress().count()), [0, 1]);
}

#[test]
fn several_games_are_open_at_once_and_links_survive_punctuation_and_pasting() {
    let mut friend = Tab::open("");
    for (line, tail) in [("b1", ")."), ("d1", "%E3%80%82")] {
        let (mut one, _) = pair();
        one.draw(line);
        friend.go(&format!("{}{tail}", link(&mut one)));
    }
    let (mut one, _) = pair();
    one.draw("a2");
    friend.send(Event::OpenRecord { text: format!("Your go! https://example.org/{}", link(&mut one)), size: None });
    let games: Vec<_> = friend.app.saved().in_progress().map(|session| session.game.to_string()).collect();
    assert_eq!(games, ["2x2 a2", "2x2 d1", "2x2 b1"]);
}
