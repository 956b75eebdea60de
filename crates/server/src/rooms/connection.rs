//! One WebSocket, from its greeting to its end.

use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use dotbox_party::live::{Code, Command, LONGEST_MESSAGE, PROTOCOL, Presence, Reaction, Refusal, ToPage, ToServer};
use tokio::sync::{broadcast, watch};
use tokio::time::{sleep, timeout};

use super::limits::{Debt, Visitor};
use super::open_room::Attendee;
use super::stored::Stored;
use super::{Rooms, now};

/// How soon a clock that has run out is looked at again, if that could not be stored.
const DEADLINE_RETRY: Duration = Duration::from_secs(1);
const CLOSING_PATIENCE: Duration = Duration::from_secs(1);

pub fn accept(
    rooms: &Arc<Rooms>,
    upgrade: WebSocketUpgrade,
    address: IpAddr,
    stopping: watch::Receiver<bool>,
) -> Response {
    let rooms = rooms.clone();
    let visitor = rooms.accounts.admit(address, &rooms.limits);
    // The usual buffers are 128 KB each, for every connection.
    let upgrade = upgrade.read_buffer_size(512).write_buffer_size(0);
    upgrade.max_message_size(LONGEST_MESSAGE).max_frame_size(LONGEST_MESSAGE).on_upgrade(move |socket| async move {
        let (messages, reactions) = Default::default();
        let mut connection = Connection { socket, rooms, inside: None, messages, reactions };
        let Err(end) = match visitor {
            Some(visitor) => connection.serve(&visitor, stopping.clone()).await,
            // Refused inside the socket, since a page cannot read an HTTP status.
            None => Err(End::Refused(Refusal::TooFast)),
        };
        connection.inside = None;
        _ = timeout(CLOSING_PATIENCE, connection.close(end)).await;
        drop(stopping);
    })
}

struct Connection {
    socket: WebSocket,
    rooms: Arc<Rooms>,
    inside: Option<Inside>,
    messages: Debt,
    reactions: Debt,
}

struct Inside {
    attendee: Attendee,
    stored: watch::Receiver<Arc<Stored>>,
    presence: watch::Receiver<Presence>,
    reactions: broadcast::Receiver<(usize, Reaction)>,
    deadline: Option<u64>,
}

enum End {
    Gone,
    TooSlow,
    Refused(Refusal),
    Stopping,
}

/// What happens in the room.
enum News {
    Event,
    Presence(Presence),
    Reaction(usize, Reaction),
    Deadline,
}

impl Inside {
    fn new(attendee: Attendee) -> Inside {
        let room = &attendee.room;
        let (stored, mut presence, reactions) =
            (room.stored.subscribe(), room.presence.subscribe(), room.reactions.subscribe());
        presence.mark_changed();
        Inside { attendee, stored, presence, reactions, deadline: None }
    }

    async fn news(inside: &mut Option<Inside>) -> News {
        let Some(inside) = inside else { return std::future::pending().await };
        let deadline = inside.deadline;
        loop {
            tokio::select! {
                _ = inside.stored.changed() => return News::Event,
                _ = inside.presence.changed() => return News::Presence(*inside.presence.borrow_and_update()),
                // One that this connection fell behind on is skipped.
                reaction = inside.reactions.recv() => if let Ok((seat, reaction)) = reaction {
                    return News::Reaction(seat, reaction);
                },
                () = until(deadline), if deadline.is_some() => return News::Deadline,
            }
        }
    }
}

async fn until(time: Option<u64>) {
    sleep(Duration::from_millis(time.unwrap_or(0).saturating_sub(now()))).await;
}

impl Connection {
    async fn serve(
        &mut self,
        visitor: &Visitor,
        mut stopping: watch::Receiver<bool>,
    ) -> Result<std::convert::Infallible, End> {
        let patience = self.rooms.limits.patience;
        let (mut roll_call, mut owes_pong) = (pin!(sleep(patience)), false);
        loop {
            tokio::select! {
                received = self.socket.recv() => {
                    let message = received.ok_or(End::Gone)?.map_err(ending)?;
                    if !self.messages.take(self.rooms.limits.messages, Instant::now()) {
                        return Err(End::Refused(Refusal::TooFast));
                    }
                    match message {
                        // Boxed, so that an idle connection does not carry the room for it.
                        Message::Text(text) => Box::pin(self.answer(&text, visitor)).await?,
                        Message::Binary(_) => return Err(End::Refused(Refusal::Malformed)),
                        Message::Pong(_) => owes_pong = false,
                        Message::Ping(_) | Message::Close(_) => {}
                    }
                }
                news = Inside::news(&mut self.inside) => Box::pin(self.pass_on(news)).await?,
                () = &mut roll_call => {
                    if self.inside.is_none() {
                        return Err(End::Gone);
                    }
                    if std::mem::replace(&mut owes_pong, true) {
                        return Err(End::TooSlow);
                    }
                    self.send(Message::Ping(Default::default())).await?;
                    roll_call.set(sleep(patience));
                }
                _ = stopping.changed() => return Err(End::Stopping),
            }
        }
    }

