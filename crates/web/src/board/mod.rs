//! The board. It is told what to show and which lines are playable, and reports the one that is chosen, whether by
//! pointer, keys, screen reader or typing.

mod area;
mod drawing;
mod guides;
mod input;
mod move_field;
mod picture;
mod pointer;
mod targets;

pub use area::BoardArea;
pub use drawing::{Badge, Diagram, Patterns};
pub use move_field::{MoveAnswer, MoveField};

use crate::{
    browser::{audio, keys},
    runtime::act,
    state::{peek, select},
};
use dotbox_app::{
    BoardInput,
    board::{
        BoardView,
        gesture::{Place, Recogniser},
        input::first_cursor,
        zoom::Zoom,
    },
};
use dotbox_rules::{Line, Lines};
use leptos::prelude::*;

/// The screen's board and its input state, which the board's components share. There is one to a screen.
#[derive(Clone, Copy)]
pub struct Board {
    view: Memo<Option<BoardView>>,
    input: RwSignal<Input>,
}

#[derive(Default)]
struct Input {
    recogniser: Recogniser,
    zoom: Zoom,
    /// Where a finger hides what it is about to draw.
    finger: Option<Place>,
    cursor: Option<Line>,
    /// Whether a press came before the next click, which then means nothing.
    was_pressed: bool,
    /// The reply to what was last typed.
    answer: String,
}

impl Board {
    pub fn of_screen() -> Board {
        let board = Board { view: select(|app| app.board()), input: RwSignal::new(Input::default()) };
        keys::on_screen(move |press, event| board.on_key(press, event));
        Effect::new(|| {
            if peek(|app| app.services().settings().sound) {
                audio::prepare_soon();
            }
        });
        Effect::new(move |earlier| {
            let position = board.read(|view| Some(view.position));
            if earlier != Some(position) {
                board.change(|input| input.answer.clear());
                untrack(|| board.reveal(board.read(news)?));
            }
            position
        });
        board
    }

    /// `None` too once the screen has gone.
    pub fn read<T>(self, read: impl FnOnce(&BoardView) -> Option<T>) -> Option<T> {
        read(self.view.try_read()?.as_ref()?)
    }

    /// A piece of the view, which changes less often than the whole.
    pub fn select<T: Default + PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&BoardView) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| self.read(|view| Some(read(view))).unwrap_or_default())
    }

    fn change<T>(self, change: impl FnOnce(&mut Input) -> T) -> Option<T> {
        Some(change(&mut *self.input.try_write()?))
    }

    fn playable(self) -> Lines {
        self.read(|view| Some(view.playable)).unwrap_or(Lines::EMPTY)
    }

    fn cursor(self) -> Option<Line> {
        let size = self.read(|view| Some(view.position.size()))?;
        self.input.try_read()?.cursor.filter(|&line| size.lines().contains(line)).or_else(|| first_cursor(size))
    }

    fn is_zoomed_in(self) -> bool {
        self.input.try_read().is_some_and(|input| input.zoom.is_in())
    }

    fn move_cursor(self, line: Line) {
        self.change(|input| input.cursor = Some(line));
        self.reveal(line.into());
    }

    fn choose(self, line: Line) {
        self.change(|input| input.cursor = Some(line));
        if self.playable().contains(line) {
            self.change(|input| input.zoom.line_was_drawn());
            act(BoardInput::Draw(line));
        }
    }
}

/// The turn that has just ended, or else the last line of one that goes on.
fn news(view: &BoardView) -> Option<Lines> {
    let last = view.moves.last()?.line;
    Some(if view.recent.contains(last) { view.recent } else { last.into() })
}
