//! An order in which a set-up's lines could have been drawn.

use dotbox_engine::Random;
use dotbox_rules::{Game, Line, Position};

const MOST_TRIES: usize = 20_000;

/// A game that draws the lines of `start` and leaves its mover as far ahead. That is all that a review depends on.
pub fn find(start: &Position) -> Option<Game> {
    let mut order: Vec<Line> = start.drawn().iter().collect();
    let (mut random, mut least_miss) = (Random::new(1), u32::MAX);
    for _ in 0..MOST_TRIES {
        let mut tried = order.clone();
        if let Some(last) = tried.len().checked_sub(1) {
            let [from, to] = [(); 2].map(|()| random.below(last as u32 + 1) as usize);
            let line = tried.remove(from);
            tried.insert(to, line);
        }
        let game = Game::from_lines(start.size(), tried.iter().copied()).ok()?;
        match game.position().lead().abs_diff(start.lead()) {
            0 => return Some(game),
            miss if miss <= least_miss || random.chance(1) => (order, least_miss) = (tried, miss),
            _ => {}
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use dotbox_engine::bench::sample_game;
    use dotbox_rules::Size;

    #[test]
    fn positions_from_real_games_are_reached() {
        for (size, seed) in [Size::SMALL, Size::MEDIUM, Size::LARGE, Size::LARGEST]
            .into_iter()
            .flat_map(|size| (0..30).map(move |it| (size, it)))
        {
            let start = *sample_game(size, seed as usize, seed).position();
            let found = *find(&start).unwrap_or_else(|| panic!("{start}")).position();
            assert_eq!((found.free(), found.lead()), (start.free(), start.lead()));
        }
    }
}
