//! Rooms in Redis or Valkey, with one channel on which the servers hear of each other's changes.

use std::collections::HashMap;
use std::time::Duration;

use anyhow::{Context, Result};
use dotbox_party::live::Code;
use futures_util::StreamExt;
use redis::aio::{ConnectionManager, ConnectionManagerConfig};
use redis::{Client, Script, cmd};
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};

use super::Notice;

const CHANNEL: &str = "dotbox:rooms";
/// How long an answer may take before the store counts as away.
const PATIENCE: Duration = Duration::from_secs(5);
const RETRY_PAUSE: Duration = Duration::from_millis(200);
const QUEUE_LENGTH: usize = 16_384;

/// One script, so that no server dies between storing a room and telling the others.
const SAVE: &str = "
    if tonumber(redis.call('HGET', KEYS[1], 'number') or 0) >= tonumber(ARGV[1]) then return 0 end
    redis.call('HSET', KEYS[1], 'number', ARGV[1], 'room', ARGV[2])
    redis.call('PEXPIRE', KEYS[1], ARGV[3])
    redis.call('PUBLISH', ARGV[4], ARGV[5] .. ARGV[2])
    return 1";

/// What an acknowledged line needs in order to survive a crash.
const SETTINGS: [(&str, &str); 3] =
    [("appendonly", "yes"), ("appendfsync", "always"), ("maxmemory-policy", "noeviction")];

pub struct Redis {
    client: Client,
    connection: ConnectionManager,
    save: Script,
    signals: mpsc::Sender<String>,
}

fn key(code: Code) -> String {
    format!("dotbox:room:{code}")
}

impl Redis {
    /// No error quotes the URL, which may hold a password.
    pub async fn connect(url: &str) -> Result<Redis> {
        let client = Client::open(url).context("--redis takes a URL such as redis://:PASSWORD@HOST:6379")?;
        // A player's line is refused at once, and the next one tries again.
        let config = ConnectionManagerConfig::new()
            .set_number_of_retries(0)
            .set_connection_timeout(Some(PATIENCE))
            .set_response_timeout(Some(PATIENCE));
        let mut connection = ConnectionManager::new_with_config(client.clone(), config)
            .await
            .with_context(|| format!("cannot reach Redis at {}", client.get_connection_info().addr()))?;
        for (name, wanted) in SETTINGS {
            // Hosted services may not say.
            let found: HashMap<String, String> =
                cmd("CONFIG").arg("GET").arg(name).query_async(&mut connection).await.unwrap_or_default();
            if let Some(found) = found.get(name).filter(|&found| found != wanted) {
                tracing::warn!(setting = name, found, wanted, "with this setting Redis can lose lines");
            }
        }
        let (signals, queue) = mpsc::channel(QUEUE_LENGTH);
        tokio::spawn(publish(connection.clone(), queue));
        Ok(Redis { client, connection, save: Script::new(SAVE), signals })
    }

    pub async fn load(&self, code: Code) -> Result<Option<String>> {
        Ok(cmd("HGET").arg(key(code)).arg("room").query_async(&mut self.connection.clone()).await?)
    }

    pub async fn save(&self, code: Code, number: u32, text: String, lifetime: Duration) -> Result<bool> {
        let mut call = self.save.key(key(code));
        call.arg(number).arg(text).arg(lifetime.as_millis() as u64).arg(CHANNEL).arg(format!("saved {code} "));
        Ok(call.invoke_async(&mut self.connection.clone()).await?)
    }

    pub async fn check(&self) -> Result<()> {
        Ok(cmd("SETEX").arg("dotbox:health").arg(60).arg(1).exec_async(&mut self.connection.clone()).await?)
    }

    pub fn signal(&self, code: Code, text: &str) {
        _ = self.signals.try_send(format!("signal {code} {text}"));
    }

    pub fn notices(&self) -> mpsc::Receiver<Notice> {
        let (client, (notices, receiver)) = (self.client.clone(), mpsc::channel(QUEUE_LENGTH));
        tokio::spawn(async move {
            while !notices.is_closed() {
                _ = listen(&client, &notices).await;
                sleep(RETRY_PAUSE).await;
            }
        });
        receiver
    }
}

/// Publishes signals in order, many to a round trip.
async fn publish(mut connection: ConnectionManager, mut queue: mpsc::Receiver<String>) {
    let mut signals = Vec::new();
    while queue.recv_many(&mut signals, 256).await > 0 {
        let mut pipeline = redis::pipe();
        signals.drain(..).for_each(|signal| _ = pipeline.publish(CHANNEL, signal));
        _ = pipeline.exec_async(&mut connection).await;
    }
}

/// Passes notices on until the connection fails.
async fn listen(client: &Client, notices: &mpsc::Sender<Notice>) -> Result<()> {
    let (mut requests, mut messages) = timeout(PATIENCE, client.get_async_pubsub()).await??.split();
    timeout(PATIENCE, requests.subscribe(CHANNEL)).await??;
    notices.send(Notice::Gap).await?;
    loop {
        let Ok(message) = timeout(PATIENCE, messages.next()).await else {
            // A dead connection is as silent as an idle one.
            timeout(PATIENCE, requests.ping::<redis::Value>()).await??;
            continue;
        };
        if let Some(notice) = read(message.context("the connection ended")?.get_payload_bytes()) {
            notices.send(notice).await?;
        }
    }
}

fn read(payload: &[u8]) -> Option<Notice> {
    let mut parts = str::from_utf8(payload).ok()?.splitn(3, ' ');
    let (kind, code, text) = (parts.next()?, parts.next()?.parse().ok()?, parts.next()?.to_owned());
    match kind {
        "saved" => Some(Notice::Saved(code, text)),
        "signal" => Some(Notice::Signal(code, text)),
        _ => None,
    }
}
