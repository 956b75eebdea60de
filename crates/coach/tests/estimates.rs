//! Estimates fill in a review where proofs end, and never pass for them.

use dotbox_coach::{Coach, Review};
use dotbox_engine::{Budget, Solver};
use dotbox_rules::{Outcome, Player};

#[test]
fn an_estimate_stands_in_until_there_is_a_proof() {
    let game = "3x2 b1 d1 f1 b3 d3 f3 b5 d5 f5 a2 c2 e2 g2 a4 c4 e4 g4";
    let (mut review, mut coach) = (Review::new(game.parse().unwrap()), Coach::new(Solver::new(1)));
    coach.estimate_review(&mut review, &mut Budget::unlimited()).unwrap();
    assert_eq!((review.unestimated(), review.unjudged()), (0, 17));
    assert_eq!(review.likely_outcome(11), Some(Outcome::Win(Player::First)));
    assert_eq!((review.estimated_turning_point(), review.turning_point()), (Some(11), None));
    assert_eq!((review.judgement(11), review.value(11), review.margin(11, Player::First)), (None, None, None));

    coach.review(&mut review, &mut Budget::unlimited()).unwrap();
    assert_eq!((review.estimated_turning_point(), review.turning_point()), (None, Some(11)));
    assert_eq!(review.estimate(11), None);
}
