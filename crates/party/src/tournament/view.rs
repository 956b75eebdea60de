//! What the host and each member are shown. A member's share is the same size however many play.

use super::{Award, MemberId, Phase, Rules, Tally, Task, Timer, Tournament};
use crate::{
    Match, Mover, Seat,
    live::{Code, Holder},
};
use serde::{Deserialize, Serialize};

/// How many of the leaders a member sees.
const PODIUM: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Overview {
    pub rules: Rules,
    pub phase: Phase,
    pub is_paused: bool,
    pub timer: Timer,
    pub round: u32,
    pub swiss_rounds: Option<u32>,
    pub task: Option<Task>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HostView {
    pub overview: Overview,
    pub is_door_open: bool,
    pub may_rename: bool,
    /// From the top down.
    pub rows: Vec<Row>,
    pub removed: Vec<(MemberId, String)>,
    /// How many games are going on.
    pub tables: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    pub member: MemberId,
    pub name: String,
    pub place: usize,
    pub tally: Tally,
    pub tie_break: i64,
    pub activity: Activity,
    pub has_done_task: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Activity {
    Waiting,
    /// At the table with this number.
    Playing(u32),
    /// They have no opponent in this round.
    SittingOut,
    /// They let a game lapse, and have yet to say that they are back.
    Resting,
    Away,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MemberView {
    pub overview: Overview,
    pub member: MemberId,
    pub name: String,
    pub may_rename: bool,
    pub activity: Activity,
    /// They are not paired before this time.
    pub free_at: u64,
    pub has_done_task: bool,
    /// Where their game is, once it can be entered.
    pub room: Option<Code>,
    /// Left out during a game.
    pub scores: Option<Scores>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scores {
    pub players: usize,
    pub place: usize,
    pub points: u32,
    /// The place, name and points of the first few.
    pub leaders: Vec<(usize, String, u32)>,
    /// At the end.
    pub award: Option<Award>,
}

/// A table's game, as anyone may look at it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pub table: u32,
    pub played: Match,
}

impl Board {
    pub fn new(table: u32, played: &Match) -> Board {
        let seat = |seat: &Seat| Seat {
            mover: if seat.mover == Mover::Live { Mover::Here } else { seat.mover },
            ..seat.clone()
        };
        Board { table, played: played.with_seats(played.seats().map(seat)) }
    }
}

impl Tournament {
    fn overview(&self) -> Overview {
        let Tournament { rules, phase, is_paused, timer, round, swiss_rounds, .. } = *self;
        Overview { rules, phase, is_paused, timer, round, swiss_rounds, task: self.task.clone() }
    }

    /// Each member's, by their id.
    fn activities(&self) -> Vec<Activity> {
        let mut activities: Vec<Activity> = Vec::from_iter(self.members.iter().map(|member| match member.server {
            None => Activity::Away,
            Some(_) if member.is_resting => Activity::Resting,
            Some(_) if member.sat_out == Some(self.round) => Activity::SittingOut,
            Some(_) => Activity::Waiting,
        }));
        for table in &self.tables {
            for id in table.members() {
                activities[id] = Activity::Playing(table.number);
            }
        }
        activities
    }

    pub fn host_view(&self) -> HostView {
        let activities = self.activities();
        let row = |(id, place): (MemberId, usize)| {
            let member = &self.members[id];
            let (name, tally, has_done_task) = (member.name.clone(), member.tally, member.has_done_task);
            Row {
                member: id,
                name,
                place,
                tally,
                tie_break: self.tie_break(member),
                activity: activities[id],
                has_done_task,
            }
        };
        let removed = self.members.iter().enumerate().filter(|(_, member)| member.is_removed);
        HostView {
            overview: self.overview(),
            is_door_open: self.is_door_open,
            may_rename: self.may_rename,
            rows: self.places().into_iter().map(row).collect(),
            removed: removed.map(|(id, member)| (id, member.name.clone())).collect(),
            tables: self.tables.len(),
        }
    }

    /// What each player who `is_wanted` sees. `room` gives a table's room, if that has been made.
    pub fn member_views(
        &self,
        is_wanted: impl Fn(Holder) -> bool,
        room: impl Fn(u32) -> Option<Code>,
    ) -> Vec<(Holder, MemberView)> {
        let (places, activities) = (self.places(), self.activities());
        let leader =
            |&(id, place): &(MemberId, usize)| (place, self.members[id].name.clone(), self.members[id].tally.points);
        let leaders: Vec<_> = places.iter().take(PODIUM).map(leader).filter(|&(.., points)| points > 0).collect();
        let view = |&(id, place): &(MemberId, usize)| {
            let (member, activity) = (&self.members[id], activities[id]);
            let table = if let Activity::Playing(table) = activity { Some(table) } else { None };
            let scores = table.is_none().then(|| Scores {
                players: places.len(),
                place,
                points: member.tally.points,
                leaders: leaders.clone(),
                award: (self.phase == Phase::Over).then(|| self.award(&member.tally)),
            });
            let view = MemberView {
                overview: self.overview(),
                member: id,
                name: member.name.clone(),
                may_rename: self.may_rename_self(id),
                activity,
                free_at: member.free_at,
                has_done_task: member.has_done_task,
                room: table.and_then(&room),
                scores,
            };
            (member.holder, view)
        };
        places.iter().filter(|&&(id, _)| is_wanted(self.members[id].holder)).map(view).collect()
    }
}
