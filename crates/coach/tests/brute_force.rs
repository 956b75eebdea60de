//! Checks every verdict, hint and answer against a brute force that knows only the rules. What each reason states is
//! worked out again here, by playing lines, without the coach's idea of chains.

use dotbox_coach::{Coach, Goal, Hint, Reason, Review, Verdict};
use dotbox_engine::{Budget, Random, Solver, oracle};
use dotbox_rules::{Game, Line, Lines, Player, Position, Size};
use proptest::{prelude::*, test_runner::RngSeed};
use std::collections::{HashMap, HashSet};

const CHECKED_LINES: usize = 15;

/// A whole game in which `careless` lines in 100 are random, and the rest take, decline or stay safe.
fn game(size: Size, seed: u64, careless: u32) -> Game {
    let (mut game, mut random) = (Game::new(size), Random::new(seed));
    while !game.position().is_over() {
        let position = *game.position();
        let sensible = [position.captures(), position.safe_lines()].into_iter().find(|lines| !lines.is_empty());
        let lines = sensible.filter(|_| !random.chance(careless)).unwrap_or(position.free());
        game.play(random.pick(lines).unwrap()).unwrap();
    }
    game
}

struct Truth {
    position: Position,
    values: HashMap<Line, i32>,
    best: i32,
}

impl Truth {
    fn of(position: &Position) -> Truth {
        let values: HashMap<Line, i32> = oracle::line_values(position).unwrap().into_iter().collect();
        Truth { position: *position, best: values.values().copied().max().unwrap_or(0), values }
    }

    fn best_lines(&self) -> Lines {
        self.position.free().iter().filter(|line| self.values[line] == self.best).collect()
    }
}

/// Takes everything on offer. Returns the position then, the boxes taken and the lines that it took.
fn take_all(mut position: Position) -> (Position, usize, usize) {
    let (mut boxes, mut lines) = (0, 0);
    while let Some(line) = position.captures().first() {
        boxes += position.play(line).unwrap().len();
        lines += 1;
    }
    (position, boxes, lines)
}

/// Whether the mover can pass the turn with one of the lines that lie between here and `emptied`.
fn can_be_declined(position: &Position, emptied: &Position) -> bool {
    position.successors().any(|(line, next)| !emptied.free().contains(line) && next.turn() != position.turn())
}

fn gift(position: &Position, line: Line) -> usize {
    take_all(position.after(line).unwrap()).1
}

/// Only in an opened loop, or a 2-chain opened in the middle, does taking everything need fewer lines than boxes.
fn opens_loop(position: &Position, line: Line) -> bool {
    let (_, boxes, lines) = take_all(position.after(line).unwrap());
    boxes >= 4 && lines < boxes
}

struct Gift {
    by: Player,
    boxes: usize,
    is_loop: bool,
    /// Of the position before it, for the giver.
    value: i32,
}

/// Each gift in the coach's best play after `line`, once that play is checked.
fn gifts(coach: &mut Coach, start: &Position, line: Line) -> Vec<Gift> {
    let (mut position, mut gifts) = (*start, Vec::new());
    for line in coach.continuation(start, line, &mut Budget::unlimited()).unwrap() {
        let (truth, boxes) = (Truth::of(&position), gift(&position, line));
        assert!(position == *start || truth.best_lines().contains(line));
        if position.captures().is_empty() && boxes > 0 {
            gifts.push(Gift { by: position.turn(), boxes, is_loop: opens_loop(&position, line), value: truth.best });
        }
        position.play(line).unwrap();
    }
    assert!(position.is_over());
    gifts
}

fn long_chains(gifts: &[Gift]) -> usize {
    gifts.iter().filter(|gift| gift.boxes >= 3 && !gift.is_loop).count()
}

fn first_long(gifts: &[Gift]) -> Option<&Gift> {
    gifts.iter().find(|gift| gift.boxes >= 3)
}

