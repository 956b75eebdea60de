//! Names, looks, keys, and the stored data.

use crate::{
    board::drawing,
    doodles,
    runtime::{live, peek, send, t},
    widgets::*,
};
use dotbox_app::{
    App, Event, Opponent, Setting,
    board::Ink,
    stored::{MOST_IMPORT_BYTES, Theme},
};
use dotbox_rules::Player;
use leptos::prelude::{window, *};

pub fn screen() -> AnyView {
    let names = vec![name_field(Ink::Blue), name_field(Ink::Red), paragraph("small", t("names-note"))];
    let parts = vec![
        section("", t("names"), names),
        section("", t("display"), vec![live(display)]),
        section("", t("data"), vec![paragraph("", t("data-note")), live(data)]),
    ];
    page("prose", t("settings"), parts)
}

fn name_field(ink: Ink) -> AnyView {
    let stamp = live(move |app| {
        let seats = app.seats(Opponent::Two, Player::First);
        let seat = if ink == Ink::Blue { &seats.first } else { &seats.second };
        let stamp = drawing::group(ink.name().into(), vec![drawing::hanko(seat)]);
        doodles::sketch("badge", "-38 -38 76 76".into(), vec![stamp])
    });
    let stored =
        move |app: &App| if ink == Ink::Blue { &app.settings().blue_name } else { &app.settings().red_name }.clone();
    let store = move |event: web_sys::Event| send(Event::Change(Setting::Name(ink, event_target_value(&event))));
    let field = view! { <input type="text" autocomplete="off" maxlength="24" on:input=store /> }.into_any();
    // The field is filled from the settings only while nobody types in it, so that an input method is not disturbed.
    Effect::new(move || {
        let name = crate::runtime::watch(stored);
        if let Some(field) = crate::browser::find(&format!(".name-field.{}-name input:not(:focus)", ink.name())) {
            wasm_bindgen::JsCast::unchecked_into::<web_sys::HtmlInputElement>(field).set_value(&name);
        }
    });
    let class = if ink == Ink::Blue { "name-field blue-name" } else { "name-field red-name" };
    div(class, vec![stamp, element("label", "", vec![span("", t(&format!("names-{}", ink.name()))), field])])
}

fn display(app: &App) -> AnyView {
    let settings = app.settings();
    let theme = |theme: Theme| {
        let label = vec![plain(t(&format!("theme-{}", theme.name())))];
        choice("radio", "theme", label, theme == settings.theme, Event::Change(Setting::Theme(theme)))
    };
    let switch = |key: &'static str, on: bool, setting: fn(bool) -> Setting| {
        choice("checkbox", key, vec![plain(t(key))], on, Event::Change(setting(!on)))
    };
    vec![
        choices("", t("theme"), Theme::ALL.map(theme).into()),
        switch("sound", settings.sound, Setting::Sound),
        switch("typed-moves", settings.typed_moves, Setting::TypedMoves),
        switch("letter-keys", settings.letter_keys, Setting::LetterKeys),
    ]
    .into_any()
}

fn data(app: &App) -> AnyView {
    let erase = || {
        if window().confirm_with_message(&peek(|app| app.texts.get("data-erase-confirm"))) == Ok(true) {
            send(Event::EraseData);
        }
    };
    let mut buttons = vec![
        Button::new("button", t("data-export")).sends(Event::ExportData),
        file_button(t("data-import"), MOST_IMPORT_BYTES, "import-too-large", |text| send(Event::ImportData(text))),
        Button::new("button red", t("data-erase")).id("erase").runs(erase),
    ];
    if app.has_unreadable_data() {
        buttons.push(Button::new("button", t("data-unreadable")).sends(Event::ExportUnreadable));
    }
    div("actions", buttons)
}
