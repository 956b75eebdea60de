//! The move list: a tree as rows of turns, in the order of PGN.

use super::Study;
use crate::{key, services::Services, text::Key};
use dotbox_party::Colour;
use dotbox_record::Node;
use dotbox_rules::{Line, Player, Position};

#[derive(Clone, Default, PartialEq)]
pub struct Listing {
    /// The lines that lead to the first row.
    pub start: Vec<Line>,
    /// On the position there.
    pub note: String,
    pub rows: Vec<Row>,
}

/// Turns that follow each other, up to a note or a variation.
#[derive(Clone, PartialEq)]
pub struct Row {
    /// How many variations it lies in.
    pub depth: usize,
    pub turns: Vec<Turn>,
    /// On its last line.
    pub note: String,
}

#[derive(Clone, PartialEq)]
pub struct Turn {
    /// As PGN writes it: `3.`, `3...`, or nothing where it follows the first player's turn.
    pub number: String,
    pub colour: Colour,
    pub chips: Vec<Chip>,
}

#[derive(Clone, PartialEq)]
pub struct Chip {
    pub path: Vec<Line>,
    pub label: String,
    pub spoken: String,
}

/// What the coach has found of a line.
#[derive(Clone, Copy, PartialEq)]
pub enum Sign {
    LostBoxes,
    LostResult,
    LikelySlip,
}

impl Sign {
    fn written(self) -> (&'static str, Key) {
        match self {
            Sign::LostBoxes => ("?", key::SIGN_LOST_BOXES),
            Sign::LostResult => ("??", key::SIGN_LOST_RESULT),
            Sign::LikelySlip => ("(?)", key::SIGN_LIKELY_SLIP),
        }
    }
}

/// Where in the tree the next line is drawn.
#[derive(Clone)]
struct Place {
    path: Vec<Line>,
    position: Position,
    turn: dotbox_record::Turn,
    /// Counted from 1 over both players, which is plainer to hear than PGN's number.
    spoken_turn: usize,
    depth: usize,
}

struct Writer<'a> {
    study: &'a Study,
    sign: &'a dyn Fn(&[Line]) -> Option<Sign>,
    services: &'a Services,
    names: [String; 2],
    rows: Vec<Row>,
    is_row_open: bool,
}

impl Listing {
    pub(crate) fn of(
        study: &Study,
        start: &[Line],
        sign: &dyn Fn(&[Line]) -> Option<Sign>,
        services: &Services,
    ) -> Listing {
        let nameplates = study.nameplates(services);
        let names = Player::BOTH.map(|player| nameplates[player].name.clone());
        let mut writer = Writer { study, sign, services, names, rows: Vec::new(), is_row_open: false };
        let record = &study.record;
        if let (Some(position), Some(turn), Some(node)) =
            (record.position(start), record.turn(start), record.node(start))
        {
            writer.write_from(Place { path: start.to_vec(), position, turn, spoken_turn: 1, depth: 0 }, node);
        }
        let note = study.record.node(start).map(|node| node.note().to_owned()).unwrap_or_default();
        Listing { start: start.to_vec(), note, rows: writer.rows }
    }
}

impl Writer<'_> {
    fn write_from(&mut self, mut place: Place, mut node: &Node) {
        while let Some(((line, child), variations)) = node.children().split_first() {
            let next = self.write(&place, *line, child);
            for (line, child) in variations {
                self.is_row_open = false;
                let inside = self.write(&Place { depth: place.depth + 1, ..place.clone() }, *line, child);
                self.write_from(inside, child);
                self.is_row_open = false;
            }
            (place, node) = (next, child);
        }
    }

    /// Returns the place after the line.
    fn write(&mut self, place: &Place, line: Line, node: &Node) -> Place {
        let (texts, player, path) = (self.services.texts(), place.position.turn(), [&place.path[..], &[line]].concat());
        let (sign, own) = (
            (self.sign)(&path).map(Sign::written),
            String::from_iter(node.marks().iter().filter_map(|it| it.symbol())),
        );
        let number = [("number", place.spoken_turn.into()), ("name", self.names[player as usize].as_str().into())];
        let spoken = [
            Some(format!("{line}{own}")),
            Some(texts.with(key::MOVES_TURN, &number)),
            (place.depth > 0).then(|| texts.get(key::MOVES_VARIATION)),
            sign.map(|(_, key)| texts.get(key)),
            Some(node.preface().to_owned()).filter(|preface| !preface.is_empty()),
            Some(node.note().to_owned()).filter(|note| !note.is_empty()),
        ];
        let label = format!("{line}{}", sign.filter(|_| own.is_empty()).map_or(own.as_str(), |sign| sign.0));
        let chip = Chip { path: path.clone(), label, spoken: texts.list(spoken.into_iter().flatten()) };

        if !node.preface().is_empty() {
            self.rows.push(Row { depth: place.depth, turns: Vec::new(), note: node.preface().to_owned() });
            self.is_row_open = false;
        }
        let open = self.rows.pop_if(|_| self.is_row_open);
        let mut row = open.unwrap_or(Row { depth: place.depth, turns: Vec::new(), note: String::new() });
        let colour = self.study.seats[player].colour;
        let number = if place.turn.seat == 0 || row.turns.is_empty() { place.turn.to_string() } else { String::new() };
        let mut turn =
            row.turns.pop_if(|turn| turn.colour == colour).unwrap_or(Turn { number, colour, chips: Vec::new() });
        turn.chips.push(chip);
        row.turns.push(turn);
        (row.note, self.is_row_open) = (node.note().to_owned(), node.note().is_empty());
        self.rows.push(row);

        let position = place.position.after(line).unwrap_or(place.position);
        let spoken_turn = place.spoken_turn + usize::from(position.turn() != player);
        Place { path, position, turn: place.turn.after(line), spoken_turn, depth: place.depth }
    }
}
