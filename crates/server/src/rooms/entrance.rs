//! The ways into a room.

use std::sync::Arc;

use dotbox_party::live::{Code, Holder, Opening, REVISION, Refusal, Secret, StoredRoom, Wish};
use tokio::time::Instant;

use super::attendance::Attendee;
use super::limits::{Account, Rate, Usage, Visitor};
use super::open_room::Case;
use super::{Rooms, secrets, think};

/// Two in a row are taken once in many billions of rooms.
const CODES_TO_TRY: u32 = 4;
/// The longest side of a board that a page of the first revision can show.
const FIRST_LONGEST_SIDE: u8 = 7;

/// Someone at the entrance.
pub struct Caller<'a> {
    pub visitor: &'a Visitor,
    pub secret: &'a Secret,
    pub name: &'a str,
    pub revision: u32,
}

impl Caller<'_> {
    fn holder(&self) -> Holder {
        secrets::holder(self.secret)
    }

    fn may_see(&self, stored: StoredRoom) -> Result<StoredRoom, Refusal> {
        if self.revision < stored.least_revision { Err(Refusal::Version) } else { Ok(stored) }
    }
}

impl Rooms {
    /// Makes a room, unless this secret or this game by link has made one before, and enters it.
    pub(super) async fn open_new(self: &Arc<Self>, caller: Caller<'_>, opening: Opening) -> Result<Attendee, Refusal> {
        let (Caller { visitor, secret, name, revision }, holder) = (&caller, caller.holder());
        self.wind_clock().await?;
        let mut fresh = think(|| StoredRoom::open(opening.clone(), name, holder, self.clock.now()))?;
        let size = opening.game.size();
        fresh.servers[0] = Some(self.clock.server);
        if size.width().max(size.height()) > FIRST_LONGEST_SIDE {
            fresh.least_revision = REVISION.min(*revision);
        }
        if visitor.is_surplus || !visitor.account(|account| account.rooms.take(self.limits.rooms, Instant::now())) {
            return Err(Refusal::TooFast);
        }
        for code in (0..CODES_TO_TRY).map(|attempt| secrets::code_for(secret, &opening, attempt)) {
            let saved = self.save(code, None, &fresh).await;
            if saved.inspect_err(|_| visitor.account(|it| it.rooms.give_back(self.limits.rooms)))? {
                self.metrics.rooms_opened.add();
                tracing::info!(%size, players = opening.players, "room opened");
                return self.enter(code, fresh, holder, |_| None).await;
            }
            match self.load(code).await? {
                Some(stored) if opening.by_link.is_some() && stored.is_for_same_game(&fresh) => {
                    let arrive = |case: &Case| case.stored.after_second_opening(&fresh, &case.presence, case.now);
                    return self.enter(code, stored, holder, arrive).await;
                }
                Some(stored) if stored.seat_of(holder).is_some() => {
                    return self.enter(code, stored, holder, |_| None).await;
                }
                _ => {}
            }
        }
        Err(Refusal::StoreAway)
    }

    pub(super) async fn join(
        self: &Arc<Self>,
        caller: Caller<'_>,
        code: Code,
        wish: Wish,
    ) -> Result<Attendee, Refusal> {
        let (holder, visitor) = (caller.holder(), caller.visitor);
        let (found, may_guess) = self.guess(visitor, code, self.limits.wrong_codes, |it| &mut it.wrong_codes).await?;
        let wish = wish.map(secrets::holder);
        let has_seat = |stored: &StoredRoom| {
            stored.seat_of(holder).is_some() || matches!(wish, Wish::TakeOver(it) if stored.seat_of(it).is_some())
        };
        let stored = match found {
            Some(stored) if has_seat(&stored) || may_guess && !visitor.is_surplus => caller.may_see(stored)?,
            None if may_guess => return Err(Refusal::NoRoom),
            _ => return Err(Refusal::TooFast),
        };
        let room = self.hold(code, stored.clone());
        if wish == Wish::Play && stored.may_give_way_to(holder) {
            room.attendance.until_known().await?;
        }
        self.enter(code, stored, holder, |case| {
            case.stored.after_arrival(holder, caller.name, &wish, &case.presence, case.now)
        })
        .await
    }

    /// Reads a room. An address that has looked for too many in vain learns only of those that it has played in, which
    /// is all that a menu asks.
    pub(super) async fn look(self: &Arc<Self>, caller: Caller<'_>, code: Code) -> Result<StoredRoom, Refusal> {
        let (found, may_guess) =
            self.guess(caller.visitor, code, self.limits.vain_looks, |it| &mut it.vain_looks).await?;
        let has_played = |it: &StoredRoom| it.sight_of(caller.holder()).1.is_some();
        let stored = caller.may_see(found.filter(|it| may_guess || has_played(it)).ok_or(Refusal::NoRoom)?)?;
        if stored.room.out_of_time_at().is_none_or(|time| time > self.clock.last_beat()) {
            return Ok(stored);
        }
        let room = self.hold(code, stored);
        room.meet_deadline().await?;
        Ok(StoredRoom::clone(&room.current()))
    }

    /// Reads a room, and counts a code that names none. Also returns whether the address had any guesses left.
    async fn guess(
        &self,
        visitor: &Visitor,
        code: Code,
        rate: Rate,
        usage: fn(&mut Account) -> &mut Usage,
    ) -> Result<(Option<StoredRoom>, bool), Refusal> {
        let found = self.load(code).await?;
        let may_guess = visitor.account(|account| {
            let (usage, now) = (usage(account), Instant::now());
            if found.is_some() { usage.has_left(rate, now) } else { usage.take(rate, now) }
        });
        Ok((found, may_guess))
    }

    async fn enter(
        self: &Arc<Self>,
        code: Code,
        stored: StoredRoom,
        holder: Holder,
        arrive: impl Fn(&Case) -> Option<StoredRoom>,
    ) -> Result<Attendee, Refusal> {
        let attendee = Attendee::enter(self.hold(code, stored), holder);
        let room = &attendee.room;
        // A running clock needs to know which servers its players depend on.
        let is_news = |stored: &StoredRoom| {
            let server = stored.seat_of(holder).map(|seat| stored.servers[seat]);
            stored.room.running_since().is_some() && server.is_some_and(|server| server != Some(self.clock.server))
        };
        // Even where it changes nothing, this brings the room up to date.
        room.change_for(holder, |case| {
            Ok(arrive(&case).or_else(|| is_news(case.stored).then(|| case.stored.after_nothing(case.now))))
        })
        .await?;
        if attendee.seat().is_none() && room.attendance.presence(room).watchers > self.limits.watchers {
            return Err(Refusal::Crowded);
        }
        room.attendance.call_roll(room, false);
        Ok(attendee)
    }
}
