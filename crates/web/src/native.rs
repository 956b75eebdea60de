//! Draws a screen as HTML with no browser, as someone sees it who has stored nothing.

use crate::{chunks, screens::Sheet, state};
use anyhow::{Context, Result};
use dotbox_app::{
    Boot, Effect, Environment, Event,
    services::store::{Storage, StorageError},
    text::Language,
};
use leptos::prelude::{Owner, RenderHtml};
use std::{fs, path::Path};

/// The page's `main` element at an address such as `#/help`. `assets` is the folder with `locales/` and `content/`.
pub fn render(assets: &Path, language: Language, fragment: &str) -> Result<String> {
    let read = |path: &str| fs::read_to_string(assets.join(path)).with_context(|| format!("cannot read {path}"));
    let languages = vec![language.tag().into()];
    let boot = Boot::new(Environment { storage: Box::new(NothingStored), languages, seed: 0, utc_offset_minutes: 0 });
    let path = boot.texts_path();
    let mut app = boot.finish(&read(&path)?).with_context(|| format!("{path} is no file of messages"))?;

    let mut events = vec![Event::Address(fragment.into())];
    while let Some(event) = events.pop() {
        for effect in app.update(event, 0) {
            match effect {
                Effect::Fetch(path) => events.push(Event::Fetched { text: Some(read(&path)?), path }),
                Effect::LoadChunk(chunk) => {
                    events.push(Event::ChunkLoaded(chunk, futures::executor::block_on(chunks::load(chunk))))
                }
                _ => {}
            }
        }
    }
    state::provide(app);
    // The comments mark places for a page that takes this HTML over. Ours draws its own.
    Ok(Owner::new().with(|| Sheet().to_html()).replace("<!>", "").replace("<!--<() />-->", ""))
}

struct NothingStored;

impl Storage for NothingStored {
    fn keys(&self) -> Result<Vec<String>, StorageError> {
        Ok(Vec::new())
    }

    fn get(&self, _: &str) -> Result<Option<String>, StorageError> {
        Ok(None)
    }

    fn set(&self, _: &str, _: &str) -> Result<(), StorageError> {
        Ok(())
    }

    fn remove(&self, _: &str) -> Result<(), StorageError> {
        Ok(())
    }
}
