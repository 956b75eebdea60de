//! Making and opening the file. One that is damaged is never taken for a new one.

use std::cell::Cell;
use std::io::ErrorKind;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::Once;

use anyhow::Result;
use redb::{Database, DatabaseError, StorageError};
use tempfile::NamedTempFile;

const CACHE_BYTES: usize = 32 << 20;

/// Another server has the folder.
#[derive(Debug, thiserror::Error)]
#[error("another server is using it")]
pub struct InUse;

#[derive(Debug, thiserror::Error)]
#[error(
    "{} is damaged, and has been left as it is. Put a backup in its place, or move it away to start with no rooms",
    .0.display()
)]
struct Damaged(PathBuf);

/// The file gets its name only when it is whole, so an empty one has been cut.
pub fn create_if_missing(folder: &Path, path: &Path) -> Result<()> {
    std::fs::create_dir_all(folder)?;
    if path.try_exists()? {
        return Ok(());
    }
    let (file, new_path) = NamedTempFile::new_in(folder)?.into_parts();
    // Later releases of redb read only that format.
    drop(Database::builder().create_with_file_format_v3(true).create_file(file)?);
    match new_path.persist_noclobber(path) {
        Err(failure) if failure.error.kind() != ErrorKind::AlreadyExists => Err(failure.error.into()),
        _ => Ok(()),
    }
}

pub fn open(path: &Path) -> Result<Database> {
    guarded(path, || match Database::builder().set_cache_size(CACHE_BYTES).open(path) {
        Err(DatabaseError::DatabaseAlreadyOpen) => Err(InUse.into()),
        Err(DatabaseError::Storage(StorageError::Corrupted(_))) => Err(Damaged(path.into()).into()),
        Err(DatabaseError::Storage(StorageError::Io(error)))
            if matches!(error.kind(), ErrorKind::InvalidData | ErrorKind::UnexpectedEof) =>
        {
            Err(Damaged(path.into()).into())
        }
        opened => Ok(opened?),
    })
}

/// Runs some of redb, which reports most damage by a failed assertion.
pub fn guarded<T>(path: &Path, work: impl FnOnce() -> Result<T>) -> Result<T> {
    thread_local!(static IS_GUARDED: Cell<bool> = const { Cell::new(false) });
    static QUIETEN: Once = Once::new();
    QUIETEN.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !IS_GUARDED.get() {
                report(panic);
            }
        }));
    });
    IS_GUARDED.set(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    IS_GUARDED.set(false);
    outcome.unwrap_or_else(|_| Err(Damaged(path.into()).into()))
}
