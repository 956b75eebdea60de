//! One suite for both stores.

use std::time::Duration;

use dotbox_party::live::*;
use dotbox_server::store::{Document, Key, Losses, Save, Store};
use futures_util::future::join_all;
use tempfile::TempDir;

use crate::support::*;

fn save(key: Key, replaces: Option<u32>, number: u32, text: &str) -> Save {
    Save { key, replaces, document: Document { number, text: text.into() }, lifetime: STUCK, deadline: None }
}

async fn suite(store: Store) {
    let [key, other] = [1, 2].map(|code| Key::Room(Code::new(code)));
    let text = async |key| store.load(key).await.unwrap().map(|document| document.text);
    assert_eq!(text(key).await, None);
    assert!(store.save(save(key, None, 1, "あ 1")).await.unwrap());
    assert!(!store.save(save(key, None, 2, "again")).await.unwrap());
    assert_eq!((text(key).await.as_deref(), text(other).await), (Some("あ 1"), None));

    let rivals = join_all((0..50).map(|rival: usize| store.save(save(key, Some(1), 10, &rival.to_string())))).await;
    let winners: Vec<usize> = (0..50).filter(|&rival| *rivals[rival].as_ref().unwrap()).collect();
    assert_eq!(winners.len(), 1);
    assert!(!store.save(save(key, Some(11), 12, "from a future that was lost")).await.unwrap());
    assert_eq!(text(key).await, Some(winners[0].to_string()));

    assert!(store.save(Save { lifetime: Duration::from_millis(1), ..save(key, Some(10), 11, "idle") }).await.unwrap());
    eventually(async || text(key).await.is_none()).await;
    store.check().await.unwrap();

    const LATE: u64 = 1_800_000_000_123;
    for (key, deadline) in [(key, LATE), (other, 5)] {
        assert!(store.save(Save { deadline: Some(deadline), ..save(key, None, 1, "timed") }).await.unwrap());
    }
    assert_eq!(store.due(LATE - 1, 9).await.unwrap(), [(other, 5)]);
    assert_eq!(store.due(LATE, 9).await.unwrap(), [(other, 5), (key, LATE)]);
    assert!(store.save(save(other, Some(1), 2, "over")).await.unwrap());
    store.move_deadline(key, 5, None).await.unwrap();
    store.move_deadline(key, LATE, Some(7)).await.unwrap();
    assert_eq!(store.due(LATE, 9).await.unwrap(), [(key, 7)]);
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
    suite(Store::redis(&redis.url(), Losses::Refused).await.unwrap()).await;
}
