//! The two connections to Redis, one for commands and one for notices. When either fails, both are made again, so that
//! a new primary, a new password or a new address is found.

use std::collections::HashSet;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use futures_util::StreamExt;
use redis::aio::{MultiplexedConnection, PubSubSink, PubSubStream};
use redis::{AsyncConnectionConfig, Client, Msg, RedisError, RedisResult};
use tokio::sync::{Notify, mpsc, watch};
use tokio::time::{interval, sleep, timeout};

use super::{PROBE, check, path};
use crate::store::{Document, Key, Notice, Order};

/// How long an answer may take before Redis counts as away.
const PATIENCE: Duration = Duration::from_secs(3);
const RETRY_PAUSE: Duration = Duration::from_millis(200);
/// How many orders go in one round trip.
const BATCH: usize = 256;

#[derive(Clone)]
pub struct Link {
    pub connection: MultiplexedConnection,
    broken: Arc<Notify>,
}

pub struct Connections {
    pub link: Link,
    subscriber: PubSubSink,
    messages: PubSubStream,
}

/// A full Redis is still the right one, and can be read.
fn is_full(error: &RedisError) -> bool {
    error.code() == Some("OOM")
}

impl Link {
    pub fn note_failure(&self, error: &RedisError) {
        if !is_full(error) {
            self.broken.notify_one();
        }
    }
}

async fn patiently<T>(answer: impl Future<Output = RedisResult<T>>) -> RedisResult<T> {
    timeout(PATIENCE, answer).await.map_err(std::io::Error::from)?
}

/// Connects to a Redis that lets this user write, publish and subscribe.
pub async fn connect(client: &Client) -> RedisResult<Connections> {
    let config = AsyncConnectionConfig::new().set_connection_timeout(None).set_response_timeout(Some(PATIENCE));
    let mut connection = patiently(client.get_multiplexed_async_connection_with_config(&config)).await?;
    let (mut subscriber, messages) = patiently(client.get_async_pubsub()).await?.split();
    patiently(subscriber.subscribe(PROBE)).await?;
    patiently(subscriber.unsubscribe(PROBE)).await?;
    match check(&mut connection).await {
        Err(error) if !is_full(&error) => Err(error),
        _ => Ok(Connections { link: Link { connection, broken: Arc::default() }, subscriber, messages }),
    }
}

/// Keeps `current` connected, carries out orders and passes on notices, until the store is dropped.
pub async fn keep_up(
    client: Client,
    mut connections: Connections,
    current: watch::Sender<Option<Link>>,
    orders: mpsc::UnboundedReceiver<Order>,
    notices: mpsc::Sender<Notice>,
) {
    let mut follower = Follower { orders, notices: notices.clone(), followed: HashSet::new() };
    loop {
        let Connections { link, subscriber, messages } = connections;
        current.send_replace(Some(link.clone()));
        tokio::select! {
            _ = follower.obey(link.connection.clone(), subscriber) => {}
            _ = pass_on(messages, &notices) => {}
            () = link.broken.notified() => {}
        }
        current.send_replace(None);
        _ = notices.send(Notice::Away).await;
        let mut last_cause = String::new();
        connections = loop {
            sleep(RETRY_PAUSE).await;
            while let Ok(order) = follower.orders.try_recv() {
                follower.note(&order);
            }
            if current.is_closed() {
                return;
            }
            match connect(&client).await {
                Ok(connections) => break connections,
                Err(error) if error.to_string() == last_cause => {}
                Err(error) => {
                    last_cause = error.to_string();
                    tracing::warn!(cause = last_cause, "Redis cannot be used yet");
                }
            }
        };
    }
}

struct Follower {
    orders: mpsc::UnboundedReceiver<Order>,
    notices: mpsc::Sender<Notice>,
    followed: HashSet<Key>,
}

impl Follower {
    /// Returns the key whose subscription has to change, if any.
    fn note(&mut self, order: &Order) -> Option<Key> {
        match *order {
            Order::Follow(key) => self.followed.insert(key).then_some(key),
            Order::Unfollow(key) => self.followed.take(&key),
            Order::Signal(..) => None,
        }
    }

    async fn obey(&mut self, mut connection: MultiplexedConnection, mut subscriber: PubSubSink) -> Result<Infallible> {
        for keys in Vec::from_iter(self.followed.iter().copied()).chunks(BATCH) {
            self.subscribe(&mut subscriber, keys).await?;
        }
        let (mut orders, mut pings) = (Vec::new(), interval(PATIENCE));
        loop {
            let count = tokio::select! {
                count = self.orders.recv_many(&mut orders, BATCH) => count,
                // A dead connection is as silent as an idle one.
                _ = pings.tick() => {
                    patiently(subscriber.ping::<redis::Value>()).await?;
                    continue;
                }
            };
            anyhow::ensure!(count > 0, "the store has been dropped");
            let changed: HashSet<Key> = orders.iter().filter_map(|order| self.note(order)).collect();
            let (wanted, unwanted): (Vec<_>, Vec<_>) = changed.into_iter().partition(|key| self.followed.contains(key));
            self.subscribe(&mut subscriber, &wanted).await?;
            if !unwanted.is_empty() {
                patiently(subscriber.unsubscribe(Vec::from_iter(unwanted.into_iter().map(path)))).await?;
            }
            let mut signals = redis::pipe();
            for order in orders.drain(..) {
                if let Order::Signal(key, text) = order {
                    signals.publish(path(key), format!("signal {text}"));
                }
            }
            if !signals.is_empty() {
                signals.exec_async(&mut connection).await?;
            }
        }
    }

    async fn subscribe(&self, subscriber: &mut PubSubSink, keys: &[Key]) -> Result<()> {
        if !keys.is_empty() {
            patiently(subscriber.subscribe(Vec::from_iter(keys.iter().copied().map(path)))).await?;
        }
        for &key in keys {
            self.notices.send(Notice::Following(key)).await?;
        }
        Ok(())
    }
}

async fn pass_on(mut messages: PubSubStream, notices: &mpsc::Sender<Notice>) -> Result<Infallible> {
    loop {
        if let Some(notice) = read(&messages.next().await.context("the connection ended")?) {
            notices.send(notice).await?;
        }
    }
}

fn read(message: &Msg) -> Option<Notice> {
    let key = Key::named(message.get_channel_name().rsplit(':').next()?)?;
    match str::from_utf8(message.get_payload_bytes()).ok()?.split_once(' ')? {
        ("signal", text) => Some(Notice::Signal(key, text.into())),
        ("saved", saved) => {
            let (number, text) = saved.split_once(' ')?;
            Some(Notice::Saved(key, Document { number: number.parse().ok()?, text: text.into() }))
        }
        _ => None,
    }
}
