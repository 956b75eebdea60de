//! The JSON of the Chinese computer games championship, on 5x5. Red starts.
//!
//! A piece, `r(b3,h)`, gives the player, the line's left or lower dot, and its direction.

use dotbox_rules::{Game, Line, Move, Outcome, Player, Size};
use serde_json::{Deserializer, Value, json};

use super::{WriteError, dot_pairs};
use crate::normalise::normalise;
use crate::reader::Entries;
use crate::recorder::{Recorder, point_named};
use crate::{MAX_GAMES, MoveFault, ReadError, Record, Refusal, agree};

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

/// `None` if the text is sound JSON of another kind, which may still hold a game in our notation.
pub fn read(text: &str, size: Option<Size>) -> Option<Result<Entries, Refusal>> {
    let mut games = Vec::new();
    for value in Deserializer::from_str(unfenced(text)).into_iter() {
        match value {
            Ok(Value::Array(list)) => games.extend(list),
            Ok(value) => games.push(value),
            Err(error) => return Some(Err(ReadError::Json.at(error.line()))),
        }
        if games.len() > MAX_GAMES {
            return Some(Err(ReadError::TooManyGames.into()));
        }
    }
    if games.iter().any(|game| game["version"].is_number() && !game["game"].is_array()) {
        return Some(Err(ReadError::Export.into()));
    }
    games.iter().find(|game| game["game"].as_array().is_some_and(|pieces| pieces.iter().all(Value::is_object)))?;
    // A parsed value has no place, so the row of each piece is counted in the text.
    let mut rows = text.split('\n').zip(1..).flat_map(|(row, number)| row.matches(PIECE_KEY).map(move |_| number));
    let entry = |game: &Value| {
        let pieces = game["game"].as_array().ok_or(ReadError::NoGame)?;
        let rows: Vec<Option<usize>> =
            pieces.iter().map(|entry| entry.get("piece").and_then(|_| rows.next())).collect();
        agree(Some(SIZE), size)?;
        let mut recorder = Recorder::on(SIZE);
        for (entry, row) in pieces.iter().zip(rows) {
            play(&mut recorder, entry).map_err(|cause| Refusal { game: None, row, cause })?;
        }
        Ok(describe(recorder.into_game_record(), game)?)
    };
    Some(Ok(games.iter().map(entry).collect()))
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
