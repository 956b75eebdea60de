use crate::browser::{Disk, Tab, WON_GAME, let_a_minute_pass};
use dotbox_app::{
    Event, Opponent, Route, Setting,
    board::Ink,
    stored::{MOST_GAMES, Saved, Tally, Theme},
};

const VERSION_1: &str = include_str!("../fixtures/stored-v1.json");

fn wins(tab: &Tab, level: &str) -> usize {
    tab.app.saved().tally(Opponent::named(level).unwrap()).alone
}

#[test]
fn version_1_is_still_read() {
    let tab = Tab::with(&Disk::holding(VERSION_1), "#/play/11");
    let settings = tab.app.settings();
    assert_eq!((settings.size.to_string().as_str(), settings.opponent.name()), ("4x6", "hard"));
    assert_eq!((settings.sound, settings.theme, settings.blue_name.as_str()), (false, Theme::Dark, "さくら"));
    assert_eq!(tab.app.texts.get("start"), "はじめる");
    assert_eq!(tab.app.saved().tally(settings.opponent), Tally { alone: 2, helped: 1 });
    assert_eq!((tab.game().as_str(), tab.app.saved().in_progress().count()), ("5x5 b1 a2", 2));
}

#[test]
fn a_reload_after_any_line_resumes_the_game() {
    let mut tab = Tab::open("#/new?size=2x2&vs=easy");
    for line in WON_GAME {
        tab.script(&[line]);
        let before = tab.table().clone();
        tab = tab.reloaded();
        assert_eq!(*tab.table(), before);
    }
    assert_eq!(wins(&tab, "easy"), 1);
}

#[test]
fn storage_that_throws_or_is_full_is_mentioned_once_and_play_goes_on() {
    for blocked in [true, false] {
        let disk = Disk::default();
        disk.is_blocked.set(blocked);
        disk.is_full.set(true);
        let mut tab = Tab::with(&disk, "#/new?size=2x2&vs=easy");
        assert!(tab.notice().contains("not saving"));
        tab.script(&WON_GAME);
        assert_eq!((wins(&tab, "easy"), tab.notice()), (1, ""));

        disk.is_blocked.set(false);
        disk.is_full.set(false);
        tab.send(Event::Rematch);
        assert_eq!(wins(&tab.reloaded(), "easy"), 1);
    }
}

#[test]
fn damaged_or_newer_data_is_kept_aside() {
    let illegal = VERSION_1.replace("5x5 b1 a2", "5x5 b1 b1");
    let newer = VERSION_1.replace("\"version\": 1", "\"version\": 2");
    let deep = "[".repeat(100_000);
    for text in ["", "rubbish", "null", "{}", "[1]", "{\"version\":1}", &VERSION_1[..200], &illegal, &newer, &deep] {
        let mut tab = Tab::with(&Disk::holding(text), "");
        assert!(tab.notice().contains(if text == newer { "newer version" } else { "could not be read" }), "{text}");
        tab.beat("easy");
        tab = tab.reloaded();
        tab.send(Event::ExportUnreadable);
        assert_eq!((wins(&tab, "easy"), tab.notice()), (1, ""));
        assert!(tab.disk.text() == text && tab.download.unwrap() == text);
    }
}

#[test]
fn data_that_a_newer_tab_writes_in_mid_game_is_not_overwritten() {
    let mut tab = Tab::open("#/new?vs=two");
    tab.disk.items.borrow_mut().insert("dotbox".into(), "{\"version\":2}".into());
    tab.draw("b1");
    assert_eq!((tab.disk.text().as_str(), tab.reloaded().game().as_str()), ("{\"version\":2}", "3x3 b1"));
}

#[test]
fn two_tabs_lose_no_wins_even_when_their_writes_race() {
    let mut one = Tab::open("");
    let mut other = one.reloaded();
    one.beat("easy");
    other.beat("easy");
    assert_eq!(wins(&one.reloaded(), "easy"), 2);

    // The other tab writes without having seen this tab's write.
    let before = one.disk.text();
    one.beat("hard");
    one.disk.items.borrow_mut().insert("dotbox".into(), before);
    other.beat("normal");
    one.send(Event::StorageChanged);
    let fresh = one.reloaded();
    assert_eq!(["easy", "normal", "hard"].map(|level| wins(&fresh, level)), [2, 1, 1]);

    other.send(Event::StorageChanged);
    assert!(other.app.saved() == one.app.saved());
}

#[test]
fn one_game_in_two_tabs_stays_one_game() {
    let mut one = Tab::open("#/new?vs=two");
    let mut other = one.reloaded();
    one.draw("b1");
    other.send(Event::StorageChanged);
    other.draw("a2");
    one.send(Event::StorageChanged);
    assert_eq!(one.game(), "3x3 b1 a2");
}

