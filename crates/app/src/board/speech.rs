//! The board in words, for screen readers and the status line.

use super::{BoardView, Nameplate};
use crate::{Texts, key, text::Value};
use dotbox_party::{Exit, Ordinal, Status};
use dotbox_rules::{GroupKind, Line, Structure};

/// Something a player can ask about the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    Score,
    LastTurn,
    BoxesOnOffer,
    Chains,
}

impl Query {
    pub fn of_letter(letter: char) -> Option<Query> {
        match letter.to_ascii_lowercase() {
            's' => Some(Query::Score),
            'l' => Some(Query::LastTurn),
            'b' => Some(Query::BoxesOnOffer),
            'c' => Some(Query::Chains),
            _ => None,
        }
    }

    /// The line that the answer leads to, so that the cursor need not be walked across a large board.
    pub fn place(self, view: &BoardView) -> Option<Line> {
        match self {
            Query::LastTurn => view.last_turn().last().map(|stroke| stroke.line),
            Query::BoxesOnOffer => view.position.captures().first(),
            Query::Score | Query::Chains => None,
        }
    }

    pub fn answer(self, view: &BoardView, texts: &Texts) -> String {
        match self {
            Query::Score => texts.sentences(&[score(view, texts), standing(view, texts)]),
            Query::LastTurn => last_turn(view, texts),
            Query::BoxesOnOffer => boxes_on_offer(view, texts),
            Query::Chains if view.hides_chains => texts.get(key::SAY_NO_COUNTS),
            Query::Chains => chains(view, texts),
        }
    }
}

/// A line's name, who drew it, and how many sides each of its boxes has.
pub fn line_name(view: &BoardView, line: Line, texts: &Texts) -> String {
    let position = &view.position;
    let mut parts =
        vec![line.to_string(), texts.get(if line.is_horizontal() { key::LINE_ACROSS } else { key::LINE_DOWN })];
    parts.push(match view.line_owner(line) {
        Some(owner) => texts.with(key::LINE_DRAWN_BY, &who(&view.seats[owner])),
        None => texts.get(if position.free().contains(line) { key::LINE_FREE } else { key::LINE_DRAWN }),
    });
    parts.extend(position.size().beside(line).iter().map(|square| {
        let side = match (line.is_horizontal(), square.point() > line.point()) {
            (true, true) => key::BOX_ABOVE,
            (true, false) => key::BOX_BELOW,
            (false, true) => key::BOX_RIGHT,
            (false, false) => key::BOX_LEFT,
        };
        let which = ("box", texts.get(side).into());
        match view.square_owner(square) {
            Some(owner) => texts.with(key::BOX_TAKEN, &[which, ("name", view.seats[owner].name.as_str().into())]),
            None => texts.with(key::BOX_SIDES, &[which, ("count", position.sides_drawn(square).into())]),
        }
    }));
    let marks = view.marks.iter().filter(|mark| mark.line == line && !mark.spoken.is_empty());
    parts.extend(marks.map(|mark| mark.spoken.clone()));
    texts.list(parts)
}

/// What is said once when a turn ends: its lines, the score if that changed, and what comes next.
pub fn turn_summary(view: &BoardView, texts: &Texts) -> String {
    let mut sentences = vec![last_turn(view, texts)];
    if view.last_turn().iter().any(|played| !played.closed.is_empty()) {
        sentences.push(score(view, texts));
    }
    sentences.push(standing(view, texts));
    sentences.extend(places(view, texts));
    texts.sentences(&sentences)
}

/// Whose turn it is, or who won.
pub fn standing(view: &BoardView, texts: &Texts) -> String {
    let sheet = view.sheet();
    match (sheet.turn(), sheet.winner()) {
        (Some(turn), _) => texts.with(key::STANDING_TURN, &who(&view.seats[turn])),
        (_, Some(winner)) => texts.with(key::STANDING_WON, &who(&view.seats[winner])),
        _ if sheet.status() == Status::CalledOff => texts.get(key::STANDING_CALLED_OFF),
        _ => texts.get(if sheet.winners().count() == view.seats.count() {
            key::STANDING_DRAW
        } else {
            key::STANDING_TIE
        }),
    }
}

