//! The analysis board: both sides are played by hand, and each free line shows its value once that is proven.

use super::{Leave, News, Screen, share_button, speak_note, steppers, typing_switch};
use crate::{
    Action, Route,
    board::{BoardView, Mark, speech},
    coaching::{structure, words},
    icon, key,
    panel::{Control, Look, Note, Notes},
    route::Seated,
    services::{
        Services, Shared, Sharing,
        jobs::{Job, patience},
    },
};
use dotbox_party::Seats;
use dotbox_rules::{Game, Line, Size};
use dotbox_worker::coach::{Reply, Request};

/// How long one value may take before the search stops by itself, and when it is told to go on.
const VALUE_MILLIS: u32 = 8000;
const INSISTED_MILLIS: u32 = 60_000;

pub struct Analysis {
    /// The position on the board.
    pub game: Game,
    /// Whether a tap adds or rubs out any line, instead of playing it.
    pub is_setting_up: bool,
    /// The lines stepped back over, the next one last.
    ahead: Vec<Line>,
    seats: Seats,
    values: Vec<(Line, i32)>,
    job: Option<Job>,
}

impl Analysis {
    pub(super) fn new(seated: Option<Seated>, services: &mut Services) -> Analysis {
        let Seated { game, seats } = seated.unwrap_or(Seated { game: Game::new(Size::SMALL), seats: None });
        let seats = seats.unwrap_or_else(Seats::nameless);
        let mut analysis =
            Analysis { game, is_setting_up: false, ahead: Vec::new(), seats, values: Vec::new(), job: None };
        analysis.think(false, services);
        analysis
    }

    fn think(&mut self, insist: bool, services: &mut Services) {
        let position = *self.game.position();
        self.job = None;
        if !self.is_setting_up && self.values.len() < position.free().len() {
            let millis = if insist { INSISTED_MILLIS } else { patience(&position, VALUE_MILLIS) };
            self.job = services.ask_coach(Request::Evaluate(dotbox_worker::coach::Evaluation::new(position)), millis);
        }
    }

    /// The position's value, once every line's is known.
    fn value(&self) -> Option<i32> {
        let is_complete = self.values.len() == self.game.position().free().len();
        self.values.iter().map(|&(_, value)| value).max().filter(|_| is_complete)
    }

    fn view(&self, services: &Services) -> BoardView {
        let mut view = services.view(&self.game, &self.seats);
        view.recent = self.game.lines().next_back().into_iter().collect();
        if self.is_setting_up {
            view.playable = self.game.size().lines();
        }
        let (best, lead) = (self.value(), view.position.lead());
        let mark = |&(line, value): &(Line, i32)| {
            let (class, key) = match ((lead + value).signum(), Some(value) == best) {
                (1, true) => ("value wins top", key::VALUE_WINS),
                (1, false) => ("value wins", key::VALUE_WINS),
                (0, true) => ("value draws top", key::VALUE_DRAWS),
                (0, false) => ("value draws", key::VALUE_DRAWS),
                (_, true) => ("value loses top", key::VALUE_LOSES),
                (_, false) => ("value loses", key::VALUE_LOSES),
            };
            let label = format!("{}{}", ["−", "", "+"][(value.signum() + 1) as usize], value.abs());
            let spoken = services.texts().with(key, &[("value", label.as_str().into())]);
            Mark { line, class, label, spoken }
        };
        view.marks = self.values.iter().map(mark).collect();
        view
    }
}

impl Screen for Analysis {
    fn route(&self) -> Route {
        Route::Analysis(Some(Seated::new(self.game.clone(), self.seats.clone())))
    }

