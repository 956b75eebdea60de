//! The boards that illustrate the menu, the guide and the picture of a link. Tests check what their captions say.

use crate::{
    Route,
    board::{BoardView, Mark, Nameplate},
    coaching::structure,
};
use dotbox_party::{Match, Mover, Seats};
use dotbox_rules::{Game, Lines, Player};

/// A 3-chain above a 6-chain, and the short one just opened.
const OPENED: &str = "3x3 b7 d7 f7 b5 d5 f5 b3 d3 g4 g2 b1 d1 f1 a6";

fn game(text: &str) -> Game {
    text.parse().expect("a test draws every diagram")
}

pub fn cover() -> Game {
    game("4x3 b7 a6 c6 b5 d7 h7 e6 d5 h1 i2 g2 h3 a4 f1 f3 b1 e2 i6 c2")
}

/// The cover where there is only room for a strip.
pub fn cover_strip() -> Game {
    game("6x1 b1 a2 d3 b3 c2 h1 m2 l1 f1 k2 l3 h3")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    ThreeSides,
    Closed,
    Safe,
    Groups,
    Opened,
    TakeAll,
    LeaveTwo,
    Control,
    Middle,
}

impl Figure {
    /// Its game, and how many of the lines are in plain pencil, so that the eye goes to the rest.
    fn game(self) -> (Game, usize) {
        let after_opened = |lines: &str| (game(&format!("{OPENED} {lines}")), 13);
        match self {
            Figure::ThreeSides => (game("2x2 b5 a4 c4"), 0),
            Figure::Closed => (game("2x2 b5 a4 c4 b3"), 0),
            Figure::Safe => (game("3x2 b5 a4 d1 e2 f5"), 5),
            Figure::Groups => (game("3x3 b7 d7 a6 a4 e6 e4 b3 d3 g6 g4 g2 f1 d1 b1"), 14),
            Figure::Opened => (game(OPENED), 13),
            Figure::TakeAll => after_opened("c6 e6 g6 a4 c4 e4 f3 e2 c2 a2"),
            Figure::LeaveTwo => after_opened("c6 g6"),
            Figure::Control => after_opened("c6 g6 e6 a4 c4 e4 f3 e2 c2 a2"),
            Figure::Middle => (game("2x1 b1 d1 b3 d3 c2"), 4),
        }
    }

    pub fn view(self, seats: &Seats<Nameplate>) -> BoardView {
        let (game, plain) = self.game();
        let mut view = BoardView::new(&game, seats.clone());
        view.disown(plain);
        if self != Figure::ThreeSides {
            view.recent = Lines::EMPTY;
        }
        match self {
            Figure::Safe => with_safe_lines(view),
            Figure::Groups => with_groups(view),
            _ => view,
        }
    }

    /// The position, to be played on. One that shows the end opens where its story began.
    pub fn route(self) -> Route {
        let (game, _) = if self.game().0.position().is_over() { Figure::Opened } else { self }.game();
        Route::Game(Match::new(game, 0, Seats::against(Mover::Here, Player::First)))
    }
}

fn with_safe_lines(view: BoardView) -> BoardView {
    let mark = |line| Mark { line, class: "example", label: String::new(), spoken: String::new() };
    BoardView { marks: view.position.safe_lines().iter().map(mark).collect(), ..view }
}

fn with_groups(mut view: BoardView) -> BoardView {
    structure::tint(&mut view);
    view
}
