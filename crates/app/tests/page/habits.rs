//! "My progress": the rating over time, the commonest mistake, and its drill.

use crate::{browser::Tab, ladder::CARELESS_GAME};
use dotbox_app::{
    habits::Trend,
    screens::progress::{Coaching, Progress},
};

impl Tab {
    fn coaching(&self) -> Option<Coaching> {
        self.app.screen_as::<Progress>().unwrap().coaching(self.app.services())
    }
}

#[test]
fn with_no_game_there_is_no_graph_and_no_advice() {
    let tab = Tab::open("#/progress");
    assert!(tab.coaching().is_none() && Progress::default().curves(tab.app.services()).is_empty());
}

#[test]
fn the_graph_ends_at_the_rival_that_the_person_plays_like() {
    let mut tab = Tab::open("#/");
    for rung in [1, 2, 4] {
        tab.beat(&format!("rung{rung}"));
    }
    tab.go("#/progress");
    let curves = Progress::default().curves(tab.app.services());
    assert_eq!(Vec::from_iter(curves[0].rungs.iter().map(|rung| rung.number())), [2, 4, 8]);
    assert_eq!((curves.len(), curves[0].headline.as_str()), (1, "On 2×2 you play like Dog"));
}

#[test]
fn the_commonest_mistake_is_counted_and_drilled_with_own_positions_first() {
    let mut tab = Tab::open("#/");
    tab.lose_to(3, &CARELESS_GAME);
    tab.go("#/progress");
    tab.settle();
    let coaching = tab.coaching().unwrap();
    assert_eq!(coaching.idea.unwrap(), "Find the safe line");
    assert_eq!(coaching.sentences[0], "In your last game you found a safe line in 0 of 3 chances.");

    tab.act(coaching.drill.unwrap());
    let mut tab = tab.reloaded();
    assert_eq!(tab.note(), "You were here in a game. This time: Find the safe line.");
    let position = tab.app.board().unwrap().position;
    tab.attempt(&(position.free() - position.safe_lines()).first().unwrap().to_string());
    assert!(tab.note().contains("is not it"));
    tab.press("Try again");
    tab.attempt(&position.safe_lines().first().unwrap().to_string());
    tab.press("Next puzzle");
    assert!(tab.app.screen().title(tab.app.services()).starts_with("Puzzle"));
}

#[test]
fn a_trend_needs_enough_chances_and_a_clear_change() {
    let trends = [((2, 2), (0, 9)), ((4, 5), (1, 5)), ((4, 10), (7, 20)), ((0, 5), (2, 5)), ((0, 5), (0, 5))];
    assert_eq!(
        trends.map(|(earlier, later)| Trend::of(earlier, later)),
        [Trend::TooEarly, Trend::Rarer, Trend::Same, Trend::Commoner, Trend::Same]
    );
}
