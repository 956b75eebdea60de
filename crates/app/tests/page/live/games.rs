//! Games in a room, while everyone stays.

use super::*;

#[test]
fn a_whole_game_is_played_watched_and_kept_and_a_rematch_swaps_the_start() {
    let mut world = World::pair("");
    world.add(Tab::open(&format!("#/live/{CODE}")));
    assert_eq!(world.tabs[0].address, format!("#/live/{CODE}"));
    let seats = [0, 1, 2].map(|tab| world.tabs[tab].seats().join(" "));
    assert_eq!(seats, ["Aiko blue Ken red"; 3]);

    world.play(&WON_GAME[..3]);
    let (view, texts) = (world.tabs[0].app.board().unwrap(), world.tabs[0].app.texts());
    assert!(Query::Chains.answer(&view, texts).contains("up to you"));
    assert_eq!(world.tabs[1].spoken.last().unwrap(), "Aiko drew a2. Your turn.");
    world.act(1, play::Message::Aid(Aid::Hint));
    assert!(world.tabs[1].posted.is_none());
    world.play(&WON_GAME[3..]);
    assert_eq!([0, 1, 2].map(|tab| world.tabs[tab].notes().result.unwrap()), ["You win!", "Aiko wins!", "Aiko wins!"]);

    for (tab, games) in [1, 1, 0].into_iter().enumerate() {
        let mut reader = Tab::with(&world.tabs[tab].disk, "#/history");
        let cards = reader.app.screen_as::<History>().unwrap().cards(reader.app.services()).shown;
        assert_eq!(cards.len(), games);
        for card in cards {
            reader.act(card.route);
            assert!(reader.reloaded().address.starts_with("#/review/") && reader.reloaded().notice().is_empty());
        }
    }
    world.press(1, "Rematch");
    assert_eq!(world.status(0), "Ken would like a rematch.");
    world.press(0, "Rematch");
    assert_eq!((world.lines(0), world.is_ready(0), world.is_ready(1)), (0, false, true));
}

#[test]
fn a_second_tab_has_the_same_seat_and_the_secret_is_in_no_link_or_export() {
    let mut world = World::pair("");
    world.add(world.tabs[0].reloaded());
    world.act(2, BoardInput::Draw(line("b1")));
    world.play(&["d1"]);
    assert!(world.is_ready(0) && world.is_ready(2));
    assert_eq!(world.tabs[0].reloaded().unfinished(), ["2x2 b1 d1"]);
    let secret = format!("{:032x}", 1_u128 << 64 | 0xabc);
    assert!(world.tabs[0].shared(live::Message::MoveSeat).contains(&secret));
    assert!(
        !world.tabs[0].shared(live::Message::Invite).contains(&secret) && !world.tabs[0].export().contains(&secret)
    );
}

#[test]
fn a_line_is_taken_back_only_by_consent_and_resigning_asks_first() {
    let mut world = World::pair("");
    world.play(&["b1"]);
    world.press(0, "Undo");
    world.press(1, "Play on");
    assert_eq!((world.lines(0), world.status(0)), (1, "The line stays. Ken’s turn.".into()));
    world.play(&["d1"]);
    world.press(0, "Undo");
    assert_eq!(world.tabs[1].spoken.last().unwrap(), "Aiko asks to take 2 lines back.");
    world.press(1, "Allow it");
    assert_eq!((world.lines(1), world.tabs[1].reloaded().unfinished()), (0, vec!["2x2".into()]));

    world.press(0, "Resign");
    assert!(world.is_ready(0));
    world.press(0, "Give up");
    assert_eq!((world.tabs[1].notes().result.unwrap(), world.status(1)), ("You win!".into(), "Aiko resigned.".into()));
    let stored = world.tabs[1].reloaded();
    assert_eq!((stored.unfinished().len(), stored.app.store().finished().len()), (0, 1));
}

#[test]
fn a_silent_connection_is_replaced_and_its_line_gets_through() {
    let mut world = World::pair("");
    world.is_down = true;
    world.play(&["b1"]);
    assert_eq!([0, 1].map(|tab| world.lines(tab)), [1, 0]);
    (0..3).for_each(|_| world.wait(0, 5000));
    assert!(world.status(0).contains("Trying again"));
    world.is_down = false;
    world.wait(0, 5000);
    assert_eq!((world.lines(1), world.status(0)), (1, "Ken’s turn.".into()));
}

