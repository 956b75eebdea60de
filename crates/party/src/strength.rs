//! The computer in a game of three or four, where the engine's two-sided search does not apply.

use dotbox_engine::{Level, Random, ladder::Rung};
use dotbox_rules::{Game, Group, GroupKind, Line, Position, Structure};
use serde::{Deserialize, Serialize};

use crate::{Mover, Scoresheet};

const CARELESS_PERCENT: u32 = 25;
/// Hard looks ahead once there are no more safe lines than this.
const FEW_SAFE_LINES: usize = 10;
/// How often it plays the game out for each line, while safe lines leave something to chance.
const TRIALS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Strength {
    /// Draws some of its lines without looking, so it gives boxes away and overlooks others.
    Easy,
    /// Draws safe lines while there are any, and then gives the smallest chain.
    Normal,
    /// Tries each line by playing the game out as Normal would.
    Hard,
}

impl Strength {
    pub const ALL: [Strength; 3] = [Strength::Easy, Strength::Normal, Strength::Hard];

    /// A seat names it as it does the level of that name.
    pub fn mover(self) -> Mover {
        Mover::level([Level::Easy, Level::Normal, Level::Hard][self as usize])
    }

    /// The weakest that is no weaker than the rung, or else the strongest.
    pub fn nearest(rung: Rung) -> Strength {
        Strength::ALL.into_iter().find(|it| it.mover().rung() >= Some(rung)).unwrap_or(Strength::Hard)
    }

    /// A line for whoever is to move on `sheet`, which is `game`'s. The same seed and game give the same line.
    pub fn choose(self, game: &Game, sheet: &Scoresheet, seed: u32) -> Option<Line> {
        let (board, turn) = (game.position(), sheet.turn()?);
        let random = &mut Random::new(u64::from(seed) << 8 | game.moves().len() as u64);
        match self {
            Strength::Easy if random.chance(CARELESS_PERCENT) => random.pick(board.free()),
            Strength::Hard if board.safe_lines().len() <= FEW_SAFE_LINES => {
                // The mover's boxes first, and then the others' in the order of their turns.
                let mut boxes: Vec<i32> = sheet.players().map(|player| sheet.boxes(player).into()).collect();
                boxes.rotate_left(turn as usize);
                let trials = if board.safe_lines().is_empty() { 1 } else { TRIALS };
                let lines = candidates(board, random);
                let mut worth = |line| (0..trials).map(|_| play_out(*board, line, boxes.clone(), random)).sum::<i32>();
                lines.into_iter().map(|line| (worth(line), line)).min_by_key(|&(worth, _)| -worth).map(|(_, line)| line)
            }
            _ => plain_line(board, random),
        }
    }
}

fn plain_line(board: &Position, random: &mut Random) -> Option<Line> {
    board.captures().first().or_else(|| random.pick(board.safe_lines())).or_else(|| {
        Structure::of(board)
            .groups
            .iter()
            .min_by_key(|group| group.squares.len())
            .and_then(|it| opening_line(board, it))
    })
}

/// An inner line where there is one, so that a chain of two cannot be declined.
fn opening_line(board: &Position, group: &Group) -> Option<Line> {
    let is_inner = |&line: &Line| (board.size().beside(line) & group.squares).len() == 2;
    group.lines.iter().find(is_inner).or(group.lines.first())
}

/// The lines worth trying, with the plain one first so that it wins a tie.
fn candidates(board: &Position, random: &mut Random) -> Vec<Line> {
    let (groups, mut lines) = (Structure::of(board).groups, Vec::from_iter(plain_line(board, random)));
    if board.captures().is_empty() {
        let is_worth_giving = |group: &&Group| board.safe_lines().is_empty() || group.squares.len() <= 2;
        lines.extend(board.safe_lines());
        lines.extend(groups.iter().filter(is_worth_giving).filter_map(|group| opening_line(board, group)));
    } else if board.boxes_on_offer() <= 4 {
        let opened = groups.iter().filter(|group| matches!(group.kind, GroupKind::OpenChain | GroupKind::OpenLoop));
        lines.extend(opened.flat_map(|group| group.lines - board.captures()));
    }
    lines
}

/// How far the mover ends ahead of the best of the others, after `first` and plain lines from there on.
fn play_out(mut board: Position, first: Line, mut boxes: Vec<i32>, random: &mut Random) -> i32 {
    let (mut next, mut turn) = (Some(first), 0);
    while let Some(closed) = next.and_then(|line| board.play(line).ok()) {
        boxes[turn] += closed.len() as i32;
        if closed.is_empty() {
            turn = (turn + 1) % boxes.len();
        }
        next = plain_line(&board, random);
    }
    boxes[0] - boxes[1..].iter().max().unwrap_or(&0)
}
