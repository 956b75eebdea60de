//! A pretend browser tab, whose timers fire and whose worker answers only when a test says so.

use dotbox_app::{
    Action, App, BoardInput, Boot, Effect, Environment, Event, Route, Session, Setting, Ticket,
    panel::Notes,
    route::StoredAt,
    screens::{
        Opener, analysis, exercise, history, live, menu, open, planner, play, play::Play, print, review, settings,
        studies, waiting,
    },
    services::{
        jobs::{Device, WorkerId},
        socket::SocketOrder,
        store::{Storage, StorageError, StoredGame, Wins},
    },
    sound::Sound,
    study,
};
use dotbox_engine::Network;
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
    /// The most letters that keys and texts may have in all.
    pub quota: Rc<Cell<Option<usize>>>,
    pub letters_read: Rc<Cell<usize>>,
}

impl Disk {
    /// With a text where version 1 kept its data.
    pub fn holding(text: &str) -> Disk {
        let disk = Disk::default();
        disk.items.borrow_mut().insert("dotbox".into(), text.into());
        disk
    }

    pub fn text(&self) -> String {
        self.items.borrow()["dotbox"].clone()
    }

    /// Another browser that has the same data.
    pub fn cloned(&self) -> Disk {
        Disk { items: Rc::new(RefCell::new(self.items.borrow().clone())), ..Disk::default() }
    }

    pub fn letters(&self) -> usize {
        self.items.borrow().iter().map(|(key, text)| key.len() + text.chars().count()).sum()
    }

    fn allow(&self, is_write: bool) -> Result<(), StorageError> {
        if self.is_blocked.get() || is_write && self.is_full.get() { Err(StorageError) } else { Ok(()) }
    }
}

impl Storage for Disk {
    fn keys(&self) -> Result<Vec<String>, StorageError> {
        self.allow(false).map(|()| self.items.borrow().keys().cloned().collect())
    }

    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        let text = self.allow(false).map(|()| self.items.borrow().get(key).cloned())?;
        self.letters_read.set(self.letters_read.get() + text.as_ref().map_or(0, |text| text.chars().count()));
        Ok(text)
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StorageError> {
        let size = |text: &str| key.len() + text.chars().count();
        let freed = self.items.borrow().get(key).map_or(0, |old| size(old));
        if self.quota.get().is_some_and(|quota| self.letters() - freed + size(text) > quota) {
            return Err(StorageError);
        }
        self.allow(true).map(|()| drop(self.items.borrow_mut().insert(key.into(), text.into())))
    }

    fn remove(&self, key: &str) -> Result<(), StorageError> {
        self.allow(false).map(|()| drop(self.items.borrow_mut().remove(key)))
    }
}

thread_local! {
    static SEED: Cell<u64> = const { Cell::new(0) };
    /// Milliseconds, shared by a test's tabs.
    static NOW: Cell<u64> = const { Cell::new(1_800_000_000_000) };
    /// The same, but no change of date moves it.
    pub static STEADY_TIME: Cell<u64> = const { Cell::new(0) };
}

/// What a test does. The review and the analysis board share their study's messages.
pub enum Tap {
    Anywhere(Action),
    AtTheDesk(study::Message),
}

macro_rules! taps {
    ($variant:ident: $($kind:ty),*) => {$(
        impl From<$kind> for Tap {
            fn from(tap: $kind) -> Tap {
                Tap::$variant(tap.into())
            }
        }
    )*};
}

taps!(AtTheDesk: study::Message, study::Edit);
taps!(Anywhere: Action, Route, Setting, BoardInput, print::Message);

taps!(Anywhere: analysis::Message, exercise::Message, history::Message, live::Message, menu::Message, open::Message);
taps!(Anywhere: planner::Message, play::Message, review::Message, settings::Message, studies::Message, waiting::Message);

#[derive(Default)]
pub struct Helper {
    pub posted: Option<String>,
    worker: Option<Worker>,
}

pub struct Tab {
    pub app: App,
    pub disk: Disk,
    pub address: String,
    /// The request that the worker has, unanswered.
    pub posted: Option<String>,
    /// The helpers that run, by their place in the pool.
    pub helpers: BTreeMap<usize, Helper>,
    /// What has been asked of the socket, and not yet carried out.
    pub socket_orders: Vec<SocketOrder>,
    /// The same for the second socket.
    pub side_orders: Vec<SocketOrder>,
    pub timers: Vec<(u32, Ticket)>,
    /// The addresses before this one in the browser's history.
    pub earlier: Vec<String>,
    pub address_changes: usize,
    pub fetched: Vec<String>,
    /// Given a path, what the host sends in place of the file.
    pub host_fault: fn(&str) -> Option<Option<String>>,
    pub asked_to_persist: usize,
    pub sounds: Vec<Sound>,
    pub spoken: Vec<String>,
    pub download: Option<String>,
    pub workers_stopped: usize,
    /// The file that the worker will be given.
    pub network: &'static [u8],
    worker: Option<Worker>,
}

impl Tab {
    pub fn open(address: &str) -> Tab {
        Tab::with(&Disk::default(), address)
    }

