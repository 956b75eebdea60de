//! Games inside links: our routes, and trmph's `board#5,b11d9`.

use dotbox_rules::{Game, Size};

use crate::golem::side_or_size;
use crate::replay::Replay;
use crate::token::names;
use crate::{Letter, ReadError};

/// The routes that go on with a size and lines.
const GAME_ROUTES: [&str; 3] = ["/game/", "/review/", "/analysis/"];
const LETTER_ROUTE: &str = "/friend/";

/// Returns the game that the text links to, and the text without its links.
pub fn take_links(text: &str) -> Result<(Option<Game>, String), ReadError> {
    // A trmph game is often pasted without the address before it.
    let bare = text.trim().split_once(',').filter(|(side, run)| {
        is_number(side) && alphanumeric(run) == *run && names(run).nth(1).is_some() && !run.starts_with(is_digit)
    });
    if let Some((side, run)) = bare {
        return Ok((Some(replay(side_or_size(side)?, run)?), String::new()));
    }

    let (mut found, mut rest) = (None::<Game>, String::new());
    let mut offset = 0;
    for word in text.split_inclusive([' ', '\n']) {
        let mut is_link = false;
        for (hash, _) in word.match_indices('#') {
            let on_trmph = word[..hash].ends_with("/board");
            let Some(game) = fragment(&text[offset + hash + 1..], on_trmph).transpose()? else { continue };
            if found.as_ref().is_some_and(|earlier| *earlier != game) {
                return Err(ReadError::SeveralGames);
            }
            (found, is_link) = (Some(game), true);
        }
        // Any other address, such as the club's above a record, is no part of the game either.
        rest.push_str(if is_link || word.contains("://") { "\n" } else { word });
        offset += word.len();
    }
    Ok((found, rest))
}

/// Reads what follows a `#`, if that is a game.
fn fragment(text: &str, on_trmph: bool) -> Option<Result<Game, ReadError>> {
    if let Some(token) = text.strip_prefix(LETTER_ROUTE) {
        return Some(token.parse::<Letter>().map(|letter| letter.game).map_err(Into::into));
    }
    let route = GAME_ROUTES.iter().find_map(|route| text.strip_prefix(route));
    let size = alphanumeric(route.unwrap_or(text));
    let after_size = &route.unwrap_or(text)[size.len()..];
    let (size, run) = match route {
        Some(_) => (size.parse().map_err(Into::into), after_size.strip_prefix('/').unwrap_or_default()),
        None if size.starts_with(is_digit) => (side_or_size(size), trmph_lines(after_size).or(on_trmph.then_some(""))?),
        None => return None,
    };
    Some(size.and_then(|size| replay(size, alphanumeric(run))))
}

/// What follows the comma of a trmph link. `#1, b1` is a numbered move instead.
fn trmph_lines(after_size: &str) -> Option<&str> {
    after_size.strip_prefix(',').filter(|run| !run.starts_with(' '))
}

fn replay(size: Size, run: &str) -> Result<Game, ReadError> {
    let mut replay = Replay::new(size);
    names(run).try_for_each(|name| replay.named(name))?;
    Ok(replay.game)
}

/// The letters and digits that a text starts with. Chat apps add anything else.
fn alphanumeric(text: &str) -> &str {
    text.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default()
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.chars().all(is_digit)
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}
