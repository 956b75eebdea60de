//! Servers that are killed or stopped, and stores that are full or away.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use dotbox_party::live::*;
use tempfile::TempDir;
use tokio::time::sleep;

use crate::support::*;

async fn acknowledged_lines_survive(store: [String; 2], mut crash_store: impl AsyncFnMut()) {
    let mut server = Spawned::with(&store);
    let code = Player::pair([server.address; 2], 1).await[0].code();
    for (count, line) in ["b1", "d1", "f1", "b7"].into_iter().enumerate() {
        let mut player = Player::join(server.address, 1 + count as u128 % 2, code).await.unwrap();
        assert_eq!(player.client.room().unwrap().game().moves().len(), count);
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
    let [mut host, mut guest] = Player::pair(addresses, secret).await;
    set_working(false).await;
    until_health(addresses[0], 503).await;
    assert_eq!(host.give(draw("b1")).await, Err(Refusal::StoreAway));
    assert_eq!(Player::open(addresses[0], 99, opening("3x3", 2)).await.err(), Some(Refusal::StoreAway));
    sleep(Duration::from_millis(1500)).await;
    assert!(get(addresses[0], "/health").await.starts_with("HTTP/1.1 503"));

    set_working(true).await;
    host.insist().await;
    _ = guest.give(draw("f1")).await;
    guest.insist().await;
    host.until(|client| client.room().unwrap().step == 2).await.unwrap();
    assert_eq!(host.game(), "3x3 b1 f1");
    until_health(addresses[0], 200).await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn play_resumes_after_the_disk_was_full() {
    use futures_util::future::join_all;
    use rlimit::{INFINITY, Resource, prlimit};

    // With the signal ignored, a write past the limit on file size fails as one to a full disk does.
    let (folder, mut shell) = (TempDir::new().unwrap(), std::process::Command::new("sh"));
    shell.args(["-c", r#"trap "" XFSZ; exec "$0" "$@" 2>/dev/null"#, Spawned::PROGRAM]).args(data_flag(&folder));
    let server = Spawned::from(&mut shell);
    let limit = |bytes| prlimit(server.process.0.id() as i32, Resource::FSIZE, Some((bytes, INFINITY)), None).unwrap();
    play_resumes([server.address; 2], 1, async |works| limit(if works { INFINITY } else { 0 })).await;

    // What is in the file can be written over, but it cannot grow.
    limit(folder.path().join("rooms.redb").metadata().unwrap().len());
    let big = |secret| Player::open(server.address, secret, opening("7x7", 2));
    let mut secrets = 100..4000;
    loop {
        assert!(!secrets.is_empty(), "the file never filled");
        if join_all(secrets.by_ref().take(20).map(big)).await.iter().all(Result::is_ok) {
            continue;
        }
        // Many rooms at once may not fit where one still does. Health is never claimed once one does not.
        sleep(Duration::from_millis(1100)).await;
        if get(server.address, "/health").await.starts_with("HTTP/1.1 503") {
            break;
        }
        big(secrets.next().unwrap()).await.unwrap();
    }
    limit(INFINITY);
    until_health(server.address, 200).await;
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

#[tokio::test]
#[ignore = "needs Redis"]
async fn play_resumes_after_redis_was_a_replica_or_refused_the_password() {
    let redis = Redis::with(&format!("{} --user dotbox on >right ~dotbox:* &dotbox:* +@all", Redis::SAFE)).await;
    let server = Spawned::with(&["--redis".into(), format!("{}?user=dotbox&pass=right", redis.url())]);
    // Its primary is a port of loopback that nothing can listen on.
    let set_role = async |works| {
        redis.run(&if works { ["REPLICAOF", "NO", "ONE"] } else { ["REPLICAOF", "127.0.0.1", "0"] }).await.unwrap()
    };
    play_resumes([server.address; 2], 1, set_role).await;
    let set_password = async |works| {
        redis.run(&["ACL", "SETUSER", "dotbox", "resetpass", if works { ">right" } else { ">other" }]).await.unwrap();
        redis.run(&["CLIENT", "KILL", "USER", "dotbox"]).await.unwrap();
    };
    play_resumes([server.address; 2], 3, set_password).await;
}

/// Longer than the part of an outage that can be charged.
const OUTAGE: Duration = Duration::from_secs(8);
const MINUTE: Duration = Duration::from_secs(60);

#[tokio::test]
async fn a_clock_stands_still_while_its_server_is_stopped() {
    let (folder, started) = (TempDir::new().unwrap(), Instant::now());
    let server = Spawned::with(&data_flag(&folder));
    let [mut host, _guest] = Player::timed_pair([server.address; 2]).await;
    drop(server);
    sleep(OUTAGE).await;
    let server = Spawned::with(&data_flag(&folder));
    host.reconnect(server.address).await;
    assert!(MINUTE - host.time_left(0) <= started.elapsed() - OUTAGE);
}

#[cfg(unix)]
#[tokio::test]
#[ignore = "needs Redis"]
async fn a_line_that_is_drawn_while_redis_is_paused_is_not_refused_and_costs_the_opponent_nothing() {
    let redis = Redis::start().await;
    let servers = [(); 2].map(|()| Spawned::with(&redis_flag(&redis)));
    let [mut host, mut guest] = Player::timed_pair(servers.each_ref().map(|server| server.address)).await;
    let started = Instant::now();
    redis.signal("STOP");
    let resume = async {
        sleep(OUTAGE).await;
        redis.signal("CONT");
    };
    let (answer, ()) = tokio::join!(host.give(draw("f1")), resume);
    assert_eq!((answer, host.game()), (Ok(()), "3x3 b1 d1 f1".into()));
    guest.until(|client| client.room().unwrap().step == 1).await.unwrap();
    // A server may have shown its clock a little ahead, when it had yet to learn of the pause.
    assert!(MINUTE - guest.time_left(1) <= started.elapsed() - OUTAGE + Duration::from_millis(2500));
}

#[tokio::test]
async fn pages_take_an_older_backup_and_are_told_what_was_lost() {
    let folder = TempDir::new().unwrap();
    let (file, server) = (folder.path().join("rooms.redb"), Spawned::with(&data_flag(&folder)));
    let [mut host, mut guest] = Player::pair([server.address; 2], 1).await;
    host.give(draw("b1")).await.unwrap();
    drop(server);
    let (backup, server) = (std::fs::read(&file).unwrap(), Spawned::with(&data_flag(&folder)));
    assert_eq!([host.reconnect(server.address).await, guest.reconnect(server.address).await], [None; 2]);
    guest.give(draw("d1")).await.unwrap();
    host.give(draw("f1")).await.unwrap();
    drop(server);

    std::fs::write(&file, backup).unwrap();
    let server = Spawned::with(&data_flag(&folder));
    // The guest plays on before the host is back.
    assert!(guest.reconnect(server.address).await.is_some());
    guest.give(draw("a2")).await.unwrap();
    assert_eq!((host.reconnect(server.address).await, host.game()), (Some(2), "3x3 b1 a2".into()));
}

#[tokio::test]
#[ignore = "needs Redis"]
async fn numbers_go_on_rising_when_redis_goes_back_under_a_running_server() {
    let redis = Redis::start().await;
    let server = Spawned::with(&redis_flag(&redis));
    let [mut host, mut guest] = Player::pair([server.address; 2], 1).await;
    let key = format!("dotbox:room:{}", host.code());
    redis.run(&["COPY", &key, "backup"]).await.unwrap();
    host.give(draw("b1")).await.unwrap();
    redis.run(&["COPY", "backup", &key, "REPLACE"]).await.unwrap();
    guest.give(draw("d1")).await.unwrap();
    let number = host.client.room().unwrap().number;
    while host.client.hear(host.socket.hear().await.unwrap()) != (Heard::Room { lost: Some(1) }) {}
    assert_eq!(
        (host.client.room().unwrap().number, host.game(), guest.game()),
        (number + 1, "3x3".into(), "3x3".into())
    );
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
    server.process.signal("TERM");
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
