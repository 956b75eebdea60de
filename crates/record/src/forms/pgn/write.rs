//! A record as PGN.

use dotbox_rules::{Line, Player, Position};

use super::escape::{write_comment, write_tag};
use crate::tags::{ROSTER, result_text};
use crate::{Node, Record};

const ROW_WIDTH: usize = 79;

impl Record {
    /// The whole record as PGN, which reads back the same. A move number counts a turn of each player.
    pub fn to_pgn(&self) -> String {
        let result = result_text(self.result());
        let mut text = String::new();
        for name in ROSTER {
            let unknown = [("Date", "????.??.??"), ("Result", result)].into_iter().find(|&(known, _)| known == name);
            text += &write_tag(name, self.tag(name).unwrap_or(unknown.map_or("?", |(_, value)| value)));
        }
        text += &write_tag("Size", &self.start().size().to_string());
        if self.is_set_up() {
            text += &(write_tag("SetUp", "1") + &write_tag("FEN", &self.start.to_string()));
        }
        text.extend(self.tags().filter(|(name, _)| !ROSTER.contains(name)).map(|(name, value)| write_tag(name, value)));

        let mut words: Vec<String> = self.root().marks().iter().map(|mark| format!("${}", mark.0)).collect();
        words.extend(comment(self.root()));
        write_children(&mut words, self.root(), Place { position: *self.start(), number: 1, numbered: true });
        words.push(result.to_owned());
        format!("{text}\n{}\n", wrap(&words))
    }
}

/// Where the next move stands.
#[derive(Clone, Copy)]
struct Place {
    position: Position,
    number: usize,
    /// Whether the move starts a pair of turns or follows an interruption, and so shows its number.
    numbered: bool,
}

fn write_children(words: &mut Vec<String>, node: &Node, place: Place) {
    let Some(((line, child), variations)) = node.children().split_first() else { return };
    let mut next = write_move(words, *line, child, place);
    for (line, child) in variations {
        let first = words.len();
        let next_in_variation = write_move(words, *line, child, Place { numbered: true, ..place });
        write_children(words, child, next_in_variation);
        words[first].insert(0, '(');
        words.last_mut().into_iter().for_each(|last| last.push(')'));
        next.numbered = true;
    }
    write_children(words, child, next);
}

fn write_move(words: &mut Vec<String>, line: Line, node: &Node, place: Place) -> Place {
    let mover = place.position.turn();
    let dots = if mover == Player::First { "." } else { "..." };
    let number = if place.numbered { format!("{}{dots} ", place.number) } else { String::new() };
    let symbol = node.marks().first().and_then(|mark| mark.symbol());
    words.push(format!("{number}{line}{}", symbol.unwrap_or_default()));
    words.extend(node.marks().iter().skip(symbol.iter().len()).map(|mark| format!("${}", mark.0)));
    words.extend(comment(node));
    // The line was checked when it was added.
    let position = place.position.after(line).unwrap_or(place.position);
    let new_pair = mover == Player::Second && position.turn() == Player::First;
    Place { position, number: place.number + usize::from(new_pair), numbered: new_pair || !node.note().is_empty() }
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