#[test]
fn a_line_that_cannot_be_stored_waits_until_it_can() {
    let mut world = World::pair("");
    world.is_store_away = true;
    world.play(&["b1"]);
    (0..20).for_each(|_| world.wait(0, 1000));
    assert!((world.lines(0), world.lines(1)) == (1, 0) && world.status(0).contains("cannot save"));
    world.is_store_away = false;
    world.wait(0, 1000);
    assert_eq!((world.lines(1), world.status(0)), (1, "Ken’s turn.".into()));
}

#[test]
fn a_server_that_goes_back_is_followed_and_the_page_says_what_was_lost() {
    let mut world = World::pair("");
    world.play(&["b1"]);
    let backup = world.stored.clone();
    world.play(&["d1", "a2"]);
    let closed_meanwhile = world.tabs[1].disk.cloned();
    world.stored = backup;
    world.tell(0, SocketNews::Closed);
    world.wait(0, 1000);
    world.add(Tab::with(&closed_meanwhile, ROOM));
    for tab in [0, 2] {
        assert!(world.tabs[tab].notice().contains("the last 2 lines were lost"));
        assert_eq!((world.lines(tab), world.tabs[tab].reloaded().unfinished()), (1, vec!["2x2 b1".into()]));
    }
}

#[test]
fn an_older_server_that_cannot_read_a_large_game_is_said_to_need_updating() {
    let mut tab = Tab::open("#/new?size=10x10&vs=friend");
    tab.draw("u20");
    tab.act(Route::Live(Entrance::Moving(tab.stored_at().id)));
    let Some(SocketOrder::Connect(ticket)) = tab.socket_orders.pop() else { panic!() };
    tab.send(Event::Socket(ticket, SocketNews::Opened(1)));
    let refusal = ToPage::Refused { why: Refusal::Malformed, code: None, answers: None };
    tab.send(Event::Socket(ticket, SocketNews::Text(refusal.write())));
    assert!(tab.notes().status.unwrap().contains("server needs updating"));
    tab.act(tab.notes().actions.remove(0).action.unwrap());
    assert!(tab.session().is_by_link() && tab.game() == "10x10 u20");
}

#[test]
fn the_menu_learns_whose_turn_it_is_and_forgets_a_room_that_has_gone() {
    assert!(Tab::open("").socket_orders.is_empty() && Tab::open("#/live").socket_orders.is_empty());
    let mut world = World::pair("");
    assert!(world.menu_row(1).unwrap().starts_with("Aiko is next · Online 2×2"));
    assert!(world.sockets[1].is_none());
    world.play(&["b1"]);
    assert!(world.menu_row(1).unwrap().starts_with("Your turn against Aiko"));
    let at = world.tabs[1].app.store().in_progress()[0].at;
    world.act(1, Route::Play(at));
    assert!(world.is_ready(1));
    world.stored = None;
    assert_eq!(world.menu_row(1), None);
}

#[test]
fn without_a_server_the_page_offers_the_same_game_by_link() {
    let mut tab = Tab::open("#/live/new?size=5x5&handicap=2&clock=3");
    let Some(SocketOrder::Connect(ticket)) = tab.socket_orders.pop() else { panic!() };
    tab.send(Event::Socket(ticket, SocketNews::NoServer));
    assert!(tab.notes().status.unwrap().contains("no live rooms"));
    tab.act(tab.notes().actions.remove(0).action.unwrap());
    assert!(tab.session().is_by_link() && tab.app.board().unwrap().score_label() == "2–0");
}

#[test]
fn a_chain_is_swept_with_one_tap() {
    let mut world = World::pair("&size=4x2");
    world.play(&["b1", "d1", "f1", "h1", "b3", "d3", "f3", "h3", "b5", "d5", "f5", "h5", "a2", "c2", "e2", "g2", "i2"]);
    world.play(&["a4"]);
    world.act(1, BoardInput::Sweep);
    assert_eq!(world.lines(1), 18);
    world.act(0, BoardInput::Sweep);
    assert_eq!(world.tabs[1].app.board().unwrap().score_label(), "4–4");
}

