//! What is in the file, and the transactions on it.

use std::io::ErrorKind;
use std::ops::Bound;

use anyhow::Result;
use redb::{CommitError, Database, ReadableTable, StorageError, Table, TableDefinition, WriteTransaction};

use crate::store::{Document, Key, Save, Unanswered, system_time};

/// A document's number, the date at which it expires, and its text.
const DOCUMENTS: TableDefinition<&str, (u32, u64, &str)> = TableDefinition::new("rooms");
const DEADLINES: TableDefinition<&str, u64> = TableDefinition::new("deadlines");
/// The same deadlines, in their order.
const AGENDA: TableDefinition<(u64, &str), ()> = TableDefinition::new("agenda");
const FILLER: TableDefinition<u32, &[u8]> = TableDefinition::new("filler");
const FILLER_KILOBYTES: u32 = 64;
/// A transaction keeps each page that it replaces, so a large one needs much of the disk.
const SWEEP_ROWS: usize = 100;

pub enum Request {
    Load(Key),
    Save(Save),
    Due { time: u64, most: usize },
    MoveDeadline { key: Key, from: u64, to: Option<u64> },
    AddFiller,
    RemoveFiller,
}

#[derive(Default)]
pub struct Reply {
    pub document: Option<Document>,
    pub due: Vec<(Key, u64)>,
    pub has_written: bool,
}

struct Tables<'a> {
    transaction: &'a WriteTransaction,
    documents: Table<'a, &'static str, (u32, u64, &'static str)>,
    deadlines: Table<'a, &'static str, u64>,
    agenda: Table<'a, (u64, &'static str), ()>,
    now: u64,
}

/// Commits if `work` says that it has written.
fn transact<T>(database: &Database, work: impl FnOnce(&mut Tables) -> Result<(T, bool)>) -> Result<T> {
    let transaction = database.begin_write()?;
    let (outcome, has_written) = work(&mut Tables {
        transaction: &transaction,
        documents: transaction.open_table(DOCUMENTS)?,
        deadlines: transaction.open_table(DEADLINES)?,
        agenda: transaction.open_table(AGENDA)?,
        now: system_time(),
    })?;
    if has_written {
        transaction.commit().map_err(commit_failure)?;
    } else {
        transaction.abort()?;
    }
    Ok(outcome)
}

/// A commit for which there was no room lacks pages, and is rolled back. Any other may be found whole.
fn commit_failure(error: CommitError) -> anyhow::Error {
    const NO_ROOM: [ErrorKind; 3] = [ErrorKind::StorageFull, ErrorKind::QuotaExceeded, ErrorKind::FileTooLarge];
    match &error {
        CommitError::Storage(StorageError::Io(cause)) if NO_ROOM.contains(&cause.kind()) => error.into(),
        _ => anyhow::Error::from(error).context(Unanswered),
    }
}

pub fn carry_out(database: &Database, requests: Vec<Request>) -> Result<Vec<Reply>> {
    transact(database, |tables| {
        let replies = requests.into_iter().map(|request| tables.answer(request)).collect::<Result<Vec<_>>>()?;
        let has_written = replies.iter().any(|reply| reply.has_written);
        Ok((replies, has_written))
    })
}

/// Removes what has expired among the next few documents, and returns the last one's name unless that was the end.
pub fn sweep_step(database: &Database, after: Option<&str>) -> Result<Option<String>> {
    transact(database, |tables| {
        let (mut expired, mut last) = (Vec::new(), None);
        let start = after.map_or(Bound::Unbounded, Bound::Excluded);
        for row in tables.documents.range::<&str>((start, Bound::Unbounded))?.take(SWEEP_ROWS) {
            let (name, document) = row?;
            if document.value().1 <= tables.now {
                expired.push(name.value().to_owned());
            }
            last = Some(name.value().to_owned());
        }
        for name in &expired {
            tables.documents.remove(name.as_str())?;
            tables.set_deadline(name, None)?;
        }
        Ok((last, !expired.is_empty()))
    })
}

impl Tables<'_> {
    fn answer(&mut self, request: Request) -> Result<Reply> {
        let mut reply = Reply::default();
        match request {
            Request::Load(key) => reply.document = self.load(key)?,
            Request::Save(Save { key, replaces, document, lifetime, deadline }) => {
                reply.has_written = self.load(key)?.map(|it| it.number) == replaces;
                if reply.has_written {
                    let expiry = self.now + lifetime.as_millis() as u64;
                    self.documents.insert(key.name(), (document.number, expiry, document.text.as_str()))?;
                    self.set_deadline(key.name(), deadline)?;
                }
            }
            Request::Due { time, most } => {
                for row in self.agenda.range(..(time.saturating_add(1), ""))?.take(most) {
                    let (entry, _) = row?;
                    let (deadline, name) = entry.value();
                    reply.due.extend(Key::named(name).map(|key| (key, deadline)));
                }
            }
            Request::MoveDeadline { key, from, to } => {
                reply.has_written = self.deadlines.get(key.name())?.is_some_and(|it| it.value() == from);
                if reply.has_written {
                    self.set_deadline(key.name(), to)?;
                }
            }
            Request::AddFiller => {
                let mut filler = self.transaction.open_table(FILLER)?;
                for row in 0..FILLER_KILOBYTES {
                    filler.insert(row, [1; 1024].as_slice())?;
                }
                reply.has_written = true;
            }
            Request::RemoveFiller => reply.has_written = self.transaction.delete_table(FILLER)?,
        }
        Ok(reply)
    }

    fn load(&self, key: Key) -> Result<Option<Document>> {
        let Some(row) = self.documents.get(key.name())? else { return Ok(None) };
        let (number, expiry, text) = row.value();
        Ok((expiry > self.now).then(|| Document { number, text: text.into() }))
    }

    fn set_deadline(&mut self, name: &str, deadline: Option<u64>) -> Result<()> {
        let earlier = match deadline {
            Some(deadline) => self.deadlines.insert(name, deadline)?,
            None => self.deadlines.remove(name)?,
        };
        if let Some(earlier) = earlier {
            self.agenda.remove((earlier.value(), name))?;
        }
        if let Some(deadline) = deadline {
            self.agenda.insert((deadline, name), ())?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use dotbox_party::live::Code;
    use redb::ReadableTableMetadata;

    use super::super::file;
    use super::*;

    #[test]
    fn rooms_that_expire_together_are_swept_without_the_file_growing() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("rooms.redb");
        file::create_if_missing(folder.path(), &path).unwrap();
        let database = file::open(&path).unwrap();
        let save = |index: u64| {
            let lifetime = Duration::from_secs(if index.is_multiple_of(1000) { 1000 } else { 0 });
            let document = Document { number: 1, text: "x".repeat(400) };
            Request::Save(Save { key: Key::Room(Code::new(index)), replaces: None, document, lifetime, deadline: None })
        };
        carry_out(&database, (0..3000).map(save).collect()).unwrap();

        let (before, mut swept_to) = (path.metadata().unwrap().len(), None);
        while let Some(last) = sweep_step(&database, swept_to.as_deref()).unwrap() {
            assert!(path.metadata().unwrap().len() <= before);
            swept_to = Some(last);
        }
        assert_eq!(database.begin_read().unwrap().open_table(DOCUMENTS).unwrap().len().unwrap(), 3);
    }
}
