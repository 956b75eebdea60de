//! A match, as an address spells it out.

use super::{
    Fault, Writer,
    parse::{Query, leading_run},
};
use crate::key;
use dotbox_party::{Exit, Match, Mover, Ordinal, Seat, Seats, Status};
use dotbox_record::{MoveFault, ReadError};
use dotbox_rules::{Game, Player};
use std::fmt;

const CALLED_OFF: &str = "called_off";
const DRAWN: &str = "drawn";

/// The seats of an address that names none. Whoever opens a game that can be played on takes them.
fn unspoken_seats(screen: &str, game: &Game) -> Seats {
    let is_to_be_played = screen == "game" && !game.position().is_over();
    if is_to_be_played { Seats::against(Mover::Here, Player::First) } else { Seats::nameless() }
}

/// Reads `game/5x5/b1a2c2`, or the same for another screen, with its query.
pub(super) fn read(screen: &str, size: &str, lines: &str, query: &Query) -> Result<Match, Fault> {
    let game = read_game(size, lines)?;
    let given = query.get("given").map(leading_run).unwrap_or("0");
    let wrong = |name: &str, value: &str| Fault::Part(key::ROUTE_TERM, format!("{name}={value}"));
    let given = given.parse().ok().filter(|&it| it <= game.moves().len()).ok_or_else(|| wrong("given", given))?;
    let seats = read_seats(query)?.unwrap_or_else(|| unspoken_seats(screen, &game));

    let mut exits = Vec::new();
    for exit in Exit::ALL {
        for name in query.get(exit.name()).iter().flat_map(|names| names.split(',')).map(leading_run) {
            let player = seats.iter().map(|(player, _)| player).find(|it| it.name().eq_ignore_ascii_case(name));
            // Somebody has to stay.
            let may_leave =
                |player: &Ordinal| exits.len() + 1 < seats.count() && exits.iter().all(|(it, _)| it != player);
            exits.push((player.filter(may_leave).ok_or_else(|| wrong(exit.name(), name))?, exit));
        }
    }
    let mut played = Match::new(game, given, seats).with_exits(exits);
    if query.get(CALLED_OFF).is_some() {
        played.call_off();
    } else if query.get(DRAWN).is_some() {
        played.agree_to_draw();
    }
    Ok(played)
}

fn read_seats(query: &Query) -> Result<Option<Seats>, Fault> {
    let texts = Ordinal::ALL.map(|player| query.get(player.name()));
    let Some(last) = texts.iter().rposition(Option::is_some) else { return Ok(None) };
    // Words that a chat app ran into the link are dropped.
    let read = |text: Option<&str>| {
        let (start, mover) = text?.rsplit_once(',')?;
        let seat: Seat = format!("{start},{}", leading_run(mover)).parse().ok()?;
        Some(Seat { name: Some(seat.name.unwrap_or_default()), ..seat })
    };
    let seats = texts[..=last].iter().copied().map(read).collect::<Option<_>>().and_then(Seats::of);
    let fault = || Fault::Part(key::ROUTE_SEATS, texts[last].unwrap_or_default().to_owned());
    seats.filter(Seats::are_sound).map(Some).ok_or_else(fault)
}

fn read_game(size: &str, lines: &str) -> Result<Game, Fault> {
    let (run, rest) = lines.split_at(leading_run(lines).len());
    let game = dotbox_record::expand(&format!("{size}/{run}")).map_err(|error| match error {
        ReadError::Move { number, name, fault } => Fault::Move { number, name, fault },
        _ => Fault::Part(key::BAD_SIZE, size.to_owned()),
    })?;
    // Words that a chat app ran into the link are dropped, but never something that could be more lines.
    let has_line = rest.as_bytes().windows(2).any(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit());
    if has_line || game.moves().is_empty() && !rest.is_empty() {
        return Err(Fault::Move { number: game.moves().len() + 1, name: rest.to_owned(), fault: MoveFault::NotAName });
    }
    Ok(game)
}

impl Writer<'_, '_> {
    pub(super) fn played(&mut self, screen: &str, played: &Match) -> fmt::Result {
        write!(self.out, "{screen}/{}", dotbox_record::compact(played.game()))?;
        self.option("given", Some(played.given()).filter(|&given| given > 0))?;
        for exit in Exit::ALL {
            let names = Vec::from_iter(played.sheet().exits().filter(|it| it.1 == exit).map(|it| it.0.name()));
            self.option(exit.name(), (!names.is_empty()).then(|| names.join(",")))?;
        }
        self.option(CALLED_OFF, (played.status() == Status::CalledOff).then_some(1))?;
        self.option(DRAWN, (played.status() == Status::Drawn).then_some(1))?;
        if *played.seats() != unspoken_seats(screen, played.game()) {
            for (player, seat) in played.seats().iter() {
                self.option(player.name(), Some(seat))?;
            }
        }
        Ok(())
    }
}
