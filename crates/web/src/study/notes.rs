//! What the coach writes beside a board, and the two tools that every board shares.

use super::icons;
use crate::{
    browser::page,
    doodles,
    runtime::{send, t},
    widgets::{Button, div, element, nothing, paragraph, plain, span},
};
use dotbox_app::{
    App,
    study::{self, Action, Event, Note},
};
use leptos::prelude::*;

pub fn hint_button(enabled: bool) -> AnyView {
    Button::new("tool", t("hint")).icon(icons::HINT).sends_if(enabled, Event::Hint.into())
}

pub fn structure_switch(app: &App) -> AnyView {
    let switch = Button::new("tool", t("structure")).icon(icons::CHAINS);
    switch.pressed(app.study.shows_structure).sends(Event::ToggleStructure.into())
}

pub fn note(note: Note) -> AnyView {
    let mut words = vec![element("strong", "", vec![plain(note.headline)])];
    words.extend(note.sentences.into_iter().chain([note.aside]).map(|sentence| span("", sentence)));
    let mut actions: Vec<AnyView> = note.actions.into_iter().map(action).collect();
    actions.extend(note.is_praise.then(doodles::hanamaru));
    div(note.class, vec![element("p", "", words), div("actions", actions)])
}

fn action(action: Action) -> AnyView {
    let button = Button::new(if action.is_primary { "button primary" } else { "button" }, t(action.label));
    let Some(event) = action.event else { return button.sends_if(false, Event::Speak.into()) };
    let is_primary = action.is_primary;
    button.runs(move || {
        // A primary button goes away once pressed, and a line is what comes next.
        if is_primary {
            page::focus(".board");
        }
        send(event.clone());
    })
}

pub fn legend(app: &App) -> Option<AnyView> {
    let (counts, parity) = study::legend(app)?;
    let counts = counts.into_iter().map(|(class, count)| element("li", class, vec![plain(count)]));
    Some(div("legend", vec![element("ul", "", counts.collect()), paragraph("", parity)]))
}

/// The note of one of the coach's own screens, with the legend under it if the structure is shown.
pub fn of_screen(app: &App) -> AnyView {
    vec![study::note(app).map_or_else(nothing, note), legend(app).unwrap_or_else(nothing)].into_any()
}
