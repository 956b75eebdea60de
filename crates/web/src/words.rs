//! The words in an element, as in `<h2 {..message(key::WINS)} />`, with readings over their kanji if the player has
//! asked for them.
//!
//! They are the element's whole content and not a text node in it, because a browser that translates the page swaps
//! the text nodes for its own. This is the only place that writes HTML, and it escapes all that it is given.

use crate::state::peek;
use dotbox_app::text::{Key, Value, furigana, is_kanji};
use html_escape::encode_text;
use leptos::{
    attr::Attribute,
    html::{InnerHtml, inner_html},
    prelude::*,
};

/// The message with this key.
pub fn t(key: Key) -> String {
    t_with(key, &[])
}

pub fn t_with(key: Key, arguments: &[(&str, Value)]) -> String {
    peek(|app| app.texts().with(key, arguments))
}

/// A message whose one argument is `$count`.
pub fn counted(key: Key, count: usize) -> String {
    t_with(key, &[("count", count.into())])
}

pub fn message(key: Key) -> InnerHtml<String> {
    words(t(key))
}

pub fn words(text: impl AsRef<str>) -> InnerHtml<String> {
    inner_html(written(text.as_ref()))
}

pub fn changing_words(text: Memo<String>) -> impl Attribute + 'static {
    inner_html(move || written(&text.read()))
}

fn written(text: &str) -> String {
    peek(|app| markup(text, app.services().readings()))
}

fn markup(text: &str, readings: Option<&str>) -> String {
    let Some(readings) = readings.filter(|_| text.contains(is_kanji)) else { return encode_text(text).into() };
    let run = |(run, reading): (&str, Option<&str>)| match reading {
        // A screen reader would say the word twice.
        Some(it) => format!(r#"<ruby>{}<rt aria-hidden="true">{}</rt></ruby>"#, encode_text(run), encode_text(it)),
        None => encode_text(run).into(),
    };
    // One element, so that a flex box does not take each run for an item.
    format!("<bdi>{}</bdi>", furigana(text, readings).into_iter().map(run).collect::<String>())
}

#[test]
fn text_stays_text_with_or_without_readings() {
    assert_eq!(markup("<b>線&", None), "&lt;b&gt;線&amp;");
    assert_eq!(
        markup("<b>線&", Some("[線]<せん")),
        r#"<bdi>&lt;b&gt;<ruby>線<rt aria-hidden="true">&lt;せん</rt></ruby>&amp;</bdi>"#
    );
}
