//! The bodies of the site's pages, apart from the home itself.

use crate::{
    board::Patterns,
    doodles::{Doodle, Logo},
    screens::help::HelpSection,
    words::{message, t},
};
use dotbox_app::{
    Route, icon, key,
    route::Printout,
    screens::help::{ABOUT, SECTIONS, Section},
    site::SitePage,
    text::Language,
};
use leptos::prelude::*;

/// Each other page of a language lies in a folder beside its home.
const HOME: &str = "../";

#[component]
fn OtherLanguage(page: SitePage, language: Language, top: String) -> impl IntoView {
    let other = language.other();
    view! { <a class="quiet" href=top + &page.folder(other) hreflang=other.tag() lang=other.tag()>{other.name()}</a> }
}

/// It stands over the home where no script runs.
#[component]
pub fn WithoutScript(language: Language, top: String) -> impl IntoView {
    view! {
        <header class="without-script">
            <p {..message(key::HELP_ABOUT_1)} />
            <p {..message(key::SITE_NEEDS_SCRIPT)} />
            <a class="button" href="guide/" {..message(key::SITE_TO_GUIDE)} />
            <OtherLanguage page=SitePage::Home language top />
        </header>
    }
}

#[component]
pub fn Guide(language: Language, top: String) -> impl IntoView {
    let sections = || [&ABOUT].into_iter().chain(SECTIONS);
    let entry =
        |section: &Section| view! { <a class="quiet" href=format!("#{}", section.id) {..message(section.title)} /> };
    let play = || {
        view! {
            <a class="button primary start" href=HOME>
                <Doodle icon=icon::PLAY />
                <span {..message(key::PLAY)} />
            </a>
        }
    };
    view! {
        <main class="notebook">
            <Patterns />
            <div class="page prose guide">
                <header>
                    <a href=HOME aria-label=t(key::TITLE)><Logo language /></a>
                    <OtherLanguage page=SitePage::Guide language top />
                    <h1 {..message(key::SITE_GUIDE)} />
                    {play()}
                </header>
                <nav class="contents" aria-label=t(key::HELP_CONTENTS)>{sections().map(entry).collect_view()}</nav>
                {sections().map(|section| view! { <HelpSection section game=HOME /> }).collect_view()}
                <footer class="actions">
                    {play()}
                    <a class="button" href=format!("{HOME}{}", Route::Lessons) {..message(key::LESSONS)} />
                    <a class="button" href=format!("{HOME}{}", Route::Print(Printout::Rules)) {..message(key::PRINT)} />
                </footer>
            </div>
        </main>
    }
}

/// Its script leads on at once, so this is read only where none runs.
#[component]
pub fn Invited(page: SitePage) -> impl IntoView {
    let [title, description] = page.words();
    view! {
        <main class="without-script">
            <h1 {..message(title)} />
            <p {..message(description)} />
            <p {..message(key::SITE_NEEDS_SCRIPT)} />
            <a class="button" href=format!("{HOME}guide/") {..message(key::SITE_TO_GUIDE)} />
        </main>
    }
}
