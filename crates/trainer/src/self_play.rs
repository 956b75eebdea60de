//! Games of the network against itself, searched on to where the solver takes over and labelled backwards.
//!
//! A game is a small tree. It follows one line to a proof, and where that refutes a move it may try the next best.

use crate::noise::{gumbel, uniform};
use crate::opening::{Style, random_opening, random_size};
use crate::sample::Sample;
use crate::turn::{JudgedTurn, Turn};
use dotbox_engine::training::layout::SUM_ONE;
use dotbox_engine::training::{Encoder, Features, Move, Odds};
use dotbox_engine::{Network, Random, Solver};
use dotbox_rules::Size;

/// The solver values every move of a graph with at most this many edges, or this many short ones.
const SOLVED_EDGES: u8 = 15;
const SOLVED_SHORT_EDGES: u8 = 10;
/// The moves that are looked at: the network's favourites, some others, and more favourites while none looks good.
const FAVOURITES: usize = 5;
const OTHERS: usize = 1;
const MOST_LOOKED_AT: usize = 10;
/// The share of a played move's label that comes from how the game went on.
const HINDSIGHT: f32 = 0.8;
const WILD_MOVE_PERCENT: u32 = 4;
/// How likely another move is to be tried, for each point by which it now looks better than those that were.
const READINESS_TO_BRANCH: f32 = 0.6;
const MOST_BRANCHES: u32 = 6;
/// Little is learnt from a game that is decided, so at each move it may end there.
const DECIDED_BEYOND: f32 = 0.97;
const ENDS_WHEN_DECIDED_PERCENT: u32 = 30;
const FROM_THE_FIRST_LINE_PERCENT: u32 = 6;
const OTHER_STYLE_PERCENT: u32 = 30;

pub struct SelfPlay {
    focus: Option<Size>,
    solver: Solver,
    encoder: Encoder,
}

struct Game<'a> {
    network: &'a Network,
    solver: &'a mut Solver,
    encoder: &'a Encoder,
    random: &'a mut Random,
    samples: &'a mut Vec<Sample>,
    temperature: f32,
    branches_left: u32,
}

impl SelfPlay {
    pub fn new(focus: Option<Size>) -> SelfPlay {
        SelfPlay { focus, solver: Solver::new(4), encoder: Encoder::default() }
    }

    /// Plays one game, and adds samples from it. `reach`, from 0 to 1, is how far from the solver they may lie.
    pub fn play(&mut self, network: &Network, reach: f32, random: &mut Random, samples: &mut Vec<Sample>) {
        let size = random_size(self.focus, random);
        let span = match random.chance(FROM_THE_FIRST_LINE_PERCENT) {
            true => size.lines().len() as f32,
            false => (21 + size.squares().len().min(64) / 2) as f32 * (0.35 + 0.65 * uniform(random)),
        };
        let labelled_edges = SOLVED_EDGES + 4 + (span * reach) as u8;
        let unlabelled = random.below(2 + (24.0 * reach) as u32) as usize;
        let mut turn = random_opening(size, usize::from(labelled_edges) + unlabelled, random);
        let style = random.chance(OTHER_STYLE_PERCENT).then(|| Style::ALL[random.below(4) as usize]);
        let temperature = [0.1, 0.2, 0.4, 0.8][random.below(4) as usize];
        let (solver, encoder) = (&mut self.solver, &self.encoder);
        let mut game = Game { network, solver, encoder, random, samples, temperature, branches_left: MOST_BRANCHES };
        let mut players = [style, None];
        while turn.rest.edges() > labelled_edges && !is_solvable(turn) {
            let chosen = players[0].and_then(|style| style.choose(&turn.rest, game.random));
            turn = turn.after(chosen.unwrap_or_else(|| game.ranked(turn, &encoder.encode(&turn.rest), 0.5)[0]));
            players.reverse();
        }
        game.search(turn);
    }
}

fn is_solvable(turn: Turn) -> bool {
    turn.rest.edges() <= SOLVED_EDGES || turn.rest.short_edges() <= SOLVED_SHORT_EDGES
}

