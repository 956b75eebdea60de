//! Has the solver check every claim.

use crate::scripts;
use dotbox_coach::{Coach, Summary};
use dotbox_engine::{Budget, Solver};
use dotbox_rules::{GroupKind, Line, Lines, Player, Position};
use serde::Deserialize;

/// Facts about the position reached by the lines `after`.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Claim {
    after: String,
    /// Whether everything then on offer is taken first.
    taken: bool,
    /// `learner` or `opponent`.
    mover: Option<String>,
    /// Under perfect play: `learner`, `opponent` or `draw`.
    winner: Option<String>,
    /// Who wins Nimstring.
    nimstring: Option<String>,
    value: Option<i32>,
    /// The final score under perfect play, the learner's first.
    score: Option<[usize; 2]>,
    best: Option<String>,
    winning: Option<String>,
    /// Every line that wins Nimstring.
    controlling: Option<String>,
    offered: Option<usize>,
    safe: Option<usize>,
    /// The lengths of the unopened ones, in rising order.
    chains: Option<Vec<usize>>,
    loops: Option<Vec<usize>>,
    long_chains: Option<usize>,
    junctions: Option<usize>,
    /// The number of long chains that the learner wants: `even` or `odd`.
    wants: Option<String>,
}

fn lines(names: &str) -> impl Iterator<Item = Line> {
    names.split_whitespace().map(|name| name.parse().unwrap())
}

pub struct Checker {
    pub coach: Coach,
    solver: Solver,
}

impl Claim {
    /// Some text with every number that is claimed.
    pub fn figures(&self) -> String {
        let counts = [self.offered, self.safe, self.long_chains, self.junctions];
        format!("{:?}", (self.value, self.score, &self.chains, &self.loops, counts))
    }
}

impl Checker {
    pub fn new() -> Checker {
        Checker { coach: Coach::new(Solver::new(4)), solver: Solver::new(4) }
    }

    /// The claim with each field that it states replaced by the truth.
    pub fn truth(&mut self, start: &Position, learner: Player, claim: &Claim) -> Claim {
        let mut position = lines(&claim.after).fold(*start, |position, line| position.after(line).unwrap());
        while let Some(line) = position.captures().first().filter(|_| claim.taken) {
            position.play(line).unwrap();
        }
        let (solver, budget, mover) = (&mut self.solver, &mut Budget::unlimited(), position.turn());
        let value = solver.solve(&position, budget).exact().unwrap();
        let margin = (position.lead() + value) * if mover == learner { 1 } else { -1 };
        let boxes = position.size().squares().len() as i32;
        let written = |found: Lines, stated: &String| match found == lines(stated).collect() {
            true => stated.clone(),
            false => found.to_string(),
        };
        let mut at_least = |least, stated| written(solver.lines_reaching(&position, least, budget).unwrap(), stated);
        let best = claim.best.as_ref().map(|stated| at_least(value, stated));
        let winning = claim.winning.as_ref().map(|stated| at_least(1 - position.lead(), stated));
        let mut controller = |it: &Position| match solver.wins_control(it, budget).unwrap() {
            true => it.turn(),
            false => it.turn().other(),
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
            taken: claim.taken,
            mover: claim.mover.as_ref().map(|_| either(mover, "learner", "opponent")),
            winner: claim
                .winner
                .as_ref()
                .map(|_| ["opponent", "draw", "learner"][(margin.signum() + 1) as usize].into()),
            nimstring: claim.nimstring.as_ref().map(|_| either(controller(&position), "learner", "opponent")),
            value: claim.value.map(|_| value),
            score: claim.score.map(|_| [boxes + margin, boxes - margin].map(|twice| twice as usize / 2)),
            best,
            winning,
            controlling: claim.controlling.as_ref().map(|stated| {
                let keeping = position.successors().filter(|(_, next)| controller(next) == mover);
                written(keeping.map(|(line, _)| line).collect(), stated)
            }),
            offered: claim.offered.map(|_| position.boxes_on_offer()),
            safe: claim.safe.map(|_| summary.safe_lines.len()),
            chains: claim.chains.as_ref().map(|_| lengths(GroupKind::Chain)),
            loops: claim.loops.as_ref().map(|_| lengths(GroupKind::Loop)),
            long_chains: claim.long_chains.map(|_| summary.long_chains),
            junctions: claim.junctions.map(|_| summary.structure.junctions.len()),
            wants: claim.wants.as_ref().map(|_| either(summary.wants_even, "even", "odd")),
        }
    }
}

#[test]
fn every_claim_is_true() {
    let mut checker = Checker::new();
    let mut untrue = Vec::new();
    for (step, script) in scripts() {
        assert!(!script.claims.is_empty(), "{} claims nothing", step.game);
        for claim in script.claims {
            let truth = checker.truth(step.game.position(), step.game.position().turn(), &claim);
            if truth != claim {
                untrue.push(format!("{}: in truth {truth:?}", step.game));
            }
        }
    }
    assert!(untrue.is_empty(), "{}", untrue.join("\n"));
}
