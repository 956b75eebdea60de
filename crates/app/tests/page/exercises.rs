//! Lessons and puzzles.

use crate::browser::{Tab, line, pass_days};
use dotbox_app::{
    BoardInput, Setting,
    collection::FIRST_LESSON,
    screens::{exercise, exercise::Exercise, lessons::Lessons, puzzles::Puzzles},
    services::{Shared, aids::Aid},
    text::Language,
};
use dotbox_coach::{Puzzle, PuzzleId};

impl Tab {
    /// Follows the hints until the step or the puzzle is done.
    pub fn follow_hints(&mut self) {
        while self.app.screen_as::<Exercise>().is_some_and(|exercise| !exercise.is_done()) {
            self.coach(exercise::Message::Aid(Aid::Hint));
            assert!(!self.note().contains("reason-") && !self.note().contains('{'), "{}", self.note());
            self.attempt(self.marks().pop().unwrap().trim_end_matches('★'));
        }
    }
}

#[test]
fn every_lesson_can_be_played_through_from_the_first_to_the_last() {
    let mut tab = Tab::open(&format!("#/lessons/{FIRST_LESSON}"));
    while tab.address != "#/puzzles" {
        tab.follow_hints();
        tab.press(tab.buttons().iter().find(|label| !label.starts_with("Play")).unwrap());
    }
    let tab = Tab::with(&tab.disk, "#/lessons");
    assert!(
        tab.app
            .screen_as::<Lessons>()
            .unwrap()
            .courses(tab.app.services())
            .iter()
            .flat_map(|course| &course.cards)
            .all(|card| card.is_done)
    );
}

#[test]
fn a_reload_and_back_return_to_the_same_step() {
    let mut tab = Tab::open("#/lessons/counting-safe-lines");
    tab.attempt("e2");
    tab.press("Next");
    let second = tab.position();
    assert_eq!(tab.reloaded().position(), second);
    tab.act(dotbox_app::Route::Lessons);
    tab.back();
    assert_eq!(tab.position(), second);
}

#[test]
fn a_wrong_line_is_played_out_and_can_be_taken_back() {
    let mut tab = Tab::open("#/lessons/double-cross");
    let start = tab.position();
    tab.attempt("e2");
    assert_eq!(
        tab.note(),
        "✕ loses. Watch: best play now ends in a win for Nova, 6–3. It could have been a win for you, 7–2."
    );
    assert!(tab.position().is_over() && !tab.app.store().progress().has_done("double-cross"));
    tab.press("Try again");
    assert_eq!(tab.position(), start);
    tab.attempt("g2");
    assert_eq!(tab.note(), "Right so far. Now finish the win.");
}

#[test]
fn starting_over_in_the_middle_of_a_reply_lets_no_stale_line_land() {
    let mut tab = Tab::open("#/lessons/double-cross");
    let start = tab.position();
    tab.act(BoardInput::Draw(line("g2")));
    tab.act(BoardInput::Draw(line("e2")));
    assert_eq!(tab.position(), start.after(line("g2")).unwrap());
    tab.coach(exercise::Message::Restart);
    assert_eq!(tab.position(), start);
}

#[test]
fn a_puzzle_accepts_exactly_its_winning_lines_and_must_be_finished() {
    let mut tab = Tab::open("#/puzzles");
    let puzzles = &tab.app.screen_as::<Puzzles>().unwrap().all.puzzles;
    let several: Vec<Puzzle> = puzzles.iter().filter(|it| it.winning_lines.len() > 1).step_by(40).cloned().collect();
    assert!(several.len() >= 3);
    for puzzle in several {
        tab.go(&format!("#/puzzles/{}", puzzle.id().0));
        for line in puzzle.game.position().free() {
            tab.coach(BoardInput::Draw(line));
            assert_eq!(tab.note().starts_with("Right so far"), puzzle.winning_lines.contains(line), "{puzzle}: {line}");
            tab.coach(exercise::Message::Restart);
        }
        assert!(!tab.app.store().progress().has_solved(puzzle.id()));
        tab.follow_hints();
        assert!(tab.position().is_over() && tab.reloaded().app.store().progress().has_solved(puzzle.id()));
        assert!(tab.note().starts_with("Solved! The idea: ") && !tab.note().contains("idea-"));
    }
}

#[test]
fn the_puzzle_of_the_day_opens_in_either_language() {
    let mut tab = Tab::open("#/puzzles/today");
    let list = Tab::open("#/puzzles");
    let today =
        Puzzle::easy_of_the_day(&list.app.screen_as::<Puzzles>().unwrap().all.puzzles, tab.app.services().today())
            .unwrap();
    assert_eq!(tab.position(), *today.game.position());
    tab.act(Setting::Language(Language::Japanese));
    assert_eq!(tab.note(), "あなたの番だよ。勝てる線を見つけよう！");
}

#[test]
fn a_lost_game_becomes_a_puzzle() {
    let mut tab = Tab::open("#/");
    tab.lose_the_known_game();
    tab.visit("#/puzzles");
    let mut tab = tab.reloaded();
    let puzzle = tab.app.store().finished()[0].puzzle().unwrap();
    assert_eq!(puzzle.moves().len(), 15);
    tab.go(&format!("#/puzzles/{}", PuzzleId::of(&puzzle).0));
    tab.follow_hints();
    assert_eq!(tab.note(), "Solved! It will come back in 3 days, for another try.");
}

