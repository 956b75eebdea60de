//! Buttons and links.

use crate::{
    browser::{self, page},
    doodles::Doodle,
    runtime::act,
    words::words,
};
use dotbox_app::{
    Action, Route,
    icon::Icon,
    panel::{Control, Look},
};
use leptos::prelude::*;
use std::cell::Cell;
use web_sys::HtmlInputElement;

const fn class_of(look: Look) -> &'static str {
    match look {
        Look::Primary => "button primary",
        Look::Plain => "button",
        Look::Quiet => "quiet",
        Look::Tool => "tool",
        Look::Switch => "tool switch",
        Look::Stepper => "tool stepper",
        Look::Drawer => "tool drawer",
        Look::Keyboard => "tool keyboard",
        Look::Row => "quiet row",
        Look::Bare => "tool bare",
    }
}

/// What a control does.
pub struct Handler(Box<dyn Fn() + Send>);

impl Handler {
    pub fn run(&self) {
        (self.0)();
    }
}

impl<F: Fn() + Send + 'static> From<F> for Handler {
    fn from(run: F) -> Handler {
        Handler(Box::new(run))
    }
}

#[component]
pub fn Button(
    class: &'static str,
    label: String,
    #[prop(optional_no_strip)] icon: Option<Icon>,
    /// Makes it a switch.
    #[prop(optional_no_strip)]
    pressed: Option<bool>,
    /// It can still hold focus, so that focus does not jump when it becomes so.
    #[prop(optional)]
    is_disabled: bool,
    #[prop(into)] on_press: Handler,
) -> impl IntoView {
    thread_local!(static PRESSED_LABEL: Cell<Option<String>> = const { Cell::new(None) });
    let (at_press, at_release) = (label.clone(), label.clone());
    view! {
        <button
            class=class
            type="button"
            aria-disabled=is_disabled.then_some("true")
            aria-pressed=pressed.map(|pressed| if pressed { "true" } else { "false" })
            on:pointerdown=move |_| PRESSED_LABEL.set(Some(at_press.clone()))
            on:click=move |event| {
                // A button that has taken another's place under a finger does not take its tap.
                if PRESSED_LABEL.take().is_none_or(|pressed| pressed == at_release || event.detail() == 0) {
                    on_press.run();
                }
                page::keep_focus();
            }
        >
            {icon.map(|icon| view! { <Doodle icon /> })}
            <span class="label" {..words(label)} />
        </button>
    }
}

/// A button as the app describes one.
#[component]
pub fn ControlButton(control: Control) -> impl IntoView {
    let Control { label, look, icon, pressed, action } = control;
    let is_disabled = action.is_none();
    let on_press = move || {
        if let Some(action) = &action {
            act(action.clone());
        }
    };
    view! { <Button class=class_of(look) label icon pressed is_disabled on_press /> }
}

#[component]
pub fn Controls(controls: Vec<Control>) -> impl IntoView {
    controls.into_iter().map(|control| view! { <ControlButton control /> }).collect_view()
}

#[component]
pub fn Link(#[prop(optional)] class: &'static str, to: Route, children: Children) -> impl IntoView {
    view! { <a class=class href=to.to_string()>{children()}</a> }
}

/// Picks a file of at most `most_bytes`. `read` gives `None` if it cannot be read.
#[component]
pub fn FileButton<Reading: Future<Output = Option<Action>> + 'static>(
    label: String,
    most_bytes: usize,
    read: fn(gloo_file::File) -> Reading,
    /// Is told whether the file was too large.
    refusal: fn(bool) -> Action,
) -> impl IntoView {
    let on_change = move |event: web_sys::Event| {
        let input: HtmlInputElement = event_target(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // Otherwise picking the same file again would not be a change.
        input.set_value("");
        if file.size() > most_bytes as f64 {
            return act(refusal(true));
        }
        browser::spawn(async move { act(read(file.into()).await.unwrap_or_else(|| refusal(false))) });
    };
    view! {
        <label class="button file">
            <span {..words(label)} />
            <input type="file" on:change=on_change />
        </label>
    }
}
