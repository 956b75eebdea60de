//! Draws the site's pages with no browser, as someone sees them who has stored nothing.

mod head;
mod pages;
mod preview;

use crate::{chunks, screens::Notebook, state};
use anyhow::{Context, Result};
use dotbox_app::{
    Boot, Effect, Environment, Event,
    services::store::{Storage, StorageError},
    site::SitePage,
    text::Language,
};
use leptos::prelude::*;
use pages::{Guide, Invited, WithoutScript};
use std::{fs, path::Path};

/// Every page and its picture, by their paths. `template` is the site builder's, which fills in the rest of its blanks.
pub fn site(assets: &Path, template: &str) -> Result<Vec<(String, Vec<u8>)>> {
    let mut files = Vec::new();
    for language in Language::ALL {
        let [home, other_home] = [language, language.other()].map(|language| render(assets, language, "#/"));
        let (home, other_home) = (home?, other_home?);
        open(assets, language, "#/help")?;
        for page in SitePage::ALL {
            let folder = page.folder(language);
            let top = if folder.is_empty() { "./".to_owned() } else { "../".repeat(folder.matches('/').count()) };
            let (script, body) = body(page, language, top.clone(), [&home, &other_home]);
            // The top of the site follows the browser's language.
            let named =
                if folder.is_empty() { String::new() } else { format!(r#" data-language="{}""#, language.tag()) };
            let blanks = [
                ("%LANGUAGE%", language.tag()),
                (" %NAMED_LANGUAGE%", &named),
                ("%TOP%", &top),
                ("%SCRIPT_DIGEST%", &format!("%{script}_DIGEST%")),
                ("%SCRIPT%", &format!("%{script}%")),
                ("%HEAD%", &head::head(page, language, &top)),
                ("%BODY%", &body),
            ];
            let document = blanks.iter().fold(template.to_owned(), |text, (blank, value)| text.replace(blank, value));
            files.push((folder + "index.html", document.into()));
        }
        files.push((preview::path(language), preview::png(language)?));
    }
    Ok(files)
}

/// The name of a page's script, and its body.
fn body(page: SitePage, language: Language, top: String, [home, other_home]: [&str; 2]) -> (&'static str, String) {
    match page {
        // Where a script runs neither home is shown until it has chosen, since a returning player is to see neither.
        SitePage::Home => {
            let (note, other) = (html(|| view! { <WithoutScript language top /> }), language.other().tag());
            let homes = format!(r#"<noscript>{note}{home}</noscript><template lang="{other}">{other_home}</template>"#);
            ("HOME_SCRIPT", homes + r#"<p id="boot" role="status"></p>"#)
        }
        SitePage::Guide => ("GUIDE_SCRIPT", html(|| view! { <Guide language top /> })),
        SitePage::Invitation(_) => {
            ("INVITATION_SCRIPT", format!("<noscript>{}</noscript>", html(|| view! { <Invited page /> })))
        }
    }
}

/// The `main` element at an address such as `#/help`. `assets` is the folder with `locales/` and `content/`.
pub fn render(assets: &Path, language: Language, fragment: &str) -> Result<String> {
    open(assets, language, fragment)?;
    Ok(html(Notebook))
}

fn html<V: IntoView>(view: impl FnOnce() -> V) -> String {
    // The comments mark places for a page that takes this HTML over. Ours draws its own.
    Owner::new().with(|| view().to_html()).replace("<!>", "").replace("<!--<() />-->", "")
}

/// Gives the views an app that stands at this address, and has the site's own texts too.
fn open(assets: &Path, language: Language, fragment: &str) -> Result<()> {
    let read = |path: &str| fs::read_to_string(assets.join(path)).with_context(|| format!("cannot read {path}"));
    let languages = vec![language.tag().into()];
    let (storage, device) = (Box::new(NothingStored), Default::default());
    let boot = Boot::new(Environment { storage, languages, seed: 0, utc_offset_minutes: 0, device });
    let path = boot.texts_path();
    let texts = read(&path)? + &read(&format!("locales/{}/site.ftl", language.tag()))?;
    let mut app = boot.finish(&texts).with_context(|| format!("{path} is no file of messages"))?;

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
    Ok(())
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
