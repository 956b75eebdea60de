//! The analysis board: both sides are played by hand, and each free line shows its value once that is proven.

use super::{Action, Event, Note, Route, Screen, jobs, reel, speak, words};
use crate::{
    App,
    board::{BoardView, Mark, speech},
};
use dotbox_rules::{Game, Line, Player, Size};
use dotbox_worker::study::{Reply, Request};

/// How long one value may take before the search stops by itself, and when it is told to go on.
const VALUE_MILLIS: u32 = 8000;
const INSISTED_MILLIS: u32 = 60_000;

pub struct Analysis {
    /// The position on the board.
    pub game: Game,
    /// The lines stepped back over, the next one last.
    pub ahead: Vec<Line>,
    /// Whether a tap adds or rubs out any line, instead of playing it.
    pub is_setting_up: bool,
    blue: Player,
    values: Vec<(Line, i32)>,
    is_thinking: bool,
}

pub(super) fn open(app: &mut App, game: Option<Game>) {
    let game = game.unwrap_or_else(|| Game::new(Size::SMALL));
    let (ahead, values) = (Vec::new(), Vec::new());
    let analysis = Analysis { game, ahead, is_setting_up: false, blue: Player::First, values, is_thinking: false };
    app.study.screen = Screen::Analysis(analysis);
    think(app, false);
}

fn think(app: &mut App, insist: bool) {
    jobs::stop_all(app);
    let Screen::Analysis(analysis) = &mut app.study.screen else { return };
    let position = *analysis.game.position();
    analysis.is_thinking = !analysis.is_setting_up && analysis.values.len() < position.free().len();
    if analysis.is_thinking {
        let request = Request::Values { position, known: analysis.values.clone() };
        jobs::start(app, request, if insist { INSISTED_MILLIS } else { jobs::patience(&position, VALUE_MILLIS) });
    }
}

pub(super) fn update(app: &mut App, event: Event) {
    let Screen::Analysis(analysis) = &mut app.study.screen else { return };
    let mut played = None;
    match event {
        Event::Draw(line) if analysis.is_setting_up && !analysis.game.position().free().contains(line) => {
            let rest = analysis.game.lines().filter(|&drawn| drawn != line);
            let Ok(game) = Game::from_lines(analysis.game.size(), rest) else { return };
            (analysis.game, analysis.ahead) = (game, Vec::new());
        }
        Event::Draw(line) => {
            let Ok(drawn) = analysis.game.play(line) else { return };
            played = Some(drawn);
            if analysis.ahead.pop() != Some(line) {
                analysis.ahead.clear();
            }
        }
        Event::Step(..=-1) if !analysis.game.moves().is_empty() => {
            analysis.ahead.extend(analysis.game.undo().map(|undone| undone.line));
        }
        Event::Step(1..) => {
            let Some(line) = analysis.ahead.pop() else { return };
            played = analysis.game.play(line).ok();
        }
        Event::Resize(size) => (analysis.game, analysis.ahead) = (Game::new(size), Vec::new()),
        Event::ToggleSetUp => analysis.is_setting_up ^= true,
        Event::SwapColours => analysis.blue = analysis.blue.other(),
        Event::ToggleThinking if analysis.is_thinking => {
            analysis.is_thinking = false;
            return jobs::stop_all(app);
        }
        Event::ToggleThinking => return think(app, true),
        _ => return,
    }
    analysis.values.clear();
    let route = Route::Analysis(Some(analysis.game.clone()));
    app.replace_route(route.into());
    reel::sound(app, played);
    think(app, false);
    if let Some(view) = super::board(app) {
        let count = app.texts.with("say-lines-drawn", &[("count", view.moves.len().into())]);
        app.announce(app.texts.sentences(&[count, speech::standing(&view, &app.texts)]));
    }
}

pub(super) fn receive(app: &mut App, reply: Reply) {
    let Screen::Analysis(analysis) = &mut app.study.screen else { return };
    if let Reply::Values(values) = reply {
        analysis.values = values;
        think(app, false);
    } else {
        analysis.is_thinking = false;
    }
    if matches!(&app.study.screen, Screen::Analysis(analysis) if !analysis.is_thinking) {
        speak(app);
    }
}

impl Analysis {
    /// The position's value, once every line's is known.
    fn value(&self) -> Option<i32> {
        let is_complete = self.values.len() == self.game.position().free().len();
        self.values.iter().map(|&(_, value)| value).max().filter(|_| is_complete)
    }

    pub(super) fn board(&self, app: &App) -> BoardView {
        let mut view = BoardView::new(&self.game, app.nameless_seats(self.blue));
        view.recent = self.game.lines().next_back().into_iter().collect();
        if self.is_setting_up {
            view.playable = self.game.size().lines();
        }
        let (best, lead) = (self.value(), view.position.lead());
        let mark = |&(line, value): &(Line, i32)| {
            let (class, key) = match ((lead + value).signum(), Some(value) == best) {
                (1, true) => ("value wins top", "value-wins"),
                (1, false) => ("value wins", "value-wins"),
                (0, true) => ("value draws top", "value-draws"),
                (0, false) => ("value draws", "value-draws"),
                (_, true) => ("value loses top", "value-loses"),
                (_, false) => ("value loses", "value-loses"),
            };
            let label = format!("{}{}", ["−", "", "+"][(value.signum() + 1) as usize], value.abs());
            let spoken = app.texts.with(key, &[("value", label.as_str().into())]);
            Mark { line, class, label, spoken }
        };
        view.marks = self.values.iter().map(mark).collect();
        view
    }

    pub(super) fn note(&self, app: &App) -> Note {
        let (view, texts) = (self.board(app), &app.texts);
        let position = &view.position;
        let progress = [("count", self.values.len().into()), ("all", position.free().len().into())];
        let mut note = Note::new("note", String::new(), Vec::new());
        if self.is_setting_up {
            note.aside = texts.get("set-up-how");
            note.actions = vec![
                Action::plain("set-up-clear", Event::Resize(position.size())),
                Action::plain("set-up-swap", Event::SwapColours),
            ];
        } else if position.is_over() {
            note.aside = speech::standing(&view, texts);
        } else if let Some(value) = self.value() {
            let best = self.values.iter().rev().filter(|proven| proven.1 == value).map(|(line, _)| line.to_string());
            note.unseen = texts.with("say-best-lines", &[("lines", texts.list(best).into())]);
            note.headline = words::outlook(&view, position.turn(), position.lead() + value, texts);
            note.aside = words::about(&view.seats[position.turn()], "analysis-numbers", &[], texts);
        } else {
            let (headline, action) =
                if self.is_thinking { ("hint-thinking", "stop") } else { ("too-early", "think-on") };
            note.headline = texts.get(headline);
            note.sentences = vec![texts.with("analysis-progress", &progress)];
            note.actions = vec![Action::plain(action, Event::ToggleThinking)];
        }
        note
    }
}
