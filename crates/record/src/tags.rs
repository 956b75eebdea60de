//! What tags mean. One that may change the game is understood or refused, and never just kept.

use std::collections::BTreeMap;

use dotbox_rules::{Outcome, Player, Size};

use crate::error::quote;
use crate::normalise::normalise;
use crate::tree::Start;
use crate::{ReadError, Record, Refusal, agree};

/// The tags that every PGN game has, in their order.
pub const ROSTER: [&str; 7] = ["Event", "Site", "Date", "Round", "White", "Black", "Result"];
const GAME_TAGS: &str = "size boardsize sz width height fen setup variant rules ruleset gametype handicap komi \
                         position startposition turn tomove firstplayer firstmove";
const VARIANTS: [&str; 7] = ["standard", "normal", "fromposition", "dots", "dotsandboxes", "dotsboxes", "dnb"];
/// What other programs call the first and the second player.
const PLAYER_TAGS: [[&str; 2]; 4] = [["yellow", "red"], ["blue", "red"], ["player1", "player2"], ["first", "second"]];

pub struct Tag {
    pub name: String,
    pub value: String,
    pub row: usize,
}

pub fn is_name(name: &str) -> bool {
    !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

pub fn changes_the_game(name: &str) -> bool {
    GAME_TAGS.split(' ').any(|known| known.eq_ignore_ascii_case(name))
}

pub fn usual_spelling(name: &str) -> &str {
    ROSTER.into_iter().find(|known| known.eq_ignore_ascii_case(name)).unwrap_or(name)
}

pub fn of_player(player: Player) -> &'static str {
    if player == Player::First { "White" } else { "Black" }
}

/// Such as `?`, `????.??.??` and `*`.
pub fn is_unknown(value: &str) -> bool {
    value == "*" || value.is_empty() || value.starts_with('?') && value.chars().all(|c| matches!(c, '?' | '.'))
}

pub fn result_text(result: Option<Outcome>) -> &'static str {
    match result {
        Some(Outcome::Win(Player::First)) => "1-0",
        Some(Outcome::Win(Player::Second)) => "0-1",
        Some(Outcome::Draw) => "1/2-1/2",
        None => "*",
    }
}

pub fn outcome(text: &str) -> Option<Outcome> {
    let all = [Outcome::Win(Player::First), Outcome::Win(Player::Second), Outcome::Draw];
    all.into_iter().find(|&outcome| result_text(Some(outcome)) == text.replace('½', "1/2"))
}

pub fn is_result(word: &str) -> bool {
    word == "*" || outcome(word).is_some()
}

/// Reads `5` or `5x5`.
pub fn side_or_size(text: &str) -> Result<Size, ReadError> {
    let side = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    Ok(if side { format!("{text}x{text}").parse() } else { text.parse() }?)
}

/// The board that a game's tags give.
pub struct Board {
    pub size: Option<Size>,
    pub start: Option<Start>,
}

pub fn board(tags: &[Tag]) -> Result<Board, Refusal> {
    let (mut board, mut seen) = (Board { size: None, start: None }, BTreeMap::new());
    for tag in tags.iter().filter(|tag| changes_the_game(&tag.name) || ROSTER[4..].contains(&usual_spelling(&tag.name)))
    {
        if seen.insert(tag.name.to_ascii_lowercase(), tag).is_some_and(|earlier| earlier.value != tag.value) {
            return Err(ReadError::TagConflict { name: quote(&tag.name) }.at(tag.row));
        }
    }
    for tag in seen.values().filter(|tag| changes_the_game(&tag.name) && !is_unknown(tag.value.trim())) {
        board.apply(tag, &seen).map_err(|cause| cause.at(tag.row))?;
    }
    Ok(board)
}

impl Board {
    fn apply(&mut self, tag: &Tag, all: &BTreeMap<String, &Tag>) -> Result<(), ReadError> {
        let value = normalise(tag.value.trim());
        let letters = value.replace(|c: char| !c.is_alphanumeric(), "");
        let size = match (tag.name.to_ascii_lowercase().as_str(), all.get("width").zip(all.get("height"))) {
            ("size" | "boardsize" | "sz", _) => side_or_size(&value)?,
            ("width" | "height", Some((width, height))) => format!("{}x{}", width.value, height.value).parse()?,
            ("fen", _) if value == "startpos" => return Ok(()),
            ("fen", _) => self.start.insert(value.parse()?).position.size(),
            ("setup", _) if value == "0" || value == "1" && all.contains_key("fen") => return Ok(()),
            ("variant" | "rules" | "ruleset" | "gametype", _) if VARIANTS.contains(&letters.as_str()) => return Ok(()),
            ("handicap" | "komi", _) if value.parse() == Ok(0.0) || value == "none" => return Ok(()),
            _ => return Err(ReadError::tag(&tag.name, &tag.value)),
        };
        self.size = agree(Some(size), self.size)?;
        Ok(())
    }
}

/// A `Players` tag that is no number only names them.
pub fn refuse_players_over(most: u64, tags: &[Tag]) -> Result<(), Refusal> {
    tags.iter().filter(|tag| tag.name.eq_ignore_ascii_case("players")).try_for_each(|tag| {
        match normalise(tag.value.trim()).parse::<u64>() {
            Ok(count @ (3 | 4)) if count > most => Err(ReadError::MorePlayers.at(tag.row)),
            Ok(0 | 1 | 5..) => Err(ReadError::tag(&tag.name, &tag.value).at(tag.row)),
            _ => Ok(()),
        }
    })
}

/// Gives a record the tags that only describe it, with the players as `White` and `Black`.
pub fn describe(record: &mut Record, tags: &[Tag]) -> Result<(), Refusal> {
    let place = |name: &str| tags.iter().position(|tag| tag.name.eq_ignore_ascii_case(name));
    let players = match place("round") {
        // Its user names the colours, but the first player's always comes first.
        Some(round) if place("site").is_some_and(|site| tags[site].value == "CuteGames") => {
            Some([round + 1, round + 2])
        }
        _ if place("white").or(place("black")).is_some() => None,
        _ => PLAYER_TAGS.iter().find_map(|[first, second]| Some([place(first)?, place(second)?])),
    };
    let ending = record.result();
    for (index, tag) in tags.iter().enumerate().filter(|(_, tag)| !changes_the_game(&tag.name)) {
        let player = players.and_then(|places| places.iter().position(|&place| place == index));
        let name = player.map_or(usual_spelling(&tag.name), |player| of_player(Player::BOTH[player]));
        if name == "Result" && record.tag(name).is_some() && outcome(&tag.value).is_some_and(|it| Some(it) != ending) {
            return Err(ReadError::TagConflict { name: name.to_owned() }.at(tag.row));
        }
        if !is_unknown(tag.value.trim()) {
            record.set_tag(name, &tag.value).map_err(|_| ReadError::tag(&tag.name, &tag.value).at(tag.row))?;
        }
    }
    Ok(())
}
