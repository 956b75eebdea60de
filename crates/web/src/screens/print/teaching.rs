//! The rules for a child, and the plan of a lesson for a teacher.

use super::{SheetFrame, boards::EmptyBoard};
use crate::{
    board::Diagram,
    share::{QrCode, SiteAddress},
    state::peek,
    words::{counted, message, t, words},
};
use dotbox_app::{
    Route,
    diagrams::Figure,
    key,
    screens::print::{Activity, LESSON_MINUTES, lesson_activities},
    text::Key,
};
use dotbox_party::Seats;
use dotbox_rules::Size;
use leptos::prelude::*;

#[component]
pub fn Rules() -> impl IntoView {
    const RULES: [(Key, Figure); 3] = [
        (key::HELP_RULES_1, Figure::ThreeSides),
        (key::HELP_RULES_2, Figure::Closed),
        (key::HELP_RULES_3, Figure::Control),
    ];
    let seats = peek(|app| app.services().nameplates(&Seats::nameless()));
    let rule = move |(text, figure): (Key, Figure)| view! { <li><Diagram view=figure.view(&seats) /><p {..message(text)} /></li> };
    let site = SiteAddress::find();
    view! {
        <SheetFrame kind="rules" title=t(key::HELP)>
            <ol>{RULES.into_iter().map(rule).collect_view()}</ol>
            <div class="try-it">
                <EmptyBoard size=Size::SMALL />
                <div>
                    <h3 {..message(key::SHEET_TRY)} />
                    <p {..message(key::SHEET_TRY_HOW)} />
                    <p {..message(key::HELP_SAFE_1)} />
                    <p class="scan">
                        {move || site.try_get().flatten().map(|site| view! { <QrCode link=site.link(&Route::MENU) /> })}
                        <span {..message(key::SHEET_SCAN)} />
                    </p>
                </div>
            </div>
        </SheetFrame>
    }
}

#[component]
pub fn LessonPlan(has_tablets: bool) -> impl IntoView {
    let activity = |Activity { minutes, title, how }: Activity| {
        view! {
            <tr>
                <td {..words(counted(key::LESSON_PLAN_MINUTES, minutes))} />
                <th scope="row" {..message(title)} />
                <td {..message(how)} />
            </tr>
        }
    };
    let [about, needs] = match has_tablets {
        true => [key::PRINT_WITH_TABLETS, key::LESSON_PLAN_NEEDS_TABLETS],
        false => [key::PRINT_WITHOUT_TABLETS, key::LESSON_PLAN_NEEDS_PAPER],
    };
    let part = |heading: Key, text: Key| view! { <h3 {..message(heading)} /><p {..message(text)} /> };
    view! {
        <SheetFrame kind="lesson" title=counted(key::LESSON_PLAN, LESSON_MINUTES) about=t(about)>
            {part(key::LESSON_PLAN_AIM, key::LESSON_PLAN_AIM_TEXT)}
            {part(key::LESSON_PLAN_NEEDS, needs)}
            <table><tbody>{lesson_activities(has_tablets).into_iter().map(activity).collect_view()}</tbody></table>
            {part(key::LESSON_PLAN_FURTHER, key::LESSON_PLAN_FURTHER_TEXT)}
        </SheetFrame>
    }
}
