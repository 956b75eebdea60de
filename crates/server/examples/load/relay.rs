//! The baseline: it stores each message as the server stores an event, and hands it on. It reads and judges nothing.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::{Context, Result};
use dotbox_party::live::Code;
use dotbox_server::Options;
use dotbox_server::store::{Document, Key, Losses, Save, Store};
use futures_util::stream::SplitSink;
use futures_util::{SinkExt, StreamExt};
use tokio::net::{TcpListener, TcpStream};
use tokio_tungstenite::{WebSocketStream, accept_async_with_config};
use tungstenite::Message;

use crate::players::small_buffers;

type Writers = Mutex<HashMap<u64, SplitSink<WebSocketStream<TcpStream>, Message>>>;

pub async fn serve(options: Options) -> Result<()> {
    let store = Arc::new(match &options.redis {
        Some(url) => Store::redis(url, Losses::Refused).await?,
        None => Store::embedded(&options.data.context("no store")?)?,
    });
    let (listener, writers) = (TcpListener::bind("127.0.0.1:0").await?, Arc::new(Writers::default()));
    println!("http://{}/", listener.local_addr()?);
    loop {
        tokio::spawn(relay(listener.accept().await?.0, store.clone(), writers.clone()));
    }
}

/// The first message is the player's number. Players 2N and 2N + 1 are a pair.
async fn relay(stream: TcpStream, store: Arc<Store>, writers: Arc<Writers>) -> Result<()> {
    stream.set_nodelay(true)?;
    let (mut writer, mut reader) = accept_async_with_config(stream, Some(small_buffers())).await?.split();
    let player: u64 = reader.next().await.context("no number")??.to_text()?.parse()?;
    writer.send(Message::text("ready")).await?;
    writers.lock().unwrap().insert(player, writer);
    let (mut opponent, mut number) = (None, player as u32 % 2);
    while let Some(message) = reader.next().await.transpose()? {
        let (key, lifetime) = (Key::Room(Code::new(player / 2)), Duration::from_secs(3600));
        let document = Document { number, text: message.to_text()?.to_owned() };
        anyhow::ensure!(
            store.save(Save { key, replaces: number.checked_sub(1), document, lifetime, deadline: None }).await?
        );
        number += 2;
        opponent = opponent.or_else(|| writers.lock().unwrap().remove(&(player ^ 1)));
        opponent.as_mut().context("no opponent")?.send(message).await?;
    }
    Ok(())
}
