//! A player's name, and the stamp that it makes.

use crate::{
    board::Badge,
    runtime::act,
    state::{select, select_setting},
    words::message,
};
use dotbox_app::{Setting, key};
use dotbox_party::{Colour, Mover, Seat};
use leptos::{html, prelude::*};

#[component]
pub fn NameField(colour: Colour) -> impl IntoView {
    let seat = select(move |app| app.services().nameplate(&Seat { colour, mover: Mover::Here, name: None }, false));
    let name = select_setting(move |settings| settings.name(colour).to_owned());
    let field = NodeRef::<html::Input>::new();
    // The field is filled from the settings only while nobody types in it, so that an input method is not disturbed.
    Effect::new(move || {
        let name = name.get();
        if let Some(field) = field.get().filter(|field| field.matches(":focus") == Ok(false)) {
            field.set_value(&name);
        }
    });
    let label = [key::NAMES_BLUE, key::NAMES_RED, key::NAMES_GREEN, key::NAMES_PURPLE][colour as usize];
    view! {
        <div class="name-field">
            <div class=colour.name()>{move || view! { <Badge seat=seat.get() /> }}</div>
            <label>
                <span {..message(label)} />
                <input
                    node_ref=field
                    type="text"
                    autocomplete="off"
                    maxlength="24"
                    on:input=move |event| act(Setting::Name(colour, event_target_value(&event)))
                />
            </label>
        </div>
    }
}
