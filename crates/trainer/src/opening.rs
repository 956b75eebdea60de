//! Where a training game begins: its board, its first lines, and the styles that lead on from there.

use crate::turn::Turn;
use dotbox_engine::Random;
use dotbox_engine::training::{Move, Rest};
use dotbox_rules::{Position, Size};

/// The games that go to the board in focus, before the others are shared out as usual.
const FOCUS_PERCENT: u32 = 65;

/// An opponent who leads the network into positions that it would not choose.
#[derive(Clone, Copy, Debug)]
pub enum Style {
    Normal,
    /// Gives short chains away while it has safe lines.
    Sacrifices,
    /// As one does who counts on winning Nimstring.
    PreventsLoops,
    /// As one does who has lost it.
    BuildsLoops,
}

impl Style {
    pub const ALL: [Style; 4] = [Style::Normal, Style::Sacrifices, Style::PreventsLoops, Style::BuildsLoops];

    pub fn choose(self, rest: &Rest, random: &mut Random) -> Option<Move> {
        let worth_of_control = |chosen: Move| rest.after(chosen).least_worth_of_control();
        rest.moves().into_iter().min_by_key(|&chosen| {
            let gift = chosen.offer.boxes;
            let dislike = match self {
                Style::Normal => (gift, 0),
                Style::Sacrifices => (gift.saturating_sub(2), 0),
                Style::PreventsLoops => (gift, -worth_of_control(chosen)),
                Style::BuildsLoops => (gift, worth_of_control(chosen)),
            };
            (dislike, random.next_u64())
        })
    }
}

pub fn random_size(focus: Option<Size>, random: &mut Random) -> Size {
    if let Some(size) = focus.filter(|_| random.below(100) < FOCUS_PERCENT) {
        return size;
    }
    let (width, height) = match random.below(100) {
        0..42 => (5, 5),
        42..72 => (7, 7),
        72..78 => (6, 6),
        78..88 => (3 + random.below(5) as u8, 4 + random.below(4) as u8),
        88..91 => (8, 8),
        91..96 => (10, 10),
        _ => (2 + random.below(9) as u8, 8 + random.below(3) as u8),
    };
    Size::new(width, height).expect("no side is longer than 10")
}

/// Safe lines at random until about `edges` are left and they make a graph, with a lead for one side now and then.
pub fn random_opening(size: Size, edges: usize, random: &mut Random) -> Turn {
    let mut position = Position::new(size);
    let rest = loop {
        let is_early = position.free().len() - position.squares_with_sides(2).len() > edges;
        if (!is_early || position.safe_lines().is_empty())
            && let Some((_, rest)) = Rest::of(&position)
        {
            break rest;
        }
        let next = random.pick(position.safe_lines()).and_then(|line| position.after(line).ok());
        position = next.expect("a position without a graph has safe lines");
    };
    let lead = if random.chance(75) { 0 } else { random.below(9) as i32 - 4 };
    // On a board that can be drawn, one side plays for the win and the other for the draw.
    Turn { rest, target: random.below(2) as i32 - lead }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_in_focus_gets_most_games_but_not_all() {
        let mut random = Random::new(1);
        let mut games = |focus| (0..1000).filter(|_| random_size(focus, &mut random) == Size::MEDIUM).count();
        assert!((380..470).contains(&games(None)));
        assert!((760..840).contains(&games(Some(Size::MEDIUM))));
    }

    #[test]
    fn the_largest_board_is_played_from_its_first_graph_on() {
        assert!(random_opening(Size::LARGEST, 220, &mut Random::new(1)).rest.edges() > 100);
    }

    #[test]
    fn styles_lead_to_positions_of_their_own() {
        let [normal, sacrifices, prevents, builds] = Style::ALL.map(|style| {
            let mut random = Random::new(1);
            let ends = (0..50).map(|_| {
                let mut rest = random_opening(Size::LARGE, 80, &mut random).rest;
                (0..20).for_each(|_| rest = rest.after(style.choose(&rest, &mut random).unwrap()));
                (rest.boxes(), rest.least_worth_of_control())
            });
            ends.fold((0, 0), |sums, end| (sums.0 + end.0, sums.1 + end.1))
        });
        assert!(sacrifices.0 < normal.0 && builds.1 < normal.1 && normal.1 < prevents.1);
    }
}
