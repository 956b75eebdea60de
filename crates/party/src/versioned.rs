//! Stored documents that say which version of their format they are in.

use crate::live::Unreadable;
use serde::{Deserialize, de::DeserializeOwned};

/// Reads a document whose `version` is the current one.
pub fn read<T: DeserializeOwned>(text: &str, current: u32) -> Result<T, Unreadable> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    match serde_json::from_str(text) {
        Ok(Versioned { version }) if version == current => serde_json::from_str(text).map_err(|_| Unreadable::Damaged),
        Ok(Versioned { version }) if version > current => Err(Unreadable::LaterVersion),
        _ => Err(Unreadable::Damaged),
    }
}