    fn update(&mut self, action: Action, services: &mut Services) -> Option<Leave> {
        match action {
            Action::Draw(line) if self.is_setting_up && !self.game.position().free().contains(line) => {
                let rest = self.game.lines().filter(|&drawn| drawn != line);
                (self.game, self.ahead) = (Game::from_lines(self.game.size(), rest).ok()?, Vec::new());
            }
            Action::Draw(line) => {
                services.sound_line(self.game.play(line).ok()?.closed);
                if self.ahead.pop() != Some(line) {
                    self.ahead.clear();
                }
            }
            Action::Step(..=-1) => self.ahead.push(self.game.undo()?.line),
            Action::Step(1..) => services.sound_line(self.game.play(self.ahead.pop()?).ok()?.closed),
            Action::Resize(size) => (self.game, self.ahead) = (Game::new(size), Vec::new()),
            Action::ToggleSetUp => self.is_setting_up ^= true,
            Action::SwapColours => self.seats = self.seats.clone().rotated(),
            other => {
                match other {
                    Action::ToggleThinking if self.job.is_some() => self.job = None,
                    Action::ToggleThinking => self.think(true, services),
                    Action::ToggleStructure => structure::toggle(&self.view(services), services),
                    Action::Share => {
                        let what = Shared::Game {
                            text: self.game.to_string(),
                            view: services.view(&self.game, &self.seats).into(),
                            pgn: None,
                        };
                        services.share(Sharing { route: self.route(), what });
                    }
                    _ => {}
                }
                return None;
            }
        }
        self.values.clear();
        self.think(false, services);
        let (view, texts) = (self.view(services), services.texts());
        services.announce(&[texts.counted(key::SAY_LINES_DRAWN, view.moves.len()), speech::standing(&view, texts)]);
        None
    }

    fn hear(&mut self, news: News, services: &mut Services) -> Option<Leave> {
        if let News::Answer(answer) = news
            && answer.ends(&mut self.job)
        {
            if let Reply::Evaluation(evaluation) = answer.of_coach() {
                self.values = evaluation.values;
                self.think(false, services);
            }
            if self.job.is_none() {
                speak_note(self, services);
            }
        }
        None
    }

    fn title(&self, services: &Services) -> String {
        services.texts().get(key::ANALYSIS)
    }

    fn board(&self, services: &Services) -> Option<BoardView> {
        let mut view = self.view(services);
        structure::decorate(&mut view, services);
        Some(view)
    }

    fn corner(&self, services: &Services) -> Option<Control> {
        Some(share_button(services))
    }

    fn notes(&self, services: &Services) -> Notes {
        let (view, texts) = (self.view(services), services.texts());
        let position = &view.position;
        let (mut note, mut actions) = (Note::default(), Vec::new());
        if self.is_setting_up {
            note.aside = texts.get(key::SET_UP_HOW);
            actions =
                vec![(key::SET_UP_CLEAR, Action::Resize(position.size())), (key::SET_UP_SWAP, Action::SwapColours)];
        } else if position.is_over() {
            note.aside = speech::standing(&view, texts);
        } else if let Some(value) = self.value() {
            let best = self.values.iter().rev().filter(|proven| proven.1 == value).map(|(line, _)| line.to_string());
            note.unseen = texts.with(key::SAY_BEST_LINES, &[("lines", texts.list(best).into())]);
            note.headline = words::outlook(&view, position.turn(), position.lead() + value, texts);
            note.aside = words::about(&view.seats[position.turn()], key::ANALYSIS_NUMBERS, &[], texts);
        } else {
            let (headline, label) =
                if self.job.is_some() { (key::HINT_THINKING, key::STOP) } else { (key::TOO_EARLY, key::THINK_ON) };
            let progress = [("count", self.values.len().into()), ("all", position.free().len().into())];
            note.headline = texts.get(headline);
            note.sentences = vec![texts.with(key::ANALYSIS_PROGRESS, &progress)];
            actions = vec![(label, Action::ToggleThinking)];
        }
        let actions =
            actions.into_iter().map(|(label, action)| Control::new(Look::Plain, texts.get(label), action)).collect();
        Notes { note: Some(note), actions, legend: structure::legend(&view, services), ..Notes::default() }
    }

    fn tools(&self, services: &Services) -> Vec<Control> {
        let [back, forward] = steppers(!self.game.moves().is_empty(), !self.ahead.is_empty(), services);
        let set_up = Control::tool(services.texts().get(key::SET_UP), icon::ERASER, Action::ToggleSetUp);
        vec![back, forward, set_up.pressed(self.is_setting_up), structure::switch(services), typing_switch(services)]
    }
}
