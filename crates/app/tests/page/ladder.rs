//! The rivals, and the way up.

use crate::browser::{Tab, WON_GAME};
use dotbox_app::{
    Opponent, Setting,
    rival::Rival,
    screens::{menu, rivals::Rivals},
    services::store::Wins,
};
use dotbox_engine::ladder::Rung;
use dotbox_party::Mover;
use dotbox_rules::Size;
use std::collections::BTreeSet;

/// A 2x2 game in which the first player draws third sides early, and loses.
const CARELESS_GAME: [&str; 12] = ["b1", "a2", "c2", "b3", "d1", "e2", "d3", "a4", "b5", "c4", "e4", "d5"];

impl Tab {
    fn buttons(&self) -> Vec<String> {
        self.notes().actions.into_iter().map(|control| control.label).collect()
    }

    fn lose_to(&mut self, rung: u8, lines: &[&str]) {
        self.go(&format!("#/new?size=2x2&rung={rung}"));
        self.script(lines);
        self.settle();
        assert!(self.notes().result.unwrap().ends_with("wins!"));
    }
}

#[test]
fn every_rung_has_a_name_a_line_and_a_face_of_its_own_and_plays_a_whole_game() {
    let mut tab = Tab::open("#/");
    let describe = |rung| {
        let (rival, texts) = (Rival::on(rung), tab.app.texts());
        [texts.get(rival.name), texts.get(rival.about), rival.face.0.to_owned()]
    };
    assert_eq!(Rung::all().flat_map(describe).collect::<BTreeSet<_>>().len(), 3 * Rung::all().len());
    for rung in Rung::all() {
        tab.go(&format!("#/new?size=3x2&rung={rung}"));
        tab.play_out();
        assert_eq!(tab.reloaded().session().seats().opponent(), Mover::Computer(rung));
    }
}

#[test]
fn a_first_visit_starts_against_the_first_rung_and_the_menu_keeps_the_last_animal() {
    let mut tab = Tab::open("#/");
    tab.act(menu::Message::Start);
    assert_eq!(tab.seats(), ["You blue", "Chick red"]);
    tab.go("#/new?rung=7");
    tab.go("#/new?vs=hard");
    let settings = tab.reloaded().app.store().settings().clone();
    assert_eq!((settings.rival.number(), settings.opponent.to_string().as_str()), (7, "hard"));
}

#[test]
fn an_unknown_rung_is_told_the_range() {
    for rung in ["0", "99", "-1", "two", "1.5", "999999999999"] {
        let tab = Tab::open(&format!("#/new?rung={rung}"));
        assert_eq!(tab.notice(), format!("“{rung}” is not a rung. “rung” goes from 1 to {}.", Rung::LAST));
    }
    assert!(Tab::open("#/new?rung=3&vs=two").notice().contains("cannot go with “vs=two”"));
}

#[test]
fn a_win_offers_the_next_rival_and_is_shown_with_its_board_and_its_help() {
    let mut tab = Tab::open("#/");
    tab.beat("rung4");
    assert_eq!(tab.buttons(), ["Next: Easy", "Rematch", "Review"]);
    tab.act(tab.notes().actions[0].action.clone().unwrap());
    tab.act(Setting::Warning(true));
    tab.script(&WON_GAME[..10]);
    tab.script(&WON_GAME[10..]);
    assert_eq!(tab.wins("easy"), Wins { alone: 0, helped: 1 });

    let mut elsewhere = Tab::open("#/");
    elsewhere.import(&tab.export());
    let standings = Rivals.standings(elsewhere.app.services());
    let small = Size::new(2, 2).ok();
    let beaten =
        standings.iter().filter(|it| !it.beaten_on.is_empty()).map(|it| (it.rung.number(), it.beaten_on.clone()));
    assert_eq!(Vec::from_iter(beaten), [(4, vec![(small, false)]), (5, vec![(small, true)])]);
    assert!(standings[4].is_next);

    tab.act(Setting::Warning(false));
    tab.beat("master");
    assert_eq!(tab.buttons(), ["Rematch", "Review"]);
}

#[test]
fn three_losses_bring_the_missing_lesson_or_else_an_easier_rival() {
    let mut tab = Tab::open("#/");
    for _ in 0..2 {
        tab.lose_to(3, &CARELESS_GAME);
        assert_eq!(tab.buttons(), ["Rematch", "Review"]);
    }
    tab.lose_to(3, &CARELESS_GAME);
    assert_eq!(tab.notes().status.unwrap(), "A tough run! This lesson would help: Find the safe line.");
    tab.press("Lesson");
    assert_eq!(tab.address, "#/lessons/safe-lines");

    tab.go("#/lessons/safe-lines?step=9");
    tab.follow_hints();
    tab.lose_to(3, &CARELESS_GAME);
    tab.press("Play Mouse");
    assert_eq!(Opponent(tab.session().seats().opponent()).to_string(), "rung2");
}

#[test]
fn the_warning_holds_a_third_side_back_once_and_counts_as_help() {
    let mut tab = Tab::open("#/new?size=3x3&vs=two");
    tab.draw("b1 a2");
    tab.act(Setting::Warning(true));
    tab.draw("c2");
    assert_eq!((tab.game().as_str(), tab.marks(), tab.session().helped), ("3x3 b1 a2", vec!["c2!".to_owned()], true));
    assert!(tab.spoken.last().unwrap().starts_with("Careful! That third side gives away a box."));
    tab.draw("b3");
    assert_eq!(tab.marks(), ["b3!"]);
    tab.draw("b3 c2 f7");
    assert_eq!((tab.game().as_str(), tab.note().as_str()), ("3x3 b1 a2 b3 c2 f7", ""));
}

#[test]
fn master_plays_on_without_its_network_and_says_so_once() {
    for (network, level, is_told) in
        [(&b""[..], "master", true), (b"<html>", "hard", false), (dotbox_engine::Network::FILE, "master", false)]
    {
        let mut tab = Tab::open(&format!("#/new?size=3x3&vs={level}"));
        tab.network = network;
        tab.attempt("b1");
        assert_eq!(tab.notice().contains("could not load its trained network"), is_told);
        tab.play_out();
        assert_eq!(tab.notice(), "");
    }
}