#[test]
fn an_unknown_lesson_or_puzzle_leads_to_its_list() {
    for (address, list, notice) in
        [("#/lessons/chess", "#/lessons", "no lesson"), ("#/puzzles/1", "#/puzzles", "not here")]
    {
        let mut tab = Tab::open(list);
        tab.go(address);
        assert_eq!(tab.address, list);
        assert!(tab.notice().contains(notice), "{}", tab.notice());
    }
}

fn for_you(tab: &mut Tab) -> Vec<String> {
    tab.go("#/puzzles");
    tab.app.screen_as::<Puzzles>().unwrap().for_you(tab.app.services()).into_iter().map(|card| card.label).collect()
}

impl Tab {
    /// Solves the puzzle on the screen with the hints of another browser.
    fn solve_unaided(&mut self) {
        let mut helper = Tab::open("#/");
        let all = Tab::open("#/puzzles").app.screen_as::<Puzzles>().unwrap().all.puzzles.clone();
        helper
            .go(&format!("#/puzzles/{}", all.iter().find(|it| *it.game.position() == self.position()).unwrap().id().0));
        while !self.position().is_over() {
            helper.coach(exercise::Message::Aid(Aid::Hint));
            let line = helper.marks().pop().unwrap().replace('★', "");
            [&mut helper, self].into_iter().for_each(|tab| tab.attempt(&line));
        }
    }
}

#[test]
fn a_missed_puzzle_comes_back_after_some_days_until_it_is_solved_unaided() {
    let mut tab = Tab::open("#/puzzles/next");
    let missed = tab.position();
    tab.follow_hints();
    tab.press("Next puzzle");
    assert_ne!(tab.position(), missed);
    pass_days(2);
    assert_eq!(for_you(&mut tab), ["At your level"]);
    pass_days(1);
    let mut elsewhere = Tab::open("#/");
    elsewhere.import(&tab.export());
    assert_eq!(for_you(&mut elsewhere), ["One that you missed", "At your level"]);
    elsewhere.go("#/puzzles/next");
    assert_eq!(elsewhere.position(), missed);
    elsewhere.solve_unaided();
    pass_days(9);
    assert_eq!(for_you(&mut elsewhere.reloaded()), ["At your level"]);
}

#[test]
fn puzzles_follow_the_rung_that_was_reached() {
    let mut tab = Tab::open("#/puzzles/next");
    let beginners = tab.position();
    tab.beat("hard");
    tab.go("#/puzzles/next");
    assert_ne!(tab.position(), beginners);
    tab.follow_hints();
    assert!(!["Take the box", "Find the safe line", "Give the least"].iter().any(|idea| tab.note().contains(idea)));
    tab.go("#/puzzles/leave_four");
    tab.follow_hints();
    assert!(tab.note().contains("The idea: Leave four."));
}

#[test]
fn the_puzzles_of_the_day_make_a_streak_and_a_result_to_share() {
    let mut tab = Tab::open("#/puzzles/today");
    tab.follow_hints();
    pass_days(1);
    tab.go("#/puzzles/today-hard");
    tab.solve_unaided();
    let link = tab.shared(exercise::Message::Share);
    let Shared::Result(words) = tab.app.services().sharing.clone().unwrap().what else { panic!("no result") };
    assert_eq!(words, "Dots and Boxes: Hard puzzle of the day, solved at the first try. Streak: 2 days.");
    assert!(Tab::open(&link).app.board().is_some());
    let (progress, today) = (tab.reloaded().app.store().progress().clone(), tab.app.services().today());
    assert_eq!([0, 1, 2].map(|later| progress.streak(today + later)), [2, 2, 0]);
}

#[test]
fn the_last_lesson_of_a_course_leads_to_its_rival() {
    let mut tab = Tab::open("#/lessons/counting-safe-lines?step=9");
    tab.follow_hints();
    tab.press("Play Cat");
    assert_eq!(tab.seats(), ["You blue", "Cat red"]);
}

#[test]
fn a_missed_win_too_large_to_solve_at_once_is_judged_by_its_stored_proof() {
    let size = dotbox_rules::Size::MEDIUM;
    let lines = Vec::from_iter(size.lines().iter().map(|line| line.to_string()));
    let copy = format!(
        r#"{{"journal":"5x5 {}","searched":true,"missed_win":4,"winning_lines":["{}"]}}"#,
        lines.join(" "),
        lines[9]
    );
    let mut tab = Tab::open("#/");
    tab.import(&format!(
        r#"{{"version":2,"settings":{{}},"games":[{{"id":1,"seats":["blue,here","red,hard"],"copies":[{copy}]}}]}}"#
    ));
    tab.go("#/puzzles");
    let route = tab.app.screen_as::<Puzzles>().unwrap().own(tab.app.services()).shown[0].route.to_string();
    tab.go(&route);
    tab.draw(&lines[8]);
    assert_eq!(tab.note(), "✕ lets the win go.");
    tab.act(exercise::Message::TryAgain);
    tab.act(exercise::Message::Aid(Aid::Hint));
    assert_eq!(tab.marks(), [format!("{}★", lines[9])]);
    tab.draw(&lines[9]);
    assert!(tab.note().starts_with("Solved!") && tab.posted.is_none());
}

#[test]
fn a_review_stores_the_proof_of_a_missed_win() {
    let mut tab = Tab::open("#/");
    tab.lose_the_known_game();
    tab.press("Review");
    let tab = tab.reloaded();
    let copy = tab.app.store().finished()[0].copy;
    assert_eq!((copy.missed_win, copy.winning_lines), (Some(15), line("g2").into()));
}
