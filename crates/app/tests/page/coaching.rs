//! What the tests of the coach share.

use crate::browser::{Tab, Tap, line, worker};
use dotbox_app::{
    BoardInput, Event,
    panel::{Control, Look},
    screens::{Studying, analysis::Analysis, review::Reviewer},
    services::jobs::WorkerId,
};
use dotbox_rules::Position;
use dotbox_worker::{Reply, Request};
use std::cell::Cell;

/// The first player has taken one box of a 3-chain. Leaving two with g2 wins 7 to 2.
pub const DECISION: &str = "3x3/b1d1f1b3d3f3b7d7f7g6g4d5b5a2c2";
/// Taking them loses 3 to 6.
pub const GREEDY_END: &str = "e2 g2 a4 c4 e4 f5 e6 c6 a6";

impl Tab {
    pub fn coach(&mut self, action: impl Into<Tap>) {
        self.act(action);
        self.settle();
    }

    pub fn visit(&mut self, address: &str) {
        self.go(address);
        self.settle();
    }

    pub fn attempt(&mut self, lines: &str) {
        lines.split(' ').for_each(|name| self.coach(BoardInput::Draw(line(name))));
    }

    pub fn note(&self) -> String {
        let note = self.notes().note.unwrap_or_default();
        [vec![note.headline], note.sentences].concat().join(" ").trim().to_owned()
    }

    /// Presses the button with this label, under the note or among the tools.
    pub fn press(&mut self, label: &str) {
        let (app, services) = (&self.app, self.app.services());
        let over_the_list = [
            app.screen_as::<Reviewer>()
                .map(|it| Vec::from_iter(it.list_tools(services).into_iter().map(Control::erased))),
            app.screen_as::<Analysis>()
                .map(|it| Vec::from_iter(it.list_tools(services).into_iter().map(Control::erased))),
        ];
        let controls = self
            .notes()
            .actions
            .into_iter()
            .chain(app.screen().tools(services))
            .chain(over_the_list.into_iter().flatten().flatten());
        let action = controls.filter(|control| control.label == label).find_map(|control| control.action);
        self.coach(action.unwrap_or_else(|| panic!("no {label} at: {}", self.note())));
    }

    /// The buttons that cannot be pressed. The two that step keep their places, so that a run of taps hits no other.
    pub fn unusable(&self) -> Vec<String> {
        let controls = self.notes().actions.into_iter().chain(self.app.screen().tools(self.app.services()));
        controls.filter(|it| it.action.is_none() && it.look != Look::Stepper).map(|it| it.label).collect()
    }

    pub fn position(&self) -> Position {
        self.app.board().expect("a board is shown").position
    }

    /// Each mark on the board, as its line and its label.
    pub fn marks(&self) -> Vec<String> {
        self.app.board().unwrap().marks.iter().map(|mark| format!("{}{}", mark.line, mark.label)).collect()
    }

    /// Lets the worker think for this many slices, and then ends the waits that had begun, but for its own deadline.
    pub fn settle_for(&mut self, slices: usize) {
        let mut worker = worker(self.network);
        let waits = Vec::from_iter(self.timers.iter().filter(|timer| timer.0 != 4000).map(|timer| timer.1));
        for _ in 0..slices {
            let (Some(json), ticks) = (self.posted.take(), Cell::new(0.0)) else { break };
            self.send(Event::WorkerReplied(
                WorkerId::FIRST,
                worker.answer(&json, &|| ticks.replace(ticks.get() + 1.0)).unwrap(),
            ));
        }
        waits.into_iter().for_each(|ticket| self.send(Event::TimeUp(ticket)));
    }

    /// Answers as a worker would that can guess at this position but not solve it.
    pub fn settle_without_proofs(&mut self) {
        let mut worker = worker(self.network);
        while let Some(json) = self.posted.take() {
            let request: Request = serde_json::from_str(&json).unwrap();
            let ticks = Cell::new(0.0);
            let reply = match request.wants_network() {
                true => worker.answer(&json, &|| ticks.replace(ticks.get() + 1.0)).unwrap(),
                false => serde_json::to_string(&<Reply>::Unproven).unwrap(),
            };
            self.send(Event::WorkerReplied(WorkerId::FIRST, reply));
        }
    }

    pub fn lose_the_known_game(&mut self) {
        self.go(&format!("#/game/{DECISION}"));
        self.draw(GREEDY_END);
    }
}
