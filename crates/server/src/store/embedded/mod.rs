//! Documents in one redb file. A thread owns it, and commits whatever has queued up with a single flush.

mod file;
mod tables;

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use redb::Database;
use tokio::sync::oneshot;

use super::{Document, Key, Save, Unanswered, system_time};
pub use file::InUse;
use tables::{Reply, Request};

const SWEEP_INTERVAL: Duration = Duration::from_secs(60 * 60);
/// Between the steps of a sweep, so that lines get their turn.
const SWEEP_PAUSE: Duration = Duration::from_millis(10);
/// How long the disk may take before the store counts as away.
const PATIENCE: Duration = Duration::from_secs(10);

pub struct Embedded {
    jobs: Option<mpsc::Sender<Job>>,
    thread: Option<thread::JoinHandle<()>>,
}

type Job = (Request, oneshot::Sender<Result<Reply>>);

impl Embedded {
    pub fn open(folder: &Path) -> Result<Embedded> {
        let path = folder.join("rooms.redb");
        let database = file::create_if_missing(folder, &path).and_then(|()| file::open(&path));
        let database = Some(database.with_context(|| format!("rooms cannot be kept in {}", folder.display()))?);
        let (jobs, queue) = mpsc::channel();
        let thread =
            thread::Builder::new().name("store".into()).spawn(move || Keeper { path, database }.run(&queue))?;
        Ok(Embedded { jobs: Some(jobs), thread: Some(thread) })
    }

    async fn ask(&self, request: Request) -> Result<Reply> {
        let (reply, answer) = oneshot::channel();
        if let Some(jobs) = &self.jobs {
            _ = jobs.send((request, reply));
        }
        tokio::time::timeout(PATIENCE, answer).await.context(Unanswered)?.context("the store's thread has ended")?
    }

    pub async fn load(&self, key: Key) -> Result<Option<Document>> {
        Ok(self.ask(Request::Load(key)).await?.document)
    }

    pub async fn save(&self, save: Save) -> Result<bool> {
        Ok(self.ask(Request::Save(save)).await?.has_written)
    }

    pub async fn due(&self, time: u64, most: usize) -> Result<Vec<(Key, u64)>> {
        Ok(self.ask(Request::Due { time, most }).await?.due)
    }

    pub async fn move_deadline(&self, key: Key, from: u64, to: Option<u64>) -> Result<()> {
        self.ask(Request::MoveDeadline { key, from, to }).await.map(drop)
    }

    /// A commit that needs no new pages works on a full disk, so this one takes more than any room does.
    pub async fn check(&self) -> Result<()> {
        self.ask(Request::AddFiller).await?;
        self.ask(Request::RemoveFiller).await.map(drop)
    }

    pub async fn time(&self) -> Result<u64> {
        Ok(system_time())
    }
}

/// Closes the file, so that the next start need not repair it.
impl Drop for Embedded {
    fn drop(&mut self) {
        self.jobs = None;
        self.thread.take().map(thread::JoinHandle::join);
    }
}

struct Keeper {
    path: PathBuf,
    database: Option<Database>,
}

impl Keeper {
    fn run(mut self, queue: &mpsc::Receiver<Job>) {
        let (mut sweep_at, mut swept_to) = (Instant::now(), None);
        loop {
            match queue.recv_timeout(sweep_at.saturating_duration_since(Instant::now())) {
                Ok(first) => self.answer([first].into_iter().chain(queue.try_iter())),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
            if Instant::now() >= sweep_at {
                let swept = self.with(|database| tables::sweep_step(database, swept_to.as_deref()));
                let pause = match &swept {
                    Ok(Some(_)) => SWEEP_PAUSE,
                    Ok(None) => SWEEP_INTERVAL,
                    Err(_) => PATIENCE,
                };
                (sweep_at, swept_to) = (Instant::now() + pause, swept.unwrap_or_default());
            }
        }
    }

    fn answer(&mut self, jobs: impl Iterator<Item = Job>) {
        let (requests, replies): (Vec<_>, Vec<_>) = jobs.unzip();
        match self.with(|database| tables::carry_out(database, requests)) {
            Ok(answers) => {
                for (reply, answer) in replies.into_iter().zip(answers) {
                    _ = reply.send(Ok(answer));
                }
            }
            Err(error) => {
                for reply in replies {
                    let copy = anyhow!("{error:#}");
                    _ = reply.send(Err(if error.is::<Unanswered>() { copy.context(Unanswered) } else { copy }));
                }
            }
        }
    }

    /// After a failed write, redb does nothing more until it has been opened again.
    fn with<T>(&mut self, work: impl FnOnce(&Database) -> Result<T>) -> Result<T> {
        let database = self.database.take().map_or_else(|| file::open(&self.path), Ok)?;
        let (outcome, database) = file::guarded(&self.path, || Ok((work(&database)?, database)))?;
        self.database = Some(database);
        Ok(outcome)
    }
}
