//! One suite for both stores, and the stored format.

use std::sync::Arc;
use std::time::Duration;

use dotbox_party::live::*;
use dotbox_server::store::Store;
use futures_util::future::join_all;
use tempfile::TempDir;

use crate::support::*;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

async fn suite(store: Store) {
    let (store, code) = (Arc::new(store), Code::new(1));
    assert_eq!(store.load(code).await.unwrap(), None);
    assert!(store.save(code, 1, "あ 1".into(), DAY).await.unwrap());
    assert!(!store.save(code, 1, "again".into(), DAY).await.unwrap());
    assert_eq!(store.load(code).await.unwrap().as_deref(), Some("あ 1"));
    assert_eq!(store.load(Code::new(2)).await.unwrap(), None);

    let rivals = join_all((0..50).map(|rival: usize| store.save(code, 10, rival.to_string(), DAY))).await;
    let winners: Vec<usize> = (0..50).filter(|&rival| *rivals[rival].as_ref().unwrap()).collect();
    assert_eq!(winners.len(), 1);
    assert!(!store.save(code, 9, "late".into(), DAY).await.unwrap());
    assert_eq!(store.load(code).await.unwrap(), Some(winners[0].to_string()));

    assert!(store.save(code, 11, "idle".into(), Duration::from_millis(1)).await.unwrap());
    eventually(async || store.load(code).await.unwrap().is_none()).await;
    assert!(store.save(code, 1, "a new room".into(), DAY).await.unwrap());
    store.check().await.unwrap();
}

#[tokio::test]
async fn the_embedded_store_passes_the_suite() {
    let folder = TempDir::new().unwrap();
    suite(Store::embedded(folder.path()).unwrap()).await;
}

#[tokio::test]
#[ignore = "needs Redis"]
async fn redis_passes_the_suite() {
    let redis = Redis::start().await;
    suite(Store::redis(&redis.url()).await.unwrap()).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn version_1_is_played_on_and_a_later_version_is_left_alone() {
    let (folder, fixture) = (TempDir::new().unwrap(), include_str!("../fixtures/room-v1.json"));
    let store = Store::embedded(folder.path()).unwrap();
    for (code, text) in
        [(1, fixture), (2, r#"{"version":2}"#), (3, &fixture.replace("\"starter\": 3", "\"starter\": 9"))]
    {
        store.save(Code::new(code), 9, text.into(), DAY).await.unwrap();
    }
    drop(store);
    let server = Local::start_in(folder, |_| {}).await;

    let mut player = Player::join(server.address, 1, Code::new(1)).await.unwrap();
    let written: serde_json::Value = serde_json::from_str(fixture).unwrap();
    assert_eq!(serde_json::to_value(player.client.room()).unwrap(), written["room"]);
    assert_eq!(player.client.seat(), Some(0));
    player.give(Command::Rename("Aoi".into())).await.unwrap();
    assert_eq!(player.client.room().unwrap().number, 10);
    assert_eq!(Player::join(server.address, 1, Code::new(2)).await.err(), Some(Refusal::Version));
    assert_eq!(Player::join(server.address, 1, Code::new(3)).await.err(), Some(Refusal::NoRoom));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_clock_that_ran_out_while_nobody_was_there_ends_the_game() {
    let folder = TempDir::new().unwrap();
    let text = include_str!("../fixtures/room-v1.json").replace("\"running_since\": null", "\"running_since\": 1");
    Store::embedded(folder.path()).unwrap().save(Code::new(1), 9, text, DAY).await.unwrap();
    let server = Local::start_in(folder, |_| {}).await;
    let mut player = Player::join(server.address, 1, Code::new(1)).await.unwrap();
    player.until(|client| client.room().unwrap().chairs[3].exit == Some(Exit::OutOfTime)).await.unwrap();
}
