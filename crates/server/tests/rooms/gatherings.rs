//! Tournaments and meetings, through real sockets.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::net::SocketAddr;
use std::time::Duration;

use dotbox_engine::{Random, ladder::Rung};
use dotbox_party::live::{self, Client, Code, Secret};
use dotbox_party::made_up::Tongue;
use dotbox_party::tournament::*;
use dotbox_party::{Status, meeting};
use dotbox_rules::Size;
use futures_util::future::join_all;
use futures_util::{SinkExt, StreamExt};
use serde::{Serialize, de::DeserializeOwned};
use tempfile::TempDir;
use tokio::net::TcpStream;
use tokio::time::{sleep, timeout};
use tokio_tungstenite::{WebSocketStream, client_async};
use tungstenite::Message;

use crate::support::*;

const HOST: u128 = 1 << 90;
const NEWCOMER: Newcomer = Newcomer { rung: Rung::FIRST, tongue: Tongue::English };

/// Each method gives `None` once the server has gone.
struct Line(WebSocketStream<TcpStream>);

impl Line {
    async fn greet(address: SocketAddr, query: &str, greeting: impl Serialize) -> Option<Line> {
        let stream = TcpStream::connect(address).await.ok()?;
        let mut line = Line(client_async(format!("ws://{address}/live{query}"), stream).await.ok()?.0);
        line.say(greeting).await.map(|()| line)
    }

    async fn open(address: SocketAddr, format: Format) -> (Line, Pin) {
        let rules = Rules { format, size: Size::new(2, 2).unwrap(), ..Rules::default() };
        let greeting = ToServer::Open { protocol: PROTOCOL, secret: Secret::new(HOST), rules };
        let mut line = Line::greet(address, "?for=tournament", greeting).await.unwrap();
        let Some(ToPage::Host { pin, .. }) = line.hear().await else { panic!("it was not opened") };
        (line, pin)
    }

    async fn host(address: SocketAddr, pin: Pin, secret: u128) -> Option<Line> {
        Line::greet(address, "?for=tournament", ToServer::Host { protocol: PROTOCOL, secret: Secret::new(secret), pin })
            .await
    }

    async fn join(address: SocketAddr, pin: Pin, secret: u128) -> Option<Line> {
        let greeting = ToServer::Join { protocol: PROTOCOL, secret: Secret::new(secret), pin, newcomer: NEWCOMER };
        Line::greet(address, "?for=tournament", greeting).await
    }

    async fn wait(address: SocketAddr, secret: u128, ticket: u32, avoid: Option<Code>) -> Line {
        let wish = meeting::Wish { ticket, size: Some(Size::SMALL), newcomer: NEWCOMER };
        let greeting = meeting::ToServer::Wait { protocol: PROTOCOL, secret: Secret::new(secret), wish, avoid };
        Line::greet(address, "?for=meeting", greeting).await.unwrap()
    }

    async fn say(&mut self, message: impl Serialize) -> Option<()> {
        self.0.send(Message::text(serde_json::to_string(&message).unwrap())).await.ok()
    }

    async fn hear<T: DeserializeOwned>(&mut self) -> Option<T> {
        loop {
            if let Message::Text(text) = timeout(STUCK, self.0.next()).await.expect("silence")?.ok()? {
                return Some(serde_json::from_str(&text).unwrap());
            }
        }
    }

    async fn until<T: DeserializeOwned, R>(&mut self, pick: impl Fn(T) -> Option<R>) -> Option<R> {
        loop {
            if let Some(picked) = pick(self.hear().await?) {
                return Some(picked);
            }
        }
    }

    async fn host_view(&mut self, holds: impl Fn(&HostView) -> bool) -> Option<HostView> {
        self.until(|it| if let ToPage::Host { view, .. } = it { Some(*view).filter(&holds) } else { None }).await
    }

    async fn room(&mut self) -> Code {
        self.until(|it| if let ToPage::Member { view, .. } = it { view.room } else { None }).await.unwrap()
    }

    async fn refusal(&mut self) -> Refusal {
        self.until(|it| if let ToPage::Refused { why, .. } = it { Some(why) } else { None }).await.unwrap()
    }

    async fn give(&mut self, command: Command) {
        self.say(ToServer::Do { id: 1, command }).await.unwrap();
    }
}

/// Servers on one store.
struct School {
    servers: RefCell<Vec<Spawned>>,
    store: [String; 2],
    random: RefCell<Random>,
}

