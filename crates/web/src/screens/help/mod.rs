//! How to play.

use crate::{
    board::Diagram,
    browser::find,
    doodles::Doodle,
    state::peek,
    widgets::{Button, Page, Scored},
    words::{message, t},
};
use dotbox_app::{
    diagrams::Figure,
    icon, key,
    screens::help::{ABOUT, Block, Captioned, Item, SECTIONS, Section},
};
use dotbox_party::Seats;
use leptos::prelude::*;

#[component]
pub fn HelpScreen() -> impl IntoView {
    let sections = || SECTIONS.iter().chain([&ABOUT]);
    // Buttons, since the fragment that a link would use is the route's.
    let entry = |section: &'static Section| {
        view! { <Button class="quiet" label=t(section.title) on_press=move || go_to(section) /> }
    };
    view! {
        <Page class="prose">
            <nav class="contents" aria-label=t(key::HELP_CONTENTS)>{sections().map(entry).collect_view()}</nav>
            {sections().map(|section| view! { <HelpSection section game="" /> }).collect_view()}
        </Page>
    }
}

fn go_to(section: &Section) {
    if let Some(heading) = find(&format!("#{} h2", section.id)) {
        heading.set_tab_index(-1);
        _ = heading.focus();
        heading.scroll_into_view();
    }
}

/// `game` is the way from this page to the game's.
#[component]
pub fn HelpSection(section: &'static Section, game: &'static str) -> impl IntoView {
    view! {
        <section id=section.id>
            <h2 {..message(section.title)} />
            {section.blocks.iter().map(|block| view! { <HelpBlock block game /> }).collect_view()}
        </section>
    }
}

#[component]
fn HelpBlock(block: &'static Block, game: &'static str) -> impl IntoView {
    let item = |item: &Item| {
        view! {
            <li>
                <strong {..message(item.title)} />
                <span {..message(item.text)} />
                <Figures figures=item.figures game />
            </li>
        }
    };
    match *block {
        Block::Paragraph(key) => view! { <p {..message(key)} /> }.into_any(),
        Block::Figures(figures) => view! { <Figures figures game /> }.into_any(),
        Block::List { is_numbered, items } => {
            let items = items.iter().map(item).collect_view();
            if is_numbered { view! { <ol>{items}</ol> }.into_any() } else { view! { <ul>{items}</ul> }.into_any() }
        }
    }
}

/// The stamps say Blue and Red, as the captions do, whatever the players here are called.
#[component]
fn Figures(figures: &'static [Captioned], game: &'static str) -> impl IntoView {
    let seats = peek(|app| app.services().nameplates(&Seats::nameless()));
    let board = |board: &Figure| {
        view! {
            <a href=format!("{game}{}", board.route())>
                <Diagram view=board.view(&seats) />
                <Doodle icon=icon::PLAY />
                <span class="label" {..message(key::HELP_PLAY_FIGURE)} />
            </a>
        }
    };
    let figure = |&(boards, caption): &Captioned| {
        view! {
            <figure>
                <div class="boards">{boards.iter().map(board).collect_view()}</div>
                <figcaption><Scored text=t(caption) /></figcaption>
            </figure>
        }
    };
    let shown = figures.iter().map(figure).collect_view();
    (!figures.is_empty()).then(|| view! { <div class="figures">{shown}</div> })
}
