//! Servers, a Redis and players for the tests. Each is stopped when it is dropped.

use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Child, Command as Program, Stdio};
use std::time::Duration;

use dotbox_party::live::*;
use dotbox_server::store::Store;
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

/// As `kill -9` does.
impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub struct Redis {
    process: Option<Process>,
    folder: TempDir,
}

impl Redis {
    pub async fn start() -> Redis {
        let mut redis = Redis { process: None, folder: TempDir::new().unwrap() };
        redis.restart().await;
        redis
    }

    pub fn url(&self) -> String {
        format!("redis+unix://{}", self.folder.path().join("socket").display())
    }

    pub fn kill(&mut self) {
        self.process = None;
    }

    pub async fn restart(&mut self) {
        self.kill();
        let programs = std::env::var("DOTBOX_REDIS").into_iter().chain(["valkey-server".into(), "redis-server".into()]);
        let mut started = programs.filter_map(|name| {
            let settings = "--port 0 --unixsocket socket --appendonly yes --appendfsync always".split(' ');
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
        loop {
            if let Message::Text(text) = tokio::time::timeout(STUCK, self.0.next()).await.expect("silence")?.ok()? {
                return Some(ToPage::read(&text).unwrap());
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
    Opening { id: 1, game: game.parse().unwrap(), given: 0, players, starter: 0, minutes: None, computers: [None; 4] }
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
        Player::enter(address, Client::joining(code, Secret::new(secret), String::new())).await
    }

    /// Two players in a new 3x3 room, each on their own server.
    pub async fn pair(addresses: [SocketAddr; 2], secret: u128) -> [Player; 2] {
        let mut host = Player::open(addresses[0], secret, opening("3x3", 2)).await.unwrap();
        let guest = Player::join(addresses[1], secret + 1, host.code()).await.unwrap();
        host.until(|client| client.room().unwrap().free_seat().is_none()).await.unwrap();
        [host, guest]
    }

    async fn enter(address: SocketAddr, client: Client) -> Result<Player, Refusal> {
        let mut player = Player { client, socket: Socket::connect(address, &[]).await.unwrap() };
        player.socket.say(&player.client.greeting()).await;
        player.until(Client::is_inside).await.map(|()| player)
    }

    pub fn code(&self) -> Code {
        self.client.code().unwrap()
    }

    pub fn game(&self) -> String {
        self.client.room().unwrap().game.to_string()
    }

    pub async fn until(&mut self, holds: impl Fn(&Client) -> bool) -> Result<(), Refusal> {
        while !holds(&self.client) {
            if let Heard::Refused(why) = self.client.hear(self.socket.hear().await.expect("a connection")) {
                return Err(why);
            }
        }
        Ok(())
    }

    /// Waits until the room allows the command, gives it, and waits for the answer.
    pub async fn give(&mut self, command: Command) -> Result<(), Refusal> {
        self.until(|client| client.can(&command)).await?;
        self.client.give(command);
        self.socket.say(&self.client.outgoing().unwrap()).await;
        self.until(|client| !client.is_awaiting_answer()).await
    }
}
