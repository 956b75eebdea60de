//! A tournament as it is stored, and how people come to it and time passes in it.

use super::member::Member;
use super::{Format, MemberId, Newcomer, Refusal, Rules, Table, Task};
use crate::live::{Holder, Unreadable, nickname};
use crate::made_up;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

const VERSION: u32 = 1;
/// An arena that has dealt so many games ends as if its time were up.
const MOST_GAMES: u32 = 50_000;
/// How often a server that shares its store says that it is still there, and how long it is believed, in milliseconds.
const RENEWAL: u64 = 4000;
const LEASE: u64 = 10_000;

/// Its times are milliseconds on the server's clock.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tournament {
    version: u32,
    pub(super) host: Holder,
    pub(super) rules: Rules,
    pub(super) phase: Phase,
    pub(super) is_door_open: bool,
    pub(super) may_rename: bool,
    pub(super) is_paused: bool,
    pub(super) task: Option<Task>,
    pub(super) timer: Timer,
    /// The round that was last dealt, counted from 1.
    pub(super) round: u32,
    /// How many rounds a Swiss has. Without a number, everyone plays everyone.
    pub(super) swiss_rounds: Option<u32>,
    pub(super) members: Vec<Member>,
    /// The games that have no result yet.
    pub(super) tables: Vec<Table>,
    /// First games that are over, and are still to be played from the other side.
    pub(super) to_return: Vec<Table>,
    /// How many tables there have been.
    pub(super) dealt: u32,
    /// When each server last said who is on it.
    leases: BTreeMap<u32, u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Gathering,
    Playing,
    Over,
}

/// How long a tournament has been played, without its pauses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timer {
    before: u64,
    running_since: Option<u64>,
}

impl Timer {
    fn elapsed(self, now: u64) -> u64 {
        self.before.saturating_add(self.running_since.map_or(0, |since| now.saturating_sub(since)))
    }

    /// What is left of an arena.
    pub fn left(self, format: Format, now: u64) -> Option<u64> {
        let Format::Arena { minutes } = format else { return None };
        Some((u64::from(minutes) * 60_000).saturating_sub(self.elapsed(now)))
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }
}

impl Tournament {
    pub fn open(host: Holder, rules: Rules) -> Result<Tournament, Refusal> {
        if !rules.are_sound() {
            return Err(Refusal::NotAllowed);
        }
        Ok(Tournament {
            version: VERSION,
            host,
            rules,
            phase: Phase::Gathering,
            is_door_open: true,
            may_rename: false,
            is_paused: false,
            task: None,
            timer: Timer::default(),
            round: 0,
            swiss_rounds: None,
            members: Vec::new(),
            tables: Vec::new(),
            to_return: Vec::new(),
            dealt: 0,
            leases: BTreeMap::new(),
        })
    }

    pub fn read(text: &str) -> Result<Tournament, Unreadable> {
        let tournament: Tournament = crate::versioned::read(text, VERSION)?;
        let is_member = |id: MemberId| id < tournament.members.len();
        let is_sound = tournament.rules.are_sound()
            && tournament.tables.iter().chain(&tournament.to_return).flat_map(Table::members).all(is_member)
            && tournament.members.iter().flat_map(|member| &member.met).all(|&(other, _)| is_member(other));
        if is_sound { Ok(tournament) } else { Err(Unreadable::Damaged) }
    }

    pub fn write(&self) -> String {
        serde_json::to_string(self).expect("every key is a string or a number")
    }

    /// Known to the server alone, so codes can be derived from it.
    pub fn host(&self) -> Holder {
        self.host
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn tables(&self) -> &[Table] {
        &self.tables
    }

    /// How many tables there have been. They are numbered from 0.
    pub fn dealt(&self) -> u32 {
        self.dealt
    }

    /// How many have ever joined.
    pub fn joined(&self) -> usize {
        self.members.len()
    }

    /// Even one who has been removed.
    pub fn member_of(&self, holder: Holder) -> Option<MemberId> {
        self.members.iter().position(|member| member.holder == holder)
    }

    pub(super) fn players(&self) -> impl Iterator<Item = (MemberId, &Member)> {
        self.members.iter().enumerate().filter(|(_, member)| !member.is_removed)
    }

    pub(super) fn is_full(&self) -> bool {
        self.players().count() >= self.rules.format.most_players()
    }

    /// Adds a member under a made-up name, unless the holder is one already.
    pub fn join(&mut self, holder: Holder, newcomer: Newcomer, now: u64) -> Result<(), Refusal> {
        if self.member_of(holder).is_some() {
            return Ok(());
        }
        if !self.is_door_open || self.phase == Phase::Over {
            return Err(Refusal::Closed);
        }
        // Those who were removed are remembered, but not without end.
        if self.is_full() || self.members.len() >= 2 * self.rules.format.most_players() {
            return Err(Refusal::Full);
        }
        let number = (self.host.0 % u128::from(made_up::COUNT)) as u32 + self.members.len() as u32;
        let name = self.distinct(&made_up::name(number, newcomer.tongue), None);
        self.members.push(Member::new(holder, name, newcomer.rung, now));
        Ok(())
    }

    /// The name, as it can stand beside the other members'. It is empty if it cannot.
    pub(super) fn distinct(&self, name: &str, own: Option<MemberId>) -> String {
        let others = self.members.iter().enumerate().filter(|&(id, _)| Some(id) != own);
        nickname::among(name, &Vec::from_iter(others.map(|(_, member)| member.name.as_str())))
    }

    /// Notes who has their page open on a server. If the store `is_shared`, other servers are believed for a while.
    pub fn attend(&mut self, server: u32, here: &BTreeSet<Holder>, is_shared: bool, now: u64) {
        if self.phase == Phase::Over {
            return;
        }
        self.leases.retain(|&other, &mut renewed| other == server || is_shared && now < renewed.saturating_add(LEASE));
        for member in &mut self.members {
            let elsewhere = member.server.filter(|other| *other != server && self.leases.contains_key(other));
            let at = elsewhere.or(here.contains(&member.holder).then_some(server));
            if at.is_some() != member.server.is_some() {
                (member.moved_at, member.is_resting) = (now, member.is_resting && at.is_none());
            }
            member.server = at;
        }
        if !is_shared || here.is_empty() {
            self.leases.remove(&server);
        } else if self.leases.get(&server).is_none_or(|renewed| now.abs_diff(*renewed) >= RENEWAL) {
            self.leases.insert(server, now);
        }
    }

    /// Whether new games may begin.
    fn is_dealing(&self) -> bool {
        self.phase == Phase::Playing && !self.is_paused && self.task.is_none()
    }

    /// Does what has become due: deals tables, or ends the tournament.
    pub fn advance(&mut self, now: u64) {
        if self.is_dealing() {
            match self.timer.left(self.rules.format, now) {
                Some(left) if left > 0 && self.dealt < MOST_GAMES => self.deal_arena(now),
                Some(_) if self.tables.is_empty() => self.phase = Phase::Over,
                Some(_) => {}
                None => self.deal_rounds(now),
            }
        }
        if self.is_dealing() != self.timer.is_running() {
            self.timer = Timer { before: self.timer.elapsed(now), running_since: self.is_dealing().then_some(now) };
        }
    }
}