impl Game<'_> {
    /// Labels the turn and those after it. Returns its odds, unless it has no move.
    fn search(&mut self, turn: Turn) -> Option<Odds> {
        if is_solvable(turn) {
            return self.solve_some_turns(turn);
        }
        let mut judged = self.look_ahead(turn);
        let best = judged.chance(judged.best());
        if best.max(1.0 - best) > DECIDED_BEYOND && self.random.chance(ENDS_WHEN_DECIDED_PERCENT) {
            return Some(judged.label(self.samples));
        }
        let (mut place, mut best_played) = (self.pick(&judged), 0.0_f32);
        loop {
            let (chosen, guessed) = &mut judged.moves[place];
            let next = turn.after(*chosen);
            if let Some(later) = self.search(next) {
                let hindsight = if is_solvable(next) { 1.0 } else { HINDSIGHT };
                let chances = guessed.chances.iter_mut().zip(later.chances);
                chances.for_each(|(guess, later)| *guess += hindsight * (later - *guess));
            }
            (best_played, place) = (best_played.max(judged.chance(place)), judged.best());
            if self.branches_left == 0
                || uniform(self.random) > READINESS_TO_BRANCH * (judged.chance(place) - best_played)
            {
                return Some(judged.label(self.samples));
            }
            self.branches_left -= 1;
        }
    }

    /// The turn's moves, best first by the network's word and some noise.
    fn ranked(&mut self, turn: Turn, features: &Features, noise: f32) -> Vec<Move> {
        let moves = turn.rest.moves();
        let described: Vec<_> = moves.iter().map(|&chosen| features.of_move(chosen)).collect();
        let (_, logits) = self.network.logits(features, turn.target, &described);
        let mut score = |chosen: Move, logit: i32| {
            let doubt = if chosen.may_reach(turn.target) { 0.1 * f32::from(chosen.offer.boxes) } else { 100.0 };
            logit as f32 / SUM_ONE as f32 - doubt + noise * gumbel(self.random)
        };
        let mut scored: Vec<_> = moves.into_iter().zip(logits).map(|(of, logit)| (of, score(of, logit))).collect();
        scored.sort_by(|a, b| b.1.total_cmp(&a.1));
        scored.into_iter().map(|(chosen, _)| chosen).collect()
    }

    fn look_ahead(&mut self, turn: Turn) -> JudgedTurn {
        let features = self.encoder.encode(&turn.rest);
        let mut ranked = self.ranked(turn, &features, 0.2);
        for place in FAVOURITES..(FAVOURITES + OTHERS).min(ranked.len()) {
            let other = place + self.random.below((ranked.len() - place) as u32) as usize;
            ranked[place..=other].rotate_right(1);
        }
        let (mut moves, mut best) = (Vec::new(), 0.0_f32);
        for &chosen in ranked.iter().take(MOST_LOOKED_AT) {
            if moves.len() >= FAVOURITES + OTHERS && (best > 0.5 || !chosen.may_reach(turn.target)) {
                break;
            }
            let odds = self.network.odds(&self.encoder.encode(&turn.rest.after(chosen)));
            best = best.max(odds.of_move(chosen.offer, turn.target));
            moves.push((chosen, odds));
        }
        JudgedTurn { turn, features, moves }
    }

    /// The place of the move to play first.
    fn pick(&mut self, JudgedTurn { turn, moves, .. }: &JudgedTurn) -> usize {
        let is_wild = self.random.chance(WILD_MOVE_PERCENT);
        let scores = moves.iter().map(|(chosen, odds)| {
            // The neighbouring thresholds keep play sensible once the game is decided.
            let [less, needed, more] = [-2, 0, 2].map(|extra| odds.of_move(chosen.offer, turn.target + extra));
            let chance = (0.9 * needed + 0.05 * (less + more)).clamp(1e-4, 1.0 - 1e-4);
            match (chosen.may_reach(turn.target), is_wild) {
                (false, _) => f32::MIN,
                (true, true) => uniform(self.random),
                (true, false) => (chance / (1.0 - chance)).ln() + self.temperature * gumbel(self.random),
            }
        });
        scores.enumerate().max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(place, _)| place)
    }

    /// Labels a few turns exactly, and returns the odds of the first, unless it has no move.
    fn solve_some_turns(&mut self, mut turn: Turn) -> Option<Odds> {
        let mut first = None;
        for _ in 0..if self.random.chance(8) { 8 } else { 1 } {
            let solved = turn.rest.moves().into_iter().map(|chosen| {
                let left = turn.rest.after(chosen);
                let value = self.solver.solve_rest(&left);
                (chosen, Odds::from_fn(left.boxes(), |target| f32::from(value >= target)))
            });
            let moves: Vec<_> = solved.collect();
            let two_at_random = [(); 2].map(|()| moves.get(self.random.below(moves.len() as u32) as usize));
            let [Some(&(a, _)), Some(&(b, _))] = two_at_random else { break };
            let odds = JudgedTurn { turn, features: self.encoder.encode(&turn.rest), moves }.label(self.samples);
            first.get_or_insert(odds);
            turn = turn.after(if a.offer.boxes <= b.offer.boxes { a } else { b });
        }
        first
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    fn games(size: Size, count: usize) -> Vec<Vec<Sample>> {
        let (mut self_play, mut random) = (SelfPlay::new(Some(size)), Random::new(1));
        let play = |_| {
            let mut samples = Vec::new();
            self_play.play(&Network::built_in(), 1.0, &mut random, &mut samples);
            samples
        };
        (0..count).map(play).collect()
    }

    #[test]
    fn the_largest_board_gives_samples() {
        assert!(games(Size::LARGEST, 10).iter().flatten().any(|sample| sample.features.boxes > 64));
    }

    #[test]
    fn labels_reach_back_to_the_first_line() {
        let empty = random_opening(Size::MEDIUM, 60, &mut Random::new(1)).rest.key();
        let keys: HashSet<u64> = games(Size::MEDIUM, 100).iter().flatten().map(|sample| sample.key).collect();
        assert!(keys.contains(&empty));
    }
}
