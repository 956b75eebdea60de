//! Why a change to a room did not come about.

use dotbox_party::live::Refusal;

use crate::store::Unanswered;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Refused(Refusal),
    /// It may have been stored, or may yet be. So nobody may be told that it failed.
    Unsure,
}

impl Fault {
    pub fn of_save(error: &anyhow::Error) -> Fault {
        if error.is::<Unanswered>() { Fault::Unsure } else { Fault::Refused(Refusal::StoreAway) }
    }
}

impl From<Refusal> for Fault {
    fn from(why: Refusal) -> Fault {
        Fault::Refused(why)
    }
}

/// For a greeting, which is sent again whatever became of it.
impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Refusal {
        match fault {
            Fault::Refused(why) => why,
            Fault::Unsure => Refusal::StoreAway,
        }
    }
}
