//! How the coach's findings are put into words and marks.

pub mod structure;
pub mod words;
