//! Names, looks, keys, and the stored data.

mod home_screen;

use crate::{
    browser::files::can_download,
    runtime::act,
    state::{peek, select, select_screen, select_setting},
    widgets::{Button, Checkbox, ChoiceRow, FileButton, NameField, Page, Radio, Section},
    words::{changing_words, counted, message, t, words},
};
use dotbox_app::{
    Action, Setting, key,
    screens::settings::{Message, Settings},
    services::store::{MOST_IMPORT_BYTES, Paper},
    text::{Key, Language},
};
use dotbox_party::{Colour, live::IDLE_DAYS};
use home_screen::HomeScreenButton;
use leptos::prelude::*;

#[component]
pub fn SettingsScreen() -> impl IntoView {
    view! {
        <Page class="prose">
            <Section heading=t(key::NAMES)>
                {Colour::ALL.into_iter().map(|colour| view! { <NameField colour /> }).collect_view()}
                <p class="small" {..message(key::NAMES_NOTE)} />
            </Section>
            <Section heading=t(key::DISPLAY)><Display /></Section>
            <Section heading=t(key::DATA)><StoredData /></Section>
        </Page>
    }
}

#[component]
fn Display() -> impl IntoView {
    let furigana =
        || view! { <Checkbox id="furigana" label=key::FURIGANA is_on=|it| it.furigana set=Setting::Furigana /> };
    view! {
        {peek(|app| app.texts().language() == Language::Japanese).then(furigana)}
        <ChoiceRow legend=key::THEME>
            <PaperChoice paper=Paper::Auto label=key::THEME_AUTO />
            <PaperChoice paper=Paper::Light label=key::THEME_LIGHT />
            <PaperChoice paper=Paper::Dark label=key::THEME_DARK />
        </ChoiceRow>
        <Checkbox id="sound" label=key::SOUND is_on=|it| it.sound set=Setting::Sound />
        <Checkbox id="warning" label=key::WARNING is_on=|it| it.warning set=Setting::Warning />
        <Checkbox id="typed-moves" label=key::TYPED_MOVES is_on=|it| it.typed_moves set=Setting::TypedMoves />
        <Checkbox id="letter-keys" label=key::LETTER_KEYS is_on=|it| it.letter_keys set=Setting::LetterKeys />
    }
}

#[component]
fn PaperChoice(paper: Paper, label: Key) -> impl IntoView {
    let is_chosen = select_setting(move |settings| settings.theme == paper);
    view! {
        <Radio name="theme" is_chosen on_choose=move || act(Setting::Paper(paper))>
            <span class="face" {..message(label)} />
        </Radio>
    }
}

#[component]
fn StoredData() -> impl IntoView {
    let has_unreadable = select_screen(|settings: &Settings, _| settings.has_unreadable_data);
    let persistence = select(|app| {
        app.texts().get(if app.services().is_persisted { key::DATA_PERSISTED } else { key::DATA_NOT_PERSISTED })
    });
    let offline_copy = select(|app| {
        app.texts().get(if app.services().has_offline_copy { key::OFFLINE_READY } else { key::OFFLINE_NOT_READY })
    });
    view! {
        <p {..message(key::DATA_NOTE)} />
        <p {..words(counted(key::DATA_ROOMS, IDLE_DAYS as usize))} />
        <div class="actions">
            {can_download().then(|| view! {
                <Button class="button" label=t(key::DATA_EXPORT) on_press=|| act(Message::ExportData) />
            })}
            <FileButton
                label=t(key::DATA_IMPORT)
                most_bytes=MOST_IMPORT_BYTES
                read=read_import
                refusal=|is_too_large| Message::FileRefused { is_too_large }.into()
            />
            <HomeScreenButton />
            <Button class="button red" label=t(key::DATA_ERASE) on_press=erase />
            <Show when=move || has_unreadable.get()>
                <Button class="button" label=t(key::DATA_UNREADABLE) on_press=|| act(Message::ExportAside) />
            </Show>
        </div>
        {(!can_download()).then(|| view! { <p class="small" {..message(key::NO_DOWNLOADS)} /> })}
        <p class="small" {..changing_words(persistence)} />
        <p class="small" {..message(key::DATA_HOME_SCREEN)} />
        <p class="small" {..changing_words(offline_copy)} />
    }
}

async fn read_import(file: gloo_file::File) -> Option<Action> {
    Some(Message::ImportData(gloo_file::futures::read_as_text(&file).await.ok()?).into())
}

fn erase() {
    if window().confirm_with_message(&t(key::DATA_ERASE_CONFIRM)) == Ok(true) {
        act(Message::EraseData);
    }
}