impl School {
    fn address(&self) -> SocketAddr {
        let servers = self.servers.borrow();
        servers[self.random.borrow_mut().below(servers.len() as u32) as usize].address
    }

    fn kill_a_server(&self) {
        let mut servers = self.servers.borrow_mut();
        drop(servers.remove(0));
        servers.push(Spawned::with(&self.store));
    }

    /// Returns the points that the game brought.
    async fn play(&self, secret: u128, code: Code) -> Option<u32> {
        let mut client = Client::joining(code, live::Wish::Play, Secret::new(secret), String::new());
        let mut line = Line::greet(self.address(), "", client.greeting()).await?;
        loop {
            client.hear(line.hear().await?);
            let room = client.room()?.clone();
            if room.played().is_over() {
                assert_eq!(room.played().status(), Status::PlayedOut);
                return Some(room.sheet().winner().map_or(1, |it| 2 * u32::from(Some(room.seat(it)) == client.seat())));
            }
            let choice = self.random.borrow_mut().pick(room.game().position().free())?;
            if !client.is_awaiting_answer() && client.give(live::Command::Draw(choice)) {
                line.say(client.outgoing()?).await?;
            }
        }
    }

    /// Returns a pupil's name and the points of each game, as the rooms told them.
    async fn take_part(&self, pin: Pin, secret: u128) -> (String, BTreeMap<Code, u32>) {
        let mut games = BTreeMap::new();
        loop {
            let stay = async {
                let mut line = Line::join(self.address(), pin, secret).await?;
                loop {
                    let ToPage::Member { view, .. } = line.hear().await? else { return None };
                    if view.overview.phase == Phase::Over {
                        return Some(view.name);
                    }
                    if let Some(code) = view.room.filter(|code| !games.contains_key(code)) {
                        games.insert(code, self.play(secret, code).await?);
                    }
                }
            };
            if let Some(name) = stay.await {
                return (name, games);
            }
            sleep(Duration::from_millis(50)).await;
        }
    }
}

