//! A study: a move tree, its seats, and a place in it. The review and the analysis board both work on one.

mod composer;
mod desk;
mod evaluating;
mod listing;
mod message;
mod owners;
mod token;

pub(crate) use composer::Composer;
pub(crate) use desk::too_large;
pub use desk::{Desk, Edit, Prompt, Question};
pub(crate) use evaluating::Evaluating;
pub use listing::{Chip, Listing, Row, Sign, Turn};
pub use message::Message;
pub(crate) use message::{moves_switch, steppers};

use crate::{
    Route,
    board::{BoardView, Nameplate, Stroke},
    key,
    route::Kept,
    services::Services,
};
use dotbox_party::{Colour, Match, Mover, Seats};
use dotbox_record::{COLOURS_TAG, Node, Record};
use dotbox_rules::{Game, Line, Player, Position};
use owners::Owners;

const NAME_TAG: &str = "StudyName";
/// What the first release wrote in place of the colours.
const FIRST_COLOUR_TAG: &str = "FirstColour";

#[derive(Clone, PartialEq)]
pub struct Study {
    pub record: Record,
    pub seats: Seats,
    /// The lines from the start to the position that is shown. The record always has them.
    pub path: Vec<Line>,
    /// Whether its game was played here, so that the person is "you" in it.
    pub is_own: bool,
}

impl Study {
    /// At the game's end.
    pub fn of_game(game: &Game, seats: Seats) -> Study {
        Study { record: Record::from(game), seats, path: game.lines().collect(), is_own: false }
    }

    /// At the start, with the seats that the record's tags name.
    pub fn of_record(record: Record) -> Study {
        let seats = Some(Seats::from(&record)).filter(|seats| seats.count() == 2).unwrap_or_else(Seats::nameless);
        Study { record, seats, path: Vec::new(), is_own: false }
    }

    /// The study in an address. If its token is damaged, that is said.
    pub(crate) fn of_address(token: &str, services: &mut Services) -> Option<Study> {
        Study::of_token(token).or_else(|| {
            services.notify(key::STUDY_DAMAGED);
            None
        })
    }

    /// The record, with the seats in its tags.
    pub(crate) fn to_record(&self, services: &Services) -> Record {
        let (mut record, seats) = (self.record.clone(), services.published(&self.seats));
        for player in Player::BOTH.into_iter().filter(|&player| self.record.name(player).is_none()) {
            let seat = &seats[player];
            let computer =
                matches!(seat.mover, Mover::Computer(_)).then(|| crate::Opponent(seat.mover).label(services.texts()));
            record.set_name(player, &computer.or(seat.name.clone()).unwrap_or_default());
        }
        let is_red_first = seats[Player::First].colour == Colour::Red;
        _ = record.set_tag(COLOURS_TAG, if is_red_first { "red,blue" } else { "" });
        _ = record.set_tag(FIRST_COLOUR_TAG, "");
        record
    }

    pub fn name(&self) -> Option<&str> {
        self.record.tag(NAME_TAG)
    }

    /// How many lines of the game are a handicap or a quick start.
    pub(crate) fn given(&self) -> usize {
        self.record.given()
    }

    #[must_use]
    pub(crate) fn with_given(mut self, given: usize) -> Study {
        if given > 0 {
            self.record.set_given(given);
        }
        self
    }

    /// The note on the line that is shown.
    pub fn note(&self, services: &Services) -> Option<String> {
        Some(services.set_apart(self.node().note())).filter(|note| !note.is_empty())
    }

    /// This game and its seats, in a larger tree from the same start if there is one.
    pub(crate) fn within(self, tree: Option<Study>) -> Study {
        let Some(tree) = tree.filter(|tree| tree.record.start() == self.record.start()) else { return self };
        let mut study = Study { record: tree.record, ..self.clone() };
        study.add(&self.path);
        study
    }

    pub fn position(&self) -> Position {
        self.record.position(&self.path).unwrap_or(*self.record.start())
    }

    pub fn node(&self) -> &Node {
        self.record.node(&self.path).unwrap_or(self.record.root())
    }

    /// The lines up to here as a game, unless the study starts from a set-up.
    pub fn game(&self) -> Option<Game> {
        Game::from_lines(self.record.start().size(), self.path.iter().copied())
            .ok()
            .filter(|_| !self.record.is_set_up())
    }

    /// Goes along these lines for as far as the tree has them.
    pub fn visit(&mut self, path: &[Line]) {
        let known = (0..=path.len()).take_while(|&count| self.record.node(&path[..count]).is_some()).last();
        self.path = path[..known.unwrap_or(0)].to_vec();
    }

    /// Adds these lines from the start, for as far as they are legal.
    pub fn add(&mut self, path: &[Line]) {
        _ = path.iter().enumerate().try_for_each(|(count, &line)| self.record.add(&path[..count], line));
    }

    /// Back, or on along the first line of play.
    pub fn walk(&mut self, lines: isize) {
        let ahead: Vec<Line> = self.node().continuation().map(|&(line, _)| line).collect();
        let count = self.path.len().saturating_add_signed(lines);
        self.path.extend(ahead);
        self.path.truncate(count);
    }

    /// The depth of the last fork on the way here, the lines there, and which of them was taken.
    fn last_fork(&self) -> Option<(usize, Vec<Line>, usize)> {
        (0..self.path.len()).rev().find_map(|depth| {
            let lines: Vec<Line> =
                self.record.node(&self.path[..depth])?.children().iter().map(|child| child.0).collect();
            let taken = lines.iter().position(|&line| line == self.path[depth]).filter(|_| lines.len() > 1)?;
            Some((depth, lines, taken))
        })
    }

    /// Goes to another line of the last fork.
    pub fn switch(&mut self, by: isize) -> Option<()> {
        let (depth, lines, taken) = self.last_fork()?;
        self.path[depth] = *lines.get(taken.checked_add_signed(by)?)?;
        self.path.truncate(depth + 1);
        Some(())
    }

    pub fn is_in_a_variation(&self) -> bool {
        !self.record.main_line().starts_with(&self.path)
    }

    /// The lines up to here, each with who drew it.
    pub(crate) fn strokes(&self) -> Vec<Stroke> {
        let mut position = *self.record.start();
        let stroke =
            |&line: &Line| Some(Stroke { line, player: position.turn().into(), closed: position.play(line).ok()? });
        self.path.iter().map_while(stroke).collect()
    }

    pub(crate) fn nameplates(&self, services: &Services) -> Seats<Nameplate> {
        services.nameplates_for(&self.seats, self.is_own)
    }

    pub fn view(&self, services: &Services) -> BoardView {
        let mut view = BoardView::of_position(self.position(), self.nameplates(services));
        Owners::at_start(&self.record).show(&mut view);
        view.moves.extend(self.strokes());
        view.recent = self.path.last().copied().into_iter().collect();
        view
    }

    /// The address that opens the whole study here on the analysis board, given its token.
    pub(crate) fn route(&self, token: &str) -> Route {
        match self.game() {
            Some(game) => {
                let tree = (self.record != Record::from(&game)).then(|| token.to_owned());
                Route::Analysis { played: Some(Match::new(game, 0, self.seats.clone())), tree }
            }
            None => Route::Study { kept: Kept::InAddress(token.to_owned()), at: self.path.clone() },
        }
    }
}
