//! What the query of one of our links says of its game: the set-up, the seats, and how it ended.

use dotbox_rules::Outcome;
use percent_encoding::percent_decode_str;

use crate::tags::{COLOURS, MOVERS};
use crate::{Exit, ReadError, Record};

const SEATS: [&str; Record::MOST_PLAYERS] = ["first", "second", "third", "fourth"];
const CALLED_OFF: &str = "called_off";
const DRAWN: &str = "drawn";

/// The query of the first link to a game.
pub fn find(text: &str) -> Option<&str> {
    let is_link = |address: &str| super::link::GAME_ROUTES.iter().any(|it| address.to_ascii_lowercase().contains(it));
    let mut queries = text.split_whitespace().filter_map(|word| word[word.find('#')?..].split_once('?'));
    let (_, query) = queries.find(|(address, _)| is_link(address))?;
    query.split(|c: char| !c.is_alphanumeric() && !"%&=,-_.~+!*'():/@".contains(c)).next()
}

pub fn describe(record: &mut Record, query: &str) -> Result<(), ReadError> {
    let value = |name: &str| {
        let (_, value) =
            query.split('&').filter_map(|it| it.split_once('=')).find(|it| it.0.eq_ignore_ascii_case(name))?;
        // A sentence's punctuation may have run into the link.
        Some(
            percent_decode_str(value.trim_end_matches([',', '.', '!', '*', ')', '\'']))
                .decode_utf8_lossy()
                .into_owned(),
        )
    };
    let seats = SEATS.map(value);
    record.set_players(seats.iter().rposition(Option::is_some).map_or(2, |last| last + 1));
    let (mut colours, mut movers) = (Vec::new(), Vec::new());
    for (seat, text) in seats.iter().enumerate() {
        let mut parts = text.as_deref().unwrap_or_default().rsplitn(3, ',');
        if let Some((mover, colour)) = parts.next().zip(parts.next()) {
            record.set_seat_name(seat, parts.next().unwrap_or_default());
            colours.push(colour);
            movers.push(mover);
        }
    }
    if colours.len() == record.players() {
        record.put_tag(COLOURS, &colours.join(","));
        record.put_tag(MOVERS, &movers.join(","));
    }
    if let Some(given) = value("given") {
        record.set_given(given.parse().map_err(|_| ReadError::tag("given", &given))?);
    }
    let mut exits = vec![None; record.players()];
    for (exit, names) in Exit::ALL.into_iter().filter_map(|exit| Some((exit, value(exit.name())?))) {
        for name in names.split(',') {
            let seat = SEATS[..exits.len()].iter().position(|seat| seat.eq_ignore_ascii_case(name));
            let stays =
                |&seat: &usize| exits.iter().enumerate().any(|(other, exit)| other != seat && Option::is_none(exit));
            let seat = seat.filter(stays).ok_or_else(|| ReadError::tag(exit.name(), &names))?;
            exits[seat] = Some(exit);
        }
    }
    record.set_exits(&exits);
    if value(CALLED_OFF).is_some() {
        record.call_off();
    } else if value(DRAWN).is_some() {
        record.set_result(Some(Outcome::Draw));
    }
    Ok(())
}

/// The query for a game of two, from its `?`, or nothing.
pub fn write(record: &Record) -> String {
    let left = record.exits().into_iter().zip(SEATS).find_map(|(exit, seat)| Some((exit?.name(), seat)));
    let options = [
        (record.given() > 0).then(|| format!("given={}", record.start().drawn().len() + record.given())),
        left.map(|(exit, seat)| format!("{exit}={seat}")),
        record.is_called_off().then(|| format!("{CALLED_OFF}=1")),
        record.is_drawn_by_agreement().then(|| format!("{DRAWN}=1")),
    ];
    let query = options.into_iter().flatten().collect::<Vec<_>>().join("&");
    if query.is_empty() { query } else { format!("?{query}") }
}
