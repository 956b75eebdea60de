//! The queue in which strangers wait for an opponent. Two are *called*, and get a room only once both have answered,
//! so nobody is paired with someone who has gone.

use crate::live::{Code, Entrant, Holder, Pairing, Secret, Unreadable};
use crate::made_up;
use crate::tournament::{Newcomer, Refusal};
use dotbox_rules::{Game, Size};
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;
pub const MOST_WAITING: usize = 1000;
/// How long a call can be answered, in milliseconds.
pub const CALL: u64 = 20_000;
/// How often a server says that someone is still there, and how long that is believed.
const RENEWAL: u64 = 4000;
const LEASE: u64 = 10_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToServer {
    Wait {
        protocol: u32,
        secret: Secret,
        wish: Wish,
        /// A room whose other player is not to be met again.
        avoid: Option<Code>,
    },
    /// Answers a call.
    Accept,
    Ping,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wish {
    /// Tells this wait from the same browser's earlier ones. The name is made from it.
    pub ticket: u32,
    /// Without one, any board will do.
    pub size: Option<Size>,
    pub newcomer: Newcomer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToPage {
    Waiting {
        others: usize,
    },
    Called {
        has_accepted: bool,
    },
    Met(Code),
    /// The wait is over: a call went unanswered, or the browser has begun another wait.
    Dropped,
    Refused {
        why: Refusal,
    },
    Pong,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Queue {
    version: u32,
    /// The earliest first.
    waiters: Vec<Waiter>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Waiter {
    holder: Holder,
    wish: Wish,
    avoid: Option<Holder>,
    seen_at: u64,
    stage: Stage,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Stage {
    Waiting,
    Called { with: Holder, until: u64, has_accepted: bool },
    Met(Box<Meeting>),
}

/// Two who have both answered. The first is blue.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Meeting(pub [(Holder, Wish); 2]);

impl Wish {
    pub fn name(&self) -> String {
        made_up::name(self.ticket, self.newcomer.tongue)
    }
}

impl Meeting {
    /// The room, for a game with this id.
    pub fn pairing(&self, id: u32) -> Pairing {
        let [(_, one), (_, other)] = self.0;
        Pairing {
            id,
            set_up: Game::new(one.size.or(other.size).unwrap_or(Size::MEDIUM)),
            minutes: None,
            entrants: self.0.map(|(holder, wish)| Entrant::Person(holder, wish.name())),
            starter: id as usize % 2,
            is_in_tournament: false,
        }
    }
}

impl Waiter {
    fn suits(&self, other: &Waiter) -> bool {
        self.holder != other.holder
            && self.avoid != Some(other.holder)
            && other.avoid != Some(self.holder)
            && self.wish.size.zip(other.wish.size).is_none_or(|(one, other)| one == other)
    }
}

impl Default for Queue {
    fn default() -> Queue {
        Queue { version: VERSION, waiters: Vec::new() }
    }
}

impl Queue {
    pub fn read(text: &str) -> Result<Queue, Unreadable> {
        crate::versioned::read(text, VERSION)
    }

    pub fn write(&self) -> String {
        serde_json::to_string(self).expect("every key is a string")
    }

    fn find(&self, holder: Holder, ticket: u32) -> Option<usize> {
        self.waiters.iter().position(|it| it.holder == holder && it.wish.ticket == ticket)
    }

    /// Adds someone in place of any earlier wait of theirs, unless this wait is here already.
    pub fn enter(&mut self, holder: Holder, wish: Wish, avoid: Option<Holder>, now: u64) -> Result<(), Refusal> {
        if wish.size.is_some_and(|size| size.width().min(size.height()) < 2) {
            return Err(Refusal::NotAllowed);
        }
        if self.find(holder, wish.ticket).is_none() {
            self.waiters.retain(|waiter| waiter.holder != holder);
            if self.waiters.len() >= MOST_WAITING {
                return Err(Refusal::Full);
            }
            self.waiters.push(Waiter { holder, wish, avoid, seen_at: now, stage: Stage::Waiting });
        }
        Ok(())
    }

    /// Someone who has met stays for a while, in case their page has yet to hear of it.
    pub fn leave(&mut self, holder: Holder, ticket: u32) {
        if let Some(index) = self.find(holder, ticket).filter(|&it| !matches!(self.waiters[it].stage, Stage::Met(_))) {
            self.waiters.remove(index);
        }
    }

    pub fn accept(&mut self, holder: Holder, ticket: u32) {
        if let Some(Stage::Called { has_accepted, .. }) =
            self.find(holder, ticket).map(|it| &mut self.waiters[it].stage)
        {
            *has_accepted = true;
        }
    }

    /// Does what has become due. `is_here` says whether a holder's wait with some ticket is open on this server.
    pub fn advance(&mut self, is_here: impl Fn(Holder, u32) -> bool, now: u64) {
        self.waiters.retain_mut(|waiter| {
            if is_here(waiter.holder, waiter.wish.ticket) && now.abs_diff(waiter.seen_at) >= RENEWAL {
                waiter.seen_at = now;
            }
            let has_missed = matches!(waiter.stage, Stage::Called { until, has_accepted: false, .. } if until <= now);
            now.abs_diff(waiter.seen_at) < LEASE && !has_missed
        });
        for index in 0..self.waiters.len() {
            self.settle_call(index);
        }
        for index in 0..self.waiters.len() {
            self.call(index, now);
        }
    }

    fn settle_call(&mut self, index: usize) {
        let Waiter { holder, wish, stage: Stage::Called { with, has_accepted, .. }, .. } = self.waiters[index] else {
            return;
        };
        let is_partner =
            |it: &Waiter| it.holder == with && matches!(it.stage, Stage::Called { with, .. } if with == holder);
        let Some(other) = self.waiters.iter().position(is_partner) else {
            return self.waiters[index].stage = Stage::Waiting;
        };
        if has_accepted && matches!(self.waiters[other].stage, Stage::Called { has_accepted: true, .. }) {
            let met = Stage::Met(Box::new(Meeting([(holder, wish), (with, self.waiters[other].wish)])));
            (self.waiters[index].stage, self.waiters[other].stage) = (met.clone(), met);
        }
    }

    /// Calls a waiter together with whoever suits them and is nearest in strength.
    fn call(&mut self, index: usize, now: u64) {
        let waiter = &self.waiters[index];
        if waiter.stage != Stage::Waiting {
            return;
        }
        let gap = |other: &Waiter| other.wish.newcomer.rung.number().abs_diff(waiter.wish.newcomer.rung.number());
        let choices = self.waiters.iter().enumerate().filter(|(_, it)| it.stage == Stage::Waiting && it.suits(waiter));
        let Some((nearest, _)) = choices.min_by_key(|(_, other)| gap(other)) else { return };
        for (own, other) in [(index, nearest), (nearest, index)] {
            let with = self.waiters[other].holder;
            self.waiters[own].stage = Stage::Called { with, until: now + CALL, has_accepted: false };
        }
    }

    /// Whom a wait has met, if it has. Its page is then told of their room.
    pub fn meeting(&self, holder: Holder, ticket: u32) -> Option<&Meeting> {
        if let Stage::Met(meeting) = &self.waiters[self.find(holder, ticket)?].stage { Some(meeting) } else { None }
    }

    /// How a wait stands, until there is a room.
    pub fn report(&self, holder: Holder, ticket: u32) -> ToPage {
        match self.find(holder, ticket).map(|index| &self.waiters[index].stage) {
            None => ToPage::Dropped,
            Some(Stage::Waiting) => {
                ToPage::Waiting { others: self.waiters.iter().filter(|it| it.stage == Stage::Waiting).count() - 1 }
            }
            Some(&Stage::Called { has_accepted, .. }) => ToPage::Called { has_accepted },
            Some(Stage::Met(_)) => ToPage::Called { has_accepted: true },
        }
    }
}
