//! Finished games and progress, in storage.

use crate::{
    browser::{Tab, WON_GAME, games, set_clock_back_a_year},
    coaching::GREEDY_END,
};
use dotbox_app::BoardInput;

#[test]
fn a_game_that_is_undone_and_ended_again_is_kept_once() {
    let mut tab = Tab::open("#/");
    tab.lose_the_known_game();
    tab.act(BoardInput::Undo);
    tab.draw(GREEDY_END.rsplit(' ').next().unwrap());
    assert_eq!(tab.app.store().finished().len(), 1);
}

#[test]
fn a_game_that_is_won_undone_and_lost_has_one_entry() {
    let mut tab = Tab::open("");
    tab.beat("easy");
    (0..4).for_each(|_| tab.act(BoardInput::Undo));
    tab.script(&["d5", "b3", "d3", "c4"]);
    assert_eq!(games(tab.reloaded().app.store().finished()), [format!("2x2 {} d5 b3 d3 c4", WON_GAME[..8].join(" "))]);
}

#[test]
fn every_finished_game_is_kept_the_latest_first_whatever_the_clock_says() {
    let mut tab = Tab::open("#/");
    tab.beat("easy");
    for _ in 0..200 {
        tab.go("#/game/1x1/b1a2c2");
        tab.draw("b3");
    }
    tab.settle();
    set_clock_back_a_year();
    tab.lose_the_known_game();
    let finished = games(tab.reloaded().app.store().finished());
    assert_eq!((finished.len(), &finished[0], tab.wins("easy").alone), (202, &tab.game(), 1));
}

#[test]
fn two_tabs_lose_none_of_each_others_progress() {
    let mut one = Tab::open("#/lessons/counting-safe-lines");
    let mut other = Tab::with(&one.disk, "#/");
    other.lose_the_known_game();
    one.attempt("e2");
    one.press("Next");
    one.attempt("f3");
    let fresh = other.reloaded();
    assert!(fresh.app.store().progress().has_done("counting-safe-lines") && fresh.app.store().finished().len() == 1);
}

#[test]
fn a_lost_game_whose_search_ran_out_of_time_is_searched_on_the_next_visit() {
    let mut tab = Tab::open("#/");
    tab.lose_the_known_game();
    tab.go("#/puzzles");
    tab.settle_without_proofs();
    assert!(tab.app.store().finished()[0].puzzle().is_none());
    let mut next_visit = tab.reloaded();
    next_visit.settle();
    assert!(next_visit.app.store().finished()[0].puzzle().is_some());
}
