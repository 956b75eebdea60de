//! Setting a position up: any lines, either side to move, and any share of the closed boxes.

use super::{Desk, Study, desk::Snapshot, owners::Owners};
use crate::services::Services;
use dotbox_record::Record;
use dotbox_rules::{ByPlayer, Line, Lines, Player, Position};

pub(crate) struct Composer {
    /// The study as it was, which stands for as long as nothing differs.
    before: Snapshot,
    sheet: Sheet,
}

#[derive(Clone)]
struct Sheet {
    position: Position,
    /// With those of what has been rubbed out, for when it is drawn again.
    owners: Owners,
}

impl Sheet {
    fn of(study: &Study) -> Sheet {
        let mut owners = Owners::at_start(&study.record);
        owners.add(study.strokes());
        Sheet { position: study.position(), owners }
    }

    /// Whether every line and box is where this sheet has it, and has the owner that it gives.
    fn fits(&self, other: &Sheet) -> bool {
        let Owners { lines, boxes } = self.owners.within(&self.position);
        self.position == other.position
            && lines.iter().all(|owned| other.owners.lines.contains(owned))
            && boxes.iter().all(|owned| other.owners.boxes.contains(owned))
    }

    /// A box that has never been closed goes to the side to move.
    fn change(&mut self, drawn: Lines, turn: Player) -> Option<()> {
        let size = self.position.size();
        let closed = size.squares() - size.touching(size.lines() - drawn);
        let fresh = closed - self.owners.boxes.iter().map(|owned| owned.0).collect();
        self.owners.boxes.extend(fresh.iter().map(|square| (square, turn)));
        let [first, second] = Player::BOTH.map(|player| (self.owners.boxes_of(player) & closed).len() as u8);
        self.position = Position::set_up(size, drawn, turn, ByPlayer { first, second }).ok()?;
        Some(())
    }
}

impl Composer {
    pub fn new(desk: &Desk) -> Composer {
        Composer { before: desk.snapshot(), sheet: Sheet::of(&desk.study) }
    }

    pub fn toggle(&mut self, line: Line) -> Option<()> {
        let position = &self.sheet.position;
        let (drawn, turn) = (position.drawn(), position.turn());
        if !position.size().lines().contains(line) {
            return None;
        }
        self.sheet.change(if drawn.contains(line) { drawn.without(line) } else { drawn.with(line) }, turn)
    }

    pub fn pass_turn(&mut self) -> Option<()> {
        self.sheet.change(self.sheet.position.drawn(), self.sheet.position.turn().other())
    }

    /// Hands a player the last box that the other has.
    pub fn give_box(&mut self, player: Player) -> Option<()> {
        let Sheet { position, owners } = &mut self.sheet;
        let closed = position.squares_with_sides(4);
        owners.boxes.iter_mut().rfind(|owned| owned.1 != player && closed.contains(owned.0))?.1 = player;
        self.sheet.change(self.sheet.position.drawn(), self.sheet.position.turn())
    }

    /// Starts over from the position at which this study stands.
    pub fn replace(&mut self, study: &Study) {
        self.sheet = Sheet::of(study);
    }

    /// Puts the position on the desk as a study of its own, so that a saved one is never written over.
    pub fn show_on(&self, desk: &mut Desk, services: &mut Services) -> Option<()> {
        let (Sheet { position, owners }, before) = (&self.sheet, &self.before.study);
        if self.sheet.fits(&Sheet::of(before)) {
            return desk.go_to(self.before.clone(), services);
        }
        let mut record = Record::new(*position);
        owners.within(position).write(&mut record);
        desk.begin_another(Study { record, seats: before.seats.clone(), path: Vec::new(), is_own: false }, services)
    }
}
