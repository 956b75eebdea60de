//! The buttons that several screens have.

use crate::{
    Action, Setting,
    board::BoardView,
    icon, key,
    panel::{Control, Look},
    services::Services,
};

pub fn sound_switch<M>(services: &Services) -> Control<M> {
    let on = services.settings().sound;
    let switch = Control::new(Look::Switch, services.texts().get(key::SOUND), Setting::Sound(!on));
    switch.icon(if on { icon::SOUND } else { icon::MUTED }).pressed(on)
}

/// Shows the board's coordinates and its field for typed moves.
pub(crate) fn typing_switch<M>(services: &Services) -> Control<M> {
    let on = services.settings().typed_moves;
    let switch = Control::new(Look::Keyboard, services.texts().get(key::TYPING), Setting::TypedMoves(!on));
    switch.icon(icon::KEYBOARD).pressed(on)
}

pub(crate) fn share_button<M>(share: M, services: &Services) -> Control<M> {
    Control::tool(services.texts().get(key::SHARE), icon::SHARE, Action::Screen(share))
}

pub(crate) fn sweep_button<M>(sweep: M, view: &BoardView, services: &Services) -> Option<Control<M>> {
    let label = services.texts().counted(key::SWEEP, view.sweep.as_ref()?.taken.len());
    Some(Control::new(Look::Plain, label, Action::Screen(sweep)))
}
