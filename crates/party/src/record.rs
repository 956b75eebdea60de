//! A match as a record, and back.

use crate::{Colour, Match, Mover, Ordinal, Seat, Seats, Status, name};
use dotbox_record::{COLOURS_TAG, MOVERS_TAG, Record};
use dotbox_rules::Outcome;

/// What the first release wrote for a game in which red starts.
const FIRST_COLOUR_TAG: &str = "FirstColour";

/// A record starts from a turn or score that no game from the empty board reaches by its listed lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the record starts from a position, and not from the empty board")]
pub struct NotAMatch;

/// The record keeps all of the match, except that a computer, or a seat with no name of its own, comes back with an empty name.
///
/// ```
/// use dotbox_party::{Exit, Match, Ordinal, Seats};
/// use dotbox_record::Record;
///
/// let mut played = Match::new("3x3 b1 d1 a2".parse()?, 2, Seats::nameless());
/// played.retire(Ordinal::Second, Exit::OutOfTime);
/// let record = Record::from(&played);
/// assert!(record.to_pgn().ends_with("[Given \"2\"]\n[Termination \"time forfeit\"]\n\n1. b1 d1 2. a2 1-0\n"));
/// assert_eq!(Match::try_from(&record), Ok(played));
/// # Ok::<(), dotbox_rules::ParseGameError>(())
/// ```
impl From<&Match> for Record {
    fn from(played: &Match) -> Record {
        let mut record = Record::from(played.game());
        played.describe(&mut record);
        record
    }
}

impl Match {
    /// Gives a record of this match's lines its set-up, seats and ending. Names that the record has are kept.
    pub fn describe(&self, record: &mut Record) {
        let seats = self.seats();
        record.set_players(seats.count());
        record.set_given(self.given().saturating_sub(record.start().drawn().len()));
        for (player, seat) in seats.iter() {
            if record.seat_name(player as usize).is_none() {
                let computer = seat.mover.rung().map(|_| seat.mover.to_string());
                record.set_seat_name(player as usize, &computer.or(seat.name.clone()).unwrap_or_default());
            }
        }
        let list = |part: fn(&Seat) -> String| seats.iter().map(|(_, seat)| part(seat)).collect::<Vec<_>>().join(",");
        // Neither name is one of those that a tag may not have.
        if seats.iter().any(|(player, seat)| seat.colour != Colour::ALL[player as usize]) {
            _ = record.set_tag(COLOURS_TAG, &list(|seat| seat.colour.name().to_owned()));
        }
        if seats.iter().any(|(_, seat)| seat.mover != Mover::Here) {
            _ = record.set_tag(MOVERS_TAG, &list(|seat| seat.mover.to_string()));
        }
        record.set_exits(&Vec::from_iter(self.sheet().players().map(|player| self.sheet().exit(player))));
        match self.status() {
            Status::CalledOff => record.call_off(),
            Status::Drawn => record.set_result(Some(Outcome::Draw)),
            _ => {}
        }
    }
}

/// The record's main line. The lines of a start position become a set-up.
impl TryFrom<&Record> for Match {
    type Error = NotAMatch;

    fn try_from(record: &Record) -> Result<Match, NotAMatch> {
        let given = record.start().drawn().len() + record.given();
        let exits = Ordinal::ALL.into_iter().zip(record.exits());
        let mut played = Match::new(record.game().ok_or(NotAMatch)?, given, Seats::from(record))
            .with_exits(exits.filter_map(|(player, exit)| Some((player, exit?))));
        if record.is_called_off() {
            played.call_off();
        } else if record.is_drawn_by_agreement() {
            played.agree_to_draw();
        }
        Ok(played)
    }
}

/// The seats that a record's tags describe. Colours or movers that no game here could have are passed over.
impl From<&Record> for Seats {
    fn from(record: &Record) -> Seats {
        let mut plain = Colour::ALL[..record.players()].to_vec();
        if record.tag(FIRST_COLOUR_TAG) == Some(Colour::Red.name()) {
            plain.swap(0, 1);
        }
        let is_each_once = |colours: &Vec<Colour>| plain.iter().all(|colour| colours.contains(colour));
        let colours = listed(record, COLOURS_TAG, Colour::named).filter(is_each_once).unwrap_or(plain);
        let seats = |movers: Vec<Mover>| {
            let seat = |(index, mover): (usize, Mover)| {
                // A computer's name is only there for other programs.
                let own = record.seat_name(index).filter(|_| mover.rung().is_none());
                Seat { colour: colours[index], mover, name: Some(name::tidy(own.unwrap_or_default())) }
            };
            Seats::of(movers.into_iter().enumerate().map(seat).collect()).filter(Seats::are_sound)
        };
        let as_tagged = listed(record, MOVERS_TAG, |text| text.parse().ok()).and_then(seats);
        as_tagged.or_else(|| seats(vec![Mover::Here; record.players()])).unwrap_or_else(Seats::nameless)
    }
}

/// A tag that has an item for each player.
fn listed<T>(record: &Record, tag: &str, read: impl Fn(&str) -> Option<T>) -> Option<Vec<T>> {
    let items: Vec<T> = record.tag(tag)?.split(',').map(str::trim).map(read).collect::<Option<_>>()?;
    (items.len() == record.players()).then_some(items)
}
