//! The choices for a new game, as a query spells them.

use super::{
    Fault, Writer,
    gathering::read_size,
    parse::{Query, without_punctuation},
};
use crate::{Opponent, Terms, key};
use dotbox_party::{Colour, Handicap, Mover, QuickStart, Strength, live::LONGEST_CLOCK};
use dotbox_rules::Size;
use std::fmt;

/// A size or an opponent that is left out is taken from the settings.
#[derive(Clone, Copy, PartialEq)]
pub struct Plan {
    pub size: Option<Size>,
    pub opponent: Option<Opponent>,
    pub blue_starts: bool,
    pub terms: Terms,
}

impl Plan {
    pub const USUAL: Plan = Plan { size: None, opponent: None, blue_starts: true, terms: Terms::PLAIN };

    pub(super) fn read(query: &Query, is_online: bool) -> Result<Plan, Fault> {
        let (mut plan, mut rung) = (Plan::USUAL, None);
        for (name, value) in query.pairs() {
            let (name, terms) = (without_punctuation(name), &mut plan.terms);
            let wrong = || Fault::Part(key::ROUTE_TERM, format!("{name}={value}"));
            let number =
                |least, most| value.parse().ok().filter(|it: &usize| (least..=most).contains(it)).ok_or_else(wrong);
            match (name, value) {
                ("size", _) => plan.size = Some(read_size(value)?),
                ("vs", _) => plan.opponent = Some(value.parse().map_err(|()| Fault::Opponent(value.to_owned()))?),
                ("rung", _) => rung = Some(value.parse().map_err(|_| Fault::Rung(value.to_owned()))?),
                ("first", "me" | "computer") => plan.blue_starts = value == "me",
                ("first", _) => return Err(Fault::Part(key::ROUTE_FIRST, value.to_owned())),
                ("players", _) => terms.players = number(2, Colour::ALL.len())?,
                ("handicap", _) => terms.handicap = number(0, Handicap::most(Size::LARGEST))?,
                ("ahead", _) => terms.ahead = Colour::named(value).filter(|&it| it <= Colour::Red).ok_or_else(wrong)?,
                ("quick", _) => {
                    terms.quick = Some(QuickStart::ALL.into_iter().find(|it| it.name() == value).ok_or_else(wrong)?)
                }
                ("clock", "days") if is_online => (terms.minutes, terms.days) = (None, true),
                ("clock", _) if is_online => {
                    (terms.minutes, terms.days) = (Some(number(1, LONGEST_CLOCK as usize)? as u32), false)
                }
                ("", "") | ("furigana", _) => {}
                _ => {
                    let colour = Colour::named(name).ok_or_else(|| Fault::Part(key::ROUTE_OPTION, name.to_owned()))?;
                    let strength = Strength::ALL.into_iter().find(|it| value.parse() == Ok(it.mover()));
                    terms.computers[colour as usize] = Some(strength.ok_or_else(wrong)?);
                }
            }
        }
        if let (Some(person @ Opponent(Mover::Here | Mover::Link)), Some(_)) = (plan.opponent, rung) {
            return Err(Fault::Part(key::ROUTE_RUNG_OF_PERSON, person.to_string()));
        }
        plan.opponent = rung.map(|rung| Opponent(Mover::Computer(rung))).or(plan.opponent);
        plan.clash(is_online).map_or(Ok(plan), |name| Err(Fault::Part(key::ROUTE_CLASH, name.to_owned())))
    }

    /// Refuses a handicap that is too large for the board. One that the plan leaves out is known only from the settings.
    pub(crate) fn check_on(&self, usual: Size) -> Result<(), Fault> {
        let fits = self.terms.handicap <= Handicap::most(self.size.unwrap_or(usual));
        if fits { Ok(()) } else { Err(Fault::Part(key::ROUTE_CLASH, "handicap".into())) }
    }

    /// The name of an option that does not go with the rest.
    fn clash(&self, is_online: bool) -> Option<&'static str> {
        let Terms { players, computers, handicap, .. } = self.terms;
        let most_boxes = if players == 2 { Handicap::most(self.size.unwrap_or(Size::LARGEST)) } else { 0 };
        // Somebody has to play, and in a room that is blue.
        let needs_person = is_online || computers[..players].iter().all(Option::is_some);
        let has_no_seat =
            |colour: Colour| players == 2 || colour as usize >= players || colour == Colour::Blue && needs_person;
        if (players > 2 || is_online) && self.opponent.is_some_and(|opponent| opponent.0 != Mover::Here) {
            Some("vs")
        } else if handicap > most_boxes {
            Some("handicap")
        } else {
            Colour::ALL.into_iter().find(|&it| computers[it as usize].is_some() && has_no_seat(it)).map(Colour::name)
        }
    }
}

impl Writer<'_, '_> {
    pub(super) fn plan(&mut self, screen: &str, &Plan { size, opponent, blue_starts, terms }: &Plan) -> fmt::Result {
        self.out.write_str(screen)?;
        self.option("first", if blue_starts { (screen == "new").then_some("me") } else { Some("computer") })?;
        self.option("size", size)?;
        match opponent.and_then(|opponent| opponent.0.rung()) {
            Some(rung) => self.option("rung", Some(rung))?,
            None => self.option("vs", opponent)?,
        }
        self.option("players", Some(terms.players).filter(|&players| players > 2))?;
        for (colour, computer) in Colour::ALL.into_iter().zip(terms.computers) {
            self.option(colour.name(), computer.map(Strength::mover))?;
        }
        self.option("handicap", Some(terms.handicap).filter(|&boxes| boxes > 0))?;
        self.option("ahead", (terms.ahead != Colour::Blue).then_some(terms.ahead.name()))?;
        self.option("quick", terms.quick.map(QuickStart::name))?;
        self.option("clock", terms.minutes.map(|minutes| minutes.to_string()).or(terms.days.then(|| "days".into())))
    }
}
