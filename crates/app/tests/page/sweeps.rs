//! A chain is taken in one go, and the choice at its end is left to the player.

use crate::browser::Tab;
use dotbox_app::{BoardInput, board::sweep::Sweep};
use dotbox_engine::{Budget, Random, Solver, normal_choices};
use dotbox_rules::{Game, Size};

/// A chain of five along the bottom, opened at its left end, under one that is not.
const TWO_CHAINS: &str = "5x2/b1d1f1h1j1b3d3f3h3j3b5d5f5h5j5a2";

#[test]
fn one_tap_takes_a_chain_up_to_its_last_two_and_the_last_chain_whole() {
    let mut tab = Tab::open(&format!("#/game/{TWO_CHAINS}"));
    tab.press("Take 3 boxes");
    assert!(tab.game().ends_with("a2 c2 e2 g2") && tab.notes().actions.is_empty());
    tab.draw("k2 i2 a4");
    tab.act(BoardInput::Sweep);
    assert_eq!((tab.notes().result.unwrap().as_str(), tab.session().helped), ("Blue wins!", false));
    assert_eq!(tab.reloaded().game(), tab.game());
}

#[test]
fn an_opened_loop_is_taken_up_to_its_last_four() {
    let game: Game = "5x2 b1 d1 f1 h1 b5 d5 f5 h5 a2 a4 i2 i4 d3 f3 b3".parse().unwrap();
    let sweep = Sweep::of(game.position()).unwrap();
    assert_eq!((sweep.taken.len(), sweep.on_offer.len()), (4, 8));
}

#[test]
fn a_sweep_never_costs_a_box() {
    let (mut random, mut solver, mut sweeps) = (Random::new(1), Solver::new(4), 0);
    for size in [Size::new(4, 4).unwrap(), Size::MEDIUM].into_iter().cycle().take(60) {
        let mut game = Game::new(size);
        while !game.position().is_over() {
            let before = *game.position();
            if let Some(sweep) = Sweep::of(&before).filter(|_| before.safe_lines().len() < 4) {
                let after = sweep.lines.iter().fold(before, |position, &line| position.after(line).unwrap());
                let [whole, rest] = [before, after].map(|it| solver.solve(&it, &mut Budget::unlimited()).low());
                assert_eq!((whole, after.turn()), (sweep.taken.len() as i32 + rest, before.turn()), "{game}");
                sweeps += 1;
            }
            // Now and then a box is left, so that several groups are open at once.
            game.play(
                random.pick(if random.clone().chance(15) { before.free() } else { normal_choices(&before) }).unwrap(),
            )
            .unwrap();
        }
    }
    assert!(sweeps > 100, "{sweeps}");
}

#[test]
fn the_computers_long_turn_speeds_up() {
    let mut tab = Tab::open("#/new?size=7x2&vs=hard&first=computer");
    tab.script(&Vec::from_iter("b1 d1 f1 h1 j1 l1 n1 b3 d3 f3 h3 j3 l3 n3 b5 a2".split(' ')));
    let mut pauses = Vec::new();
    for name in ["c2", "e2", "g2", "i2", "k2", "m2"] {
        tab.script(&[name]);
        pauses.extend(tab.timers.iter().map(|timer| timer.0).filter(|&millis| millis < 400));
    }
    assert!(pauses.len() == 6 && pauses.is_sorted_by(|a, b| a >= b) && pauses[5] * 2 <= pauses[0], "{pauses:?}");
}

#[test]
fn the_analysis_board_takes_a_chain_in_one_go() {
    let mut tab = Tab::open("#/analysis/5x2/b1d1f1h1j1b3d3f3h3j3a2");
    tab.act(dotbox_app::BoardInput::Sweep);
    assert_eq!(tab.app.board().unwrap().position.drawn().len(), 14);
}
