//! Finished games and progress, in storage.

use crate::{
    GREEDY_END,
    browser::{Disk, Tab},
};
use dotbox_app::{Event, study::MOST_FINISHED};
use dotbox_coach::PuzzleId;

#[test]
fn stored_data_with_and_without_the_coachs_part_is_read() {
    let earlier = include_str!("../fixtures/stored-v1.json");
    let mut tab = Tab::with(&Disk::holding(earlier), "#/");
    tab.lose_the_known_game();
    let saved = tab.reloaded().app.saved().clone();
    assert_eq!((saved.study.finished().len(), saved.in_progress().count()), (1, 2));

    let tab = Tab::with(&Disk::holding(include_str!("stored-v1.json")), "#/");
    let study = &tab.app.saved().study;
    assert!(study.has_done("loops") && study.has_solved(PuzzleId(7)) && !study.has_solved(PuzzleId(8)));
    assert_eq!(study.finished()[0].puzzle().unwrap().to_string(), "2x1 b1 b3 d1 d3 a2");
}

#[test]
fn a_game_that_is_undone_and_ended_again_is_kept_once() {
    let mut tab = Tab::open("#/");
    tab.lose_the_known_game();
    tab.send(Event::Undo);
    tab.draw(GREEDY_END.rsplit(' ').next().unwrap());
    assert_eq!(tab.app.saved().study.finished().len(), 1);
}

#[test]
fn the_latest_games_are_kept_up_to_the_limit() {
    let mut tab = Tab::open("#/");
    tab.lose_the_known_game();
    for _ in 0..MOST_FINISHED {
        tab.go("#/game/1x1/b1a2c2");
        tab.draw("b3");
    }
    let finished = tab.app.saved().study.finished();
    assert_eq!(finished.len(), MOST_FINISHED);
    assert!(finished.iter().all(|kept| kept.game().unwrap().moves().len() == 4));
}

#[test]
fn two_tabs_lose_none_of_each_others_progress() {
    let mut one = Tab::open("#/lessons/counting-safe-lines");
    let mut other = Tab::with(&one.disk, "#/");
    other.lose_the_known_game();
    one.attempt("e2");
    one.press("next");
    one.attempt("f3");
    let saved = other.reloaded().app.saved().study.clone();
    assert!(saved.has_done("counting-safe-lines") && saved.finished().len() == 1);
}

#[test]
fn a_lost_game_whose_search_ran_out_of_time_is_searched_on_the_next_visit() {
    let mut tab = Tab::open("#/");
    tab.lose_the_known_game();
    tab.go("#/puzzles");
    tab.settle_without_proofs();
    assert!(tab.app.saved().study.finished()[0].puzzle().is_none());
    let mut next_visit = tab.reloaded();
    next_visit.settle();
    assert!(next_visit.app.saved().study.finished()[0].puzzle().is_some());
}
