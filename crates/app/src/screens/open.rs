//! Pasting or opening a game record.

use super::{Leave, Screen};
use crate::{
    Action, Route, Texts, key,
    route::{Fault, Seated},
    services::Services,
};
use dotbox_party::Seats;
use dotbox_record::ReadError;
use dotbox_rules::{Size, SizeError};

#[derive(Default)]
pub struct Open {
    /// The person's answer, once a record has named no size.
    pub size: Option<Size>,
}

impl Screen for Open {
    fn route(&self) -> Route {
        Route::Open
    }

    fn update(&mut self, action: Action, services: &mut Services) -> Option<Leave> {
        let error = match action {
            Action::ReadRecord { text, to_review } => {
                let read = dotbox_record::read(&text, None);
                let (size, needs_size) = (self.size, read == Err(ReadError::SizeNeeded));
                self.size = needs_size.then(|| size.unwrap_or(Size::MEDIUM));
                match if needs_size { dotbox_record::read(&text, size) } else { read } {
                    Ok(game) => {
                        return Some(Leave::To(destination(&text, Seated::new(game, Seats::nameless()), to_review)));
                    }
                    Err(error) => error,
                }
            }
            Action::FileRefused { is_too_large: true } => ReadError::TooLarge,
            Action::FileRefused { .. } => ReadError::UnknownEncoding,
            Action::Resize(size) => {
                self.size = Some(size);
                return None;
            }
            _ => return None,
        };
        services.notice = Some(explain(error, services.texts()).into());
        None
    }

    fn title(&self, services: &Services) -> String {
        services.texts().get(key::OPEN)
    }
}

/// One of the game's own links says more than its lines. An installed app may have no other way to be handed it.
fn destination(text: &str, game: Seated, to_review: bool) -> Route {
    let linked = text.find("#/").and_then(|at| Route::parse(text[at..].split_whitespace().next()?).ok());
    let letter = || text.split_once("#/friend/")?.1.parse().ok();
    let seats = match linked {
        Some(Route::Game(linked) | Route::Review { game: linked, .. } | Route::Analysis(Some(linked))) => linked.seats,
        _ => None,
    };
    let game = Seated { seats: seats.or(game.seats), ..game };
    if to_review { Route::Review { game, line: None } } else { letter().map_or(Route::Game(game), Route::Friend) }
}

/// Why a record was refused, in the page's language.
fn explain(error: ReadError, texts: &Texts) -> String {
    texts.get(match error {
        ReadError::Move { number, name, fault } => return Fault::Move { number, name, fault }.explain(texts),
        ReadError::Size(SizeError::Malformed(text) | SizeError::OutOfRange(text)) => {
            return Fault::Part(key::BAD_SIZE, text).explain(texts);
        }
        ReadError::Link(error) => return Fault::Link(error).explain(texts),
        ReadError::TooLarge => key::RECORD_TOO_LARGE,
        ReadError::UnknownEncoding => key::FILE_UNREADABLE,
        ReadError::SeveralGames => key::RECORD_SEVERAL,
        ReadError::SizeNeeded => key::RECORD_SIZE_NEEDED,
        ReadError::SizeConflict { .. } => key::RECORD_SIZE_CONFLICT,
        _ => key::RECORD_NO_GAME,
    })
}
