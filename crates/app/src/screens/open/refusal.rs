//! Why a record was refused, in the page's language.

use crate::{Texts, key, route::Fault};
use dotbox_record::{ReadError, Refusal};
use dotbox_rules::SizeError;

/// The cause, after the game and the row that it is in.
pub(crate) fn explain(refusal: &Refusal, texts: &Texts) -> String {
    let quoting = |key, text: &str| Fault::Part(key, text.to_owned()).explain(texts);
    let cause = match refusal.cause.clone() {
        ReadError::Move { number, name, fault } => Fault::Move { number, name, fault }.explain(texts),
        ReadError::Size(SizeError::Malformed(text) | SizeError::OutOfRange(text)) => quoting(key::BAD_SIZE, &text),
        ReadError::Link(error) => Fault::Link(error).explain(texts),
        ReadError::OtherFile { extension } => quoting(key::RECORD_OTHER_FILE, &extension),
        ReadError::Tag { name, value } => {
            texts.with(key::RECORD_TAG, &[("name", name.into()), ("value", value.into())])
        }
        ReadError::TagConflict { name } => quoting(key::RECORD_TAG_CONFLICT, &name),
        ReadError::Bracket { bracket } => quoting(key::RECORD_BRACKET, &bracket.to_string()),
        ReadError::TooLarge => texts.get(key::RECORD_TOO_LARGE),
        ReadError::FileTooLarge => texts.get(key::RECORD_FILE_TOO_LARGE),
        ReadError::TooManyGames => texts.get(key::RECORD_TOO_MANY),
        ReadError::UnknownEncoding => texts.get(key::FILE_UNREADABLE),
        ReadError::SeveralGames => texts.get(key::RECORD_SEVERAL),
        ReadError::SizeNeeded => texts.get(key::RECORD_SIZE_NEEDED),
        ReadError::SizeConflict { .. } => texts.get(key::RECORD_SIZE_CONFLICT),
        ReadError::Picture => texts.get(key::RECORD_PICTURE),
        ReadError::Export => texts.get(key::RECORD_EXPORT),
        ReadError::MorePlayers => texts.get(key::RECORD_MORE_PLAYERS),
        ReadError::MoveNumber { number, after } => {
            texts.with(key::RECORD_MOVE_NUMBER, &[("number", number.into()), ("after", after.into())])
        }
        ReadError::Json => texts.get(key::RECORD_JSON),
        ReadError::OnlyNumbers => texts.get(key::RECORD_ONLY_NUMBERS),
        ReadError::Position { .. } => {
            texts.sentences(&[texts.get(key::RECORD_POSITION), texts.get(key::POSITION_PARTS)])
        }
        _ => texts.get(key::RECORD_NO_GAME),
    };
    let places = [
        (key::RECORD_GAME, refusal.game),
        (key::RECORD_ROW, refusal.row.filter(|&row| row > 1 || refusal.game.is_some())),
    ];
    let places = places.into_iter().filter_map(|(key, number)| Some(texts.counted(key, number?)));
    texts.sentences(&Vec::from_iter(places.chain([cause])))
}