    pub fn with(disk: &Disk, address: &str) -> Tab {
        Tab::on(Device::default(), disk, address)
    }

    pub fn on(device: Device, disk: &Disk, address: &str) -> Tab {
        let storage = Box::new(disk.clone());
        let environment = Environment {
            storage,
            languages: vec!["en-GB".into()],
            seed: SEED.replace(SEED.get() + 1),
            utc_offset_minutes: 0,
            device,
        };
        let boot = Boot::new(environment);
        let path = boot.texts_path();
        let mut tab = Tab {
            app: boot.finish(&site_file(&path).unwrap()).unwrap(),
            earlier: Vec::new(),
            address_changes: 0,
            fetched: vec![path],
            host_fault: |_| None,
            asked_to_persist: 0,
            disk: disk.clone(),
            address: String::new(),
            posted: None,
            helpers: BTreeMap::new(),
            socket_orders: Vec::new(),
            side_orders: Vec::new(),
            timers: Vec::new(),
            sounds: Vec::new(),
            spoken: Vec::new(),
            download: None,
            workers_stopped: 0,
            network: Network::FILE,
            worker: None,
        };
        tab.go(address);
        tab
    }

    pub fn reloaded(&self) -> Tab {
        Tab::with(&self.disk, &self.address)
    }

    pub fn go(&mut self, address: &str) {
        self.earlier.push(std::mem::replace(&mut self.address, address.into()));
        self.send(Event::Address(address.into()));
        // A person takes longer over the next address than the browser's limit asks.
        self.pay_for_address();
    }

    pub fn back(&mut self) {
        self.address = self.earlier.pop().expect("there is somewhere to go back to");
        self.send(Event::Address(self.address.clone()));
    }

    fn pay_for_address(&mut self) {
        while let Some(at) = self.timers.iter().position(|&(millis, _)| millis == 500) {
            let (_, ticket) = self.timers.remove(at);
            self.send(Event::TimeUp(ticket));
        }
    }

    pub fn act(&mut self, tap: impl Into<Tap>) {
        let action = match tap.into() {
            Tap::Anywhere(action) => action,
            Tap::AtTheDesk(message) if self.app.screen_as::<review::Reviewer>().is_some() => {
                review::Message::Study(message).into()
            }
            Tap::AtTheDesk(message) => analysis::Message::Study(message).into(),
        };
        self.send(Event::Act(action));
    }

    pub fn send(&mut self, event: Event) {
        NOW.set(NOW.get() + 1);
        self.app.set_steady_time(STEADY_TIME.get());
        let mut arrivals = Vec::new();
        for effect in self.app.update(event, NOW.get()) {
            match effect {
                Effect::Address { fragment, replace } => {
                    let before = std::mem::replace(&mut self.address, fragment);
                    self.earlier.extend((!replace).then_some(before));
                    self.address_changes += 1;
                }
                Effect::Post(worker, request) => {
                    assert!(self.posted_to(worker).replace(request).is_none(), "two requests are out")
                }
                Effect::StopWorker(WorkerId::FIRST) => {
                    (self.posted, self.workers_stopped) = (None, self.workers_stopped + 1)
                }
                Effect::StopWorker(helper) => _ = self.helpers.remove(&helper.0),
                Effect::Socket(order) => self.socket_orders.push(order),
                Effect::SideSocket { order, .. } => self.side_orders.push(order),
                Effect::After { millis, ticket } => self.timers.push((millis, ticket)),
                Effect::Fetch(path) => {
                    self.fetched.push(path.clone());
                    arrivals.push(Event::Fetched {
                        text: (self.host_fault)(&path).unwrap_or_else(|| site_file(&path)),
                        path,
                    });
                }
                Effect::LoadChunk(chunk) => {
                    let opener = Opener::of(chunk);
                    self.fetched.push(format!("{chunk:?}"));
                    arrivals.push(Event::ChunkLoaded(chunk, (self.host_fault)("code").is_none().then_some(opener)));
                }
                Effect::Persist => self.asked_to_persist += 1,
                Effect::Sound(sound) => self.sounds.push(sound),
                Effect::Announce(sentence) => self.spoken.push(sentence),
                Effect::Download { text, .. } => self.download = Some(text),
            }
        }
        arrivals.into_iter().for_each(|event| self.send(event));
    }

    pub fn session(&self) -> &Session {
        self.app.screen_as::<Play>().expect("a game is on the screen").session()
    }

    pub fn can_draw(&self) -> bool {
        self.app.screen_as().is_some_and(Play::can_draw)
    }

    pub fn stored_at(&self) -> StoredAt {
        let Route::Play(at) = self.app.screen().route() else { panic!("no stored game is on the screen") };
        at
    }

    pub fn game(&self) -> String {
        self.session().game().to_string()
    }

    pub fn notes(&self) -> Notes {
        self.app.screen().notes(self.app.services())
    }

    pub fn notice(&self) -> &str {
        self.app.services().notice.as_ref().map_or("", |notice| &notice.text)
    }

    pub fn take_offer(&mut self) {
        let offer = self.app.services().notice.clone().and_then(|notice| notice.offer?.action);
        self.act(offer.expect("something is offered"));
    }

