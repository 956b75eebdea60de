//! Checks `content/puzzles.tsv`, the miner, and the puzzles made from lost games.

use dotbox_coach::{Coach, Goal, Grade, Miner, Puzzle, PuzzleId, Theme};
use dotbox_engine::{Budget, Computer, Level, Solver, ladder::Rung};
use dotbox_rules::{Game, Lines, Player, Size, Symmetry};
use std::collections::HashSet;

const PUZZLES: &str = include_str!("../../../content/puzzles.tsv");

fn puzzles() -> Vec<Puzzle> {
    PUZZLES.lines().map(|row| row.parse().unwrap()).collect()
}

fn check(solver: &mut Solver, puzzle: &Puzzle) {
    let position = puzzle.game.position();
    let mut wins = |after| solver.outcome(&after, &mut Budget::unlimited()).unwrap().winner() == Some(position.turn());
    let winning: Lines = position.successors().filter(|&(_, after)| wins(after)).map(|(line, _)| line).collect();
    assert_eq!(puzzle.winning_lines, winning, "{puzzle}");
    assert!(!winning.is_empty() && 4 * winning.len() <= position.free().len(), "{puzzle}");
    assert!(position.free().len() <= if position.size() == Size::LARGE { 54 } else { 34 }, "{puzzle}");
    for seed in (0..20).filter(|_| puzzle.grade > Grade::First) {
        let normal = Computer::new(Level::Normal, seed).choose(position, &mut Budget::unlimited()).unwrap();
        assert!(!winning.contains(normal), "{puzzle}");
    }
}

#[test]
fn every_puzzle_is_sound() {
    let mut solver = Solver::new(16);
    puzzles().iter().for_each(|puzzle| check(&mut solver, puzzle));
}

#[test]
fn there_are_enough_of_every_kind_and_no_two_alike() {
    let puzzles = puzzles();
    let count = |wanted: &dyn Fn(&Puzzle) -> bool| puzzles.iter().filter(|puzzle| wanted(puzzle)).count();
    assert!(puzzles.len() >= 300);
    for size in [Size::SMALL, Size::MEDIUM, Size::LARGE] {
        for grade in Grade::ALL {
            assert!(count(&|puzzle| puzzle.game.size() == size && puzzle.grade == grade) >= 20, "{size} {grade:?}");
        }
    }
    for &theme in Theme::ALL {
        assert!(count(&|puzzle| puzzle.theme == theme) >= 20, "{theme:?}");
    }
    for rung in Rung::all() {
        assert!(count(&|puzzle| puzzle.suits(rung)) >= 80, "{rung}");
    }
    assert!(puzzles.iter().all(|puzzle| Rung::all().any(|rung| puzzle.suits(rung))));
    let shape = |game: &Game| (game.size(), Symmetry::canonical(game.size(), game.position().drawn()));
    assert_eq!(puzzles.iter().map(|puzzle| shape(&puzzle.game)).collect::<HashSet<_>>().len(), puzzles.len());
    assert_eq!(puzzles.iter().map(Puzzle::id).collect::<HashSet<_>>().len(), puzzles.len());
}

#[test]
fn a_row_is_written_as_it_was_read_and_a_broken_one_is_refused() {
    assert_eq!(puzzles().iter().map(|puzzle| format!("{puzzle}\n")).collect::<String>(), PUZZLES);
    for row in ["", "<html>", "3x3\tb1 b1\ta2\tsacrifice\t1", "3x3\tb1\ta2\tfork\t1", "3x3\tb1\ta2\tsacrifice\t4"] {
        assert!(row.parse::<Puzzle>().is_err(), "{row}");
    }
}

