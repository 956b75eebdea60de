//! The task that runs one tournament for this server's visitors.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use dotbox_party::live::{Entrant, Holder};
use dotbox_party::tournament::{
    Board, Command, HostView, MOST_BOARDS, MemberView, Newcomer, Phase, Pin, Refusal, Table, Tournament,
};
use tokio::sync::{mpsc, oneshot, watch};
use tokio::time::Instant;

use super::kept::Kept;
use super::tables::{Hall, OpenTables};
use super::{VisitId, next_errands};
use crate::rooms::Rooms;
use crate::store::Key;

/// Between steps. Each writes the whole tournament, so a larger one takes fewer.
const PACE: Duration = Duration::from_millis(400);
const PACE_FOR_A_MEMBER: Duration = Duration::from_millis(1);
/// A member is told of a change in the standings alone no more often than this, or a crowd would mean more messages.
const SCORES_PACE: Duration = Duration::from_secs(20);

pub enum Errand {
    Arrive(VisitId, Guest),
    Leave(VisitId),
    InView(VisitId, bool),
    Enlarge(VisitId, Option<u32>),
    Obey(Holder, Command, oneshot::Sender<Result<(), Refusal>>),
}

/// What a connection should show.
#[derive(Clone, PartialEq)]
pub enum Sight {
    Nothing,
    Host { view: Arc<HostView>, boards: Vec<Board>, dealt: u32 },
    Member(Box<MemberView>),
    Refused(Refusal),
}

pub struct Guest {
    holder: Holder,
    /// `None` for one who comes as the host.
    newcomer: Option<Newcomer>,
    /// Whether their address may still learn that digits are right.
    may_guess: bool,
    sight: watch::Sender<Sight>,
    is_admitted: bool,
    is_in_view: bool,
    enlarged: Option<u32>,
    told_at: Instant,
}

impl Guest {
    pub fn new(holder: Holder, newcomer: Option<Newcomer>, may_guess: bool, sight: watch::Sender<Sight>) -> Guest {
        let told_at = Instant::now();
        Guest { holder, newcomer, may_guess, sight, is_admitted: false, is_in_view: true, enlarged: None, told_at }
    }

    fn enter(&self, tournament: &mut Tournament, now: u64) -> Result<(), Refusal> {
        match self.newcomer {
            None if tournament.host() == self.holder => Ok(()),
            Some(_) if tournament.member_of(self.holder).is_some() => Ok(()),
            _ if !self.may_guess => Err(Refusal::TooFast),
            Some(newcomer) if tournament.host() != self.holder => tournament.join(self.holder, newcomer, now),
            _ => Err(Refusal::NotHost),
        }
    }

    fn show(&mut self, sight: Sight) {
        let is_news = match (&*self.sight.borrow(), &sight) {
            (Sight::Member(shown), Sight::Member(view)) if self.told_at.elapsed() < SCORES_PACE => {
                MemberView { scores: shown.scores.clone(), ..*view.clone() } != **shown
            }
            (shown, sight) => shown != sight,
        };
        if is_news {
            self.sight.send_replace(sight);
            self.told_at = Instant::now();
        }
    }
}

struct Director {
    rooms: Arc<Rooms>,
    pin: Pin,
    kept: Kept<Tournament>,
    guests: BTreeMap<VisitId, Guest>,
    tables: OpenTables,
}

pub async fn direct(rooms: Arc<Rooms>, pin: Pin, mut errands: mpsc::UnboundedReceiver<Errand>) {
    let (kept, guests, tables) = (Kept::new(Key::Tournament(pin)), BTreeMap::new(), OpenTables::default());
    let mut director = Director { rooms, pin, kept, guests, tables };
    loop {
        let pace = PACE + PACE_FOR_A_MEMBER * director.kept.value().map_or(0, Tournament::joined) as u32;
        let (taken, goes_on) = next_errands(&mut errands, pace).await;
        let (commands, answers): (Vec<_>, Vec<_>) = taken.into_iter().filter_map(|it| director.note(it)).unzip();
        let outcomes = director.step(&commands).await.unwrap_or_else(|why| {
            director.turn_away(why);
            vec![Err(why); commands.len()]
        });
        for (answer, outcome) in answers.into_iter().zip(outcomes) {
            _ = answer.send(outcome);
        }
        if !goes_on {
            return;
        }
    }
}

type Outcome = Result<(), Refusal>;

impl Director {
    /// Returns a command, which is left for the step.
    fn note(&mut self, errand: Errand) -> Option<((Holder, Command), oneshot::Sender<Outcome>)> {
        match errand {
            Errand::Arrive(id, guest) => _ = self.guests.insert(id, guest),
            Errand::Leave(id) => _ = self.guests.remove(&id),
            Errand::InView(id, is_in_view) => self.guests.get_mut(&id)?.is_in_view = is_in_view,
            Errand::Enlarge(id, table) => self.guests.get_mut(&id)?.enlarged = table,
            Errand::Obey(holder, command, answer) => return Some(((holder, command), answer)),
        }
        None
    }

