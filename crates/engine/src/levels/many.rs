//! The computer in a game of three or four, where a two-sided search does not apply.

use crate::graph::Offer;
use crate::{Level, Random};
use dotbox_rules::{Group, GroupKind, Line, Position, Structure};

const CARELESS_PERCENT: u32 = 25;
/// Hard looks ahead once there are no more safe lines than this.
const FEW_SAFE_LINES: usize = 10;
/// How often it plays the game out for each line, while safe lines leave something to chance.
const TRIALS: usize = 8;

/// A line for a game of more than two, or `None` if it is over. It needs no table and no budget.
///
/// `boxes` are the mover's, and then the others' in the order of their turns. The turn and the score of `board` are
/// those of a game of two, and play no part.
///
/// - Easy draws some of its lines without looking, so it gives boxes away and overlooks others.
/// - Normal draws safe lines while there are any, and then gives the smallest chain.
/// - Hard, and Master too, tries each line by playing the game out as Normal would.
///
/// ```
/// use dotbox_engine::{Level, Random, choose_among_many};
/// use dotbox_rules::Game;
///
/// let game: Game = "3x3 b1 a2 c2".parse()?;
/// let line = choose_among_many(Level::Normal, game.position(), &[0, 0, 0], &mut Random::new(1));
/// assert_eq!(line, Some("b3".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn choose_among_many(level: Level, board: &Position, boxes: &[u8], random: &mut Random) -> Option<Line> {
    match level {
        Level::Easy if random.chance(CARELESS_PERCENT) => random.pick(board.free()),
        Level::Hard | Level::Master if board.safe_lines().len() <= FEW_SAFE_LINES && boxes.len() > 1 => {
            let trials = if board.safe_lines().is_empty() { 1 } else { TRIALS };
            let lines = candidates(board, random);
            let mut worth = |line| (0..trials).map(|_| play_out(*board, line, boxes, random)).sum::<i32>();
            lines.into_iter().map(|line| (worth(line), line)).min_by_key(|&(worth, _)| -worth).map(|(_, line)| line)
        }
        _ => plain_line(board, random),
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
fn play_out(mut board: Position, first: Line, boxes: &[u8], random: &mut Random) -> i32 {
    let mut boxes: Vec<i32> = boxes.iter().map(|&count| count.into()).collect();
    let (mut next, mut turn) = (Some(first), 0);
    while let Some(closed) = next.and_then(|line| board.play(line).ok()) {
        boxes[turn] += closed.len() as i32;
        if closed.is_empty() {
            turn = (turn + 1) % boxes.len();
        }
        boxes[turn] += take_everything(&mut board);
        next = plain_line(&board, random);
    }
    boxes[0] - boxes[1..].iter().max().unwrap_or(&0)
}

/// Returns the number of boxes.
fn take_everything(board: &mut Position) -> i32 {
    let (offer, rest) = Offer::in_position(board);
    for line in board.free() - rest {
        *board = board.after(line).unwrap_or(*board);
    }
    offer.boxes.into()
}
