//! The task that runs the queue of strangers for this server's visitors.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use dotbox_party::live::{Code, Holder};
use dotbox_party::meeting::{Meeting, Queue, ToPage, Wish};
use dotbox_party::tournament::Refusal;
use tokio::sync::{mpsc, watch};

use super::kept::Kept;
use super::tables::Venue;
use super::{VisitId, next_errands};
use crate::rooms::Rooms;
use crate::store::Key;

const PACE: Duration = Duration::from_millis(400);

pub enum Errand {
    Arrive(VisitId, Guest),
    Accept(VisitId),
    Leave(VisitId),
}

pub struct Guest {
    pub holder: Holder,
    pub wish: Wish,
    pub avoid: Option<Holder>,
    /// `None` until they are in the queue.
    pub report: watch::Sender<Option<ToPage>>,
}

/// A holder, and the ticket of their wait.
type Wait = (Holder, u32);

impl Guest {
    fn wait(&self) -> Wait {
        (self.holder, self.wish.ticket)
    }

    fn tell(&self, report: ToPage) {
        self.report.send_if_modified(|told| told.replace(report) != Some(report));
    }
}

struct Matchmaker {
    rooms: Arc<Rooms>,
    kept: Kept<Queue>,
    guests: BTreeMap<VisitId, Guest>,
    /// What has yet to be stored.
    accepted: Vec<Wait>,
    left: Vec<Wait>,
}

pub async fn make_matches(rooms: Arc<Rooms>, mut errands: mpsc::UnboundedReceiver<Errand>) {
    let (kept, guests) = (Kept::new(Key::Queue), BTreeMap::new());
    let mut maker = Matchmaker { rooms, kept, guests, accepted: Vec::new(), left: Vec::new() };
    loop {
        let (taken, goes_on) = next_errands(&mut errands, PACE).await;
        for errand in taken {
            match errand {
                Errand::Arrive(id, guest) => _ = maker.guests.insert(id, guest),
                Errand::Accept(id) => maker.accepted.extend(maker.guests.get(&id).map(Guest::wait)),
                Errand::Leave(id) => maker.left.extend(maker.guests.remove(&id).as_ref().map(Guest::wait)),
            }
        }
        if let Err(why) = maker.step().await {
            for guest in maker.guests.values() {
                guest.tell(ToPage::Refused { why });
            }
        }
        if !goes_on {
            return;
        }
    }
}

fn venue(Meeting(pair): &Meeting) -> Venue {
    Venue::new(&pair.map(|(holder, wish)| format!("{} {}", holder.0, wish.ticket)).join(" "))
}

impl Matchmaker {
    async fn step(&mut self) -> Result<(), Refusal> {
        let here: BTreeSet<Wait> = self.guests.values().map(Guest::wait).collect();
        let change = |queue: &mut Queue, now| {
            // A page may be back on a new connection before the old one is seen to end.
            for &(holder, ticket) in self.left.iter().filter(|wait| !here.contains(wait)) {
                queue.leave(holder, ticket);
            }
            let arrivals = self.guests.iter().filter(|(_, guest)| guest.report.borrow().is_none());
            let refused =
                |(&id, it): (&VisitId, &Guest)| Some((id, queue.enter(it.holder, it.wish, it.avoid, now).err()?));
            let refusals: BTreeMap<VisitId, Refusal> = arrivals.filter_map(refused).collect();
            for &(holder, ticket) in &self.accepted {
                queue.accept(holder, ticket);
            }
            queue.advance(|holder, ticket| here.contains(&(holder, ticket)), now);
            refusals
        };
        let refusals = self.kept.change(&self.rooms, change).await?;
        (self.accepted, self.left) = (Vec::new(), Vec::new());
        let queue = self.kept.value()?;
        for (id, guest) in &self.guests {
            if matches!(*guest.report.borrow(), Some(ToPage::Met(_) | ToPage::Dropped | ToPage::Refused { .. })) {
                continue;
            }
            let (holder, ticket) = guest.wait();
            guest.tell(match (refusals.get(id), queue.meeting(holder, ticket)) {
                (Some(&why), _) => ToPage::Refused { why },
                (None, Some(meeting)) => self.room_for(meeting).await?.map_or(ToPage::Dropped, ToPage::Met),
                (None, None) => queue.report(holder, ticket),
            });
        }
        Ok(())
    }

    async fn room_for(&self, meeting: &Meeting) -> Result<Option<Code>, Refusal> {
        let venue = venue(meeting);
        Ok(venue.make(&self.rooms, |id| meeting.pairing(id)).await?.map(|_| venue.code))
    }
}
