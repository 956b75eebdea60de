//! What is asked of a Redis before a server starts on it.

use std::collections::HashMap;

use anyhow::{Result, anyhow, ensure};
use redis::aio::MultiplexedConnection;
use redis::{Client, InfoDict, RedisError, cmd};

/// What an acknowledged line needs in order to survive a crash.
const SETTINGS: [(&str, &str); 3] =
    [("appendonly", "yes"), ("appendfsync", "always"), ("maxmemory-policy", "noeviction")];

/// Whether the operator accepts a Redis that can lose lines which were acknowledged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Losses {
    Refused,
    Accepted,
}

pub async fn check(connection: &mut MultiplexedConnection, losses: Losses) -> Result<()> {
    let mut wrong = Vec::new();
    for (name, wanted) in SETTINGS {
        match setting(connection, name).await {
            Some(found) if found == wanted => {}
            Some(found) => wrong.push(format!("`{name} {wanted}` (it is `{found}`)")),
            None => tracing::warn!(setting = name, wanted, "Redis does not tell this setting, which keeps lines safe"),
        }
    }
    let needs = wrong.join(", ");
    ensure!(
        wrong.is_empty() || losses == Losses::Accepted,
        "this Redis can lose lines that were acknowledged. Give it {needs}, or pass --accept-loss"
    );
    if !wrong.is_empty() {
        tracing::warn!(needs, "this Redis can lose lines");
    }
    Ok(())
}

/// Hosted services refuse `CONFIG`, but `INFO` has two of the three.
async fn setting(connection: &mut MultiplexedConnection, name: &str) -> Option<String> {
    let config: Option<HashMap<String, String>> = cmd("CONFIG").arg("GET").arg(name).query_async(connection).await.ok();
    if let Some(found) = config.and_then(|mut config| config.remove(name)) {
        return Some(found);
    }
    let info: InfoDict = cmd("INFO").query_async(connection).await.ok()?;
    match name {
        "appendonly" => Some(if info.get("aof_enabled")? { "yes" } else { "no" }.into()),
        _ => info.get(&name.replace('-', "_")),
    }
}

/// Why the first connection failed, with what to do about it.
pub fn explain(error: RedisError, client: &Client) -> anyhow::Error {
    let address = client.get_connection_info().addr();
    let advice = match error.code() {
        Some("NOPERM" | "ERR") => format!(
            "Redis at {address} refuses something that rooms need. Its user needs the keys and the channels of \
             dotbox: `~dotbox:* &dotbox:*`, with `+@read +@write +@scripting +@pubsub +@connection +time +info`"
        ),
        Some("READONLY") => format!("Redis at {address} is a replica, and rooms need the primary"),
        _ => format!("cannot reach Redis at {address}"),
    };
    anyhow!(error).context(advice)
}
