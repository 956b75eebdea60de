//! The engine at work on the position that is shown: values, chances, best lines and Nimstring.

use super::{Edit, Message};
use crate::{
    Texts,
    board::{BoardView, Mark, Tint, speech},
    coaching::{
        structure,
        words::{self, BEST, GUESS},
    },
    key,
    panel::{Control, Look, Note, Notes},
    services::{
        Services,
        jobs::{Answer, Job, is_beyond_proof},
    },
};
use dotbox_engine::{Chance, NimValue};
use dotbox_rules::{Line, Lines, Position};
use dotbox_worker::coach::{Evaluation, Reply, Request};

/// After this many slices it stops by itself, unless it was told to keep thinking.
const SLICES: u32 = 80;
const SLICES_BEYOND_PROOF: u32 = 24;
const LINES_WRITTEN: usize = 10;

pub(crate) struct Evaluating {
    evaluation: Evaluation,
    job: Option<Job>,
    last_slice: u32,
}

impl Evaluating {
    pub fn start(position: Position, services: &mut Services) -> Evaluating {
        let last_slice = if is_beyond_proof(&position) { SLICES_BEYOND_PROOF } else { SLICES };
        let mut evaluating = Evaluating { evaluation: Evaluation::new(position), job: None, last_slice };
        evaluating.ask(services);
        evaluating
    }

    pub fn is_of(&self, position: &Position) -> bool {
        self.evaluation.position == *position
    }

    fn ask(&mut self, services: &mut Services) {
        if !self.evaluation.is_complete() && self.evaluation.slices < self.last_slice {
            self.job = services.ask_coach(Request::Evaluate(self.evaluation.clone()), 0);
        }
    }

    pub fn toggle(&mut self, services: &mut Services) {
        if self.job.take().is_none() {
            self.last_slice = u32::MAX;
            self.ask(services);
        }
    }

    /// Returns whether the answer was the last.
    pub fn hear(&mut self, answer: Answer, services: &mut Services) -> bool {
        if !answer.ends(&mut self.job) {
            return false;
        }
        if let Some(Reply::Evaluation(evaluation)) = answer.of_coach() {
            self.evaluation = evaluation;
            self.ask(services);
        }
        self.job.is_none()
    }

    fn marks(&self, texts: &Texts) -> Vec<Mark> {
        let (evaluation, favourite) = (&self.evaluation, self.evaluation.best_lines().first().copied());
        let proven = |line, value: i32| {
            let (class, key) = match ((evaluation.position.lead() + value).signum(), Some(value) == evaluation.value())
            {
                (1, true) => ("value wins top", key::VALUE_WINS),
                (1, false) => ("value wins", key::VALUE_WINS),
                (0, true) => ("value draws top", key::VALUE_DRAWS),
                (0, false) => ("value draws", key::VALUE_DRAWS),
                (_, true) => ("value loses top", key::VALUE_LOSES),
                (_, false) => ("value loses", key::VALUE_LOSES),
            };
            Mark { line, class, label: signed(value), spoken: texts.with(key, &[("value", signed(value).into())]) }
        };
        let guessed = |line, chance| {
            let class = if Some(line) == favourite { "value chance favourite" } else { "value chance" };
            Mark {
                line,
                class,
                label: percent(chance),
                spoken: texts.with(key::VALUE_CHANCE, &[("chance", percent(chance).into())]),
            }
        };
        let mark = |line| match evaluation.value_of(line) {
            Some(value) => Some(proven(line, value)),
            None => Some(guessed(line, evaluation.chance_of(line)?)),
        };
        evaluation.position.free().iter().filter_map(mark).collect()
    }

    fn regions(&self, texts: &Texts) -> impl Iterator<Item = Tint> {
        self.evaluation.regions.iter().map(move |&(squares, value)| {
            let label = match value {
                NimValue::Nimber(0) => "0".into(),
                NimValue::Nimber(heap) => format!("*{heap}"),
                NimValue::Loony => texts.get(key::NIMSTRING_LOONY),
            };
            Tint { squares, lines: Lines::EMPTY, class: "nimber", label }
        })
    }

