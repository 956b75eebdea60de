//! From a fragment to a route.

use super::gathering::{Lectern, Seeking, read_pin};
use super::{
    Daily, Ending, Entrance, Fault, Filter, Kept, LONGEST_TREE, Pick, Plan, Printout, Route, Shelf, StoredAt, played,
};
use crate::{Opponent, key};
use dotbox_coach::{PuzzleId, Theme};
use dotbox_party::Mover;
use dotbox_rules::Line;
use percent_encoding::percent_decode_str;
use std::str::FromStr;

/// Longer than any address that the page writes without a study, with room for what chat apps append.
const LONGEST_FRAGMENT: usize = 4096;

pub(super) struct Query(Vec<(String, String)>);

impl Query {
    fn new(text: &str) -> Query {
        let pairs = form_urlencoded::parse(text.as_bytes()).into_owned();
        Query(pairs.map(|(name, value)| (name.to_ascii_lowercase(), value)).collect())
    }

    pub fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), without_punctuation(value)))
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.pairs().find(|pair| pair.0 == name).map(|pair| pair.1)
    }

    /// Somebody's own words, which may well end in a full stop.
    pub fn as_typed(&self, name: &str) -> &str {
        self.0.iter().find(|pair| pair.0 == name).map_or("", |pair| &pair.1)
    }

    /// A place on a screen. One that cannot be read is as good as none.
    fn place<T: FromStr>(&self, name: &str) -> Option<T> {
        self.get(name)?.parse().ok()
    }

    /// A number that the address counts from 1.
    fn index(&self, name: &str) -> usize {
        self.place(name).unwrap_or(0_usize).saturating_sub(1)
    }

    pub fn tree(&self) -> Option<String> {
        self.get("tree").map(|token| leading_run(token).to_owned())
    }

    /// A place in a study, as its lines run together.
    fn at(&self) -> Vec<Line> {
        let run = self.get("at").unwrap_or_default();
        let starts = run.match_indices(|c: char| c.is_ascii_alphabetic());
        let name = |at: usize| run[at..].split_at(1 + run[at + 1..].bytes().take_while(u8::is_ascii_digit).count()).0;
        starts.map_while(|(at, _)| name(at).parse().ok()).collect()
    }
}

/// Chat apps take a sentence's punctuation for part of a link.
pub(super) fn without_punctuation(text: &str) -> &str {
    text.trim_end_matches(|c: char| !c.is_alphanumeric())
}

pub(super) fn leading_run(text: &str) -> &str {
    text.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default()
}

/// Whether an address turns furigana on or off. Any address may.
pub(crate) fn furigana_in(fragment: &str) -> Option<bool> {
    match Query::new(fragment.split_once('?')?.1).get("furigana")? {
        "1" => Some(true),
        "0" => Some(false),
        _ => None,
    }
}

