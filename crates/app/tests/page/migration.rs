//! Each version of the stored data, and data that cannot be read.

use crate::browser::{Disk, Tab, games};
use dotbox_app::{
    Event, Session, key,
    screens::settings,
    services::store::{Entry, Paper, Wins},
};
use dotbox_coach::PuzzleId;
use dotbox_party::{Colour, Exit, Match, Seats, Status};
use serde_json::Value;

const VERSION_1: &str = include_str!("../fixtures/stored-v1.json");
const VERSION_1_COACH: &str = include_str!("../fixtures/stored-v1-coach.json");
const VERSION_2: &str = include_str!("../fixtures/stored-v2.json");

fn in_english(text: &str) -> String {
    text.replace("\"ja\"", "\"en\"")
}

fn imported(file: &str) -> Tab {
    let mut tab = Tab::open("");
    tab.import(file);
    tab.reloaded()
}

fn kept_aside(tab: &mut Tab) -> String {
    tab.go("#/settings");
    tab.act(settings::Message::ExportAside);
    tab.download.take().unwrap()
}

#[test]
fn version_1_is_carried_over_whole_from_storage_or_a_file() {
    for mut tab in [Tab::with(&Disk::holding(VERSION_1), "").reloaded(), imported(VERSION_1)] {
        let settings = tab.app.services().settings();
        assert_eq!((settings.size.to_string().as_str(), settings.opponent.to_string().as_str()), ("4x6", "hard"));
        assert_eq!((settings.sound, settings.theme, settings.name(Colour::Blue)), (false, Paper::Dark, "さくら"));
        assert_eq!((settings.typed_moves, settings.letter_keys), (true, false));
        assert_eq!(tab.app.texts().get(key::PLAY), "あそぶ");
        assert_eq!((tab.wins("hard"), tab.wins("easy").alone), (Wins { alone: 2, helped: 1 }, 1));
        assert_eq!(tab.unfinished(), ["5x5 b1 a2", "3x3 d3"]);
        tab.go("#/play/12");
        assert_eq!((tab.seats(), tab.session().fixed), (vec!["Ken red".into(), "さくら blue".into()], 1));
    }
}

#[test]
fn the_coachs_part_is_read_in_both_versions() {
    for tab in [Tab::with(&Disk::holding(VERSION_1_COACH), ""), imported(VERSION_2)] {
        let (store, progress) = (tab.app.store(), tab.app.store().progress());
        assert!(progress.has_done("loops") && progress.has_solved(PuzzleId(7)) && !progress.has_solved(PuzzleId(8)));
        assert_eq!(store.finished()[0].puzzle().unwrap().to_string(), "2x1 b1 b3 d1 d3 a2");
        assert_eq!(store.finished()[0].copy.time, 1_790_000_003_000);
    }
}

#[test]
fn version_2_is_read_and_written_back_with_what_a_newer_release_added() {
    let tab = imported(VERSION_2);
    assert_eq!(tab.unfinished(), ["5x5 b1 a2 c2 d1", "5x5 f1 h1", "3x3 d3"]);
    assert_eq!(
        (games(tab.app.store().removed()), tab.wins("hard")),
        (vec!["3x3 b1 d1 f1".into()], Wins { alone: 1, helped: 1 })
    );

    let mut newer: Value = serde_json::from_str(VERSION_2).unwrap();
    for place in ["", "/settings", "/progress", "/games/3", "/games/3/copies/0"] {
        newer.pointer_mut(place).unwrap()["novelty"] = place.into();
    }
    let mut tab = imported(&newer.to_string());
    let written: Value = serde_json::from_str(&tab.export()).unwrap();
    for (name, value) in newer.as_object().unwrap() {
        // Settings that have been added since are written too.
        let holds = |(name, value): (&String, &Value)| written["settings"][name] == *value;
        assert!(
            if name == "settings" { value.as_object().unwrap().iter().all(holds) } else { written[name] == *value },
            "{name}"
        );
    }
    tab.go("#/play/12");
    tab.draw("b1");
    assert_eq!(tab.export().matches("novelty").count(), 5);
}

