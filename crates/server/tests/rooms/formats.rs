//! Stored rooms of each version, and programs that speak the first revision of the protocol.

use dotbox_party::live::*;
use dotbox_party::{Exit, Status};
use dotbox_server::store::{Key, Store};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::*;

const VERSION_1: &str = include_str!("../fixtures/room-v1.json");
const VERSION_2: &str = include_str!("../fixtures/room-v2.json");

/// A server whose rooms have these texts, under the codes 0, 1 and so on.
async fn server_with(texts: &[&str]) -> Local {
    let folder = TempDir::new().unwrap();
    let store = Store::embedded(folder.path()).unwrap();
    for (text, code) in texts.iter().zip(0..) {
        plant(&store, Code::new(code), 9, text).await;
    }
    drop(store);
    Local::start_in(folder, |_| {}).await
}

fn room_in(text: &str) -> Value {
    serde_json::from_str::<Value>(text).unwrap()["room"].take()
}

fn join(secret: u128, code: Code) -> Value {
    json!({"join": {"protocol": 1, "secret": Secret::new(secret), "name": "", "code": code}})
}

#[tokio::test(flavor = "multi_thread")]
async fn version_1_is_played_on_and_a_later_version_is_left_alone() {
    let server =
        server_with(&[VERSION_1, r#"{"version":3}"#, &VERSION_1.replace("\"starter\": 3", "\"starter\": 9")]).await;
    let mut socket = Socket::connect(server.address, &[]).await.unwrap();
    let told = socket.exchange(join(1, Code::new(0))).await;
    assert_eq!((&told["room"]["room"], &told["room"]["seat"]), (&room_in(VERSION_1), &json!(0)));
    let mut player = Player::join(server.address, 1, Code::new(0)).await.unwrap();
    player.give(Command::Resign).await.unwrap();
    assert_eq!(player.client.room().unwrap().number, 10);
    assert_eq!(Player::join(server.address, 1, Code::new(1)).await.err(), Some(Refusal::Version));
    assert_eq!(Player::join(server.address, 1, Code::new(2)).await.err(), Some(Refusal::NoRoom));
}

#[tokio::test(flavor = "multi_thread")]
async fn version_2_is_read_whole_and_an_older_page_is_sent_only_what_it_knows() {
    assert_eq!(
        serde_json::to_value(StoredRoom::read(VERSION_2, 0).unwrap()).unwrap(),
        VERSION_2.parse::<Value>().unwrap()
    );
    let server = server_with(&[VERSION_2]).await;
    let player = Player::join(server.address, 1, Code::new(0)).await.unwrap();
    let room = player.client.room().unwrap();
    assert_eq!((player.client.seat(), room.pace(), room.exit(1)), (Some(0), Pace::Days, Some(Exit::Abandoned)));

    let (mut socket, mut known) = (Socket::connect(server.address, &[]).await.unwrap(), room_in(VERSION_2));
    known.as_object_mut().unwrap().remove("more");
    assert_eq!(socket.exchange(join(1, Code::new(0))).await["room"]["room"], known);
    let Some(ToPage::Presence(presence)) = socket.hear().await else { panic!() };
    assert_eq!(serde_json::to_value(presence).unwrap(), json!({"seats": [true, false, false, false], "watchers": 0}));
}

#[tokio::test(flavor = "multi_thread")]
async fn an_older_page_is_turned_away_from_a_large_board_and_takes_no_seat() {
    let server = server_with(&[]).await;
    let mut host = Player::open(server.address, 1, opening("10x10", 2)).await.unwrap();
    let look = json!({"look": {"secret": Secret::new(2), "code": host.code()}});
    for message in [join(2, host.code()), look] {
        let mut socket = Socket::connect(server.address, &[]).await.unwrap();
        assert_eq!(socket.exchange(message).await["refused"]["why"], "version");
    }
    let mut guest = Player::join(server.address, 3, host.code()).await.unwrap();
    host.give(draw("u20")).await.unwrap();
    guest.give(draw("t21")).await.unwrap();
}

#[tokio::test(flavor = "multi_thread")]
async fn a_clock_of_version_1_that_ran_out_long_ago_has_ended_its_game_when_it_is_looked_at() {
    let server = server_with(&[&VERSION_1.replace("\"running_since\": null", "\"running_since\": 1")]).await;
    let mut menu = Socket::connect(server.address, &[]).await.unwrap();
    let told = menu.exchange(json!({"look": {"secret": Secret::new(1), "code": Code::new(0)}})).await;
    assert_eq!(told["room"]["room"]["chairs"][3]["exit"], "out_of_time");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_clock_runs_out_with_nobody_there_and_nobody_looking() {
    let folder = TempDir::new().unwrap();
    let (store, code) = (Store::embedded(folder.path()).unwrap(), Code::new(0));
    let opened = StoredRoom::open(Opening { minutes: Some(1), ..opening("3x3 b1 d1", 2) }, "", Holder(1), 0).unwrap();
    let stored = opened.after_arrival(Holder(2), "", &Wish::Play, &Presence::default(), 0).unwrap();
    plant(&store, code, stored.room.number, &stored.write()).await;
    let (key, document) = (Key::Room(code), store.load(Key::Room(code)).await.unwrap().unwrap());
    let (replaces, deadline) = (Some(document.number), stored.room.deadline());
    store.save(dotbox_server::store::Save { key, replaces, document, lifetime: STUCK, deadline }).await.unwrap();
    drop(store);

    let server = Local::start_in(folder, |_| {}).await;
    eventually(async || metric(server.address, "events_total").await == 1).await;
    let watcher = Player::join(server.address, 9, code).await.unwrap();
    assert_eq!(watcher.client.room().unwrap().played().status(), Status::EndedBy(Exit::OutOfTime));
}
