//! One WebSocket, which carries a [`Conversation`].

use std::convert::Infallible;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use dotbox_party::live::{LONGEST_MESSAGE, Refusal, ToPage};
use serde::Serialize;
use tokio::sync::watch;
use tokio::time::{Instant, sleep, timeout};

use super::Rooms;
use super::limits::{Usage, Visitor};
use super::session::{self, Session};

const CLOSING_PATIENCE: Duration = Duration::from_secs(1);

/// What is said over a connection. An error ends it.
pub trait Conversation: Send + 'static {
    /// What happens without the page saying anything.
    type News: Send;
    type Reply: Serialize + Send;

    /// A connection that is not inside anything is soon closed.
    fn is_inside(&self) -> bool;
    fn is_refusal(reply: &Self::Reply) -> bool;
    fn answer(&mut self, text: &str) -> impl Future<Output = Result<Vec<Self::Reply>, Refusal>> + Send;
    /// Nothing is lost if this is dropped before it is ready.
    fn news(&mut self) -> impl Future<Output = Self::News> + Send;
    fn pass_on(&mut self, news: Self::News) -> impl Future<Output = Result<Vec<Self::Reply>, Refusal>> + Send;
}

pub fn accept<C: Conversation>(
    rooms: &Arc<Rooms>,
    upgrade: WebSocketUpgrade,
    address: IpAddr,
    stopping: watch::Receiver<bool>,
    begin: impl FnOnce(Arc<Rooms>, Visitor) -> C + Send + 'static,
) -> Response {
    let rooms = rooms.clone();
    let visitor = rooms.accounts.admit(address, &rooms.limits);
    // The usual buffers are 128 KB each, for every connection.
    let upgrade = upgrade.read_buffer_size(512).write_buffer_size(0);
    upgrade.max_message_size(LONGEST_MESSAGE).max_frame_size(LONGEST_MESSAGE).on_upgrade(move |socket| async move {
        let mut connection = Connection { socket, rooms: rooms.clone(), messages: Usage::default() };
        let Err(end) = match visitor {
            Some(visitor) => connection.serve(begin(rooms, visitor), stopping.clone()).await,
            // Refused inside the socket, since a page cannot read an HTTP status.
            None => Err(End::Refused(Refusal::TooFast)),
        };
        _ = timeout(CLOSING_PATIENCE, connection.close(end)).await;
        drop(stopping);
    })
}

impl Conversation for Session {
    type News = session::News;
    type Reply = ToPage;

    fn is_inside(&self) -> bool {
        Session::is_inside(self)
    }

    fn is_refusal(reply: &ToPage) -> bool {
        matches!(reply, ToPage::Refused { .. })
    }

    fn answer(&mut self, text: &str) -> impl Future<Output = Result<Vec<ToPage>, Refusal>> {
        Session::answer(self, text)
    }

    fn news(&mut self) -> impl Future<Output = session::News> {
        Session::news(self)
    }

    fn pass_on(&mut self, news: session::News) -> impl Future<Output = Result<Vec<ToPage>, Refusal>> {
        Session::pass_on(self, news)
    }
}

struct Connection {
    socket: WebSocket,
    rooms: Arc<Rooms>,
    messages: Usage,
}

enum End {
    Gone,
    TooSlow,
    Refused(Refusal),
    Stopping,
}

impl Connection {
    async fn serve<C: Conversation>(
        &mut self,
        mut session: C,
        mut stopping: watch::Receiver<bool>,
    ) -> Result<Infallible, End> {
        let patience = self.rooms.limits.patience;
        let (mut ping_due, mut owes_pong) = (pin!(sleep(patience)), false);
        loop {
            // The session's work is boxed, so that an idle connection does not carry the room for it.
            let replies = tokio::select! {
                received = self.socket.recv() => {
                    let message = received.ok_or(End::Gone)?.map_err(ending)?;
                    if !self.messages.take(self.rooms.limits.messages, Instant::now()) {
                        return Err(End::Refused(Refusal::TooFast));
                    }
                    match message {
                        Message::Text(text) => Box::pin(session.answer(&text)).await,
                        Message::Binary(_) => Err(Refusal::Malformed),
                        Message::Pong(_) => {
                            owes_pong = false;
                            continue;
                        }
                        Message::Ping(_) | Message::Close(_) => continue,
                    }
                }
                news = session.news() => Box::pin(session.pass_on(news)).await,
                () = &mut ping_due => {
                    if !session.is_inside() {
                        return Err(End::Gone);
                    }
                    if std::mem::replace(&mut owes_pong, true) {
                        return Err(End::TooSlow);
                    }
                    self.send(Message::Ping(Default::default())).await?;
                    ping_due.set(sleep(patience));
                    continue;
                }
                _ = stopping.changed() => return Err(End::Stopping),
            };
            for reply in replies.map_err(End::Refused)? {
                Box::pin(self.say(C::is_refusal(&reply), reply)).await?;
            }
        }
    }

    async fn say(&mut self, is_refusal: bool, message: impl Serialize) -> Result<(), End> {
        if is_refusal {
            self.rooms.metrics.refusals.add();
        }
        self.send(Message::text(serde_json::to_string(&message).expect("every key is a string"))).await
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
                self.say(true, ToPage::Refused { why, code: None, answers: None }).await?;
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
