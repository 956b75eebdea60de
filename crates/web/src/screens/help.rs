//! How to play.

use crate::leptos::*;
use crate::{
    board::diagram,
    browser::find,
    runtime::{peek, t},
    tag::tag,
    widgets::*,
};
use dotbox_app::{
    key,
    screens::help::{Block, Captioned, Item, SECTIONS, Section},
};
use dotbox_party::Seats;

pub fn screen() -> AnyView {
    let part = |part: &Section| section("", t(part.title), part.blocks.iter().map(block).collect());
    page("prose", [contents()].into_iter().chain(SECTIONS.iter().map(part)).collect())
}

/// Buttons, since the fragment that a link would use is the route's.
fn contents() -> AnyView {
    let entry = |(index, part): (usize, &Section)| {
        button("quiet", t(part.title), None, move || {
            if let Some(heading) = find(&format!(".prose section:nth-of-type({}) h2", index + 1)) {
                heading.set_tab_index(-1);
                _ = heading.focus();
                heading.scroll_into_view();
            }
        })
    };
    let entries: Vec<AnyView> = SECTIONS.iter().enumerate().map(entry).collect();
    tag("nav", "contents").set("aria-label", &t(key::HELP_CONTENTS)).with(entries)
}

fn block(block: &Block) -> AnyView {
    match *block {
        Block::Paragraph(key) => paragraph("", t(key)),
        Block::Figures(shown) => figures(shown),
        Block::List { is_numbered, items } => {
            let item = |item: &Item| entry(t(item.title), t(item.text), item.figures);
            element(if is_numbered { "ol" } else { "ul" }, "", items.iter().map(item).collect())
        }
    }
}

/// The stamps say Blue and Red, as the captions do, whatever the players here are called.
fn figures(figures: &[Captioned]) -> AnyView {
    let seats = peek(|app| app.services().nameplates(&Seats::nameless()));
    let figure = |&(boards, caption): &Captioned| {
        let boards = div("boards", boards.iter().map(|board| diagram(&board.view(&seats))).collect());
        element("figure", "", vec![boards, element("figcaption", "", vec![scored("", &t(caption))])])
    };
    if figures.is_empty() { nothing() } else { div("figures", figures.iter().map(figure).collect()) }
}

fn entry(title: String, words: String, shown: &[Captioned]) -> AnyView {
    element("li", "", vec![text("strong", "", title), span("", words), figures(shown)])
}
