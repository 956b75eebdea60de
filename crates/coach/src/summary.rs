//! The structure of a position, as the page shows it.

use crate::shape::{after_captures, count_suits_mover};
use dotbox_rules::{GroupKind, Lines, Player, Position, Structure};

/// What can be counted on the board. None of it needs a search, and none of it says who wins.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    pub structure: Structure,
    pub safe_lines: Lines,
    /// Unopened chains of three boxes or more.
    pub long_chains: usize,
    pub loops: usize,
    /// Who, by the long chain rule, wants an even number of long chains from here on. The other wants an odd one.
    /// Each line that has closed two boxes at once has swapped the two.
    pub wants_even: Player,
    /// Whether an opened chain or loop is long enough to decline. The mover then chooses, whatever the count.
    pub can_decline: bool,
}

impl Summary {
    pub fn of(position: &Position) -> Summary {
        let structure = Structure::of(position);
        let mover = position.turn();
        Summary {
            safe_lines: position.safe_lines(),
            long_chains: structure.long_chains(),
            loops: structure.groups.iter().filter(|group| group.kind == GroupKind::Loop).count(),
            wants_even: if count_suits_mover(&after_captures(*position), 0) { mover } else { mover.other() },
            can_decline: structure.groups.iter().any(|group| {
                matches!((group.kind, group.squares.len()), (GroupKind::OpenChain, 2..) | (GroupKind::OpenLoop, 4..))
            }),
            structure,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use dotbox_rules::{Game, Size};

    fn summary(game: &str) -> Summary {
        Summary::of(game.parse::<Game>().unwrap().position())
    }

    #[test]
    fn the_first_player_wants_dots_plus_long_chains_even() {
        for size in Size::all() {
            let first_wants_even = Summary::of(&Position::new(size)).wants_even == Player::First;
            assert_eq!(first_wants_even, size.dots() % 2 == 0, "{size}");
        }
    }

    #[test]
    fn only_a_double_cross_swaps_the_parity() {
        let rows = "3x3 b1 d1 f1 b3 d3 f3 b5 d5 f5 b7 d7 f7";
        for moves in ["", "a2", "a2 c2", "a2 c2 e2 g2", "a2 c2 e2 g2 a4"] {
            assert_eq!(summary(&format!("{rows} {moves}")).wants_even, Player::First, "{moves}");
        }
        for moves in ["a2 c2 g2", "a2 c2 g2 e2"] {
            assert_eq!(summary(&format!("{rows} {moves}")).wants_even, Player::Second, "{moves}");
        }
    }

    #[test]
    fn only_the_last_two_of_a_chain_or_four_of_a_loop_can_be_declined() {
        let rows = "3x1 b1 d1 f1 b3 d3 f3";
        let can_decline = ["", "a2", "a2 c2", "a2 c2 e2", "a2 g2", "a2 c2 g2"]
            .map(|moves| summary(&format!("{rows} {moves}")).can_decline);
        assert_eq!(can_decline, [false, true, true, false, false, false]);
        assert!(summary("2x2 b1 d1 a2 a4 b5 d5 e2 e4 b3").can_decline);
    }

    #[test]
    fn a_loop_is_not_a_long_chain() {
        let summary = summary("3x3 b1 d1 a2 a4 b5 d5 e2 e4 b7 d7 f7 g6 g4 g2");
        assert_eq!((summary.long_chains, summary.loops, summary.safe_lines.len()), (1, 1, 0));
    }
}
