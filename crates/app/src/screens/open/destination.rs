//! Which screen a record or a pasted link opens in.

use crate::{Route, route::Entrance, study::Study};
use dotbox_party::{Match, Seat, Seats};
use dotbox_record::{Reader, Record};

/// One of the game's own links says more than its lines. An installed app may have no other way to be handed it.
pub(super) fn own_link(text: &str, to_review: bool) -> Option<Route> {
    // A messenger may have escaped its `#`, or changed its case.
    let restored = text.replace("%23", "#").replace("#%2F", "#/").replace("#%2f", "#/");
    let fragment = &restored[restored.find("#/").filter(|_| restored.matches("#/").count() == 1)?..];
    // Mail may have wrapped a friend's token.
    let letter = || fragment.to_ascii_lowercase().strip_prefix("#/friend/")?.parse().ok().map(Route::Friend);
    let lines = || match &Reader::new().more_players(true).each_in_text(text)[..] {
        [Ok(record)] => record.game(),
        _ => None,
    };
    let open = if to_review { Route::review } else { Route::Game };
    match Route::parse(fragment.split_whitespace().next()?).ok().or_else(letter)? {
        route @ (Route::Live(Entrance::Code(_) | Entrance::Seat(..)) | Route::Join(Some(_))) => Some(route),
        route @ (Route::Study { .. } | Route::Analysis { tree: Some(_), .. } | Route::Review { tree: Some(_), .. }) => {
            Some(route)
        }
        Route::Friend(it) if to_review => Some(open(Match::new(it.game, it.given, Seats::nameless()))),
        route @ Route::Friend(_) => lines().and(Some(route)),
        Route::Game(linked) | Route::Review { played: linked, .. } | Route::Analysis { played: Some(linked), .. } => {
            // Whoever pastes a link with no names is not its player.
            let seats = linked.seats().map(|seat| Seat { name: Some(seat.name.clone().unwrap_or_default()), ..*seat });
            Some(open(linked.with_seats(seats).with_lines(lines()?)))
        }
        _ => None,
    }
}

/// A record with variations or notes, or that no game leads to, opens as a study. `None` if it is too large for one.
pub(super) fn destination(record: &Record, to_review: bool) -> Option<Route> {
    let study = Study::of_record(record.clone());
    let is_study = record.players() == 2 && (record.is_annotated() || study.name().is_some());
    let Some(played) = Match::try_from(record).ok().filter(|_| !is_study || to_review && !record.is_set_up()) else {
        return Some(study.route(&study.token()?));
    };
    if !to_review {
        return Some(Route::Game(played));
    }
    let has_more = played.is_duel() && !record.is_set_up() && *record != Record::from(&played);
    let tree = study.token().filter(|_| has_more).map(|token| (token, Vec::new()));
    Some(Route::Review { played, line: None, tree })
}
