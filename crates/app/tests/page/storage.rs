//! Storage that misbehaves, several tabs, and games that are removed.

use crate::browser::{Disk, Tab, WON_GAME, games, set_clock_back_a_year};
use dotbox_app::{
    Action, Event, Route,
    screens::{play, settings},
    services::store::{MOST_REMOVED, MOST_UNFINISHED},
};

fn start_games(tab: &mut Tab, count: usize) {
    for _ in 0..count {
        tab.go("#/new?size=3x3&vs=two");
        tab.draw("b1");
    }
}

fn erase(tab: &mut Tab) {
    tab.go("#/settings");
    tab.act(settings::Message::EraseData);
}

#[test]
fn a_reload_after_any_line_resumes_the_game() {
    let mut tab = Tab::open("#/new?size=2x2&vs=easy");
    for line in WON_GAME {
        tab.script(&[line]);
        let before = tab.session().clone();
        tab = tab.reloaded();
        assert_eq!(*tab.session(), before);
    }
    assert_eq!(tab.wins("easy").alone, 1);
}

#[test]
fn storage_that_is_blocked_is_mentioned_once_and_play_goes_on() {
    let disk = Disk::default();
    disk.is_blocked.set(true);
    let mut tab = Tab::with(&disk, "#/new?size=2x2&vs=easy");
    assert!(tab.notice().contains("not saving"));
    tab.script(&WON_GAME);
    tab.storage_changed();
    assert_eq!((tab.wins("easy").alone, tab.notice(), tab.app.services().lasting_notice()), (1, "", None));

    disk.is_blocked.set(false);
    tab.act(play::Message::Rematch);
    assert_eq!(tab.reloaded().wins("easy").alone, 1);
}

#[test]
fn a_tab_whose_line_was_written_over_puts_it_back() {
    let mut one = Tab::open("#/new?size=3x3&vs=two");
    one.draw("b1");
    // Until it has drawn, the other tab sees the storage as it was.
    let mut other = Tab::with(&one.disk.cloned(), &one.address);
    one.draw("a2");
    other.draw("d1");
    one.disk.items.replace(other.disk.items.take());
    one.send(Event::StorageChanged(Some(format!("dotbox-v2/game/{}", one.session().id))));
    let mut kept = one.reloaded().unfinished();
    kept.sort();
    assert_eq!((kept, one.reloaded().game()), (vec!["3x3 b1 a2".into(), "3x3 b1 d1".into()], "3x3 b1 a2".into()));
}

#[test]
fn a_line_writes_its_own_game_and_nothing_else() {
    let mut tab = Tab::open("");
    start_games(&mut tab, 5);
    let before = tab.disk.items.borrow().clone();
    tab.draw("a2");
    let items = tab.disk.items.borrow();
    let written: Vec<_> =
        items.iter().filter(|(key, text)| before.get(*key) != Some(text)).map(|(key, _)| key).collect();
    assert_eq!(written, [&format!("dotbox-v2/game/{}", tab.session().id)]);
}

#[test]
fn the_browser_is_asked_to_persist_once_there_is_something_to_lose() {
    let mut tab = Tab::open("#/new?vs=two");
    assert_eq!(tab.asked_to_persist, 0);
    tab.draw("b1 a2");
    assert_eq!(tab.asked_to_persist, 1);
}

#[test]
fn two_tabs_lose_no_wins() {
    let mut one = Tab::open("");
    let mut other = one.reloaded();
    one.beat("easy");
    other.beat("easy");
    one.storage_changed();
    assert_eq!([one.wins("easy").alone, other.reloaded().wins("easy").alone], [2, 2]);
}

#[test]
fn one_game_in_two_tabs_stays_one_game_unless_one_tab_slept() {
    let mut one = Tab::open("#/new?vs=two");
    let mut other = one.reloaded();
    one.draw("b1");
    other.storage_changed();
    other.draw("a2");
    one.storage_changed();
    assert_eq!(one.unfinished(), ["3x3 b1 a2"]);

    one.draw("f7");
    other.draw("d1");
    one.draw("g6");
    assert_eq!(one.unfinished(), ["3x3 b1 a2 f7 g6", "3x3 b1 a2 d1"]);
    assert_eq!(one.reloaded().game(), "3x3 b1 a2 f7 g6");
}

