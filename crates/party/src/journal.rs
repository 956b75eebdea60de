//! Everything that was done in a game: each line drawn, and each time that lines were taken back.

use dotbox_rules::{Game, IllegalLine, Line, Move};
use std::{fmt, str::FromStr};

/// A game with all its changes. A journal only grows, so two copies need no clock to be compared: the older is the start
/// of the newer, and if neither is, they have parted ways.
///
/// Its text is a game's, with `<N` where all but the first N lines were taken back.
///
/// ```
/// use dotbox_party::Journal;
///
/// let (old, new): (Journal, Journal) = ("3x3 b1 a2".parse()?, "3x3 b1 a2 <0 d1".parse()?);
/// assert_eq!(new.game().to_string(), "3x3 d1");
/// assert!(old.leads_to(&new) && !new.leads_to(&old));
/// # Ok::<(), dotbox_party::ParseJournalError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Journal {
    changes: Vec<Change>,
    game: Game,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Change {
    Draw(Line),
    Rewind(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this is not the journal of a game")]
pub struct ParseJournalError;

impl Journal {
    /// The game as it stands now.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// How many changes were made.
    pub fn revision(&self) -> usize {
        self.changes.len()
    }

    /// Whether `other` is this journal, or was made by going on from it.
    pub fn leads_to(&self, other: &Journal) -> bool {
        self.game.size() == other.game.size() && other.changes.starts_with(&self.changes)
    }

    /// A fixed order. Two journals that have parted ways keep theirs, however each goes on.
    pub fn sorts_before(&self, other: &Journal) -> bool {
        (self.game.size(), &self.changes) < (other.game.size(), &other.changes)
    }

    /// Draws a line. An illegal one changes nothing.
    pub fn play(&mut self, line: Line) -> Result<Move, IllegalLine> {
        self.game.play(line).inspect(|_| self.changes.push(Change::Draw(line)))
    }

    /// Takes back all but the first `count` lines.
    pub fn rewind(&mut self, count: usize) {
        self.game.truncate(count);
        self.changes.push(Change::Rewind(self.game.moves().len() as u8));
    }
}

impl From<Game> for Journal {
    fn from(game: Game) -> Journal {
        Journal { changes: game.lines().map(Change::Draw).collect(), game }
    }
}

impl FromStr for Journal {
    type Err = ParseJournalError;

    fn from_str(text: &str) -> Result<Journal, ParseJournalError> {
        let read = || {
            let mut words = text.split(' ');
            let mut journal = Journal::from(Game::new(words.next()?.parse().ok()?));
            for word in words {
                match word.strip_prefix('<') {
                    Some(count) => journal.rewind(count.parse().ok().filter(|&it| it <= journal.game.moves().len())?),
                    None => _ = journal.play(word.parse().ok()?).ok()?,
                }
            }
            Some(journal)
        };
        read().ok_or(ParseJournalError)
    }
}

impl fmt::Display for Journal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.game.size())?;
        self.changes.iter().try_for_each(|change| match change {
            Change::Draw(line) => write!(f, " {line}"),
            Change::Rewind(count) => write!(f, " <{count}"),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_reads_back_and_nonsense_is_refused() {
        let text = "3x3 b1 a2 c2 <1 a2 <2";
        assert_eq!(text.parse::<Journal>().unwrap().to_string(), text);
        for text in ["", "11x11", "3x3 b1 b1", "3x3 b1 <2", "3x3 <", "3x3 <-1", "3x3 k2"] {
            assert_eq!(text.parse::<Journal>(), Err(ParseJournalError), "{text}");
        }
    }
}
