//! Radio buttons, checkboxes and lists to choose from.

use super::button::Handler;
use crate::{
    runtime::act,
    state::select_setting,
    words::{message, words},
};
use dotbox_app::{ScreenMessage, Setting, panel::Choices, services::store::Settings, text::Key};
use leptos::prelude::*;

/// A row of radio buttons.
#[component]
pub fn ChoiceRow(#[prop(optional)] class: &'static str, legend: Key, children: Children) -> impl IntoView {
    view! {
        <fieldset class=class>
            <legend {..message(legend)} />
            <div class="options">{children()}</div>
        </fieldset>
    }
}

/// Its children are its face, of the class `face`.
#[component]
pub fn Radio(
    name: &'static str,
    is_chosen: Memo<bool>,
    #[prop(optional)] is_disabled: bool,
    #[prop(into)] on_choose: Handler,
    children: Children,
) -> impl IntoView {
    view! {
        <label class="choice radio">
            <input
                type="radio"
                name=name
                disabled=is_disabled
                checked=is_chosen.get_untracked()
                prop:checked=move || is_chosen.get()
                on:change=move |_| on_choose.run()
            />
            {children()}
        </label>
    }
}

/// A setting that is on or off. With its id it keeps the focus when the screen is drawn anew.
#[component]
pub fn Checkbox(id: &'static str, label: Key, is_on: fn(&Settings) -> bool, set: fn(bool) -> Setting) -> impl IntoView {
    let is_on = select_setting(is_on);
    view! {
        <label class="choice checkbox">
            <input
                type="checkbox"
                id=id
                prop:checked=move || is_on.get()
                on:change=move |event| act(set(event_target_checked(&event)))
            />
            <span class="face" {..message(label)} />
        </label>
    }
}

/// Each option has a number and a name.
#[component]
pub fn Select(
    label: String,
    options: Vec<(usize, String)>,
    chosen: usize,
    on_choose: Box<dyn Fn(usize) + Send>,
) -> impl IntoView {
    let option = |(number, name): (usize, String)| {
        let is_chosen = number == chosen;
        view! { <option value=number.to_string() selected=is_chosen prop:selected=is_chosen>{name}</option> }
    };
    let on_change = move |event: web_sys::Event| {
        if let Ok(number) = event_target_value(&event).parse() {
            on_choose(number);
        }
    };
    view! {
        <label>
            <span {..words(label)} />
            <select on:change=on_change>{options.into_iter().map(option).collect_view()}</select>
        </label>
    }
}

/// A list for each of a screen's choices.
#[component]
pub fn Lists<M: ScreenMessage>(choices: Vec<Choices<M>>) -> impl IntoView {
    let list = |Choices { label, options, chosen }: Choices<M>| {
        let (names, messages): (Vec<String>, Vec<M>) = options.into_iter().unzip();
        let on_choose = Box::new(move |index: usize| {
            if let Some(message) = messages.get(index) {
                act(message.clone());
            }
        });
        view! { <Select label options=names.into_iter().enumerate().collect() chosen on_choose /> }
    };
    choices.into_iter().map(list).collect_view()
}
