//! A game with its variations, notes and tags.

mod ending;
#[cfg(feature = "serde")]
mod flat;
mod node;
mod players;
mod start;

use std::collections::BTreeMap;

use dotbox_rules::{Game, IllegalLine, Line, Player, Position};

use crate::tags;
pub use ending::{Exit, read_exits};
pub use node::{Mark, Node};
pub use players::Turn;
pub use start::Start;

/// A move tree: a start position, a main line with its variations, notes and marks, and tags.
///
/// A node is addressed by its *path*, the lines that lead to it from the start, so edits elsewhere never move it.
///
/// ```
/// use dotbox_record::{Mark, Record};
/// use dotbox_rules::{Game, Line};
///
/// let [b1, a2, c2] = ["b1", "a2", "c2"].map(|name| name.parse::<Line>().unwrap());
/// let mut record = Record::from(&"3x3 b1 a2".parse::<Game>()?);
/// record.add(&[b1], c2)?;
/// record.set_note(&[b1, c2], "Quieter.")?;
/// record.set_marks(&[b1, a2], &[Mark::DUBIOUS])?;
/// assert!(record.to_pgn().ends_with("1. b1 a2?! (1... c2 {Quieter.}) *\n"));
///
/// record.promote(&[b1, c2])?;
/// assert_eq!(record.main_line(), [b1, c2]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(into = "flat::Flat", try_from = "flat::Flat"))]
pub struct Record {
    pub(crate) start: Start,
    root: Node,
    tags: BTreeMap<String, String>,
}

/// Why a [`Record`] was left as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EditError {
    #[error("the record has no such move")]
    NoSuchMove,
    #[error(transparent)]
    Line(#[from] IllegalLine),
    #[error("a tag's name is letters, digits and `_`, and is not one that changes the game")]
    TagName,
}

impl Record {
    /// A record with no moves. [`Position::set_up`] gives any side to move and any score.
    pub fn new(start: Position) -> Record {
        Record::of_legal_lines(start.into(), &[])
    }

    pub(crate) fn of_legal_lines(start: Start, lines: &[Line]) -> Record {
        let parent = |child, &line| Node { children: vec![(line, child)], ..Node::default() };
        Record { start, root: lines.iter().rfold(Node::default(), parent), tags: BTreeMap::new() }
    }

    pub fn start(&self) -> &Position {
        &self.start.position
    }

    /// Whether it starts from anything but the empty board with the first player to move.
    pub fn is_set_up(&self) -> bool {
        *self.start() != Position::new(self.start().size())
    }

    /// The node of the start position, whose path is empty.
    pub fn root(&self) -> &Node {
        &self.root
    }

    pub fn node(&self, path: &[Line]) -> Option<&Node> {
        path.iter().try_fold(&self.root, |node, &line| Some(&node.children[node.index_of(line)?].1))
    }

    /// The position at a node.
    pub fn position(&self, path: &[Line]) -> Option<Position> {
        self.node(path).and_then(|_| path.iter().try_fold(*self.start(), |position, &line| position.after(line).ok()))
    }

    pub fn main_line(&self) -> Vec<Line> {
        self.root.continuation().map(|&(line, _)| line).collect()
    }

    /// The main line, as a game from the empty board.
    ///
    /// A set-up's lines come first, as they were listed. It is `None` if they would leave another turn or score.
    pub fn game(&self) -> Option<Game> {
        let lines = self.start.listed.iter().copied().chain(self.main_line());
        let game = Game::from_lines(self.start().size(), lines).ok()?;
        (game.position_after(self.start.listed.len()) == *self.start()).then_some(game)
    }

    /// Whether there is any variation, note or mark, which only PGN keeps.
    pub fn is_annotated(&self) -> bool {
        let mut nodes = std::iter::once(&self.root).chain(self.root.continuation().map(|(_, node)| node));
        nodes.any(|node| {
            node.children.len() > 1 || !node.note.is_empty() || !node.preface.is_empty() || !node.marks.is_empty()
        })
    }

    /// Draws `line` after `path`, as the last variation if other lines follow already. One that is there stays as it is.
    pub fn add(&mut self, path: &[Line], line: Line) -> Result<(), EditError> {
        self.position(path).ok_or(EditError::NoSuchMove)?.after(line)?;
        self.add_legal(path, line)
    }

