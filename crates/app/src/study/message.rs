//! What both screens that work on a study can be told, and the buttons that they share.

use super::Edit;
use crate::{
    Action, BoardInput, icon, key,
    panel::{Control, Look},
    services::Services,
};
use dotbox_rules::Line;

#[derive(Clone, PartialEq)]
pub enum Message {
    Draw(Line),
    Undo,
    /// Goes back, or on along the first line of play, by this many lines.
    Walk(isize),
    Edit(Edit),
    /// Stops the engine's work on the position that is shown, or starts it again.
    ToggleEvaluating,
    ToggleStructure,
    ToggleMoves,
    Share,
}

impl Message {
    pub(crate) fn of_board(input: BoardInput) -> Option<Message> {
        match input {
            BoardInput::Draw(line) => Some(Message::Draw(line)),
            BoardInput::Undo => Some(Message::Undo),
            BoardInput::Sweep | BoardInput::Redo => None,
        }
    }
}

impl From<Edit> for Message {
    fn from(edit: Edit) -> Message {
        Message::Edit(edit)
    }
}

impl From<Message> for Action<Message> {
    fn from(message: Message) -> Action<Message> {
        Action::Screen(message)
    }
}

impl From<Edit> for Action<Message> {
    fn from(edit: Edit) -> Action<Message> {
        Action::Screen(edit.into())
    }
}

pub(crate) fn steppers(can_go_back: bool, can_go_forward: bool, services: &Services) -> [Control<Message>; 2] {
    let stepper =
        |key, icon, lines| Control::new(Look::Stepper, services.texts().get(key), Message::Walk(lines)).icon(icon);
    [
        stepper(key::STEP_BACK, icon::BACK, -1).only_if(can_go_back),
        stepper(key::STEP_FORWARD, icon::FORWARD, 1).only_if(can_go_forward),
    ]
}

/// Opens the move list on a screen that has no room for both it and the notes.
pub(crate) fn moves_switch(services: &Services) -> Control<Message> {
    Control::new(Look::Drawer, services.texts().get(key::MOVES), Message::ToggleMoves)
        .icon(icon::LIST)
        .pressed(services.shows_moves)
}
