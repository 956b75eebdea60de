use crate::browser::Tab;
use dotbox_app::{
    Action, BoardInput, Route, Setting,
    screens::{history::History, open, play},
};
use dotbox_party::Colour;
use dotbox_record::Envelope;
use dotbox_rules::Player;

const DRAWN_GAME: [&str; 11] = ["b1", "d1", "a2", "e2", "b3", "d3", "b5", "c2 d5", "a4", "e4", "c4"];

fn link(tab: &mut Tab) -> String {
    tab.shared(play::Message::SendTurn)
}

/// Returns the last turn's link. Whoever drew that turn ends up second.
fn play_by_link(one: &mut Tab, other: &mut Tab, turns: &[&str]) -> String {
    let mut play = |turn| {
        one.draw(turn);
        let link = deliver(one, other);
        std::mem::swap(one, other);
        link
    };
    turns.iter().map(|turn| play(turn)).collect::<Vec<_>>().pop().unwrap()
}

fn deliver(from: &mut Tab, to: &mut Tab) -> String {
    let link = link(from);
    to.go(&link);
    to.settle();
    link
}

/// The same link with another game in it.
fn forged(link: &str, game: &str) -> String {
    let letter: Envelope = link.strip_prefix("#/friend/").unwrap().parse().unwrap();
    Route::Friend(Envelope { game: game.parse().unwrap(), ..letter }).to_string()
}

fn pair() -> (Tab, Tab) {
    (Tab::open("#/new?size=2x2&vs=friend"), Tab::open(""))
}

#[test]
fn a_whole_game_goes_by_link_with_each_turn_replayed() {
    let (mut one, mut other) = pair();
    one.act(Setting::Name(Colour::Blue, "Aiko".into()));
    for line in ["b1", "d1", "a2", "e2", "b3", "d3", "b5"] {
        one.draw(line);
        deliver(&mut one, &mut other);
        std::mem::swap(&mut one, &mut other);
    }
    one.draw("c2 d5");
    other.go(&link(&mut one));
    for shown in 7..9 {
        assert_eq!((other.app.board().unwrap().moves.len(), other.can_draw()), (shown, false));
        other.pause();
    }
    assert!(other.spoken.last().unwrap().starts_with("Friend drew c2, d5 and took 2 boxes."));
    for line in ["a4", "e4", "c4"] {
        std::mem::swap(&mut one, &mut other);
        one.draw(line);
        deliver(&mut one, &mut other);
    }
    assert!(other.spoken.last().unwrap().ends_with("Aiko 2, You 2. It’s a draw!"));
    assert!(one.session().game().position().is_over() && one.game() == other.game());
}

#[test]
fn nobody_moves_for_the_friend_or_undoes_a_sent_turn() {
    let (mut one, _) = pair();
    one.draw("b1 d1");
    one.act(BoardInput::Undo);
    one.draw("a2");
    link(&mut one);
    one.act(BoardInput::Undo);
    assert_eq!(one.game(), "2x2 a2");
}

