//! Many finished games: all are kept, in little room, and a start reads none of them.

use crate::browser::{Disk, Tab, WON_GAME};
use dotbox_app::{
    Action, Route, Setting,
    screens::play,
    services::store::{OwnPuzzle, Store},
};
use dotbox_engine::Random;
use dotbox_party::Colour;
use dotbox_rules::{Game, Player, Size};
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// Safari's 5 MB at two bytes a letter, shared among 10,000 games.
const LETTERS_FOR_A_GAME: usize = 5 * 1024 * 1024 / 2 / 10_000;

/// Finished 5x5 games against Hard. Each is a win, or has a puzzle.
pub fn finished_games(count: usize) -> Vec<Value> {
    let mut random = Random::new(5);
    let entry = |number| {
        let mut game = Game::new(Size::MEDIUM);
        while !game.position().is_over() {
            let free = game.position().free();
            game.play(free.iter().nth(random.next_u64() as usize % free.len()).unwrap()).unwrap();
        }
        let time = 1_790_000_000_000 + number;
        let mut entry = json!({
            "id": random.next_u64() as u32,
            "seats": ["さくらんぼ,blue,here", "red,hard"],
            "copies": [{ "journal": game.to_string(), "order": time, "time": time }],
        });
        if game.position().score()[Player::First] > 12 {
            entry["win"] = json!({ "against": "hard", "helped": false, "size": "5x5" });
        } else {
            let copy = &mut entry["copies"][0];
            (copy["searched"], copy["missed_win"]) = (true.into(), 40.into());
            copy["winning_lines"] = json!([game.moves()[40].line]);
        }
        entry
    };
    (0..count as u64).map(entry).collect()
}

pub fn file_of(games: &[Value]) -> String {
    json!({ "version": 2, "settings": {}, "games": games }).to_string()
}

/// As release 99fd170 stores them.
fn under_own_keys(games: &[Value]) -> Disk {
    let disk = Disk::default();
    disk.items.borrow_mut().extend(games.iter().map(|it| (format!("dotbox-v2/game/{}", it["id"]), it.to_string())));
    disk
}

fn tidied(disk: &Disk) -> Tab {
    let mut tab = Tab::with(disk, "");
    tab.settle();
    tab
}

fn keys_with(disk: &Disk, part: &str) -> Vec<String> {
    disk.items.borrow().keys().filter(|key| key.contains(part) && !key.ends_with("index")).cloned().collect()
}

fn assert_has_just(tab: &mut Tab, games: &[Value]) {
    let store = tab.app.store();
    let wins = games.iter().filter(|game| game.get("win").is_some()).count();
    let puzzles = store.history().iter().filter(|it| matches!(it.outline.puzzle, OwnPuzzle::Found(_))).count();
    assert_eq!((tab.wins("hard").alone, puzzles), (wins, games.len() - wins));
    let listed = Vec::from_iter(store.history().iter().rev().map(|it| Value::from(it.at.id)));
    assert_eq!(listed, Vec::from_iter(games.iter().map(|game| game["id"].clone())));

    let mut by_id = games.to_vec();
    by_id.sort_by_key(|game| game["id"].as_u64());
    assert!(serde_json::from_str::<Value>(&tab.export()).unwrap()["games"] == Value::from(by_id));
}

#[test]
fn imported_games_fit_safaris_share_of_room_and_none_goes_when_another_is_finished() {
    let games = finished_games(1000);
    let mut tab = Tab::open("");
    tab.disk.quota.set(Some(games.len() * LETTERS_FOR_A_GAME));
    tab.import(&file_of(&games));
    assert_eq!((tab.notice(), tab.app.store().is_full()), ("The file was imported.", false));
    assert_has_just(&mut tab.reloaded(), &games);

    tab.beat("easy");
    tab.settle();
    let tab = tab.reloaded();
    let history = tab.app.store().history();
    assert_eq!((history.len(), history[0].outline.size.to_string()), (games.len() + 1, "2x2".into()));
    assert!(history.last().unwrap().open().unwrap().session.is_over());
}

