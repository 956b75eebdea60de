//! A sentence points at a line by the sign on it. It adds the line's name only where the board shows such names, and
//! always in speech.

use crate::{
    panel::{Note, Notes},
    text::Value,
};
use std::fmt::Display;

pub const BEST: char = '★';
pub const GUESS: char = '☆';
pub const WORSE: char = '✕';
/// Stands on both sides of a name until the sentence is written or spoken. It is invisible.
const FENCE: char = '\u{2063}';

/// `name` is that of the line with this sign, or a list of them.
pub fn signed(sign: char, name: impl Display) -> Value {
    format!("{sign}{FENCE}{name}{FENCE}").into()
}

pub fn as_spoken(text: &str) -> String {
    text.replace([BEST, GUESS, WORSE, FENCE], "")
}

pub fn as_written<M>(mut notes: Notes<M>, shows_names: bool) -> Notes<M> {
    if let Some(Note { headline, sentences, aside, .. }) = &mut notes.note {
        for text in sentences.iter_mut().chain([headline, aside]) {
            *text = text.split(FENCE).step_by(if shows_names { 1 } else { 2 }).collect();
        }
    }
    notes
}
