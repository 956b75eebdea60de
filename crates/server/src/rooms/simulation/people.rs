//! People at their pages. None of them ever resigns.

use std::time::Duration;

use dotbox_engine::Random;
use dotbox_party::Strength;
use dotbox_party::live::{Client, Command, Heard, Opening, Refusal, Room, Secret, ToPage, ToServer, Wish};
use dotbox_rules::Line;
use tokio::time::{Instant, sleep, timeout_at};

use super::World;
use super::servers::Socket;

/// How long someone who is there takes over a line, in milliseconds.
pub const LONGEST_THOUGHT: u64 = 1500;
const RETRY_PAUSE: Duration = Duration::from_millis(500);
/// A page gives up a connection that has been silent for this long.
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Habit {
    Stays,
    Wanders,
}

pub struct Person {
    habit: Habit,
    secret: Secret,
    random: Random,
    /// `None` while their tab is closed.
    client: Option<Client>,
    socket: Option<Socket>,
    heard_at: Instant,
    sent_at: Instant,
    was_refused: bool,
    /// The last command that was sent.
    sent: Option<ToServer>,
    seen: Vec<Room>,
    /// Each line that the server said it had not stored, and that was not drawn again, with the event that it followed.
    failed: Vec<(u32, Line)>,
}

impl Person {
    pub fn new(seed: u64, habit: Habit, opening: Option<Opening>) -> Person {
        let (secret, random, heard_at) = (Secret::new(seed.into()), Random::new(seed), Instant::now());
        let client = opening.map(|opening| Client::opening(opening, secret.clone(), "Opener".into()));
        Person {
            habit,
            secret,
            random,
            client,
            socket: None,
            heard_at,
            sent_at: heard_at,
            was_refused: false,
            sent: None,
            seen: Vec::new(),
            failed: Vec::new(),
        }
    }

    pub async fn live(&mut self, world: &World) {
        loop {
            if self.client.is_none() {
                sleep(Duration::from_millis(self.random.below(60_000).into())).await;
                if self.habit == Habit::Stays || !world.is_calm.get() {
                    self.open_tab(world);
                }
            } else if self.habit == Habit::Wanders && self.random.chance(4) {
                (self.client, self.socket) = (None, None);
            } else {
                let thought = 500 + self.random.below(LONGEST_THOUGHT as u32 - 500);
                self.listen(world, Duration::from_millis(thought.into())).await;
                self.act(world);
            }
        }
    }

    /// Keeps the page open, if it is, and does nothing.
    pub async fn watch(&mut self, world: &World) {
        while self.client.is_some() {
            self.listen(world, RETRY_PAUSE).await;
        }
    }

    fn open_tab(&mut self, world: &World) {
        let join = |code| Client::joining(code, Wish::Play, self.secret.clone(), "Guest".into());
        (self.client, self.socket) = (world.code.get().map(join), None);
    }

    fn send(&mut self, message: ToServer) {
        self.sent_at = Instant::now();
        if let Some(socket) = &self.socket {
            _ = socket.up.send(message.clone());
        }
        if matches!(message, ToServer::Do { .. }) {
            self.sent = Some(message);
        }
    }

    /// Reminds the server, or connects to one, and takes in what comes for so long.
    async fn listen(&mut self, world: &World, time: Duration) {
        let (end, client) = (Instant::now() + time, self.client.as_mut().unwrap());
        let is_new = self.socket.is_none() || self.heard_at.elapsed() > PATIENCE;
        if is_new {
            let servers = world.servers.borrow();
            self.socket = Some(servers.connect(self.random.below(servers.count() as u32) as usize));
            self.heard_at = Instant::now();
            client.lose_connection();
        }
        let was_refused = std::mem::take(&mut self.was_refused);
        if is_new || was_refused || self.sent_at.elapsed() > PATIENCE / 2 {
            let reminder = client.reminder();
            self.send(reminder);
        }
        while let Some(socket) = &mut self.socket {
            match timeout_at(end, socket.down.recv()).await {
                Ok(Some(text)) => self.hear(world, ToPage::read(&text).unwrap()),
                Ok(None) => self.socket = None,
                Err(_) => return,
            }
        }
        self.client.as_mut().unwrap().lose_connection();
        sleep(RETRY_PAUSE).await;
    }

    fn hear(&mut self, world: &World, message: ToPage) {
        self.heard_at = Instant::now();
        let client = self.client.as_mut().unwrap();
        match (&message, &self.sent) {
            (ToPage::Room { room, .. }, _) if self.seen.last() != Some(room) => self.seen.push(Room::clone(room)),
            // A page of the first revision takes the line off its board.
            (
                ToPage::Refused { why: Refusal::StoreAway, answers: Some(answers), .. },
                &Some(ToServer::Do { id, command: Command::Draw(line), .. }),
            ) if *answers == id && self.habit == Habit::Wanders => {
                world.count("told that a line failed");
                self.failed.push((client.room().unwrap().number, line));
                return self.open_tab(world);
            }
            (ToPage::Refused { .. }, _) => self.was_refused = true,
            _ => {}
        }
        if let Heard::Room { lost: Some(_) } = client.hear(message) {
            assert!(world.has_gone_back.get(), "a page is told of a loss when there was none");
            world.count("told of a loss");
        }
        world.code.set(world.code.get().or(client.code()));
        if let Some(message) = client.outgoing() {
            self.send(message);
        }
    }

    fn act(&mut self, world: &World) {
        let client = self.client.as_mut().unwrap();
        let Some(room) = client.room().filter(|_| !client.is_awaiting_answer()) else { return };
        let (random, strength) = (&mut self.random, Strength::Easy);
        let line = random.pick(room.game().position().free());
        self.failed.retain(|&(number, failed)| (number, Some(failed)) != (room.number, line));
        let mut wishes = Vec::from_iter(line.map(Command::Draw));
        wishes.extend(random.chance(70).then_some(Command::AnswerUndo(true)));
        wishes.extend(random.chance(2).then_some(Command::AskUndo));
        wishes.extend([Command::Claim, Command::Rematch, Command::StartWithout]);
        // A free seat is left for a while, in case someone comes.
        if room.is_full() || random.chance(2) {
            wishes.extend(room.seats().map(|seat| Command::SeatComputer { seat, strength }));
            wishes.push(Command::CallOff);
        }
        if let Some(command) = wishes.into_iter().find(|command| client.give(command.clone())) {
            world.count(format!("{command:?}").split([' ', '(']).next().unwrap());
        }
        if let Some(message) = client.outgoing() {
            self.send(message);
        }
    }

    /// Rule 3.
    pub fn check(&self, seed: u64, world: &World, events: &[(Option<Room>, Room)]) {
        if let Some(client) = &self.client {
            assert_eq!(client.foreseen(), world.stored(), "seed {seed}: a page shows another game");
        }
        for room in &self.seen {
            assert!(events.iter().any(|(_, event)| event == room), "seed {seed}: never stored: {room:?}");
        }
        for (before, after) in events.iter().filter_map(|(before, after)| Some((before.as_ref()?, after))) {
            let Some(line) = after.game().lines().nth(before.game().moves().len()) else { continue };
            let is_failed = after.id == before.id
                && before.mover().is_some_and(|seat| after.is_playing(seat))
                && self.failed.contains(&(before.number, line));
            // After a backup, an event's number may be used again.
            assert!(!is_failed || world.has_gone_back.get(), "seed {seed}: {line} was refused, and counted");
        }
    }
}
