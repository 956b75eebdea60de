//! What a board shows, where things lie on it, and how it is worked by pointer, keys and speech.

pub mod geometry;
pub mod gesture;
pub mod input;
pub mod pencil;
pub mod speech;
pub mod stamp;

use dotbox_party::{Colour, Seats};
use dotbox_rules::{Game, Line, Lines, Move, Player, Position, Size, Square, Squares};

/// How a seat is shown.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Nameplate {
    pub colour: Colour,
    pub name: String,
    /// What is carved on the stamp.
    pub stamp: String,
    /// Whether sentences address this player as "you".
    pub is_you: bool,
    pub is_computer: bool,
}

pub fn size_label(size: Size) -> String {
    format!("{}×{}", size.width(), size.height())
}

/// A highlighter stroke through a group of boxes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tint {
    pub squares: Squares,
    /// The stroke crosses those of these lines that lie between two of the boxes.
    pub lines: Lines,
    /// The CSS class of the group that holds a `path` and a `text`.
    pub class: &'static str,
    pub label: String,
}

/// An annotation on a line.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Mark {
    pub line: Line,
    /// The CSS class of the group that holds a `path` along the line and, with a label, a `circle` and a `text`.
    pub class: &'static str,
    pub label: String,
    /// Added to the line's name for screen readers.
    pub spoken: String,
}

/// A line on a board, with who drew it and the boxes that it took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stroke {
    pub line: Line,
    pub player: Player,
    pub closed: Squares,
}

impl From<&Move> for Stroke {
    fn from(&Move { line, player, closed, .. }: &Move) -> Stroke {
        Stroke { line, player, closed }
    }
}

/// Everything that the board component shows. The component decides nothing itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardView {
    pub position: Position,
    /// Who drew and took what. Drawn lines that are not listed appear in plain pencil.
    pub moves: Vec<Stroke>,
    /// Boxes that a set-up gave to a player, and that no line took.
    pub given: Vec<(Square, Player)>,
    pub seats: Seats<Nameplate>,
    /// The lines that can be chosen now.
    pub playable: Lines,
    /// The lines marked as the last turn.
    pub recent: Lines,
    pub tints: Vec<Tint>,
    pub marks: Vec<Mark>,
}

impl BoardView {
    /// A game with every free line playable and the last finished turn marked.
    pub fn new(game: &Game, seats: Seats<Nameplate>) -> BoardView {
        let moves = game.moves().iter().map(Stroke::from).collect();
        let mut view = BoardView { moves, ..BoardView::of_position(*game.position(), seats) };
        view.recent = view.last_turn().iter().map(|played| played.line).collect();
        view
    }

    /// A position with no history.
    pub fn of_position(position: Position, seats: Seats<Nameplate>) -> BoardView {
        BoardView {
            position,
            moves: Vec::new(),
            given: Vec::new(),
            seats,
            playable: position.free(),
            recent: Lines::EMPTY,
            tints: Vec::new(),
            marks: Vec::new(),
        }
    }

    /// The latest turn that has ended.
    pub fn last_turn(&self) -> &[Stroke] {
        let has_ended = |turn: &&[Stroke]| self.position.is_over() || turn[0].player != self.position.turn();
        self.moves.chunk_by(|a, b| a.player == b.player).rfind(has_ended).unwrap_or_default()
    }

    /// The lines whose name or owner, or whose boxes' owner, may differ from those in an earlier view.
    pub fn changed_since(&self, earlier: &BoardView) -> Lines {
        let size = self.position.size();
        if size != earlier.position.size() || self.seats != earlier.seats || self.given != earlier.given {
            return size.lines();
        }
        let shared = self.moves.iter().zip(&earlier.moves).take_while(|(now, then)| now == then).count();
        let moved: Lines =
            self.moves[shared..].iter().chain(&earlier.moves[shared..]).map(|played| played.line).collect();
        let (free, was_free) = (self.position.free(), earlier.position.free());
        let marks = self.marks.iter().chain(&earlier.marks).filter(|_| self.marks != earlier.marks);
        size.touching(moved | (free - was_free) | (was_free - free)).sides() | marks.map(|mark| mark.line).collect()
    }

    /// The boxes of each seat, blue's first.
    pub fn score_label(&self) -> String {
        let boxes =
            |colour| self.seats.find(|seat| seat.colour == colour).map(|it| self.position.score()[it].to_string());
        Colour::ALL.into_iter().filter_map(boxes).collect::<Vec<_>>().join("–")
    }

    pub fn line_owner(&self, line: Line) -> Option<Player> {
        self.moves.iter().find(|played| played.line == line).map(|played| played.player)
    }

    pub fn square_owner(&self, square: Square) -> Option<Player> {
        let taken = self.moves.iter().find(|played| played.closed.contains(square)).map(|played| played.player);
        taken.or_else(|| self.given.iter().find(|given| given.0 == square).map(|given| given.1))
    }
}
