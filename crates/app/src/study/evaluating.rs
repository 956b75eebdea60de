//! The engine at work on the position that is shown: values, chances, best lines and Nimstring.

use super::{Edit, Message};
use crate::{
    Texts,
    board::{BoardView, Mark, Nameplate, Tint, speech},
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
use dotbox_coach::{are_chances_checked, can_be_guessed, mirror_images};
use dotbox_engine::NimValue;
use dotbox_rules::{Line, Lines, Position};
use dotbox_worker::coach::{Evaluation, Reply, Request};

/// After this many slices it stops by itself, unless it was told to keep thinking.
const SLICES: u32 = 80;
const SLICES_BEYOND_PROOF: u32 = 24;
/// In these last slices the best lines stay as they are, so that each gets its continuation.
const SLICES_TO_FINISH: u32 = 3;
const LINES_WRITTEN: usize = 10;

pub(crate) struct Evaluating {
    evaluation: Evaluation,
    job: Option<Job>,
    last_slice: u32,
    /// A helper's search for the chances, which lasts no longer than `job`.
    guessing: Option<Job>,
}

impl Evaluating {
    pub fn start(position: Position, services: &mut Services) -> Evaluating {
        let last_slice = if is_beyond_proof(&position) { SLICES_BEYOND_PROOF } else { SLICES };
        let mut evaluating =
            Evaluating { evaluation: Evaluation::new(position), job: None, last_slice, guessing: None };
        evaluating.ask(services);
        evaluating
    }

    pub fn is_of(&self, position: &Position) -> bool {
        self.evaluation.position == *position
    }

    fn ask(&mut self, services: &mut Services) {
        let evaluation = &mut self.evaluation;
        if evaluation.is_complete() || evaluation.slices >= self.last_slice {
            return self.guessing = None;
        }
        let position = evaluation.position;
        let wants_guesses = evaluation.slices > 0 && evaluation.value().is_none() && can_be_guessed(&position);
        let helper = if wants_guesses { services.ready_helpers().pop() } else { None };
        match helper.filter(|_| evaluation.slices < self.last_slice - SLICES_TO_FINISH) {
            Some(_) if self.guessing.is_some() => {}
            Some(helper) => self.guessing = services.ask_coach_at(helper, Request::Chances(position), 0),
            None => self.guessing = None,
        }
        if self.job.is_none() {
            evaluation.is_guessed_elsewhere = helper.is_some();
            self.job = services.ask_coach(Request::Evaluate(evaluation.clone()), 0);
        }
    }

    pub fn toggle(&mut self, services: &mut Services) {
        self.guessing = None;
        if self.job.take().is_none() {
            self.last_slice = u32::MAX;
            self.ask(services);
        }
    }

    /// Returns whether the answer was the last.
    pub fn hear(&mut self, answer: Answer, services: &mut Services) -> bool {
        if !answer.ends(&mut self.job) && !answer.ends(&mut self.guessing) {
            return false;
        }
        match answer.of_coach() {
            Some(Reply::Evaluation(mut evaluation)) => {
                if evaluation.is_guessed_elsewhere {
                    evaluation.chances = std::mem::take(&mut self.evaluation.chances);
                }
                self.evaluation = evaluation;
            }
            // A search that is over answers at once, and asking again straight away would keep the page busy.
            Some(Reply::Chances(chances)) if chances == self.evaluation.chances => return false,
            Some(Reply::Chances(chances)) => self.evaluation.chances = chances,
            _ => {
                (self.job, self.guessing) = (None, None);
                return true;
            }
        }
        self.ask(services);
        self.job.is_none()
    }

    /// The value of every line once all are proven, and until then the best few lines alone.
    fn marks(&self, texts: &Texts) -> Vec<Mark> {
        let (evaluation, best) = (&self.evaluation, self.evaluation.best_lines());
        let favourite = best.first().copied();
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
        let guessed = |line| {
            let class = if Some(line) == favourite { "value chance favourite" } else { "value chance" };
            match self.percentage(line) {
                Some(label) => {
                    let spoken = texts.with(key::VALUE_CHANCE, &[("chance", label.as_str().into())]);
                    Mark { line, class, label, spoken }
                }
                None => words::mark_guess(line, texts),
            }
        };
        let mark = |line| evaluation.value_of(line).map_or_else(|| guessed(line), |value| proven(line, value));
        match evaluation.value() {
            Some(_) => evaluation.position.free().iter().map(mark).collect(),
            None => best.iter().copied().map(mark).collect(),
        }
    }

    /// A guessed chance, where solved positions bear such chances out. Never 0 or 100, which only a proof may say.
    fn percentage(&self, line: Line) -> Option<String> {
        let chance = self.evaluation.chance_of(line).filter(|_| are_chances_checked(&self.evaluation.position))?;
        Some(format!("{}%", ((chance.expected() * 100.0 + 0.5) as u8).clamp(1, 99)))
    }

    /// What the marks mean, until every line is proven.
    fn key_to_guesses(&self, mover: &Nameplate, texts: &Texts) -> String {
        let (evaluation, position) = (&self.evaluation, &self.evaluation.position);
        let best = evaluation.best_lines();
        let draws = if position.size().squares().len() % 2 == 0 { "possible" } else { "none" };
        let guesses = best.iter().any(|&line| evaluation.value_of(line).is_none()).then(|| {
            let key = if are_chances_checked(position) { key::ANALYSIS_CHANCES } else { key::ANALYSIS_FAVOURITES };
            texts.with(key, &[("name", words::called(mover, texts)), ("draws", draws.into())])
        });
        let has_images = best.iter().any(|&line| mirror_images(position, line).len() > 1);
        texts
            .sentences(&Vec::from_iter(guesses.into_iter().chain(has_images.then(|| texts.get(key::ANALYSIS_MIRRORS)))))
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
            note.headline = match self.job {
                _ if evaluation.is_won() => texts.with(key::ANALYSIS_WON, &[("name", words::called(mover, texts))]),
                Some(_) => texts.get(key::HINT_THINKING),
                None => texts.get(key::TOO_EARLY),
            };
            note.sentences
                .extend((!evaluation.values.is_empty()).then(|| texts.with(key::ANALYSIS_PROGRESS, &progress)));
            note.aside = self.key_to_guesses(mover, texts);
        }
        let label = texts.get(if self.job.is_some() { key::STOP } else { key::THINK_ON });
        let can_gain = evaluation.value().is_none() && (can_be_guessed(position) || !is_beyond_proof(position));
        let thinking = can_gain.then(|| Control::new(Look::Plain, label, Message::ToggleEvaluating));
        let continuations = evaluation.best_lines().into_iter().map(|line| self.continuation(line, texts));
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
    fn continuation(&self, line: Line, texts: &Texts) -> Control<Message> {
        let lines = self.evaluation.continuation(line).map_or(vec![line], |continuation| continuation.lines.clone());
        let ellipsis = (lines.len() > LINES_WRITTEN).then(|| "…".to_owned());
        let rest =
            Vec::from_iter(lines.iter().take(LINES_WRITTEN).skip(1).map(Line::to_string).chain(ellipsis)).join(" ");
        let label = match self.evaluation.value_of(line) {
            Some(value) => {
                let sign = (self.evaluation.value() == Some(value)).then_some(BEST);
                format!("{}{line} ({}) {rest}", String::from_iter(sign), signed(value))
            }
            None => match self.percentage(line) {
                Some(chance) => {
                    format!("{GUESS}{line} ({}) {rest}", texts.with(key::PLAN_CHANCE, &[("chance", chance.into())]))
                }
                None => format!("{GUESS}{line} {rest}"),
            },
        };
        Control::new(Look::Row, label, Edit::Follow(lines))
    }
}

fn signed(value: i32) -> String {
    format!("{}{}", ["−", "", "+"][(value.signum() + 1) as usize], value.abs())
}
