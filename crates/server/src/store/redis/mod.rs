//! Documents in Redis or Valkey. Each has a channel of its own, on which the servers that follow it hear of changes.

mod link;
mod settings;

use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use redis::aio::MultiplexedConnection;
use redis::{Client, RedisResult, Script, cmd};
use tokio::sync::{mpsc, watch};

use super::{Document, Key, Notice, Order, Save, Unanswered};
use link::Link;
pub use settings::Losses;

const DEADLINES: &str = "dotbox:deadlines";
const PROBE: &str = "dotbox:room:probe";
const QUEUE_LENGTH: usize = 16_384;

/// One script, so that no server dies between storing a document and telling the others. Nothing after the `HSET` can
/// fail it, so an error means that the document is as it was.
const SAVE: &str = "
    local replaces, number, text, lifetime, name, deadline = unpack(ARGV)
    if (redis.call('HGET', KEYS[1], 'number') or '') ~= replaces then return 0 end
    if deadline ~= '' then redis.call('ZADD', KEYS[2], deadline, name) end
    redis.call('HSET', KEYS[1], 'number', number, 'room', text)
    if deadline == '' then redis.pcall('ZREM', KEYS[2], name) end
    redis.pcall('PEXPIRE', KEYS[1], lifetime)
    redis.pcall('PUBLISH', KEYS[1], 'saved ' .. number .. ' ' .. text)
    return 1";

const MOVE_DEADLINE: &str = "
    local name, from, to = unpack(ARGV)
    if tonumber(redis.call('ZSCORE', KEYS[1], name) or -1) ~= tonumber(from) then return end
    if to == '' then redis.call('ZREM', KEYS[1], name) else redis.call('ZADD', KEYS[1], to, name) end";

/// Every command that a save uses, each of which can fail it.
const CHECK: &str = "
    redis.call('HSET', KEYS[1], 'number', 1)
    redis.call('PEXPIRE', KEYS[1], 60000)
    redis.call('ZADD', KEYS[2], 0, 'probe')
    redis.call('ZREM', KEYS[2], 'probe')
    redis.call('PUBLISH', KEYS[1], 'probe')";

pub struct Redis {
    pub notices: Option<mpsc::Receiver<Notice>>,
    /// `None` while there is no connection.
    link: watch::Receiver<Option<Link>>,
    orders: mpsc::UnboundedSender<Order>,
    save: Script,
}

/// Both the document's key and its channel.
fn path(key: Key) -> String {
    match key {
        Key::Room(code) => format!("dotbox:room:{code}"),
        Key::Tournament(pin) => format!("dotbox:tournament:{pin}"),
        Key::Clock | Key::Queue => format!("dotbox:{}", key.name()),
    }
}

fn or_empty(number: Option<u64>) -> String {
    number.map(|it| it.to_string()).unwrap_or_default()
}

async fn check(connection: &mut MultiplexedConnection) -> RedisResult<()> {
    Script::new(CHECK).key(PROBE).key(DEADLINES).invoke_async(connection).await
}

impl Redis {
    /// No error quotes the URL, which may hold a password.
    pub async fn connect(url: &str, losses: Losses) -> Result<Redis> {
        let client = Client::open(url).context("--redis takes a URL such as redis://:PASSWORD@HOST:6379")?;
        let mut first = loop {
            match link::connect(&client).await {
                Err(error) if error.code() == Some("LOADING") => tokio::time::sleep(Duration::from_millis(200)).await,
                connected => break connected.map_err(|error| settings::explain(error, &client))?,
            }
        };
        settings::check(&mut first.link.connection, losses).await?;
        let ((orders, order_queue), (notice_queue, notices)) = (mpsc::unbounded_channel(), mpsc::channel(QUEUE_LENGTH));
        let (current, link) = watch::channel(Some(first.link.clone()));
        tokio::spawn(link::keep_up(client, first, current, order_queue, notice_queue));
        Ok(Redis { notices: Some(notices), link, orders, save: Script::new(SAVE) })
    }

    async fn ask<T, Answer>(&self, question: impl FnOnce(MultiplexedConnection) -> Answer) -> Result<T>
    where
        Answer: Future<Output = RedisResult<T>>,
    {
        let link = self.link.borrow().clone().context("there is no connection to Redis")?;
        question(link.connection.clone()).await.map_err(|error| {
            link.note_failure(&error);
            // An error with a code is Redis's own answer.
            if error.code().is_some() { anyhow!(error) } else { anyhow!(error).context(Unanswered) }
        })
    }

    pub async fn load(&self, key: Key) -> Result<Option<Document>> {
        let mut get = cmd("HMGET");
        get.arg(path(key)).arg("number").arg("room");
        let (number, text): (Option<u32>, Option<String>) =
            self.ask(|mut connection| async move { get.query_async(&mut connection).await }).await?;
        Ok(number.zip(text).map(|(number, text)| Document { number, text }))
    }

    pub async fn save(&self, Save { key, replaces, document, lifetime, deadline }: Save) -> Result<bool> {
        let mut call = self.save.key(path(key));
        call.key(DEADLINES).arg(or_empty(replaces.map(u64::from))).arg(document.number).arg(document.text);
        call.arg(lifetime.as_millis() as u64).arg(key.name()).arg(or_empty(deadline));
        self.ask(|mut connection| async move { call.invoke_async(&mut connection).await }).await
    }

    pub async fn due(&self, time: u64, most: usize) -> Result<Vec<(Key, u64)>> {
        let mut range = cmd("ZRANGEBYSCORE");
        range.arg(DEADLINES).arg(0).arg(time).arg("WITHSCORES").arg("LIMIT").arg(0).arg(most);
        let due: Vec<(String, f64)> = self.ask(|mut it| async move { range.query_async(&mut it).await }).await?;
        Ok(due.into_iter().filter_map(|(name, deadline)| Some((Key::named(&name)?, deadline as u64))).collect())
    }

    pub async fn move_deadline(&self, key: Key, from: u64, to: Option<u64>) -> Result<()> {
        let script = Script::new(MOVE_DEADLINE);
        let mut call = script.key(DEADLINES);
        call.arg(key.name()).arg(from).arg(or_empty(to));
        self.ask(|mut connection| async move { call.invoke_async(&mut connection).await }).await
    }

    pub async fn check(&self) -> Result<()> {
        self.ask(|mut connection| async move { check(&mut connection).await }).await
    }

    pub async fn time(&self) -> Result<u64> {
        let (seconds, micros): (u64, u64) =
            self.ask(|mut connection| async move { cmd("TIME").query_async(&mut connection).await }).await?;
        Ok(seconds * 1000 + micros / 1000)
    }

    pub(crate) fn order(&self, order: Order) {
        _ = self.orders.send(order);
    }
}
