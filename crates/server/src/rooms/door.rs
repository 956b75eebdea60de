//! The ways into a room.

use std::sync::Arc;
use std::time::Instant;

use dotbox_party::live::{Code, Opening, Refusal, Room, Secret};

use super::limits::Visitor;
use super::open_room::Attendee;
use super::stored::{self, Stored};
use super::{Rooms, now};

/// Two in a row are taken once in many billions of rooms.
const CODES_TO_TRY: u32 = 4;

impl Rooms {
    /// Makes a room, unless this secret has made one before, and enters it.
    pub(super) async fn open_new(
        self: &Arc<Self>,
        visitor: &Visitor,
        secret: &Secret,
        name: &str,
        opening: Opening,
    ) -> Result<Attendee, Refusal> {
        let new = Stored::new(tokio::task::block_in_place(|| Room::open(opening, name, now()))?, secret);
        if !visitor.account(|account| account.rooms.take(self.limits.rooms, Instant::now())) {
            return Err(Refusal::TooFast);
        }
        for code in (0..CODES_TO_TRY).map(|attempt| stored::code_for(secret, attempt)) {
            let saved = self.save(code, &new).await;
            let stored = if saved.inspect_err(|_| visitor.account(|it| it.rooms.give_back(self.limits.rooms)))? {
                self.metrics.rooms_opened.add();
                tracing::info!(size = %new.room.game.size(), players = new.room.chairs.len(), "room opened");
                Some(new.clone())
            } else {
                self.load(code).await?.filter(|stored| stored.seat_of(secret) == Some(0))
            };
            if let Some(stored) = stored {
                return self.enter(code, stored, secret, name).await;
            }
        }
        Err(Refusal::StoreAway)
    }

    /// Reads a room. An address that has tried too many wrong codes learns only of the rooms in which it has a seat.
    pub(super) async fn look(&self, visitor: &Visitor, secret: &Secret, code: Code) -> Result<Stored, Refusal> {
        let rate = self.limits.wrong_codes;
        let may_guess = visitor.account(|account| account.wrong_codes.take(rate, Instant::now()));
        let found = self.load(code).await;
        if may_guess && !matches!(found, Ok(None)) {
            visitor.account(|account| account.wrong_codes.give_back(rate));
        }
        let shown = found?.filter(|stored| may_guess || stored.seat_of(secret).is_some());
        shown.ok_or(if may_guess { Refusal::NoRoom } else { Refusal::TooFast })
    }

    pub(super) async fn enter(
        self: &Arc<Self>,
        code: Code,
        stored: Stored,
        secret: &Secret,
        name: &str,
    ) -> Result<Attendee, Refusal> {
        let room = self.hold(code, stored);
        // Even where it changes nothing, this brings the room up to date.
        room.change(|stored, now| Ok(stored.after_arrival(secret, name, now))).await?;
        let seat = room.current().seat_of(secret);
        room.enter(seat)
    }
}
