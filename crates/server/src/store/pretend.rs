//! A shared store in memory, for tests that run on a paused clock. It fails in the ways that Redis does.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep};

use super::{Document, Key, Kind, Notice, Order, Save, Store, Unanswered};

const ROUND_TRIP: Duration = Duration::from_millis(10);
const PATIENCE: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Health {
    #[default]
    Working,
    /// It answers nothing, and makes the saves that it was sent when it goes on.
    Stalled,
    Stopped,
    Full,
}

#[derive(Clone, Default)]
pub struct Contents {
    pub documents: BTreeMap<Key, Document>,
    deadlines: BTreeMap<Key, u64>,
}

#[derive(Default)]
pub struct State {
    pub contents: Contents,
    /// Every save that was made, with the document that it replaced.
    pub log: Vec<(Key, Option<Document>, Document)>,
    health: Health,
    late_saves: Vec<Save>,
    followers: BTreeMap<u32, (BTreeSet<Key>, mpsc::Sender<Notice>)>,
}

#[derive(Clone)]
pub struct Pretend {
    state: Arc<Mutex<State>>,
    born: Instant,
}

pub struct Link {
    pub notices: Option<mpsc::Receiver<Notice>>,
    store: Pretend,
    server: u32,
}

impl State {
    fn is_reachable(&self) -> bool {
        matches!(self.health, Health::Working | Health::Full)
    }

    fn publish(&self, key: Key, notice: impl Fn() -> Notice) {
        for (_, notices) in self.followers.values().filter(|(followed, _)| followed.contains(&key)) {
            _ = notices.try_send(notice());
        }
    }

    fn save(&mut self, Save { key, replaces, document, deadline, .. }: Save) -> bool {
        let fits = self.contents.documents.get(&key).map(|it| it.number) == replaces;
        if fits {
            self.log.push((key, self.contents.documents.insert(key, document.clone()), document.clone()));
            self.set_deadline(key, deadline);
            self.publish(key, || Notice::Saved(key, document.clone()));
        }
        fits
    }

    fn set_deadline(&mut self, key: Key, deadline: Option<u64>) {
        self.contents.deadlines.remove(&key);
        self.contents.deadlines.extend(deadline.map(|deadline| (key, deadline)));
    }

    pub fn set_health(&mut self, health: Health) {
        let was_reachable = self.is_reachable();
        self.health = health;
        for save in std::mem::take(&mut self.late_saves) {
            self.save(save);
        }
        for (followed, notices) in self.followers.values() {
            match (was_reachable, self.is_reachable()) {
                (true, false) => _ = notices.try_send(Notice::Away),
                (false, true) => followed.iter().for_each(|&key| _ = notices.try_send(Notice::Following(key))),
                _ => {}
            }
        }
    }

    /// Nothing more is heard from that server.
    pub fn cut_off(&mut self, server: u32) {
        self.followers.remove(&server);
    }
}

impl Pretend {
    pub fn new() -> Pretend {
        Pretend { state: Arc::default(), born: Instant::now() }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    pub fn link(&self, server: u32) -> Store {
        let (sender, notices) = mpsc::channel(1024);
        self.state().followers.insert(server, (BTreeSet::new(), sender));
        Store(Kind::Pretend(Link { notices: Some(notices), store: self.clone(), server }))
    }
}

impl Link {
    async fn reach(&self) -> Result<MutexGuard<'_, State>> {
        sleep(ROUND_TRIP).await;
        let asked = Instant::now();
        while self.store.state().health == Health::Stalled && asked.elapsed() < PATIENCE {
            sleep(PATIENCE / 10).await;
        }
        let state = self.store.state();
        ensure!(state.is_reachable(), "the store is away");
        Ok(state)
    }

    pub async fn load(&self, key: Key) -> Result<Option<Document>> {
        Ok(self.reach().await?.contents.documents.get(&key).cloned())
    }

    pub async fn save(&self, save: Save) -> Result<bool> {
        sleep(ROUND_TRIP).await;
        let is_stalled = self.store.state().health == Health::Stalled;
        if is_stalled {
            self.store.state().late_saves.push(save);
            sleep(PATIENCE).await;
            return Err(anyhow!(Unanswered));
        }
        let mut state = self.store.state();
        ensure!(state.health == Health::Working, "the store is full or away");
        Ok(state.save(save))
    }

    pub async fn due(&self, time: u64, most: usize) -> Result<Vec<(Key, u64)>> {
        let deadlines = self.reach().await?.contents.deadlines.clone();
        Ok(deadlines.into_iter().filter(|&(_, deadline)| deadline <= time).take(most).collect())
    }

    pub async fn move_deadline(&self, key: Key, from: u64, to: Option<u64>) -> Result<()> {
        let mut state = self.reach().await?;
        if state.contents.deadlines.get(&key) == Some(&from) {
            state.set_deadline(key, to);
        }
        Ok(())
    }

    pub async fn check(&self) -> Result<()> {
        ensure!(self.reach().await?.health == Health::Working, "the store is full");
        Ok(())
    }

    pub async fn time(&self) -> Result<u64> {
        drop(self.reach().await?);
        Ok(1_000_000 + self.store.born.elapsed().as_millis() as u64)
    }

    pub fn order(&self, order: Order) {
        let mut state = self.store.state();
        let is_reachable = state.is_reachable();
        let Some((followed, notices)) = state.followers.get_mut(&self.server) else { return };
        match order {
            Order::Follow(key) if followed.insert(key) && is_reachable => _ = notices.try_send(Notice::Following(key)),
            Order::Unfollow(key) => _ = followed.remove(&key),
            Order::Signal(key, text) if is_reachable => state.publish(key, || Notice::Signal(key, text.clone())),
            Order::Follow(_) | Order::Signal(..) => {}
        }
    }
}
