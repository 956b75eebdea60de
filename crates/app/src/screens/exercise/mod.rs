//! A step of a lesson, or a puzzle: the learner draws, the worker judges and defends.

mod commentary;
mod source;

use super::{Leave, Screen, speak_note};
use crate::{
    BoardInput, Route, ScreenMessage,
    board::{BoardView, speech},
    cards::exercise_seats,
    coaching::{structure, words},
    controls::typing_switch,
    icon, key,
    panel::{Control, Notes},
    services::{
        News, Services,
        aids::{Aid, Aids, Coaching},
        hints::{self, Occasion},
        jobs::Job,
        playback::Playback,
    },
    sound::Sound,
};
use dotbox_coach::{Answer, Goal};
use dotbox_party::Seats;
use dotbox_rules::{Game, Line, Lines, Player};
use dotbox_worker::coach::{Reply, Request};
use source::Source;

/// Answers take milliseconds. This only bounds a position that imported data passes off as a puzzle.
const ANSWER_MILLIS: u32 = 20_000;

pub struct Exercise {
    source: Source,
    goal: Goal,
    seats: Seats,
    learner: Player,
    /// How many lines were given.
    given: usize,
    playback: Playback,
    phase: Phase,
    job: Option<Job>,
    aids: Coaching,
}

#[derive(Clone, PartialEq)]
pub enum Message {
    Draw(Line),
    /// Takes back a wrong line.
    TryAgain,
    Restart,
    NextStep,
    Share,
    Aid(Aid),
}

impl ScreenMessage for Message {}

enum Phase {
    Playing,
    Judging,
    Replying,
    /// The line after the first `before` was wrong, and what it leads to is being shown.
    Wrong {
        before: usize,
        line: Line,
        /// `None` where the line was judged by a stored proof.
        answer: Option<Answer>,
    },
    Done,
}

impl Exercise {
    fn new(source: Source, game: Game, goal: Goal, services: &mut Services) -> Exercise {
        let occasion = source.proof().and_then(Lines::first).map_or(Occasion::Exercise, Occasion::Stored);
        let exercise = Exercise {
            source,
            goal,
            seats: exercise_seats(&game),
            learner: game.position().turn(),
            given: game.moves().len(),
            playback: Playback::new(game),
            phase: Phase::Playing,
            job: None,
            aids: Coaching::new(occasion),
        };
        speak_note(&exercise, services);
        exercise
    }

    fn is_playing(&self) -> bool {
        matches!(self.phase, Phase::Playing)
    }

    pub fn is_done(&self) -> bool {
        matches!(self.phase, Phase::Done)
    }

    fn rewind(&mut self, count: usize) {
        self.playback.rewind(count);
        self.aids.forget();
        (self.phase, self.job) = (Phase::Playing, None);
    }

    fn attempt(&mut self, line: Line, services: &mut Services) {
        let request = Request::Answer { position: *self.playback.game.position(), line, goal: self.goal };
        let Ok(played) = self.playback.game.play(line) else { return };
        services.sound_line(played.closed);
        self.aids.forget();
        match self.source.proof() {
            Some(winning) if winning.contains(line) => self.finish(services),
            Some(_) => self.refuse(line, None, services),
            None => (self.phase, self.job) = (Phase::Judging, services.ask_coach(request, ANSWER_MILLIS)),
        }
    }

    fn refuse(&mut self, line: Line, answer: Option<Answer>, services: &mut Services) {
        self.phase = Phase::Wrong { before: self.playback.game.moves().len() - 1, line, answer };
        self.source.record_miss(services);
        speak_note(self, services);
    }

    fn receive(&mut self, reply: Option<Reply>, services: &mut Services) {
        let Some(&played) = self.playback.game.moves().last() else { return };
        let before = self.playback.game.moves().len() - 1;
        let Some(Reply::Answer(answer)) = reply else {
            self.rewind(before);
            return services.notify(key::TOO_EARLY);
        };
        let game = &self.playback.game;
        let is_reached = self.goal.is_reached(&game.position_after(before), game.position());
        if answer.accepted && is_reached {
            return self.finish(services);
        }
        self.playback.start(answer.reply.clone(), services);
        if answer.accepted {
            self.phase = Phase::Replying;
            self.hand_back_if_due(services);
        } else {
            self.refuse(played.line, Some(answer), services);
        }
    }

    /// Gives the learner the turn once the reply has been shown.
    fn hand_back_if_due(&mut self, services: &mut Services) {
        let game = &self.playback.game;
        if self.playback.is_running() || !matches!(self.phase, Phase::Replying) {
            return;
        }
        if game.position().is_over() {
            return self.finish(services);
        }
        self.phase = Phase::Playing;
        let draws_again = game.moves().last().is_some_and(|played| played.player == self.learner);
        let (view, texts) = (self.view(services), services.texts());
        services.announce(&[if draws_again {
            texts.get(key::STATUS_AGAIN)
        } else {
            speech::turn_summary(&view, texts)
        }]);
    }

