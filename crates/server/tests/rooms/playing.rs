//! What players do in a room, on one server and across two.

use std::net::SocketAddr;

use dotbox_party::live::*;

use crate::support::*;

async fn suite([one, other]: [SocketAddr; 2]) {
    let [mut host, mut guest] = Player::pair([one, other], 10).await;
    let code = host.code();
    let mut watcher = Player::join(other, 12, code).await.unwrap();
    assert_eq!([&host, &guest, &watcher].map(|player| player.client.seat()), [Some(0), Some(1), None]);
    let everyone = Presence { seats: [true, true, false, false], watchers: 1, away_since: [None; 4] };
    for player in [&mut host, &mut guest, &mut watcher] {
        player.until(|client| client.presence() == everyone).await.unwrap();
    }

    // A second tab, and an opening that is sent again, find the same seat.
    let mut tab = Player::open(other, 10, opening("3x3", 2)).await.unwrap();
    assert_eq!((tab.code(), tab.client.seat()), (code, Some(0)));
    host.give(draw("b1")).await.unwrap();
    tab.socket.say(&ToServer::Do { id: 9, step: 0, command: draw("d1") }).await;
    while !matches!(tab.socket.hear().await, Some(ToPage::Room { answers: Some(9), .. })) {}
    tab.socket.say(&ToServer::Do { id: 10, step: 1, command: draw("d1") }).await;
    assert_eq!(tab.socket.refusal().await, Refusal::NotAllowed);
    watcher.socket.say(&ToServer::Do { id: 1, step: 1, command: draw("d1") }).await;
    assert_eq!(watcher.socket.refusal().await, Refusal::NotSeated);
    guest.give(draw("a2")).await.unwrap();
    assert_eq!(guest.game(), "3x3 b1 a2");

    guest.socket.say(&ToServer::React(Reaction::Nice)).await;
    let nice = Heard::Reaction { seat: 1, reaction: Reaction::Nice };
    while host.client.hear(host.socket.hear().await.unwrap()) != nice {}

    let mut menu = Socket::connect(one, &[]).await.unwrap();
    menu.say(&ToServer::Look { revision: REVISION, secret: Secret::new(11), code }).await;
    assert!(matches!(menu.hear().await, Some(ToPage::Room { seat: Some(1), room, .. }) if room.step == 2));

    drop(guest);
    host.until(|client| !client.presence().seats[1]).await.unwrap();
    let guest = Player::join(one, 11, code).await.unwrap();
    assert_eq!((guest.client.seat(), guest.game()), (Some(1), "3x3 b1 a2".into()));
}

async fn seats_change_hands([one, other]: [SocketAddr; 2]) {
    let [mut host, preview] = Player::pair([one, one], 20).await;
    let code = host.code();
    assert_eq!(Player::join(other, 22, code).await.unwrap().client.seat(), None);
    drop(preview);
    host.until(|client| client.presence().away_since[1].is_some()).await.unwrap();
    let mut friend = Player::join(other, 23, code).await.unwrap();
    assert_eq!(friend.client.seat(), Some(1));

    let take_over = |secret| Client::joining(code, Wish::TakeOver(Secret::new(23)), Secret::new(secret), String::new());
    assert_eq!(Player::enter(one, take_over(24)).await.unwrap().client.seat(), Some(1));
    friend.until(|client| client.seat().is_none()).await.unwrap();
    assert_eq!(Player::enter(one, take_over(25)).await.unwrap().client.seat(), None);
}

async fn a_game_by_link_has_one_room([one, other]: [SocketAddr; 2]) {
    let brought = |game, starter| {
        let by_link = Some(ByLink { friend: "Ken".into() });
        Opening { by_link, starter, days: true, ..opening(game, 2) }
    };
    let second = Player::open(one, 30, brought("3x3 b1 d1", 1)).await.unwrap();
    assert_eq!(Player::join(one, 31, second.code()).await.unwrap().client.seat(), None);
    let first = Player::open(other, 32, brought("3x3 b1 d1 f1", 0)).await.unwrap();
    assert_eq!((first.code(), second.client.seat(), first.client.seat()), (second.code(), Some(0), Some(1)));
    assert_ne!(Player::open(one, 33, brought("3x3 d1", 0)).await.unwrap().code(), second.code());
}

#[tokio::test(flavor = "multi_thread")]
async fn on_one_server() {
    let server = Local::start(|_| {}).await;
    suite([server.address; 2]).await;
    assert!(get(server.address, "/metrics").await.contains("\ndotbox_events_total 4\n"));
    assert!(get(server.address, "/health").await.starts_with("HTTP/1.1 200"));
    seats_change_hands([server.address; 2]).await;
    a_game_by_link_has_one_room([server.address; 2]).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Redis"]
async fn on_two_servers_that_share_redis() {
    let redis = Redis::start().await;
    let servers = [(); 3].map(|()| Spawned::with(&redis_flag(&redis)));
    let [one, other, idle] = servers.each_ref().map(|server| server.address);
    suite([one, other]).await;
    seats_change_hands([one, other]).await;
    a_game_by_link_has_one_room([one, other]).await;
    assert!(metric(one, "notices_total").await > 0);
    assert_eq!(metric(idle, "notices_total").await, 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_page_on_loopback_is_told_the_address_for_its_links() {
    const NEARBY: &str = "http://192.0.2.7:8357/";
    for (is_behind_proxy, site) in [(false, format!("\"{NEARBY}\"")), (true, "null".into())] {
        let server =
            Local::start(|it| (it.nearby_url, it.is_behind_proxy) = (Some(NEARBY.into()), is_behind_proxy)).await;
        assert!(get(server.address, "/server.json").await.ends_with(&format!(r#"{{"rooms":"live","site":{site}}}"#)));
    }
}
