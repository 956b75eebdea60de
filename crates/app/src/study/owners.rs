//! Who owns the lines and boxes of a set-up. A position says only how many boxes each player has.

use crate::board::{BoardView, Stroke};
use dotbox_record::Record;
use dotbox_rules::{Line, Player, Position, Square, Squares};

/// The first player's lines and boxes, a slash, and the second's: `b1 a2 b2 / c2 b3`.
const TAG: &str = "Owners";

/// A line may have no owner. Any that is not on the board is passed over, so a set-up can remember what was rubbed out.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Owners {
    pub lines: Vec<(Line, Player)>,
    pub boxes: Vec<(Square, Player)>,
}

impl Owners {
    /// As the tag says, or else as the start's lines were played, or else in any way that gives the score.
    pub fn at_start(record: &Record) -> Owners {
        let (start, mut owners) = (record.start(), Owners::default());
        if let Some(tag) = record.tag(TAG) {
            for (names, player) in tag.split('/').zip(Player::BOTH) {
                owners.lines.extend(names.split(' ').filter_map(|name| Some((name.parse().ok()?, player))));
                owners.boxes.extend(names.split(' ').filter_map(|name| Some((name.parse().ok()?, player))));
            }
        } else if let Some(game) = record.game().filter(|_| record.is_set_up()) {
            owners.add(game.moves().iter().take(start.drawn().len()).map(Stroke::from));
        }
        let closed = start.squares_with_sides(4);
        let has_score = |player: Player| (owners.boxes_of(player) & closed).len() == usize::from(start.score()[player]);
        if !(Player::BOTH.into_iter().all(has_score) && owners.covers(closed)) {
            let owner = |index| if index < start.score().first.into() { Player::First } else { Player::Second };
            owners.boxes = closed.iter().zip(0_usize..).map(|(square, index)| (square, owner(index))).collect();
        }
        owners.within(start)
    }

    fn covers(&self, squares: Squares) -> bool {
        squares.iter().all(|square| self.boxes.iter().filter(|owned| owned.0 == square).count() == 1)
    }

    pub fn add(&mut self, strokes: impl IntoIterator<Item = Stroke>) {
        for Stroke { line, player, closed } in strokes {
            let Some(player) = player.player() else { continue };
            self.lines.push((line, player));
            self.boxes.extend(closed.iter().map(|square| (square, player)));
        }
    }

    pub fn boxes_of(&self, player: Player) -> Squares {
        self.boxes.iter().filter(|owned| owned.1 == player).map(|owned| owned.0).collect()
    }

    /// Only those of this position.
    pub fn within(&self, position: &Position) -> Owners {
        let (mut owners, closed) = (self.clone(), position.squares_with_sides(4));
        owners.lines.retain(|owned| position.drawn().contains(owned.0));
        owners.boxes.retain(|owned| closed.contains(owned.0));
        owners
    }

    pub fn write(&self, record: &mut Record) {
        let names = |player| {
            let lines = self.lines.iter().filter(|owned| owned.1 == player).map(|owned| owned.0.to_string());
            lines.chain(self.boxes_of(player).iter().map(|square| square.to_string())).collect::<Vec<_>>().join(" ")
        };
        if *self != Owners::default() {
            _ = record.set_tag(TAG, &Player::BOTH.map(names).join(" / "));
        }
    }

    pub fn show(self, view: &mut BoardView) {
        view.moves = self
            .lines
            .into_iter()
            .map(|(line, player)| Stroke { line, player: player.into(), closed: Squares::EMPTY })
            .collect();
        view.given = self.boxes;
    }
}
