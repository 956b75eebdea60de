//! The puzzles that careful games never reach: those for beginners, and large boards with safe lines to spare.

use crate::prover::Prover;
use crate::shape::{after, decline};
use crate::{Grade, Puzzle, Theme, Unproven};
use dotbox_engine::{Random, normal_choices};
use dotbox_rules::{Game, Position, Size};
use std::collections::HashSet;

/// Normal's game, but with this many lines in a hundred drawn anywhere. Each position of it, in order.
fn careless_game(size: Size, percent: u32, random: &mut Random) -> Vec<Game> {
    let mut game = Game::new(size);
    let next = || {
        let position = game.position();
        let lines = if random.chance(percent) { position.free() } else { normal_choices(position) };
        game.play(random.pick(lines)?).ok().map(|_| game.clone())
    };
    std::iter::from_fn(next).collect()
}

impl Prover<'_, '_> {
    /// Short puzzles that the beginner's three rules win from start to finish.
    pub(super) fn beginners_puzzles(&mut self, size: Size, random: &mut Random) -> Result<Vec<Puzzle>, Unproven> {
        let free_lines = 8..=10 + size.squares().len() / 3;
        let mut puzzles = Vec::new();
        for game in careless_game(size, 30, random) {
            let position = game.position();
            let keeping = normal_choices(position);
            if !free_lines.contains(&position.free().len()) || decline(position).is_some() {
                continue;
            }
            let theme = match (position.captures().len(), position.safe_lines().len()) {
                // Following a chain that is half taken is no puzzle.
                (1, _) if game.moves().last().is_some_and(|last| last.closed.is_empty()) => Theme::TakeBox,
                (0, 1..) => Theme::SafeLine,
                (0, 0) => Theme::GiveLeast,
                _ => continue,
            };
            if self.few_winning_lines(position)? == Some(keeping) && self.plain_play_wins(position)? {
                puzzles.push(Puzzle { game, winning_lines: keeping, theme, grade: Grade::First });
            }
        }
        Ok(puzzles)
    }

    /// Puzzles of the third grade. A few early gifts leave safe lines in a position small enough to solve at once.
    pub(super) fn open_puzzles(&mut self, size: Size, random: &mut Random) -> Result<Vec<Puzzle>, Unproven> {
        let mut puzzles = Vec::new();
        for game in careless_game(size, 20, random) {
            let (free, safe) = (game.position().free().len(), game.position().safe_lines().len());
            if (3..=5).contains(&safe) && free + safe <= Puzzle::most_free_lines(size) {
                puzzles.extend(self.puzzle(&game)?.filter(|puzzle| puzzle.grade == Grade::Third));
            }
        }
        Ok(puzzles)
    }

    /// Whether every line that Normal might draw keeps the win to the end, against the defence that a puzzle puts up.
    fn plain_play_wins(&mut self, start: &Position) -> Result<bool, Unproven> {
        let (mut waiting, mut seen) = (vec![*start], HashSet::new());
        while let Some(position) = waiting.pop() {
            if !seen.insert(position) {
                continue;
            }
            if position.turn() != start.turn() {
                waiting.extend(self.best_line(&position)?.map(|line| after(&position, line)));
                continue;
            }
            for line in normal_choices(&position) {
                if !self.wins(&position, line)? {
                    return Ok(false);
                }
                waiting.push(after(&position, line));
            }
        }
        Ok(true)
    }
}
