//! Buttons, links, choices and pickers.

use super::{div, element, span, text};
use crate::leptos::*;
use crate::{
    browser::{self, page},
    doodles::icon,
    runtime::{act, t},
    tag::{Property, Tag, tag},
};
use dotbox_app::{
    Action, Route, Setting,
    icon::Icon,
    key,
    panel::{Choices, Control, Look},
    services::store::SHORTEST_SIDE,
    text::Key,
};
use dotbox_rules::Size;
use web_sys::HtmlInputElement;

const fn class(look: Look) -> &'static str {
    match look {
        Look::Primary => "button primary",
        Look::Plain => "button",
        Look::Quiet => "quiet",
        Look::Tool => "tool",
        Look::Switch => "tool switch",
        Look::Stepper => "tool stepper",
        Look::Drawer => "tool drawer",
        Look::Row => "quiet row",
        Look::Bare => "tool bare",
    }
}

/// A button that the app has described.
pub fn control(control: &Control) -> AnyView {
    let run = control.action.clone().map(|action| Box::new(move || act(action.clone())) as _);
    build(class(control.look), control.label.clone(), control.icon, control.pressed, run)
}

/// A button for something that only the browser can do.
pub fn button(
    class: &'static str,
    label: String,
    strokes: Option<Icon>,
    run: impl Fn() + Send + Sync + 'static,
) -> AnyView {
    build(class, label, strokes, None, Some(Box::new(run)))
}

/// One with nothing to run is shown disabled. It can still hold focus, so that focus does not jump when it becomes so.
fn build(
    class: &'static str,
    label: String,
    strokes: Option<Icon>,
    pressed: Option<bool>,
    run: Option<Box<dyn Fn() + Send + Sync>>,
) -> AnyView {
    let content: Vec<AnyView> = strokes.map(icon).into_iter().chain([span("label", label)]).collect();
    let disabled = run.is_none().then_some("true");
    let on_click = move |_: &web_sys::Event| {
        run.iter().for_each(|run| run());
        page::keep_focus();
    };
    let button = tag("button", class).set("type", "button").maybe("aria-disabled", disabled);
    button
        .maybe("aria-pressed", pressed.map(|pressed| if pressed { "true" } else { "false" }))
        .on("click", on_click)
        .with(content)
}

pub fn link(class: &'static str, route: &Route, children: Vec<AnyView>) -> AnyView {
    tag("a", class).set("href", &route.to_string()).with(children)
}

/// One option of [`choices`].
pub fn radio(name: &'static str, label: String, checked: bool, action: impl Into<Action>) -> AnyView {
    radio_with(name, span("face", label), checked, action.into())
}

pub fn radio_with(name: &'static str, face: AnyView, checked: bool, action: Action) -> AnyView {
    element(
        "label",
        "choice radio",
        vec![input(tag("input", "").set("type", "radio").set("name", name), checked, action), face],
    )
}

/// With its id it keeps the focus when the screen is built anew.
pub fn checkbox(id: &'static str, label: Key, on: bool, setting: fn(bool) -> Setting) -> AnyView {
    let input = input(tag("input", "").set("type", "checkbox").set("id", id), on, setting(!on).into());
    element("label", "choice checkbox", vec![input, span("face", t(label))])
}

fn input(input: Tag, checked: bool, action: Action) -> AnyView {
    input.property("checked", Property::Flag(checked)).on("change", move |_| act(action.clone())).empty()
}

pub fn choices(class: &'static str, legend: String, options: Vec<AnyView>) -> AnyView {
    element("fieldset", class, vec![text("legend", "", legend), div("options", options)])
}

pub fn select(Choices { label, options, chosen }: &Choices) -> AnyView {
    let actions: Vec<Action> = options.iter().map(|option| option.1.clone()).collect();
    let on_change = move |event: &web_sys::Event| {
        event_target_value(event)
            .parse()
            .ok()
            .and_then(|index: usize| actions.get(index).cloned())
            .into_iter()
            .for_each(act);
    };
    let option = |(index, (name, _)): (usize, &(String, Action))| {
        tag("option", "")
            .number("value", index as i32)
            .property("selected", Property::Flag(index == *chosen))
            .text(name.clone())
    };
    let list = tag("select", "").on("change", on_change).with(options.iter().enumerate().map(option).collect());
    element("label", "", vec![span("", label.clone()), list])
}

/// Lists of widths and heights.
pub fn size_picker(size: Size, on_change: fn(Size)) -> AnyView {
    let side = |key, current: u8, resize: fn(Size, u8) -> (u8, u8)| {
        let on_change = move |event: &web_sys::Event| {
            let (width, height) = resize(size, event_target_value(event).parse().unwrap_or(current));
            Size::new(width, height).into_iter().for_each(on_change);
        };
        let option = |length: u8| {
            tag("option", "")
                .number("value", length.into())
                .property("selected", Property::Flag(length == current))
                .text(length.to_string())
        };
        let options: Vec<_> = (SHORTEST_SIDE..=Size::LONGEST_SIDE).map(option).collect();
        element("label", "", vec![span("", t(key)), tag("select", "").on("change", on_change).with(options)])
    };
    let width = side(key::SIZE_WIDTH, size.width(), |size, width| (width, size.height()));
    let height = side(key::SIZE_HEIGHT, size.height(), |size, height| (size.width(), height));
    div("size-picker", vec![width, height])
}

/// A button that picks a file of at most `most_bytes`. `read` gives `None` if it cannot be read.
pub fn file_button<Reading: Future<Output = Option<Action>> + 'static>(
    label: String,
    most_bytes: usize,
    read: fn(gloo_file::File) -> Reading,
) -> AnyView {
    let on_change = move |event: &web_sys::Event| {
        let input: HtmlInputElement = event_target(event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // Otherwise picking the same file again would not be a change.
        input.set_value("");
        if file.size() > most_bytes as f64 {
            return act(Action::FileRefused { is_too_large: true });
        }
        browser::spawn(
            async move { act(read(file.into()).await.unwrap_or(Action::FileRefused { is_too_large: false })) },
        );
    };
    element(
        "label",
        "button file",
        vec![span("", label), tag("input", "").set("type", "file").on("change", on_change).empty()],
    )
}
