//! The coach's part of the app, driven as a browser would drive it, with the real worker.

#[allow(dead_code, reason = "shared with the page's tests")]
#[path = "../page/browser.rs"]
mod browser;
mod exercises;
mod hints;
mod reviews;
mod storage;

use browser::{Tab, line};
use dotbox_app::study::{self, Event};
use dotbox_rules::Position;
use dotbox_worker::Worker;

/// The first player has taken one box of a 3-chain. Leaving two with g2 wins 7 to 2.
const DECISION: &str = "3x3/b1d1f1b3d3f3b7d7f7g6g4d5b5a2c2";
/// Taking them loses 3 to 6.
const GREEDY_END: &str = "e2 g2 a4 c4 e4 f5 e6 c6 a6";

impl Tab {
    fn coach(&mut self, event: Event) {
        self.send(event.into());
        self.settle();
    }

    fn visit(&mut self, address: &str) {
        self.go(address);
        self.settle();
    }

    fn attempt(&mut self, lines: &str) {
        lines.split(' ').for_each(|name| self.coach(Event::Draw(line(name))));
    }

    fn note(&self) -> String {
        let note = study::note(&self.app).unwrap_or_default();
        [vec![note.headline], note.sentences].concat().join(" ").trim().to_owned()
    }

    /// Presses the note's button with this key.
    fn press(&mut self, label: &str) {
        let action = study::note(&self.app).unwrap().actions.into_iter().find(|action| action.label == label);
        self.send(action.and_then(|action| action.event).unwrap_or_else(|| panic!("no {label} at: {}", self.note())));
        self.settle();
    }

    fn position(&self) -> Position {
        study::board(&self.app).expect("a board is shown").position
    }

    /// Each mark on the board, as its line and its label.
    fn marks(&self) -> Vec<String> {
        let view = self.app.board().or_else(|| study::board(&self.app)).unwrap();
        view.marks.iter().map(|mark| format!("{}{}", mark.line, mark.label)).collect()
    }

    /// Answers as a worker would that can estimate this position but not solve it.
    fn settle_without_proofs(&mut self) {
        let mut worker = Worker::default();
        while let Some(request) = self.posted.take() {
            let is_estimate = request.contains("Estimate") || request.contains(r#""by_estimate":true"#);
            let reply =
                if is_estimate { worker.answer(&request, &|| 0.0).unwrap() } else { r#"{"Study":"Unproven"}"#.into() };
            self.send(dotbox_app::Event::WorkerReplied(reply));
        }
    }

    fn lose_the_known_game(&mut self) {
        self.go(&format!("#/game/{DECISION}"));
        self.draw(GREEDY_END);
    }
}
