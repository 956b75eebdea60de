//! What is derived from a page's secret, which is itself never stored.

use dotbox_party::live::{Code, Holder, Opening, Secret};
use sha2::{Digest, Sha256};

pub fn hash(purpose: &str, text: &str) -> u128 {
    let digest: [u8; 32] = Sha256::new().chain_update(purpose).chain_update(text).finalize().into();
    digest[..16].iter().fold(0, |number, &byte| number << 8 | u128::from(byte))
}

pub fn holder(secret: &Secret) -> Holder {
    Holder(hash("seat", secret.as_str()))
}

/// The code for a new room, which is the same for both players of a game by link. A later `attempt` is for when it is
/// taken.
pub fn code_for(secret: &Secret, opening: &Opening, attempt: u32) -> Code {
    let game = opening.by_link.as_ref().map(|_| format!("game {} on {}", opening.id, opening.game.size()));
    Code::new(hash(&format!("code {attempt}"), game.as_deref().unwrap_or(secret.as_str())) as u64)
}