/// Who has left the game and how, if anyone has.
pub fn exits(view: &BoardView, texts: &Texts) -> Option<String> {
    let sentence = |(player, exit): (Ordinal, Exit)| {
        let key = match exit {
            Exit::Resigned => key::EXIT_RESIGNED,
            Exit::OutOfTime => key::EXIT_OUT_OF_TIME,
            Exit::Abandoned => key::EXIT_ABANDONED,
        };
        texts.with(key, &who(&view.seats[player]))
    };
    Some(texts.sentences(&Vec::from_iter(view.sheet().exits().map(sentence)))).filter(|text| !text.is_empty())
}

/// Everyone's place, once a game of three or four is over.
pub fn places(view: &BoardView, texts: &Texts) -> Option<String> {
    let (sheet, mut places) = (view.sheet(), Vec::new());
    for place in 1..=view.seats.count() {
        for (_, seat) in view.seats.iter().filter(|&(player, _)| sheet.place(player) == place) {
            let unbroken = seat.name.replace(' ', "\u{a0}");
            places.push(texts.with(key::PLACE_OF, &[("place", place.into()), ("name", unbroken.into())]));
        }
    }
    (sheet.winners().next().is_some() && view.seats.count() > 2).then(|| texts.list(places))
}

pub fn score(view: &BoardView, texts: &Texts) -> String {
    let boxes_of = |(player, seat): (Ordinal, &Nameplate)| {
        let count = usize::from(view.sheet().boxes(player));
        texts.with(key::SCORE_OF, &[("name", seat.name.as_str().into()), ("count", count.into())])
    };
    texts.with(key::SAY_SCORE, &[("scores", texts.list(view.seats.iter().map(boxes_of)).into())])
}

/// The arguments with which a message speaks of a player.
pub(crate) fn who(seat: &Nameplate) -> [(&'static str, Value); 2] {
    [("name", seat.name.as_str().into()), ("who", if seat.is_you { "you" } else { "other" }.into())]
}

fn last_turn(view: &BoardView, texts: &Texts) -> String {
    let turn = view.last_turn();
    let Some(first) = turn.first() else { return texts.get(key::SAY_NO_TURN) };
    let lines = texts.list(turn.iter().map(|played| played.line.to_string()));
    let boxes: usize = turn.iter().map(|played| played.closed.len()).sum();
    let name = view.seats[first.player].name.as_str();
    texts.with(key::SAY_TURN, &[("name", name.into()), ("lines", lines.into()), ("count", boxes.into())])
}

fn boxes_on_offer(view: &BoardView, texts: &Texts) -> String {
    let lines = texts.list(view.position.captures().iter().map(|line| line.to_string()));
    texts.with(key::SAY_OFFER, &[("count", view.position.boxes_on_offer().into()), ("lines", lines.into())])
}

fn chains(view: &BoardView, texts: &Texts) -> String {
    let structure = Structure::of(&view.position);
    let mut sentences: Vec<String> = (structure.groups.iter())
        .map(|group| {
            let key = match group.kind {
                GroupKind::Chain => key::SAY_CHAIN,
                GroupKind::Loop => key::SAY_LOOP,
                GroupKind::OpenChain | GroupKind::OpenLoop => key::SAY_OPENED,
            };
            let lines = texts.list(group.lines.iter().map(|line| line.to_string()));
            texts.with(key, &[("count", group.squares.len().into()), ("lines", lines.into())])
        })
        .collect();
    let counts = [("long", structure.long_chains().into()), ("safe", view.position.safe_lines().len().into())];
    sentences.insert(0, texts.with(key::SAY_COUNTS, &counts));
    texts.sentences(&sentences)
}
