//! A review of a record, which may start from a set-up, and what it adds to that record.

mod ending;
mod lead_in;

use anyhow::{Context, Result};
use dotbox_coach::{Review, Verdict};
use dotbox_party::{Match, Seats};
use dotbox_record::{Mark, Record};
use dotbox_rules::{Game, Move, Outcome, Player};
pub use ending::Ending;

/// The coach reviews games from the empty board, so a set-up is reached by lines that are not part of the record.
pub struct RecordReview {
    pub review: Review,
    /// How many of the review's moves only lead to the record's start.
    pub lead_in: usize,
    /// How many of the record's own moves are a handicap or a quick start.
    pub given: usize,
    /// Whether the lead-in leaves each player in the other's place.
    swapped: bool,
}

impl RecordReview {
    pub fn new(record: &Record) -> Result<RecordReview> {
        let start = record.start();
        let lead_in = lead_in::find(start).context("no order of the set-up's lines was found that gives its score")?;
        let game = Game::from_lines(start.size(), lead_in.lines().chain(record.main_line()))?;
        Ok(RecordReview {
            review: Review::new(Match::new(game, lead_in.moves().len() + record.given(), Seats::nameless())),
            lead_in: lead_in.moves().len(),
            given: record.given(),
            swapped: lead_in.position().turn() != start.turn(),
        })
    }

    /// The record's own moves, each with its index in the review.
    pub fn moves(&self) -> impl Iterator<Item = (usize, &Move)> {
        self.review.game().moves().iter().enumerate().skip(self.lead_in)
    }

    /// How many of the lines that the players drew have no judgement yet.
    pub fn unjudged(&self) -> usize {
        self.review.unjudged().saturating_sub(self.lead_in + self.given)
    }

    /// The record's number for one of the review's moves.
    pub fn number(&self, index: usize) -> Option<usize> {
        Some(index.checked_sub(self.lead_in)? + 1)
    }

    /// The record's name for one of the review's players.
    pub fn player(&self, player: Player) -> Player {
        if self.swapped { player.other() } else { player }
    }

    pub fn outcome(&self, outcome: Outcome) -> Outcome {
        outcome.winner().map_or(outcome, |winner| Outcome::Win(self.player(winner)))
    }

    /// Gives each slip a mark, a note and a better line. What the record said already is kept.
    pub fn annotate(&self, record: &mut Record) -> Result<()> {
        let lines = record.main_line();
        for (count, (index, _)) in self.moves().enumerate().skip(self.given) {
            let (mark, better, note) = match (self.review.judgement(index), self.review.likely_slip(index)) {
                (Some(it), _) if it.verdict != Verdict::Best => {
                    let mark = if it.verdict == Verdict::LostResult { Mark::BLUNDER } else { Mark::MISTAKE };
                    (mark, it.best.line, format!("Value {:+}; {} gives {:+}.", it.value, it.best.line, it.best.value))
                }
                (None, Some(better)) => {
                    (Mark::DUBIOUS, better, format!("Not proven: this seems to lose a win that {better} keeps."))
                }
                _ => continue,
            };
            let path = &lines[..=count];
            let node = record.node(path).context("the record has changed")?;
            let marks = [node.marks(), &[mark]].concat();
            let note = format!("{} {note}", node.note().replace(&note, "").trim_end());
            record.set_marks(path, &marks)?;
            record.set_note(path, &note)?;
            record.add(&lines[..count], better)?;
        }
        Ok(())
    }
}
