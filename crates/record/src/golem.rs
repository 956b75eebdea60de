//! Little Golem's records: tags such as `[Size "5"]`, then a node for each turn, as in `;b[hdb];r[vce]`.

use dotbox_rules::{Game, Player, Size};

use crate::replay::Replay;
use crate::{MoveFault, ReadError};

/// Removes the tags, and returns the size that they give.
pub fn take_tags(text: &str) -> Result<(Option<Size>, String), ReadError> {
    let (mut size, mut rest) = (None, String::new());
    let mut unread = text;
    while let Some((before, inside)) = unread.split_once('[') {
        rest.push_str(before);
        let Some((name, value, after)) = tag(inside) else {
            rest.push('[');
            unread = inside;
            continue;
        };
        if name == "size" && size.replace(side_or_size(value.trim())?).is_some() {
            return Err(ReadError::SeveralGames);
        }
        rest.push('\n');
        unread = after;
    }
    Ok((size, rest + unread))
}

/// Reads `name "value"]`, and returns the name, the value and what follows.
fn tag(text: &str) -> Option<(&str, &str, &str)> {
    let text = text.trim_start_matches(' ');
    let (name, rest) = text.split_at(text.find(|c: char| !c.is_ascii_alphanumeric())?);
    // Copying through a spreadsheet doubles the quotes.
    let quoted = rest.trim_start_matches(' ').strip_prefix('"').filter(|_| !name.is_empty())?;
    let quoted = quoted.strip_prefix('"').filter(|rest| !rest.starts_with(']')).unwrap_or(quoted);
    let (value, rest) = quoted.split_once('"')?;
    Some((name, value, rest.trim_start_matches(['"', ' ']).strip_prefix(']')?))
}

/// Reads `5` or `5x5`.
pub fn side_or_size(text: &str) -> Result<Size, ReadError> {
    let side = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    Ok(if side { format!("{text}x{text}").parse() } else { text.parse() }?)
}

pub fn has_turns(text: &str) -> bool {
    nodes(text).any(|(key, lines)| player(key).is_some() && looks_like_lines(lines))
}

/// The key and the contents of each `key[contents]`. The last may have been cut short.
fn nodes(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.split('[').zip(text.split('[').skip(1)).map(|(before, inside)| {
        let key = before.trim_end().rsplit(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
        (key, inside.split(']').next().unwrap_or_default().trim())
    })
}

fn player(key: &str) -> Option<Player> {
    [("b", Player::First), ("r", Player::Second)].into_iter().find(|(name, _)| *name == key).map(|(_, player)| player)
}

fn looks_like_lines(contents: &str) -> bool {
    contents.starts_with(['h', 'v'])
}

pub fn read(text: &str, size: Size) -> Result<Game, ReadError> {
    let mut replay = Replay::new(size);
    for (key, lines) in nodes(text).filter(|&(_, lines)| lines != "resign") {
        let letters: Vec<char> = lines.chars().filter(|&c| !c.is_whitespace() && c != ',').collect();
        match player(key) {
            Some(player) => letters.chunks(3).try_for_each(|code| play(&mut replay, player, code))?,
            None if key.len() <= 1 && looks_like_lines(lines) => {
                return Err(replay.refuse(&format!("{key}[{lines}]"), MoveFault::NotAName));
            }
            None => {}
        }
    }
    Ok(replay.game)
}

/// Plays `h` or `v`, a row from the top and a column, which name the line's left or upper dot.
fn play(replay: &mut Replay, player: Player, code: &[char]) -> Result<(), ReadError> {
    let written = String::from_iter(code);
    let &[direction @ ('h' | 'v'), row @ 'a'..='z', column @ 'a'..='z'] = code else {
        return Err(replay.refuse(&written, MoveFault::NotAName));
    };
    let steps = |letter: char| 2 * (letter as i32 - 'a' as i32);
    let (x, y) = (steps(column), 2 * i32::from(replay.game.size().height()) - steps(row));
    let line = if direction == 'h' { replay.line_at(x + 1, y) } else { replay.line_at(x, y - 1) };
    let line = line.map_err(|fault| replay.refuse(&written, fault))?;
    let position = replay.game.position();
    // A turn that is missing or out of place would otherwise give the boxes to the wrong player.
    let out_of_turn = position.turn() != player && position.free().contains(line);
    let played = if out_of_turn { Err(MoveFault::OutOfTurn) } else { replay.play(line) };
    played.map_err(|fault| replay.refuse(&format!("{written} ({line})"), fault))
}
