//! How a record is serialised: without nesting, since a game is deeper than a JSON reader allows.

use dotbox_rules::Line;
use serde::{Deserialize, Serialize};

use super::{EditError, Mark, Node, Record};

#[derive(Default, Serialize, Deserialize)]
pub struct Flat {
    start: String,
    tags: Vec<(String, String)>,
    /// Each node before its children, as the number of lines before it and its own line.
    moves: Vec<(usize, Line)>,
    /// The note and marks of the nodes that have any, by their place in `moves` from 1. The root is 0.
    notes: Vec<(usize, String, Vec<Mark>)>,
    /// Placed as the notes are.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    prefaces: Vec<(usize, String)>,
}

impl Flat {
    fn push(&mut self, node: Node, depth: usize) {
        if !node.preface.is_empty() {
            self.prefaces.push((self.moves.len(), node.preface));
        }
        if !node.note.is_empty() || !node.marks.is_empty() {
            self.notes.push((self.moves.len(), node.note, node.marks));
        }
        for (line, child) in node.children {
            self.moves.push((depth, line));
            self.push(child, depth + 1);
        }
    }
}

impl From<Record> for Flat {
    fn from(record: Record) -> Flat {
        let mut flat = Flat { start: record.start.to_string(), tags: Vec::from_iter(record.tags), ..Flat::default() };
        flat.push(record.root, 0);
        flat
    }
}

impl TryFrom<Flat> for Record {
    type Error = Box<dyn std::error::Error>;

    fn try_from(flat: Flat) -> Result<Record, Self::Error> {
        let mut record = Record::of_legal_lines(flat.start.parse()?, &[]);
        flat.tags.iter().try_for_each(|(name, value)| record.set_tag(name, value))?;
        let (mut path, mut notes) = (Vec::new(), flat.notes.into_iter().peekable());
        let mut prefaces = flat.prefaces.into_iter().peekable();
        for (index, step) in std::iter::once(None).chain(flat.moves.into_iter().map(Some)).enumerate() {
            if let Some((depth, line)) = step {
                record.add(path.get(..depth).ok_or(EditError::NoSuchMove)?, line)?;
                path.truncate(depth);
                path.push(line);
            }
            if let Some((_, note, marks)) = notes.next_if(|&(place, ..)| place == index) {
                record.set_note(&path, &note)?;
                record.set_marks(&path, &marks)?;
            }
            if let Some((_, preface)) = prefaces.next_if(|&(place, _)| place == index) {
                record.set_preface(&path, &preface)?;
            }
        }
        if notes.next().is_some() || prefaces.next().is_some() {
            return Err(EditError::NoSuchMove.into());
        }
        Ok(record)
    }
}
