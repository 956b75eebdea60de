//! Rooms in one redb file. A thread owns it, and commits whatever has queued up with a single flush.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{fmt, fs, thread};

use anyhow::{Context, Result, anyhow};
use dotbox_party::live::Code;
use redb::{Database, DatabaseError, ReadableTable, TableDefinition};
use tokio::sync::oneshot;

use crate::rooms::now;

/// A room's number, the time at which it expires, and its text.
const ROOMS: TableDefinition<&str, (u32, u64, &str)> = TableDefinition::new("rooms");
const CACHE_BYTES: usize = 32 << 20;
const SWEEP_INTERVAL: Duration = Duration::from_secs(60 * 60);

/// Another server has the folder.
#[derive(Debug)]
pub struct InUse;

impl fmt::Display for InUse {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("another server is using it")
    }
}

impl std::error::Error for InUse {}

pub struct Embedded {
    jobs: Option<mpsc::Sender<Job>>,
    thread: Option<thread::JoinHandle<()>>,
}

enum Request {
    Load(Code),
    Save { code: Code, number: u32, text: String, expiry: u64 },
    Check,
}

#[derive(Default)]
struct Reply {
    text: Option<String>,
    is_saved: bool,
}

type Job = (Request, oneshot::Sender<Result<Reply>>);

impl Embedded {
    pub fn open(folder: &Path) -> Result<Embedded> {
        let path = folder.join("rooms.redb");
        let database = fs::create_dir_all(folder).map_err(Into::into).and_then(|()| open_and_sweep(&path));
        let database = database.with_context(|| format!("rooms cannot be kept in {}", folder.display()))?;
        let (jobs, queue) = mpsc::channel();
        let thread = thread::Builder::new().name("store".into()).spawn(move || work(path, database, &queue))?;
        Ok(Embedded { jobs: Some(jobs), thread: Some(thread) })
    }

    async fn ask(&self, request: Request) -> Result<Reply> {
        let (reply, answer) = oneshot::channel();
        _ = self.jobs.as_ref().map(|jobs| jobs.send((request, reply)));
        answer.await.context("the store's thread has ended")?
    }

    pub async fn load(&self, code: Code) -> Result<Option<String>> {
        Ok(self.ask(Request::Load(code)).await?.text)
    }

    pub async fn save(&self, code: Code, number: u32, text: String, lifetime: Duration) -> Result<bool> {
        let expiry = now() + lifetime.as_millis() as u64;
        Ok(self.ask(Request::Save { code, number, text, expiry }).await?.is_saved)
    }

    pub async fn check(&self) -> Result<()> {
        self.ask(Request::Check).await.map(drop)
    }
}

/// Closes the file, so that the next start need not repair it.
impl Drop for Embedded {
    fn drop(&mut self) {
        self.jobs = None;
        self.thread.take().map(thread::JoinHandle::join);
    }
}

fn open_and_sweep(path: &Path) -> Result<Database> {
    // Later releases of redb read only that format.
    let database = match Database::builder().create_with_file_format_v3(true).set_cache_size(CACHE_BYTES).create(path) {
        Err(DatabaseError::DatabaseAlreadyOpen) => return Err(InUse.into()),
        opened => opened?,
    };
    sweep(&database)?;
    Ok(database)
}

fn sweep(database: &Database) -> Result<()> {
    let (transaction, now) = (database.begin_write()?, now());
    transaction.open_table(ROOMS)?.retain(|_, (_, expiry, _)| expiry > now)?;
    Ok(transaction.commit()?)
}

fn work(path: PathBuf, database: Database, queue: &mpsc::Receiver<Job>) {
    let (mut database, mut swept) = (Some(database), Instant::now());
    loop {
        let first = match queue.recv_timeout(SWEEP_INTERVAL.saturating_sub(swept.elapsed())) {
            Err(RecvTimeoutError::Disconnected) => return,
            received => received.ok(),
        };
        let (requests, replies): (Vec<_>, Vec<_>) = first.into_iter().chain(queue.try_iter()).unzip();
        let is_sweep_due = swept.elapsed() >= SWEEP_INTERVAL;
        // After a failed write, redb does nothing more until it has been opened again.
        let outcome = database.take().map_or_else(|| open_and_sweep(&path), Ok).and_then(|open| {
            if is_sweep_due {
                sweep(&open)?;
            }
            carry_out(&open, requests).inspect(|_| database = Some(open))
        });
        if is_sweep_due {
            swept = Instant::now();
        }
        match outcome {
            Ok(answers) => replies.into_iter().zip(answers).for_each(|(reply, answer)| _ = reply.send(Ok(answer))),
            Err(error) => replies.into_iter().for_each(|reply| _ = reply.send(Err(anyhow!("{error:#}")))),
        }
    }
}

fn carry_out(database: &Database, requests: Vec<Request>) -> Result<Vec<Reply>> {
    let (transaction, now) = (database.begin_write()?, now());
    let mut rooms = transaction.open_table(ROOMS)?;
    let (mut replies, mut must_commit) = (Vec::with_capacity(requests.len()), false);
    for request in requests {
        let mut reply = Reply::default();
        match request {
            Request::Load(code) => {
                reply.text =
                    rooms.get(code.as_str())?.filter(|row| row.value().1 > now).map(|row| row.value().2.into());
            }
            Request::Save { code, number, text, expiry } => {
                reply.is_saved =
                    rooms.get(code.as_str())?.is_none_or(|row| row.value().0 < number || row.value().1 <= now);
                if reply.is_saved {
                    rooms.insert(code.as_str(), (number, expiry, text.as_str()))?;
                    must_commit = true;
                }
            }
            Request::Check => must_commit = true,
        }
        replies.push(reply);
    }
    drop(rooms);
    if must_commit {
        transaction.commit()?;
    } else {
        transaction.abort()?;
    }
    Ok(replies)
}

#[cfg(test)]
mod tests {
    use redb::ReadableTableMetadata;

    use super::*;

    #[tokio::test]
    async fn an_expired_room_leaves_the_file() {
        let folder = tempfile::tempdir().unwrap();
        let store = Embedded::open(folder.path()).unwrap();
        for (code, seconds) in [(1, 0), (2, 1000)] {
            store.save(Code::new(code), 1, "room".into(), Duration::from_secs(seconds)).await.unwrap();
        }
        drop(store);
        let database = open_and_sweep(&folder.path().join("rooms.redb")).unwrap();
        assert_eq!(database.begin_read().unwrap().open_table(ROOMS).unwrap().len().unwrap(), 1);
    }
}
