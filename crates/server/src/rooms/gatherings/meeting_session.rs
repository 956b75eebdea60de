//! One page's wait for a stranger.

use std::sync::Arc;

use dotbox_party::live::{self, Code, Secret};
use dotbox_party::meeting::{ToPage, ToServer, Wish};
use dotbox_party::tournament::{PROTOCOL, Refusal};
use tokio::sync::{mpsc, watch};
use tokio::time::Instant;

use super::matchmaker::{self, Errand, Guest};
use super::{Gatherings, VisitId};
use crate::rooms::connection::Conversation;
use crate::rooms::limits::Visitor;
use crate::rooms::{Rooms, secrets};

pub struct MeetingSession {
    gatherings: Arc<Gatherings>,
    rooms: Arc<Rooms>,
    visitor: Visitor,
    visit: Option<Visit>,
}

/// A place in the queue, which is given up when this is dropped.
struct Visit {
    id: VisitId,
    errands: mpsc::UnboundedSender<Errand>,
    report: watch::Receiver<Option<ToPage>>,
}

impl Drop for Visit {
    fn drop(&mut self) {
        _ = self.errands.send(Errand::Leave(self.id));
    }
}

impl MeetingSession {
    pub fn new(gatherings: Arc<Gatherings>, rooms: Arc<Rooms>, visitor: Visitor) -> MeetingSession {
        MeetingSession { gatherings, rooms, visitor, visit: None }
    }

    /// A wait counts as a new room against its address.
    async fn wait(&mut self, secret: &Secret, wish: Wish, avoid: Option<Code>) -> Result<(), Refusal> {
        let (rooms, holder) = (&self.rooms, secrets::holder(secret));
        if !self.gatherings.pairs_strangers {
            return Err(Refusal::TurnedOff);
        }
        if self.visitor.is_surplus || !self.visitor.account(|it| it.rooms.take(rooms.limits.rooms, Instant::now())) {
            return Err(Refusal::TooFast);
        }
        let avoid = match avoid {
            Some(code) => match rooms.load(code).await {
                Err(live::Refusal::StoreAway) => return Err(Refusal::StoreAway),
                loaded => loaded.ok().flatten().and_then(|stored| stored.opponent_of(holder)),
            },
            None => None,
        };
        let errands = self.gatherings.matchmaker.find_or_start((), |it| matchmaker::make_matches(rooms.clone(), it));
        let (id, (told, report)) = (self.gatherings.next_visit(), watch::channel(None));
        _ = errands.send(Errand::Arrive(id, Guest { holder, wish, avoid, report: told }));
        self.visit = Some(Visit { id, errands, report });
        Ok(())
    }
}

impl Conversation for MeetingSession {
    type News = Option<ToPage>;
    type Reply = ToPage;

    fn is_inside(&self) -> bool {
        self.visit.is_some()
    }

    fn is_refusal(reply: &ToPage) -> bool {
        matches!(reply, ToPage::Refused { .. })
    }

    async fn answer(&mut self, text: &str) -> Result<Vec<ToPage>, live::Refusal> {
        self.rooms.metrics.messages.add();
        let reply = match (serde_json::from_str(text).map_err(|_| live::Refusal::Malformed)?, &self.visit) {
            (ToServer::Wait { protocol, .. }, _) if protocol != PROTOCOL => return Err(live::Refusal::Version),
            (ToServer::Wait { secret, wish, avoid, .. }, None) => {
                self.wait(&secret, wish, avoid).await.err().map(|why| ToPage::Refused { why })
            }
            (ToServer::Accept, Some(visit)) => {
                _ = visit.errands.send(Errand::Accept(visit.id));
                None
            }
            (ToServer::Wait { .. }, Some(_)) | (ToServer::Accept, None) => None,
            (ToServer::Ping, _) => Some(ToPage::Pong),
        };
        Ok(Vec::from_iter(reply))
    }

    async fn news(&mut self) -> Option<ToPage> {
        let Some(visit) = &mut self.visit else { return std::future::pending().await };
        visit.report.changed().await.ok()?;
        *visit.report.borrow_and_update()
    }

    async fn pass_on(&mut self, report: Option<ToPage>) -> Result<Vec<ToPage>, live::Refusal> {
        self.visit.take_if(|_| !matches!(report, Some(ToPage::Waiting { .. } | ToPage::Called { .. })));
        report.map(|report| vec![report]).ok_or(live::Refusal::StoreAway)
    }
}
