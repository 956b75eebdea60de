//! What the page asks of the engine, and the function from a request to its reply.
//!
//! Each request is complete in itself and gets one reply. A worker remembers only what makes it faster, so the page can
//! replace it at any time and ask again.

pub mod coach;
#[cfg(feature = "entry")]
mod entry;

use dotbox_coach::{Coach, Unproven};
use dotbox_engine::{Budget, Computer, Level, Network, NetworkError, Proposal, Share, Solver, ladder::Rung};
use dotbox_party::{Match, Strength};
use dotbox_rules::Line;
use serde::{Deserialize, Serialize};

/// A phone's two workers must stay under 128 MB. The first takes 75 MB, with the coach's table, the computer's, and a
/// tree for each. A helper does only one of the two jobs, in at most 46 MB.
const COACH_TABLE_MEGABYTES: usize = 28;

/// `C` is the coach's part. Where it is `()`, as in the page's first download, the coach's types are not linked.
#[derive(Clone, Serialize, Deserialize)]
pub enum Request<C = coach::Request> {
    /// Has the worker start and fetch the network, so that no later request waits for that.
    Prepare,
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
    /// Less than the whole only if it [can be shared](Choice::can_be_shared).
    pub share: Share,
}

/// `C` is the coach's part, which the page reads only once it has the coach's code.
#[derive(Clone, Serialize, Deserialize)]
pub enum Reply<C = coach::Reply> {
    Prepared {
        has_network: bool,
    },
    /// `None` unless a computer is to move.
    Chosen(Option<Line>),
    /// The best of one share, which another may beat.
    Proposed(Proposal),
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
            Request::Prepare => true,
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

    /// Only Master may gain from a device with more cores.
    pub fn can_be_shared(&self) -> bool {
        let is_master = self.played.is_duel() && self.rung() == Some(Rung::LAST);
        is_master && Computer::gains_by_sharing(self.played.game().position())
    }
}

/// Reads milliseconds from any fixed start.
pub type Clock<'a> = &'a dyn Fn() -> f64;

#[derive(Default)]
pub struct Worker {
    /// Each has a table, so is made when first needed.
    computer: Option<Computer>,
    coach: Option<Coach>,
    /// `None` until its file has come, or has failed to.
    network: Option<Result<Network, NetworkError>>,
}

impl Worker {
    /// Takes the network's file. One that could not be fetched is empty.
    pub fn load_network(&mut self, file: &[u8]) {
        self.network = Some(Network::from_bytes(file));
    }

    /// Answers a request, both as JSON.
    pub fn answer(&mut self, request: &str, clock: Clock) -> Result<String, serde_json::Error> {
        serde_json::to_string(&match serde_json::from_str::<Request>(request)? {
            Request::Prepare => Reply::Prepared { has_network: matches!(self.network, Some(Ok(_))) },
            Request::Choose(choice) => self.choose(&choice, clock),
            Request::Coach(request) => self.coach(request, clock).map_or(Reply::Unproven, Reply::Coach),
        })
    }

    fn choose(&mut self, choice: &Choice, clock: Clock) -> Reply {
        let (played, position) = (&choice.played, choice.played.game().position());
        let Some(rung) = choice.rung() else { return Reply::Chosen(None) };
        if !played.is_duel() {
            return Reply::Chosen(Strength::nearest(rung).choose(played.game(), played.sheet(), choice.seed));
        }
        let computer = self
            .computer
            .get_or_insert_with(|| Computer::without_network(Level::Easy, 0, Solver::new(Computer::TABLE_MEGABYTES)));
        if let (false, Some(Ok(network))) = (computer.has_network(), &self.network) {
            computer.set_network(Some(network.clone()));
        }
        let deadline = clock() + f64::from(choice.millis);
        let out_of_time = |_nodes| rung.nodes().is_none() && clock() >= deadline;
        let (budget, lines_left) = (&mut Budget::unlimited().until(&out_of_time), position.free().len() as u64);
        computer.reset(computer.level(), u64::from(choice.seed) << 8 | lines_left);
        computer.set_rung(Some(rung));
        if rung.uses_network() && !computer.has_network() {
            Reply::ChosenWithoutNetwork(computer.choose(position, budget))
        } else if choice.share == Share::WHOLE {
            Reply::Chosen(computer.choose(position, budget))
        } else {
            match computer.propose(position, choice.share, budget) {
                Some(proposal) if !proposal.is_final() => Reply::Proposed(proposal),
                proposal => Reply::Chosen(proposal.map(|proposal| proposal.line)),
            }
        }
    }

    fn coach(&mut self, request: coach::Request, clock: Clock) -> Result<coach::Reply, Unproven> {
        let coach = self.coach.get_or_insert_with(|| Coach::new(Solver::new(COACH_TABLE_MEGABYTES)));
        if let (false, Some(Ok(network))) = (coach.has_network(), &self.network) {
            coach.set_network(network.clone());
        }
        let deadline = clock() + f64::from(coach::SLICE_MILLIS);
        let out_of_time = |_nodes| clock() >= deadline;
        coach::answer(coach, request, &mut Budget::unlimited().until(&out_of_time))
    }
}
