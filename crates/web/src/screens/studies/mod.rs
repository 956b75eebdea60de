//! The way in to boards and records, and the saved studies.

use crate::{
    doodles::Doodle,
    state::select_screen,
    widgets::{Link, Page, Removed, Section, SomeCards},
    words::{counted, message, t, t_with},
};
use dotbox_app::{
    Action, Route,
    cards::Card,
    icon, key,
    panel::{Control, Look},
    route::Kept,
    screens::studies::{Message, Studies},
    services::store::MOST_REMOVED_STUDIES,
};
use leptos::prelude::*;

#[component]
pub fn StudiesScreen() -> impl IntoView {
    let removed = select_screen(|studies: &Studies, services| {
        let item = |(id, name)| (name, Action::from(Message::SetRemoved(id, false)));
        studies.removed(services).into_iter().map(item).collect::<Vec<(String, Action)>>()
    });
    let cards = select_screen(|studies: &Studies, services| Some(studies.cards(services)));
    let ways = [(Route::ANALYSIS, icon::LENS, key::ANALYSIS), (Route::Open, icon::OPEN, key::OPEN)];
    let way = |(to, icon, label)| view! { <Link class="button" to><Doodle icon /><span {..message(label)} /></Link> };
    view! {
        <Page class="shelves">
            <nav class="actions">{ways.into_iter().map(way).collect_view()}</nav>
            <Show when=move || cards.read().as_ref().is_some_and(|cards| !cards.shown.is_empty())>
                <Section heading=t(key::STUDIES)>
                    <SomeCards
                        cards
                        list=|pages| Message::List(pages).into()
                        export=Message::Export.into()
                        beside=remove_button
                    />
                </Section>
            </Show>
            {move || {
                let summary = counted(key::STUDIES_REMOVED, removed.read().len());
                view! { <Removed summary items=removed.get() most_kept=MOST_REMOVED_STUDIES /> }
            }}
        </Page>
    }
}

fn remove_button(card: &Card) -> Option<Control> {
    let Route::Study { kept: Kept::Stored(id), .. } = card.route else { return None };
    let label = t_with(key::STUDY_REMOVE, &[("name", card.label.as_str().into())]);
    Some(Control::new(Look::Bare, label, Message::SetRemoved(id, true)).icon(icon::CLOSE))
}
