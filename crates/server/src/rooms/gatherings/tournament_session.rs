//! One page's dealings with a tournament, as its host or as a member.

use std::sync::Arc;

use dotbox_party::Status;
use dotbox_party::live::{self, Holder, Secret};
use dotbox_party::tournament::{Command, Newcomer, PROTOCOL, Pin, Refusal, Rules, ToPage, ToServer, Tournament};
use tokio::sync::{mpsc, oneshot, watch};
use tokio::time::Instant;

use super::director::{self, Errand, Guest, Sight};
use super::kept::Kept;
use super::tables::Hall;
use super::{Gatherings, VisitId};
use crate::rooms::connection::Conversation;
use crate::rooms::limits::Visitor;
use crate::rooms::{Rate, Rooms, secrets};
use crate::store::Key;

const PINS_TO_TRY: u32 = 4;
/// A new tournament counts as so many new rooms against its address.
const COST_IN_ROOMS: u32 = 20;
/// How many tables one answer about finished games covers.
const GAMES_AT_ONCE: u32 = 100;

pub struct TournamentSession {
    gatherings: Arc<Gatherings>,
    rooms: Arc<Rooms>,
    visitor: Visitor,
    visit: Option<Visit>,
}

/// A stay with a director, which ends when this is dropped.
struct Visit {
    id: VisitId,
    pin: Pin,
    holder: Holder,
    errands: mpsc::UnboundedSender<Errand>,
    sight: watch::Receiver<Sight>,
    told: Sight,
}

impl Drop for Visit {
    fn drop(&mut self) {
        _ = self.errands.send(Errand::Leave(self.id));
    }
}

impl TournamentSession {
    pub fn new(gatherings: Arc<Gatherings>, rooms: Arc<Rooms>, visitor: Visitor) -> TournamentSession {
        TournamentSession { gatherings, rooms, visitor, visit: None }
    }

    /// Makes a tournament, unless this secret has made one before, and enters it.
    async fn open(&mut self, secret: &Secret, rules: Rules) -> Result<(), Refusal> {
        let fresh = Tournament::open(secrets::holder(secret), rules)?;
        let Rate { burst, interval } = self.rooms.limits.rooms;
        let rate = Rate { burst: burst.div_ceil(COST_IN_ROOMS), interval: interval * COST_IN_ROOMS.min(burst) };
        if self.visitor.is_surplus || !self.visitor.account(|account| account.rooms.take(rate, Instant::now())) {
            return Err(Refusal::TooFast);
        }
        for attempt in 0..PINS_TO_TRY {
            let pin = Pin::new(secrets::hash(&format!("pin {attempt}"), secret.as_str()) as u64);
            let mut kept = Kept::new(Key::Tournament(pin));
            if kept.save(&self.rooms, fresh.clone()).await? {
                tracing::info!(size = %rules.size, "tournament opened");
            } else {
                kept.refresh(&self.rooms).await?;
            }
            if kept.value().is_ok_and(|stored| stored.host() == fresh.host()) {
                return self.enter(pin, secret, None).await;
            }
        }
        Err(Refusal::StoreAway)
    }

    /// An address that has used up its wrong codes is told nothing of a tournament that it has no place in.
    async fn enter(&mut self, pin: Pin, secret: &Secret, newcomer: Option<Newcomer>) -> Result<(), Refusal> {
        let (rooms, directors) = (&self.rooms, &self.gatherings.directors);
        let exists = directors.find(&pin).is_some()
            || rooms.store.load(Key::Tournament(pin)).await.map_err(|error| rooms.note_failure(&error))?.is_some();
        let may_guess = self.visitor.account(|account| {
            let (usage, rate, now) = (&mut account.wrong_codes, rooms.limits.wrong_codes, Instant::now());
            if exists { usage.has_left(rate, now) } else { usage.take(rate, now) }
        }) && !self.visitor.is_surplus;
        if !exists {
            return Err(if may_guess { Refusal::Unknown } else { Refusal::TooFast });
        }
        let errands = directors.find_or_start(pin, |errands| director::direct(rooms.clone(), pin, errands));
        let (id, holder, (shown, sight)) =
            (self.gatherings.next_visit(), secrets::holder(secret), watch::channel(Sight::Nothing));
        _ = errands.send(Errand::Arrive(id, Guest::new(holder, newcomer, may_guess, shown)));
        self.visit = Some(Visit { id, pin, holder, errands, sight, told: Sight::Nothing });
        Ok(())
    }

    async fn obey(&self, command: Command) -> Result<(), Refusal> {
        let visit = self.visit.as_ref().ok_or(Refusal::NotAllowed)?;
        let (answer, outcome) = oneshot::channel();
        _ = visit.errands.send(Errand::Obey(visit.holder, command, answer));
        outcome.await.unwrap_or(Err(Refusal::StoreAway))
    }