#[test]
fn the_friend_can_be_asked_to_start() {
    let (mut one, mut other) = (Tab::open("#/new?vs=friend&first=computer"), Tab::open(""));
    deliver(&mut one, &mut other);
    other.draw("b1");
    deliver(&mut other, &mut one);
    assert!(one.can_draw());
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
fn a_finished_game_leaves_the_menu_once_its_last_link_was_shown_and_the_history_can_send_that_again() {
    let (mut one, mut other) = pair();
    play_by_link(&mut one, &mut other, &DRAWN_GAME[..10]);
    one.draw(DRAWN_GAME[10]);
    assert_eq!(one.reloaded().unfinished().len(), 1);
    let last = deliver(&mut one, &mut other);
    assert_eq!([&one, &other].map(|tab| tab.reloaded().unfinished().len()), [0, 0]);
    one.go("#/history");
    let card = one.app.screen_as::<History>().unwrap().cards(one.app.services()).shown.remove(0);
    one.act(card.route);
    assert_eq!(link(&mut one), last);
}

#[test]
fn when_both_ask_for_a_rematch_there_is_one_new_game() {
    let (mut one, mut other) = (Tab::open("#/new?size=3x3&vs=friend&quick=random&handicap=1"), Tab::open(""));
    while let Some(line) = one.session().game().position().free().first() {
        one.act(BoardInput::Draw(line));
        if !one.can_draw() {
            deliver(&mut one, &mut other);
            std::mem::swap(&mut one, &mut other);
        }
    }
    let finished = one.address.clone();
    [&mut one, &mut other].into_iter().for_each(|tab| tab.act(play::Message::Rematch));
    assert!(one.session().id == other.session().id && one.game() == other.game() && one.session().played().given() > 4);
    let (starter, waiter) = if one.can_draw() { (&mut one, &mut other) } else { (&mut other, &mut one) };
    deliver(waiter, starter);
    assert!(starter.notice().contains("both have this game"));
    starter.act(BoardInput::Draw(starter.session().game().position().safe_lines().first().unwrap()));
    deliver(starter, waiter);
    assert!(waiter.can_draw() && waiter.notice().is_empty());
    let rematch = one.game();
    one.go(&finished);
    one.act(play::Message::Rematch);
    assert_eq!(
        [one.unfinished(), other.unfinished(), vec![one.game()]],
        [[rematch.clone()], [rematch.clone()], [rematch]]
    );
}

#[test]
fn a_link_carries_the_set_up_even_after_a_messenger_has_changed_it() {
    let mut one = Tab::open("#/new?size=3x3&vs=friend&handicap=2&first=computer");
    let sent = format!("https://example.org/{}", link(&mut one));
    for text in [sent.replace('#', "%23"), sent.to_uppercase(), sent.replace('#', "%23").replace('/', "%2F")] {
        let mut friend = Tab::open("#/open");
        friend.act(open::Message::ReadText { text, to_review: false });
        assert!(friend.session().is_by_link() && friend.can_draw(), "{}", friend.notice());
        assert_eq!(
            (friend.session().played().given(), friend.app.board().unwrap().score_label()),
            (one.session().played().given(), "0–2".into())
        );
    }
}

#[test]
fn only_the_link_that_carries_the_turn_is_offered_during_the_game() {
    let (mut one, _) = pair();
    one.draw("b1");
    let controls = one.app.screen().tools(one.app.services()).into_iter().chain(one.notes().actions);
    let links: Vec<_> = controls
        .filter(|it| [play::Message::Share, play::Message::SendTurn].map(|link| Some(link.into())).contains(&it.action))
        .collect();
    assert!(matches!(&links[..], [only] if only.label == "Send your turn"));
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
    friend.go("#/open");
    friend.act(open::Message::ReadText {
        text: format!("Your go! https://example.org/{}", link(&mut one)),
        to_review: false,
    });
    assert_eq!(friend.unfinished(), ["2x2 a2", "2x2 d1", "2x2 b1"]);
}

#[test]
fn ones_own_link_keeps_the_seat_and_the_win_of_a_removed_game() {
    let (mut loser, mut winner) = pair();
    let own = play_by_link(&mut loser, &mut winner, &["b1", "d1", "a2", "e2", "a4", "e4", "b5", "c2", "b3 d3 c4 d5"]);
    winner.act(Action::Remove(winner.stored_at()));
    assert_eq!((winner.unfinished().len(), winner.app.store().finished().len()), (0, 1));
    winner.visit(&own);
    assert!(winner.notice().contains("your own link"));
    assert_eq!(winner.notes().result.unwrap(), "You win!");
}

#[test]
fn ones_own_link_keeps_the_seat_of_an_unfinished_game_however_long_ago_it_was_removed() {
    for later_removals in [0, dotbox_app::services::store::MOST_REMOVED] {
        let (mut one, mut other) = pair();
        one.draw("b1");
        let own = deliver(&mut one, &mut other);
        one.act(Action::Remove(one.stored_at()));
        for _ in 0..later_removals {
            one.go("#/new?vs=two");
            one.draw("b1");
            one.act(play::Message::Restart);
        }
        one.visit(&own);
        assert!(one.notice().contains("your own link") && one.session().seats().lone_player() == Some(Player::First));
        other.draw("d1");
        deliver(&mut other, &mut one);
        assert_eq!((one.notice(), one.unfinished(), one.can_draw()), ("", vec!["2x2 b1 d1".into()], true));
    }
}

#[test]
fn a_friends_name_outlasts_a_turn_without_one_and_goes_into_the_history() {
    let (mut one, mut other) = pair();
    one.act(Setting::Name(Colour::Blue, "Aiko".into()));
    play_by_link(&mut one, &mut other, &DRAWN_GAME[..2]);
    one.act(Setting::Name(Colour::Blue, String::new()));
    play_by_link(&mut one, &mut other, &DRAWN_GAME[2..]);
    assert_eq!(one.reloaded().seats(), ["Aiko red", "You blue"]);
    one.go("#/history");
    let card = one.app.screen_as::<History>().unwrap().cards(one.app.services()).shown.remove(0);
    one.act(card.route);
    assert_eq!((card.detail.as_str(), one.seats()), ("Aiko · 2×2", vec!["Aiko red".into(), "You blue".into()]));
}

#[test]
fn an_invitation_and_a_rematch_are_listed_as_soon_as_they_are_opened() {
    let (mut one, mut other) = (Tab::open("#/new?size=2x2&vs=friend&first=computer"), Tab::open(""));
    deliver(&mut one, &mut other);
    assert_eq!(other.reloaded().unfinished(), ["2x2"]);
    play_by_link(&mut other, &mut one, &DRAWN_GAME);
    one.act(play::Message::Rematch);
    deliver(&mut one, &mut other);
    assert_eq!(other.reloaded().unfinished(), ["2x2"]);
}
