//! Games of the network against itself, labelled backwards from where the solver takes over.

use crate::noise::{gumbel, uniform};
use crate::sample::{Label, Sample};
use dotbox_engine::training::layout::SUM_ONE;
use dotbox_engine::training::{Encoder, Features, Move, Odds, Rest};
use dotbox_engine::{Network, Random, Solver};
use dotbox_rules::{Position, Size};

/// The solver values every move of a graph with at most this many edges, or this many short ones.
pub const SOLVED_EDGES: u8 = 15;
const SOLVED_SHORT_EDGES: u8 = 10;
/// The moves that are looked at: the network's favourites, some others, and more favourites while none looks good.
const FAVOURITES: usize = 5;
const OTHERS: usize = 2;
const MOST_LOOKED_AT: usize = 12;
/// The share of the played move's label that comes from how the game went on.
const HINDSIGHT: f32 = 0.8;
const WILD_MOVE_PERCENT: u32 = 6;
/// Little is learnt from a game that is decided, so at each move it may end there.
const DECIDED_BEYOND: f32 = 0.97;
const ENDS_WHEN_DECIDED_PERCENT: u32 = 20;
/// The games that go to the board in focus, before the others are shared out as usual.
const FOCUS_PERCENT: u32 = 65;

pub struct SelfPlay {
    focus: Option<Size>,
    solver: Solver,
    encoder: Encoder,
}

/// A graph in a game, and the value that its mover needs.
#[derive(Clone, Copy)]
struct Turn {
    rest: Rest,
    target: i32,
}

/// A turn with the odds of what some of its moves leave.
struct PlayedTurn {
    turn: Turn,
    features: Features,
    moves: Vec<(Move, Odds)>,
    played: usize,
}

impl SelfPlay {
    pub fn new(focus: Option<Size>) -> SelfPlay {
        SelfPlay { focus, solver: Solver::new(4), encoder: Encoder::default() }
    }

    /// Plays one game, and adds samples from it. `reach`, from 0 to 1, is how far from the solver they may lie.
    pub fn play(&mut self, network: &Network, reach: f32, random: &mut Random, samples: &mut Vec<Sample>) {
        let size = random_size(self.focus, random);
        let furthest = if random.chance(2) { size.lines().len().max(40) } else { 36 + size.squares().len() / 2 };
        let span = f32::from(furthest as u8 - SOLVED_EDGES) * reach * (0.4 + 0.6 * uniform(random));
        let labelled_edges = SOLVED_EDGES + 4 + span as u8;
        let unlabelled = random.below(2 + (24.0 * reach) as u32) as usize;
        let mut turn = random_opening(size, usize::from(labelled_edges) + unlabelled, random);
        while turn.rest.edges() > labelled_edges && !turn.is_solvable() {
            let favourite = self.ranked(network, turn, &self.encoder.encode(&turn.rest), 0.5, random)[0];
            turn = turn.after(favourite);
        }

        let (temperature, mut steps) = ([0.15, 0.3, 0.5, 1.0][random.below(4) as usize], Vec::new());
        let mut later = loop {
            if turn.is_solvable() {
                break self.solve_some_turns(turn, random, samples);
            }
            let step = self.look_ahead(network, turn, temperature, random);
            let best =
                step.moves.iter().map(|(chosen, odds)| odds.of_move(chosen.offer, turn.target)).fold(0.0, f32::max);
            turn = turn.after(step.moves[step.played].0);
            steps.push(step);
            if best.max(1.0 - best) > DECIDED_BEYOND && random.chance(ENDS_WHEN_DECIDED_PERCENT) {
                break None;
            }
        };
        let mut hindsight = if later.is_some() { 1.0 } else { HINDSIGHT };
        for mut step in steps.into_iter().rev() {
            if let Some(later) = later {
                let guessed = &mut step.moves[step.played].1.chances;
                guessed.iter_mut().zip(later.chances).for_each(|(guess, later)| *guess += hindsight * (later - *guess));
            }
            (later, hindsight) = (Some(step.label(samples)), HINDSIGHT);
        }
    }

    /// The turn's moves, best first by the network's word and some noise.
    fn ranked(&self, network: &Network, turn: Turn, features: &Features, noise: f32, random: &mut Random) -> Vec<Move> {
        let moves = turn.rest.moves();
        let described: Vec<_> = moves.iter().map(|&chosen| features.of_move(chosen)).collect();
        let (_, logits) = network.logits(features, turn.target, &described);
        let mut score = |chosen: Move, logit: i32| {
            let doubt = if chosen.may_reach(turn.target) { 0.1 * f32::from(chosen.offer.boxes) } else { 100.0 };
            logit as f32 / SUM_ONE as f32 - doubt + noise * gumbel(random)
        };
        let mut scored: Vec<_> = moves.into_iter().zip(logits).map(|(of, logit)| (of, score(of, logit))).collect();
        scored.sort_by(|a, b| b.1.total_cmp(&a.1));
        scored.into_iter().map(|(chosen, _)| chosen).collect()
    }

