//! The largest boards, at the edge of each fixed width.

use crate::{control::plain_value, position};
use dotbox_engine::ladder::{Entrant, Rung, Series};
use dotbox_engine::training::{Encoder, Rest};
use dotbox_engine::{Budget, Computer, Guesser, Level, Network, Random, Solver};
use dotbox_rules::{ByPlayer, Line, Lines, Player, Position, Size};
use std::collections::HashMap;

/// A box, by its column and row.
type Cell = (u8, u8);

/// The line between two boxes that are neighbours.
fn between(a: Cell, b: Cell) -> Line {
    Line::at(a.0 + b.0 + 1, a.1 + b.1 + 1).unwrap()
}

fn path(cells: &[Cell]) -> Lines {
    cells.windows(2).map(|pair| between(pair[0], pair[1])).collect()
}

/// Row by row from the bottom left, turning at each end.
fn snake(columns: std::ops::Range<u8>, rows: std::ops::Range<u8>) -> Vec<Cell> {
    let mirrored = |column| columns.start + columns.end - 1 - column;
    let row = |row: u8| columns.clone().map(move |it| (if row.is_multiple_of(2) { it } else { mirrored(it) }, row));
    rows.flat_map(row).collect()
}

/// A chain through whole rows, from the left edge to the left edge.
fn chain(rows: std::ops::Range<u8>) -> Lines {
    let ends = [rows.start, rows.end - 1].map(|row| Line::at(0, 2 * row + 1).unwrap());
    path(&snake(0..10, rows)) | Lines::from_iter(ends)
}

/// A loop through every box of a rectangle of an even height, whose lowest row is even.
fn ring((left, bottom): Cell, width: u8, height: u8) -> Lines {
    let mut cells = snake(left + 1..left + width, bottom..bottom + height);
    cells.extend((bottom..bottom + height).rev().map(|row| (left, row)));
    cells.push(cells[0]);
    path(&cells)
}

fn with_free(free: Lines) -> Position {
    let score = ByPlayer { first: 100 - Size::LARGEST.touching(free).len() as u8, second: 0 };
    Position::set_up(Size::LARGEST, Lines::ALL - free, Player::First, score).unwrap()
}

fn value(position: &Position) -> i32 {
    Solver::new(1).solve(position, &mut Budget::unlimited()).exact().unwrap()
}

/// The value of independent long groups, by trying each. A group is its boxes, and what declining it hands back.
fn value_of_groups(groups: &[(i32, i32)], known: &mut HashMap<Vec<(i32, i32)>, i32>) -> i32 {
    if let Some(&value) = known.get(groups) {
        return value;
    }
    let opening = |index: usize| {
        let ((boxes, handout), rest) = (groups[index], [&groups[..index], &groups[index + 1..]].concat());
        let rest = value_of_groups(&rest, known);
        -(boxes + rest).max(boxes - 2 * handout - rest)
    };
    let value = (0..groups.len()).map(opening).max().unwrap_or(0);
    known.insert(groups.to_vec(), value);
    value
}

#[test]
fn one_group_of_every_box_is_worth_100() {
    for free in [chain(0..10), ring((0, 0), 10, 10)] {
        let whole = with_free(free);
        assert_eq!(value(&whole), -100);
        assert!(whole.successors().all(|(_, opened)| value(&opened) == 100));
    }
}

#[test]
fn many_loops_and_very_long_groups_have_the_value_of_trying_each() {
    let loops = |width: u8, rows: std::ops::Range<u8>| {
        let corners = rows.step_by(2).flat_map(|row| (0..10 / width).map(move |column| (width * column, row)));
        corners.fold(Lines::EMPTY, |lines, corner| lines | ring(corner, width, 2))
    };
    for (free, groups) in [
        (loops(2, 0..10), vec![(4, 4); 25]),
        (loops(3, 0..10), vec![(6, 4); 15]),
        (loops(5, 0..10), vec![(10, 4); 10]),
        (loops(2, 0..8) | chain(8..10), [vec![(4, 4); 20], vec![(20, 2)]].concat()),
        (chain(0..8) | loops(2, 8..10), [vec![(80, 2)], vec![(4, 4); 5]].concat()),
        (chain(0..4) | chain(4..8) | loops(3, 8..10), [vec![(40, 2); 2], vec![(6, 4); 3]].concat()),
        (ring((0, 0), 10, 8) | chain(8..10), vec![(80, 4), (20, 2)]),
    ] {
        assert_eq!(value(&with_free(free)), value_of_groups(&groups, &mut HashMap::new()), "{groups:?}");
    }
}

/// A few more free lines put junctions into the long groups, so that their boxes lie on edges and not in the pool.
#[test]
fn very_long_groups_with_junctions_have_the_value_that_a_plain_search_finds() {
    let (mut random, mut solver) = (Random::new(1), Solver::new(1));
    for base in [chain(0..10), ring((0, 0), 10, 10), chain(0..8) | ring((0, 8), 10, 2)] {
        for extra in [1, 1, 2, 2] {
            let free = (0..extra).fold(base, |free, _| free.with(random.pick(Lines::ALL - free).unwrap()));
            let position = with_free(free);
            let found = solver.solve(&position, &mut Budget::unlimited()).exact();
            assert_eq!(found, Some(plain_value(&position, &mut HashMap::new())), "{position}");
        }
    }
}

