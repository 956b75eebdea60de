//! What the page asks of the engine, and the function from a request to its reply.
//!
//! Each request is complete in itself and gets one reply. A worker remembers only what makes it faster, so the page can
//! replace it at any time and ask again.

pub mod coach;
#[cfg(feature = "entry")]
mod entry;

use dotbox_coach::{Coach, Unproven};
use dotbox_engine::{Budget, Computer, Level, Network, NetworkError, Solver, ladder::Rung};
use dotbox_party::{Match, Strength};
use dotbox_rules::Line;
use serde::{Deserialize, Serialize};

/// The computer and the coach have a table each. They are most of the worker's memory, which must stay under 128 MB.
const TABLE_MEGABYTES: usize = 32;

/// `C` is the coach's part. Where it is `()`, as in the page's first download, the coach's types are not linked.
#[derive(Clone, Serialize, Deserialize)]
pub enum Request<C = coach::Request> {
    Choose(Choice),
    Coach(C),
}

/// Asks for the line of the computer whose turn it is.
#[derive(Clone, Serialize, Deserialize)]
pub struct Choice {
    pub played: Match,
    /// One for each game.
    pub seed: u32,
    /// A rung that is set in nodes takes no notice of it, so that a slow phone meets the same opponent.
    pub millis: u32,
}

/// `C` is the coach's part, which the page reads only once it has the coach's code.
#[derive(Clone, Serialize, Deserialize)]
pub enum Reply<C = coach::Reply> {
    /// `None` unless a computer is to move.
    Chosen(Option<Line>),
    /// By a rung that plays by the network, but whose file is missing or damaged.
    ChosenWithoutNetwork(Option<Line>),
    /// The coach's slice of time ended with nothing new.
    Unproven,
    Coach(C),
}

impl Request {
    /// Whether the network's file has to be fetched before it is answered.
    pub fn wants_network(&self) -> bool {
        match self {
            Request::Choose(choice) => choice.wants_network(),
            Request::Coach(request) => request.wants_network(),
        }
    }
}

impl Choice {
    fn rung(&self) -> Option<Rung> {
        self.played.mover()?.rung()
    }

    pub fn wants_network(&self) -> bool {
        self.played.is_duel() && self.rung().is_some_and(Rung::uses_network)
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
        let computer = Computer::without_network(Level::Easy, 0, Solver::new(TABLE_MEGABYTES));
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
        serde_json::to_string(&match serde_json::from_str::<Request>(request)? {
            Request::Choose(choice) if choice.wants_network() && !matches!(self.network, Some(Ok(_))) => {
                Reply::ChosenWithoutNetwork(self.choose(&choice, clock))
            }
            Request::Choose(choice) => Reply::Chosen(self.choose(&choice, clock)),
            Request::Coach(request) => self.coach(request, clock).map_or(Reply::Unproven, Reply::Coach),
        })
    }

    fn choose(&mut self, choice: &Choice, clock: Clock) -> Option<Line> {
        let (rung, position) = (choice.rung()?, choice.played.game().position());
        if !choice.played.is_duel() {
            return Strength::nearest(rung).choose(choice.played.game(), choice.played.sheet(), choice.seed);
        }
        let deadline = clock() + f64::from(choice.millis);
        let out_of_time = |_nodes| rung.nodes().is_none() && clock() >= deadline;
        let lines_left = position.free().len() as u64;
        self.computer.reset(self.computer.level(), u64::from(choice.seed) << 8 | lines_left);
        self.computer.set_rung(Some(rung));
        self.computer.choose(position, &mut Budget::unlimited().until(&out_of_time))
    }

    fn coach(&mut self, request: coach::Request, clock: Clock) -> Result<coach::Reply, Unproven> {
        let coach = self.coach.get_or_insert_with(|| Coach::new(Solver::new(TABLE_MEGABYTES)));
        if let (false, Some(Ok(network))) = (coach.has_network(), &self.network) {
            coach.set_network(network.clone());
        }
        let deadline = clock() + f64::from(coach::SLICE_MILLIS);
        let out_of_time = |_nodes| clock() >= deadline;
        coach::answer(coach, request, &mut Budget::unlimited().until(&out_of_time))
    }
}
