//! Nimstring, and the bounds that rest on it.

use crate::{any_position, config, position};
use dotbox_engine::{Budget, NimValue, Solver};
use dotbox_rules::{Game, Group, Lines, Position, Size, Squares};
use proptest::prelude::*;
use std::collections::HashMap;

/// Nimstring by its rules alone: whoever must draw a line and has none left loses.
fn mover_wins_nimstring(position: &Position, known: &mut HashMap<Lines, bool>) -> bool {
    if let Some(&wins) = known.get(&position.free()) {
        return wins;
    }
    let wins = position.successors().any(|(_, next)| {
        let closed_a_box = next.open_squares() != position.open_squares();
        mover_wins_nimstring(&next, known) == closed_a_box
    });
    known.insert(position.free(), wins);
    wins
}

/// The same for the free `lines` beside a heap in Nim.
fn mover_wins_beside_heap(size: Size, lines: Lines, heap: u8, known: &mut HashMap<(Lines, u8), bool>) -> bool {
    if let Some(&wins) = known.get(&(lines, heap)) {
        return wins;
    }
    let wins = (0..heap).any(|smaller| !mover_wins_beside_heap(size, lines, smaller, known))
        || lines.iter().map(|line| lines.without(line)).any(|left| {
            let closed_a_box = size.touching(left) != size.touching(lines);
            mover_wins_beside_heap(size, left, heap, known) == closed_a_box
        });
    known.insert((lines, heap), wins);
    wins
}

/// A plain search for positions with too many boxes for the brute force. It knows nothing of control, counts or
/// graphs: only that boxes on offer are all taken, or all but the last few.
pub fn plain_value(position: &Position, known: &mut HashMap<Lines, i32>) -> i32 {
    if let Some(&value) = known.get(&position.free()) {
        return value;
    }
    let offered = position.boxes_on_offer();
    let mut best = None;
    let mut seen = Vec::new();
    let captures = position.captures();
    for (line, next) in position.successors() {
        let closed = (position.open_squares() - next.open_squares()).len() as i32;
        let worth_trying = match offered {
            0 => true,
            1..=4 => closed > 0 || next.boxes_on_offer() == offered,
            // Any of the opened groups may be the one to keep for last.
            _ => {
                closed > 0 && Group::through(position, line).and_then(|it| (it.lines & captures).first()) == Some(line)
            }
        };
        if !worth_trying {
            continue;
        }
        // The lines of one long chain all come to the same.
        let rest = after_taking_everything(next).free();
        if offered == 0 && next.boxes_on_offer() > 2 && seen.contains(&rest) {
            continue;
        }
        seen.push(rest);
        let value = if closed > 0 { closed + plain_value(&next, known) } else { -plain_value(&next, known) };
        best = best.max(Some(value));
    }
    known.insert(position.free(), best.unwrap_or(0));
    best.unwrap_or(0)
}

fn after_taking_everything(mut position: Position) -> Position {
    while let Some(line) = position.captures().first() {
        position.play(line).unwrap();
    }
    position
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn control_is_won_as_in_nimstring(position in any_position(13), table_bytes in 0..10_000usize) {
        let found = Solver::with_table_bytes(table_bytes).unwrap().wins_control(&position, &mut Budget::unlimited());
        prop_assert_eq!(found, Some(mover_wins_nimstring(&position, &mut HashMap::new())));
    }

    #[test]
    fn each_region_is_worth_the_heap_that_balances_it(position in any_position(13)) {
        let (size, mut placed) = (position.size(), Squares::EMPTY);
        for region in Solver::new(1).regions(&position, &mut Budget::unlimited()) {
            let (lines, known) = (region.squares.sides() & position.free(), &mut HashMap::new());
            prop_assert_eq!((size.touching(lines), placed & region.squares), (region.squares, Squares::EMPTY));
            let balancing = (0..8).find(|&heap| !mover_wins_beside_heap(size, lines, heap, known));
            prop_assert_eq!(region.value, Some(balancing.map_or(NimValue::Loony, NimValue::Nimber)));
            placed |= region.squares;
        }
        prop_assert_eq!(placed, position.open_squares());
    }
}

#[test]
fn a_region_too_large_for_the_budget_has_no_value() {
    let game: Game = "7x7 c2 b3".parse().unwrap();
    let regions = Solver::new(1).regions(game.position(), &mut Budget::nodes(1000));
    let found: Vec<_> = regions.iter().map(|region| (region.squares.len(), region.value)).collect();
    assert_eq!(found, [(1, Some(NimValue::Nimber(1))), (48, None)]);
}

/// Only with this many boxes does the solver use Nimstring to bound a value.
#[test]
fn boards_of_many_boxes_have_the_value_that_a_plain_search_finds() {
    let size = Size::new(7, 4).unwrap();
    let few_safe_lines = (0..).map(|seed| position(size, 33, 0, seed));
    for position in few_safe_lines.filter(|p| p.open_squares().len() == 28 && !p.safe_lines().is_empty()).take(6) {
        let value = plain_value(&position, &mut HashMap::new());
        assert_eq!(Solver::new(1).solve(&position, &mut Budget::unlimited()).exact(), Some(value), "{position}");
    }
}
