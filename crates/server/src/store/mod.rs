//! Where rooms are kept. A store knows a room only as a text with a number.

mod embedded;
mod redis;

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use dotbox_party::live::Code;
use tokio::sync::mpsc;

pub use embedded::InUse;

pub struct Store(Kind);

enum Kind {
    Embedded(embedded::Embedded),
    Redis(Box<redis::Redis>),
}

/// What a shared store passes on from the servers that use it, this one included.
#[derive(Debug, PartialEq, Eq)]
pub enum Notice {
    Saved(Code, String),
    /// Something about a room that is not worth storing.
    Signal(Code, String),
    /// Notices begin here, and any before may have been missed.
    Gap,
}

impl Store {
    /// A database in `folder`, for one server at a time. The error is [`InUse`] if another has it.
    pub fn embedded(folder: &Path) -> Result<Store> {
        embedded::Embedded::open(folder).map(|store| Store(Kind::Embedded(store)))
    }

    pub async fn redis(url: &str) -> Result<Store> {
        redis::Redis::connect(url).await.map(|store| Store(Kind::Redis(Box::new(store))))
    }

    pub async fn load(&self, code: Code) -> Result<Option<String>> {
        match &self.0 {
            Kind::Embedded(store) => store.load(code).await,
            Kind::Redis(store) => store.load(code).await,
        }
    }

    /// Keeps a text for `lifetime`, and returns true once it is on disk. Returns false, and changes nothing, if one
    /// with this number or a higher one is there. After an error it may or may not have been kept.
    pub async fn save(&self, code: Code, number: u32, text: String, lifetime: Duration) -> Result<bool> {
        match &self.0 {
            Kind::Embedded(store) => store.save(code, number, text, lifetime).await,
            Kind::Redis(store) => store.save(code, number, text, lifetime).await,
        }
    }

    /// Makes a write that stores no room.
    pub async fn check(&self) -> Result<()> {
        match &self.0 {
            Kind::Embedded(store) => store.check().await,
            Kind::Redis(store) => store.check().await,
        }
    }

    /// Tells the other servers, if there can be any. It may be lost.
    pub fn signal(&self, code: Code, text: impl FnOnce() -> String) {
        if let Kind::Redis(store) = &self.0 {
            store.signal(code, &text());
        }
    }

    /// `None` unless the store is shared.
    pub fn notices(&self) -> Option<mpsc::Receiver<Notice>> {
        if let Kind::Redis(store) = &self.0 { Some(store.notices()) } else { None }
    }
}
