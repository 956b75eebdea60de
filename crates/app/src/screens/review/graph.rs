//! The review's graph, as SVG paths.

use dotbox_coach::{Review, Verdict};
use dotbox_rules::Player;

const WIDTH: i32 = 1200;
/// From the middle to the top, where blue takes every box.
const REACH: i32 = 100;
/// The narrowest win stands this far from the middle, so that a change of result is plain on any board.
const NARROWEST_WIN: i32 = 22;
/// How far from the middle a guess stands when it is all but certain.
const SURE_GUESS: f64 = 70.0;

/// The drawing's `viewBox`.
pub const GRAPH_FRAME: &str = "0 -112 1200 224";

/// The layers from the bottom up, each a CSS class and path data. The lines of a set-up are left out.
pub(super) fn layers(review: &Review, blue: Player, shown: usize) -> Vec<(&'static str, String)> {
    let (given, all) = (review.played().given(), review.game().moves().len());
    let x = |count: usize| count.saturating_sub(given) as i32 * WIDTH / (all - given).max(1) as i32;
    let margins: Vec<(usize, i32)> =
        (review.unjudged().max(given)..=all).filter_map(|count| Some((count, review.margin(count, blue)?))).collect();
    let widest = margins.iter().map(|(_, margin)| margin.abs()).max().unwrap_or(0).max(5);
    let y = |margin: i32| -margin.signum() * NARROWEST_WIN - margin * (REACH - NARROWEST_WIN) / widest;
    let start = x(margins.first().map_or(all, |&(count, _)| count));

    let steps = |keep: fn(i32) -> i32| -> String {
        margins.iter().map(|&(count, margin)| format!("H{}V{}", x(count), keep(y(margin)))).collect()
    };
    let is_slip = |count: usize| {
        let judgement = count.checked_sub(1).filter(|&index| index >= given).and_then(|index| review.judgement(index));
        judgement.is_some_and(|judgement| judgement.verdict == Verdict::LostResult)
    };
    let slips = margins.iter().filter(|(count, _)| is_slip(*count));
    let here = format!("M{} -112v224", x(shown));
    // A guess gives a chance and no margin, so it has a scale of its own.
    let guessed = |count| {
        let result = review.guess(count).and(review.expected_result(count, blue))?;
        Some(format!("{} {}", x(count), ((1.0 - 2.0 * result) * SURE_GUESS) as i32))
    };
    let guesses = Vec::from_iter((given..=all).filter_map(guessed)).join("L");
    let unknown_until = x((given..all).find(|&count| guessed(count).is_some()).unwrap_or(all).min(review.unjudged()));
    vec![
        ("here", here.clone()),
        ("unknown", (0..unknown_until - 20).step_by(30).map(|x| format!("M{x} 60l20-120")).collect()),
        ("area blue", format!("M{start} 0{}V0z", steps(|y| y.min(0)))),
        ("area red", format!("M{start} 0{}V0z", steps(|y| y.max(0)))),
        ("axis", format!("M0 0H{WIDTH}")),
        ("curve", format!("M{start} {}{}", margins.first().map_or(0, |&(_, margin)| y(margin)), steps(|y| y))),
        ("guesses", if guesses.is_empty() { guesses } else { format!("M{guesses}") }),
        ("needle", here),
        ("slips", slips.map(|&(count, margin)| format!("M{} {}h0", x(count), y(margin))).collect()),
    ]
}
