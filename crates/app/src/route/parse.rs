//! From a fragment to a route.

use super::{Daily, Door, Ending, Fault, Filter, Kept, LONGEST_TREE, Pick, Plan, Route, Seated, Shelf, StoredAt};
use crate::{Opponent, key};
use dotbox_coach::{PuzzleId, Theme};
use dotbox_party::{Mover, Ordinal, Seat, Seats};
use dotbox_record::{MoveFault, ReadError};
use dotbox_rules::{Game, Line};
use percent_encoding::percent_decode_str;
use std::str::FromStr;

/// Longer than any address that the page writes without a study, with room for what chat apps append.
const LONGEST_FRAGMENT: usize = 4096;

pub(super) struct Query(pub Vec<(String, String)>);

impl Query {
    fn new(text: &str) -> Query {
        let pairs = form_urlencoded::parse(text.as_bytes()).into_owned();
        Query(pairs.map(|(name, value)| (name.to_ascii_lowercase(), without_punctuation(&value).to_owned())).collect())
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|pair| pair.0 == name).map(|pair| pair.1.as_str())
    }

    /// A place on a screen. One that cannot be read is as good as none.
    fn place<T: FromStr>(&self, name: &str) -> Option<T> {
        self.get(name)?.parse().ok()
    }

    /// A number that the address counts from 1.
    fn index(&self, name: &str) -> usize {
        self.place(name).unwrap_or(0_usize).saturating_sub(1)
    }

    fn tree(&self) -> Option<String> {
        self.get("tree").map(|token| leading_run(token).to_owned())
    }

    /// A place in a study, as its lines run together.
    fn at(&self) -> Vec<Line> {
        let run = self.get("at").unwrap_or_default();
        let starts = run.match_indices(|c: char| c.is_ascii_alphabetic());
        let name = |at: usize| run[at..].split_at(1 + run[at + 1..].bytes().take_while(u8::is_ascii_digit).count()).0;
        starts.map_while(|(at, _)| name(at).parse().ok()).collect()
    }

    fn seats(&self) -> Result<Option<Seats>, Fault> {
        let texts = Ordinal::ALL.map(|player| self.get(player.name()));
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
}

/// Chat apps take a sentence's punctuation for part of a link.
pub(super) fn without_punctuation(text: &str) -> &str {
    text.trim_end_matches(|c: char| !c.is_alphanumeric())
}

fn leading_run(text: &str) -> &str {
    text.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default()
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
        let seated = |size| {
            let game = parse_game(size, segments.get(2).unwrap_or(&""))?;
            let given = query.get("given").map(leading_run).unwrap_or("0");
            let fault = || Fault::Part(key::ROUTE_TERM, format!("given={given}"));
            let given = given.parse().ok().filter(|&given| given <= game.moves().len()).ok_or_else(fault)?;
            Ok(Seated { game, seats: query.seats()?, given })
        };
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
                Some(id) => Door::Moving(id),
                None => Door::New(Plan::read(&query, true)?),
            }),
            ["live", code] => {
                let read = code.parse().or_else(|_| leading_run(code).parse());
                Route::Live(Door::Code(read.map_err(|_| Fault::Part(key::ROUTE_CODE, code.to_ascii_uppercase()))?))
            }
            ["game", size] | ["game", size, _] => Route::Game(seated(size)?),
            ["friend", ..] => Route::Friend(segments.get(1).unwrap_or(&"").parse().map_err(Fault::Link)?),
            ["review", size] | ["review", size, _] => Route::Review {
                game: seated(size)?,
                line: query.place("line"),
                tree: query.tree().map(|token| (token, query.at())),
            },
            ["analysis", size] | ["analysis", size, _] => {
                Route::Analysis { game: Some(seated(size)?), tree: query.tree() }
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
            ["lessons"] => Route::Lessons,
            ["lessons", id] if id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-') => {
                Route::Lesson { id: id.to_owned(), step: query.index("step") }
            }
            ["puzzles"] => {
                let size = query.place("size").unwrap_or(Shelf::FIRST.size);
                Route::Puzzles { shelf: Shelf { size, theme: query.get("idea").and_then(theme_named) }, pages }
            }
            ["puzzles", "today"] => Route::Puzzle(Pick::Today(Daily::Easy)),
            ["puzzles", "today-hard"] => Route::Puzzle(Pick::Today(Daily::Hard)),
            ["puzzles", "next"] => Route::Puzzle(Pick::Next),
            ["puzzles", name] => {
                let id = name.parse().ok().map(|id| Pick::Id(PuzzleId(id)));
                Route::Puzzle(id.or_else(|| theme_named(name).map(Pick::On)).ok_or_else(unknown)?)
            }
            _ => return Err(unknown()),
        })
    }
}

fn theme_named(name: &str) -> Option<Theme> {
    Theme::ALL.iter().copied().find(|theme| theme.name() == name)
}

/// Reads the two segments of `5x5/b1a2c2`.
fn parse_game(size: &str, lines: &str) -> Result<Game, Fault> {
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
