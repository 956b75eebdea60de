//! Where the games of a match start.

use anyhow::{Result, ensure};
use dotbox_engine::{Random, bench::sample_game};
use dotbox_record::Record;
use dotbox_rules::{Line, Position, Size};

const RANDOM_LINES: usize = 4;

/// A start position and the lines that are played from it before the players take over.
#[derive(Clone)]
pub struct Opening {
    pub start: Position,
    pub lines: Vec<Line>,
}

pub enum Openings {
    Random(Size),
    /// Never empty, and all on one board.
    Listed(Vec<Opening>),
}

impl Openings {
    pub fn listed(records: &[Record]) -> Result<Openings> {
        ensure!(!records.is_empty(), "there are no openings");
        let opening = |(record, number): (&Record, usize)| {
            let (start, lines) = (*record.start(), record.main_line());
            let (size, first) = (start.size(), records[0].start().size());
            ensure!(size == first, "opening {number} is on {size} and the first on {first}, but a match has one board");
            ensure!(lines.len() < start.free().len(), "opening {number} leaves no line to draw");
            Ok(Opening { start, lines })
        };
        records.iter().zip(1..).map(opening).collect::<Result<_>>().map(Openings::Listed)
    }

    pub fn size(&self) -> Size {
        match self {
            Openings::Random(size) => *size,
            Openings::Listed(openings) => openings[0].start.size(),
        }
    }

    /// A list that runs out starts again.
    pub fn for_round(&self, round: u32, random: &mut Random) -> Opening {
        match self {
            Openings::Listed(openings) => openings[round as usize % openings.len()].clone(),
            &Openings::Random(size) => {
                let all = size.lines().len();
                let game = sample_game(size, all - RANDOM_LINES.min(all / 4), random.next_u64());
                Opening { start: Position::new(size), lines: game.lines().collect() }
            }
        }
    }
}
