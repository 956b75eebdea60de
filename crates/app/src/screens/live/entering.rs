//! From an address to what the server is asked for.

use super::connection::Target;
use crate::{
    GameId, Route, key,
    route::{Entrance, Plan},
    screens::Detour,
    services::Services,
    text::Language,
};
use dotbox_party::{
    Colour, Mover,
    live::{ByLink, Code, Opening, Secret, Wish, nickname},
    made_up::{self, Tongue},
};

pub(super) fn target(entrance: Entrance, services: &mut Services) -> Result<Target, Detour> {
    Ok(match entrance {
        // Coming to play would seat the person opposite themselves.
        Entrance::Code(code) if is_seat_elsewhere(code, services) => Target::Known(code, Wish::Watch),
        Entrance::Code(code) => Target::Known(code, Wish::Play),
        Entrance::Seat(code, bits) => Target::Known(code, Wish::TakeOver(Secret::new(bits))),
        Entrance::New(plan) => Target::New(planned(plan, services)?),
        Entrance::Moving(id) => Target::New(brought(id, services)?),
    })
}

/// Whether the room's game came here in an exported file, which has no secrets.
pub(super) fn is_seat_elsewhere(code: Code, services: &Services) -> bool {
    services.store.secret(code).is_none() && services.store.last_game_in(code).is_some_and(|game| !game.is_over())
}

/// The person's own name, or else a friendly one.
pub(super) fn name(services: &mut Services) -> String {
    let tongue = if services.texts().language() == Language::Japanese { Tongue::Japanese } else { Tongue::English };
    let own = Some(services.settings().name(Colour::Blue).to_owned()).filter(|name| nickname::is_fit(name));
    own.unwrap_or_else(|| made_up::name(services.random.below(made_up::COUNT), tongue))
}

fn planned(plan: Plan, services: &mut Services) -> Result<Opening, Detour> {
    if let Err(fault) = plan.check_on(services.settings().size) {
        services.refuse(&fault);
        return Err(Route::MENU.into());
    }
    let Plan { size, blue_starts, terms, .. } = plan;
    let (id, seats) = (services.fresh_id(), terms.seats(Mover::Live, blue_starts));
    let game = terms.set_up(&seats).lay_out(size.unwrap_or(services.settings().size), id.into());
    Ok(Opening {
        given: game.moves().len(),
        starter: usize::from(!blue_starts),
        minutes: terms.minutes,
        days: terms.days,
        computers: terms.computers,
        ..Opening::new(id, game, terms.players)
    })
}

fn brought(id: GameId, services: &mut Services) -> Result<Opening, Detour> {
    services.store.refresh_game(id);
    let session = services.store.copies_of(id).next().map(|stored| stored.session.clone());
    if let Some(live) = session.as_ref().and_then(|session| session.live) {
        return Err(Route::Live(Entrance::Code(live.code)).into());
    }
    let by_link = session.filter(|session| session.is_by_link() && !session.is_over());
    let Some((own, session)) = by_link.and_then(|session| Some((session.seats().lone_player()?, session))) else {
        services.notify(key::ROUTE_NO_GAME);
        return Err(Route::MENU.into());
    };
    Ok(Opening {
        given: session.played().given(),
        starter: own as usize,
        days: true,
        by_link: Some(ByLink { friend: session.seats()[own.other()].name.clone().unwrap_or_default() }),
        ..Opening::new(id, session.game().clone(), 2)
    })
}