#[test]
fn another_tab_does_not_bring_back_what_was_removed_or_erased() {
    let mut one = Tab::open("#/new?vs=two");
    one.draw("b1");
    let id = one.table().id;
    let mut other = Tab::with(&one.disk, "");
    one.send(Event::Go(Route::Menu));
    one.send(Event::Discard(id));
    other.beat("easy");
    assert_eq!(one.reloaded().app.saved().in_progress().count(), 0);

    one.send(Event::EraseData);
    other.send(Event::StorageChanged);
    assert!(one.disk.items.borrow().is_empty() && *other.app.saved() == Saved::default());
}

#[test]
fn a_tab_that_slept_through_an_erase_brings_nothing_back() {
    for begins_again in [false, true] {
        for wakes_by_drawing in [false, true] {
            let mut one = Tab::open("");
            one.beat("hard");
            let mut sleeper = Tab::with(&one.disk, "#/new?vs=two");
            let_a_minute_pass();
            one.send(Event::EraseData);
            if begins_again {
                one.beat("easy");
            }
            sleeper.send(if wakes_by_drawing { Event::Draw("b1".parse().unwrap()) } else { Event::StorageChanged });
            let fresh = one.reloaded();
            assert_eq!((wins(&fresh, "hard"), wins(&fresh, "easy")), (0, usize::from(begins_again)));
            assert_eq!(fresh.app.saved().in_progress().count(), usize::from(wakes_by_drawing));
        }
    }
}

#[test]
fn a_removed_or_restarted_game_can_be_brought_back() {
    let mut tab = Tab::open("#/new?vs=two");
    tab.draw("b1");
    let id = tab.table().id;
    for events in [vec![Event::Restart], vec![Event::Go(Route::Menu), Event::Discard(id)]] {
        events.into_iter().for_each(|event| tab.send(event));
        assert_eq!(tab.app.saved().in_progress().count(), 0);
        tab.take_offer();
        assert_eq!((tab.reloaded().game().as_str(), tab.notice()), ("3x3 b1", ""));
    }
}

#[test]
fn an_import_brings_back_removed_games_and_removes_none() {
    let mut tab = Tab::open("#/new?vs=two");
    tab.draw("b1");
    let with_game = tab.disk.text();
    tab.send(Event::Restart);
    let without_game = tab.disk.text();
    tab.send(Event::ImportData(with_game.clone()));
    assert_eq!(tab.reloaded().app.saved().in_progress().count(), 1);

    let mut elsewhere = Tab::with(&Disk::holding(&with_game), "");
    elsewhere.send(Event::ImportData(without_game));
    assert_eq!(elsewhere.reloaded().app.saved().in_progress().count(), 1);
}

#[test]
fn an_import_is_not_called_done_unless_it_is_sound_and_stored() {
    let mut tab = Tab::open("");
    tab.beat("easy");
    let file = tab.disk.text();
    let (start, end) = file.rsplit_once("2x2 b1").unwrap();
    tab.send(Event::ImportData(format!("{start}rubbish{end}")));
    assert!(tab.notice().contains("Nothing was changed"));

    tab.disk.is_full.set(true);
    for _ in 0..2 {
        tab.send(Event::ImportData(file.clone()));
        assert!(tab.notice().contains("not saving"));
    }
}

#[test]
fn the_latest_unfinished_games_are_kept() {
    let mut tab = Tab::open("");
    for _ in 0..MOST_GAMES + 5 {
        tab.go("#/new?vs=two");
        tab.draw("b1");
    }
    assert_eq!(tab.app.saved().in_progress().count(), MOST_GAMES);
    assert_eq!(tab.reloaded().game(), "3x3 b1");
}

#[test]
fn an_export_imports_elsewhere_and_adds_to_what_is_there() {
    let mut here = Tab::open("");
    here.beat("hard");
    here.send(Event::Change(Setting::Name(Ink::Blue, "Aiko".into())));
    here.send(Event::ExportData);
    let file = here.download.unwrap();

    let mut there = Tab::open("");
    there.beat("hard");
    let before = there.disk.text();
    there.send(Event::ImportData(file[..file.len() / 2].into()));
    assert!(there.notice().contains("Nothing was changed") && there.disk.text() == before);
    there.send(Event::ImportData(file.clone()));
    there.send(Event::ImportData(file));
    let there = there.reloaded();
    assert_eq!((wins(&there, "hard"), there.app.settings().blue_name.as_str()), (2, "Aiko"));
}
