//! What the captions of the how-to-play page say about its boards.

use crate::browser::Tab;
use dotbox_app::{
    board::BoardView,
    diagrams::{self, Figure},
};
use dotbox_engine::{Budget, Solver};
use dotbox_party::Seats;
use dotbox_rules::{GroupKind, Player, Position, Structure};

fn figure(figure: Figure) -> BoardView {
    figure.view(&Tab::open("").app.services().nameplates(&Seats::nameless()))
}

fn score(position: &Position) -> (u8, u8) {
    (position.score().first, position.score().second)
}

#[test]
fn red_closes_the_box_and_draws_again() {
    assert_eq!(figure(Figure::ThreeSides).position.boxes_on_offer(), 1);
    let closed = figure(Figure::Closed).position;
    assert_eq!((score(&closed), closed.turn()), ((0, 1), Player::Second));
}

#[test]
fn every_line_that_is_not_dotted_gives_a_box_away() {
    let view = figure(Figure::Safe);
    for (line, after) in view.position.successors() {
        assert_eq!(view.marks.iter().any(|mark| mark.line == line), after.boxes_on_offer() == 0);
    }
}

#[test]
fn the_groups_are_as_named() {
    let groups = |view: BoardView| {
        Structure::of(&view.position).groups.iter().map(|group| (group.kind, group.squares.len())).collect::<Vec<_>>()
    };
    assert_eq!(groups(figure(Figure::Groups)), [(GroupKind::Chain, 5), (GroupKind::Loop, 4)]);
    assert_eq!(figure(Figure::Middle).position.captures().len(), 2);
}

#[test]
fn the_double_cross_turns_3_6_into_7_2_with_best_play() {
    assert_eq!(score(&figure(Figure::TakeAll).position), (3, 6));
    assert_eq!(score(&figure(Figure::Control).position), (7, 2));
    let opened = figure(Figure::Opened).position;
    assert_eq!((opened.turn(), opened.boxes_on_offer()), (Player::First, 3));
    let declined = figure(Figure::LeaveTwo).position;
    let value = Solver::new(1).solve(&declined, &mut Budget::unlimited()).exact().unwrap();
    assert_eq!((declined.turn(), declined.lead() + value), (Player::Second, 2 - 7));
}

#[test]
fn the_cover_shows_both_stamps() {
    assert_eq!(score(diagrams::cover_strip().position()), (1, 1));
    let (blue, red) = score(diagrams::cover().position());
    assert!(blue > 0 && red > 0);
}
