//! A room as it is stored. `tests/fixtures/room-v1.json` is one.

use dotbox_party::live::{Code, Refusal, Room, Secret};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

const VERSION: u32 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Stored {
    version: u32,
    pub room: Room,
    /// For each seat, a hash of the secret that holds it. So a copy of the store takes nobody's seat.
    holders: [Option<String>; 4],
}

fn hash(secret: &Secret, purpose: &str) -> u128 {
    let digest: [u8; 32] = Sha256::new().chain_update(purpose).chain_update(secret.as_str()).finalize().into();
    digest[..16].iter().fold(0, |number, &byte| number << 8 | u128::from(byte))
}

fn holder(secret: &Secret) -> Option<String> {
    Some(format!("{:032x}", hash(secret, "seat")))
}

/// The code for a room that this secret opens. A later `attempt` is for when it is taken.
pub fn code_for(secret: &Secret, attempt: u32) -> Code {
    Code::new(hash(secret, &format!("code {attempt}")) as u64)
}

impl Stored {
    pub fn new(room: Room, opener: &Secret) -> Stored {
        Stored { version: VERSION, room, holders: [holder(opener), None, None, None] }
    }

    pub fn read(text: &str) -> Result<Stored, Refusal> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        match serde_json::from_str::<Stored>(text) {
            Ok(stored) if stored.version == VERSION && stored.room.is_sound() => Ok(stored),
            _ if serde_json::from_str::<Versioned>(text).is_ok_and(|it| it.version > VERSION) => Err(Refusal::Version),
            _ => {
                tracing::error!("a stored room is damaged");
                Err(Refusal::NoRoom)
            }
        }
    }

    pub fn write(&self) -> String {
        serde_json::to_string(self).expect("every key is a string")
    }

    pub fn with(&self, room: Room) -> Stored {
        Stored { version: VERSION, room, holders: self.holders.clone() }
    }

    pub fn seat_of(&self, secret: &Secret) -> Option<usize> {
        let wanted = holder(secret);
        self.holders.iter().position(|holder| *holder == wanted).filter(|&seat| self.is_held(seat))
    }

    /// A seat is lost when it goes to the computer.
    pub fn is_held(&self, seat: usize) -> bool {
        self.room.chairs.get(seat).is_some_and(|chair| chair.has_person())
    }

    /// With a newcomer in the first free seat. `None` if they have a seat, or there is none.
    pub fn after_arrival(&self, secret: &Secret, name: &str, now: u64) -> Option<Stored> {
        let (room, seat) = self.seat_of(secret).is_none().then(|| self.room.after_arrival(name, now))??;
        let mut next = self.with(room);
        next.holders[seat] = holder(secret);
        Some(next)
    }
}