    /// With the chains, each region has its Nimstring value in a corner of its first box.
    pub fn decorate(&self, view: &mut BoardView, services: &Services) {
        view.marks = self.marks(services.texts());
        structure::decorate(view, services);
        let first_box = |tint: Tint| Tint { squares: tint.squares.iter().take(1).collect(), ..tint };
        view.tints.extend(self.regions(services.texts()).filter(|_| services.shows_structure).map(first_box));
    }

    pub fn notes(&self, view: &BoardView, texts: &Texts) -> Notes<Message> {
        let (evaluation, position, mut note) = (&self.evaluation, &view.position, Note::default());
        let mover = &view.seats[position.turn()];
        if position.is_over() {
            return Notes { note: Some(Note { aside: speech::standing(view, texts), ..note }), ..Notes::default() };
        } else if let Some(value) = evaluation.value() {
            let best =
                evaluation.values.iter().rev().filter(|proven| proven.1 == value).map(|(line, _)| line.to_string());
            note.unseen = texts.with(key::SAY_BEST_LINES, &[("lines", texts.list(best).into())]);
            note.headline = words::outlook(view, position.turn(), position.lead() + value, texts);
            note.aside = texts.with(key::ANALYSIS_NUMBERS, &[("name", words::called(mover, texts))]);
        } else {
            let progress = [("count", evaluation.values.len().into()), ("all", position.free().len().into())];
            note.headline = texts.get(if self.job.is_some() { key::HINT_THINKING } else { key::TOO_EARLY });
            note.sentences = vec![texts.with(key::ANALYSIS_PROGRESS, &progress)];
            if !evaluation.chances.is_empty() {
                note.aside = texts.with(key::ANALYSIS_CHANCES, &[("name", words::called(mover, texts))]);
            }
        }
        let label = texts.get(if self.job.is_some() { key::STOP } else { key::THINK_ON });
        let thinking =
            evaluation.value().is_none().then(|| Control::new(Look::Plain, label, Message::ToggleEvaluating));
        let continuations = evaluation.best_lines().into_iter().filter_map(|line| self.continuation(line, texts));
        let regions =
            texts.list(self.regions(texts).filter_map(|it| Some(format!("{} {}", it.squares.first()?, it.label))));
        let footnote =
            (!regions.is_empty()).then(|| texts.with(key::NIMSTRING_REGIONS, &[("regions", regions.into())]));
        Notes {
            note: Some(note),
            actions: thinking.into_iter().chain(continuations).collect(),
            footnote,
            ..Notes::default()
        }
    }

    /// A best line with what follows it. A tap adds it to the tree.
    fn continuation(&self, line: Line, texts: &Texts) -> Option<Control<Message>> {
        let lines = self.evaluation.continuation(line).map_or(vec![line], |continuation| continuation.lines.clone());
        let ellipsis = (lines.len() > LINES_WRITTEN).then(|| "…".to_owned());
        let rest =
            Vec::from_iter(lines.iter().take(LINES_WRITTEN).skip(1).map(Line::to_string).chain(ellipsis)).join(" ");
        let label = match self.evaluation.value_of(line) {
            Some(value) => {
                let sign = (self.evaluation.value() == Some(value)).then_some(BEST);
                format!("{}{line} ({}) {rest}", String::from_iter(sign), signed(value))
            }
            None => {
                let chance =
                    texts.with(key::PLAN_CHANCE, &[("chance", percent(self.evaluation.chance_of(line)?).into())]);
                format!("{GUESS}{line} ({chance}) {rest}")
            }
        };
        Some(Control::new(Look::Row, label, Edit::Follow(lines)))
    }
}

fn signed(value: i32) -> String {
    format!("{}{}", ["−", "", "+"][(value.signum() + 1) as usize], value.abs())
}

/// Never 0 or 100, which only a proof may say.
fn percent(chance: Chance) -> String {
    format!("{}%", ((chance.expected() * 100.0 + 0.5) as u8).clamp(1, 99))
}
