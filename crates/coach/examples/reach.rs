//! Measures how far proofs reach on a board, and how often a guess names the proven result there.
//!
//! `cargo run --release -p dotbox-coach --example reach SIZE [GAMES] [NODES]`. Each game, of Normal against Normal, is
//! walked back from its end until a position takes more than NODES nodes to solve.

use dotbox_coach::Coach;
use dotbox_engine::{Budget, Computer, Level, Network, Solver, ladder::Rung};
use dotbox_rules::{Game, Player, Size};
use std::collections::BTreeMap;

const GUESS_NODES: u64 = 32_000;

/// The positions with the same number of free lines beyond their open boxes.
#[derive(Default)]
struct Row {
    solved: u32,
    unsolved: u32,
    guessed: u32,
    guessed_right: u32,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let size: Size = std::env::args().nth(1).ok_or("which size?")?.parse()?;
    let argument = |index, default: u64| std::env::args().nth(index).map_or(Ok(default), |text| text.parse());
    let (games, nodes) = (argument(2, 20)?, argument(3, 2_000_000)?);
    let (mut rows, mut advice_nodes) = (BTreeMap::<usize, Row>::new(), Vec::new());
    for seed in 0..games {
        let (mut game, mut normal) = (Game::new(size), Computer::new(Level::Normal, seed));
        while let Some(line) = normal.choose(game.position(), &mut Budget::unlimited()) {
            game.play(line)?;
        }
        let (mut solver, mut coach, mut budget) =
            (Solver::new(32), Coach::new(Solver::new(32)), Budget::nodes(10 * nodes));
        _ = coach.advise(&game.clone().into(), Player::First, Rung::LAST, &mut budget);
        advice_nodes.push(budget.spent());
        while game.undo().is_some() {
            let position = game.position();
            let row = rows.entry(position.free().len().saturating_sub(position.open_squares().len())).or_default();
            let Some(value) = solver.solve(position, &mut Budget::nodes(nodes)).exact() else {
                row.unsolved += 1;
                break;
            };
            row.solved += 1;
            // Once boxes have been taken, the score gives most results away.
            if position.open_squares().len() == size.squares().len() && position.captures().is_empty() {
                let mut guesser = Coach::new(Solver::new(1));
                guesser.set_network(Network::built_in());
                if let Some(guess) = guesser.guess(position, &mut Budget::nodes(GUESS_NODES)) {
                    row.guessed += 1;
                    row.guessed_right += u32::from(guess.chance.likeliest().0 == (position.lead() + value).cmp(&0));
                }
            }
        }
    }
    println!("lines beyond boxes\tsolved\tunsolved\tguessed\tguessed right");
    for (earliness, Row { solved, unsolved, guessed, guessed_right }) in rows {
        println!("{earliness}\t{solved}\t{unsolved}\t{guessed}\t{guessed_right}");
    }
    advice_nodes.sort_unstable();
    println!("nodes for a game's advice: {advice_nodes:?}");
    Ok(())
}
