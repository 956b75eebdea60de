//! Little Golem's records: tags such as `[Size "5"]`, then a node for each turn, as in `;b[hdb];r[vce]`.
//!
//! A line is `h` or `v`, then the row and column of its left or upper dot, as letters from the top left.

use dotbox_rules::{Game, Player, Size};

use super::open_spiel::FromTopLeft;
use super::{pgn, text};
use crate::recorder::Recorder;
use crate::tags::{self, side_or_size};
use crate::{Exit, MoveFault, ReadError, Record, Refusal, agree};

const RESIGN: &str = "resign";
/// The properties of SGF, whose nodes these are, that place lines or change who moves or wins.
const SET_UP_KEYS: [&str; 7] = ["ab", "ae", "ar", "aw", "ha", "km", "pl"];

/// One `key[contents]`. The last may have been cut short.
struct Property<'a> {
    key: &'a str,
    contents: &'a str,
    /// The text up to the next `[`.
    after: &'a str,
    /// Rows before it.
    rows: usize,
}

fn properties(text: &str) -> impl Iterator<Item = Property<'_>> {
    text.split('[').zip(text.split('[').skip(1)).scan(0, |rows, (before, inside)| {
        *rows += before.matches('\n').count();
        let key = before.trim_end().rsplit(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
        let (contents, after) = inside.split_once(']').unwrap_or((inside, ""));
        Some(Property { key, contents: contents.trim(), after, rows: *rows })
    })
}

pub fn has_turns(text: &str) -> bool {
    text.contains(";b[") || properties(text).any(|it| player(it.key).is_some() && looks_like_lines(it.contents))
}

pub fn count_turns(text: &str) -> usize {
    properties(text).filter(|it| player(it.key).is_some() && looks_like_lines(it.contents)).count()
}

fn player(key: &str) -> Option<Player> {
    [("b", Player::First), ("r", Player::Second)].into_iter().find(|(name, _)| *name == key).map(|(_, player)| player)
}

fn looks_like_lines(contents: &str) -> bool {
    contents.starts_with(['h', 'v'])
}

pub fn read(text: &str, mut size: Option<Size>, first_row: usize) -> Result<Record, Refusal> {
    for it in properties(text).filter(|it| it.key == "sz") {
        let written = side_or_size(&it.contents.replace(':', "x"));
        size = written.and_then(|written| agree(Some(written), size)).map_err(|cause| cause.at(first_row + it.rows))?;
    }
    let mut recorder = Recorder::on(size.map_or_else(|| text::only_size(text), Ok)?);
    for it in properties(text) {
        play_property(&mut recorder, &it).map_err(|cause| cause.at(first_row + it.rows))?;
        for (row, number) in it.after.split('\n').zip(first_row + it.rows..).filter(|_| player(it.key).is_some()) {
            refuse_stray_moves(&recorder, row).map_err(|cause| cause.at(number))?;
        }
    }
    let mut record = recorder.into_game_record();
    if let Some(loser) = properties(text).filter(|it| it.contents == RESIGN).find_map(|it| player(it.key)) {
        record.set_exits(&Player::BOTH.map(|player| (player == loser).then_some(Exit::Resigned)));
    }
    Ok(record)
}

fn play_property(recorder: &mut Recorder, &Property { key, contents, .. }: &Property) -> Result<(), ReadError> {
    let letters: Vec<char> = contents.chars().filter(|&c| !c.is_whitespace() && c != ',').collect();
    match player(key) {
        _ if contents == RESIGN => Ok(()),
        Some(player) => letters.chunks(3).try_for_each(|code| play(recorder, player, code)),
        None if SET_UP_KEYS.contains(&key) && contents.parse() != Ok(0.0) => Err(ReadError::tag(key, contents)),
        None if key.len() <= 1 && looks_like_lines(contents) => {
            Err(recorder.refuse(&format!("{key}[{contents}]"), MoveFault::NotAName))
        }
        None => Ok(()),
    }
}

/// A turn that has lost its `[`, or a game in another form, must not pass for prose.
fn refuse_stray_moves(recorder: &Recorder, row: &str) -> Result<(), ReadError> {
    let is_turn = |node: &str| {
        node.strip_prefix(['b', 'r']).is_some_and(|rest| looks_like_lines(rest.trim_start_matches([' ', '(', '{'])))
    };
    match row.split(';').enumerate().find(|&(index, node)| node.contains(']') || index > 0 && is_turn(node)) {
        Some((_, node)) => Err(recorder.refuse(node.trim(), MoveFault::NotAName)),
        // It opens a variation or a second game, whose turns must not be added to these.
        None if row.contains("(;") => Err(ReadError::Bracket { bracket: '(' }),
        None if text::holds_a_game(row) => Err(ReadError::SeveralGames),
        None => Ok(()),
    }
}

fn play(recorder: &mut Recorder, player: Player, code: &[char]) -> Result<(), ReadError> {
    let written = String::from_iter(code);
    let &[direction @ ('h' | 'v'), row @ 'a'..='z', column @ 'a'..='z'] = code else {
        return Err(recorder.refuse(&written, MoveFault::NotAName));
    };
    let [row, column] = [row, column].map(|letter| letter as i32 - 'a' as i32);
    let point = FromTopLeft { across: direction == 'h', row, column }.point(recorder.size());
    recorder.written(&written, point, Some(player))
}

pub fn write(record: &Record, game: &Game) -> String {
    let size = game.size();
    let side = if size.width() == size.height() { size.width().to_string() } else { size.to_string() };
    let tags = [
        ("Event", record.tag("Event").or(Some("?"))),
        ("Size", Some(side.as_str())),
        ("Date", record.tag("Date")),
        ("Yellow", record.name(Player::First).or(Some("?"))),
        ("Red", record.name(Player::Second).or(Some("?"))),
        (tags::RESULT, Some(tags::result_text(record.result()))),
        (tags::TERMINATION, record.termination()),
        (tags::GIVEN, record.tag(tags::GIVEN).filter(|_| !record.is_set_up())),
    ];
    let mut text: String = tags.iter().filter_map(|&(name, value)| Some(pgn::write_tag(name, value?))).collect();
    text.push('\n');
    for turn in game.turns() {
        text += if turn[0].player == Player::First { ";b[" } else { ";r[" };
        for line in turn.iter().map(|played| FromTopLeft::of(played.line, size)) {
            text.push(line.direction());
            text.extend([line.row, line.column].map(|steps| char::from(b'a' + steps as u8)));
        }
        text.push(']');
    }
    text + "\n"
}
