//! What is fetched, when, and what happens if it does not come.

use crate::browser::Tab;
use dotbox_app::{
    Setting, key,
    screens::{play, waiting, waiting::Waiting},
    services::aids::Aid,
    text::Language,
};

#[test]
fn a_first_game_needs_one_file_of_texts_and_nothing_else() {
    let mut tab = Tab::open("#/new");
    tab.play_out();
    assert_eq!(tab.fetched, ["locales/en/page.ftl"]);
}

#[test]
fn a_screen_whose_code_or_files_fail_says_so_and_can_be_tried_again() {
    type HostFault = fn(&str) -> Option<Option<String>>;
    let faults: [HostFault; 4] = [
        |path| (path == "code").then_some(None),
        |path| path.ends_with(".ftl").then_some(None),
        |path| path.ends_with(".ftl").then(|| Some("<!doctype html>".into())),
        |path| path.ends_with(".json").then(|| Some("<!doctype html>".into())),
    ];
    for fault in faults {
        let mut tab = Tab::open("");
        tab.host_fault = fault;
        tab.go("#/lessons/loops");
        assert!(tab.app.screen_as::<Waiting>().unwrap().has_failed(tab.app.services()));
        tab.host_fault = |_| None;
        tab.act(waiting::Message::Retry);
        assert!(tab.app.board().is_some() && tab.address == "#/lessons/loops");
    }
}

#[test]
fn a_language_that_cannot_be_fetched_leaves_the_page_in_the_old_one() {
    let mut tab = Tab::open("#/help");
    tab.host_fault = |path| path.ends_with("ja/help.ftl").then_some(None);
    tab.act(Setting::Language(Language::Japanese));
    assert!(tab.notice().contains("could not be loaded") && tab.app.texts().get(key::PLAY) == "Play");
    tab.host_fault = |_| None;
    tab.act(Setting::Language(Language::Japanese));
    assert_eq!(tab.app.texts().get(key::HELP_RULES), "ルール");
}

#[test]
fn a_hint_whose_words_do_not_come_is_no_help() {
    let mut tab = Tab::open("#/new?size=2x2&vs=two");
    tab.host_fault = |_| Some(None);
    tab.coach(play::Message::Aid(Aid::Hint));
    assert!(tab.notice().contains("could not be loaded") && !tab.session().helped && tab.marks().is_empty());
}
