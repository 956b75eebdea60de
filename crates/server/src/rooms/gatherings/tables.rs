//! The rooms in which a tournament's tables are played.

use std::collections::BTreeMap;
use std::sync::Arc;

use dotbox_party::live::{Code, Holder, Pairing, Refusal, StoredRoom};
use dotbox_party::tournament::{self, Board, Pin, Table, Tournament};
use futures_util::{StreamExt, TryStreamExt, stream};

use super::kept;
use crate::rooms::open_room::OpenRoom;
use crate::rooms::{Rooms, secrets};
use crate::store::Key;

/// How many rooms are made or read at once. More would hold up the lines of those who are playing.
const AT_ONCE: usize = 16;

/// Where a paired game is played. The same seed gives the same, so making its room again changes nothing.
#[derive(Clone, Copy)]
pub struct Venue {
    pub code: Code,
    /// The game's id, which tells its room from another that happens to have the code.
    pub id: u32,
}

impl Venue {
    /// Nobody but the server may know the whole of `seed`.
    pub fn new(seed: &str) -> Venue {
        let hash = secrets::hash("venue", seed);
        Venue { code: Code::new(hash as u64), id: (hash >> 64) as u32 }
    }

    fn is_in(self, stored: &StoredRoom) -> bool {
        // Strangers may have gone on to a rematch.
        stored.room.paired().is_some_and(|paired| !paired.is_in_tournament || stored.room.id == self.id)
    }

    /// Its room, which is made if there is none. `None` if another room has the code.
    pub async fn make(self, rooms: &Rooms, pairing: impl Fn(u32) -> Pairing) -> Result<Option<StoredRoom>, Refusal> {
        loop {
            if let Some(stored) = rooms.load(self.code).await? {
                return Ok(Some(stored).filter(|stored| self.is_in(stored)));
            }
            let fresh = StoredRoom::paired(pairing(self.id), rooms.clock.now())?;
            if rooms.save(self.code, None, &fresh).await? {
                rooms.metrics.rooms_opened.add();
                return Ok(Some(fresh));
            }
        }
    }
}

/// Names the rooms of one tournament.
#[derive(Clone, Copy, PartialEq)]
pub struct Hall {
    pub pin: Pin,
    pub host: Holder,
}

impl Hall {
    pub fn venue(self, table: u32) -> Venue {
        Venue::new(&format!("{} {} {table}", self.host.0, self.pin))
    }

    async fn load(self, rooms: &Rooms, table: u32) -> Result<Option<StoredRoom>, Refusal> {
        let venue = self.venue(table);
        match rooms.load(venue.code).await {
            Err(Refusal::NoRoom | Refusal::Version) => Ok(None),
            loaded => Ok(loaded?.filter(|stored| venue.is_in(stored))),
        }
    }

    /// The games of those tables that have a room.
    pub async fn boards(self, rooms: &Rooms, tables: std::ops::Range<u32>) -> Result<Vec<Board>, Refusal> {
        let board =
            async |table| Ok(self.load(rooms, table).await?.map(|stored| Board::new(table, stored.room.played())));
        let boards: Result<Vec<_>, Refusal> = stream::iter(tables).map(board).buffered(AT_ONCE).try_collect().await;
        Ok(boards?.into_iter().flatten().collect())
    }

    pub async fn erase(self, rooms: &Rooms, dealt: u32) -> Result<(), tournament::Refusal> {
        let erase = |table| async move {
            match self.load(rooms, table).await? {
                Some(_) => kept::erase(rooms, Key::Room(self.venue(table).code)).await,
                None => Ok(()),
            }
        };
        stream::iter(0..dealt).map(Ok).try_for_each_concurrent(AT_ONCE, erase).await
    }
}

/// The rooms that a director has open, by their tables' numbers. `None` is a table that can have no room.
#[derive(Default)]
pub struct OpenTables(BTreeMap<u32, Option<Arc<OpenRoom>>>);

impl OpenTables {
    pub fn room(&self, table: u32) -> Option<&OpenRoom> {
        self.0.get(&table)?.as_deref()
    }

    /// The tables that are done with, each with its room.
    pub fn finished(&self) -> Vec<(u32, Option<Arc<StoredRoom>>)> {
        let rooms = self.0.iter().map(|(&table, room)| (table, room.as_ref().map(|room| room.current())));
        rooms.filter(|(_, stored)| stored.as_ref().is_none_or(|stored| stored.room.played().is_over())).collect()
    }

    /// Has just these tables open, and brings their rooms into line with the tournament. What fails is left for the
    /// next time.
    pub async fn keep(&mut self, rooms: &Arc<Rooms>, hall: Hall, tournament: &Tournament, tables: Vec<Table>) {
        let mut before = std::mem::take(&mut self.0);
        let open = |table: Table| {
            let known = before.remove(&table.number).filter(|room| room.as_ref().is_none_or(|room| !room.is_gone()));
            async move {
                let room = match known {
                    Some(room) => room,
                    None => open_room(rooms, hall.venue(table.number), tournament, table).await.ok()?,
                };
                let (ruling, entrants) = (tournament.ruling(&table), tournament.entrants(&table));
                if let Some(room) = room.as_ref().filter(|it| it.current().after_ruling(ruling, &entrants, 0).is_some())
                {
                    _ = room.change(|case| Ok(case.stored.after_ruling(ruling, &entrants, case.now))).await;
                }
                Some((table.number, room))
            }
        };
        let opened: Vec<_> = stream::iter(tables).map(open).buffer_unordered(AT_ONCE).collect().await;
        self.0 = opened.into_iter().flatten().collect();
    }
}

async fn open_room(
    rooms: &Arc<Rooms>,
    venue: Venue,
    tournament: &Tournament,
    table: Table,
) -> Result<Option<Arc<OpenRoom>>, Refusal> {
    let stored = match venue.make(rooms, |id| tournament.pairing(&table, id)).await {
        Ok(Some(stored)) => stored,
        Ok(None) | Err(Refusal::NoRoom) => return Ok(None),
        Err(why) => return Err(why),
    };
    let room = rooms.hold(venue.code, stored);
    room.refresh().await?;
    Ok(Some(room))
}
