//! The document as a whole: its language and theme, focus, and the screen reader's log.

use super::{after, find, on_window};
use crate::{runtime::send, state::peek, words::t};
use dotbox_app::{Event, key, services::store::Paper, text::Language};
use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::Element;

const LOG_LENGTH: u32 = 8;

/// The address comes first, if it names one.
pub fn languages() -> Vec<String> {
    let (navigator, named) = (window().navigator(), root_attribute("data-language").into_iter());
    named.chain(navigator.languages().iter().filter_map(|tag| tag.as_string())).chain(navigator.language()).collect()
}

pub fn listen() {
    on_window("pointerdown", |_| set_root_attribute("data-input", "pointer"));
    on_window("visibilitychange", |_| send(Event::Hidden(document().hidden())));
    send(Event::Hidden(document().hidden()));
}

/// Whether the event happened in an element that matches `selector`.
pub fn targets(event: &web_sys::Event, selector: &str) -> bool {
    target_within(event, selector).is_some()
}

/// It goes by the way that the event came, since a handler may have taken its target out of the page by now.
pub fn target_within(event: &web_sys::Event, selector: &str) -> Option<Element> {
    let mut elements = event.composed_path().into_iter().filter_map(|target| target.dyn_into::<Element>().ok());
    elements.find(|element| element.matches(selector) == Ok(true))
}

/// Sets or removes an attribute, unless it is so already.
pub fn set_attribute(element: &Element, name: &str, value: Option<&str>) {
    _ = match value {
        _ if element.get_attribute(name).as_deref() == value => Ok(()),
        Some(value) => element.set_attribute(name, value),
        None => element.remove_attribute(name),
    };
}

pub fn root_attribute(name: &str) -> Option<String> {
    document().document_element()?.get_attribute(name)
}

pub fn set_root_attribute(name: &str, value: &str) {
    document().document_element().inspect(|html| set_attribute(html, name, Some(value)));
}

/// Chrome can force dark colours on a page that asks it not to. It darkens the paper but not the pencil, so the page
/// then needs its own dark colours. The system's `Canvas` gives it away.
fn is_forced_dark() -> bool {
    let canvas =
        || window().get_computed_style(find(".patterns")?.as_ref()).ok()??.get_property_value("stop-color").ok();
    canvas().is_some_and(|colour| colour != "rgb(255, 255, 255)")
}

pub fn show_looks(language: Language, theme: Paper) {
    set_root_attribute("lang", language.tag());
    let theme = if is_forced_dark() { Paper::Dark } else { theme };
    set_root_attribute("data-theme", theme.name());
    // The browser's own bars take the colour of whichever of these applies.
    for paper in [Paper::Light, Paper::Dark] {
        let media = match theme {
            Paper::Auto => format!("(prefers-color-scheme: {})", paper.name()),
            _ if theme == paper => "all".into(),
            _ => "not all".into(),
        };
        find(&format!("#{}-paper", paper.name())).inspect(|meta| set_attribute(meta, "media", Some(&media)));
    }
    if let (Some(applies), Some(first)) = (find("meta[media=all]"), find("meta[name=theme-color]")) {
        // Some browsers read only the first, whatever its `media`.
        _ = (applies != first).then(|| first.before_with_node_1(&applies));
    }
}

pub fn focus(selector: &str) -> bool {
    find(selector).is_some_and(|element| element.focus().is_ok())
}

fn has_focus() -> bool {
    document().active_element().is_some_and(|element| element.tag_name() != "BODY")
}

fn focus_start() {
    _ = focus(".graph input") || focus(".board") || focus("h1");
}

/// Once the page is redrawn, gives the focus somewhere to be if the control that had it has gone.
pub fn keep_focus() {
    after(0, || _ = (!has_focus()).then(focus_start));
}

/// Names the tab after the screen, unless something `calls` for attention.
pub fn name_tab(calls: Option<String>) {
    let heading = calls.map_or_else(|| peek(|app| app.screen().title(app.services())), |text| format!("● {text}"));
    let name = t(key::TITLE);
    document().set_title(&if heading == name { name } else { format!("{heading} – {name}") });
}

/// Once a new screen is drawn, names the tab after it and moves focus in: to the control that had it if that is still
/// there, as after a change of language, or else to the board or the heading. Call it while the old one is still shown.
pub fn settle_into_screen(is_waiting: bool) {
    if !super::IS_PRESENT {
        return;
    }
    let focused = document().active_element().map(|element| element.id()).unwrap_or_default();
    after(0, move || {
        name_tab(None);
        if !has_focus() && (focused.is_empty() || !focus(&format!("#{focused}"))) {
            focus_start();
            super::scroll::restore(is_waiting);
        }
        super::overflow::watch_screen();
    });
}

/// Adds a sentence to the log that screen readers speak. A new node is spoken even if it repeats the last.
pub fn announce(sentence: &str) {
    let sentence = sentence.to_owned();
    // At the start, the log is not there until the first screen is.
    super::spawn(async move {
        let (Some(log), Ok(entry)) = (find("#spoken"), document().create_element("p")) else { return };
        entry.set_text_content(Some(&sentence));
        _ = log.append_child(&entry);
        if let Some(oldest) = log.first_element_child().filter(|_| log.child_element_count() > LOG_LENGTH) {
            oldest.remove();
        }
    });
}
