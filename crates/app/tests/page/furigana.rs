//! The readings of kanji.

use crate::browser::{Tab, WON_GAME};
use dotbox_app::{
    Setting,
    study::Study,
    text::{Language, furigana, is_kanji},
};
use dotbox_party::{Colour, Seats};
use std::{collections::BTreeSet, fs};

fn dictionary() -> String {
    fs::read_to_string("../../content/readings.txt").unwrap()
}

fn all_japanese() -> String {
    let files = fs::read_dir("../../locales/ja").unwrap().map(|file| file.unwrap().path());
    files.chain(["../../content/lessons.json".into()]).map(|path| fs::read_to_string(path).unwrap()).collect()
}

#[test]
fn every_run_of_kanji_on_the_page_has_a_reading() {
    let (text, dictionary) = (all_japanese(), dictionary());
    let unread = furigana(&text, &dictionary)
        .into_iter()
        .filter(|(run, reading)| run.starts_with(is_kanji) && reading.is_none());
    assert_eq!(unread.map(|(run, _)| run).collect::<BTreeSet<_>>(), BTreeSet::new());
}

#[test]
fn a_reading_follows_what_stands_around_it() {
    let dictionary = dictionary();
    let read =
        |text| furigana(text, &dictionary).into_iter().map(|(run, reading)| reading.unwrap_or(run)).collect::<String>();
    assert_eq!(read("1本、2本、3本、10本。3本目の線"), "1ぽん、2ほん、3ぼん、10ぽん。3ぼんめのせん");
    assert_eq!(read("上のマスを読み上げる"), "うえのマスをよみあげる");
    assert_eq!(read("鬱 Aiko"), "鬱 Aiko");
}

#[test]
fn the_readings_are_fetched_only_for_japanese_with_the_setting_on() {
    let mut tab = Tab::open("#/");
    tab.act(Setting::Language(Language::Japanese));
    assert!(tab.app.services().readings().is_none() && !tab.fetched.iter().any(|path| path.contains("readings")));
    tab.act(Setting::Furigana(true));
    assert!(tab.reloaded().app.services().readings().is_some());
    tab.act(Setting::Language(Language::English));
    assert!(tab.app.services().readings().is_none());
}

#[test]
fn any_address_can_turn_furigana_on_or_off() {
    for address in ["#/?furigana=1", "#/new?size=3x3&furigana=1", "#/game/3x3/b1?furigana=1"] {
        let mut tab = Tab::open(address);
        assert!(tab.app.services().readings().is_some() && tab.notice().is_empty(), "{address}");
        tab.go("#/?furigana=0");
        assert!(tab.reloaded().app.services().readings().is_none());
    }
}

#[test]
fn a_name_gets_no_reading_and_the_words_around_it_do() {
    let mut tab = Tab::open("#/?furigana=1");
    tab.act(Setting::Name(Colour::Blue, "勝 まさる".into()));
    tab.go("#/new?size=2x2&vs=two");
    tab.script(&WON_GAME);
    let (result, dictionary) = (tab.notes().result.unwrap(), dictionary());
    let read = furigana(&result, &dictionary).into_iter().map(|(run, reading)| reading.unwrap_or(run));
    assert_eq!(read.collect::<String>(), "\u{2068}勝 まさる\u{2069}のかち！");
}

#[test]
fn a_studys_name_and_notes_get_no_readings() {
    let mut study = Study::of_game(&"3x3".parse().unwrap(), Seats::nameless());
    study.record.set_tag("StudyName", "勝の本").unwrap();
    study.record.set_note(&[], "上の人").unwrap();
    let (tab, dictionary) = (Tab::open(&format!("#/study?furigana=1&tree={}", study.token().unwrap())), dictionary());
    for text in [tab.app.screen().title(tab.app.services()), tab.notes().status.unwrap()] {
        assert!(
            text.contains(is_kanji) && furigana(&text, &dictionary).iter().all(|(_, reading)| reading.is_none()),
            "{text}"
        );
    }
}