#[test]
fn a_game_that_was_undone_after_its_end_is_carried_over_both_finished_and_open() {
    let open =
        r#""games": [{"id":21,"game":"2x1 b1 b3 d1","opponent":"hard","blue":"second","touched":1790000004000}]"#;
    let tab = Tab::with(&Disk::holding(&VERSION_1_COACH.replace(r#""games": []"#, open)), "");
    assert_eq!((tab.unfinished(), tab.app.store().finished().len()), (vec!["2x1 b1 b3 d1".into()], 1));
}

#[test]
fn version_1_stays_where_it_is_and_what_an_old_tab_writes_is_taken_in() {
    let mut tab = Tab::with(&Disk::holding(VERSION_1), "#/play/11");
    tab.act(dotbox_app::Setting::Paper(Paper::Light));
    tab.draw("f1");
    assert_eq!(tab.disk.text(), VERSION_1);

    let played_on = VERSION_1.replace("3x3 d3", "3x3 d3 b1");
    tab.disk.items.borrow_mut().insert("dotbox".into(), played_on.clone());
    tab.send(Event::StorageChanged(Some("dotbox".into())));
    assert_eq!(tab.unfinished(), ["5x5 b1 a2 f1", "3x3 d3 b1"]);
    assert_eq!(tab.app.services().settings().theme, Paper::Light);

    tab.disk
        .items
        .borrow_mut()
        .insert("dotbox".into(), played_on.replace("[[13, 1790000000500]]", "[[12, 1790000001000]]"));
    assert_eq!(tab.reloaded().unfinished(), ["5x5 b1 a2 f1"]);

    tab.go("#/settings");
    tab.act(settings::Message::EraseData);
    assert!(tab.disk.items.borrow().is_empty());
}

#[test]
fn version_1_is_taken_in_again_if_there_was_no_room_for_it() {
    let disk = Disk::holding(VERSION_1);
    disk.is_full.set(true);
    assert_eq!(Tab::with(&disk, "").unfinished().len(), 2);
    disk.is_full.set(false);
    assert_eq!(Tab::with(&disk, "").reloaded().unfinished().len(), 2);
}

#[test]
fn one_unreadable_entry_is_set_aside_alone() {
    for (sound, damaged) in [("\"opponent\": \"friend\"", "\"opponent\": \"oracle\""), ("3x3 d3", "3x3 d3 d3")] {
        let mut tab = Tab::with(&Disk::holding(&in_english(VERSION_1).replace(sound, damaged)), "");
        assert!(tab.notice().contains("1 entry could not be read"));
        assert_eq!((tab.unfinished(), tab.wins("hard").alone), (vec!["5x5 b1 a2".into()], 2));
        assert!(tab.reloaded().notice().is_empty() && kept_aside(&mut tab).contains(damaged));
    }

    let mut tab = imported(VERSION_2);
    for key in ["dotbox-v2/game/11", "dotbox-v2/settings"] {
        let text = tab.disk.items.borrow()[key].replace("hard", "oracle");
        tab.disk.items.borrow_mut().insert(key.into(), text);
    }
    tab = tab.reloaded();
    assert!(tab.notice().contains("2 entries could not be read"));
    assert_eq!((tab.unfinished().len(), tab.app.services().settings().name(Colour::Red)), (1, "Ken"));
    assert!(tab.export().contains("red,oracle"));
}

#[test]
fn damaged_or_newer_data_is_kept_aside() {
    let newer = VERSION_1.replace("\"version\": 1", "\"version\": 3");
    let deep = "[".repeat(100_000);
    for text in ["", "rubbish", "null", "{}", "[1]", "{\"version\":1}", &VERSION_1[..200], &newer, &deep] {
        let mut tab = Tab::with(&Disk::holding(text), "");
        assert!(tab.notice().contains(if text == newer { "newer version" } else { "could not be read" }), "{text}");
        tab.beat("easy");
        tab = tab.reloaded();
        assert_eq!((tab.wins("easy").alone, tab.notice()), (1, ""));
        assert!(tab.disk.text() == text && kept_aside(&mut tab) == text);
    }
}

#[test]
fn the_optional_fields_of_version_2_are_understood_and_written_back() {
    let file = include_str!("../fixtures/stored-v2-optional.json");
    let mut tab = imported(file);
    let (store, settings) = (tab.app.store(), tab.app.services().settings());
    assert_eq!(
        (settings.opponent.to_string(), settings.warning, settings.name(Colour::Purple)),
        ("rung7".into(), true, "Bo")
    );
    assert_eq!((store.wins_with_set_up(), store.progress().streak(20804), store.finished().len()), (1, 2, 2));
    let party = store.in_progress()[0].session;
    assert_eq!((party.seats().count(), party.played().given()), (4, 2));
    let [read, written] = [file, &tab.export()].map(|text| serde_json::from_str::<Value>(text).unwrap());
    ["progress", "games", "studies", "aside"].iter().for_each(|name| assert_eq!(read[name], written[name], "{name}"));
    tab.go("#/study/5");
    assert!(tab.moves().contains("Safer"));
}

#[test]
fn a_match_keeps_how_it_ended_and_an_old_exit_with_no_cause_is_a_resignation() {
    let statuses =
        |file| Vec::from_iter(imported(file).app.store().finished().iter().map(|it| it.session.played().status()));
    assert_eq!(
        statuses(include_str!("../fixtures/stored-v2-optional.json")),
        [Status::PlayedOut, Status::EndedBy(Exit::Resigned)]
    );
    let file = include_str!("../fixtures/stored-v2-endings.json");
    assert_eq!(
        statuses(file)[2..],
        [Status::CalledOff, Status::EndedBy(Exit::Resigned), Status::EndedBy(Exit::OutOfTime)]
    );

    for stored in imported(file).app.store().finished() {
        let mut entry = Entry::new(stored.at.id);
        entry.keep(stored.session, 1, 1);
        assert_eq!(Entry::read(&entry.write()).unwrap().sessions(), std::slice::from_ref(stored.session));
    }
    let mut agreed = Match::new("3x3 b1".parse().unwrap(), 0, Seats::nameless());
    agreed.agree_to_draw();
    let mut entry = Entry::new(1);
    entry.keep(&Session::new(1, agreed.clone()), 1, 1);
    assert_eq!(*Entry::read(&entry.write()).unwrap().sessions()[0].played(), agreed);
}

#[test]
fn a_game_that_an_older_release_set_aside_is_taken_back_from_storage_or_a_file() {
    let game = r#"{"id":1,"seats":["blue,here","red,here"],"copies":[{"journal":"10x10 t21","order":1}]}"#;
    let disk = Disk::default();
    disk.items.borrow_mut().insert("dotbox-v2/aside/1".into(), game.into());
    let file = serde_json::json!({ "version": 2, "settings": {}, "games": [], "aside": [game] });
    for mut tab in [Tab::with(&disk, "").reloaded(), imported(&file.to_string())] {
        assert_eq!((tab.unfinished(), kept_aside(&mut tab)), (vec!["10x10 t21".into()], String::new()));
    }
}