fn check_hint(coach: &mut Coach, truth: &Truth, hint: &Hint) {
    let (position, line, best) = (&truth.position, hint.line, truth.best_lines());
    assert!(best.contains(line) && hint.value == truth.best, "{position}: {hint:?}");
    let Some(why) = hint.why else { return };
    if let Some(rival) = why.rival {
        assert!(rival.cost > 0 && rival.cost == truth.best - truth.values[&rival.line], "{position}: {hint:?}");
    }
    let rival = || why.rival.expect("this reason names a rival").line;
    let (mover, captures, safe) = (position.turn(), position.captures(), position.safe_lines());
    let (emptied, on_offer, _) = take_all(*position);
    let taking_all_is_best = on_offer as i32 + oracle::value(&emptied).unwrap() == truth.best;
    let next = position.after(line).unwrap();
    let must_give = captures.is_empty() && safe.is_empty();
    let played = gifts(coach, position, line);
    let has_control = first_long(&played).is_some_and(|gift| gift.by != mover);
    let holds = match why.reason {
        Reason::FreeBox | Reason::TakeAll => {
            let had_a_choice = !emptied.is_over() && can_be_declined(position, &emptied);
            captures.contains(line)
                && taking_all_is_best
                && why.count == on_offer
                && had_a_choice == (why.reason == Reason::TakeAll)
        }
        Reason::TakeThenLeave => {
            let mut rest = next;
            while let Some(capture) = (Truth::of(&rest).best_lines() & rest.captures()).first() {
                rest.play(capture).unwrap();
            }
            captures.contains(line)
                && !taking_all_is_best
                && [2, 4].contains(&why.count)
                && take_all(rest).1 == why.count
        }
        Reason::LeaveTwo | Reason::LeaveFour => {
            let left = if why.reason == Reason::LeaveTwo { 2 } else { 4 };
            let (_, boxes, lines) = take_all(next);
            (best & captures).is_empty()
                && captures.contains(rival())
                && (on_offer, boxes, lines) == (left, left, left / 2)
        }
        Reason::SafeLine => captures.is_empty() && safe.contains(line) && (safe - best).is_empty(),
        Reason::ChainCount => {
            // Each line that closes nothing passes the turn, and each long chain but the last is double-crossed.
            let passes_left = position.free().len() + why.count - 1 - position.open_squares().len();
            has_control
                && why.count == long_chains(&played)
                && passes_left % 2 == 0
                && long_chains(&gifts(coach, position, rival())) % 2 != why.count % 2
                && gift(position, rival()) <= gift(position, line)
        }
        Reason::LastSafeLine => {
            let gives_first = gifts(coach, position, rival())[0].by;
            safe.contains(line) && safe.contains(rival()) && played[0].by != mover && gives_first == mover
        }
        Reason::Sacrifice => {
            has_control && (safe & best).is_empty() && safe.contains(rival()) && why.count == gift(position, line)
        }
        Reason::OpenMiddle => {
            let same_boxes = take_all(position.after(rival()).unwrap()).0.free() == take_all(next).0.free();
            must_give && gift(position, line) == 2 && next.captures().len() == 2 && same_boxes
        }
        Reason::GiveLeast => {
            let least = position.free().iter().map(|other| gift(position, other)).min();
            // A 2-chain need only be as good to open in its middle.
            let group = |line| take_all(position.after(line).unwrap()).0.free();
            let as_good = |other| best.iter().any(|good| group(good) == group(other));
            must_give
                && why.count == gift(position, line)
                && least == Some(why.count)
                && position.free().iter().filter(|&other| gift(position, other) == why.count).all(as_good)
        }
        Reason::OpenLoop => {
            let opens_chain = |other| gift(position, other) >= 3 && !opens_loop(position, other);
            must_give && opens_loop(position, line) && opens_chain(rival()) && !best.iter().any(opens_chain)
        }
        Reason::GrowChains | Reason::ShrinkChains => {
            let instead = gifts(coach, position, rival());
            let (this, that) = (first_long(&played).unwrap(), first_long(&instead).unwrap());
            let gain = if has_control { that.value - this.value } else { this.value - that.value };
            has_control == (why.reason == Reason::GrowChains)
                && this.by == that.by
                && this.value.max(that.value) < 0
                && gain >= truth.best - truth.values[&rival()]
        }
        Reason::StaySafe => {
            captures.is_empty() && safe.contains(line) && why.count > 0 && why.count == gift(position, rival())
        }
        Reason::Control => {
            has_control && first_long(&gifts(coach, position, rival())).is_some_and(|gift| gift.by == mover)
        }
        Reason::LongChains | Reason::EarlyBoxes => {
            let mut late = |line| match first_long(&gifts(coach, position, line)) {
                _ if captures.is_empty() && gift(position, line) >= 3 => truth.values[&line],
                Some(gift) if gift.by == mover => gift.value,
                Some(gift) => -gift.value,
                None => 0,
            };
            let is_mostly_late = 2 * (late(line) - late(rival())) >= truth.best - truth.values[&rival()];
            is_mostly_late == (why.reason == Reason::LongChains)
        }
        other => panic!("{other:?} has no check"),
    };
    assert!(holds, "{position}: {hint:?}");
}

/// Asks in slices so small that nearly every answer is resumed.
fn in_slices<T, E>(mut ask: impl FnMut(&mut Budget) -> Result<T, E>) -> T {
    (0..100_000).find_map(|_| ask(&mut Budget::nodes(40)).ok()).expect("slices make progress")
}

