//! The rivals, and the way up.

use crate::browser::{Tab, WON_GAME};
use dotbox_app::{Setting, ladder::Staircase, services::store::Wins};
use dotbox_engine::ladder::Rung;
use dotbox_party::Mover;

/// A 2x2 game in which the first player draws third sides early, and loses.
pub const CARELESS_GAME: [&str; 12] = ["b1", "a2", "c2", "b3", "d1", "e2", "d3", "a4", "b5", "c4", "e4", "d5"];

impl Tab {
    pub fn buttons(&self) -> Vec<String> {
        self.notes().actions.into_iter().map(|control| control.label).collect()
    }

    pub fn lose_to(&mut self, rung: u8, lines: &[&str]) {
        self.go(&format!("#/new?size=2x2&rung={rung}"));
        self.script(lines);
        self.settle();
        assert!(self.notes().result.unwrap().ends_with("wins!"));
    }
}

#[test]
fn every_rung_plays_a_whole_game() {
    let mut tab = Tab::open("#/");
    for rung in Rung::all() {
        tab.go(&format!("#/new?size=3x2&rung={rung}"));
        tab.play_out();
        assert_eq!(tab.reloaded().session().seats().opponent(), Mover::Computer(rung));
    }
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
fn a_win_offers_the_next_rival_and_only_one_without_help_moves_the_flag() {
    let mut tab = Tab::open("#/");
    tab.beat("rung1");
    assert_eq!(tab.buttons(), ["Next: Mouse", "Rematch", "Review"]);
    tab.press("Next: Mouse");
    tab.act(Setting::Warning(true));
    tab.script(&WON_GAME);
    assert_eq!(tab.wins("rung2"), Wins { alone: 0, helped: 1 });
    assert_eq!(tab.buttons(), ["Rematch", "Review"]);

    let mut elsewhere = Tab::open("#/");
    elsewhere.import(&tab.export());
    let staircase = Staircase::of(elsewhere.app.store(), elsewhere.app.services().settings().size);
    assert_eq!((staircase.wins[0].stars(), staircase.wins[1].stars(), staircase.stars()), (2, 1, 3));
    assert_eq!(staircase.next.number(), 2);
}

#[test]
fn three_losses_bring_the_missing_lesson_and_it_is_there_after_a_reload_and_back() {
    let mut tab = Tab::open("#/");
    for _ in 0..2 {
        tab.lose_to(1, &CARELESS_GAME);
        assert_eq!(tab.buttons(), ["Rematch", "Review"]);
    }
    tab.lose_to(1, &CARELESS_GAME);
    let offer = "A tough run! This lesson would help: Find the safe line.";
    assert_eq!(tab.notes().status.unwrap(), offer);
    let mut tab = tab.reloaded();
    tab.settle();
    tab.press("Lesson");
    assert_eq!(tab.address, "#/lessons/safe-lines");
    tab.back();
    tab.settle();
    assert_eq!(tab.notes().status.unwrap(), offer);
}

#[test]
fn after_three_losses_the_result_the_flag_and_the_home_name_the_same_rival() {
    let mut tab = Tab::open("#/lessons/safe-lines?step=9");
    tab.follow_hints();
    for rival in ["rung4", "rung7", "normal"] {
        tab.beat(rival);
    }
    for _ in 0..3 {
        tab.lose_to(16, &CARELESS_GAME);
    }
    let next = tab.card().game;
    assert!((8..=13).contains(&next.rung.number()), "{next:?}");
    assert_eq!(Staircase::of(tab.app.store(), next.size).next, next.rung);
    assert!(tab.notes().status.unwrap().contains("Warm up against"));
    tab.act(tab.notes().actions[0].action.clone().unwrap());
    assert_eq!(tab.session().seats().opponent(), Mover::Computer(next.rung));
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