    async fn games(&self, from: u32) -> Result<ToPage, Refusal> {
        let Some(&Visit { pin, holder: host, told: Sight::Host { dealt, .. }, .. }) = self.visit.as_ref() else {
            return Err(Refusal::NotHost);
        };
        let end = dealt.min(from.saturating_add(GAMES_AT_ONCE));
        let mut games = Hall { pin, host }.boards(&self.rooms, from..end).await?;
        games.retain(|board| !matches!(board.played.status(), Status::GoingOn | Status::CalledOff));
        Ok(ToPage::Games { from, games, next: (end < dealt).then_some(end) })
    }

    fn send(&self, errand: impl FnOnce(VisitId) -> Errand) {
        if let Some(visit) = &self.visit {
            _ = visit.errands.send(errand(visit.id));
        }
    }

    /// What has changed since the page was last told.
    fn updates(&mut self) -> Vec<ToPage> {
        let (Some(visit), now) = (&mut self.visit, self.rooms.clock.now()) else { return Vec::new() };
        let sight = visit.sight.borrow_and_update().clone();
        let before = std::mem::replace(&mut visit.told, sight.clone());
        match (before, sight) {
            (before, sight) if before == sight => Vec::new(),
            (_, Sight::Nothing) => Vec::new(),
            (_, Sight::Member(view)) => vec![ToPage::Member { view, now }],
            (_, Sight::Refused(why)) => {
                // Someone who was removed may be let back in.
                self.visit.take_if(|_| why != Refusal::Removed);
                vec![ToPage::Refused { why, answers: None }]
            }
            (before, Sight::Host { view, boards, .. }) => {
                let is_new_view = !matches!(&before, Sight::Host { view: told, .. } if *told == view);
                let are_new_boards = !matches!(&before, Sight::Host { boards: told, .. } if *told == boards);
                let view = is_new_view.then(|| ToPage::Host { pin: visit.pin, view: Box::new((*view).clone()), now });
                view.into_iter().chain(are_new_boards.then_some(ToPage::Boards(boards))).collect()
            }
        }
    }
}

impl Conversation for TournamentSession {
    type News = bool;
    type Reply = ToPage;

    fn is_inside(&self) -> bool {
        self.visit.is_some()
    }

    fn is_refusal(reply: &ToPage) -> bool {
        matches!(reply, ToPage::Refused { .. })
    }

    async fn answer(&mut self, text: &str) -> Result<Vec<ToPage>, live::Refusal> {
        self.rooms.metrics.messages.add();
        let entered = match serde_json::from_str(text).map_err(|_| live::Refusal::Malformed)? {
            ToServer::Open { protocol, .. } | ToServer::Host { protocol, .. } | ToServer::Join { protocol, .. }
                if protocol != PROTOCOL =>
            {
                return Err(live::Refusal::Version);
            }
            ToServer::Open { .. } | ToServer::Host { .. } | ToServer::Join { .. } if self.is_inside() => Ok(()),
            ToServer::Open { secret, rules, .. } => self.open(&secret, rules).await,
            ToServer::Host { secret, pin, .. } => self.enter(pin, &secret, None).await,
            ToServer::Join { secret, pin, newcomer, .. } => self.enter(pin, &secret, Some(newcomer)).await,
            ToServer::Do { id, command } => {
                let refusal = |why| ToPage::Refused { why, answers: Some(id) };
                let answer = self.obey(command).await.map_or_else(refusal, |()| ToPage::Done(id));
                return Ok(self.updates().into_iter().chain([answer]).collect());
            }
            ToServer::InView(is_in_view) => {
                self.send(|id| Errand::InView(id, is_in_view));
                Ok(())
            }
            ToServer::Enlarge(table) => {
                self.send(|id| Errand::Enlarge(id, table));
                Ok(())
            }
            ToServer::Games(from) => match self.games(from).await {
                Ok(games) => return Ok(vec![games]),
                Err(why) => Err(why),
            },
            ToServer::Ping => return Ok(vec![ToPage::Pong]),
        };
        Ok(Vec::from_iter(entered.err().map(|why| ToPage::Refused { why, answers: None })))
    }

    /// Whether the director still has this guest.
    async fn news(&mut self) -> bool {
        match &mut self.visit {
            Some(visit) => visit.sight.changed().await.is_ok(),
            None => std::future::pending().await,
        }
    }

    async fn pass_on(&mut self, is_guest: bool) -> Result<Vec<ToPage>, live::Refusal> {
        if is_guest { Ok(self.updates()) } else { Err(live::Refusal::StoreAway) }
    }
}
