//! Servers, a Redis and players for the tests. Each is stopped when it is dropped.

use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Child, Command as Program, Stdio};
use std::time::Duration;

use dotbox_party::live::*;
use dotbox_server::store::{Document, Key, Save, Store};
use dotbox_server::{Server, Site};
use futures_util::{SinkExt, StreamExt};
use tempfile::TempDir;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio_tungstenite::WebSocketStream;
use tungstenite::Message;
use tungstenite::client::IntoClientRequest;

/// No test measures time: this only ends one that is stuck.
pub const STUCK: Duration = Duration::from_secs(120);

pub struct Process(pub Child);

impl Process {
    pub fn signal(&self, name: &str) {
        assert!(Program::new("sh").args(["-c", &format!("kill -{name} {}", self.0.id())]).status().unwrap().success());
    }
}

/// As `kill -9` does.
impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub struct Redis {
    process: Option<Process>,
    pub folder: TempDir,
    settings: String,
}

impl Redis {
    pub const SAFE: &str = "--appendonly yes --appendfsync always";

    pub async fn start() -> Redis {
        Redis::with(Redis::SAFE).await
    }

    pub async fn with(settings: &str) -> Redis {
        let settings = format!("--port 0 --unixsocket socket {settings}");
        let mut redis = Redis { process: None, folder: TempDir::new().unwrap(), settings };
        redis.restart().await;
        redis
    }

    pub fn url(&self) -> String {
        format!("redis+unix://{}", self.folder.path().join("socket").display())
    }

    pub fn signal(&self, name: &str) {
        self.process.as_ref().unwrap().signal(name);
    }

    pub fn kill(&mut self) {
        self.process = None;
    }

    pub async fn restart(&mut self) {
        self.kill();
        let programs = std::env::var("DOTBOX_REDIS").into_iter().chain(["valkey-server".into(), "redis-server".into()]);
        let mut started = programs.filter_map(|name| {
            let settings = self.settings.split_whitespace();
            Program::new(name).args(settings).current_dir(&self.folder).stdout(Stdio::null()).spawn().ok()
        });
        self.process = Some(Process(started.next().expect("install Redis or Valkey, or set DOTBOX_REDIS to its path")));
        eventually(async || self.run(&["PING"]).await.is_ok()).await;
    }

    pub async fn run(&self, words: &[&str]) -> redis::RedisResult<()> {
        let mut connection = redis::Client::open(self.url())?.get_multiplexed_async_connection().await?;
        redis::cmd(words[0]).arg(&words[1..]).exec_async(&mut connection).await
    }
}

