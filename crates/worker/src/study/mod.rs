//! The coach's requests.

use crate::Clock;
use dotbox_engine::Computer;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub struct Request {}

#[derive(Clone, Serialize, Deserialize)]
pub struct Reply {}

#[derive(Default)]
pub(crate) struct State {}

pub(crate) fn answer(_state: &mut State, _computer: &mut Computer, _request: Request, _clock: Clock) -> Reply {
    Reply {}
}
