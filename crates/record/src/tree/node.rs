//! One place in a move tree.

use dotbox_rules::Line;

/// A position in a [`Record`](crate::Record): what is said about the line that led to it, and the lines that follow.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Node {
    pub(crate) preface: String,
    pub(crate) note: String,
    pub(crate) marks: Vec<Mark>,
    pub(crate) children: Vec<(Line, Node)>,
}

impl Node {
    /// What is said before the line, as in `{Weaker is} 1... d1`. Empty if there is nothing.
    pub fn preface(&self) -> &str {
        &self.preface
    }

    /// What is said after the line. Empty if there is nothing.
    pub fn note(&self) -> &str {
        &self.note
    }

    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// The lines that follow, each with its node. The first goes on with this line of play; the others are variations.
    pub fn children(&self) -> &[(Line, Node)] {
        &self.children
    }

    /// The lines that follow when no variation is taken.
    pub fn continuation(&self) -> impl Iterator<Item = &(Line, Node)> {
        std::iter::successors(self.children.first(), |(_, node)| node.children.first())
    }

    pub(crate) fn index_of(&self, line: Line) -> Option<usize> {
        self.children.iter().position(|&(child, _)| child == line)
    }

    pub(crate) fn add_note(&mut self, note: &str) {
        append(&mut self.note, note);
    }

    pub(crate) fn add_preface(&mut self, preface: &str) {
        append(&mut self.preface, preface);
    }

    pub(crate) fn add_mark(&mut self, mark: Mark) {
        if !self.marks.contains(&mark) {
            self.marks.push(mark);
        }
    }
}

fn append(text: &mut String, more: &str) {
    let more: String = more.chars().filter(|&c| c == '\n' || c == '\t' || !c.is_control() && c != '\u{feff}').collect();
    if !text.is_empty() && !more.trim().is_empty() {
        text.push(' ');
    }
    text.push_str(more.trim());
}

/// A judgement of a line, by its number among PGN's numeric annotation glyphs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Mark(pub u8);

const SYMBOLS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

impl Mark {
    pub const GOOD: Mark = Mark(1);
    pub const MISTAKE: Mark = Mark(2);
    pub const BRILLIANT: Mark = Mark(3);
    pub const BLUNDER: Mark = Mark(4);
    pub const INTERESTING: Mark = Mark(5);
    pub const DUBIOUS: Mark = Mark(6);

    /// Such as `?!`. Only the six named marks have one.
    pub fn symbol(self) -> Option<&'static str> {
        SYMBOLS.get(usize::from(self.0).checked_sub(1)?).copied()
    }

    pub(crate) fn from_symbol(symbol: &str) -> Option<Mark> {
        (1..=6).map(Mark).find(|mark| mark.symbol() == Some(symbol))
    }
}
