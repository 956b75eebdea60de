//! A game as it was played.

use crate::{Exit, Mover, Ordinal, Scoresheet, Seats, SetUp, Status, Strength, Stroke};
use dotbox_rules::{Game, IllegalLine, Line, Player, Size};
use serde::{Deserialize, Serialize};

/// A set-up, the lines that were drawn after it, the seats of those who drew them, and how it stands.
///
/// Turn, score and places come from its [`Scoresheet`] alone. Those of its [`Game`] are right only for two players, and
/// know nothing of resigning.
///
/// ```
/// use dotbox_party::{Exit, Match, Ordinal, Seats, Status};
///
/// let mut played = Match::new("3x3 b1 d1 a2".parse()?, 2, Seats::nameless());
/// assert_eq!((played.sheet().played().len(), played.sheet().turn()), (1, Some(Ordinal::Second)));
/// played.retire(Ordinal::Second, Exit::Resigned);
/// assert_eq!((played.status(), played.sheet().winner()), (Status::EndedBy(Exit::Resigned), Some(Ordinal::First)));
/// # Ok::<(), dotbox_rules::ParseGameError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Parts", into = "Parts")]
pub struct Match {
    game: Game,
    seats: Seats,
    sheet: Scoresheet,
}

impl Match {
    /// A match in which the first `given` lines of `game` are the set-up.
    pub fn new(game: Game, given: usize, seats: Seats) -> Match {
        Match { sheet: Scoresheet::new(&game, seats.count(), given), game, seats }
    }

    /// A match in which nobody has drawn yet.
    pub fn begin(size: Size, set_up: SetUp, seed: u64, seats: Seats) -> Match {
        Match::new(set_up.lay_out(size, seed), usize::MAX, seats)
    }

    /// The next match of the same players, in which the next of them starts.
    #[must_use]
    pub fn rematch(&self, seed: u64) -> Match {
        Match::begin(self.size(), self.set_up().swapped(), seed, self.seats.clone().rotated())
    }

    pub fn size(&self) -> Size {
        self.game.size()
    }

    /// Every line on the board, the set-up's first.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// How many lines are the set-up. Nobody drew those, so nobody is judged for them.
    pub fn given(&self) -> usize {
        self.sheet.set_up().len()
    }

    pub fn set_up(&self) -> SetUp {
        SetUp::of(&self.game, self.given())
    }

    pub fn seats(&self) -> &Seats {
        &self.seats
    }

    pub fn sheet(&self) -> &Scoresheet {
        &self.sheet
    }

    /// The lines that a player drew, each with its index in [`Match::game`].
    pub fn lines_of(&self, player: Ordinal) -> impl DoubleEndedIterator<Item = (usize, Line)> {
        let strokes = self.sheet.strokes().iter().enumerate().skip(self.given());
        strokes.filter(move |(_, stroke)| stroke.player == player).map(|(index, stroke)| (index, stroke.line))
    }

    pub fn status(&self) -> Status {
        self.sheet.status()
    }

    pub fn is_over(&self) -> bool {
        self.sheet.is_over()
    }

    /// Whether there are just two players, as the engine and the coach need.
    pub fn is_duel(&self) -> bool {
        self.seats.count() == 2
    }

    /// The winner of a duel.
    pub fn winner(&self) -> Option<Player> {
        self.sheet.winner().filter(|_| self.is_duel())?.player()
    }

    /// Who draws the next line. The computer does for someone who has left.
    pub fn mover(&self) -> Option<Mover> {
        let turn = self.sheet.turn()?;
        Some(if self.sheet.exit(turn).is_some() { Strength::Normal.mover() } else { self.seats[turn].mover })
    }

    /// Draws a line for whoever is to move. An illegal one changes nothing, and nor does any after the end.
    pub fn play(&mut self, line: Line) -> Result<Stroke, PlayError> {
        if self.is_over() {
            return Err(PlayError::Over);
        }
        Ok(self.sheet.add(&self.game.play(line)?, self.game.position().is_over()))
    }

    /// Takes back all but the first `count` lines. The set-up stays, and whoever has left stays away.
    pub fn rewind(&mut self, count: usize) {
        self.game.truncate(count.max(self.given()));
        *self = self.with_lines(self.game.clone());
    }

    /// The match as it stood after `count` lines, before any ending.
    #[must_use]
    pub fn after(&self, count: usize) -> Match {
        let mut game = self.game.clone();
        game.truncate(count.max(self.given()));
        Match::new(game, self.given(), self.seats.clone())
    }

    /// Marks a player as having left, unless the match is over.
    pub fn retire(&mut self, player: Ordinal, exit: Exit) {
        if !self.is_over() {
            self.sheet.retire(player, exit);
        }
    }

    /// Ends the match with no result, unless it is over.
    pub fn call_off(&mut self) {
        if !self.is_over() {
            self.sheet.declare(Status::CalledOff);
        }
    }

    /// Ends a duel level, unless it is over.
    pub fn agree_to_draw(&mut self) {
        if !self.is_over() && self.is_duel() {
            self.sheet.declare(Status::Drawn);
        }
    }

    /// A match that is read from somewhere, with those who had left it. Someone always stays.
    #[must_use]
    pub fn with_exits(mut self, exits: impl IntoIterator<Item = (Ordinal, Exit)>) -> Match {
        for (player, exit) in exits {
            self.sheet.retire(player, exit);
        }
        self
    }

    /// The same match under other names, colours or movers.
    #[must_use]
    pub fn with_seats(&self, seats: Seats) -> Match {
        Match::new(self.game.clone(), self.given(), seats).ended_as(self)
    }

    /// The same players, set-up and ending, over other lines.
    #[must_use]
    pub fn with_lines(&self, game: Game) -> Match {
        Match::new(game, self.given(), self.seats.clone()).ended_as(self)
    }

    fn ended_as(self, other: &Match) -> Match {
        let mut ended = self.with_exits(other.sheet.exits());
        match other.status() {
            Status::CalledOff => ended.call_off(),
            Status::Drawn => ended.agree_to_draw(),
            _ => {}
        }
        ended
    }
}

/// Two nameless players, with no set-up.
impl From<Game> for Match {
    fn from(game: Game) -> Match {
        Match::new(game, 0, Seats::nameless())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlayError {
    #[error("the game is over")]
    Over,
    #[error(transparent)]
    Illegal(#[from] IllegalLine),
}

/// A match without what can be worked out again.
#[derive(Serialize, Deserialize)]
struct Parts {
    game: Game,
    given: usize,
    seats: Seats,
    exits: Vec<(Ordinal, Exit)>,
    called_off: bool,
    #[serde(default)]
    drawn: bool,
}

impl From<Match> for Parts {
    fn from(played: Match) -> Parts {
        let (given, exits) = (played.given(), played.sheet.exits().collect());
        let (called_off, drawn) = (played.status() == Status::CalledOff, played.status() == Status::Drawn);
        Parts { called_off, drawn, game: played.game, given, seats: played.seats, exits }
    }
}

impl From<Parts> for Match {
    fn from(Parts { game, given, seats, exits, called_off, drawn }: Parts) -> Match {
        let mut played = Match::new(game, given, seats).with_exits(exits);
        if called_off {
            played.call_off();
        } else if drawn {
            played.agree_to_draw();
        }
        played
    }
}
