//! A record as PGN.

use dotbox_rules::Line;

use super::escape::{write_comment, write_tag};
use crate::tags::{NAMES, RESULT, ROSTER, SCORE};
use crate::{Node, Record, Turn};

const ROW_WIDTH: usize = 79;

impl Record {
    /// The whole record as PGN, which reads back the same. A move number counts a turn of each player.
    pub fn to_pgn(&self) -> String {
        let result = self.result_text();
        let mut text = String::new();
        for name in ROSTER {
            let unknown =
                [("Date", "????.??.??"), (RESULT, result.as_str())].into_iter().find(|&(known, _)| known == name);
            text += &write_tag(name, self.tag(name).unwrap_or(unknown.map_or("?", |(_, value)| value)));
        }
        text += &write_tag("Size", &self.start().size().to_string());
        if self.is_set_up() {
            text += &(write_tag("SetUp", "1") + &write_tag("FEN", &self.start.to_string()));
        }
        let later_names = NAMES[2..].iter().filter_map(|&name| Some((name, self.tag(name)?)));
        let others = self.tags().filter(|(name, _)| !ROSTER.contains(name) && !NAMES.contains(name));
        text.extend(later_names.chain(others).map(|(name, value)| write_tag(name, value)));
        if self.players() > 2 {
            text += &write_tag(SCORE, &Vec::from_iter(self.boxes().iter().map(u8::to_string)).join("-"));
        }

        let mut words: Vec<String> = self.root().marks().iter().map(|mark| format!("${}", mark.0)).collect();
        words.extend(comment(self.root()));
        write_children(
            &mut words,
            self.root(),
            Place { turn: self.first_turn(), numbered: true, opens_variation: false },
        );
        words.push(result);
        format!("{text}\n{}\n", wrap(&words))
    }
}

/// Where the next move stands.
#[derive(Clone, Copy)]
struct Place {
    turn: Turn,
    /// Whether the move starts a round of turns or follows an interruption, and so shows its number.
    numbered: bool,
    opens_variation: bool,
}

fn write_children(words: &mut Vec<String>, node: &Node, place: Place) {
    let Some(((line, child), variations)) = node.children().split_first() else { return };
    let mut next = write_move(words, *line, child, place);
    for (line, child) in variations {
        let first = words.len();
        let next_in_variation =
            write_move(words, *line, child, Place { numbered: true, opens_variation: true, ..place });
        write_children(words, child, next_in_variation);
        words[first].insert(0, '(');
        if let Some(last) = words.last_mut() {
            last.push(')');
        }
        next.numbered = true;
    }
    write_children(words, child, next);
}

fn write_move(words: &mut Vec<String>, line: Line, node: &Node, place: Place) -> Place {
    let preface = (!node.preface().is_empty()).then(|| write_comment(node.preface()));
    // Straight after a move it would pass for that move's note, so there it follows the number.
    let follows_a_move = words.last().is_none_or(|last| !last.ends_with(')')) && !place.opens_variation;
    let number = match preface {
        Some(preface) if follows_a_move => format!("{} {preface} ", place.turn),
        Some(preface) => format!("{preface} {} ", place.turn),
        None if place.numbered => format!("{} ", place.turn),
        None => String::new(),
    };
    let symbol = node.marks().first().and_then(|mark| mark.symbol());
    words.push(format!("{number}{line}{}", symbol.unwrap_or_default()));
    words.extend(node.marks().iter().skip(symbol.iter().len()).map(|mark| format!("${}", mark.0)));
    words.extend(comment(node));
    let turn = place.turn.after(line);
    Place { turn, numbered: turn.number > place.turn.number || !node.note().is_empty(), opens_variation: false }
}

fn comment(node: &Node) -> Option<String> {
    (!node.note().is_empty()).then(|| write_comment(node.note()))
}

/// A comment is never broken, so that its own rows come back as they were.
fn wrap(words: &[String]) -> String {
    let (mut text, mut width) = (String::new(), 0);
    for word in words {
        let fits = width + word.len() < ROW_WIDTH;
        text.extend((width > 0).then_some(if fits { ' ' } else { '\n' }));
        width = if fits { width + 1 } else { 0 } + word.len();
        text += word;
    }
    text
}
