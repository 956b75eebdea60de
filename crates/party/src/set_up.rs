//! Handicaps and quick starts.
//!
//! Both are spelled as the first lines of an ordinary [`Game`], ordered so that the right player closes the boxes and
//! the first player is to move. So whatever reads a game, be it the solver or another program, gets the real score.

use dotbox_engine::Random;
use dotbox_rules::{Game, Line, Lines, Player, Position, Size, Square, Squares};

/// What is on the board before anyone draws.
///
/// ```
/// use dotbox_party::{Handicap, QuickStart, SetUp};
/// use dotbox_rules::{Player, Size};
///
/// let set_up = SetUp { handicap: Some(Handicap { player: Player::Second, boxes: 3 }), quick: Some(QuickStart::Border) };
/// let game = set_up.lay_out(Size::MEDIUM, 7);
/// assert_eq!((game.position().score().second, game.position().turn()), (3, Player::First));
/// assert_eq!(SetUp::of(&game, game.moves().len()), set_up);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SetUp {
    pub handicap: Option<Handicap>,
    pub quick: Option<QuickStart>,
}

/// Boxes that one of two players owns from the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handicap {
    pub player: Player,
    pub boxes: usize,
}

/// Lines that save the players from drawing them. None gives a box its third side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuickStart {
    Border,
    /// Safe lines at random, until only a few are left.
    Random,
}

impl QuickStart {
    pub const ALL: [QuickStart; 2] = [QuickStart::Border, QuickStart::Random];

    pub const fn name(self) -> &'static str {
        match self {
            QuickStart::Border => "border",
            QuickStart::Random => "random",
        }
    }
}

impl Handicap {
    /// A third of the board, and none where it is a single row or column.
    pub fn most(size: Size) -> usize {
        if size.width().min(size.height()) < 2 { 0 } else { size.squares().len() / 3 }
    }
}

impl SetUp {
    /// The set-up that the first `given` lines of a game spell.
    pub fn of(game: &Game, given: usize) -> SetUp {
        let start = game.position_after(given);
        let ahead = Player::BOTH.into_iter().find(|&player| start.score()[player] > 0);
        let handicap = ahead.map(|player| Handicap { player, boxes: start.score()[player].into() });
        let fits = |set_up: &SetUp| set_up.lay_out(game.size(), 0).lines().eq(game.lines().take(given));
        let fixed = [None, Some(QuickStart::Border)].map(|quick| SetUp { handicap, quick });
        fixed.into_iter().find(fits).unwrap_or(SetUp { handicap, quick: Some(QuickStart::Random) })
    }

    /// The same set-up for a rematch, in which the two players change sides.
    #[must_use]
    pub fn swapped(self) -> SetUp {
        SetUp { handicap: self.handicap.map(|it| Handicap { player: it.player.other(), ..it }), ..self }
    }

    /// A game of the set-up's lines alone. A handicap is cut to [`Handicap::most`].
    pub fn lay_out(self, size: Size, seed: u64) -> Game {
        let boxes = self.handicap.map_or(0, |handicap| handicap.boxes.min(Handicap::most(size)));
        let squares: Vec<Square> = size.squares().iter().collect();
        let block: Vec<Square> = squares.rchunks(size.width().into()).flatten().copied().take(boxes).collect();
        // Closed by their bottom sides, from the top down, the boxes fall one at a time in a single turn.
        let closers: Vec<Line> = block.iter().filter_map(|square| square.sides().first()).collect();
        let outline = block.iter().copied().collect::<Squares>().sides();
        let walls = outline - closers.iter().copied().collect();

        let mut board = Position::new(size);
        outline.iter().for_each(|line| _ = board.play(line));
        let mut spare = spare_lines(board, self.quick, &mut Random::new(seed));
        let owner = self.handicap.map_or(0, |handicap| handicap.player as usize);
        // Each line that closes nothing passes the turn: one more may be needed before the closers, and one after.
        let (before, after) = if boxes == 0 { (0, 0) } else { ((walls.len() + owner) % 2, owner) };
        let extra = if self.quick.is_some() { spare.len().saturating_sub(before + after) / 2 * 2 } else { 0 };
        spare.truncate(before + after + extra);
        let (early, late) = spare.split_at(before.min(spare.len()));

        let mut game = Game::new(size);
        walls.iter().chain(early.iter().chain(&closers).chain(late).copied()).for_each(|line| _ = game.play(line));
        game
    }
}

/// Lines that can be drawn one after another, each of them safe.
fn spare_lines(mut board: Position, quick: Option<QuickStart>, random: &mut Random) -> Vec<Line> {
    let size = board.size();
    let border: Lines = size.lines().iter().filter(|&line| size.beside(line).len() == 1).collect();
    let mut lines = Vec::new();
    loop {
        let safe = board.safe_lines();
        let next = match quick {
            // The players keep the last safe lines, which decide who has to open a chain.
            Some(QuickStart::Random) => {
                random.pick(safe).filter(|_| lines.len() < 2 || safe.len() > size.lines().len() / 5)
            }
            _ => (safe & border).iter().last(),
        };
        let Some(line) = next else { return lines };
        _ = board.play(line);
        lines.push(line);
    }
}
