//! Games inside links: our routes, and trmph's `board#5,b11d9`.

use dotbox_rules::{Game, Size};

use super::WriteError;
use super::token::{is_letter_or_digit, is_name, is_number, names};
use super::typos;
use crate::envelope::Envelope;
use crate::recorder::Recorder;
use crate::tags::side_or_size;
use crate::{ReadError, Record, Refusal};

/// The routes that go on with a size and lines.
pub const GAME_ROUTES: [&str; 3] = ["/game/", "/review/", "/analysis/"];
const FRIEND_ROUTE: &str = "/friend/";
/// Stands where a link was. It parts the words around it as a new row would, but is not counted as one.
pub const LINK_BREAK: char = '\r';

/// Returns the game that the text links to, and the text without its links.
pub fn take_links(text: &str, first_row: usize) -> Result<(Option<Record>, String), Refusal> {
    // A trmph game is often pasted without the address before it.
    let bare = text.trim().split_once(',').filter(|(side, run)| {
        is_number(side) && alphanumeric(run) == *run && names(run).nth(1).is_some() && !run.starts_with(is_digit)
    });
    if let Some((side, run)) = bare {
        return Ok((Some(play(side_or_size(side)?, run)?), String::new()));
    }

    let (mut found, mut rest) = (None::<Record>, String::new());
    let (mut offset, mut row) = (0, first_row);
    for word in text.split_inclusive([' ', '\n']) {
        let mut is_link = false;
        for (hash, _) in word.match_indices('#') {
            let on_trmph = word[..hash].ends_with("/board") || word[..hash].contains("/board?");
            let game = fragment(&text[offset + hash + 1..], on_trmph);
            let game = game.map(|game| in_address(game?, word));
            let Some(game) = game.transpose().map_err(|cause| cause.at(row))? else { continue };
            if found.as_ref().is_some_and(|earlier| earlier.game() != game.game()) {
                return Err(ReadError::SeveralGames.at(row));
            }
            (found, is_link) = (Some(game), true);
        }
        // Any other address, such as the club's above a record, is no part of the game either.
        if is_link || word.contains("://") {
            rest.push_str(before_address(word));
            rest.push(if word.ends_with('\n') { '\n' } else { LINK_BREAK });
        } else {
            rest.push_str(word);
        }
        (offset, row) = (offset + word.len(), row + usize::from(word.ends_with('\n')));
    }
    Ok((found, rest))
}

/// Heeds the rest of a link's address: trmph has other games, and an edited link may have its lines in the query.
fn in_address(linked: Record, word: &str) -> Result<Record, ReadError> {
    if word.contains("trmph.com/") && !word.contains("/dnb/") {
        return Err(ReadError::NoGame);
    }
    let tail = &word[word.find(['?', '#']).unwrap_or(0)..];
    let is_lines = |run: &&str| names(run).nth(1).is_some() && names(run).all(is_name);
    match tail.split(|c: char| !c.is_ascii_alphanumeric()).find(is_lines) {
        Some(run) if linked.root().children().is_empty() && !word.contains(FRIEND_ROUTE) => {
            play(linked.start().size(), run)
        }
        _ => Ok(linked),
    }
}

/// What is joined to the front of an address, such as the earlier cells of a spreadsheet's row.
fn before_address(word: &str) -> &str {
    let head = &word[..word.find("://").or(word.find('#')).unwrap_or(0)];
    match head.strip_suffix("https").or(head.strip_suffix("http")) {
        Some(before) => before,
        None => head.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || "./:-_~?=&".contains(c)),
    }
}

fn of_envelope(envelope: Envelope) -> Record {
    let mut record = Record::from(&envelope.game);
    record.set_given(envelope.given);
    record.set_name(envelope.sender, &envelope.name);
    record
}

/// Reads what follows a `#`, if that is a game.
fn fragment(text: &str, on_trmph: bool) -> Option<Result<Record, ReadError>> {
    if let Some(token) = text.strip_prefix(FRIEND_ROUTE) {
        return Some(token.parse().map(of_envelope).map_err(Into::into));
    }
    let route = GAME_ROUTES.iter().find_map(|route| text.strip_prefix(route));
    let size = alphanumeric(route.unwrap_or(text));
    let after_size = &route.unwrap_or(text)[size.len()..];
    let (size, run) = match route {
        Some(_) => (size.parse().map_err(Into::into), after_size.strip_prefix('/').unwrap_or(after_size)),
        None if size.starts_with(is_digit) => (side_or_size(size), trmph_lines(after_size, on_trmph)?),
        None if on_trmph && !size.is_empty() => (side_or_size(size), ""),
        None => return None,
    };
    Some(size.and_then(|size| play(size, run)))
}

/// What follows the size in a trmph link. Away from its address, `#1, b1` is a numbered move instead.
fn trmph_lines(after_size: &str, on_trmph: bool) -> Option<&str> {
    let spaced = after_size.trim_start_matches([',', ' ']);
    match names(alphanumeric(spaced)).next() {
        Some(first) if on_trmph && is_name(first) => Some(spaced),
        _ => after_size.strip_prefix(',').filter(|run| !run.starts_with(' ')).or(on_trmph.then_some(after_size)),
    }
}

/// Plays the lines that `text` starts with. After a separator only what is like a move counts, and the rest is chat.
fn play(size: Size, text: &str) -> Result<Record, ReadError> {
    let end = text.find(|c: char| !c.is_ascii_alphanumeric() && !is_separator(c)).unwrap_or(text.len());
    let runs: Vec<&str> = text[..end].split(is_separator).collect();
    let address = runs.iter().position(|run| run.starts_with("http")).filter(|&index| index > 0).unwrap_or(runs.len());
    let last = runs[..address].iter().rposition(|run| typos::may_be_moves(run)).unwrap_or(0);
    let mut recorder = Recorder::on(size);
    runs[..=last].iter().flat_map(|run| names(run)).try_for_each(|name| recorder.named(name))?;
    Ok(recorder.into_game_record())
}

/// What may come between the lines of a link that was typed or edited: any sign but those that end an address.
fn is_separator(c: char) -> bool {
    !is_letter_or_digit(c) && !c.is_whitespace() && !"?#&<>]".contains(c)
}

/// The letters and digits that a text starts with.
fn alphanumeric(text: &str) -> &str {
    text.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default()
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

pub fn write_trmph(game: &Game) -> Result<String, WriteError> {
    let (size, lines) = (game.size(), game.lines().map(|line| line.to_string()).collect::<String>());
    if size.width() != size.height() {
        return Err(WriteError::Size(size));
    }
    Ok(format!("https://www.trmph.com/dnb/board#{},{lines}", size.width()))
}