    /// The games that the menu lists.
    pub fn unfinished(&self) -> Vec<String> {
        games(self.app.store().in_progress())
    }

    pub fn wins(&self, level: &str) -> Wins {
        self.app.store().wins(level.parse().unwrap())
    }

    /// Each seat of the board, as its name and colour.
    pub fn seats(&self) -> Vec<String> {
        self.app
            .board()
            .unwrap()
            .seats
            .iter()
            .map(|(_, seat)| format!("{} {}", seat.name, seat.colour.name()))
            .collect()
    }

    pub fn export(&mut self) -> String {
        let address = self.address.clone();
        self.go("#/settings");
        self.act(settings::Message::ExportData);
        self.go(&address);
        self.download.take().unwrap()
    }

    pub fn import(&mut self, file: &str) {
        self.go("#/settings");
        self.act(settings::Message::ImportData(file.into()));
    }

    pub fn storage_changed(&mut self) {
        self.send(Event::StorageChanged(None));
    }

    /// The link that the share dialog offers after this action.
    pub fn shared(&mut self, action: impl Into<Tap>) -> String {
        self.act(action);
        self.app.services().sharing.as_ref().expect("there is something to share").route.to_string()
    }

    pub fn draw(&mut self, lines: &str) {
        lines.split(' ').for_each(|name| self.act(BoardInput::Draw(line(name))));
    }

    /// Fires the timers of up to a second: the pauses, but not the worker's deadline.
    pub fn pause(&mut self) {
        self.wait(1000);
    }

    pub fn wait(&mut self, longest: u32) {
        let due: Vec<_> = self.timers.extract_if(.., |(millis, _)| *millis <= longest).collect();
        due.into_iter().for_each(|(_, ticket)| self.send(Event::TimeUp(ticket)));
    }

    /// Has the worker answer with a line of the test's choosing.
    pub fn reply(&mut self, name: &str) {
        self.posted.take().expect("the worker was asked");
        self.send(Event::WorkerReplied(
            WorkerId::FIRST,
            serde_json::to_string(&<Reply>::Chosen(Some(line(name)))).unwrap(),
        ));
    }

    /// Plays lines for whoever is to move, the person or the computer.
    pub fn script(&mut self, lines: &[&str]) {
        for name in lines {
            if self.can_draw() {
                self.draw(name);
            } else {
                self.reply(name);
                self.pause();
            }
        }
    }

    fn posted_to(&mut self, worker: WorkerId) -> &mut Option<String> {
        if worker == WorkerId::FIRST { &mut self.posted } else { &mut self.helpers.entry(worker.0).or_default().posted }
    }

    /// The workers that have a request.
    pub fn busy(&self) -> Vec<WorkerId> {
        let helpers = self.helpers.iter().filter(|(_, helper)| helper.posted.is_some()).map(|(&at, _)| WorkerId(at));
        self.posted.iter().map(|_| WorkerId::FIRST).chain(helpers).collect()
    }

    /// Has the real worker answer its request, if it has one.
    pub fn run_worker(&mut self, id: WorkerId) {
        let Some(request) = self.posted_to(id).take() else { return };
        let real = self.helpers.get_mut(&id.0).map_or(&mut self.worker, |helper| &mut helper.worker);
        let ticks = Cell::new(0.0);
        let clock = || ticks.replace(ticks.get() + 1.0);
        let reply = real.get_or_insert_with(|| worker(self.network)).answer(&request, &clock).unwrap();
        self.send(Event::WorkerReplied(id, reply));
    }

    /// Runs the real workers and the pauses until only the person is waited for.
    pub fn settle(&mut self) {
        while !self.busy().is_empty() || self.timers.iter().any(|&(millis, _)| millis <= 1000) {
            self.busy().into_iter().for_each(|worker| self.run_worker(worker));
            self.pause();
        }
    }

    /// Draws the first free line each turn until the game ends.
    pub fn play_out(&mut self) {
        self.settle();
        while let Some(line) = self.session().game().position().free().first() {
            assert!(self.can_draw());
            self.act(BoardInput::Draw(line));
            self.settle();
        }
    }

    /// Wins a new 2x2 game against a level.
    pub fn beat(&mut self, level: &str) {
        self.go(&format!("#/new?size=2x2&vs={level}"));
        self.script(&WON_GAME);
    }
}

pub fn worker(network: &[u8]) -> Worker {
    let mut worker = Worker::default();
    worker.load_network(network);
    worker
}

pub fn games(stored: Vec<StoredGame>) -> Vec<String> {
    stored.iter().map(|stored| stored.session.game().to_string()).collect()
}

fn site_file(path: &str) -> Option<String> {
    fs::read_to_string(format!("../../{path}")).ok()
}

pub fn set_clock_back_a_year() {
    NOW.set(NOW.get() - 365 * 86_400_000);
}

pub fn set_clock_back(days: u64) {
    NOW.set(NOW.get() - days * 86_400_000);
}

pub fn pass_days(days: u64) {
    NOW.set(NOW.get() + days * 86_400_000);
}

pub fn line(name: &str) -> Line {
    name.parse().unwrap()
}
