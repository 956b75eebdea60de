//! The addresses of tournaments, and of the wait for a stranger.

use super::{
    Fault, Writer,
    parse::{Query, leading_run, without_punctuation},
};
use crate::{Route, key, services::store::SHORTEST_SIDE};
use dotbox_party::{
    live::Secret,
    tournament::{Format, Pin, Rules},
};
use dotbox_rules::Size;
use std::fmt;

/// A way to the host's screen. The first two replace themselves with the last.
#[derive(Clone, PartialEq)]
pub enum Lectern {
    New(Rules),
    /// The private link that makes another device a host.
    Key(Pin, Secret),
    Pin(Pin),
}

/// Whom the person would like to meet.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Seeking {
    /// Without one, any board will do.
    pub size: Option<Size>,
    pub avoids_last: bool,
}

impl Route {
    pub fn new_tournament() -> Route {
        Route::Host(Lectern::New(Rules::default()))
    }
}

pub(super) fn read_size(text: &str) -> Result<Size, Fault> {
    let offered = text.parse().ok().filter(|size: &Size| size.width().min(size.height()) >= SHORTEST_SIDE);
    offered.ok_or_else(|| Fault::Part(key::BAD_SIZE, text.to_owned()))
}

pub(super) fn read_pin(text: &str) -> Result<Pin, Fault> {
    text.parse().or_else(|_| leading_run(text).parse()).map_err(|_| Fault::Part(key::ROUTE_PIN, text.to_owned()))
}

impl Lectern {
    pub(super) fn read(segment: &str, query: &Query) -> Result<Lectern, Fault> {
        if segment != "new" {
            let (pin, key) = (read_pin(segment)?, query.get("key").and_then(|key| key.to_owned().try_into().ok()));
            return Ok(key.map_or(Lectern::Pin(pin), |key| Lectern::Key(pin, key)));
        }
        let mut rules = Rules::default();
        let both_sides = query.get("sides") == Some("both");
        for (name, value) in query.pairs() {
            let wrong = || Fault::Part(key::ROUTE_TERM, format!("{name}={value}"));
            let number = || value.parse().map_err(|_| wrong());
            match (without_punctuation(name), value, query.get("rounds").is_some()) {
                ("size", ..) => rules.size = read_size(value)?,
                ("minutes", _, false) => rules.format = Format::Arena { minutes: number()? },
                ("rounds", "auto", _) => rules.format = Format::Rounds { count: None, both_sides },
                ("rounds", ..) => rules.format = Format::Rounds { count: Some(number()?), both_sides },
                ("quick", "random", _) => rules.quick = true,
                ("clock", ..) => rules.clock = Some(number()?),
                ("sides", "both", true) | ("", "", _) => {}
                _ => return Err(wrong()),
            }
            if !rules.are_sound() {
                return Err(wrong());
            }
        }
        Ok(Lectern::New(rules))
    }
}

impl Seeking {
    pub(super) fn read(query: &Query) -> Result<Seeking, Fault> {
        Ok(Seeking { size: query.get("size").map(read_size).transpose()?, avoids_last: query.get("avoid").is_some() })
    }
}

impl Writer<'_, '_> {
    pub(super) fn lectern(&mut self, lectern: &Lectern) -> fmt::Result {
        let rules = match lectern {
            Lectern::Pin(pin) => return write!(self.out, "class/{pin}"),
            Lectern::Key(pin, key) => return write!(self.out, "class/{pin}?key={}", key.as_str()),
            Lectern::New(rules) => rules,
        };
        let usual = Rules::default();
        self.out.write_str("class/new")?;
        self.option("size", Some(rules.size).filter(|&size| size != usual.size))?;
        match rules.format {
            Format::Arena { minutes } => {
                self.option("minutes", (rules.format != usual.format).then_some(minutes as usize))?
            }
            Format::Rounds { count, both_sides } => {
                self.option("rounds", Some(count.map_or("auto".into(), |count| count.to_string())))?;
                self.option("sides", both_sides.then_some("both"))?;
            }
        }
        self.option("quick", rules.quick.then_some("random"))?;
        self.option("clock", rules.clock.map(|minutes| minutes as usize))
    }

    pub(super) fn seeking(&mut self, seeking: Seeking) -> fmt::Result {
        self.out.write_str("meet")?;
        self.option("size", seeking.size)?;
        self.option("avoid", seeking.avoids_last.then_some("last"))
    }
}
