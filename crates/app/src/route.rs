//! The addresses of the page. All of them are in the fragment, which no server sees.

use crate::{
    GameId, Opponent, Texts,
    records::{excerpt, explain},
    stored::SHORTEST_SIDE,
    study,
};
use dotbox_record::{Letter, MoveFault, ReadError};
use dotbox_rules::{Game, Size};
use std::fmt;

/// Longer than any address that the page writes, with room for what chat apps append.
const LONGEST_FRAGMENT: usize = 4096;

#[derive(Clone, PartialEq)]
pub enum Route {
    Menu,
    Help,
    Settings,
    /// The form for pasting or opening a record.
    Open,
    /// A stored game.
    Play(GameId),
    /// A game spelled out in the address, playable by both sides.
    Game(Game),
    /// Starts a game and replaces itself. What is left out is taken from the settings.
    New {
        size: Option<Size>,
        opponent: Option<Opponent>,
        blue_starts: bool,
    },
    /// Delivers a friend's turn and replaces itself.
    Friend(Letter),
    Study(study::Route),
}

impl Route {
    /// Reads a fragment. The error is a sentence that names the cause.
    pub(crate) fn parse(fragment: &str, texts: &Texts) -> Result<Route, String> {
        if fragment.len() > LONGEST_FRAGMENT {
            return Err(texts.get("route-too-long"));
        }
        let decoded = percent_decode(fragment.trim_start_matches(['#', '/']));
        // Chat apps take a sentence's punctuation for part of a link.
        let text = decoded.trim_end_matches(|c: char| !c.is_alphanumeric() && c != '=');
        let (path, query) = text.split_once('?').unwrap_or((text, ""));
        let segments: Vec<&str> = path.split('/').filter(|segment| !segment.is_empty()).collect();
        let unknown = || complaint(texts, "route-unknown", path);
        match *segments.as_slice() {
            [] => Ok(Route::Menu),
            ["help"] => Ok(Route::Help),
            ["settings"] => Ok(Route::Settings),
            ["open"] => Ok(Route::Open),
            ["play", id] => id.parse().map(Route::Play).map_err(|_| unknown()),
            ["new"] => parse_new(query, texts),
            ["game", size] => parse_game(size, "", texts).map(Route::Game),
            ["game", size, lines] => parse_game(size, lines, texts).map(Route::Game),
            ["friend", ..] => match segments.get(1).unwrap_or(&"").parse() {
                Ok(letter) => Ok(Route::Friend(letter)),
                Err(error) => Err(explain(&ReadError::Link(error), texts)),
            },
            _ => study::Route::parse(&segments, texts).ok_or_else(unknown)?.map(Route::Study),
        }
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("#/")?;
        match self {
            Route::Menu => Ok(()),
            Route::Help => f.write_str("help"),
            Route::Settings => f.write_str("settings"),
            Route::Open => f.write_str("open"),
            Route::Play(id) => write!(f, "play/{id}"),
            Route::Game(game) => write!(f, "game/{}", dotbox_record::compact(game)),
            Route::New { size, opponent, blue_starts } => {
                write!(f, "new?first={}", if *blue_starts { "me" } else { "computer" })?;
                size.iter().try_for_each(|size| write!(f, "&size={size}"))?;
                opponent.iter().try_for_each(|opponent| write!(f, "&vs={}", opponent.name()))
            }
            Route::Friend(letter) => write!(f, "friend/{letter}"),
            Route::Study(route) => write!(f, "{route}"),
        }
    }
}

fn complaint(texts: &Texts, key: &str, culprit: &str) -> String {
    texts.with(key, &[("text", excerpt(culprit).into())])
}

fn parse_new(query: &str, texts: &Texts) -> Result<Route, String> {
    let (mut size, mut opponent, mut blue_starts) = (None, None, true);
    for pair in query.split('&').filter(|pair| !pair.is_empty()) {
        let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
        match (name, value) {
            ("size", _) => {
                let offered = value.parse().ok().filter(|size: &Size| size.width().min(size.height()) >= SHORTEST_SIDE);
                size = Some(offered.ok_or_else(|| complaint(texts, "bad-size", value))?);
            }
            ("vs", _) => {
                let known = || texts.list(Opponent::all().map(|opponent| opponent.name().to_owned()));
                let unknown = || texts.with("route-vs", &[("text", excerpt(value).into()), ("known", known().into())]);
                opponent = Some(Opponent::named(value).ok_or_else(unknown)?);
            }
            ("first", "me" | "computer") => blue_starts = value == "me",
            ("first", _) => return Err(complaint(texts, "route-first", value)),
            _ => return Err(complaint(texts, "route-option", name)),
        }
    }
    Ok(Route::New { size, opponent, blue_starts })
}

/// Reads the two segments of `5x5/b1a2c2`. The error is a sentence that names the cause.
pub(crate) fn parse_game(size: &str, lines: &str, texts: &Texts) -> Result<Game, String> {
    let size: Size = size.parse().map_err(|_| complaint(texts, "bad-size", size))?;
    let (run, rest) = lines.split_at(lines.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(lines.len()));
    let game = dotbox_record::read(&format!("#/game/{size}/{run}"), None).map_err(|error| explain(&error, texts))?;
    // Words that a chat app ran into the link are dropped, but never something that could be more lines.
    let has_line = rest.as_bytes().windows(2).any(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit());
    if has_line || run.is_empty() && !rest.is_empty() {
        let number = game.moves().len() + 1;
        return Err(explain(&ReadError::Move { number, name: rest.to_owned(), fault: MoveFault::NotAName }, texts));
    }
    Ok(game)
}

fn percent_decode(text: &str) -> String {
    let (mut bytes, mut at) = (Vec::new(), 0);
    while let Some(&byte) = text.as_bytes().get(at) {
        let escaped =
            text.get(at + 1..at + 3).filter(|_| byte == b'%').and_then(|hex| u8::from_str_radix(hex, 16).ok());
        bytes.push(escaped.unwrap_or(byte));
        at += if escaped.is_some() { 3 } else { 1 };
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
