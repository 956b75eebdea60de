//! What is kept in the browser. `docs/storage.md` describes the format.

mod saved;
mod store;
mod transfer;

pub use saved::{MOST_GAMES, SHORTEST_SIDE, Saved, Settings, Tally, Theme, Unreadable};
pub(crate) use store::Store;
pub use store::{Storage, StorageError};
pub use transfer::MOST_IMPORT_BYTES;
