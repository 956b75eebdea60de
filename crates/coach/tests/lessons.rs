//! Has the solver check every claim in `content/lessons.json`.

use dotbox_coach::{Coach, Goal, Lesson, Step, Summary};
use dotbox_engine::{Budget, Solver};
use dotbox_rules::{GroupKind, Line, Lines, Player, Position};
use serde::Deserialize;
use std::collections::{BTreeSet, HashSet};

const LESSONS: &str = include_str!("../../../content/lessons.json");

/// Facts about the position reached from a step's by the lines `after`. The page does not read them.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Claim {
    after: String,
    /// `learner` or `opponent`.
    mover: Option<String>,
    value: Option<i32>,
    /// The final score under perfect play, the learner's first.
    score: Option<[usize; 2]>,
    best: Option<String>,
    winning: Option<String>,
    offered: Option<usize>,
    safe: Option<usize>,
    /// The lengths of the unopened ones, in rising order.
    chains: Option<Vec<usize>>,
    loops: Option<Vec<usize>>,
    long_chains: Option<usize>,
    /// The number of long chains that the learner wants: `even` or `odd`.
    wants: Option<String>,
}

fn lessons() -> Vec<Lesson> {
    serde_json::from_str(LESSONS).unwrap()
}

fn steps_with_claims() -> Vec<(Step, Vec<Claim>)> {
    let lessons: Vec<serde_json::Value> = serde_json::from_str(LESSONS).unwrap();
    let steps = lessons.iter().flat_map(|lesson| lesson["steps"].as_array().unwrap());
    steps.map(|step| (Step::deserialize(step).unwrap(), Vec::deserialize(&step["claims"]).unwrap())).collect()
}

fn lines(names: &str) -> impl Iterator<Item = Line> {
    names.split_whitespace().map(|name| name.parse().unwrap())
}

/// The claim with each field that it states replaced by the truth.
fn truth(coach: &mut Coach, start: &Position, claim: &Claim) -> Claim {
    let learner = start.turn();
    let position = lines(&claim.after).fold(*start, |position, line| position.after(line).unwrap());
    let mut values = Vec::new();
    coach.line_values(&position, &mut values, &mut Budget::unlimited()).unwrap();
    let value = values.iter().map(|&(_, value)| value).max().unwrap_or(0);
    let margin = (position.lead() + value) * if position.turn() == learner { 1 } else { -1 };
    let boxes = position.size().squares().len() as i32;
    let at_least = |least, stated: &String| {
        let found: Lines = values.iter().filter(|&&(_, value)| value >= least).map(|&(line, _)| line).collect();
        if found == lines(stated).collect() { stated.clone() } else { found.to_string() }
    };
    let summary = Summary::of(&position);
    let lengths = |kind| {
        let groups = summary.structure.groups.iter().filter(|group| group.kind == kind);
        let mut lengths: Vec<usize> = groups.map(|group| group.squares.len()).collect();
        lengths.sort_unstable();
        lengths
    };
    let either = |player: Player, yes: &str, no: &str| if player == learner { yes } else { no }.to_owned();
    Claim {
        after: claim.after.clone(),
        mover: claim.mover.as_ref().map(|_| either(position.turn(), "learner", "opponent")),
        value: claim.value.map(|_| value),
        score: claim.score.map(|_| [boxes + margin, boxes - margin].map(|twice| twice as usize / 2)),
        best: claim.best.as_ref().map(|stated| at_least(value, stated)),
        winning: claim.winning.as_ref().map(|stated| at_least(1 - position.lead(), stated)),
        offered: claim.offered.map(|_| position.boxes_on_offer()),
        safe: claim.safe.map(|_| summary.safe_lines.len()),
        chains: claim.chains.as_ref().map(|_| lengths(GroupKind::Chain)),
        loops: claim.loops.as_ref().map(|_| lengths(GroupKind::Loop)),
        long_chains: claim.long_chains.map(|_| summary.long_chains),
        wants: claim.wants.as_ref().map(|_| either(summary.wants_even, "even", "odd")),
    }
}

fn numbers(text: &str) -> BTreeSet<usize> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

#[test]
fn every_claim_is_true() {
    let mut coach = Coach::new(Solver::new(1));
    let mut untrue = Vec::new();
    for (step, claims) in steps_with_claims() {
        assert!(!claims.is_empty(), "{} claims nothing", step.game);
        for claim in claims {
            let truth = truth(&mut coach, step.game.position(), &claim);
            if truth != claim {
                untrue.push(format!("{}: in truth {truth:?}", step.game));
            }
        }
    }
    assert!(untrue.is_empty(), "{}", untrue.join("\n"));
}

#[test]
fn every_figure_in_a_text_is_claimed_and_translated() {
    for (step, claims) in steps_with_claims() {
        let figures = claims.iter().map(|it| {
            format!("{:?}", (it.value, it.score, it.offered, it.safe, &it.chains, &it.loops, it.long_chains))
        });
        let claimed = numbers(&figures.collect::<String>());
        for text in [step.ask, step.done].into_iter().chain(step.nudge) {
            assert!(numbers(&text.en).is_subset(&claimed), "not claimed: {}", text.en);
            assert!(numbers(&text.en).is_subset(&numbers(&text.ja)), "not translated: {}", text.en);
            assert!(!text.en.is_empty() && !text.ja.is_ascii(), "{}", step.game);
        }
    }
}

#[test]
fn every_step_can_be_passed_and_every_win_finished() {
    let mut coach = Coach::new(Solver::new(1));
    for step in lessons().into_iter().flat_map(|lesson| lesson.steps) {
        let mut position = *step.game.position();
        let learner = position.turn();
        while let Some(hint) = coach.hint(&position, &mut Budget::unlimited()).unwrap() {
            let answer = coach.answer(&position, hint.line, step.goal, &mut Budget::unlimited()).unwrap();
            assert!(answer.accepted, "{}", step.game);
            [hint.line].iter().chain(&answer.reply).for_each(|&line| _ = position.play(line).unwrap());
            assert!(position.is_over() || position.turn() == learner, "{}", step.game);
        }
        assert!(step.goal != Goal::Win || position.outcome().unwrap().winner() == Some(learner), "{}", step.game);
    }
}

#[test]
fn there_are_ten_lessons_or_more_each_with_its_own_id() {
    let lessons = lessons();
    assert!(lessons.len() >= 10);
    assert!(lessons.iter().all(|lesson| !lesson.steps.is_empty()));
    assert_eq!(lessons.iter().map(|lesson| &lesson.id).collect::<HashSet<_>>().len(), lessons.len());
}
