//! Who gets a seat, and under what name.

use super::*;

#[test]
fn a_visitor_who_has_gone_without_drawing_gives_way() {
    let mut table = Table::full(opening("3x3", 2));
    assert_eq!(table.arrive(5, ""), None);
    table.go(0);
    table.go(1);
    assert_eq!(table.come(5, "", Wish::Watch), None);
    assert_eq!((table.arrive(5, ""), table.seat_of(1)), (Some(1), None));
    table.play("b1");
    table.give(5, draw("d1"));
    table.go(1);
    assert_eq!(table.arrive(6, ""), None);
}

#[test]
fn a_seat_can_be_left_or_freed_and_is_not_taken_again_by_a_reload() {
    for (person, command) in [(1, Command::Leave), (0, Command::Free(1))] {
        let mut table = Table::full(opening("3x3", 2));
        assert!(!table.allows(1, &Command::Free(0)));
        table.give(person, command.clone());
        assert_eq!((table.arrive(1, ""), table.room().free_seat()), (None, Some(1)));
        table.give(1, Command::Sit { seat: 1, name: "Ken".into() });
        table.play("b1 d1");
        assert!(!table.allows(person, &command), "that would be a way out of losing");
    }
}

#[test]
fn a_seat_moves_once_and_frees_the_one_that_was_taken_by_mistake() {
    let mut table = Table::full(opening("3x3", 2));
    assert_eq!(table.come(1, "", Wish::TakeOver(Holder(0))), Some(0));
    assert_eq!((table.room().occupant(0), table.room().free_seat()), (Occupant::Person("Aiko"), Some(1)));
    assert_eq!((table.come(7, "", Wish::TakeOver(Holder(0))), table.arrive(0, "")), (None, None));
}

#[test]
fn the_friends_seat_in_a_game_by_link_is_kept_until_the_game_is_taken_back() {
    let brought = |starter| Opening { by_link: Some(ByLink { friend: "Ken".into() }), starter, ..opening("3x3 b1", 2) };
    let second = |table: &mut Table, person, starter| {
        let fresh = StoredRoom::open(brought(starter), "Other", Holder(person), 0).unwrap();
        table.take(table.stored.after_second_opening(&fresh, &table.presence, 0));
    };
    let mut table = Table::open(brought(0));
    second(&mut table, 8, 0);
    assert_eq!(
        (table.arrive(9, ""), table.seat_of(8), table.room().occupant(1)),
        (None, None, Occupant::Expected("Ken"))
    );

    let mut undone = table.clone();
    undone.give(0, Command::CallOff);
    assert!(
        undone.room().has_gone_back_to_links() && !undone.allows(1, &Command::Sit { seat: 1, name: String::new() })
    );
    second(&mut undone, 1, 1);
    assert_eq!((undone.seat_of(1), undone.seat_of(0), undone.room().mover()), (Some(0), None, Some(0)));

    table.give(0, Command::Relay("d1".parse().unwrap()));
    second(&mut table, 1, 1);
    table.play("f1");
    assert_eq!((table.seat_of(1), table.room().occupant(1)), (Some(1), Occupant::Person("Ken")));
    assert!(!table.allows(0, &Command::CallOff) && !table.allows(0, &Command::Relay("a2".parse().unwrap())));
}

#[test]
fn names_are_tidy_distinct_and_visible_and_none_is_you() {
    let long = format!("\u{202e}<b>{}", "x".repeat(500));
    let cases = [
        (&*long, "<b>xxxxxxxxx"),
        ("ＡＩＫＯ", "ＡＩＫＯ 2"),
        ("Ai\u{200b}ko", "Ai\u{200b}ko 2"),
        ("\u{3164}\u{2800}\u{200d}", ""),
        (" y o u!", ""),
        ("あなた", ""),
        ("自分", ""),
        ("Young", "Young"),
    ];
    for (typed, shown) in cases {
        let mut table = Table::open(opening("3x3", 2));
        table.arrive(1, typed);
        assert_eq!(table.room().occupant(1), Occupant::Person(shown));
    }
}

#[test]
fn names_are_no_chat() {
    let rename = |name: &str| Command::Rename(name.into());
    let mut table = Table::full(opening("3x3", 2));
    assert_eq!(table.judge(1, 0, &rename("You")), Ok(None));
    for name in ["meet", "me", "at"] {
        table.give(1, rename(name));
    }
    assert!(!table.allows(1, &rename("noon")));
    table.go(1);
    table.arrive(2, "noon");
    assert_eq!(table.room().occupant(1), Occupant::Person(""));
    assert!(table.allows(0, &rename("Aoi")));
    table.play("b1");
    assert!(!table.allows(0, &rename("Aoi")));
}