#[test]
fn games_under_their_own_keys_are_shelved_after_the_start_even_in_a_storage_that_they_fill() {
    let games = finished_games(600);
    let disk = under_own_keys(&games);
    disk.quota.set(Some(disk.letters()));
    let mut tab = Tab::with(&disk, "");
    assert!(disk.letters_read.get() == 0 && !tab.app.store().is_first_visit());
    tab.settle();
    assert_eq!((keys_with(&disk, "game/").len(), tab.notice()), (20, ""));
    assert_has_just(&mut tab, &games);

    disk.letters_read.set(0);
    let mut tab = Tab::with(&disk, "");
    assert!(tab.timers.iter().all(|&(millis, _)| millis > 1000), "nothing is left to tidy");
    tab.go("#/new?vs=two");
    tab.draw("b1");
    assert!(disk.letters_read.get() < disk.letters() / 5, "{} of {}", disk.letters_read.get(), disk.letters());
}

#[test]
fn a_game_that_is_played_before_the_old_ones_are_read_is_the_latest() {
    let mut tab = Tab::with(&under_own_keys(&finished_games(501)), "");
    tab.beat("easy");
    assert_eq!(tab.app.store().history()[0].at.id, tab.session().id);
}

#[test]
fn a_shelved_game_can_be_played_on_and_is_counted_once() {
    let mut tab = Tab::open("");
    tab.beat("easy");
    let (first, halfway) = (tab.stored_at(), tab.export().replace(&WON_GAME.join(" "), "b1 d1"));
    for _ in 0..25 {
        tab.beat("easy");
    }
    tab.settle();
    assert!(keys_with(&tab.disk, &format!("game/{}", first.id)).is_empty());
    tab.import(&halfway);
    assert_eq!(tab.unfinished().len(), 0);

    tab.act(Route::Play(first));
    tab.act(play::Message::Undo);
    for mut tab in [tab.reloaded(), tab] {
        assert_eq!((tab.unfinished().len(), tab.app.store().history().len(), tab.wins("easy").alone), (1, 25, 26));
        tab.act(Action::Remove(first));
    }
}

#[test]
fn two_tabs_that_write_one_shelf_at_once_lose_nothing() {
    let mut games = finished_games(44);
    for (game, number) in games.iter_mut().zip(1..) {
        game["id"] = (32 * number).into();
    }
    let common = tidied(&under_own_keys(&games[4..])).disk;
    let [one, other] = [&games[..2], &games[2..4]].map(|own| {
        let mut tab = Tab::with(&common.cloned(), "");
        tab.import(&file_of(own));
        tab.disk
    });
    one.items.borrow_mut().extend(other.items.take());
    assert_eq!(keys_with(&one, "shelf/").len(), 2);
    assert_has_just(&mut Tab::with(&one.cloned(), ""), &games);
    assert_has_just(&mut tidied(&one), &games);
    assert_eq!(keys_with(&one, "shelf/").len(), 1);
}

#[test]
fn a_tab_that_slept_through_the_shelving_still_has_every_game() {
    let games = finished_games(60);
    let disk = tidied(&under_own_keys(&games[..40])).disk;
    let mut sleeper = Tab::with(&disk, "");
    Tab::with(&disk, "").import(&file_of(&games[40..]));
    assert!(sleeper.app.store().history().len() >= 40);
    assert_has_just(&mut tidied(&disk), &games);
    sleeper.storage_changed();
    assert_has_just(&mut sleeper, &games);
}

#[test]
fn a_damaged_row_is_set_aside_alone_and_an_index_or_outline_is_worked_out_again() {
    let games = finished_games(100);
    let disk = tidied(&under_own_keys(&games)).disk;
    disk.items.borrow_mut().retain(|key, _| !key.ends_with("index"));
    let key = keys_with(&disk, "shelf/").into_iter().max_by_key(|key| disk.items.borrow()[key].len()).unwrap();
    let damage = |from, to| {
        let text = disk.items.borrow()[&key].replacen(from, to, 1);
        disk.items.borrow_mut().insert(key.clone(), text);
    };
    damage("[", "?");
    assert_has_just(&mut tidied(&disk.cloned()), &games);

    damage("hard", "oracle");
    assert!(Tab::with(&disk.cloned(), "").notice().contains("1 entry could not be read"));
    let mut tab = tidied(&disk).reloaded();
    assert!(tab.app.store().history().len() == 99 && tab.export().contains("red,oracle"));
}

