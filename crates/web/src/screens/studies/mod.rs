//! The saved studies.

use crate::{
    state::select_screen,
    widgets::{Page, Removed, SomeCards},
    words::{counted, t_with},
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
    view! {
        <Page class="shelves">
            <SomeCards
                cards=select_screen(|studies: &Studies, services| Some(studies.cards(services)))
                none=key::STUDIES_NONE
                list=|pages| Message::List(pages).into()
                export=Message::Export.into()
                beside=remove_button
            />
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
