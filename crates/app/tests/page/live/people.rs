//! People who come, go, and ask things of each other.

use super::*;
use dotbox_app::sound::Sound;
use dotbox_party::{Exit, Status};

fn last_status(tab: &Tab) -> Status {
    tab.reloaded().app.store().finished()[0].session.played().status()
}

#[test]
fn after_a_short_wait_the_win_can_be_claimed_and_both_keep_its_cause() {
    let mut world = World::pair("");
    world.play(&["b1", "d1", "a2"]);
    world.act(1, Route::Help);
    world.pass(20);
    assert!(world.status(0).contains("Waiting a little") && world.buttons(0).is_empty());
    world.pass(10);
    assert_eq!(
        (world.status(0), world.buttons(0)),
        ("Ken seems to have gone.".into(), vec!["Claim the win".into(), "Call it off".into()])
    );
    world.press(0, "Claim the win");
    assert_eq!((world.status(0), world.menu_row(1)), ("Ken left the game.".into(), None));
    assert_eq!([0, 1].map(|tab| last_status(&world.tabs[tab])), [Status::EndedBy(Exit::Abandoned); 2]);
}

#[test]
fn a_game_that_ends_with_nobody_there_has_ended_on_the_menu() {
    for (lines, status) in [(&["b1", "d1"][..], Status::EndedBy(Exit::OutOfTime)), (&["b1"], Status::CalledOff)] {
        let mut world = World::pair("&clock=1");
        world.play(lines);
        (0..2).for_each(|tab| world.act(tab, Route::Help));
        world.pass(60);
        assert_eq!((world.menu_row(0), last_status(&world.tabs[0])), (None, status));
    }
}

#[test]
fn a_button_that_has_just_appeared_takes_no_tap() {
    let mut world = World::pair("");
    world.play(&["b1"]);
    world.press(0, "Undo");
    let are_enabled =
        |world: &World| Vec::from_iter(world.tabs[1].notes().actions.iter().map(|it| it.action.is_some()));
    assert_eq!(are_enabled(&world), [false; 2]);
    world.wait(1, 600);
    assert_eq!(are_enabled(&world), [true; 2]);
}

#[test]
fn an_undo_shows_all_that_would_go() {
    let mut world = World::pair("");
    world.play(&["b1", "a2", "c2", "b3", "d1"]);
    world.press(0, "Undo");
    assert_eq!(world.status(1), "Aiko asks to take 3 lines and a box back.");
    let view = world.tabs[1].app.board().unwrap();
    assert_eq!(Vec::from_iter(view.marks.iter().map(|mark| mark.line)), ["c2", "b3", "d1"].map(line));
    assert_eq!(view.tints[0].squares.len(), 1);
}

#[test]
fn everyone_has_a_name_that_can_be_changed_until_their_first_line() {
    let mut world = World::with(&["#/live/new?size=2x2", ROOM, ROOM]);
    let offered = world.tabs[0].app.screen_as::<Live>().unwrap().own_name().unwrap().to_owned();
    assert!(world.tabs[0].notes().footnote.unwrap().contains(&offered) && offered.contains(' '));
    assert_eq!([0, 2].map(|tab| world.tabs[tab].seats().remove(0)), ["You blue".into(), format!("{offered} blue")]);
    world.act(0, live::Message::Rename("you".into()));
    assert!(world.tabs[0].notice().contains("cannot be a name"));
    (0..2).for_each(|tab| world.act(tab, live::Message::Rename("Ken".into())));
    world.play(&["b1"]);
    world.act(0, live::Message::Rename("Hello there".into()));
    assert_eq!(world.tabs[2].seats(), ["Ken blue", "Ken 2 red"]);
}

#[test]
fn a_name_and_its_reactions_can_be_hidden_and_stay_so() {
    let mut world = World::pair("");
    for label in ["Seats", "Ken", "Hide them"] {
        world.press(0, label);
    }
    world.add(world.tabs[0].reloaded());
    world.press(1, "Say");
    world.press(1, "Oops!");
    for tab in [0, 2] {
        assert_eq!(
            (world.tabs[tab].seats().remove(1), world.aside(tab, Colour::Red)),
            ("Friend red".into(), "here".into())
        );
    }
    assert!(world.menu_row(0).unwrap().contains("Friend"));
}

