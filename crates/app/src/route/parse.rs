//! From a fragment to a route.

use super::{Daily, Ending, Fault, Filter, Kept, LONGEST_TREE, Pick, Route, Seated, Shelf, StoredAt};
use crate::{Opponent, key, services::store::SHORTEST_SIDE};
use dotbox_coach::{PuzzleId, Theme};
use dotbox_party::{Mover, Seat, Seats};
use dotbox_record::{MoveFault, ReadError};
use dotbox_rules::{Game, Line, Player, Size};
use percent_encoding::percent_decode_str;
use std::str::FromStr;

/// Longer than any address that the page writes without a study, with room for what chat apps append.
const LONGEST_FRAGMENT: usize = 4096;

struct Query(Vec<(String, String)>);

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
        let [first, second] = Player::BOTH.map(|player| self.get(player.name()));
        let Some(text) = second.or(first) else { return Ok(None) };
        // Words that a chat app ran into the link are dropped.
        let read = |text: Option<&str>| {
            let (start, mover) = text?.rsplit_once(',')?;
            let seat: Seat = format!("{start},{}", leading_run(mover)).parse().ok()?;
            Some(Seat { name: Some(seat.name.unwrap_or_default()), ..seat })
        };
        let seats = read(first).zip(read(second)).map(|(first, second)| Seats::new(first, second));
        seats.filter(Seats::are_sound).map(Some).ok_or_else(|| Fault::Part(key::ROUTE_SEATS, text.to_owned()))
    }
}

/// Chat apps take a sentence's punctuation for part of a link.
fn without_punctuation(text: &str) -> &str {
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
        let seated =
            |size| Ok(Seated { game: parse_game(size, segments.get(2).unwrap_or(&""))?, seats: query.seats()? });
        let pages = query.place("more").unwrap_or(0_u16).into();
        Ok(match *segments.as_slice() {
            [] => Route::Menu { pages },
            ["help"] => Route::Help,
            ["settings"] => Route::Settings,
            ["open"] => Route::Open,
            ["play", id] => Route::Play(StoredAt { id: id.parse().map_err(|_| unknown())?, copy: query.index("copy") }),
            ["new"] => parse_new(&query)?,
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
                    filter: Filter { opponent: query.place("vs"), size: query.place("size"), ending },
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

fn parse_new(query: &Query) -> Result<Route, Fault> {
    let (mut size, mut opponent, mut rung, mut blue_starts) = (None, None, None, true);
    for (name, value) in &query.0 {
        match (without_punctuation(name), value.as_str()) {
            ("size", _) => {
                let offered = value.parse().ok().filter(|size: &Size| size.width().min(size.height()) >= SHORTEST_SIDE);
                size = Some(offered.ok_or_else(|| Fault::Part(key::BAD_SIZE, value.clone()))?);
            }
            ("vs", _) => opponent = Some(value.parse().map_err(|()| Fault::Opponent(value.clone()))?),
            ("rung", _) => rung = Some(value.parse().map_err(|_| Fault::Rung(value.clone()))?),
            ("first", "me" | "computer") => blue_starts = value == "me",
            ("first", _) => return Err(Fault::Part(key::ROUTE_FIRST, value.clone())),
            ("", "") => {}
            _ => return Err(Fault::Part(key::ROUTE_OPTION, name.clone())),
        }
    }
    if let (Some(person @ Opponent(Mover::Here | Mover::Link)), Some(_)) = (opponent, rung) {
        return Err(Fault::Part(key::ROUTE_RUNG_OF_PERSON, person.to_string()));
    }
    Ok(Route::New { size, opponent: rung.map(|rung| Opponent(Mover::Computer(rung))).or(opponent), blue_starts })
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
