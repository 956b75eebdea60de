//! What the page asks of the engine, and the function from a request to its reply.
//!
//! Each request is complete in itself and gets one reply. A worker remembers only what makes it faster, so the page can
//! replace it at any time and ask again.

#[cfg(feature = "entry")]
mod entry;
pub mod study;

use dotbox_engine::{Budget, Computer, Level, Solver};
use dotbox_rules::{Line, Position};
use serde::{Deserialize, Serialize};

/// The computer and the coach have a table each. They are most of the worker's memory, which must stay under 128 MB.
const TABLE_MEGABYTES: usize = 32;

#[derive(Clone, Serialize, Deserialize)]
pub enum Request {
    Choose(Choice),
    Study(study::Request),
}

/// Asks a level for its next line.
#[derive(Clone, Serialize, Deserialize)]
pub struct Choice {
    pub position: Position,
    pub level: Level,
    /// One for each game.
    pub seed: u32,
    pub millis: u32,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Reply {
    /// `None` if the game is over.
    Chosen(Option<Line>),
    Study(study::Reply),
}

impl Request {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a request has only string keys")
    }
}

impl Choice {
    /// As [`Request::to_json`], which would bring all the coach's types into the page's first download.
    pub fn to_json(&self) -> String {
        let Choice { position, level, seed, millis } = self;
        format!(r#"{{"Choose":{{"position":"{position}","level":"{level}","seed":{seed},"millis":{millis}}}}}"#)
    }
}

impl Reply {
    /// The reply of a slice that found nothing.
    pub const UNPROVEN: &str = r#"{"Study":"Unproven"}"#;

    /// The line of a [`Reply::Chosen`], read without the coach's types.
    pub fn chosen_line(json: &str) -> Option<Line> {
        json.strip_prefix(r#"{"Chosen":""#)?.strip_suffix(r#""}"#)?.parse().ok()
    }

    pub fn from_json(json: &str) -> Option<Reply> {
        serde_json::from_str(json).ok()
    }
}

/// Reads milliseconds from any fixed start.
pub type Clock<'a> = &'a dyn Fn() -> f64;

pub struct Worker {
    computer: Computer,
    study: study::State,
}

impl Default for Worker {
    fn default() -> Worker {
        let computer = Computer::with_solver(Level::Easy, 0, Solver::new(TABLE_MEGABYTES));
        Worker { computer, study: study::State::default() }
    }
}

impl Worker {
    /// Answers a request, both as JSON.
    pub fn answer(&mut self, request: &str, clock: Clock) -> Result<String, serde_json::Error> {
        serde_json::to_string(&match serde_json::from_str(request)? {
            Request::Choose(choice) => Reply::Chosen(self.choose(&choice, clock)),
            Request::Study(request) => Reply::Study(study::answer(&mut self.study, request, clock)),
        })
    }

    fn choose(&mut self, choice: &Choice, clock: Clock) -> Option<Line> {
        let deadline = clock() + f64::from(choice.millis);
        let out_of_time = |_nodes| clock() >= deadline;
        let lines_left = choice.position.free().len() as u64;
        self.computer.reset(choice.level, u64::from(choice.seed) << 8 | lines_left);
        self.computer.choose(&choice.position, &mut Budget::unlimited().until(&out_of_time))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use dotbox_rules::Size;

    #[test]
    fn the_short_cuts_agree_with_serde() {
        let line = "b1".parse().unwrap();
        let choice = Choice {
            position: Position::new(Size::SMALL).after(line).unwrap(),
            level: Level::Hard,
            seed: 1,
            millis: 2,
        };
        assert_eq!(choice.to_json(), Request::Choose(choice).to_json());
        assert_eq!(Reply::chosen_line(&serde_json::to_string(&Reply::Chosen(Some(line))).unwrap()), Some(line));
        assert_eq!(serde_json::to_string(&Reply::Study(study::Reply::Unproven)).unwrap(), Reply::UNPROVEN);
    }
}
