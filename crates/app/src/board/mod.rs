//! What a board shows, where things lie on it, and how it is worked by pointer, keys and speech.

pub mod geometry;
pub mod gesture;
pub mod input;
pub mod pencil;
pub mod speech;
pub mod stamp;
pub mod sweep;
pub mod zoom;

pub use dotbox_party::Stroke;

use crate::{Texts, icon::Icon, key};
use dotbox_party::{Colour, Match, Ordinal, Scoresheet, Seats};
use dotbox_rules::{Game, Line, Lines, Player, Position, Size, Square, Squares};

/// How a seat is shown.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Nameplate {
    pub colour: Colour,
    pub name: String,
    /// What is carved on the stamp.
    pub stamp: String,
    /// It takes the place of the carving.
    pub picture: Option<Icon>,
    /// Whether sentences address this player as "you".
    pub is_you: bool,
    pub is_computer: bool,
}

impl Nameplate {
    /// The lettering on its stamp. One with a picture has none.
    pub fn carving(&self) -> Vec<stamp::Row> {
        if self.picture.is_some() { Vec::new() } else { stamp::carve(&self.stamp) }
    }
}

pub fn size_label(size: Size) -> String {
    format!("{}×{}", size.width(), size.height())
}

/// For those who count dots, as players on paper do.
pub fn size_in_dots(size: Size, texts: &Texts) -> String {
    let dots = format!("{}×{}", size.width() + 1, size.height() + 1);
    texts.with(key::SIZE_IN_DOTS, &[("boxes", size_label(size).into()), ("dots", dots.into())])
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

/// Everything that the board component shows. The component decides nothing itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardView {
    /// For the lines that are drawn. Turn, score and result come from the sheet.
    pub position: Position,
    pub sheet: Scoresheet,
    /// Whether the chains are left for the players to count.
    pub hides_chains: bool,
    /// Who drew and took what. Drawn lines that are not listed appear in plain pencil.
    pub moves: Vec<Stroke>,
    /// Boxes that a set-up gave to a player, and that no line took.
    pub given: Vec<(Square, Player)>,
    pub seats: Seats<Nameplate>,
    /// The lines that can be chosen now.
    pub playable: Lines,
    /// What can be taken in one go, on a screen that offers that.
    pub sweep: Option<sweep::Sweep>,
    /// The lines marked as the last turn.
    pub recent: Lines,
    pub tints: Vec<Tint>,
    pub marks: Vec<Mark>,
}

impl BoardView {
    /// A game with no set-up and no ending.
    pub fn new(game: &Game, seats: Seats<Nameplate>) -> BoardView {
        BoardView::of_match(&game.clone().into(), seats)
    }

    /// A match with every free line playable and the last finished turn marked.
    pub fn of_match(played: &Match, seats: Seats<Nameplate>) -> BoardView {
        let (sheet, moves) = (played.sheet().clone(), played.sheet().strokes().to_vec());
        let mut view = BoardView { moves, sheet, ..BoardView::of_position(*played.game().position(), seats) };
        view.disown(played.given());
        view.recent = view.last_turn().iter().map(|played| played.line).collect();
        view
    }

    /// Shows the first moves as a set-up: lines that nobody drew, and boxes that were given.
    pub(crate) fn disown(&mut self, count: usize) {
        for Stroke { line, player, closed } in self.moves.drain(..count.min(self.moves.len())) {
            self.given.extend(closed.iter().filter_map(|square| Some((square, player.player()?))));
            self.recent = self.recent.without(line);
        }
    }

    /// A position with no history.
    pub fn of_position(position: Position, seats: Seats<Nameplate>) -> BoardView {
        BoardView {
            position,
            sheet: Scoresheet::of_position(&position),
            hides_chains: false,
            moves: Vec::new(),
            given: Vec::new(),
            seats,
            playable: position.free(),
            sweep: None,
            recent: Lines::EMPTY,
            tints: Vec::new(),
            marks: Vec::new(),
        }
    }

    /// Whose turn it is, and who has what.
    pub fn sheet(&self) -> &Scoresheet {
        &self.sheet
    }

    /// Offers to take the boxes on offer in one go, if the person can draw.
    pub(crate) fn offer_sweep(&mut self) {
        self.sweep = (!self.playable.is_empty()).then(|| sweep::Sweep::of(&self.position)).flatten();
    }

    /// The latest turn that has ended.
    pub fn last_turn(&self) -> &[Stroke] {
        let has_ended = |turn: &&[Stroke]| Some(turn[0].player) != self.sheet().turn();
        self.moves.chunk_by(|a, b| a.player == b.player).rfind(has_ended).unwrap_or_default()
    }

    /// Marks what the others have drawn since this player's last turn, as it grows.
    pub(crate) fn mark_lines_since(&mut self, person: Ordinal) {
        let latest_first = self.moves.iter().rev().skip_while(|played| played.player == person);
        self.recent = latest_first.take_while(|played| played.player != person).map(|played| played.line).collect();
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
            |colour| self.seats.position(|seat| seat.colour == colour).map(|it| self.sheet().boxes(it).to_string());
        Colour::ALL.into_iter().filter_map(boxes).collect::<Vec<_>>().join("–")
    }

    pub fn line_owner(&self, line: Line) -> Option<Ordinal> {
        self.moves.iter().find(|played| played.line == line).map(|played| played.player)
    }

    pub fn square_owner(&self, square: Square) -> Option<Ordinal> {
        let taken = self.moves.iter().find(|played| played.closed.contains(square)).map(|played| played.player);
        taken.or_else(|| self.given.iter().find(|given| given.0 == square).map(|given| given.1.into()))
    }
}
