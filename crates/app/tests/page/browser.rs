//! A pretend browser tab, whose timers fire and whose worker answers only when a test says so.

use dotbox_app::{
    App, Effect, Environment, Event, Session,
    sound::Sound,
    stored::{Storage, StorageError},
};
use dotbox_rules::Line;
use dotbox_worker::{Reply, Worker};
use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    fs,
    rc::Rc,
};

/// A 2x2 game that the first player wins 4 to 0, with the last four lines.
pub const WON_GAME: [&str; 12] = ["b1", "d1", "a2", "e2", "a4", "e4", "b5", "c2", "b3", "d3", "c4", "d5"];

#[derive(Clone, Default)]
pub struct Disk {
    pub items: Rc<RefCell<BTreeMap<String, String>>>,
    pub is_full: Rc<Cell<bool>>,
    pub is_blocked: Rc<Cell<bool>>,
}

impl Disk {
    pub fn holding(text: &str) -> Disk {
        let disk = Disk::default();
        disk.items.borrow_mut().insert("dotbox".into(), text.into());
        disk
    }

    pub fn text(&self) -> String {
        self.items.borrow()["dotbox"].clone()
    }

    fn allow(&self, is_write: bool) -> Result<(), StorageError> {
        if self.is_blocked.get() || is_write && self.is_full.get() { Err(StorageError) } else { Ok(()) }
    }
}

impl Storage for Disk {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        self.allow(false).map(|()| self.items.borrow().get(key).cloned())
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StorageError> {
        self.allow(true).map(|()| drop(self.items.borrow_mut().insert(key.into(), text.into())))
    }

    fn remove(&self, key: &str) -> Result<(), StorageError> {
        self.allow(false).map(|()| drop(self.items.borrow_mut().remove(key)))
    }
}

thread_local! {
    /// Milliseconds, shared by a test's tabs. It also seeds them.
    static NOW: Cell<u64> = const { Cell::new(1_800_000_000_000) };
}

pub struct Tab {
    pub app: App,
    pub disk: Disk,
    pub address: String,
    /// The request that the worker has, unanswered.
    pub posted: Option<String>,
    pub timers: Vec<(u32, Event)>,
    pub sounds: Vec<Sound>,
    pub spoken: Vec<String>,
    pub download: Option<String>,
    pub workers_stopped: usize,
    worker: Option<Worker>,
}

impl Tab {
    pub fn open(address: &str) -> Tab {
        Tab::with(&Disk::default(), address)
    }

    pub fn with(disk: &Disk, address: &str) -> Tab {
        let storage = Box::new(disk.clone());
        let environment =
            Environment { storage, languages: vec!["en-GB".into()], seed: NOW.get(), utc_offset_minutes: 0 };
        let mut tab = Tab {
            app: App::new(environment),
            disk: disk.clone(),
            address: String::new(),
            posted: None,
            timers: Vec::new(),
            sounds: Vec::new(),
            spoken: Vec::new(),
            download: None,
            workers_stopped: 0,
            worker: None,
        };
        tab.go(address);
        tab
    }

    pub fn reloaded(&self) -> Tab {
        Tab::with(&self.disk, &self.address)
    }

    pub fn go(&mut self, address: &str) {
        self.address = address.into();
        self.send(Event::Address(address.into()));
    }

    pub fn send(&mut self, event: Event) {
        NOW.set(NOW.get() + 1);
        for effect in self.app.update(event, NOW.get()) {
            match effect {
                Effect::Address { fragment, .. } => self.address = fragment,
                Effect::Post(request) => assert!(self.posted.replace(request).is_none(), "two requests are out"),
                Effect::StopWorker => (self.posted, self.workers_stopped) = (None, self.workers_stopped + 1),
                Effect::After { millis, event } => self.timers.push((millis, event)),
                Effect::Fetch { path, then } => self.send(then(fs::read_to_string(format!("../../{path}")).ok())),
                Effect::Sound(sound) => self.sounds.push(sound),
                Effect::Announce(sentence) => self.spoken.push(sentence),
                Effect::Download { text, .. } => self.download = Some(text),
            }
        }
    }

    pub fn table(&self) -> &Session {
        self.app.table().expect("a game is on the screen")
    }

    pub fn game(&self) -> String {
        self.table().game.to_string()
    }

    pub fn notice(&self) -> &str {
        self.app.notice().map_or("", |notice| &notice.text)
    }

    pub fn take_offer(&mut self) {
        let (_, event) = self.app.notice().and_then(|notice| notice.offer.clone()).expect("something is offered");
        self.send(event);
    }

    pub fn draw(&mut self, lines: &str) {
        lines.split(' ').for_each(|name| self.send(Event::Draw(line(name))));
    }

    /// Fires the timers of up to a second: the pauses, but not the worker's deadline.
    pub fn pause(&mut self) {
        self.wait(1000);
    }

    pub fn wait(&mut self, longest: u32) {
        let due: Vec<_> = self.timers.extract_if(.., |(millis, _)| *millis <= longest).collect();
        due.into_iter().for_each(|(_, event)| self.send(event));
    }

    /// Has the worker answer with a line of the test's choosing.
    pub fn reply(&mut self, name: &str) {
        self.posted.take().expect("the worker was asked");
        self.send(Event::WorkerReplied(serde_json::to_string(&Reply::Chosen(Some(line(name)))).unwrap()));
    }

    /// Plays lines for whoever is to move, the person or the computer.
    pub fn script(&mut self, lines: &[&str]) {
        for name in lines {
            if self.app.can_draw() {
                self.draw(name);
            } else {
                self.reply(name);
                self.pause();
            }
        }
    }

    /// Runs the real worker and the pauses until only the person is waited for.
    pub fn settle(&mut self) {
        while self.posted.is_some() || self.timers.iter().any(|&(millis, _)| millis <= 1000) {
            if let Some(request) = self.posted.take() {
                let ticks = Cell::new(0.0);
                let clock = || ticks.replace(ticks.get() + 1.0);
                let reply = self.worker.get_or_insert_default().answer(&request, &clock).unwrap();
                self.send(Event::WorkerReplied(reply));
            }
            self.pause();
        }
    }

    /// Draws the first free line each turn until the game ends.
    pub fn play_out(&mut self) {
        self.settle();
        while let Some(line) = self.table().game.position().free().first() {
            assert!(self.app.can_draw());
            self.send(Event::Draw(line));
            self.settle();
        }
    }

    /// Wins a new 2x2 game against a level.
    pub fn beat(&mut self, level: &str) {
        self.go(&format!("#/new?size=2x2&vs={level}"));
        self.script(&WON_GAME);
    }
}

pub fn let_a_minute_pass() {
    NOW.set(NOW.get() + 60_000);
}

pub fn line(name: &str) -> Line {
    name.parse().unwrap()
}
