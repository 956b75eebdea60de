//! Draws every free line of every position that a step can reach, and holds the outcome against the step's words.

use crate::claims::Checker;
use crate::{Script, scripts};
use dotbox_coach::{Answer, Goal, Step};
use dotbox_engine::{Budget, normal_choices};
use dotbox_rules::{Group, GroupKind, Line, Position};
use std::collections::HashSet;

fn is_deed(deed: &str, position: &Position, line: Line) -> bool {
    let (captures, safe) = (position.captures(), position.safe_lines());
    let group = Group::through(position, line).map(|group| (group.kind, group.squares.len()));
    let is_quiet = captures.is_empty();
    match deed {
        "any" => true,
        "box" => captures.contains(line),
        "safe" => is_quiet && safe.contains(line),
        "gift" => is_quiet && !safe.is_empty() && !safe.contains(line),
        "least" => is_quiet && safe.is_empty() && normal_choices(position).contains(line),
        "loop" => is_quiet && matches!(group, Some((GroupKind::Loop, _))),
        "middle" => group == Some((GroupKind::Chain, 2)) && position.after(line).unwrap().captures().len() == 2,
        "leave" => {
            let is_tail = matches!(group, Some((GroupKind::OpenChain, 2) | (GroupKind::OpenLoop, 4)));
            is_tail && !captures.contains(line) && group.is_some_and(|(_, boxes)| boxes == position.boxes_on_offer())
        }
        _ => panic!("`{deed}` is not a deed"),
    }
}

struct Walk<'a> {
    step: &'a Step,
    script: &'a Script,
    checker: &'a mut Checker,
    seen: HashSet<Position>,
    ends: usize,
    faults: Vec<String>,
}

impl Walk<'_> {
    /// `deeds` are those still asked for in the first turn.
    fn visit(&mut self, position: &Position, deeds: &[&str]) {
        if !self.seen.insert(*position) {
            return;
        }
        if self.step.goal == Goal::Turn && self.step.prompt(position).is_none() {
            self.faults.push(format!("{position}: no words say how to go on"));
        }
        if deeds.is_empty() && self.step.prompt(position).is_some() {
            self.faults.push(format!("{position}: the words outlast the first turn"));
        }
        for (line, next) in position.successors() {
            let answer = self.checker.coach.answer(position, line, self.step.goal, &mut Budget::unlimited()).unwrap();
            if !deeds.is_empty() && self.is_asked_for(position, line, deeds) != answer.accepted {
                self.faults.push(format!("{position}: {line} has `accepted` {}, against the words", answer.accepted));
            }
            let replied = answer.reply.iter().fold(next, |position, &line| position.after(line).unwrap());
            if !answer.accepted {
                self.check_refusal(&next, &replied, &answer);
            } else if self.step.goal.is_reached(position, &next) {
                self.check_end(&next);
            } else if replied.is_over() {
                self.check_end(&replied);
            } else {
                assert_eq!(replied.turn(), position.turn());
                self.visit(&replied, deeds.get(1..).unwrap_or_default());
            }
        }
    }

    /// Whether `line` begins some way of doing all the deeds that ends as asked.
    fn is_asked_for(&mut self, position: &Position, line: Line, deeds: &[&str]) -> bool {
        let (next, asked) = (position.after(line).unwrap(), &self.script.asked);
        is_deed(deeds[0], position, line)
            && match &deeds[1..] {
                [] => self.checker.truth(&next, position.turn(), asked) == *asked,
                rest => next.free().iter().any(|line| self.is_asked_for(&next, line, rest)),
            }
    }

    fn check_refusal(&mut self, after_line: &Position, played_out: &Position, answer: &Answer) {
        let learner = self.step.game.position().turn();
        let margin = i32::from(played_out.score()[learner]) - i32::from(played_out.score()[learner.other()]);
        assert!(played_out.is_over() && margin == answer.margin && margin < answer.best_margin, "{after_line}");
        // Every nudge says that the opponent takes the box, and it would be odd to scold a line that then wins.
        let is_taken = answer.reply.first().is_some_and(|&line| after_line.captures().contains(line));
        if self.step.nudge.is_some() && (margin > 0 || !is_taken) {
            self.faults.push(format!("{after_line}: the nudge does not fit"));
        }
    }

    fn check_end(&mut self, position: &Position) {
        let learner = self.step.game.position().turn();
        let truth = self.checker.truth(position, learner, &self.script.ends);
        if truth != self.script.ends {
            self.faults.push(format!("{position}: it ends with {truth:?}"));
        }
        if position.outcome().is_some_and(|outcome| outcome.winner() != Some(learner)) {
            self.faults.push(format!("{position}: it ends with no win"));
        }
        self.ends += 1;
    }
}

#[test]
fn the_board_agrees_with_the_words_after_every_line() {
    let (checker, mut faults) = (&mut Checker::new(), Vec::new());
    for (step, script) in &scripts() {
        let mut walk = Walk { step, script, checker, seen: HashSet::new(), ends: 0, faults: Vec::new() };
        walk.visit(step.game.position(), &script.deeds.split(' ').collect::<Vec<_>>());
        assert!(walk.ends > 0, "{} cannot be passed", step.game);
        faults.extend(walk.faults.iter().map(|fault| format!("{}\n    {fault}", step.game)));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
