//! Names, looks, keys, and the stored data.

use super::stage::badge;
use crate::leptos::{window, *};
use crate::{
    browser::find,
    model::{Model, effect, follow, follow_screen},
    runtime::{act, counted, peek, t},
    tag::tag,
    widgets::*,
};
use dotbox_app::{
    Action, Setting, key,
    panel::{Control, Look},
    screens::Settings,
    services::store::{self, MOST_IMPORT_BYTES, Paper},
    text::Language,
};
use dotbox_party::{Colour, Mover, Seat, live::IDLE_DAYS};
use wasm_bindgen::JsCast;

pub fn screen() -> AnyView {
    let names = Colour::ALL.map(name_field).into_iter().chain([paragraph("small", t(key::NAMES_NOTE))]).collect();
    let safety = follow(
        |app| (app.services().is_persisted, app.services().has_offline_copy),
        |&(is_persisted, has_offline_copy)| {
            let data = t(if is_persisted { key::DATA_PERSISTED } else { key::DATA_NOT_PERSISTED });
            let copy = t(if has_offline_copy { key::OFFLINE_READY } else { key::OFFLINE_NOT_READY });
            vec![paragraph("small", data), paragraph("small", copy)].into_any()
        },
    );
    let buttons =
        follow_screen(|settings: &Settings, _| settings.has_unreadable_data, |&has_unreadable| data(has_unreadable));
    let parts = vec![
        section("", t(key::NAMES), names),
        section("", t(key::DISPLAY), vec![follow(|app| app.services().settings().clone(), display)]),
        section(
            "",
            t(key::DATA),
            vec![
                paragraph("", t(key::DATA_NOTE)),
                paragraph("", counted(key::DATA_ROOMS, IDLE_DAYS as usize)),
                buttons,
                safety,
            ],
        ),
    ];
    page("prose", parts)
}

fn name_field(colour: Colour) -> AnyView {
    let seat = move || Seat { colour, mover: Mover::Here, name: None };
    let stamp = follow(move |app| app.services().nameplate(&seat(), false), badge);
    let store = move |event: &web_sys::Event| act(Setting::Name(colour, event_target_value(event)));
    let field = tag("input", "")
        .set("type", "text")
        .set("autocomplete", "off")
        .set("maxlength", "24")
        .on("input", store)
        .empty();
    // The field is filled from the settings only while nobody types in it, so that an input method is not disturbed.
    let name = Model::of_app(move |app| app.services().settings().name(colour).to_owned());
    effect(move || {
        let field = find(&format!(".name-field > .{} + label input:not(:focus)", colour.name()));
        name.with(|name| field.map(|field| field.unchecked_into::<web_sys::HtmlInputElement>().set_value(name)));
    });
    let label = t([key::NAMES_BLUE, key::NAMES_RED, key::NAMES_GREEN, key::NAMES_PURPLE][colour as usize]);
    div("name-field", vec![div(colour.name(), vec![stamp]), element("label", "", vec![span("", label), field])])
}

fn display(settings: &store::Settings) -> AnyView {
    let themes = [(Paper::Auto, key::THEME_AUTO), (Paper::Light, key::THEME_LIGHT), (Paper::Dark, key::THEME_DARK)]
        .map(|(theme, key)| radio("theme", t(key), theme == settings.theme, Setting::Paper(theme)));
    let furigana = || checkbox("furigana", key::FURIGANA, settings.furigana, Setting::Furigana);
    vec![
        if peek(|app| app.texts().language()) == Language::Japanese { furigana() } else { nothing() },
        choices("", t(key::THEME), themes.into()),
        checkbox("sound", key::SOUND, settings.sound, Setting::Sound),
        checkbox("warning", key::WARNING, settings.warning, Setting::Warning),
        checkbox("typed-moves", key::TYPED_MOVES, settings.typed_moves, Setting::TypedMoves),
        checkbox("letter-keys", key::LETTER_KEYS, settings.letter_keys, Setting::LetterKeys),
    ]
    .into_any()
}

fn data(has_unreadable: bool) -> AnyView {
    let erase = || {
        if window().confirm_with_message(&t(key::DATA_ERASE_CONFIRM)) == Ok(true) {
            act(Action::EraseData);
        }
    };
    let read = |file: gloo_file::File| async move {
        gloo_file::futures::read_as_text(&file).await.ok().map(Action::ImportData)
    };
    let mut buttons = vec![
        control(&Control::new(Look::Plain, t(key::DATA_EXPORT), Action::ExportData)),
        file_button(t(key::DATA_IMPORT), MOST_IMPORT_BYTES, read),
        button("button red", t(key::DATA_ERASE), None, erase),
    ];
    buttons.extend(
        has_unreadable.then(|| control(&Control::new(Look::Plain, t(key::DATA_UNREADABLE), Action::ExportAside))),
    );
    div("actions", buttons)
}
