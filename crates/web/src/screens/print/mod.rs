//! The screen that makes sheets to print. It shows them as they will come out.

mod boards;
mod certificate;
mod tables;
mod teaching;

use crate::{
    doodles::Logo,
    runtime::act,
    share::SiteAddress,
    state::{peek, select, select_screen},
    widgets::{Button, ChoiceRow, Lists, Page, Radio, SizePicker},
    words::{message, t, words},
};
use boards::{Answers, DotPaper, Game, Puzzles};
use certificate::CertificateSheet;
use dotbox_app::{
    icon, key,
    route::Printout,
    screens::print::{Message, Print, Sheet},
    text::Key,
};
use dotbox_rules::Size;
use leptos::prelude::*;
use tables::{League, Standings};
use teaching::{LessonPlan, Rules};

#[component]
pub fn PrintScreen() -> impl IntoView {
    let printout = select_screen(|print: &Print, _| Some(print.printout().clone()));
    let size =
        Memo::new(move |_| if let Some(Printout::Paper { size, .. }) = *printout.read() { Some(size) } else { None });
    let has_name = Memo::new(move |_| matches!(*printout.read(), Some(Printout::Certificate { .. })));
    let (choices, sheets) = (select_screen(Print::choices), select_screen(Print::sheets));
    let site = SiteAddress::find();
    let has_useless_codes = move || {
        site.read().as_ref().is_some_and(|site| site.is_only_here)
            && sheets.read().iter().any(|sheet| matches!(sheet, Sheet::Rules | Sheet::Puzzles(_)))
    };
    let why_not = select(|app| app.screen().notes(app.services()).status);
    let button_or_why_not = move || match why_not.get() {
        Some(why_not) => view! { <p role="status" {..words(why_not)} /> }.into_any(),
        None => {
            let print = || _ = window().print();
            view! { <Button class="button primary" label=t(key::PRINT) icon=Some(icon::PRINTER) on_press=print /> }
                .into_any()
        }
    };
    view! {
        <Page class="printing">
            <div class="print-options">
                <Kinds printout />
                <div class="size-picker">
                    <SizePicker size on_choose=resize />
                    {move || view! { <Lists choices=choices.get() /> }}
                    <Show when=move || has_name.get()><RecipientField /></Show>
                </div>
                {button_or_why_not}
                <p class="small" {..message(key::PRINT_FITS)} />
                <Show when=has_useless_codes><p class="small" {..message(key::PRINT_ONLY_HERE)} /></Show>
            </div>
            <div class="printout">{move || sheets.get().into_iter().map(draw).collect_view()}</div>
        </Page>
    }
}

fn draw(sheet: Sheet) -> AnyView {
    match sheet {
        Sheet::Paper { size, boards } => view! { <DotPaper size boards /> }.into_any(),
        Sheet::Rules => Rules().into_any(),
        Sheet::Puzzles(sheet) => view! { <Puzzles sheet /> }.into_any(),
        Sheet::Answers(sheet) => view! { <Answers sheet /> }.into_any(),
        Sheet::League { players } => view! { <League players /> }.into_any(),
        Sheet::Standings { date, rows } => view! { <Standings date rows /> }.into_any(),
        Sheet::Certificate(certificate) => view! { <CertificateSheet certificate /> }.into_any(),
        Sheet::Game(sheet) => view! { <Game sheet /> }.into_any(),
        Sheet::LessonPlan { has_tablets } => view! { <LessonPlan has_tablets /> }.into_any(),
    }
}

fn chosen() -> Option<Printout> {
    peek(|app| Some(app.screen_as::<Print>()?.printout().clone()))
}

fn resize(size: Size) {
    if let Some(Printout::Paper { boards, .. }) = chosen() {
        act(Message::Choose(Printout::Paper { size, boards }));
    }
}

#[component]
fn Kinds(printout: Memo<Option<Printout>>) -> impl IntoView {
    let option = move |(name, start): (Key, Printout)| {
        let kind = start.kind();
        let is_chosen = Memo::new(move |_| printout.read().as_ref().is_some_and(|it| it.kind() == kind));
        view! {
            <Radio name="sheet" is_chosen on_choose=move || act(Message::Choose(start.clone()))>
                <span class="face" {..message(name)} />
            </Radio>
        }
    };
    let kinds = peek(|app| app.screen_as().map(|print: &Print| print.kinds(app.services()))).unwrap_or_default();
    (!kinds.is_empty())
        .then(|| view! { <ChoiceRow legend=key::PRINT_WHAT>{kinds.into_iter().map(option).collect_view()}</ChoiceRow> })
}

#[component]
fn RecipientField() -> impl IntoView {
    let name = if let Some(Printout::Certificate { name, .. }) = chosen() { name } else { String::new() };
    view! {
        <label>
            <span {..message(key::SHEET_NAME)} />
            <input
                type="text"
                autocomplete="off"
                maxlength=Printout::LONGEST_NAME.to_string()
                value=name
                on:input=move |event| act(Message::Name(event_target_value(&event)))
            />
        </label>
    }
}

/// One page.
#[component]
fn SheetFrame(kind: &'static str, title: String, #[prop(optional)] about: String, children: Children) -> impl IntoView {
    view! {
        <section data-sheet=kind>
            <header>
                <h2 {..words(title)} />
                <Logo language=peek(|app| app.texts().language()) />
                <p {..words(about)} />
            </header>
            {children()}
        </section>
    }
}

/// A line to write on.
#[component]
fn Blank(label: Key) -> impl IntoView {
    view! { <span class="blank" {..message(label)} /> }
}