#[test]
fn every_game_keeps_its_names_when_those_in_the_settings_change() {
    let mut games = finished_games(30);
    for game in &mut games {
        game["seats"] = json!(["blue,here", "red,here"]);
    }
    let disk = under_own_keys(&games);
    disk.items.borrow_mut().insert("dotbox-v2/settings".into(), r#"{"blue_name":"Aiko"}"#.into());
    let (old_file, mut tab) = (Tab::with(&disk.cloned(), "").export(), tidied(&disk));
    let mut elsewhere = Tab::with(&disk.cloned(), "");
    tab.act(Setting::Name(Colour::Blue, "Bo".into()));
    tab.act(Setting::Name(Colour::Red, "Mio".into()));
    tab.import(&old_file.replace("Aiko", "Ken"));
    elsewhere.import(r#"{"version":2,"settings":{"red_name":"Ken"},"games":[]}"#);
    for tab in [tab.reloaded(), elsewhere] {
        for game in tab.app.store().history() {
            let seats = game.open().unwrap().session.seats();
            assert_eq!(json!(seats), json!(["Aiko,blue,here", ",red,here"]));
        }
    }
}

#[test]
fn the_fixture_of_shelves_opens_whole_and_is_what_is_written() {
    let file: Value = serde_json::from_str(include_str!("../fixtures/stored-v2-endings.json")).unwrap();
    let mut games = [file["games"].as_array().unwrap().clone(), finished_games(20)].concat();
    let written = tidied(&under_own_keys(&games)).disk;
    written.items.borrow_mut().retain(|key, _| key.contains("shelf/"));
    let fixture: BTreeMap<String, String> =
        serde_json::from_str(include_str!("../fixtures/stored-v2-shelves.json")).unwrap();
    assert!(*written.items.borrow() == fixture, "now written: {}", json!(*written.items.borrow()));

    let mut store = Store::open(Box::new(written));
    assert_eq!((store.history().len(), store.wins("hard".parse().unwrap()).helped), (5, 1));
    games.truncate(6);
    assert_eq!(serde_json::from_str::<Value>(&store.export()).unwrap()["games"], Value::from(games));
}

#[test]
fn the_rating_and_the_stars_are_the_same_from_the_shelves_indexes_as_from_the_games() {
    let disk = under_own_keys(&finished_games(450));
    let summary = |store: &Store| {
        let games = store.rated_games();
        (games[games.len() - 60..].to_vec(), store.next_game(Size::MEDIUM), store.wins_by_rung())
    };
    let unshelved = summary(Tab::with(&disk, "").app.store());
    tidied(&disk);
    // Without their rows, the shelves can only be known by their indexes.
    for (key, text) in disk.items.borrow_mut().iter_mut() {
        if key.contains("/shelf/") && !key.ends_with("/index") {
            text.clear();
        }
    }
    let tab = Tab::with(&disk, "");
    assert!(tab.app.store().rated_games().len() < 450);
    assert_eq!(summary(tab.app.store()), unshelved);
}

#[test]
fn todays_games_stay_at_the_top_of_the_history_after_an_import_of_old_ones() {
    let mut tab = Tab::open("");
    for rival in ["easy", "normal"] {
        tab.beat(rival);
    }
    let listed = |tab: &Tab| Vec::from_iter(tab.app.store().history().iter().map(|it| it.at.id));
    let todays = listed(&tab);
    for _ in 0..2 {
        tab.import(&file_of(&finished_games(30)));
        assert_eq!(listed(&tab.reloaded())[..2], todays);
    }
}