#[test]
fn the_computers_lines_appear_one_at_a_time() {
    let mut world = World::with(&["#/live/new?size=3x3&players=4&red=easy", &format!("#/live/{CODE}")]);
    world.press(0, "Add a computer");
    world.press(0, "Hard");
    world.play(&["b1"]);
    assert_eq!((world.lines(1), world.is_ready(1)), (1, false));
    world.wait(1, 400);
    assert_eq!((world.lines(1), world.is_ready(1), world.aside(1, Colour::Purple)), (2, true, "Hard".into()));
}

#[test]
fn clocks_presence_and_reactions_show_under_the_names() {
    let mut world = World::pair("&clock=3");
    world.say(0, ToPage::Presence(Presence { seats: [true, false, false, false], watchers: 2, ..world.presence }));
    assert_eq!([Colour::Blue, Colour::Red].map(|colour| world.aside(0, colour)), ["3:00", "3:00 away"]);
    assert!(world.status(0).ends_with("2 watching."));
    world.press(1, "Say");
    world.press(1, "Nice!");
    assert_eq!(world.aside(0, Colour::Red), "Nice!");
    world.wait(0, 4000);
    assert!(world.aside(0, Colour::Red).starts_with("3:00"));

    world.play(&["b1", "d1"]);
    crate::browser::pass_days(1);
    world.pass(2);
    assert_eq!(world.aside(0, Colour::Blue), "2:58");
}

#[test]
fn a_room_that_has_gone_leaves_its_game_and_if_it_comes_back_its_seats() {
    let mut world = World::pair("");
    world.play(&["b1"]);
    let (room, address) = (world.stored.take(), Route::parse(&format!("#/live/{CODE}")).ok().unwrap());
    world.act(1, Route::MENU);
    world.act(1, address.clone());
    world.press(1, "Open its game here");
    assert_eq!(world.tabs[1].game(), "2x2 b1");
    world.stored = room;
    world.act(1, address);
    assert!(world.is_ready(1));
}

#[test]
fn a_rematch_that_begins_after_its_asker_has_left_is_in_their_menu() {
    let mut world = World::pair("&clock=1");
    world.play(&["b1"]);
    world.act(0, live::Message::Give(Command::Resign));
    world.act(0, live::Message::Give(Command::Rematch));
    assert_eq!(world.menu_row(0), None);
    world.act(1, live::Message::Give(Command::Rematch));
    world.act(1, BoardInput::Draw(line("d1")));
    world.wait(0, 20_000);
    assert!(world.menu_row(0).unwrap().starts_with("Your turn"));
    assert_eq!(world.tabs[0].app.store().in_progress().len(), 1);
}

#[test]
fn a_game_that_someone_left_says_so_and_opens_with_the_same_places() {
    let mut world = World::pair("&players=3");
    world.add(named("Mio", ROOM));
    (1..3).for_each(|tab| world.act(tab, live::Message::Give(Command::Resign)));
    let tab = &mut world.tabs[0];
    let ending = (tab.notes().result, tab.app.board().unwrap().sheet().winner());
    tab.go("#/history");
    let history = tab.app.screen_as::<dotbox_app::screens::history::History>().unwrap();
    let card = history.cards(tab.app.services()).shown.remove(0);
    assert!(card.detail.ends_with("Ken resigned. Mio resigned."), "{}", card.detail);
    tab.act(card.route);
    assert_eq!((tab.notes().result, tab.app.board().unwrap().sheet().winner()), ending);
    tab.act(play::Message::Rematch);
    assert_eq!(tab.address, ROOM);
}

#[test]
fn the_invitation_closes_once_everyone_is_there() {
    let mut world = World::with(&["#/live/new"]);
    world.act(0, live::Message::Invite);
    assert!(world.tabs[0].app.services().sharing.is_some());
    world.add(Tab::open(&format!("#/live/{CODE}")));
    assert!(world.tabs[0].app.services().sharing.is_none());
}