#[test]
fn a_seat_is_left_freed_or_given_way_and_can_be_taken() {
    let mut world = World::pair("");
    for label in ["Seats", "Ken", "Only watch"] {
        world.press(1, label);
    }
    assert_eq!((world.tabs[1].notice(), world.tabs[1].unfinished().len()), ("", 0));
    world.press(1, "Take a seat");
    for label in ["Seats", "Ken", "Free the seat"] {
        world.press(0, label);
    }
    assert!(world.tabs[1].notice().contains("you are watching"));
    world.add(named("Parent", ROOM));
    world.act(2, Route::Help);
    world.add(named("Mio", ROOM));
    assert_eq!((world.tabs[0].seats().remove(1), world.menu_row(2)), ("Mio red".into(), None));
}

#[test]
fn an_imported_game_says_where_its_seat_is_and_a_private_link_brings_it_once() {
    let mut world = World::with(&["#/live/new?size=2x2", ""]);
    let file = world.tabs[0].export();
    world.tabs[1].import(&file);
    world.settle();
    assert!(world.menu_row(1).unwrap().contains("in another browser"));
    world.act(1, Route::parse(ROOM).ok().unwrap());
    assert!(world.status(1).contains("in another browser") && world.buttons(1).is_empty());
    assert_eq!(world.stored.as_ref().unwrap().room.free_seat(), Some(1));

    let link = world.tabs[0].shared(live::Message::MoveSeat);
    world.tabs[1].go(&link);
    world.settle();
    assert_eq!((world.tabs[1].address.as_str(), world.is_ready(1), world.is_ready(0)), (ROOM, true, false));
    world.add(Tab::open(&link));
    assert!(world.tabs[2].notice().contains("has been used") && world.is_ready(1));
}

#[test]
fn a_rematch_reaches_the_review_and_the_home_and_goes_when_it_is_withdrawn() {
    let mut world = World::pair("");
    world.play(&WON_GAME);
    world.press(1, "Review");
    world.press(0, "Rematch");
    world.pass(5);
    assert_eq!(world.tabs[1].notice(), "Aiko would like a rematch.");
    world.press(0, "Never mind");
    world.pass(5);
    assert_eq!(world.tabs[1].notice(), "");
    world.press(0, "Rematch");
    world.act(1, Route::MENU);
    world.tabs[1].take_offer();
    world.settle();
    world.press(1, "Rematch");
    assert_eq!((world.lines(0), world.is_ready(1)), (0, true));
}

#[test]
fn whoever_resigned_and_left_gets_the_game_though_the_others_have_had_a_rematch() {
    for way_back in ["#/history", ROOM] {
        let mut world = World::pair("&players=3");
        world.add(named("Mio", ROOM));
        world.act(2, live::Message::Give(Command::Resign));
        world.act(2, Route::Help);
        world.act(1, live::Message::Give(Command::Resign));
        (0..2).rev().for_each(|tab| world.press(tab, "Rematch"));
        world.act(2, Route::parse(way_back).ok().unwrap());
        assert_eq!(
            (last_status(&world.tabs[2]), world.tabs[2].unfinished().len()),
            (Status::EndedBy(Exit::Resigned), 0)
        );
    }
}

#[test]
fn a_hidden_tab_is_called_when_a_friend_comes_or_asks_something() {
    let call = |world: &World| world.tabs[0].app.screen_as::<Live>().unwrap().call_text().map(str::to_owned);
    let mut world = World::with(&["#/live/new?size=2x2"]);
    world.play(&["b1"]);
    world.tabs[0].send(Event::Hidden(true));
    world.add(named("Ken", ROOM));
    assert_eq!((call(&world).unwrap(), world.tabs[0].sounds.last()), ("Ken has come.".into(), Some(&Sound::Call)));
    world.play(&["d1"]);
    world.press(1, "Undo");
    assert_eq!(call(&world).unwrap(), "Ken asks to take a line back.");
    world.tabs[0].send(Event::Hidden(false));
    assert_eq!(call(&world), None);
}