    fn look_ahead(&self, network: &Network, turn: Turn, temperature: f32, random: &mut Random) -> PlayedTurn {
        let features = self.encoder.encode(&turn.rest);
        let mut ranked = self.ranked(network, turn, &features, 0.2, random);
        for place in FAVOURITES..(FAVOURITES + OTHERS).min(ranked.len()) {
            let other = place + random.below((ranked.len() - place) as u32) as usize;
            ranked[place..=other].rotate_right(1);
        }
        let (mut moves, mut best) = (Vec::new(), 0.0_f32);
        for &chosen in ranked.iter().take(MOST_LOOKED_AT) {
            if moves.len() >= FAVOURITES + OTHERS && (best > 0.5 || !chosen.may_reach(turn.target)) {
                break;
            }
            let odds = network.odds(&self.encoder.encode(&turn.rest.after(chosen)));
            best = best.max(odds.of_move(chosen.offer, turn.target));
            moves.push((chosen, odds));
        }
        let is_wild = random.chance(WILD_MOVE_PERCENT);
        let scores = moves.iter().map(|(chosen, odds)| {
            // The neighbouring thresholds keep play sensible once the game is decided.
            let [less, needed, more] = [-2, 0, 2].map(|extra| odds.of_move(chosen.offer, turn.target + extra));
            let chance = (0.9 * needed + 0.05 * (less + more)).clamp(1e-4, 1.0 - 1e-4);
            match (chosen.may_reach(turn.target), is_wild) {
                (false, _) => f32::MIN,
                (true, true) => uniform(random),
                (true, false) => (chance / (1.0 - chance)).ln() + temperature * gumbel(random),
            }
        });
        let played = scores.enumerate().max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(place, _)| place);
        PlayedTurn { turn, features, moves, played }
    }

    /// Labels a few turns exactly, and returns the odds of the first, unless it has no move.
    fn solve_some_turns(&mut self, mut turn: Turn, random: &mut Random, samples: &mut Vec<Sample>) -> Option<Odds> {
        let mut first = None;
        for _ in 0..if random.chance(8) { 8 } else { 2 } {
            let solved = turn.rest.moves().into_iter().map(|chosen| {
                let left = turn.rest.after(chosen);
                let value = self.solver.solve_rest(&left);
                (chosen, Odds::from_fn(left.boxes(), |target| f32::from(value >= target)))
            });
            let moves: Vec<_> = solved.collect();
            let two_at_random = [(); 2].map(|()| moves.get(random.below(moves.len() as u32) as usize));
            let [Some(&(a, _)), Some(&(b, _))] = two_at_random else { break };
            let odds = PlayedTurn { turn, features: self.encoder.encode(&turn.rest), moves, played: 0 }.label(samples);
            first.get_or_insert(odds);
            turn = turn.after(if a.offer.boxes <= b.offer.boxes { a } else { b });
        }
        first
    }
}

impl Turn {
    fn is_solvable(&self) -> bool {
        self.rest.edges() <= SOLVED_EDGES || self.rest.short_edges() <= SOLVED_SHORT_EDGES
    }

    /// The opponent takes whatever is offered. Declining would leave the same graph, with another target.
    fn after(&self, chosen: Move) -> Turn {
        Turn { rest: self.rest.after(chosen), target: 1 - self.target - i32::from(chosen.offer.boxes) }
    }
}

impl PlayedTurn {
    /// Adds the step's sample, and returns its odds: at each threshold, those of its best move.
    fn label(self, samples: &mut Vec<Sample>) -> Odds {
        let PlayedTurn { turn: Turn { rest, target }, features, .. } = self;
        let mut best = Odds::from_fn(rest.boxes(), |_| 0.0);
        let moves = self.moves.iter().map(|(chosen, left)| {
            let odds = Odds::from_fn(rest.boxes(), |target| left.of_move(chosen.offer, target));
            best.chances.iter_mut().zip(odds.chances).for_each(|(best, chance)| *best = best.max(chance));
            (features.of_move(*chosen), Label::new(&odds))
        });
        let moves = moves.collect();
        samples.push(Sample { key: rest.key(), features, target, label: Label::new(&best), moves });
        best
    }
}

fn random_size(focus: Option<Size>, random: &mut Random) -> Size {
    if let Some(size) = focus.filter(|_| random.below(100) < FOCUS_PERCENT) {
        return size;
    }
    let (width, height) = match random.below(100) {
        0..27 => (5, 5),
        27..57 => (7, 7),
        57..63 => (6, 6),
        63..75 => (2 + random.below(6) as u8, 4 + random.below(4) as u8),
        75..80 => (8, 8),
        80..90 => (10, 10),
        _ => (2 + random.below(9) as u8, 8 + random.below(3) as u8),
    };
    Size::new(width, height).expect("no side is longer than 10")
}

/// Safe lines at random until about `edges` are left and they make a graph, with a lead for one side now and then.
fn random_opening(size: Size, edges: usize, random: &mut Random) -> Turn {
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
        assert!((240..320).contains(&games(None)));
        assert!((710..790).contains(&games(Some(Size::MEDIUM))));
    }

    #[test]
    fn the_largest_board_is_played_from_its_first_graph_on() {
        let (mut random, mut samples) = (Random::new(1), Vec::new());
        assert!(random_opening(Size::LARGEST, 220, &mut random).rest.edges() > 100);
        let mut self_play = SelfPlay::new(Some(Size::LARGEST));
        (0..10).for_each(|_| self_play.play(&Network::built_in(), 1.0, &mut random, &mut samples));
        assert!(samples.iter().any(|sample| sample.features.boxes > 64));
    }
}
