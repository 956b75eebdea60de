//! What is to be printed, and its address.

use super::{
    Fault, Route, Writer,
    gathering::{read_pin, read_size},
    parse::{Query, theme_named},
};
use crate::key;
use dotbox_coach::{Grade, Theme};
use dotbox_engine::ladder::Rung;
use dotbox_party::{Match, tournament::Pin};
use dotbox_rules::Size;
use std::{fmt, ops::RangeInclusive, str::FromStr};

#[derive(Clone, PartialEq)]
pub enum Printout {
    Paper {
        size: Size,
        boards: usize,
    },
    Rules,
    Puzzles(PuzzleSet),
    /// An empty table in which everyone plays everyone.
    League {
        players: usize,
    },
    /// Without a name, it has a line to write one on.
    Certificate {
        honour: Honour,
        name: String,
    },
    /// A tournament's table, and certificates for the first three or for everyone.
    Results {
        pin: Pin,
        honours_all: bool,
    },
    /// A match, the token of a study, or both. With neither, there is one still to be chosen.
    Game {
        played: Option<Match>,
        tree: Option<String>,
    },
    /// The plan of a lesson, and the sheets that it uses.
    Lesson {
        has_tablets: bool,
    },
}

/// A page of puzzles.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct PuzzleSet {
    pub theme: Option<Theme>,
    /// Without one, the easiest that the theme has.
    pub grade: Option<Grade>,
    /// Counted from 0.
    pub set: usize,
}

/// What a certificate is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Honour {
    Beating(Rung),
    /// In a tournament, counted from 1.
    Place(usize),
    TakingPart,
}

impl Honour {
    pub const PLACES: RangeInclusive<usize> = 1..=3;
}

impl Printout {
    pub const BOARDS: [usize; 4] = [1, 2, 4, 6];
    pub const PLAYERS: RangeInclusive<usize> = 3..=12;
    /// In letters.
    pub const LONGEST_NAME: usize = 40;
    pub const PAPER: Printout = Printout::Paper { size: Size::MEDIUM, boards: 6 };
    pub const LEAGUE: Printout = Printout::League { players: 6 };

    /// The game or study that an address shows.
    pub fn of(route: &Route) -> Option<Printout> {
        let (played, tree) = match route {
            Route::Game(played) => (Some(played), None),
            Route::Review { played, tree, .. } => (Some(played), tree.as_ref().map(|(token, _)| token)),
            // Its match is only the way to the position that is shown.
            Route::Analysis { tree: Some(token), .. } | Route::Study { kept: super::Kept::InAddress(token), .. } => {
                (None, Some(token))
            }
            Route::Analysis { played, tree: None } => (played.as_ref(), None),
            _ => return None,
        };
        Some(Printout::Game { played: played.cloned(), tree: tree.cloned() })
    }

    pub(super) fn read(played: Option<Match>, query: &Query) -> Result<Printout, Fault> {
        let is_on =
            |name| Ok(option(query, name, |value| ["0", "1"].contains(&value).then(|| value == "1"))? == Some(true));
        Ok(match query.get("sheet").unwrap_or(if played.is_some() { "game" } else { "paper" }) {
            "paper" => Printout::Paper {
                size: query.get("size").map_or(Ok(Size::MEDIUM), read_size)?,
                boards: number(query, "boards", |count| Printout::BOARDS.contains(count))?.unwrap_or(6),
            },
            "rules" => Printout::Rules,
            "puzzles" => Printout::Puzzles(PuzzleSet {
                theme: option(query, "idea", theme_named)?,
                grade: option(query, "grade", |text| {
                    Grade::ALL.into_iter().find(|it| text.parse() == Ok(it.number()))
                })?,
                set: number(query, "set", |&set: &usize| set > 0)?.map_or(0, |set| set - 1),
            }),
            "league" => number(query, "players", |count| Printout::PLAYERS.contains(count))?
                .map_or(Printout::LEAGUE, |players| Printout::League { players }),
            "certificate" => {
                let rival = number(query, "rung", |_| true)?.map(Honour::Beating);
                let place = number(query, "place", |place| Honour::PLACES.contains(place))?.map(Honour::Place);
                Printout::certificate(rival.or(place).unwrap_or(Honour::TakingPart), query.as_typed("name"))
            }
            "results" => {
                Printout::Results { pin: read_pin(query.get("class").unwrap_or_default())?, honours_all: is_on("all")? }
            }
            "game" => Printout::Game { played, tree: query.tree() },
            "lesson" => Printout::Lesson { has_tablets: is_on("tablets")? },
            sheet => return Err(Fault::Part(key::ROUTE_TERM, format!("sheet={sheet}"))),
        })
    }

    pub fn certificate(honour: Honour, name: &str) -> Printout {
        let name = String::from_iter(name.chars().filter(|c| !c.is_control()).take(Printout::LONGEST_NAME));
        Printout::Certificate { honour, name: name.trim().to_owned() }
    }

    /// The value of `sheet` in its address.
    pub const fn kind(&self) -> &'static str {
        match self {
            Printout::Paper { .. } => "paper",
            Printout::Rules => "rules",
            Printout::Puzzles(_) => "puzzles",
            Printout::League { .. } => "league",
            Printout::Certificate { .. } => "certificate",
            Printout::Results { .. } => "results",
            Printout::Game { .. } => "game",
            Printout::Lesson { .. } => "lesson",
        }
    }
}

/// An option may be left out, but one that cannot be read is refused: the wrong sheet wastes paper.
fn option<T>(query: &Query, name: &str, read: impl Fn(&str) -> Option<T>) -> Result<Option<T>, Fault> {
    let read = |value| read(value).ok_or_else(|| Fault::Part(key::ROUTE_TERM, format!("{name}={value}")));
    query.get(name).map(read).transpose()
}

fn number<T: FromStr>(query: &Query, name: &str, is_offered: impl Fn(&T) -> bool) -> Result<Option<T>, Fault> {
    option(query, name, |value| value.parse().ok().filter(&is_offered))
}

impl Writer<'_, '_> {
    pub(super) fn printout(&mut self, printout: &Printout) -> fmt::Result {
        match printout {
            Printout::Game { played: Some(played), .. } => self.played("print", played)?,
            _ => self.out.write_str("print")?,
        }
        self.option("sheet", Some(printout.kind()))?;
        match *printout {
            Printout::Paper { size, boards } => {
                self.option("size", Some(size)).and_then(|()| self.option("boards", Some(boards)))
            }
            Printout::Rules => Ok(()),
            Printout::Puzzles(PuzzleSet { theme, grade, set }) => {
                self.option("idea", theme.map(Theme::name))?;
                self.option("grade", grade.map(|grade| usize::from(grade.number())))?;
                self.option("set", Some(set + 1).filter(|_| set > 0))
            }
            Printout::League { players } => self.option("players", Some(players)),
            Printout::Certificate { honour, ref name } => {
                match honour {
                    Honour::Beating(rung) => self.option("rung", Some(rung))?,
                    Honour::Place(place) => self.option("place", Some(place))?,
                    Honour::TakingPart => {}
                }
                self.option("name", Some(name).filter(|name| !name.is_empty()))
            }
            Printout::Results { pin, honours_all } => {
                self.option("class", Some(pin)).and_then(|()| self.option("all", honours_all.then_some("1")))
            }
            Printout::Game { ref tree, .. } => self.option("tree", tree.as_ref()),
            Printout::Lesson { has_tablets } => self.option("tablets", has_tablets.then_some("1")),
        }
    }
}
