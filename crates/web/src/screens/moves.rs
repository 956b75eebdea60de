//! The move list with its buttons, and the dialog for a note, a name or a position.

use crate::leptos::*;
use crate::{
    browser::{self, double_tap, find, keys::is_composing, page},
    model::{Model, effect, follow_screen},
    runtime::{act, t},
    tag::tag,
    widgets::*,
};
use dotbox_app::{
    App, icon, key,
    screens::Studying,
    study::{Edit, Listing, Prompt, Question, Row, Turn},
};
use dotbox_rules::Line;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlTextAreaElement, KeyboardEvent};

/// Variations lie no deeper than this on the screen.
const MOST_INDENTS: usize = 4;

fn id_of(path: &[Line]) -> String {
    path.iter().fold("move-".to_owned(), |id, line| id + &line.to_string())
}

pub fn pane<S: Studying>() -> AnyView {
    let listing = Model::of_app(|app| Some(app.screen_as::<S>()?.listing(app.services())));
    let current =
        Model::of_app(|app| Some((id_of(&app.screen_as::<S>()?.desk().study.path), app.services().shows_moves)));
    effect(move || {
        listing.with(|_| Some(()));
        if let Some((id, _)) = current.with(Clone::clone) {
            browser::after(0, move || _ = select(&id));
        }
    });
    let list =
        tag("div", "").set("id", "moves").set("role", "listbox").set("tabindex", "0").set("aria-label", &t(key::MOVES));
    let tools = follow_screen(S::list_tools, |tools| div("list-tools", tools.iter().map(control).collect()));
    let is_open = Model::of_app(|app| app.services().shows_moves);
    let pane = tag("div", "pane").on_built(move |pane| {
        let pane = pane.clone();
        effect(move || page::set_attribute(&pane, "data-open", is_open.with(|is_open| is_open.then_some(""))));
    });
    // Whoever draws with a pointer has no use for the board's cursor, so the arrows walk the list.
    let listener =
        window_event_listener_untyped("click", |event| _ = page::targets(&event, ".board").then(focus_if_pointing));
    on_cleanup(move || listener.remove());

    let prompt = |app: &App| app.screen_as::<S>()?.desk().prompt.clone();
    let question = Model::of_app(move |app| prompt(app).map(|prompt| prompt.question));
    let dialog = question.build(move |_| {
        crate::runtime::peek(prompt).map_or_else(nothing, |first| dialog(&first, Model::of_app(prompt)))
    });
    vec![pane.with(vec![tools, list.with(vec![listing.draw_some(rows)])]), dialog].into_any()
}

fn focus_if_pointing() {
    find("[data-input=pointer] #moves").map(|list| list.focus());
}

/// Marks the current move, and scrolls the list alone to it.
fn select(id: &str) -> Option<()> {
    let (list, chip) = (find("#moves")?, find(&format!("#{id}"))?);
    find("#moves [aria-selected]").inspect(|earlier| page::set_attribute(earlier, "aria-selected", None));
    page::set_attribute(&chip, "aria-selected", Some("true"));
    page::set_attribute(&list, "aria-activedescendant", Some(id));
    let (top, bottom) = (chip.offset_top(), chip.offset_top() + chip.offset_height());
    list.set_scroll_top(list.scroll_top().max(bottom - list.client_height()).min(top));
    Some(())
}

fn option(path: &[Line], label: String, spoken: &str) -> AnyView {
    let (chip, path) =
        (tag("span", "move").set("id", &id_of(path)).set("role", "option").set("aria-label", spoken), path.to_vec());
    chip.on("click", move |_| act(Edit::Visit(path.clone()))).text(label)
}

fn rows(listing: &Listing) -> AnyView {
    let silent = |name, class| tag(name, class).set("aria-hidden", "true");
    let turn = |turn: &Turn| {
        let chips = turn.chips.iter().map(|chip| option(&chip.path, chip.label.clone(), &chip.spoken));
        let number = silent("span", "turn-number").text(format!("{}.", turn.number));
        tag("span", &format!("turn {}", turn.colour.name())).with([number].into_iter().chain(chips).collect())
    };
    let row = |(index, row): (usize, &Row)| {
        let start = (index == 0).then(|| option(&listing.start, t(key::MOVES_START), &t(key::MOVES_START)));
        let note = (!row.note.is_empty()).then(|| silent("p", "move-note").set("dir", "auto").text(row.note.clone()));
        let parts = start.into_iter().chain(row.turns.iter().map(turn)).chain(note).collect();
        tag("div", &format!("moves-row depth-{}", row.depth.min(MOST_INDENTS))).with(parts)
    };
    let blank = [Row { depth: 0, turns: Vec::new(), note: String::new() }];
    let rows = if listing.rows.is_empty() { &blank[..] } else { &listing.rows };
    Vec::from_iter(rows.iter().enumerate().map(row)).into_any()
}

fn typed() -> Option<String> {
    Some(find("#answer")?.unchecked_into::<HtmlTextAreaElement>().value())
}

fn dialog(first: &Prompt, prompt: Model<Option<Prompt>>) -> AnyView {
    browser::after(0, || {
        let dialog = find("dialog").map(JsCast::unchecked_into::<HtmlDialogElement>);
        dialog.filter(|it| it.show_modal().is_ok()).inspect(|it| double_tap::shield_dialog(it));
        page::focus("#answer");
    });
    let (is_note, title) = (first.question == Question::Note, t(first.question.label()));
    let answer = |text: Option<String>| {
        act(Edit::Answer(text));
        page::keep_focus();
    };
    // Closing a note keeps what was typed.
    let close = move || answer(typed().filter(|_| is_note));
    let on_key = move |event: &web_sys::Event| {
        let press: &KeyboardEvent = event.unchecked_ref();
        if press.key() == "Enter" && !is_note && !is_composing(press) {
            event.prevent_default();
            answer(typed());
        }
    };
    let field = tag("textarea", "").set("id", "answer").set("rows", if is_note { "4" } else { "2" }).set("dir", "auto");
    let fault = prompt.part(|prompt| prompt.fault.clone()).draw_some(|fault| paragraph("notice", fault.clone()));
    let parts = vec![
        div(
            "dialog-top",
            vec![text("h2", "", title.clone()), button("tool bare", t(key::CLOSE), Some(icon::CLOSE), close)],
        ),
        field.set("aria-label", &title).on("keydown", on_key).text(first.text.clone()),
        tag("div", "").set("role", "alert").with(vec![fault]),
        div("actions", vec![button("button primary", t(key::PROMPT_OK), None, move || answer(typed()))]),
    ];
    let on_cancel = move |event: &web_sys::Event| {
        event.prevent_default();
        close();
    };
    tag("dialog", "prompt")
        .set("aria-label", &title)
        .on("cancel", on_cancel)
        .on("close", move |_| answer(None))
        .with(parts)
}