/// Checks the end of a game, and returns the reasons that came up.
fn check_game(game: &Game) -> Vec<Reason> {
    let mut coach = Coach::new(Solver::new(1));
    let first = game.moves().len().saturating_sub(CHECKED_LINES);
    let mut review = Review::new(game.clone());
    in_slices(|budget| coach.review(&mut review, budget).or(if review.unjudged() <= first { Ok(()) } else { Err(()) }));
    let mut reasons = Vec::new();
    let mut turning_point = None;
    for (index, played) in game.moves().iter().enumerate().skip(first) {
        let truth = Truth::of(&game.position_after(index));
        let (position, value) = (&truth.position, truth.values[&played.line]);
        let [could, did] = [truth.best, value].map(|value| position.lead() + value);
        let verdict = match (could, did) {
            _ if could == did => Verdict::Best,
            (1.., ..=0) | (0, _) => Verdict::LostResult,
            _ => Verdict::LostBoxes,
        };
        turning_point = if verdict == Verdict::LostResult { Some(index) } else { turning_point };

        let judgement = review.judgement(index).unwrap();
        assert_eq!((judgement.value, judgement.verdict, judgement.best_lines), (value, verdict, truth.best_lines()));
        assert_eq!((review.value(index), review.margin(index, played.player)), (Some(value), Some(could)));
        assert_eq!(judgement.best.line == played.line, verdict == Verdict::Best);
        assert!(verdict != Verdict::LostResult || judgement.best.why.is_some(), "{position}");

        let hint = in_slices(|budget| coach.hint(position, budget)).unwrap();
        for hint in [hint, judgement.best] {
            check_hint(&mut coach, &truth, &hint);
            reasons.extend(hint.why.map(|why| why.reason));
        }

        let answer = in_slices(|budget| coach.answer(position, played.line, Goal::Win, budget));
        assert_eq!((answer.best_margin, answer.margin), (could, did));
        assert!(could <= 0 || answer.accepted == (did > 0));
        let mut rest = position.after(played.line).unwrap();
        for &line in &answer.reply {
            assert!(Truth::of(&rest).best_lines().contains(line));
            rest.play(line).unwrap();
        }
    }
    assert_eq!(review.turning_point().filter(|&index| index >= first), turning_point);
    reasons
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn verdicts_and_hints_are_true_on_any_board(width in 1..=10_u8, height in 1..=10_u8, seed: u64, careless in 0..60_u32) {
        check_game(&game(Size::new(width, height).unwrap(), seed, careless));
    }
}

#[test]
fn every_reason_comes_up_and_is_true() {
    let opened_loop = "3x3 b1 d1 a2 a4 b5 d5 e2 e4 b7 d7 f7 g6 g4 g2 b3 d3";
    let loop_and_chain = "3x3 b1 d1 a2 a4 b5 d5 e2 e4 b7 d7 f7 f5 g2 g4 f1 f3 b3";
    let games = (0..110).map(|seed| game(Size::SMALL, seed, if seed < 80 { 0 } else { 25 })).chain(
        [opened_loop, loop_and_chain].map(|text| {
            let mut game: Game = text.parse().unwrap();
            game.position().free().iter().for_each(|line| _ = game.play(line));
            game
        }),
    );
    let has_rarest = |game: &Game| {
        let mut review = Review::new(game.clone());
        _ = Coach::new(Solver::new(1)).review(&mut review, &mut Budget::nodes(2000));
        let last = game.moves().len() - CHECKED_LINES..game.moves().len();
        last.filter_map(|index| review.judgement(index)?.best.why).any(|why| why.reason == Reason::EarlyBoxes)
    };
    let rarest = (0..2000).map(|seed| game(Size::SMALL, seed, 25)).find(has_rarest);
    let reasons: HashSet<Reason> = games.chain(rarest).flat_map(|game| check_game(&game)).collect();
    assert_eq!(reasons.len(), 18, "{reasons:?}");
    for reason in reasons {
        assert_eq!(serde_json::to_value(reason).unwrap(), reason.name());
    }
}

#[test]
fn nothing_is_stated_without_a_proof() {
    let game = game(Size::LARGE, 1, 0);
    let mut coach = Coach::new(Solver::new(1));
    assert!(coach.hint(&game.position_after(10), &mut Budget::nodes(10_000)).is_err());
    let mut review = Review::new(game);
    assert!(coach.review(&mut review, &mut Budget::nodes(10_000)).is_err());
    let frontier = review.unjudged() - 1;
    assert_eq!((review.judgement(frontier), review.margin(frontier, Player::First)), (None, None));
    assert_eq!((review.value(frontier).is_some(), review.value(frontier - 1)), (true, None));
}
