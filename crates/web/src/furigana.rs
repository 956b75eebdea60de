//! Puts words into an element, with readings over their kanji if the player has asked for them.

use crate::leptos::document;
use crate::runtime::peek;
use dotbox_app::text::{furigana, is_kanji};
use wasm_bindgen::JsValue;
use web_sys::Element;

pub fn write(element: &Element, words: Option<&str>) {
    let can_hold_ruby = || !matches!(element.tag_name().as_str(), "text" | "OPTION" | "TEXTAREA");
    let with_readings = |words| peek(|app| ruby(words, app.services().readings()?).ok());
    match words.filter(|words| words.contains(is_kanji) && can_hold_ruby()).and_then(with_readings) {
        Some(ruby) => element.replace_children_with_node_1(&ruby),
        None => element.set_text_content(words),
    }
}

/// One element, so that a flex box does not take each run for an item.
fn ruby(words: &str, dictionary: &str) -> Result<Element, JsValue> {
    let create = |name| document().create_element(name);
    let whole = create("bdi")?;
    for (run, reading) in furigana(words, dictionary) {
        let Some(reading) = reading else {
            whole.append_with_str_1(run)?;
            continue;
        };
        let (ruby, over) = (create("ruby")?, create("rt")?);
        over.set_text_content(Some(reading));
        // A screen reader would say the word twice.
        over.set_attribute("aria-hidden", "true")?;
        ruby.append_with_str_1(run)?;
        ruby.append_child(&over)?;
        whole.append_child(&ruby)?;
    }
    Ok(whole)
}
