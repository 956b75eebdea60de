//! The JSON of the Chinese computer games championship, on 5x5. Red starts.
//!
//! A piece, `r(b3,h)`, gives the player, the line's left or lower dot, and its direction.

use dotbox_rules::{Game, Line, Move, Outcome, Player, Size};
use serde_json::{Deserializer, Value, json};

use super::{WriteError, dot_pairs};
use crate::normalise::normalise;
use crate::recorder::{Recorder, point_named};
use crate::{MoveFault, ReadError, Record, Refusal, agree};

const SIZE: Size = Size::MEDIUM;
const PIECE_KEY: &str = "\"piece\"";
/// The fields that only describe a game, and their tags.
const TAGS: [(&str, &str); 6] =
    [("R", "White"), ("B", "Black"), ("Date", "Date"), ("Event", "Event"), ("Site", "Site"), ("Round", "Round")];

pub fn is_json(text: &str) -> bool {
    let inside = unfenced(text).trim_start_matches(|c: char| c.is_whitespace() || c == '[').strip_prefix('{');
    inside.is_some_and(|inside| inside.trim_start().starts_with('"') && inside.contains(':'))
        || text.contains("\"piece\":") && !text.contains("[Event ")
}

/// Without the marks that a chat puts around code. The rows stay as they are.
fn unfenced(text: &str) -> &str {
    let inside = text.strip_prefix("```").and_then(|rest| rest.trim_end().strip_suffix("```"));
    inside.map_or(text, |inside| inside.trim_start_matches("json"))
}

/// One value of a file, or of the list that a file is.
pub struct Object {
    pub start: usize,
    pub row: usize,
    text: String,
}

impl Object {
    fn value(&self) -> Result<Value, Refusal> {
        serde_json::from_str(&self.text).map_err(|error| ReadError::Json.at(self.row + error.line().max(1) - 1))
    }
}

/// Cuts a file into its games, and stops once there are more than `most`. What is not JSON is the last of them.
///
/// `None` if the text is sound JSON of another kind, which may still hold a game in our notation.
pub fn objects(text: &str, first_row: usize, most: usize) -> Option<Vec<Object>> {
    let (mut objects, mut rest) = (Vec::new(), unfenced(text));
    let (mut row, mut is_in_list) = (first_row, false);
    while objects.len() <= most {
        let (between, value) =
            rest.split_at(rest.find(|c: char| !c.is_whitespace() && !"[,]".contains(c)).unwrap_or(rest.len()));
        is_in_list = between.trim_end().chars().next_back().map_or(is_in_list, |last| last != ']');
        row += between.matches('\n').count();
        if value.is_empty() && !is_in_list {
            break;
        }
        let mut values = Deserializer::from_str(value).into_iter::<Value>();
        let length = values.next().and_then(Result::ok).map_or(value.len(), |_| values.byte_offset());
        let start = value.as_ptr().addr() - text.as_ptr().addr();
        objects.push(Object { start, row, text: value[..length].to_owned() });
        (rest, row) = (&value[length..], row + value[..length].matches('\n').count());
        if length == 0 {
            break;
        }
    }
    let is_game = |game: &Value| game["game"].as_array().is_some_and(|pieces| pieces.iter().all(Value::is_object));
    let is_ours = |object: &Object| object.value().ok().is_none_or(|value| is_game(&value) || is_export(&value));
    objects.iter().any(is_ours).then_some(objects)
}

fn is_export(value: &Value) -> bool {
    value["version"].is_number() && !value["game"].is_array()
}

pub fn read(object: &Object, size: Option<Size>) -> Result<Record, Refusal> {
    let game = object.value()?;
    let pieces = game["game"].as_array().ok_or(if is_export(&game) { ReadError::Export } else { ReadError::NoGame })?;
    agree(Some(SIZE), size)?;
    // A parsed value has no place, so the row of each piece is counted in the text.
    let rows = object.text.split('\n').zip(object.row..);
    let mut rows = rows.flat_map(|(row, number)| row.matches(PIECE_KEY).map(move |_| number));
    let mut recorder = Recorder::on(SIZE);
    for entry in pieces {
        let row = entry.get("piece").and_then(|_| rows.next());
        play(&mut recorder, entry).map_err(|cause| Refusal { game: None, row, cause })?;
    }
    Ok(describe(recorder.into_game_record(), &game)?)
}

fn fields(value: &Value) -> impl Iterator<Item = (&String, String)> {
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let set = value.as_object().into_iter().flatten().filter(|(name, value)| !value.is_null() && *name != "game");
    set.map(move |(name, value)| (name, text(value)))
}

fn play(recorder: &mut Recorder, entry: &Value) -> Result<(), ReadError> {
    if let Some((name, value)) = fields(entry).find(|(name, _)| !["piece", "annotation"].contains(&name.as_str())) {
        return Err(ReadError::tag(name, &value));
    }
    let written = entry["piece"].as_str().map_or_else(|| entry.to_string(), normalise);
    let parts: Vec<&str> = written.split(['(', ',', ')']).map(str::trim).collect();
    match (&parts[..], parts.get(1).and_then(|dot| point_named(dot))) {
        (&[player @ ("r" | "b"), _, direction @ ("h" | "v"), ""], Some((x, y))) => {
            let point = if direction == "h" { (2 * x + 1, 2 * y) } else { (2 * x, 2 * y + 1) };
            recorder.written(&written, point, Some(Player::BOTH[usize::from(player == "b")]))
        }
        _ => Err(recorder.refuse(&written, MoveFault::NotAPiece)),
    }
}

/// The form has no published list of fields, so one that is not known here may change the game.
fn describe(mut record: Record, game: &Value) -> Result<Record, ReadError> {
    for (name, value) in fields(game) {
        let tag = TAGS.iter().find(|(field, _)| field.eq_ignore_ascii_case(name));
        match (name.to_ascii_lowercase().as_str(), value.to_ascii_lowercase().as_str()) {
            ("winner", "r") => record.set_result(Some(Outcome::Win(Player::First))),
            ("winner", "b") => record.set_result(Some(Outcome::Win(Player::Second))),
            ("winner", "u" | "") | ("rscore" | "bscore", _) | ("size", "5" | "5x5") => {}
            _ => {
                tag.and_then(|(_, tag)| record.set_tag(tag, &value).ok()).ok_or_else(|| ReadError::tag(name, &value))?
            }
        }
    }
    let lines: Vec<Line> = record.main_line();
    for (entry, count) in game["game"].as_array().into_iter().flatten().zip(1..) {
        if let Some(note) = entry["annotation"].as_str() {
            record.set_note(&lines[..count], note).map_err(|_| ReadError::Json)?;
        }
    }
    Ok(record)
}

pub fn write(record: &Record, game: &Game) -> Result<String, WriteError> {
    if game.size() != SIZE {
        return Err(WriteError::Size(game.size()));
    }
    let colour = |player| if player == Player::First { "r" } else { "b" };
    let piece = |played: &Move| {
        let ([dot, _], direction) = (dot_pairs::dots(played.line), if played.line.is_horizontal() { 'h' } else { 'v' });
        json!({ "piece": format!("{}({dot},{direction})", colour(played.player)) })
    };
    let score = game.position().score();
    let mut object = json!({
        "winner": record.result().and_then(Outcome::winner).map_or("u", colour).to_ascii_uppercase(),
        "RScore": score.first,
        "BScore": score.second,
        "game": game.moves().iter().map(piece).collect::<Vec<_>>(),
    });
    for (field, tag) in &TAGS[..4] {
        object[field] = record.tag(tag).unwrap_or_default().into();
    }
    Ok(object.to_string())
}
