//! A game by link that is brought to a room.

use super::*;

/// Aiko has drawn b1, and Ken has answered d1 in a link that she has yet to open, which is returned.
fn turn_on_its_way() -> (World, String) {
    let mut world = World::default();
    world.add(named("Aiko", "#/new?size=2x2&vs=friend"));
    world.tabs[0].draw("b1");
    let letter = world.tabs[0].shared(play::Message::SendTurn);
    world.add(named("Ken", &letter));
    world.tabs[1].settle();
    world.tabs[1].draw("d1");
    let letter = world.tabs[1].shared(play::Message::SendTurn);
    (world, letter)
}

#[test]
fn both_come_to_one_room_with_every_turn_and_their_own_colours_and_a_stranger_only_watches() {
    for (first, by_invitation) in [(0, false), (0, true), (1, false), (1, true)] {
        let (mut world, _) = turn_on_its_way();
        world.press(first, "Play live");
        world.add(Tab::open(ROOM));
        assert!(world.status(2).contains("kept for") && world.buttons(2).is_empty());
        match by_invitation {
            true => world.act(1 - first, Route::parse(ROOM).ok().unwrap()),
            false => world.press(1 - first, "Play live"),
        }
        assert_eq!([0, 1].map(|tab| world.tabs[tab].seats()), [["Aiko blue", "Ken red"], ["Aiko red", "Ken blue"]]);
        world.play(&["a2", "c2"]);
        assert_eq!([0, 1].map(|tab| world.tabs[tab].reloaded().unfinished()), [["2x2 b1 d1 a2 c2"]; 2]);
    }
}

#[test]
fn a_link_that_comes_after_the_move_brings_its_turn_into_the_room() {
    let (mut world, letter) = turn_on_its_way();
    world.press(0, "Play live");
    world.tabs[0].go(&letter);
    world.settle();
    assert_eq!((world.tabs[0].address.as_str(), world.lines(0), world.is_ready(0)), (ROOM, 2, true));
}

#[test]
fn it_goes_back_to_links_until_the_friend_comes() {
    let (mut world, letter) = turn_on_its_way();
    world.press(0, "Play live");
    world.press(0, "Back to links");
    world.tabs[0].go(&letter);
    assert!(world.tabs[0].session().is_by_link() && world.tabs[0].game() == "2x2 b1 d1");
    world.act(1, Route::parse(ROOM).ok().unwrap());
    assert!(world.tabs[1].session().is_by_link() && world.tabs[1].game() == "2x2 b1 d1");

    world.press(1, "Play live");
    world.press(0, "Play live");
    assert_eq!((world.lines(0), world.is_ready(0), world.buttons(1)), (2, true, Vec::new()));
}
