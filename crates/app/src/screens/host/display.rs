//! The names and the boards on the host's screen.

use super::Host;
use crate::{
    board::{BoardView, Nameplate},
    gathering::{Hosting, words},
    key,
    services::Services,
};
use dotbox_party::{
    Colour,
    tournament::{Activity, Board, MemberId, Phase, Row},
};

const PODIUM: usize = 3;
/// More who share the first places would not fit.
const MOST_ON_PODIUM: usize = 6;

/// A row of the standings.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Line {
    pub member: MemberId,
    pub nameplate: Nameplate,
    /// `None` before anyone has points.
    pub place: Option<usize>,
    pub points: u32,
    /// A word on why they are not playing, or that they have done the task.
    pub mark: Option<String>,
    pub is_away: bool,
}

/// A small board.
#[derive(Clone, PartialEq)]
pub struct Tile {
    pub table: u32,
    pub view: BoardView,
    /// Blue's and red's.
    pub names: [String; 2],
}

impl Tile {
    pub(super) fn of(board: &Board, services: &Services) -> Tile {
        let view = BoardView::of_match(&board.played, services.nameplates_for(board.played.seats(), false));
        let name = |colour| match view.seats.position(|seat| seat.colour == colour).map(|it| &view.seats[it]) {
            Some(seat) if seat.is_computer => {
                services.texts().with(key::HOST_RIVAL, &[("name", seat.name.clone().into())])
            }
            seat => seat.map(|seat| seat.name.clone()).unwrap_or_default(),
        };
        Tile { table: board.table, names: [Colour::Blue, Colour::Red].map(name), view }
    }
}

impl Host {
    pub fn lines(&self, services: &Services) -> Vec<Line> {
        let Some(view) = self.view(services) else { return Vec::new() };
        let (is_ranked, is_on) = (view.rows.iter().any(|row| row.tally.points > 0), view.overview.phase != Phase::Over);
        let line = |row: &Row| {
            let is_away = is_on && matches!(row.activity, Activity::Away | Activity::Resting);
            let mark = match row.activity {
                _ if row.has_done_task && view.overview.task.is_some() => Some(key::HOST_DONE),
                _ if is_away => Some(key::HOST_AWAY),
                Activity::SittingOut if is_on => Some(key::HOST_BYE),
                _ => None,
            };
            Line {
                member: row.member,
                nameplate: words::nameplate(&row.name, Colour::ALL[row.member % Colour::ALL.len()], services),
                place: is_ranked.then_some(row.place),
                points: row.tally.points,
                mark: mark.map(|key| services.texts().get(key)),
                is_away,
            }
        };
        view.rows.iter().map(line).collect()
    }

    pub fn podium(&self, services: &Services) -> Vec<Line> {
        let is_placed = |line: &Line| line.points > 0 && line.place.is_some_and(|place| place <= PODIUM);
        self.lines(services).into_iter().take(MOST_ON_PODIUM).filter(is_placed).collect()
    }

    pub fn tiles(&self, services: &Services) -> Vec<Tile> {
        let boards = services.escort::<Hosting>().map_or(&[][..], |hosting| &hosting.boards);
        boards.iter().take(dotbox_party::tournament::MOST_BOARDS).map(|board| Tile::of(board, services)).collect()
    }
}
