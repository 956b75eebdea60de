//! The boards that illustrate the menu and the how-to-play page. `tests/page/diagrams.rs` checks what their captions say.

use crate::board::{BoardView, Mark, Seats};
use crate::study;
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

/// The diagrams of one section of the how-to-play page, each with the name of its caption.
pub fn of_section(section: &str, seats: &Seats) -> Vec<(&'static str, BoardView)> {
    let played = |text: &str| BoardView::new(&game(text), seats.clone());
    // The first lines are in plain pencil, so that the eye goes to the rest.
    let continued = |text: &str, given: usize| {
        let mut view = played(text);
        view.moves.drain(..given);
        BoardView { recent: Lines::EMPTY, ..view }
    };
    let set_up = |text: &str| BoardView::of_position(*game(text).position(), seats.clone());
    match section {
        "rules" => vec![
            ("three-sides", played("2x2 b5 a4 c4")),
            ("closed", BoardView { recent: Lines::EMPTY, ..played("2x2 b5 a4 c4 b3") }),
        ],
        "safe" => vec![("safe", with_safe_lines(set_up("3x2 b5 a4 d1 e2 f5")))],
        "chains" => vec![("groups", with_groups(set_up("3x3 b7 d7 a6 a4 e6 e4 b3 d3 g6 g4 g2 f1 d1 b1")))],
        "double-cross" => vec![
            ("take-all", continued(&format!("{OPENED} c6 e6 g6 a4 c4 e4 f3 e2 c2 a2"), 13)),
            ("leave-two", continued(&format!("{OPENED} c6 g6"), 13)),
            ("control", continued(&format!("{OPENED} c6 g6 e6 a4 c4 e4 f3 e2 c2 a2"), 13)),
        ],
        "tips" => vec![("middle", continued("2x1 b1 d1 b3 d3 c2", 4))],
        _ => Vec::new(),
    }
}

fn with_safe_lines(view: BoardView) -> BoardView {
    let mark = |line| Mark { line, class: "example", label: String::new(), spoken: String::new() };
    BoardView { marks: view.position.safe_lines().iter().map(mark).collect(), ..view }
}

fn with_groups(mut view: BoardView) -> BoardView {
    study::tint(&mut view);
    view
}