#[test]
fn the_miner_depends_on_its_seed_and_not_on_the_table() {
    let mine = |seed, table_bytes| {
        let (mut miner, mut coach) = (Miner::new(seed, 3), Coach::new(Solver::with_table_bytes(table_bytes).unwrap()));
        (0..40).for_each(|_| miner.dig(&mut coach, Size::SMALL, &mut Budget::unlimited()).unwrap());
        miner.finish()
    };
    let mined = mine(7, 1 << 20);
    assert!(mined.len() >= 5);
    mined.iter().for_each(|puzzle| check(&mut Solver::new(1), puzzle));
    assert_eq!(mined, mine(7, 1 << 12));
    assert_ne!(mined, mine(8, 1 << 20));
}

#[test]
fn each_puzzle_has_its_day_before_any_has_a_second() {
    let puzzles = puzzles();
    let days = (20_000..).take(puzzles.len()).map(|day| Puzzle::of_the_day(&puzzles, day).unwrap().id());
    assert_eq!(days.collect::<HashSet<_>>().len(), puzzles.len());
    assert_eq!(Puzzle::of_the_day(&[], 1), None);
}

#[test]
fn each_day_has_an_easy_and_a_hard_puzzle() {
    let puzzles = puzzles();
    let easy: Vec<_> = (0..100).map(|day| Puzzle::easy_of_the_day(&puzzles, day).unwrap()).collect();
    let hard: Vec<_> = (0..100).map(|day| Puzzle::hard_of_the_day(&puzzles, day).unwrap()).collect();
    assert!(easy.iter().all(|it| it.suits(Rung::FIRST)) && hard.iter().all(|it| it.grade > Grade::First));
    assert_eq!(easy.iter().chain(&hard).map(|puzzle| puzzle.id()).collect::<HashSet<_>>().len(), 200);
}

#[test]
fn normal_wins_every_beginners_puzzle() {
    let (mut coach, budget) = (Coach::new(Solver::new(4)), &mut Budget::unlimited());
    for puzzle in puzzles().iter().filter(|puzzle| puzzle.suits(Rung::FIRST)) {
        let (mut position, mut normal) = (*puzzle.game.position(), Computer::new(Level::Normal, 1));
        while let Some(line) = normal.choose(&position, budget) {
            let answer = coach.answer(&position, line, Goal::Win, budget).unwrap();
            assert!(answer.accepted, "{puzzle}");
            position = answer.reply.iter().fold(position.after(line).unwrap(), |it, &line| it.after(line).unwrap());
        }
    }
}

/// So that the reply comes at once on a phone too.
#[test]
fn a_first_line_is_answered_in_few_nodes_with_nothing_known() {
    for puzzle in puzzles() {
        let position = puzzle.game.position();
        for line in [puzzle.winning_lines, position.free() - puzzle.winning_lines].map(|it| it.first().unwrap()) {
            let budget = &mut Budget::nodes(40_000);
            let answer = Coach::new(Solver::new(1)).answer(position, line, Goal::Win, budget);
            assert_eq!(answer.map(|it| it.accepted), Ok(puzzle.winning_lines.contains(line)), "{puzzle}");
        }
    }
}

#[test]
fn the_puzzles_of_the_first_release_keep_their_ids_and_numbers() {
    let digest = puzzles()[..410].iter().fold(0_u32, |digest, puzzle| digest.rotate_left(5) ^ puzzle.id().0);
    assert_eq!(digest, 2_153_667_147);
}

#[test]
fn an_id_never_changes() {
    assert_eq!(PuzzleId::of(&"3x3 b1 a2".parse().unwrap()), PuzzleId(1_836_378_503));
}

#[test]
fn a_lost_game_yields_the_last_missed_win() {
    let greedy = "3x3 b1 d1 f1 b3 d3 f3 b7 d7 f7 g6 g4 d5 b5 a2 c2 e2 g2 a4 c4 e4 f5 e6 c6 a6";
    let mut coach = Coach::new(Solver::new(1));
    let mut missed = |game: &str, player| {
        coach.missed_win(&game.parse::<dotbox_rules::Game>().unwrap().into(), player, &mut Budget::unlimited())
    };
    assert_eq!(missed(greedy, Player::First), Ok(Some(15)));
    assert_eq!(missed("1x1 b1 a2 c2 b3", Player::First), Ok(None));
}