async fn a_swiss_counts_each_result_once_while_servers_are_killed(store: [String; 2], count: usize) {
    let servers = RefCell::new(Vec::from_iter((0..count).map(|_| Spawned::with(&store))));
    let school = School { servers, store, random: Random::new(count as u64).into() };
    let (mut host, pin) = Line::open(school.address(), Format::Rounds { count: Some(3), both_sides: false }).await;
    let killing = async {
        host.host_view(|view| view.rows.len() == 7).await.unwrap();
        host.give(Command::Start).await;
        host.host_view(|view| view.overview.phase == Phase::Playing).await.unwrap();
        for _ in 0..8 {
            school.kill_a_server();
            let pause = 300 + school.random.borrow_mut().below(2500);
            sleep(Duration::from_millis(pause.into())).await;
        }
    };
    let ((), pupils) = tokio::join!(killing, join_all((0..7).map(|secret| school.take_part(pin, secret))));

    let mut host = Line::host(school.address(), pin, HOST).await.unwrap();
    let rows = host.host_view(|_| true).await.unwrap().rows;
    for (name, games) in &pupils {
        let tally = rows.iter().find(|row| row.name == *name).unwrap().tally;
        assert_eq!((tally.games(), tally.points), (games.len() as u32, games.values().sum::<u32>() + 2 * tally.byes));
    }
    host.say(ToServer::Games(0)).await;
    let games =
        host.until(|it| if let ToPage::Games { games, next: None, .. } = it { Some(games) } else { None }).await;
    let codes: BTreeSet<&Code> = pupils.iter().flat_map(|(_, games)| games.keys()).collect();
    assert_eq!((rows.len(), games.unwrap().len(), codes.len()), (7, 9, 9));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_tournament_outlives_its_server() {
    let folder = TempDir::new().unwrap();
    a_swiss_counts_each_result_once_while_servers_are_killed(data_flag(&folder), 1).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Redis"]
async fn a_tournament_outlives_any_of_its_servers_on_redis() {
    let redis = Redis::start().await;
    a_swiss_counts_each_result_once_while_servers_are_killed(redis_flag(&redis), 3).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn the_end_calls_games_off_and_deleting_takes_the_rooms_too() {
    let server = Local::start(|_| {}).await;
    let (mut host, pin) = Line::open(server.address, Format::ARENA).await;
    assert_eq!(Line::open(server.address, Format::ARENA).await.1, pin);
    let mut pupil = Line::join(server.address, pin, 1).await.unwrap();
    host.host_view(|view| view.rows.len() == 1).await;
    pupil.give(Command::Delete).await;
    assert_eq!(pupil.refusal().await, Refusal::NotHost);
    assert_eq!(Line::host(server.address, pin, 1).await.unwrap().refusal().await, Refusal::NotHost);

    host.give(Command::Start).await;
    let code = pupil.room().await;
    let mut player = Player::join(server.address, 1, code).await.unwrap();
    host.give(Command::End).await;
    player.until(|client| client.room().unwrap().played().status() == Status::CalledOff).await.unwrap();
    drop(player);

    host.give(Command::Delete).await;
    assert_eq!([host.refusal().await, pupil.refusal().await], [Refusal::Unknown; 2]);
    assert_eq!(Line::join(server.address, pin, 1).await.unwrap().refusal().await, Refusal::Unknown);
    assert_eq!(Player::join(server.address, 1, code).await.err(), Some(live::Refusal::NoRoom));
}

#[tokio::test(flavor = "multi_thread")]
async fn trying_digits_is_stopped_and_members_still_get_back_in() {
    let server = Local::start(|server| server.limits.wrong_codes.burst = 5).await;
    let (mut host, pin) = Line::open(server.address, Format::ARENA).await;
    let _first = Line::join(server.address, pin, 1).await;
    host.host_view(|view| view.rows.len() == 1).await;
    for guess in 0..5 {
        assert_eq!(Line::join(server.address, Pin::new(guess), 2).await.unwrap().refusal().await, Refusal::Unknown);
    }
    for guess in [Pin::new(6), pin] {
        assert_eq!(Line::join(server.address, guess, 2).await.unwrap().refusal().await, Refusal::TooFast);
    }
    assert!(matches!(Line::join(server.address, pin, 1).await.unwrap().hear().await, Some(ToPage::Member { .. })));
}

async fn strangers_meet_and_can_avoid_each_other(addresses: [SocketAddr; 2]) {
    use meeting::ToPage::{Called, Met, Waiting};
    let told =
        async |line: &mut Line, report| line.until(|it: meeting::ToPage| (it == report).then_some(())).await.unwrap();

    let mut one = Line::wait(addresses[0], 1, 1, None).await;
    told(&mut one, Waiting { others: 0 }).await;
    let leaver = Line::wait(addresses[1], 3, 1, None).await;
    told(&mut one, Called { has_accepted: false }).await;
    drop(leaver);
    told(&mut one, Waiting { others: 0 }).await;

    let mut lines = [one, Line::wait(addresses[1], 2, 2, None).await];
    let meet = async |line: &mut Line| {
        told(line, Called { has_accepted: false }).await;
        line.say(meeting::ToServer::Accept).await;
        line.until(|it| if let Met(code) = it { Some(code) } else { None }).await.unwrap()
    };
    let codes = join_all(lines.iter_mut().map(meet)).await;
    let player = Player::join(addresses[1], 2, codes[1]).await.unwrap();
    let own = player.client.room().unwrap().occupant(player.client.seat().unwrap());
    assert_eq!((codes[0], own), (codes[1], live::Occupant::Person(&dotbox_party::made_up::name(2, Tongue::English))));

    let mut again = [Line::wait(addresses[0], 1, 3, Some(codes[0])).await, Line::wait(addresses[1], 2, 4, None).await];
    told(&mut again[1], Waiting { others: 1 }).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn strangers_meet() {
    let server = Local::start(|_| {}).await;
    strangers_meet_and_can_avoid_each_other([server.address; 2]).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Redis"]
async fn strangers_meet_across_servers_on_redis() {
    let redis = Redis::start().await;
    let servers = [0, 1].map(|_| Spawned::with(&redis_flag(&redis)));
    strangers_meet_and_can_avoid_each_other(servers.each_ref().map(|it| it.address)).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn an_operator_can_turn_meeting_off() {
    let folder = TempDir::new().unwrap();
    let server =
        Spawned::from(std::process::Command::new(Spawned::PROGRAM).args(data_flag(&folder)).arg("--no-strangers"));
    let report = Line::wait(server.address, 1, 1, None).await.hear().await;
    assert_eq!(report, Some(meeting::ToPage::Refused { why: Refusal::TurnedOff }));
}
