//! The list of lessons.

use super::{Card, to_solve};
use crate::{Route, coaching::words::wording, key, screens::Screen, services::Services};
use dotbox_coach::Lesson;

pub struct Lessons(pub Vec<Lesson>);

impl Lessons {
    pub fn cards(&self, services: &Services) -> Vec<Card> {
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
        self.0.iter().zip(1..).filter_map(card).collect()
    }
}

impl Screen for Lessons {
    fn route(&self) -> Route {
        Route::Lessons
    }

    fn title(&self, services: &Services) -> String {
        services.texts().get(key::LESSONS)
    }
}
