//! A position that is pasted into a set-up.

use crate::{Texts, key, route::Fault, screens::open, study::Study};
use dotbox_record::{StartError, read_position_or_game};
use dotbox_rules::{ParsePositionError, SetupError};

/// A position's text, or a game's at its end. The error is for the person.
pub(super) fn read_position(text: &str, texts: &Texts) -> Result<Study, String> {
    match read_position_or_game(text) {
        Ok(record) => Ok(Study { path: record.main_line(), ..Study::of_record(record) }),
        Err(StartError::Position(error)) => Err(explain(error, text, texts)),
        // A text with no figure cannot even have a size, so the form of a position is what helps.
        Err(StartError::Game(_)) if !text.contains(char::is_numeric) => Err(texts.get(key::POSITION_PARTS)),
        Err(StartError::Game(error)) => Err(open::explain(&error.into(), texts)),
    }
}

fn explain(error: ParsePositionError, text: &str, texts: &Texts) -> String {
    let blame = |key, part: &str| Fault::Part(key, part.to_owned()).explain(texts);
    match error {
        ParsePositionError::Size(_) => blame(key::BAD_SIZE, text.split_whitespace().next().unwrap_or_default()),
        ParsePositionError::Setup(SetupError::Score { scored, closed }) => {
            texts.with(key::POSITION_SUM, &[("scored", scored.into()), ("closed", closed.into())])
        }
        ParsePositionError::Name(_) | ParsePositionError::Setup(_) => texts.get(key::POSITION_LINES),
        ParsePositionError::Turn(turn) => blame(key::POSITION_TURN, &turn),
        ParsePositionError::Score(score) => blame(key::POSITION_SCORE, &score),
        _ => texts.get(key::POSITION_PARTS),
    }
}
