//! Servers that are killed or stopped, and stores that are full or away.

use std::net::SocketAddr;

use dotbox_party::live::*;
use tempfile::TempDir;

use crate::support::*;

async fn acknowledged_lines_survive(store: [String; 2], mut crash_store: impl AsyncFnMut()) {
    let mut server = Spawned::with(&store);
    let code = Player::pair([server.address; 2], 1).await[0].code();
    for (count, line) in ["b1", "d1", "f1", "b7"].into_iter().enumerate() {
        let mut player = Player::join(server.address, 1 + count as u128 % 2, code).await.unwrap();
        assert_eq!(player.client.room().unwrap().game.moves().len(), count);
        player.give(draw(line)).await.unwrap();
        drop(server);
        crash_store().await;
        server = Spawned::with(&store);
    }
    assert_eq!(Player::join(server.address, 9, code).await.unwrap().game(), "3x3 b1 d1 f1 b7");
}

#[tokio::test]
async fn an_acknowledged_line_survives_kill_9() {
    let folder = TempDir::new().unwrap();
    acknowledged_lines_survive(data_flag(&folder), async || {}).await;
}

#[tokio::test]
#[ignore = "needs Redis"]
async fn an_acknowledged_line_survives_kill_9_of_the_server_and_of_redis() {
    let mut redis = Redis::start().await;
    acknowledged_lines_survive(redis_flag(&redis), async || redis.restart().await).await;
}

async fn play_resumes(addresses: [SocketAddr; 2], secret: u128, mut set_working: impl AsyncFnMut(bool)) {
    let has_health = async |status: &str| get(addresses[0], "/health").await.starts_with(&format!("HTTP/1.1 {status}"));
    let [mut host, mut guest] = Player::pair(addresses, secret).await;
    set_working(false).await;
    assert_eq!(host.give(draw("b1")).await, Err(Refusal::StoreAway));
    assert_eq!(Player::open(addresses[0], 99, opening("3x3", 2)).await.err(), Some(Refusal::StoreAway));
    eventually(async || has_health("503").await).await;

    set_working(true).await;
    eventually(async || host.give(draw("d1")).await.is_ok()).await;
    eventually(async || guest.give(draw("f1")).await.is_ok()).await;
    host.until(|client| client.room().unwrap().step == 2).await.unwrap();
    assert_eq!(host.game(), "3x3 d1 f1");
    eventually(async || has_health("200").await).await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn play_resumes_after_the_disk_was_full() {
    use rlimit::{INFINITY, Resource, prlimit};

    // With the signal ignored, a write past the limit on file size fails as one to a full disk does.
    let (folder, mut shell) = (TempDir::new().unwrap(), std::process::Command::new("sh"));
    shell.args(["-c", r#"trap "" XFSZ; exec "$0" "$@" 2>/dev/null"#, Spawned::PROGRAM]).args(data_flag(&folder));
    let server = Spawned::from(&mut shell);
    let limit = |bytes| prlimit(server.process.0.id() as i32, Resource::FSIZE, Some((bytes, INFINITY)), None).unwrap();
    play_resumes([server.address; 2], 1, async |works| limit(if works { INFINITY } else { 0 })).await;
}

#[tokio::test]
#[ignore = "needs Redis"]
async fn play_resumes_after_redis_was_full_or_away() {
    let mut redis = Redis::start().await;
    let servers = [(); 2].map(|()| Spawned::with(&redis_flag(&redis)));
    let addresses = servers.each_ref().map(|server| server.address);
    let set_memory =
        async |works| redis.run(&["CONFIG", "SET", "maxmemory", if works { "0" } else { "1" }]).await.unwrap();
    play_resumes(addresses, 1, set_memory).await;
    play_resumes(addresses, 3, async |works| if works { redis.restart().await } else { redis.kill() }).await;
}

#[cfg(unix)]
#[tokio::test]
async fn a_stop_says_goodbye_and_the_log_has_no_names_or_codes() {
    use futures_util::StreamExt;
    use std::process::{Command as Program, Stdio};
    use tungstenite::{Message, protocol::frame::coding::CloseCode};

    let folder = TempDir::new().unwrap();
    let mut server = Spawned::from(Program::new(Spawned::PROGRAM).args(data_flag(&folder)).stderr(Stdio::piped()));
    let mut host = Player::open(server.address, 1, opening("3x3", 2)).await.unwrap();
    host.give(Command::Rename("Aiko".into())).await.unwrap();
    Program::new("sh").args(["-c", &format!("kill -TERM {}", server.process.0.id())]).status().unwrap();
    let farewell = loop {
        if let Message::Close(frame) = host.socket.0.next().await.unwrap().unwrap() {
            break frame.unwrap();
        }
    };
    assert_eq!(farewell.code, CloseCode::Restart);
    let code = host.code();
    drop(host);
    assert!(server.process.0.wait().unwrap().success());

    let log = std::io::read_to_string(server.process.0.stderr.take().unwrap()).unwrap();
    let events: Vec<serde_json::Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(events.iter().map(|event| &event["message"]).collect::<Vec<_>>(), ["started", "room opened", "stopped"]);
    assert!(!log.contains("Aiko") && !log.contains(code.as_str()));
}