    pub(crate) fn add_legal(&mut self, path: &[Line], line: Line) -> Result<(), EditError> {
        let node = self.node_mut(path)?;
        if node.index_of(line).is_none() {
            // Most nodes have one child, and a file may have millions.
            node.children.reserve_exact(1);
            node.children.push((line, Node::default()));
        }
        Ok(())
    }

    /// Puts the innermost variation that `path` is in ahead of its rivals.
    pub fn promote(&mut self, path: &[Line]) -> Result<(), EditError> {
        self.node(path).ok_or(EditError::NoSuchMove)?;
        for depth in (0..path.len()).rev() {
            if self.put_first(&path[..depth], path[depth])? {
                break;
            }
        }
        Ok(())
    }

    /// Makes the main line pass through `path`.
    pub fn make_main(&mut self, path: &[Line]) -> Result<(), EditError> {
        self.node(path).ok_or(EditError::NoSuchMove)?;
        (0..path.len()).try_for_each(|depth| self.put_first(&path[..depth], path[depth]).map(drop))
    }

    /// Removes the last line of `path` and all that follows it.
    pub fn delete(&mut self, path: &[Line]) -> Result<(), EditError> {
        let (&line, parent) = path.split_last().ok_or(EditError::NoSuchMove)?;
        let parent = self.node_mut(parent)?;
        parent.children.remove(parent.index_of(line).ok_or(EditError::NoSuchMove)?);
        Ok(())
    }

    /// The empty path takes the note on the whole game. Space at either end and control characters are left out.
    pub fn set_note(&mut self, path: &[Line], note: &str) -> Result<(), EditError> {
        let node = self.node_mut(path)?;
        node.note.clear();
        node.add_note(note);
        Ok(())
    }

    /// Sets what is said before the last line of `path`. It is tidied as a note is.
    pub fn set_preface(&mut self, path: &[Line], preface: &str) -> Result<(), EditError> {
        let node = self.node_mut(Some(path).filter(|path| !path.is_empty()).ok_or(EditError::NoSuchMove)?)?;
        node.preface.clear();
        node.add_preface(preface);
        Ok(())
    }

    pub fn set_marks(&mut self, path: &[Line], marks: &[Mark]) -> Result<(), EditError> {
        let node = self.node_mut(path)?;
        node.marks.clear();
        marks.iter().for_each(|&mark| node.add_mark(mark));
        Ok(())
    }

    /// Such as `Event` or `Date`, by name.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.get(tags::usual_spelling(name)).map(String::as_str)
    }

    /// An empty value, or one that PGN writes for "unknown", removes the tag.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), EditError> {
        if !tags::is_name(name) || tags::changes_the_game(name) {
            return Err(EditError::TagName);
        }
        self.put_tag(tags::usual_spelling(name), value);
        Ok(())
    }

    pub fn name(&self, player: Player) -> Option<&str> {
        self.seat_name(player as usize)
    }

    pub fn set_name(&mut self, player: Player, name: &str) {
        self.set_seat_name(player as usize, name);
    }

    pub(crate) fn put_tag(&mut self, name: &str, value: &str) {
        let value = value.replace(|c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{feff}'), " ");
        let shown = name == tags::RESULT && value.trim() == tags::result_text(self.result_on_board());
        if shown || tags::is_unknown(value.trim()) {
            self.tags.remove(name);
        } else {
            self.tags.insert(name.to_owned(), value.trim().to_owned());
        }
    }

    /// Returns whether `line` was a variation.
    fn put_first(&mut self, parent: &[Line], line: Line) -> Result<bool, EditError> {
        let parent = self.node_mut(parent)?;
        let index = parent.index_of(line).ok_or(EditError::NoSuchMove)?;
        parent.children[..=index].rotate_right(1);
        Ok(index > 0)
    }

    pub(crate) fn node_mut(&mut self, path: &[Line]) -> Result<&mut Node, EditError> {
        path.iter().try_fold(&mut self.root, |node, &line| {
            let index = node.index_of(line).ok_or(EditError::NoSuchMove)?;
            Ok(&mut node.children[index].1)
        })
    }
}

impl From<&Game> for Record {
    fn from(game: &Game) -> Record {
        Record::of_legal_lines(game.size().into(), &game.lines().collect::<Vec<_>>())
    }
}
