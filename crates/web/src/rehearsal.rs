//! A browser compiles each wasm function when it is first called, which would make a visit's first line its slowest.
//! So a line is drawn beforehand, in an app that nobody sees and that stores nothing.

use dotbox_app::{
    App, Environment, Event,
    stored::{Storage, StorageError},
};
use dotbox_rules::Size;
use std::hint::black_box;

struct Forgetful;

impl Storage for Forgetful {
    fn get(&self, _key: &str) -> Result<Option<String>, StorageError> {
        Ok(None)
    }

    fn set(&self, _key: &str, _text: &str) -> Result<(), StorageError> {
        Ok(())
    }

    fn remove(&self, _key: &str) -> Result<(), StorageError> {
        Ok(())
    }
}

pub fn run() {
    let languages = crate::browser::page::languages();
    let mut app = App::new(Environment { storage: Box::new(Forgetful), languages, seed: 0, utc_offset_minutes: 0 });
    let start = Event::Address("#/new?size=3x3&vs=hard&first=me".into());
    for event in [start].into_iter().chain(Size::SMALL.lines().first().map(Event::Draw)) {
        black_box((app.update(event, 1), app.board()));
    }
}
