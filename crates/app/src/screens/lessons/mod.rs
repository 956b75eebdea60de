//! The list of lessons.

use super::{Detour, Leave, Screen};
use crate::{
    NoMessage, Route,
    cards::{Card, to_solve},
    coaching::words::wording,
    collection, key,
    services::Services,
    text::Key,
};
use dotbox_coach::{Course, Lesson};
use dotbox_engine::ladder::Rung;

pub struct Lessons(pub Vec<Lesson>);

/// A course's lessons, and the rival at its end.
#[derive(Clone, PartialEq)]
pub struct CourseCards {
    pub title: String,
    pub cards: Vec<Card>,
    pub rival: Rung,
    pub is_rival_beaten: bool,
}

impl Lessons {
    pub(super) fn new(services: &Services) -> Result<Lessons, Detour> {
        collection::lessons(services).map(Lessons)
    }

    pub fn courses(&self, services: &Services) -> Vec<CourseCards> {
        let course = |(course, title): (Course, Key)| CourseCards {
            title: services.texts().get(title),
            cards: self.cards(course, services),
            rival: course.rival(),
            is_rival_beaten: services.store.wins_against(course.rival()).total() > 0,
        };
        Course::ALL
            .into_iter()
            .zip([key::COURSE_FIRST_STEPS, key::COURSE_CONTROL, key::COURSE_MIDDLE_GAME])
            .map(course)
            .collect()
    }

    fn cards(&self, course: Course, services: &Services) -> Vec<Card> {
        let card = |(lesson, number): (&Lesson, usize)| {
            Some(Card {
                route: Route::lesson(&lesson.id),
                view: to_solve(&lesson.steps.first()?.game, services),
                label: format!("{number}. {}", wording(&lesson.title, services.texts())),
                detail: String::new(),
                time: None,
                is_done: services.store.progress().has_done(&lesson.id),
            })
        };
        self.0.iter().zip(1..).filter(|(lesson, _)| lesson.course == course).filter_map(card).collect()
    }
}

impl Screen for Lessons {
    type Message = NoMessage;

    fn route(&self) -> Route {
        Route::Lessons
    }

    fn update(&mut self, message: NoMessage, _: &mut Services) -> Option<Leave> {
        match message {}
    }

    fn title(&self, services: &Services) -> String {
        services.texts().get(key::LESSONS)
    }
}
