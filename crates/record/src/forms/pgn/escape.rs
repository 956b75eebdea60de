//! Any text inside a comment or a tag.
//!
//! PGN has no way to put a brace in a comment. Such signs are written as numbered entities, which other programs show
//! as they are.

const ENTITIES: [(&str, &str); 5] =
    [("{", "&#123;"), ("}", "&#125;"), ("]", "&#93;"), ("］", "&#65341;"), ("&", "&#38;")];

/// `signs` are those of [`ENTITIES`] that the text may not hold.
fn escape(text: &str, signs: &str) -> String {
    let entities = ENTITIES.iter().filter(|(sign, _)| signs.contains(sign));
    entities.fold(text.replace("&#", "&#38;#"), |text, (sign, entity)| text.replace(sign, entity))
}

pub fn unescape(text: &str) -> String {
    ENTITIES.iter().fold(text.to_owned(), |text, (sign, entity)| text.replace(entity, sign))
}

pub fn write_comment(note: &str) -> String {
    format!("{{{}}}", escape(note, "{}"))
}

pub fn write_tag(name: &str, value: &str) -> String {
    // After a quote, a bracket would seem to end the tag.
    let signs = if value.contains(['"', '“', '”', '„', '＂']) { "]］" } else { "" };
    format!("[{name} \"{}\"]\n", escape(value, signs).replace('\\', "\\\\").replace('"', "\\\""))
}

pub fn unescape_tag(value: &str) -> String {
    unescape(&value.split("\\\\").map(|part| part.replace("\\\"", "\"")).collect::<Vec<_>>().join("\\"))
}
