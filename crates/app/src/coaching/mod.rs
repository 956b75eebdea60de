//! How the coach's findings are put into words and marks.

pub mod names;
pub(crate) mod practice;
pub mod structure;
pub mod words;
