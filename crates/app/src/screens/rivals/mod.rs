//! The sticker page: every rival, and how the person has done against each.

use super::{Leave, Screen};
use crate::{NoMessage, Route, key, services::Services};

pub struct Rivals;

impl Screen for Rivals {
    type Message = NoMessage;

    fn route(&self) -> Route {
        Route::Rivals
    }

    fn update(&mut self, message: NoMessage, _: &mut Services) -> Option<Leave> {
        match message {}
    }

    fn title(&self, services: &Services) -> String {
        services.texts().get(key::RIVALS)
    }
}
