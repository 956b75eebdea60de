//! Finds puzzles in seeded games.

mod careless;

use crate::prover::Prover;
use crate::shape::decline;
use crate::{Coach, Grade, Puzzle, Theme, Unproven};
use dotbox_engine::{Budget, Random, normal_choices};
use dotbox_rules::{Game, Lines, Position, Size, Symmetry};
use std::collections::HashSet;

/// Collects puzzles, at most one a game, and no two that are the same under symmetry.
///
/// What it finds depends on the seed and on exact values alone, so not on the solver's version or table.
pub struct Miner {
    careful: Seam,
    /// Kept apart and listed last, so that a puzzle from a careful game keeps its number.
    careless: Seam,
}

/// The puzzles from one kind of game.
struct Seam {
    random: Random,
    per_kind: usize,
    puzzles: Vec<Puzzle>,
    seen: HashSet<(Size, Lines)>,
}

/// Fewer free lines than this leave nothing to think about.
const FEWEST_FREE_LINES: usize = 7;

impl Miner {
    /// Keeps up to `per_kind` puzzles of each board, theme and grade.
    pub fn new(seed: u64, per_kind: usize) -> Miner {
        let seam = |seed| Seam { random: Random::new(seed), per_kind, puzzles: Vec::new(), seen: HashSet::new() };
        Miner { careful: seam(seed), careless: seam(!seed) }
    }

    /// Plays a game of each kind, and keeps its puzzle of the rarest kind, if it has any.
    pub fn dig(&mut self, coach: &mut Coach, size: Size, budget: &mut Budget) -> Result<(), Unproven> {
        let mut prover = coach.within(budget);
        let found = prover.careful_puzzles(size, &mut self.careful.random)?;
        self.careful.keep_rarest(found);
        let found = prover.beginners_puzzles(size, &mut self.careless.random)?;
        self.careless.keep_rarest(found);
        // On a board this large, a careful game has run out of safe lines by the time that it can be solved.
        if size.squares().len() > Size::MEDIUM.squares().len() {
            let found = prover.open_puzzles(size, &mut self.careless.random)?;
            self.careless.keep_rarest(found);
        }
        Ok(())
    }

    /// The puzzles of each kind of game by board, then by grade, then from the shortest to the longest.
    pub fn finish(mut self) -> Vec<Puzzle> {
        self.careless.puzzles.retain(|puzzle| !self.careful.seen.contains(&shape(puzzle)));
        let sorted = |Seam { mut puzzles, .. }| {
            puzzles.sort_by_key(|puzzle| (puzzle.game.size(), puzzle.grade, puzzle.game.position().free().len()));
            puzzles
        };
        [self.careful, self.careless].into_iter().flat_map(sorted).collect()
    }
}

impl Seam {
    fn keep_rarest(&mut self, found: Vec<Puzzle>) {
        let wanted = found.into_iter().filter(|it| self.alike(it) < self.per_kind && !self.seen.contains(&shape(it)));
        if let Some(puzzle) = wanted.min_by_key(|puzzle| self.alike(puzzle)) {
            self.seen.insert(shape(&puzzle));
            self.puzzles.push(puzzle);
        }
    }

    fn alike(&self, puzzle: &Puzzle) -> usize {
        let kind = |puzzle: &Puzzle| (puzzle.game.size(), puzzle.theme, puzzle.grade);
        self.puzzles.iter().filter(|kept| kind(kept) == kind(puzzle)).count()
    }
}

fn shape(puzzle: &Puzzle) -> (Size, Lines) {
    let size = puzzle.game.size();
    (size, Symmetry::canonical(size, puzzle.game.position().free()))
}

impl Prover<'_, '_> {
    fn careful_puzzles(&mut self, size: Size, random: &mut Random) -> Result<Vec<Puzzle>, Unproven> {
        let mut game = Game::new(size);
        let mut found = Vec::new();
        while game.position().free().len() >= FEWEST_FREE_LINES {
            let position = *game.position();
            let mut choices = normal_choices(&position);
            // With many safe lines left the solver is slow, and what it finds is beyond a person.
            if position.free().len() <= Puzzle::most_free_lines(size) && position.safe_lines().len() <= 10 {
                found.extend(self.puzzle(&game)?);
                // Obvious lines alone would never decline a chain or open a loop.
                if random.below(3) > 0 {
                    choices = self.best_among(&position, position.free())?;
                }
            }
            let Some(Ok(_)) = random.pick(choices).map(|line| game.play(line)) else { break };
        }
        Ok(found)
    }

    fn puzzle(&mut self, game: &Game) -> Result<Option<Puzzle>, Unproven> {
        let position = game.position();
        let plain_capture = !position.captures().is_empty() && decline(position).is_none();
        if plain_capture {
            return Ok(None);
        }
        let Some(winning_lines) = self.few_winning_lines(position)? else { return Ok(None) };
        let grade = if !(normal_choices(position) & winning_lines).is_empty() {
            Grade::First
        } else if position.safe_lines().len() < 3 {
            Grade::Second
        } else {
            Grade::Third
        };
        Ok(self.theme(position, winning_lines)?.map(|theme| Puzzle { game: game.clone(), winning_lines, theme, grade }))
    }

    /// Every line that wins, if there is one and they are no more than a quarter of the free lines.
    fn few_winning_lines(&mut self, position: &Position) -> Result<Option<Lines>, Unproven> {
        if !self.is_won(position)? {
            return Ok(None);
        }
        let mut winning_lines = Lines::EMPTY;
        for line in position.free() {
            if self.wins(position, line)? {
                winning_lines = winning_lines.with(line);
            }
            if 4 * winning_lines.len() > position.free().len() {
                return Ok(None);
            }
        }
        Ok(Some(winning_lines))
    }

    /// The hint's reason, provided that going against it does not merely cost boxes but loses the win.
    fn theme(&mut self, position: &Position, winning_lines: Lines) -> Result<Option<Theme>, Unproven> {
        let Some(why) = self.hint(position)?.and_then(|hint| hint.why) else { return Ok(None) };
        if why.rival.is_none_or(|rival| winning_lines.contains(rival.line)) {
            return Ok(None);
        }
        let needs_sacrifice = (position.safe_lines() & winning_lines).is_empty();
        Ok(Theme::of(why.reason).filter(|&theme| theme != Theme::Sacrifice || needs_sacrifice))
    }
}