    fn finish(&mut self, services: &mut Services) {
        self.phase = Phase::Done;
        self.source.record_success(services);
        services.sound(Sound::Win);
        speak_note(self, services);
    }

    fn view(&self, services: &Services) -> BoardView {
        let game = &self.playback.game;
        let mut view = services.view(game, &self.seats);
        // The lines that were given are not marked: a mark would read as where to draw.
        let mut turns = game.moves()[self.given..].chunk_by(|a, b| a.player == b.player);
        let theirs = turns.rfind(|turn| turn[0].player != self.learner).unwrap_or_default();
        view.recent = theirs.iter().map(|played| played.line).collect();
        if !self.is_playing() {
            view.playable = Lines::EMPTY;
        }
        view
    }
}

impl Screen for Exercise {
    type Message = Message;

    fn route(&self) -> Route {
        self.source.route()
    }

    fn update(&mut self, message: Message, services: &mut Services) -> Option<Leave> {
        match (message, &self.phase) {
            (Message::Draw(line), Phase::Playing) => self.attempt(line, services),
            (Message::TryAgain, &Phase::Wrong { before, .. }) => {
                self.rewind(before);
                speak_note(self, services);
            }
            (Message::Restart, _) => {
                self.rewind(self.given);
                speak_note(self, services);
            }
            (Message::NextStep, Phase::Done) => *self = self.next_step(services)?,
            (Message::Share, Phase::Done) => services.share(self.result(services)?),
            (Message::Aid(aid), _) => {
                if aid == Aid::Hint && self.is_playing() {
                    self.source.record_miss(services);
                }
                self.aids.update(aid, &self.view(services), services);
            }
            (Message::Draw(_) | Message::TryAgain | Message::NextStep | Message::Share, _) => {}
        }
        None
    }

    fn message_for(input: BoardInput) -> Option<Message> {
        if let BoardInput::Draw(line) = input { Some(Message::Draw(line)) } else { None }
    }

    fn hear(&mut self, news: News, services: &mut Services) -> Option<Leave> {
        match news {
            News::TimeUp(ticket) => {
                self.playback.time_up(ticket, services)?;
                self.hand_back_if_due(services);
            }
            News::Answer(answer) if answer.ends(&mut self.job) => self.receive(answer.of_coach(), services),
            News::Answer(answer) => _ = self.aids.hear(answer, &self.view(services), services),
            _ => {}
        }
        None
    }

    fn title(&self, services: &Services) -> String {
        self.source.title(services.texts())
    }

    fn board(&self, services: &Services) -> Option<BoardView> {
        let mut view = self.view(services);
        if self.source.step().is_some_and(|step| step.structure) {
            structure::tint(&mut view);
        }
        if let Phase::Wrong { line, .. } = self.phase {
            view.marks.push(words::mark_worse(line, services.texts()));
        }
        self.aids.decorate(&mut view, services);
        Some(view)
    }

    fn corner(&self, services: &Services) -> Option<Control<Message>> {
        let (key, list) =
            if self.progress().is_some() { (key::LESSONS, Route::Lessons) } else { (key::PUZZLES, Route::PUZZLES) };
        Some(Control::tool(services.texts().get(key), icon::LIST, list))
    }

    fn notes(&self, services: &Services) -> Notes<Message> {
        let view = self.view(services);
        let aids = self.aids.notes(&view, services).map(Message::Aid);
        if aids.note.is_some() { aids } else { Notes { legend: aids.legend, ..self.commentary(&view, services) } }
    }

    fn tools(&self, services: &Services) -> Vec<Control<Message>> {
        let (texts, mut tools) = (services.texts(), Vec::new());
        // After a wrong first line, "Try again" does the same.
        let right_lines = match self.phase {
            Phase::Done => return tools,
            Phase::Wrong { before, .. } => before,
            Phase::Judging => self.playback.game.moves().len() - 1,
            Phase::Playing | Phase::Replying => self.playback.game.moves().len(),
        };
        if right_lines > self.given {
            tools.push(Control::tool(texts.get(key::START_OVER), icon::RESTART, Message::Restart));
        }
        // The task of a drill names its idea, which is all the hint that it has.
        if self.source.drilled_theme().is_none() && !matches!(self.phase, Phase::Wrong { .. }) {
            tools.push(hints::button(self.is_playing(), texts).map(Message::Aid));
        }
        tools.extend([structure::switch(Message::Aid(Aid::ToggleStructure), services), typing_switch(services)]);
        tools
    }
}
