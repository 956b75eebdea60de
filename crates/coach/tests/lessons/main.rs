//! Checks `content/lessons.json`: its claims, its words, and what the board does after every line.

mod claims;
mod every_line;
mod words;

use claims::Claim;
use dotbox_coach::{Course, Lesson, Step, Theme};
use dotbox_engine::ladder::{Entrant, Series};
use dotbox_rules::Size;
use serde::Deserialize;
use std::collections::HashSet;

const LESSONS: &str = include_str!("../../../../content/lessons.json");

/// What a step's words say, in a form that can be checked. The page does not read it.
#[derive(Deserialize)]
struct Script {
    claims: Vec<Claim>,
    /// The kind of each line that is asked for in the first turn.
    deeds: String,
    /// What else is asked of the position after them.
    #[serde(default)]
    asked: Claim,
    /// What holds wherever the step ends.
    #[serde(default)]
    ends: Claim,
    /// The terms that the step explains.
    #[serde(default)]
    defines: Vec<String>,
}

fn lessons() -> Vec<Lesson> {
    serde_json::from_str(LESSONS).unwrap()
}

fn scripts() -> Vec<(Step, Script)> {
    let lessons: Vec<serde_json::Value> = serde_json::from_str(LESSONS).unwrap();
    let steps = lessons.iter().flat_map(|lesson| lesson["steps"].as_array().unwrap());
    steps.map(|step| (Step::deserialize(step).unwrap(), Script::deserialize(step).unwrap())).collect()
}

#[test]
fn there_are_three_courses_of_eight_lessons_or_more_and_a_lesson_for_every_theme() {
    let lessons = lessons();
    assert!(lessons.is_sorted_by_key(|lesson| lesson.course));
    assert!(Course::ALL.iter().all(|&course| lessons.iter().filter(|it| it.course == course).count() >= 8));
    assert!(lessons.iter().all(|lesson| !lesson.steps.is_empty()));
    assert_eq!(lessons.iter().map(|lesson| &lesson.id).collect::<HashSet<_>>().len(), lessons.len());
    let place = |theme: &Theme| lessons.iter().position(|lesson| lesson.id == theme.lesson()).unwrap();
    assert!(Theme::ALL.iter().map(place).collect::<Vec<_>>().is_sorted());
}

#[test]
fn a_whole_game_goes_on_from_step_to_step() {
    for id in ["whole-game-3x3", "whole-game-5x5"] {
        let lesson = lessons().into_iter().find(|lesson| lesson.id == id).unwrap();
        assert!(lesson.steps.windows(2).all(|pair| pair[1].game.moves().starts_with(pair[0].game.moves())), "{id}");
    }
}

/// With `--nocapture` it prints the figures in the docs.
#[test]
fn the_model_of_each_course_beats_its_rival() {
    for course in Course::ALL {
        let boards = [(Size::SMALL, 400), (Size::MEDIUM, 400), (Size::LARGE, 200)];
        for (size, games) in boards {
            let wins = Series::new(size, games).wins(Entrant::Model(course.model()), Entrant::Rung(course.rival()));
            println!("{} against rung {} on {size}: {wins} of {games}", course.name(), course.rival());
            assert!(2 * wins > games);
        }
    }
}
