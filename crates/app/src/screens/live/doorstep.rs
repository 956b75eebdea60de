//! What is shown before the room has answered: why not, and what can be done instead.

use super::{Live, Message, connection::Trouble, words::trouble_key};
use crate::{
    Opponent, Route, Terms, key,
    panel::{Control, Look, Notes},
    route::{Entrance, Plan, StoredAt},
    services::Services,
};
use dotbox_party::{Mover, live::Refusal};

pub(super) fn notes(live: &Live, services: &Services) -> Notes<Message> {
    let (trouble, texts) = (live.connection.trouble, services.texts());
    let by_link = |plan: Plan| {
        let terms = Terms { players: 2, computers: [None; 4], minutes: None, days: false, ..plan.terms };
        Route::New(Plan { opponent: Some(Opponent(Mover::Link)), terms, ..plan })
    };
    let way_out = trouble.map(|trouble| match (trouble, live.entrance) {
        (Trouble::Refused(Refusal::NoRoom), _) => {
            (key::PLAY_ONLINE, Route::Planner { is_online: true, plan: Plan::USUAL })
        }
        (_, Entrance::New(plan)) => (key::LIVE_BY_LINK, by_link(plan)),
        (_, Entrance::Moving(id)) => (key::LIVE_BY_LINK, Route::Play(StoredAt { id, copy: 0 })),
        (_, Entrance::Code(_) | Entrance::Seat(..)) => (key::LIVE_BY_LINK, by_link(Plan::USUAL)),
    });
    let left = match (trouble, live.entrance) {
        (Some(Trouble::Refused(Refusal::NoRoom) | Trouble::NoServer), Entrance::Code(code)) => {
            services.store.last_game_in(code)
        }
        _ => None,
    };
    let play_on = left
        .map(|it| Control::new(Look::Plain, texts.get(key::LIVE_PLAY_ON), Route::Game(services.publish(it.played()))));
    let way_out = way_out.map(|(key, route)| Control::new(Look::Primary, texts.get(key), route));
    Notes {
        status: Some(texts.get(trouble.map_or(key::LIVE_CONNECTING, trouble_key))),
        actions: way_out.into_iter().chain(play_on).collect(),
        ..Notes::default()
    }
}
