//! The move list.

use super::Tell;
use crate::{
    browser::{self, find, page},
    state::peek,
    words::{t, words},
};
use dotbox_app::{
    key,
    study::{Chip, Edit, Listing, Row, Turn},
};
use dotbox_rules::Line;
use leptos::prelude::*;

/// Variations lie no deeper than this on the screen.
const MOST_INDENTS: usize = 4;

fn id_of(path: &[Line]) -> String {
    path.iter().fold("move-".to_owned(), |id, line| id + &line.to_string())
}

/// `path` leads to the move that is shown.
#[component]
pub fn MoveList(
    tell: Tell,
    listing: Memo<Option<Listing>>,
    path: Memo<Vec<Line>>,
    is_open: Memo<bool>,
) -> impl IntoView {
    let current = Memo::new(move |_| id_of(&path.read()));
    Effect::new(move || {
        _ = (listing.read(), current.read(), is_open.get());
        browser::after(0, || _ = scroll_to_current());
    });
    // Whoever draws with a pointer has no use for the board's cursor, so the arrows walk the list.
    let listener = window_event_listener_untyped("click", |event| {
        if page::targets(&event, ".board") {
            page::focus("[data-input=pointer] #moves");
        }
    });
    on_cleanup(move || listener.remove());

    let rows = move || {
        let Listing { start, note, mut rows } = listing.get()?;
        let parts = [t(key::MOVES_START), note.clone()].into_iter().filter(|part| !part.is_empty());
        let spoken = peek(|app| app.texts().list(parts));
        // A note ends its row, so one on the start has a row to itself.
        if rows.is_empty() || !note.is_empty() {
            rows.insert(0, Row { depth: 0, turns: Vec::new(), note });
        }
        let mut start = Some(Chip { path: start, label: t(key::MOVES_START), spoken });
        Some(rows.into_iter().map(|row| view! { <MoveRow tell current start=start.take() row /> }).collect_view())
    };
    view! {
        <div id="moves" role="listbox" tabindex="0" aria-label=t(key::MOVES) aria-activedescendant=move || current.get()>
            {rows}
        </div>
    }
}

/// Scrolls the list alone, and not the page.
fn scroll_to_current() -> Option<()> {
    let (list, chip) = (find("#moves")?, find("#moves [aria-selected]")?);
    let (top, bottom) = (chip.offset_top(), chip.offset_top() + chip.offset_height());
    list.set_scroll_top(list.scroll_top().max(bottom - list.client_height()).min(top));
    Some(())
}

#[component]
fn MoveRow(tell: Tell, current: Memo<String>, start: Option<Chip>, row: Row) -> impl IntoView {
    let chip = move |chip: Chip| view! { <MoveChip tell current chip /> };
    let turn = |Turn { number, colour, chips }: Turn| {
        view! {
            <span class=format!("turn {}", colour.name())>
                <span class="turn-number" aria-hidden="true" {..words(number)} />
                {chips.into_iter().map(chip).collect_view()}
            </span>
        }
    };
    let note = Some(row.note).filter(|note| !note.is_empty());
    view! {
        <div class=format!("moves-row depth-{}", row.depth.min(MOST_INDENTS))>
            {start.map(chip)}
            {row.turns.into_iter().map(turn).collect_view()}
            {note.map(|note| view! { <p class="move-note" aria-hidden="true" dir="auto">{note}</p> })}
        </div>
    }
}

#[component]
fn MoveChip(tell: Tell, current: Memo<String>, chip: Chip) -> impl IntoView {
    let Chip { path, label, spoken } = chip;
    let id = id_of(&path);
    view! {
        <span
            class="move"
            id=id.clone()
            role="option"
            aria-label=spoken
            aria-selected=move || (*current.try_read()? == id).then_some("true")
            on:click=move |_| tell(Edit::Visit(path.clone()).into())
            {..words(label)}
        />
    }
}
