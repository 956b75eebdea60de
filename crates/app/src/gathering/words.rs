//! Sentences that the screens of a tournament share.

use super::Trouble;
use crate::{Texts, board::Nameplate, board::size_label, key, services::Services, text::Key};
use dotbox_party::{
    Colour, Mover, Seat,
    tournament::{Format, Overview, Phase, Pin, Refusal, Rules},
};

pub fn trouble_key(trouble: Trouble) -> Key {
    match trouble {
        Trouble::NoServer => key::CLASS_NO_SERVER,
        Trouble::Unreachable => key::CLASS_UNREACHABLE,
        Trouble::Refused(why) => match why {
            Refusal::Malformed | Refusal::Version => key::LIVE_VERSION,
            Refusal::TooFast => key::LIVE_TOO_FAST,
            Refusal::StoreAway => key::LIVE_STORE_AWAY,
            Refusal::NotAllowed => key::LIVE_NOT_ALLOWED,
            Refusal::Unknown => key::CLASS_UNKNOWN,
            Refusal::Closed => key::CLASS_CLOSED,
            Refusal::Full => key::CLASS_FULL,
            Refusal::Removed => key::CLASS_REMOVED,
            Refusal::NotHost => key::CLASS_NOT_HOST,
            Refusal::BadName => key::CLASS_BAD_NAME,
            Refusal::TurnedOff => key::MEET_TURNED_OFF,
        },
    }
}

pub fn tournament_name(pin: Option<Pin>, texts: &Texts) -> String {
    pin.map_or_else(|| texts.get(key::CLASS_TITLE), |pin| texts.with(key::CLASS_NAME, &[("code", pin.spaced().into())]))
}

/// A name with its stamp.
pub fn nameplate(name: &str, colour: Colour, services: &Services) -> Nameplate {
    services.nameplate(&Seat { colour, mover: Mover::Here, name: Some(name.to_owned()) }, false)
}

pub fn format_name(format: Format, texts: &Texts) -> String {
    match format {
        Format::Arena { minutes } => texts.counted(key::CLASS_ARENA, minutes as usize),
        Format::Rounds { count: None, .. } => texts.get(key::CLASS_ROUNDS),
        Format::Rounds { count: Some(count), .. } => texts.counted(key::CLASS_SWISS, count as usize),
    }
}

pub fn summary(rules: Rules, texts: &Texts) -> String {
    format!("{} · {}", format_name(rules.format, texts), size_label(rules.size))
}

/// How far a tournament has come, in a few words.
pub fn progress(overview: &Overview, now: u64, texts: &Texts) -> String {
    let round = ("round", (overview.round.max(1) as usize).into());
    match (overview.phase, overview.timer.left(overview.rules.format, now), overview.swiss_rounds) {
        (Phase::Gathering, ..) => summary(overview.rules, texts),
        (Phase::Over, ..) => texts.get(key::CLASS_OVER),
        (_, Some(0), _) => texts.get(key::CLASS_LAST_GAMES),
        (_, Some(millis), _) => {
            let seconds = millis.div_ceil(1000);
            texts.with(key::CLASS_TIME_LEFT, &[("time", format!("{}:{:02}", seconds / 60, seconds % 60).into())])
        }
        (_, None, Some(count)) => texts.with(key::CLASS_ROUND_OF, &[round, ("count", (count as usize).into())]),
        (_, None, None) => texts.with(key::CLASS_ROUND, &[round]),
    }
}

pub fn tie_breaks(overview: &Overview) -> Key {
    match (overview.rules.format, overview.swiss_rounds) {
        (Format::Arena { .. }, _) => key::CLASS_TIES_ARENA,
        (_, Some(_)) => key::CLASS_TIES_SWISS,
        (_, None) => key::CLASS_TIES_ALL,
    }
}
