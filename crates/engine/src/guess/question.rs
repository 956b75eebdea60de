//! What the search asks at each node.

use crate::graph::{MoveName, Offer, Places, Rest, scatter};
use dotbox_rules::Position;

/// Can the player to move net `target`?
#[derive(Clone, Copy)]
pub(super) struct Question {
    pub rest: Rest,
    /// Boxes that the mover may take or decline. Those that cannot be declined are counted into the target.
    pub offer: Offer,
    pub target: i32,
}

/// What leads from one question to the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Step {
    Move(MoveName),
    Take,
    Decline,
}

impl Step {
    pub fn passes_the_turn(self) -> bool {
        !matches!(self, Step::Take)
    }
}

impl Question {
    pub fn new(position: &Position, places: &mut Places, target: i32) -> Option<Question> {
        let (offer, rest) = Rest::placed(position, places)?;
        let mut question = Question { rest, offer, target };
        question.ask(offer, target);
        Some(question)
    }

    fn ask(&mut self, offer: Offer, target: i32) {
        let boxes = i32::from(offer.boxes);
        // Values go in steps of two, so two targets ask the same.
        let target = target + ((target ^ (boxes + self.rest.boxes())) & 1);
        (self.offer, self.target) =
            if offer.handout > 0 { (offer, target) } else { (Offer::default(), target - boxes) };
    }

    pub fn has_offer(&self) -> bool {
        self.offer.handout > 0
    }

    /// What the mover needs of the rest after taking the offer, and what the opponent needs after it is declined.
    pub fn targets_after_offer(&self) -> [i32; 2] {
        let (boxes, handout) = (i32::from(self.offer.boxes), i32::from(self.offer.handout));
        [self.target - boxes, boxes - 2 * handout - self.target + 1]
    }

    pub fn go(&mut self, step: Step) {
        let [taking, declining] = self.targets_after_offer();
        let (offer, target) = match step {
            Step::Move(name) => (self.rest.play(name).unwrap_or_default(), 1 - self.target),
            Step::Take => (Offer::default(), taking),
            Step::Decline => (Offer::default(), declining),
        };
        self.ask(offer, target);
    }

    pub fn key(&self) -> u64 {
        let [boxes, handout] = [self.offer.boxes, self.offer.handout].map(u64::from);
        self.rest.key() ^ scatter((self.target as u64) << 16 | boxes << 8 | handout)
    }

    /// Roughly the nodes that the solver needs for the answer. Many boxes mean long edges, which cost less.
    pub fn nodes_to_prove(&self) -> u64 {
        let size = i32::from(self.rest.edges()) - self.rest.boxes() / 6;
        1 << (size * 3 / 4 - 1).clamp(0, 62)
    }
}
