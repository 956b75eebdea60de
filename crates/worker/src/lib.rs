//! What the page asks of the engine, and the function from a request to its reply.
//!
//! Each request is complete in itself and gets one reply. A worker remembers only what makes it faster, so the page can
//! replace it at any time and ask again.

pub mod coach;
#[cfg(feature = "entry")]
mod entry;

use dotbox_coach::Coach;
use dotbox_engine::{Budget, Computer, Level, Network, NetworkError, Solver, ladder::Rung};
use dotbox_rules::{Line, Position};
use serde::{Deserialize, Serialize};

/// The computer and the coach have a table each. They are most of the worker's memory, which must stay under 128 MB.
const TABLE_MEGABYTES: usize = 32;

#[derive(Clone, Serialize, Deserialize)]
pub enum Request {
    Choose(Choice),
    Coach(coach::Request),
}

/// Asks a rung for its next line.
#[derive(Clone, Serialize, Deserialize)]
pub struct Choice {
    pub position: Position,
    pub rung: Rung,
    /// One for each game.
    pub seed: u32,
    /// A rung that is set in nodes takes no notice of it, so that a slow phone meets the same opponent.
    pub millis: u32,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Reply {
    /// `None` if the game is over.
    Chosen(Option<Line>),
    /// By a rung that plays by the network, but whose file is missing or damaged.
    ChosenWithoutNetwork(Option<Line>),
    Coach(coach::Reply),
}

impl Request {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a request has only string keys")
    }

    /// Whether the answer is worth a short wait for the network's file.
    pub fn wants_network(&self) -> bool {
        match self {
            Request::Choose(choice) => plays_by_network(choice.rung),
            Request::Coach(request) => request.wants_network(),
        }
    }
}

fn plays_by_network(rung: Rung) -> bool {
    rung > Rung::of(Level::Hard)
}

impl Choice {
    /// As [`Request::to_json`], which would bring all the coach's types into the page's first download.
    pub fn to_json(&self) -> String {
        let Choice { position, rung, seed, millis } = self;
        format!(r#"{{"Choose":{{"position":"{position}","rung":{rung},"seed":{seed},"millis":{millis}}}}}"#)
    }
}

impl Reply {
    /// The reply of a slice that found nothing.
    pub const UNPROVEN: &str = r#"{"Coach":"Unproven"}"#;

    /// The line that was chosen, and whether the network was missed, read without the coach's types.
    pub fn chosen_line(json: &str) -> Option<(Line, bool)> {
        let (kind, line) = json.strip_prefix(r#"{"Chosen"#)?.strip_suffix(r#""}"#)?.split_once(r#"":""#)?;
        Some((line.parse().ok()?, !kind.is_empty()))
    }

    pub fn from_json(json: &str) -> Option<Reply> {
        serde_json::from_str(json).ok()
    }
}

/// Reads milliseconds from any fixed start.
pub type Clock<'a> = &'a dyn Fn() -> f64;

pub struct Worker {
    computer: Computer,
    /// With its table, so made when first needed.
    coach: Option<Coach>,
    /// `None` until its file has come, or has failed to.
    network: Option<Result<Network, NetworkError>>,
}

impl Default for Worker {
    fn default() -> Worker {
        let computer = Computer::with_solver(Level::Easy, 0, Solver::new(TABLE_MEGABYTES));
        Worker { computer, coach: None, network: None }
    }
}

impl Worker {
    /// Takes the network's file. One that could not be fetched is empty.
    pub fn load_network(&mut self, file: &[u8]) {
        self.computer.set_network(self.network.insert(Network::from_bytes(file)).as_ref().ok().cloned());
    }

    /// Answers a request, both as JSON.
    pub fn answer(&mut self, request: &str, clock: Clock) -> Result<String, serde_json::Error> {
        serde_json::to_string(&match serde_json::from_str(request)? {
            Request::Choose(choice) if plays_by_network(choice.rung) && matches!(self.network, Some(Err(_))) => {
                Reply::ChosenWithoutNetwork(self.choose(&choice, clock))
            }
            Request::Choose(choice) => Reply::Chosen(self.choose(&choice, clock)),
            Request::Coach(request) => Reply::Coach(self.coach(request, clock)),
        })
    }

    fn choose(&mut self, choice: &Choice, clock: Clock) -> Option<Line> {
        let deadline = clock() + f64::from(choice.millis);
        let out_of_time = |_nodes| choice.rung.nodes().is_none() && clock() >= deadline;
        let lines_left = choice.position.free().len() as u64;
        self.computer.reset(self.computer.level(), u64::from(choice.seed) << 8 | lines_left);
        self.computer.set_rung(Some(choice.rung));
        self.computer.choose(&choice.position, &mut Budget::unlimited().until(&out_of_time))
    }

    fn coach(&mut self, request: coach::Request, clock: Clock) -> coach::Reply {
        let coach = self.coach.get_or_insert_with(|| Coach::new(Solver::new(TABLE_MEGABYTES)));
        if let (false, Some(Ok(network))) = (coach.has_network(), &self.network) {
            coach.set_network(network.clone());
        }
        let deadline = clock() + f64::from(coach::SLICE_MILLIS);
        let out_of_time = |_nodes| clock() >= deadline;
        coach::answer(coach, request, &mut Budget::unlimited().until(&out_of_time)).unwrap_or(coach::Reply::Unproven)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use dotbox_rules::Size;

    #[test]
    fn the_short_cuts_agree_with_serde() {
        let line = "b1".parse().unwrap();
        let choice =
            Choice { position: Position::new(Size::SMALL).after(line).unwrap(), rung: Rung::LAST, seed: 1, millis: 2 };
        assert_eq!(choice.to_json(), Request::Choose(choice).to_json());
        for (reply, is_missed) in [(Reply::Chosen(Some(line)), false), (Reply::ChosenWithoutNetwork(Some(line)), true)]
        {
            assert_eq!(Reply::chosen_line(&serde_json::to_string(&reply).unwrap()), Some((line, is_missed)));
        }
        assert_eq!(serde_json::to_string(&Reply::Coach(coach::Reply::Unproven)).unwrap(), Reply::UNPROVEN);
    }
}