/// One solver for them all, so that its vertices pass from box to box while its table stays.
#[test]
fn endgames_from_careful_and_careless_play_have_the_value_that_a_plain_search_finds() {
    let mut solver = Solver::new(1);
    for seed in 0..36 {
        let size = ["10x10", "10x10", "10x10", "8x8", "7x10", "10x9"][seed as usize / 6].parse().unwrap();
        let (careless, free) = [(0, 55), (10, 36), (40, 24)][seed as usize % 3];
        let position = position(size, free, careless, seed);
        let found = solver.solve(&position, &mut Budget::unlimited()).exact();
        assert_eq!(found, Some(plain_value(&position, &mut HashMap::new())), "{position}");
    }
}

#[test]
fn the_widest_graph_is_searched_and_a_wider_one_is_too_early() {
    let empty = Position::new("8x8".parse().unwrap());
    let corner_gone = empty.after("b1".parse().unwrap()).unwrap().after("a2".parse().unwrap()).unwrap();
    for (position, is_searched) in [(empty, false), (Position::new(Size::LARGEST), false), (corner_gone, true)] {
        let (mut solver, mut budget) = (Solver::new(1), Budget::nodes(3000));
        let (bounds, boxes) = (solver.solve(&position, &mut budget), position.open_squares().len() as i32);
        assert_eq!((bounds.low(), bounds.high(), budget.spent() > 0), (-boxes, boxes, is_searched));
        let guess = Guesser::new(Network::built_in()).guess(&mut solver, &position, &mut Budget::nodes(20_000));
        assert_eq!(guess.map(|guess| guess.lines.len()), is_searched.then_some(position.free().len()));
    }
    assert!(Rest::of(&corner_gone).unwrap().1.moves().len() > 128);
}

#[test]
fn odds_past_the_last_threshold_still_count_the_boxes() {
    let rest = Rest::of(&with_free(chain(0..10))).unwrap().1;
    let odds = Network::built_in().odds(&Encoder::default().encode(&rest));
    assert_eq!([-100, 101].map(|target| odds.at_least(target)), [1.0, 0.0]);
    assert!((-99..=100).all(|target| odds.at_least(target) < 1.0));
}

#[test]
fn every_position_of_a_game_gets_true_answers() {
    for careless in [0, 15, 100] {
        let mut master = Computer::with_solver(Level::Master, 1, Solver::new(1));
        for free in 1..=220 {
            let position = position(Size::LARGEST, free, careless, 7);
            assert!(position.free().contains(master.choose(&position, &mut Budget::nodes(200)).unwrap()));
            let bounds = master.solver().solve(&position, &mut Budget::nodes(200));
            let boxes = position.open_squares().len() as i32;
            assert!(-boxes <= bounds.low() && bounds.low() <= bounds.high() && bounds.high() <= boxes, "{position}");
            let regions = master.solver().regions(&position, &mut Budget::nodes(200));
            assert_eq!(regions.iter().map(|region| region.squares.len() as i32).sum::<i32>(), boxes);
        }
    }
}

/// Margins here are too wide for the exact value to be proven with the result.
#[test]
fn master_keeps_a_proven_win_when_its_budget_ends_before_the_margin_is_known() {
    let (mut judge, mut cut_short) = (Solver::new(4), 0);
    for seed in 0..30 {
        let position = position(Size::LARGEST, 113, 0, seed);
        let mut master = Computer::with_solver(Level::Master, seed, Solver::new(1));
        let win = 1 - position.lead();
        if master.solver().reaches(&position, win, &mut Budget::nodes(2000)) == Some(true) {
            let mut budget = Budget::nodes(2000);
            let line = master.choose(&position, &mut budget).unwrap();
            cut_short += u32::from(budget.is_exhausted());
            assert_eq!(judge.line_reaches(&position, line, win, &mut Budget::unlimited()), Some(true), "{position}");
        }
    }
    assert!(cut_short >= 3, "{cut_short}");
}

#[test]
fn hard_takes_a_long_chain_without_thinking_until_there_is_a_choice() {
    let bridges = [2, 6].map(|column| between((column, 8), (column, 9)));
    let mut position =
        with_free(chain(0..8) | chain(8..10) | Lines::from_iter(bridges)).after("a2".parse().unwrap()).unwrap();
    let (mut hard, mut budget) = (Computer::with_solver(Level::Hard, 1, Solver::new(1)), Budget::unlimited());
    while position.boxes_on_offer() > 2 {
        assert_eq!(position.play(hard.choose(&position, &mut budget).unwrap()).unwrap().len(), 1);
    }
    assert_eq!(budget.spent(), 0);
    assert!(hard.choose(&position, &mut budget).is_some() && budget.spent() > 0);
}

#[test]
fn hard_beats_normal_and_master_beats_hard() {
    let mut series = Series::new(Size::LARGEST, 12);
    series.nodes = 10_000;
    let [normal, hard, master] = [Level::Normal, Level::Hard, Level::Master].map(|it| Entrant::Rung(Rung::of(it)));
    assert!(series.wins(hard, normal) >= 11 && series.wins(master, hard) >= 9);
}

#[test]
fn with_many_boxes_master_begins_with_the_line_that_the_network_favours() {
    for seed in 0..5 {
        let position = position(Size::LARGEST, 128, 0, seed);
        let guess = Guesser::new(Network::built_in()).guess(&mut Solver::new(1), &position, &mut Budget::nodes(0));
        let line = Computer::with_solver(Level::Master, seed, Solver::new(1)).choose(&position, &mut Budget::nodes(0));
        assert_eq!(line, guess.map(|guess| guess.line));
    }
}
