//! What tags mean. One that may change the game is understood or refused, and never just kept.

use std::collections::BTreeMap;

use dotbox_rules::{Outcome, Player, Size};

use crate::error::quote;
use crate::normalise::{normalise, plain_char};
use crate::tree::{Start, read_exits};
use crate::{ReadError, Record, Refusal, agree};

/// The tags that every PGN game has, in their order.
pub const ROSTER: [&str; 7] = ["Event", "Site", "Date", "Round", "White", "Black", RESULT];
/// The tags of the players' names, in the order of their turns.
pub const NAMES: [&str; 4] = ["White", "Black", "Third", "Fourth"];
pub const RESULT: &str = "Result";
pub const TERMINATION: &str = "Termination";
pub const GIVEN: &str = "Given";
pub const PLAYERS: &str = "Players";
pub const EXITS: &str = "Exits";
/// Each player's boxes in a game of three or four. It is worked out when written, and never kept.
pub const SCORE: &str = "Score";
/// The tag that lists each player's colour, as in `red,blue`.
pub const COLOURS: &str = "Colours";
/// The tag that lists who drew each player's lines, as in `here,hard`.
pub const MOVERS: &str = "Movers";
/// These are kept, but a second value would change the game or its result.
const SINGLE_TAGS: [&str; 9] = [NAMES[0], NAMES[1], NAMES[2], NAMES[3], RESULT, TERMINATION, GIVEN, PLAYERS, EXITS];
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
    ROSTER
        .into_iter()
        .chain(SINGLE_TAGS)
        .chain([COLOURS, MOVERS])
        .find(|known| known.eq_ignore_ascii_case(name))
        .unwrap_or(name)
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
    let plain = |c| plain_char(c).filter(|&c| c != ' ').map(|c| if c == ':' { '-' } else { c });
    let text = String::from_iter(text.chars().filter_map(plain)).replace('½', "1/2").replace("0.5", "1/2");
    all.into_iter().find(|&outcome| result_text(Some(outcome)) == text)
}

pub fn is_result(word: &str) -> bool {
    // Every word of a game is tried, and most are moves or their numbers.
    let may_be = !word.ends_with('.') && !word.starts_with(|c: char| c.is_ascii_alphabetic());
    may_be && (word == "*" || outcome(word).is_some() || is_result_of_more(word))
}

/// Whether a word is the result of a game of three or four, such as `0-1-0`.
pub fn is_result_of_more(word: &str) -> bool {
    let is_share = |share| ["0", "1", "1/2", "1/3", "1/4"].contains(&share);
    word.split('-').all(is_share) && (3..=NAMES.len()).contains(&word.split('-').count())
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
    for tag in tags.iter().filter(|tag| changes_the_game(&tag.name) || SINGLE_TAGS.contains(&usual_spelling(&tag.name)))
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

/// How many play, and the row that says so if that is over two. A `Players` tag that is no number only names them.
pub fn players(tags: &[Tag]) -> Result<(usize, Option<usize>), Refusal> {
    let mut most = (2, None);
    for tag in tags.iter().filter(|tag| !is_unknown(tag.value.trim())) {
        let value = normalise(tag.value.trim());
        let count = match (tag.name.to_ascii_lowercase().as_str(), value.parse::<usize>()) {
            ("players", Ok(count @ 2..=4)) => count,
            ("players", Ok(_)) => return Err(ReadError::tag(&tag.name, &tag.value).at(tag.row)),
            ("third" | "player3", _) => 3,
            ("fourth" | "player4", _) => 4,
            ("result", _) if is_result_of_more(&value) => value.split('-').count(),
            _ => 2,
        };
        if count > most.0 {
            most = (count, Some(tag.row));
        }
    }
    Ok(most)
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
    let (ending, is_duel) = (record.result(), record.players() == 2);
    for (index, tag) in tags.iter().enumerate().filter(|(_, tag)| !changes_the_game(&tag.name)) {
        let player = players.and_then(|places| places.iter().position(|&place| place == index));
        let later = ["player3", "player4"].iter().position(|name| name.eq_ignore_ascii_case(&tag.name));
        let name = player.or(later.map(|seat| seat + 2)).map_or(usual_spelling(&tag.name), |seat| NAMES[seat]);
        let refusal = || ReadError::tag(&tag.name, &tag.value).at(tag.row);
        match name {
            _ if is_unknown(tag.value.trim()) => {}
            RESULT | SCORE | PLAYERS if !is_duel => {}
            RESULT if record.tag(name).is_some() && outcome(&tag.value).is_some_and(|it| Some(it) != ending) => {
                return Err(ReadError::TagConflict { name: name.to_owned() }.at(tag.row));
            }
            GIVEN => record.set_given(normalise(tag.value.trim()).parse().map_err(|_| refusal())?),
            EXITS if is_duel => return Err(refusal()),
            EXITS => record.set_exits(&read_exits(&tag.value, record.players()).ok_or_else(refusal)?),
            _ => record.set_tag(name, &tag.value).map_err(|_| refusal())?,
        }
    }
    if is_duel { Ok(()) } else { check_result_of_more(record, tags) }
}

/// Among three or four only the board and the exits decide, so any other result shows that something is missing.
fn check_result_of_more(record: &mut Record, tags: &[Tag]) -> Result<(), Refusal> {
    let stated = tags.iter().find(|tag| usual_spelling(&tag.name) == RESULT && !is_unknown(tag.value.trim()));
    let stated = stated.map(|tag| (tag.value.trim(), Some(tag.row))).or(record.tag(RESULT).map(|text| (text, None)));
    if let Some((text, row)) = stated.filter(|&(text, _)| normalise(text) != record.result_text()) {
        return Err(Refusal { game: None, row, cause: ReadError::tag(RESULT, text) });
    }
    record.set_result(None);
    Ok(())
}
