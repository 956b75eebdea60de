//! The boards that illustrate the menu and the how-to-play page. Tests check what their captions say.

use crate::{
    board::{BoardView, Mark, Nameplate},
    coaching::structure,
};
use dotbox_party::Seats;
use dotbox_rules::{Game, Lines};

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
    pub fn view(self, seats: &Seats<Nameplate>) -> BoardView {
        let played = |text: &str| BoardView::new(&game(text), seats.clone());
        // The first lines are in plain pencil, so that the eye goes to the rest.
        let continued = |text: &str, given: usize| {
            let mut view = played(text);
            view.moves.drain(..given);
            BoardView { recent: Lines::EMPTY, ..view }
        };
        let set_up = |text: &str| BoardView::of_position(*game(text).position(), seats.clone());
        match self {
            Figure::ThreeSides => played("2x2 b5 a4 c4"),
            Figure::Closed => BoardView { recent: Lines::EMPTY, ..played("2x2 b5 a4 c4 b3") },
            Figure::Safe => with_safe_lines(set_up("3x2 b5 a4 d1 e2 f5")),
            Figure::Groups => with_groups(set_up("3x3 b7 d7 a6 a4 e6 e4 b3 d3 g6 g4 g2 f1 d1 b1")),
            Figure::Opened => continued(OPENED, 13),
            Figure::TakeAll => continued(&format!("{OPENED} c6 e6 g6 a4 c4 e4 f3 e2 c2 a2"), 13),
            Figure::LeaveTwo => continued(&format!("{OPENED} c6 g6"), 13),
            Figure::Control => continued(&format!("{OPENED} c6 g6 e6 a4 c4 e4 f3 e2 c2 a2"), 13),
            Figure::Middle => continued("2x1 b1 d1 b3 d3 c2", 4),
        }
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