pub async fn eventually(mut holds: impl AsyncFnMut() -> bool) {
    let waiting = async {
        while !holds().await {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    };
    tokio::time::timeout(STUCK, waiting).await.expect("it never came true");
}

/// A server in a process of its own.
pub struct Spawned {
    pub process: Process,
    pub address: SocketAddr,
}

impl Spawned {
    pub const PROGRAM: &str = env!("CARGO_BIN_EXE_dotbox-server");

    pub fn with(store: &[String; 2]) -> Spawned {
        Spawned::from(Program::new(Spawned::PROGRAM).args(store).stderr(Stdio::null()))
    }

    /// What a server says that does not start.
    pub fn refusal(args: &[String]) -> String {
        let mut program = Program::new(Spawned::PROGRAM);
        program.args(args).args(["--port", "0"]).env_remove("RUST_BACKTRACE");
        let mut process = Process(program.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap());
        assert!(BufReader::new(process.0.stdout.as_mut().unwrap()).lines().next().is_none(), "it has started");
        assert_eq!(process.0.wait().unwrap().code(), Some(1));
        std::io::read_to_string(process.0.stderr.take().unwrap()).unwrap()
    }

    pub fn from(program: &mut Program) -> Spawned {
        let mut process = Process(program.args(["--port", "0"]).stdout(Stdio::piped()).spawn().unwrap());
        let greeting = BufReader::new(process.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        Spawned { process, address: greeting.split('/').nth(2).unwrap().parse().unwrap() }
    }
}

pub fn data_flag(folder: &TempDir) -> [String; 2] {
    ["--data".into(), folder.path().display().to_string()]
}

pub fn redis_flag(redis: &Redis) -> [String; 2] {
    ["--redis".into(), redis.url()]
}

/// A server inside the test, whose limits can be changed.
pub struct Local {
    pub address: SocketAddr,
    _folder: TempDir,
}

impl Local {
    pub async fn start(adjust: impl FnOnce(&mut Server)) -> Local {
        Local::start_in(TempDir::new().unwrap(), adjust).await
    }

    pub async fn start_in(folder: TempDir, adjust: impl FnOnce(&mut Server)) -> Local {
        let store = Some(Store::embedded(folder.path()).unwrap());
        let mut server = Server { store, ..Server::new(Site::Embedded(&[])) };
        adjust(&mut server);
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        tokio::spawn(server.run(listener, std::future::pending()));
        Local { address, _folder: folder }
    }
}

/// The whole response.
pub async fn get(address: SocketAddr, path: &str) -> String {
    let (mut stream, mut response) = (TcpStream::connect(address).await.unwrap(), String::new());
    stream
        .write_all(format!("GET {path} HTTP/1.1\r\nHost: {address}\r\nConnection: close\r\n\r\n").as_bytes())
        .await
        .unwrap();
    stream.read_to_string(&mut response).await.unwrap();
    response
}

pub async fn until_health(address: SocketAddr, status: u16) {
    eventually(async || get(address, "/health").await.starts_with(&format!("HTTP/1.1 {status}"))).await;
}

pub async fn metric(address: SocketAddr, name: &str) -> u64 {
    let report = get(address, "/metrics").await;
    report.lines().find_map(|row| row.strip_prefix(&format!("dotbox_{name} "))).unwrap().parse().unwrap()
}

/// Puts a room's text into a store.
pub async fn plant(store: &Store, code: Code, number: u32, text: &str) {
    let (key, document) = (Key::Room(code), Document { number, text: text.into() });
    assert!(store.save(Save { key, replaces: None, document, lifetime: STUCK, deadline: None }).await.unwrap());
}

pub struct Socket(pub WebSocketStream<TcpStream>);

impl Socket {
    pub async fn connect(address: SocketAddr, headers: &[(&'static str, &str)]) -> Result<Socket, tungstenite::Error> {
        let mut request = format!("ws://{address}/live").into_client_request()?;
        headers.iter().for_each(|(name, value)| _ = request.headers_mut().insert(*name, value.parse().unwrap()));
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        Ok(Socket(tokio_tungstenite::client_async(request, stream).await?.0))
    }

    pub async fn say(&mut self, message: &ToServer) {
        _ = self.0.send(Message::text(message.write())).await;
    }

    /// `None` once the connection has ended.
    pub async fn hear(&mut self) -> Option<ToPage> {
        self.hear_text().await.map(|text| ToPage::read(&text).unwrap())
    }

    /// Sends a message as a program of the first revision writes it, and returns the next that comes.
    pub async fn exchange(&mut self, message: serde_json::Value) -> serde_json::Value {
        self.0.send(Message::text(message.to_string())).await.unwrap();
        serde_json::from_str(&self.hear_text().await.unwrap()).unwrap()
    }

    async fn hear_text(&mut self) -> Option<String> {
        loop {
            if let Message::Text(text) = tokio::time::timeout(STUCK, self.0.next()).await.expect("silence")?.ok()? {
                return Some(text.to_string());
            }
        }
    }

    pub async fn refusal(&mut self) -> Refusal {
        loop {
            if let ToPage::Refused { why, .. } = self.hear().await.expect("a refusal") {
                return why;
            }
        }
    }
}

pub fn opening(game: &str, players: usize) -> Opening {
    Opening::new(1, game.parse().unwrap(), players)
}

pub fn draw(line: &str) -> Command {
    Command::Draw(line.parse().unwrap())
}

pub struct Player {
    pub client: Client,
    pub socket: Socket,
}

impl Player {
    pub async fn open(address: SocketAddr, secret: u128, opening: Opening) -> Result<Player, Refusal> {
        Player::enter(address, Client::opening(opening, Secret::new(secret), String::new())).await
    }

    pub async fn join(address: SocketAddr, secret: u128, code: Code) -> Result<Player, Refusal> {
        Player::enter(address, Client::joining(code, Wish::Play, Secret::new(secret), String::new())).await
    }

    /// Two players in a new 3x3 room, each on their own server.
    pub async fn pair(addresses: [SocketAddr; 2], secret: u128) -> [Player; 2] {
        Player::pair_at(addresses, secret, opening("3x3", 2)).await
    }

    /// The same on a clock of one minute, which is running for the host.
    pub async fn timed_pair(addresses: [SocketAddr; 2]) -> [Player; 2] {
        Player::pair_at(addresses, 1, Opening { minutes: Some(1), ..opening("3x3 b1 d1", 2) }).await
    }

    async fn pair_at(addresses: [SocketAddr; 2], secret: u128, opening: Opening) -> [Player; 2] {
        let mut host = Player::open(addresses[0], secret, opening).await.unwrap();
        let guest = Player::join(addresses[1], secret + 1, host.code()).await.unwrap();
        host.until(|client| client.room().unwrap().free_seat().is_none()).await.unwrap();
        [host, guest]
    }

    pub async fn enter(address: SocketAddr, client: Client) -> Result<Player, Refusal> {
        let mut player = Player { client, socket: Socket::connect(address, &[]).await.unwrap() };
        player.socket.say(&player.client.greeting()).await;
        player.until(Client::is_inside).await.map(|()| player)
    }

    pub fn code(&self) -> Code {
        self.client.code().unwrap()
    }

    pub fn game(&self) -> String {
        self.client.room().unwrap().game().to_string()
    }

    pub async fn until(&mut self, holds: impl Fn(&Client) -> bool) -> Result<(), Refusal> {
        while !holds(&self.client) {
            if let Heard::Refused(why) = self.client.hear(self.socket.hear().await.expect("a connection")) {
                return Err(why);
            }
        }
        Ok(())
    }

    /// Sends what is unanswered until it is answered, as a page does while the store is away.
    pub async fn insist(&mut self) {
        eventually(async || {
            self.socket.say(&self.client.reminder()).await;
            self.until(|client| !client.is_awaiting_answer()).await.is_ok()
        })
        .await;
    }

    /// Goes on in the same page, over a new connection. Returns how many lines it is told were lost.
    pub async fn reconnect(&mut self, address: SocketAddr) -> Option<usize> {
        self.socket = Socket::connect(address, &[]).await.unwrap();
        self.client.lose_connection();
        self.socket.say(&self.client.greeting()).await;
        match self.client.hear(self.socket.hear().await.unwrap()) {
            Heard::Room { lost } => lost,
            other => panic!("{other:?}"),
        }
    }

    pub fn time_left(&self, seat: usize) -> Duration {
        Duration::from_millis(self.client.room().unwrap().time_left(seat, self.client.now()).unwrap())
    }

    /// Waits until the room allows the command, gives it, and waits for the answer.
    pub async fn give(&mut self, command: Command) -> Result<(), Refusal> {
        self.until(|client| client.can(&command)).await?;
        self.client.give(command);
        self.socket.say(&self.client.outgoing().unwrap()).await;
        self.until(|client| !client.is_awaiting_answer()).await
    }
}
