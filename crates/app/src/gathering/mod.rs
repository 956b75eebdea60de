//! The page's side of tournaments and of the wait for a stranger. Each is an [`Escort`](crate::services::escort), and
//! its screen only shows it.

mod attending;
mod hosting;
mod link;
mod orders;
mod waiting;
pub(crate) mod words;

pub(crate) use attending::{Attending, task_route};
pub(crate) use hosting::Hosting;
pub use hosting::Window;
pub(crate) use link::Trouble;
pub(crate) use waiting::Wait;

use crate::{services::Services, text::Language};
use dotbox_party::{made_up::Tongue, tournament::Newcomer};

fn newcomer(services: &Services) -> Newcomer {
    let tongue = if services.texts().language() == Language::Japanese { Tongue::Japanese } else { Tongue::English };
    Newcomer { rung: services.store.own_rung(), tongue }
}
