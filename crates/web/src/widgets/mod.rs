//! The pieces that screens are made of.

mod controls;
mod layout;

pub use controls::{button, checkbox, choices, control, file_button, link, radio, radio_with, select, size_picker};
pub use layout::{notice, page, top_bar};

use crate::leptos::*;
use crate::tag::tag;

pub fn nothing() -> AnyView {
    ().into_any()
}

pub fn element(name: &'static str, class: &'static str, children: Vec<AnyView>) -> AnyView {
    tag(name, class).with(children)
}

pub fn text(name: &'static str, class: &'static str, words: String) -> AnyView {
    tag(name, class).text(words)
}

pub fn div(class: &'static str, children: Vec<AnyView>) -> AnyView {
    element("div", class, children)
}

pub fn span(class: &'static str, words: String) -> AnyView {
    text("span", class, words)
}

pub fn paragraph(class: &'static str, words: String) -> AnyView {
    text("p", class, words)
}

/// Words in which no score, such as `7–2` or `7対2`, breaks across lines.
pub fn scored(class: &'static str, words: &str) -> AnyView {
    let parts = dotbox_app::text::around_scores(words).into_iter();
    element(
        "span",
        class,
        parts.map(|(part, is_score)| span(if is_score { "whole" } else { "" }, part.into())).collect(),
    )
}

/// A titled part of a page.
pub fn section(class: &'static str, heading: String, mut children: Vec<AnyView>) -> AnyView {
    children.insert(0, text("h2", "", heading));
    element("section", class, children)
}

/// A screen's heading, which takes focus when the screen opens.
pub fn heading(children: Vec<AnyView>) -> AnyView {
    tag("h1", "").set("tabindex", "-1").with(children)
}
