//! Storage that is full.

use crate::{
    browser::{Disk, Tab, WON_GAME},
    shelves::{file_of, finished_games},
};
use dotbox_app::{Action, screens::studies};
use serde_json::json;

fn says_full(tab: &Tab) -> bool {
    tab.app.services().lasting_notice().is_some_and(|text| text.starts_with("Storage is full"))
}

fn full_of_studies() -> Disk {
    let disk = Disk::default();
    for id in 0..12 {
        let study = json!({ "id": id, "tree": "x".repeat(5000), "order": id });
        disk.items.borrow_mut().insert(format!("dotbox-v2/study/{id}"), study.to_string());
    }
    disk.quota.set(Some(disk.letters()));
    disk
}

fn studies_in(disk: &Disk) -> usize {
    disk.items.borrow().keys().filter(|key| key.contains("study/")).count()
}

#[test]
fn full_storage_is_said_for_as_long_as_it_is_full_and_removing_saves_what_was_held() {
    let mut tab = Tab::with(&full_of_studies(), "#/new?size=2x2&vs=easy");
    tab.script(&WON_GAME);
    tab.act(Action::DismissNotice);
    tab.go("#/studies");
    assert!(says_full(&tab) && says_full(&Tab::with(&tab.disk, "")));
    assert_eq!((tab.wins("easy").alone, tab.reloaded().wins("easy").alone, studies_in(&tab.disk)), (1, 0, 12));

    tab.act(studies::Message::SetRemoved(3, true));
    assert!(!says_full(&tab));
    assert_eq!((tab.reloaded().wins("easy").alone, studies_in(&tab.disk)), (1, 11));

    tab.take_offer();
    tab.disk.quota.set(None);
    assert!(says_full(&tab));
    tab.storage_changed();
    assert_eq!((says_full(&tab), studies_in(&tab.disk)), (false, 12));
}

#[test]
fn studies_that_were_removed_earlier_give_way_the_oldest_first_and_only_as_far_as_is_needed() {
    let disk = full_of_studies();
    disk.quota.set(None);
    let mut tab = Tab::with(&disk, "#/studies");
    for id in (0..10).rev() {
        tab.act(studies::Message::SetRemoved(id, true));
    }
    disk.quota.set(Some(disk.letters()));
    tab.beat("easy");
    assert_eq!((says_full(&tab), tab.reloaded().wins("easy").alone, studies_in(&disk)), (false, 1, 11));
    assert!(!disk.items.borrow().contains_key("dotbox-v2/study/9"));
}

#[test]
fn removing_games_frees_room_too() {
    let mut tab = Tab::open("");
    for _ in 0..15 {
        tab.go("#/new?vs=two");
        tab.draw("b1");
    }
    tab.disk.quota.set(Some(tab.disk.letters()));
    tab.draw("a2");
    assert!(says_full(&tab));
    for at in Vec::from_iter(tab.app.store().in_progress().iter().skip(1).map(|stored| stored.at)) {
        tab.act(Action::Remove(at));
    }
    assert_eq!((says_full(&tab), tab.reloaded().unfinished()), (false, vec!["3x3 b1 a2".into()]));
}

#[test]
fn an_import_that_does_not_fit_is_saved_once_there_is_room() {
    let mut tab = Tab::with(&full_of_studies(), "");
    tab.import(&file_of(&finished_games(100)));
    tab.settle();
    assert!(tab.notice().contains("Keep the file") && says_full(&tab) && tab.app.store().history().len() == 100);
    tab.go("#/studies");
    for id in 0..8 {
        tab.act(studies::Message::SetRemoved(id, true));
    }
    assert_eq!((says_full(&tab), tab.reloaded().app.store().history().len()), (false, 100));
}