#[test]
fn another_tab_does_not_bring_back_what_was_removed_or_erased() {
    let mut one = Tab::open("");
    start_games(&mut one, 1);
    let mut other = one.reloaded();
    one.act(Action::Remove(one.stored_at()));
    other.storage_changed();
    assert_eq!(other.reloaded().unfinished().len(), 0);

    erase(&mut one);
    other.storage_changed();
    assert!(one.disk.items.borrow().is_empty() && other.app.store().is_first_visit());
    assert!(other.address == "#/" && other.notice().contains("erased"));
}

#[test]
fn a_tab_that_slept_through_an_erase_brings_back_only_the_game_that_it_plays_on_in() {
    let mut one = Tab::open("");
    one.beat("hard");
    let mut sleeper = Tab::with(&one.disk, "#/new?vs=two");
    erase(&mut one);
    one.beat("easy");
    sleeper.draw("b1");
    let fresh = one.reloaded();
    assert_eq!((fresh.wins("hard").alone, fresh.wins("easy").alone, fresh.unfinished().len()), (0, 1, 1));
}

#[test]
fn a_removed_or_restarted_game_can_be_brought_back_and_back_warns_of_nothing() {
    let mut tab = Tab::open("");
    start_games(&mut tab, 1);
    let at = tab.stored_at();
    let restart = Action::from(play::Message::Restart);
    for actions in [vec![restart.clone()], vec![restart; 2], vec![Route::MENU.into(), Action::Remove(at)]] {
        actions.into_iter().for_each(|action| tab.act(action));
        assert_eq!(tab.unfinished().len(), 0);
        tab.take_offer();
        assert_eq!((tab.reloaded().unfinished(), tab.notice()), (vec!["3x3 b1".into()], ""));
        let address = tab.address.clone();
        tab.back();
        assert_eq!(tab.notice(), "");
        tab.go(&address);
    }
}

#[test]
fn removed_games_stay_recoverable_after_their_notice_is_gone() {
    let mut tab = Tab::open("#/new?vs=two");
    tab.draw("a2");
    tab.act(play::Message::Restart);
    for _ in 1..MOST_REMOVED {
        start_games(&mut tab, 1);
        tab.act(Action::Remove(tab.stored_at()));
    }
    let mut tab = Tab::with(&tab.disk, "");
    tab.act(Action::BringBack(tab.app.store().removed().last().unwrap().at));
    assert_eq!(tab.unfinished(), ["3x3 a2"]);

    for _ in 0..5 {
        start_games(&mut tab, 1);
        tab.act(play::Message::Restart);
    }
    assert_eq!(games(tab.app.store().removed()).len(), MOST_REMOVED);
}

#[test]
fn no_unfinished_game_goes_by_itself_and_at_the_limit_the_person_is_asked() {
    let mut tab = Tab::open("");
    start_games(&mut tab, 60);
    set_clock_back_a_year();
    tab.go("#/new");
    tab.draw("f7");
    assert_eq!((tab.unfinished().len(), tab.unfinished()[0].as_str(), tab.notice()), (61, "3x3 f7", ""));

    let game = |id| {
        format!(r#"{{"id":{id},"seats":["blue,here","red,here"],"copies":[{{"journal":"2x2 b1","order":{id}}}]}}"#)
    };
    let file: Vec<String> = (0..MOST_UNFINISHED).map(game).collect();
    let mut tab = Tab::open("");
    tab.import(&format!(r#"{{"version":2,"settings":{{}},"games":[{}]}}"#, file.join(",")));
    tab.go("#/new?vs=two");
    assert!(tab.notice().contains("Remove the oldest?") && tab.unfinished().len() == MOST_UNFINISHED);
    tab.take_offer();
    assert_eq!(tab.app.store().removed().iter().map(|stored| stored.at.id).collect::<Vec<_>>(), [0]);
}

#[test]
fn games_that_were_never_begun_do_not_pile_up() {
    let mut tab = Tab::open("");
    (0..40).for_each(|_| tab.go("#/new?vs=two"));
    assert!(tab.disk.items.borrow().len() < 15 && tab.reloaded().game() == "3x3");
}
