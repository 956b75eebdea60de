//! Whoever solves a puzzle of the day keeps the streak.

use crate::browser::{Tab, pass_days, set_clock_back};
use dotbox_app::{
    Route,
    route::Pick,
    screens::{menu, puzzles::Puzzles},
};
use dotbox_coach::Puzzle;

impl Tab {
    fn streak(&self) -> usize {
        self.app.store().progress().streak(self.app.services().today())
    }

    /// The address by which the easy puzzle of a day from now is shared.
    fn link_to_puzzle_in(&mut self, days: u32) -> String {
        self.go("#/puzzles");
        let puzzles = &self.app.screen_as::<Puzzles>().unwrap().all.puzzles;
        let puzzle = Puzzle::easy_of_the_day(puzzles, self.app.services().today() + days).unwrap();
        Route::Puzzle(Pick::Id(puzzle.id())).to_string()
    }

    fn solve(&mut self, address: &str) {
        self.go(address);
        self.follow_hints();
    }
}

#[test]
fn a_puzzle_that_is_solved_after_midnight_counts_for_the_day_on_which_it_was_begun() {
    let mut tab = Tab::open("#/");
    tab.solve("#/puzzles/today");
    pass_days(1);
    tab.go("#/puzzles/today");
    pass_days(1);
    tab.follow_hints();
    assert!(tab.note().contains("Streak: 2 days."));
    tab.solve("#/puzzles/today");
    assert_eq!(tab.streak(), 3);
}

#[test]
fn the_puzzle_of_the_day_counts_when_a_link_leads_to_it() {
    let mut tab = Tab::open("#/");
    let link = tab.link_to_puzzle_in(0);
    tab.solve(&link);
    assert!(tab.note().contains("Streak: 1 day.") && tab.buttons().contains(&"Share".into()));
    assert_eq!(tab.ways(menu::waiting)[0], "Puzzle solved: 1-day streak");
    pass_days(1);
    tab.go("#/");
    assert_eq!(tab.ways(menu::waiting)[0], "Today’s puzzle: 1-day streak");
}

#[test]
fn a_puzzle_that_was_solved_before_its_day_counts_on_that_day() {
    let mut tab = Tab::open("#/");
    for days in [0, 1, 2, 9] {
        let link = tab.link_to_puzzle_in(days);
        tab.solve(&link);
    }
    assert_eq!(tab.streak(), 1);
    pass_days(2);
    tab.go("#/puzzles");
    assert_eq!(tab.streak(), 3);
    pass_days(8);
    tab.go("#/puzzles");
    assert_eq!(tab.streak(), 0, "a day that nothing joins to a streak starts none");
}

#[test]
fn a_clock_that_is_set_back_loses_no_day() {
    let mut tab = Tab::open("#/");
    tab.solve("#/puzzles/today");
    pass_days(1);
    tab.go("#/puzzles/today");
    set_clock_back(1);
    tab.follow_hints();
    pass_days(1);
    tab.go("#/");
    assert_eq!(tab.streak(), 2);
}

#[test]
fn a_puzzle_counts_for_a_day_that_begins_while_it_is_being_solved() {
    let mut tab = Tab::open("#/");
    let link = tab.link_to_puzzle_in(1);
    tab.go(&link);
    pass_days(1);
    tab.follow_hints();
    assert_eq!(tab.streak(), 1);
}
