//! Setting a position up: any lines, either side to move, and any share of the closed boxes.

use super::{NAME_TAG, Study, owners::Owners};
use dotbox_record::Record;
use dotbox_rules::{ByPlayer, Game, Line, Lines, Player, Position};

pub(crate) struct Composer {
    /// The study as it was, which stands for as long as nothing differs.
    before: Study,
    sheet: Sheet,
}

#[derive(Clone)]
struct Sheet {
    position: Position,
    /// With those of what has been rubbed out, for when it is drawn again.
    owners: Owners,
    /// Every line that has been on the board, in order.
    order: Vec<Line>,
}

impl Sheet {
    fn of(study: &Study) -> Sheet {
        let mut owners = Owners::at_start(&study.record);
        owners.add(study.strokes());
        let order = study.record.start().drawn().iter().chain(study.path.iter().copied()).collect();
        Sheet { position: study.position(), owners, order }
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
    pub fn new(study: &Study) -> Composer {
        Composer { before: study.clone(), sheet: Sheet::of(study) }
    }

    pub fn toggle(&mut self, line: Line) -> Option<()> {
        let Sheet { position, order, .. } = &mut self.sheet;
        let (drawn, turn) = (position.drawn(), position.turn());
        if !position.size().lines().contains(line) {
            return None;
        }
        order.extend(Some(line).filter(|line| !order.contains(line)));
        self.sheet.change(if drawn.contains(line) { drawn.without(line) } else { drawn.with(line) }, turn)
    }

    pub fn pass_turn(&mut self) -> Option<()> {
        self.sheet.change(self.sheet.position.drawn(), self.sheet.position.turn().other())
    }

    /// Hands a player the last box that the other has.
    pub fn give_box(&mut self, player: Player) -> Option<()> {
        let Sheet { position, owners, .. } = &mut self.sheet;
        let closed = position.squares_with_sides(4);
        owners.boxes.iter_mut().rfind(|owned| owned.1 != player && closed.contains(owned.0))?.1 = player;
        self.sheet.change(self.sheet.position.drawn(), self.sheet.position.turn())
    }

    /// Starts over from the position at which this study stands.
    pub fn replace(&mut self, study: &Study) {
        self.sheet = Sheet::of(study);
    }

    /// A plain game where playing the lines in order gives all of it, since any program can read that.
    pub fn study(&self) -> Study {
        let Sheet { position, owners, order } = &self.sheet;
        if self.sheet.fits(&Sheet::of(&self.before)) {
            return self.before.clone();
        }
        let seats = self.before.seats.clone();
        let game =
            Game::from_lines(position.size(), order.iter().copied().filter(|&line| position.drawn().contains(line)));
        let played = game.ok().map(|game| Study::of_game(&game, seats.clone()));
        let mut study = played.filter(|study| self.sheet.fits(&Sheet::of(study))).unwrap_or_else(|| {
            let mut record = Record::new(*position);
            owners.within(position).write(&mut record);
            Study { record, seats, path: Vec::new(), is_own: false }
        });
        // Its moves and notes do not carry over, so a study that has any is left, and this is another.
        let name = self.before.name().filter(|_| self.before.record.root().children().is_empty());
        _ = study.record.set_tag(NAME_TAG, name.unwrap_or_default());
        study
    }
}