    async fn answer(&mut self, text: &str, visitor: &Visitor) -> Result<(), End> {
        let rooms = self.rooms.clone();
        match ToServer::read(text).map_err(|_| End::Refused(Refusal::Malformed))? {
            ToServer::Open { protocol, .. } | ToServer::Join { protocol, .. } if protocol != PROTOCOL => {
                Err(End::Refused(Refusal::Version))
            }
            // A greeting is repeated until it is answered.
            ToServer::Open { .. } | ToServer::Join { .. } if self.inside.is_some() => self.send_room(None).await,
            ToServer::Open { secret, name, opening, .. } => {
                self.go_inside(rooms.open_new(visitor, &secret, &name, opening).await).await
            }
            ToServer::Join { secret, name, code, .. } => {
                let stored = rooms.look(visitor, &secret, code).await.map_err(End::Refused)?;
                self.go_inside(rooms.enter(code, stored, &secret, &name).await).await
            }
            ToServer::Look { secret, code } => match rooms.look(visitor, &secret, code).await {
                Ok(stored) => self.say(room_message(code, &stored, stored.seat_of(&secret), None)).await,
                Err(why) => self.refuse(why, Some(code), None).await,
            },
            ToServer::Do { id, step, command } => match self.carry_out(step, &command).await {
                Ok(()) => self.send_room(Some(id)).await,
                Err(why) => self.refuse(why, None, Some(id)).await,
            },
            ToServer::React(reaction) => match self.react(reaction) {
                Ok(()) => Ok(()),
                Err(why) => self.refuse(why, None, None).await,
            },
            ToServer::Ping => self.send_room(None).await,
        }
    }

    async fn go_inside(&mut self, entered: Result<Attendee, Refusal>) -> Result<(), End> {
        self.inside = Some(Inside::new(entered.map_err(End::Refused)?));
        self.send_room(None).await
    }

    fn attendee(&self) -> Result<&Attendee, Refusal> {
        self.inside.as_ref().map(|inside| &inside.attendee).ok_or(Refusal::NotSeated)
    }

    async fn carry_out(&mut self, step: u32, command: &Command) -> Result<(), Refusal> {
        let attendee = self.attendee()?;
        let seat = |stored: &Stored| attendee.seat(stored).ok_or(Refusal::NotSeated);
        // A watcher does not get to hold up the room's writes.
        seat(&attendee.room.current())?;
        let judge =
            |stored: &Stored, now| Ok(stored.room.after(seat(stored)?, step, command, now)?.map(|it| stored.with(it)));
        attendee.room.change(judge).await
    }

    fn react(&mut self, reaction: Reaction) -> Result<(), Refusal> {
        let is_allowed = self.reactions.take(self.rooms.limits.reactions, Instant::now());
        let attendee = self.attendee()?;
        let seat = attendee.seat(&attendee.room.current()).ok_or(Refusal::NotSeated)?;
        is_allowed.then(|| attendee.room.react(seat, reaction)).ok_or(Refusal::TooFast)
    }

    async fn pass_on(&mut self, news: News) -> Result<(), End> {
        match news {
            News::Event => self.send_room(None).await,
            News::Presence(presence) => self.say(ToPage::Presence(presence)).await,
            News::Reaction(seat, reaction) => self.say(ToPage::Reaction { seat, reaction }).await,
            News::Deadline => {
                if let Some(inside) = &mut self.inside {
                    let judge = |stored: &Stored, now| Ok(stored.room.after_deadline(now).map(|it| stored.with(it)));
                    _ = inside.attendee.room.change(judge).await;
                    inside.deadline = Some(now() + DEADLINE_RETRY.as_millis() as u64);
                }
                Ok(())
            }
        }
    }

    async fn send_room(&mut self, answers: Option<u32>) -> Result<(), End> {
        let Some(inside) = &mut self.inside else { return Ok(()) };
        let stored = inside.stored.borrow_and_update().clone();
        inside.deadline = stored.room.deadline();
        let message = room_message(inside.attendee.room.code, &stored, inside.attendee.seat(&stored), answers);
        self.say(message).await
    }

    async fn refuse(&mut self, why: Refusal, code: Option<Code>, answers: Option<u32>) -> Result<(), End> {
        self.rooms.metrics.refusals.add();
        self.say(ToPage::Refused { why, code, answers }).await
    }

    async fn say(&mut self, message: ToPage) -> Result<(), End> {
        self.send(Message::text(message.write())).await
    }

    async fn send(&mut self, message: Message) -> Result<(), End> {
        timeout(self.rooms.limits.patience, self.socket.send(message))
            .await
            .map_err(|_| End::TooSlow)?
            .map_err(|_| End::Gone)
    }

    async fn close(&mut self, end: End) -> Result<(), End> {
        let (code, reason) = match end {
            End::Gone => return Ok(()),
            End::TooSlow => {
                self.rooms.metrics.slow_readers.add();
                return Ok(());
            }
            End::Refused(why) => {
                self.refuse(why, None, None).await?;
                (close_code::POLICY, why.to_string())
            }
            End::Stopping => (close_code::RESTART, "the server is stopping".into()),
        };
        self.send(Message::Close(Some(CloseFrame { code, reason: reason.into() }))).await?;
        // Closing with unread input would reset the connection, and the refusal could be lost.
        while let Some(Ok(_)) = self.socket.recv().await {}
        Ok(())
    }
}

/// A message that is too long, or not text, is an error of the socket's.
fn ending(error: axum::Error) -> End {
    match error.into_inner().downcast_ref() {
        Some(tungstenite::Error::Capacity(_) | tungstenite::Error::Utf8(_)) => End::Refused(Refusal::Malformed),
        _ => End::Gone,
    }
}

fn room_message(code: Code, stored: &Stored, seat: Option<usize>, answers: Option<u32>) -> ToPage {
    ToPage::Room { code, room: Box::new(stored.room.clone()), seat, now: now(), answers }
}
