//! What a server finds out before it starts.

use std::net::TcpListener;
use std::process::{Command as Program, Stdio};

use tempfile::TempDir;

use crate::support::*;

#[tokio::test]
async fn a_file_that_was_cut_is_named_and_kept() {
    let folder = TempDir::new().unwrap();
    let (path, server) = (folder.path().join("rooms.redb"), Spawned::with(&data_flag(&folder)));
    Player::pair([server.address; 2], 1).await;
    drop(server);
    let whole = std::fs::read(&path).unwrap();
    for length in [whole.len() - 1, whole.len() - 4096, 100, 3, 0] {
        std::fs::write(&path, &whole[..length]).unwrap();
        let said = Spawned::refusal(&data_flag(&folder));
        assert!(said.contains(&format!("{} is damaged", path.display())) && !said.contains("panic"), "{said}");
        assert!(std::fs::read(&path).unwrap() == whole[..length]);
    }
}

#[tokio::test]
#[ignore = "needs Redis"]
async fn a_redis_that_can_lose_lines_has_to_be_accepted() {
    let redis = Redis::with("").await;
    let said = Spawned::refusal(&redis_flag(&redis));
    assert!(["appendonly yes", "appendfsync always", "--accept-loss"].iter().all(|it| said.contains(it)), "{said}");
    let server = Spawned::from(
        Program::new(Spawned::PROGRAM).args(redis_flag(&redis)).arg("--accept-loss").stderr(Stdio::null()),
    );
    Player::pair([server.address; 2], 1).await;

    // As a hosted service does.
    redis.run(&["ACL", "SETUSER", "default", "-config"]).await.unwrap();
    assert!(Spawned::refusal(&redis_flag(&redis)).contains("appendonly yes"));
}

#[tokio::test]
#[ignore = "needs Redis"]
async fn a_redis_user_with_no_channels_is_found_at_the_start_and_the_advice_is_enough() {
    let redis = Redis::with(&format!("{} --user dotbox on >word ~* resetchannels +@all", Redis::SAFE)).await;
    let store = ["--redis".into(), format!("{}?user=dotbox&pass=word", redis.url())];
    let said = Spawned::refusal(&store);
    let advice: Vec<&str> = said.split('`').skip(1).step_by(2).take(2).flat_map(str::split_whitespace).collect();
    assert!(advice.contains(&"&dotbox:*") && !said.contains("word"), "{said}");

    redis.run(&[&["ACL", "SETUSER", "dotbox", "resetkeys", "-@all"], &advice[..]].concat()).await.unwrap();
    let servers = [(); 2].map(|()| Spawned::with(&store));
    let [mut host, mut guest] = Player::timed_pair(servers.each_ref().map(|server| server.address)).await;
    host.give(draw("f1")).await.unwrap();
    guest.give(draw("a2")).await.unwrap();
}

#[tokio::test]
#[ignore = "needs Redis"]
async fn redis_is_reached_over_tls_if_its_certificate_is_trusted() {
    let folder = TempDir::new().unwrap();
    let [key, certificate] = ["key.pem", "certificate.pem"].map(|name| folder.path().join(name).display().to_string());
    let request = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=test \
                   -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE";
    let made = Program::new("openssl").args(request.split(' ')).args(["-keyout", &key, "-out", &certificate]).output();
    assert!(made.unwrap().status.success());
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let files = format!("--tls-key-file {key} --tls-cert-file {certificate} --tls-auth-clients no");
    let _redis = Redis::with(&format!("{} --bind 127.0.0.1 --tls-port {} {files}", Redis::SAFE, address.port())).await;

    let store = ["--redis".into(), format!("rediss://{address}")];
    assert!(Spawned::refusal(&store).contains("certificate"));
    let server = Spawned::from(
        Program::new(Spawned::PROGRAM).args(store).env("SSL_CERT_FILE", certificate).stderr(Stdio::null()),
    );
    Player::pair([server.address; 2], 1).await;
}

#[tokio::test]
async fn the_public_address_is_given_to_every_page() {
    let (folder, mut program) = (TempDir::new().unwrap(), Program::new(Spawned::PROGRAM));
    program.args(data_flag(&folder)).args(["--behind-proxy", "--public-url", "HTTP://192.0.2.7:8000/Dots"]);
    let server = Spawned::from(program.stderr(Stdio::null()));
    assert!(get(server.address, "/server.json").await.ends_with(r#""site":"http://192.0.2.7:8000/Dots/"}"#));
}