    /// Those who are in stay in while the store is away.
    fn turn_away(&mut self, why: Refusal) {
        self.guests.retain(|_, guest| {
            let stays = guest.is_admitted && why == Refusal::StoreAway;
            if !stays {
                guest.show(Sight::Refused(why));
            }
            stays
        });
    }

    async fn step(&mut self, commands: &[(Holder, Command)]) -> Result<Vec<Outcome>, Refusal> {
        let (rooms, guests, finished) = (&self.rooms, &self.guests, self.tables.finished());
        let members = guests.values().filter(|guest| guest.newcomer.is_some() && guest.is_in_view);
        let here: BTreeSet<Holder> = members.map(|guest| guest.holder).collect();
        let change = |tournament: &mut Tournament, now| {
            let arrivals = guests.iter().filter(|(_, guest)| !guest.is_admitted);
            let entries: Vec<_> = arrivals.map(|(&id, guest)| (id, guest.enter(tournament, now))).collect();
            tournament.attend(rooms.clock.server, &here, rooms.store.is_shared(), now);
            for (table, stored) in &finished {
                tournament.record(*table, stored.as_ref().map(|stored| stored.room.played()), now);
            }
            let outcomes = Vec::from_iter(commands.iter().map(|(holder, it)| tournament.obey(*holder, it, now)));
            tournament.advance(now);
            (entries, outcomes)
        };
        let (entries, outcomes) = self.kept.change(rooms, change).await?;
        for (id, entry) in entries {
            let Some(mut guest) = self.guests.remove(&id) else { continue };
            match entry {
                Ok(()) => _ = self.guests.insert(id, Guest { is_admitted: true, ..guest }),
                Err(why) => guest.show(Sight::Refused(why)),
            }
        }
        let hall = Hall { pin: self.pin, host: self.kept.value()?.host() };
        if commands.contains(&(hall.host, Command::Delete)) {
            // The tournament goes last, so that a deletion which is cut short can be asked for again.
            self.tables = OpenTables::default();
            hall.erase(&self.rooms, self.kept.value()?.dealt()).await?;
            self.kept.erase(&self.rooms).await?;
            return Err(Refusal::Unknown);
        }
        let wanted = self.wanted_tables()?;
        self.tables.keep(&self.rooms, hall, self.kept.value()?, wanted).await;
        self.tell_members()?;
        self.tell_hosts()?;
        Ok(outcomes)
    }

    /// A server that shares its store follows only the rooms that its own visitors need, and those that no server has
    /// anyone at.
    fn wanted_tables(&self) -> Result<Vec<Table>, Refusal> {
        let tournament = self.kept.value()?;
        if !self.rooms.store.is_shared() || tournament.phase() == Phase::Over {
            return Ok(tournament.tables().to_vec());
        }
        let holders: BTreeSet<Holder> = self.guests.values().map(|guest| guest.holder).collect();
        let enlarged: BTreeSet<u32> = self.guests.values().filter_map(|guest| guest.enlarged).collect();
        let is_here = |entrant: &Entrant| matches!(entrant, Entrant::Person(holder, _) if holders.contains(holder));
        let shown = if holders.contains(&tournament.host()) { MOST_BOARDS } else { 0 };
        let is_wanted = |&(index, table): &(usize, &Table)| {
            index < shown
                || enlarged.contains(&table.number)
                || tournament.is_deserted(table)
                || tournament.entrants(table).iter().any(is_here)
        };
        Ok(tournament.tables().iter().enumerate().filter(is_wanted).map(|(_, table)| *table).collect())
    }

    fn tell_members(&mut self) -> Outcome {
        let holders: BTreeSet<Holder> = self.guests.values().map(|guest| guest.holder).collect();
        let room = |table| self.tables.room(table).map(|room| room.code);
        let views = BTreeMap::from_iter(self.kept.value()?.member_views(|holder| holders.contains(&holder), room));
        for guest in self.guests.values_mut().filter(|guest| guest.newcomer.is_some()) {
            let view = views.get(&guest.holder).cloned().map(Box::new);
            guest.show(view.map_or(Sight::Refused(Refusal::Removed), Sight::Member));
        }
        Ok(())
    }

    fn tell_hosts(&mut self) -> Outcome {
        let tournament = self.kept.value()?;
        let mut view = None;
        for guest in self.guests.values_mut().filter(|guest| guest.newcomer.is_none()) {
            let tables = tournament.tables().iter().map(|table| table.number).enumerate();
            let shown = tables.filter(|&(index, table)| index < MOST_BOARDS || guest.enlarged == Some(table));
            let board = |(_, table)| Some(Board::new(table, self.tables.room(table)?.current().room.played()));
            let view = view.get_or_insert_with(|| Arc::new(tournament.host_view())).clone();
            guest.show(Sight::Host { view, boards: shown.filter_map(board).collect(), dealt: tournament.dealt() });
        }
        Ok(())
    }
}
