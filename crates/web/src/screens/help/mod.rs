//! How to play.

use crate::{
    board::Diagram,
    browser::find,
    state::peek,
    widgets::{Button, Page, Scored, Section},
    words::{message, t},
};
use dotbox_app::{
    key,
    screens::help::{self, Block, Captioned, Item, SECTIONS},
};
use dotbox_party::Seats;
use leptos::prelude::*;

#[component]
pub fn HelpScreen() -> impl IntoView {
    let section = |section: &'static help::Section| {
        view! {
            <Section heading=t(section.title)>
                {section.blocks.iter().map(|block| view! { <HelpBlock block /> }).collect_view()}
            </Section>
        }
    };
    view! {
        <Page class="prose">
            <Contents />
            {SECTIONS.iter().map(section).collect_view()}
        </Page>
    }
}

/// Buttons, since the fragment that a link would use is the route's.
#[component]
fn Contents() -> impl IntoView {
    let entry = |(section, number): (&help::Section, usize)| {
        view! { <Button class="quiet" label=t(section.title) on_press=move || go_to_section(number) /> }
    };
    view! {
        <nav class="contents" aria-label=t(key::HELP_CONTENTS)>{SECTIONS.iter().zip(1..).map(entry).collect_view()}</nav>
    }
}

fn go_to_section(number: usize) {
    if let Some(heading) = find(&format!(".prose section:nth-of-type({number}) h2")) {
        heading.set_tab_index(-1);
        _ = heading.focus();
        heading.scroll_into_view();
    }
}

#[component]
fn HelpBlock(block: &'static Block) -> impl IntoView {
    let item = |item: &Item| {
        view! {
            <li>
                <strong {..message(item.title)} />
                <span {..message(item.text)} />
                <Figures figures=item.figures />
            </li>
        }
    };
    match *block {
        Block::Paragraph(key) => view! { <p {..message(key)} /> }.into_any(),
        Block::Figures(figures) => view! { <Figures figures /> }.into_any(),
        Block::List { is_numbered, items } => {
            let items = items.iter().map(item).collect_view();
            if is_numbered { view! { <ol>{items}</ol> }.into_any() } else { view! { <ul>{items}</ul> }.into_any() }
        }
    }
}

/// The stamps say Blue and Red, as the captions do, whatever the players here are called.
#[component]
fn Figures(figures: &'static [Captioned]) -> impl IntoView {
    let seats = peek(|app| app.services().nameplates(&Seats::nameless()));
    let figure = |&(boards, caption): &Captioned| {
        let boards = boards.iter().map(|board| view! { <Diagram view=board.view(&seats) /> }).collect_view();
        view! {
            <figure>
                <div class="boards">{boards}</div>
                <figcaption><Scored text=t(caption) /></figcaption>
            </figure>
        }
    };
    let shown = figures.iter().map(figure).collect_view();
    (!figures.is_empty()).then(|| view! { <div class="figures">{shown}</div> })
}