impl Route {
    pub fn parse(fragment: &str) -> Result<Route, Fault> {
        if fragment.len() > LONGEST_FRAGMENT + if fragment.contains("tree=") { LONGEST_TREE } else { 0 } {
            return Err(Fault::Part(key::ROUTE_TOO_LONG, String::new()));
        }
        let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let path = percent_decode_str(path.trim_start_matches(['#', '/'])).decode_utf8_lossy();
        // Some apps escape the question mark too.
        let (path, query) = path.split_once('?').unwrap_or((&path, query));
        let (path, query) = (without_punctuation(path), Query::new(query));
        let lower_case = path.to_ascii_lowercase();
        let segments: Vec<&str> = lower_case.split('/').filter(|segment| !segment.is_empty()).collect();

        let unknown = || Fault::Part(key::ROUTE_UNKNOWN, path.to_owned());
        let played = |size| played::read(segments[0], size, segments.get(2).unwrap_or(&""), &query);
        let pages = query.place("more").unwrap_or(0_u16).into();
        Ok(match *segments.as_slice() {
            [] => Route::Menu { pages },
            ["help"] => Route::Help,
            ["settings"] => Route::Settings,
            ["open"] => Route::Open,
            ["play", id] => Route::Play(StoredAt { id: id.parse().map_err(|_| unknown())?, copy: query.index("copy") }),
            ["new"] => Route::New(Plan::read(&query, false)?),
            ["more"] => Route::Planner { is_online: false, plan: Plan::read(&query, false)? },
            ["live"] => Route::Planner { is_online: true, plan: Plan::read(&query, true)? },
            ["live", "new"] => Route::Live(match query.place("game") {
                Some(id) => Entrance::Moving(id),
                None => Entrance::New(Plan::read(&query, true)?),
            }),
            ["live", code] => {
                let read = code.parse().or_else(|_| leading_run(code).parse());
                let code = read.map_err(|_| Fault::Part(key::ROUTE_CODE, code.to_ascii_uppercase()))?;
                // A private link that was cut short must not take a free seat instead.
                let bits = query.get("seat").map(|it| u128::from_str_radix(leading_run(it), 16).unwrap_or_default());
                Route::Live(bits.map_or(Entrance::Code(code), |bits| Entrance::Seat(code, bits)))
            }
            ["class", name] => Route::Host(Lectern::read(name, &query)?),
            ["join" | "class"] => Route::Join(None),
            ["join", digits] => Route::Join(Some(read_pin(digits)?)),
            ["meet"] => Route::Meet(Seeking::read(&query)?),
            ["game", size] | ["game", size, _] => Route::Game(played(size)?),
            ["friend", ..] => Route::Friend(segments.get(1).unwrap_or(&"").parse().map_err(Fault::Link)?),
            ["review", size] | ["review", size, _] => Route::Review {
                played: played(size)?,
                line: query.place("line"),
                tree: query.tree().map(|token| (token, query.at())),
            },
            ["analysis", size] | ["analysis", size, _] => {
                Route::Analysis { played: Some(played(size)?), tree: query.tree() }
            }
            ["analysis"] => Route::ANALYSIS,
            ["study"] => Route::Study { kept: Kept::InAddress(query.tree().unwrap_or_default()), at: query.at() },
            ["study", id] => Route::Study { kept: Kept::Stored(id.parse().map_err(|_| unknown())?), at: query.at() },
            ["studies"] => Route::Studies { pages },
            ["history"] => {
                let ending = Ending::ALL.into_iter().find(|ending| Some(ending.name()) == query.get("result"));
                Route::History {
                    filter: Filter {
                        opponent: query.place("vs").or(query.place("vs").filter(|&it| it == Mover::Live).map(Opponent)),
                        size: query.place("size"),
                        ending,
                    },
                    pages,
                }
            }
            ["rivals"] => Route::Rivals,
            ["progress"] => Route::Progress,
            ["lessons"] => Route::Lessons,
            ["lessons", id] if id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-') => {
                Route::Lesson { id: id.to_owned(), step: query.index("step") }
            }
            ["puzzles"] => {
                let size = query.place("size").unwrap_or(Shelf::FIRST.size);
                Route::Puzzles { shelf: Shelf { size, theme: query.get("idea").and_then(theme_named) }, pages }
            }
            ["drill", name] => Route::Puzzle(Pick::Drill(theme_named(name).ok_or_else(unknown)?)),
            ["puzzles", "today"] => Route::Puzzle(Pick::Today(Daily::Easy)),
            ["puzzles", "today-hard"] => Route::Puzzle(Pick::Today(Daily::Hard)),
            ["puzzles", "next"] => Route::Puzzle(Pick::Next),
            ["puzzles", name] => {
                let id = name.parse().ok().map(|id| Pick::Id(PuzzleId(id)));
                Route::Puzzle(id.or_else(|| theme_named(name).map(Pick::On)).ok_or_else(unknown)?)
            }
            ["print"] => Route::Print(Printout::read(None, &query)?),
            ["print", size] | ["print", size, _] => Route::Print(Printout::read(Some(played(size)?), &query)?),
            _ => return Err(unknown()),
        })
    }
}

pub(super) fn theme_named(name: &str) -> Option<Theme> {
    Theme::ALL.iter().copied().find(|theme| theme.name() == name)
}
