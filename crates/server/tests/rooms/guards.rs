//! The limits, and messages that break the protocol.

use std::time::Duration;

use dotbox_party::live::*;
use dotbox_server::Rate;
use futures_util::future::join_all;
use futures_util::{SinkExt, StreamExt, stream};
use serde_json::json;
use tungstenite::Message;

use crate::support::*;

fn only(burst: u32) -> Rate {
    Rate { burst, interval: Duration::from_secs(3600) }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_class_of_40_behind_one_address_meets_no_limit() {
    let server = Local::start(|_| {}).await;
    let address = server.address;
    let teacher = Player::open(address, 1, opening("7x7 b1", 2)).await.unwrap();
    let _volunteer = Player::join(address, 2, teacher.code()).await.unwrap();
    // Each child mistypes five codes, opens five rooms, keeps them all open, and watches the teacher in two tabs.
    let child = async |child: u128| {
        let mut tabs = Vec::new();
        for attempt in 0..5 {
            assert_eq!(Player::join(address, 3, Code::new(attempt)).await.err(), Some(Refusal::NoRoom));
            tabs.push(Player::open(address, child * 100 + u128::from(attempt), opening("5x5", 2)).await.unwrap());
        }
        for _ in 0..2 {
            tabs.push(Player::join(address, child * 100, teacher.code()).await.unwrap());
        }
        tabs
    };
    join_all((1..=40).map(child)).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_school_of_2000_behind_one_address_meets_no_limit() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let server = Local::start(|_| {}).await;
    let pairs = stream::iter(0..1000).map(|pair| Player::pair([server.address; 2], 2 * pair));
    let pairs: Vec<_> = pairs.buffer_unordered(100).collect().await;
    assert_eq!(metric(server.address, "connections").await, 2 * pairs.len() as u64);
}

#[tokio::test(flavor = "multi_thread")]
async fn menus_that_ask_after_expired_rooms_use_up_nothing_that_is_needed() {
    let server = Local::start(|it| (it.limits.wrong_codes, it.limits.vain_looks) = (only(1), only(3))).await;
    let code = Player::open(server.address, 1, opening("3x3", 2)).await.unwrap().code();
    let mut menu = Socket::connect(server.address, &[]).await.unwrap();
    let look = |secret, code| json!({"look": {"secret": Secret::new(secret), "code": code}});
    for expired in 0..12 {
        assert_eq!(menu.exchange(look(1, Code::new(expired))).await["refused"]["why"], "no_room");
    }
    assert_eq!(menu.exchange(look(1, code)).await["room"]["seat"], 0);
    // Looks are no way to go on guessing.
    assert_eq!(menu.exchange(look(2, code)).await["refused"]["why"], "no_room");
    assert_eq!(Player::join(server.address, 2, code).await.unwrap().client.seat(), Some(1));
}

#[tokio::test]
async fn an_operator_can_change_the_limits() {
    let (folder, mut program) = (tempfile::TempDir::new().unwrap(), std::process::Command::new(Spawned::PROGRAM));
    program.args(data_flag(&folder)).args(["--max-watchers", "0", "--max-new-rooms", "1"]);
    let server = Spawned::from(program.stderr(std::process::Stdio::null()));
    let [host, _guest] = Player::pair([server.address; 2], 1).await;
    assert_eq!(Player::join(server.address, 3, host.code()).await.err(), Some(Refusal::Crowded));
    assert_eq!(Player::open(server.address, 3, opening("3x3", 2)).await.err(), Some(Refusal::TooFast));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_malformed_message_ends_its_own_connection_alone() {
    let server = Local::start(|_| {}).await;
    let [mut host, mut guest] = Player::pair([server.address; 2], 1).await;
    let long = format!("\"ping\"{}", " ".repeat(LONGEST_MESSAGE));
    for message in [Message::text("{"), Message::text("[".repeat(2000)), Message::text(long), Message::binary(vec![0])]
    {
        let mut tab = Player::join(server.address, 1, host.code()).await.unwrap();
        tab.socket.0.send(message).await.unwrap();
        assert_eq!((tab.socket.refusal().await, tab.socket.hear().await), (Refusal::Malformed, None));
    }
    let mut socket = Socket::connect(server.address, &[]).await.unwrap();
    let join = json!({"join": {"protocol": PROTOCOL + 1, "secret": Secret::new(1), "name": "", "code": host.code()}});
    assert_eq!(socket.exchange(join).await["refused"]["why"], "version");
    assert_eq!(Player::open(server.address, 5, opening("3x3", 5)).await.err(), Some(Refusal::NotAllowed));

    host.give(draw("b1")).await.unwrap();
    guest.give(draw("d1")).await.unwrap();
}

#[tokio::test(flavor = "multi_thread")]
async fn guessing_is_stopped_but_players_still_get_to_their_seats() {
    let server = Local::start(|it| it.limits.wrong_codes = only(2)).await;
    let code = Player::open(server.address, 1, opening("3x3", 2)).await.unwrap().code();
    for _ in 0..3 {
        Player::join(server.address, 1, code).await.unwrap();
    }
    for (guess, why) in [(0, Refusal::NoRoom), (1, Refusal::NoRoom), (2, Refusal::TooFast)] {
        assert_eq!(Player::join(server.address, 2, Code::new(guess)).await.err(), Some(why));
    }
    assert_eq!(Player::join(server.address, 2, code).await.err(), Some(Refusal::TooFast));
    assert_eq!(Player::join(server.address, 1, code).await.unwrap().client.seat(), Some(0));
}

#[tokio::test(flavor = "multi_thread")]
async fn rooms_watchers_and_connections_are_limited() {
    let server = Local::start(|it| (it.limits.rooms, it.limits.watchers) = (only(1), 1)).await;
    let [host, _guest] = Player::pair([server.address; 2], 1).await;
    assert_eq!(Player::open(server.address, 3, opening("3x3", 2)).await.err(), Some(Refusal::TooFast));
    let _watcher = Player::join(server.address, 4, host.code()).await.unwrap();
    assert_eq!(Player::join(server.address, 5, host.code()).await.err(), Some(Refusal::Crowded));
    Player::join(server.address, 2, host.code()).await.unwrap();

    let server = Local::start(|it| it.limits.connections = 2).await;
    let pair = Player::pair([server.address; 2], 1).await;
    assert_eq!(Player::join(server.address, 3, pair[0].code()).await.err(), Some(Refusal::TooFast));
    eventually(async || metric(server.address, "connections").await == 2).await;
    // A reload comes before the old connection has gone.
    let _reloaded = [
        Player::join(server.address, 1, pair[0].code()).await.unwrap(),
        Player::join(server.address, 2, pair[0].code()).await.unwrap(),
    ];
    assert_eq!(Socket::connect(server.address, &[]).await.unwrap().refusal().await, Refusal::TooFast);
}

#[tokio::test(flavor = "multi_thread")]
async fn messages_and_reactions_are_limited() {
    let server = Local::start(|it| (it.limits.messages, it.limits.reactions) = (only(5), only(1))).await;
    let [mut host, mut guest] = Player::pair([server.address; 2], 1).await;
    for _ in 0..2 {
        host.socket.say(&ToServer::React(Reaction::Hello)).await;
    }
    assert_eq!(host.socket.refusal().await, Refusal::TooFast);
    host.give(draw("b1")).await.unwrap();
    for _ in 0..2 {
        host.socket.say(&ToServer::Ping).await;
    }
    assert_eq!((host.socket.refusal().await, host.socket.hear().await), (Refusal::TooFast, None));
    guest.give(draw("d1")).await.unwrap();
}

#[tokio::test(flavor = "multi_thread")]
async fn a_connection_that_does_not_read_is_dropped() {
    let server = Local::start(|it| it.limits.patience = Duration::from_secs(2)).await;
    let _asleep = Player::open(server.address, 1, opening("3x3", 2)).await.unwrap();
    let wanted = ["\ndotbox_slow_readers_total 1\n", "\ndotbox_rooms 0\n", "\ndotbox_connections 0\n"];
    eventually(async || {
        let report = get(server.address, "/metrics").await;
        wanted.iter().all(|row| report.contains(row))
    })
    .await;
}

#[tokio::test(flavor = "multi_thread")]
async fn only_the_one_origin_is_let_in() {
    const ELSEWHERE: &str = "https://games.example";
    for is_elsewhere in [false, true] {
        let server = Local::start(|it| it.origin = is_elsewhere.then(|| ELSEWHERE.parse().unwrap())).await;
        let own = format!("http://{}", server.address);
        for (origin, is_allowed) in
            [(&*own, !is_elsewhere), (ELSEWHERE, is_elsewhere), ("https://games.example.test", false), ("null", false)]
        {
            match Socket::connect(server.address, &[("origin", origin)]).await {
                Err(tungstenite::Error::Http(response)) => assert!(response.status() == 403 && !is_allowed, "{origin}"),
                connected => assert!(connected.is_ok() && is_allowed, "{origin}"),
            }
        }
    }
}
