//! The wait for a stranger.

use super::{Leave, Screen};
use crate::{
    Route, ScreenMessage,
    board::Nameplate,
    gathering::{Wait, words},
    icon, key,
    panel::{Control, Look, Notes},
    route::{Pick, Seeking},
    services::Services,
};
use dotbox_party::{Colour, meeting::ToPage};

pub struct Meet(Seeking);

#[derive(Clone, PartialEq)]
pub enum Message {
    /// Begins a new wait, which may pass over the last opponent.
    Wait { avoids_last: bool },
}

impl ScreenMessage for Message {}

impl Meet {
    pub(super) fn new(seeking: Seeking, services: &mut Services) -> Meet {
        if services.escort::<Wait>().is_none_or(|wait| wait.seeking != seeking || wait.link.has_given_up()) {
            services.escort = Some(Box::new(Wait::start(seeking, services)));
        }
        Meet(seeking)
    }

    /// What calls the person back to a tab that is hidden.
    pub fn call_text(&self, services: &Services) -> Option<String> {
        let is_called = matches!(services.escort::<Wait>()?.report, Some(ToPage::Called { .. }));
        is_called.then(|| services.texts().get(key::MEET_CALLED))
    }

    /// The name that a stranger will see, while one may come.
    pub fn nameplate(&self, services: &Services) -> Option<Nameplate> {
        let wait = services.escort::<Wait>().filter(|wait| wait.link.is_inside)?;
        Some(words::nameplate(&wait.wish.name(), Colour::Blue, services))
    }
}

impl Screen for Meet {
    type Message = Message;

    fn route(&self) -> Route {
        Route::Meet(self.0)
    }

    fn update(&mut self, Message::Wait { avoids_last }: Message, services: &mut Services) -> Option<Leave> {
        *self = Meet::new(Seeking { avoids_last, ..self.0 }, services);
        None
    }

    fn title(&self, services: &Services) -> String {
        services.texts().get(key::MEET_TITLE)
    }

    fn notes(&self, services: &Services) -> Notes<Message> {
        let (Some(wait), texts) = (services.escort::<Wait>(), services.texts()) else { return Notes::default() };
        let avoids_last = self.0.avoids_last;
        let button = |key, icon, route| Control::new(Look::Plain, texts.get(key), route).icon(icon);
        let mut actions = vec![
            button(key::MEET_RIVAL, icon::STAIRS, Route::against(services.store.own_rung(), self.0.size)),
            button(key::MEET_PUZZLE, icon::PUZZLE, Route::Puzzle(Pick::Next)),
        ];
        let status = match (wait.link.trouble, wait.report) {
            (Some(trouble), _) => texts.get(words::trouble_key(trouble)),
            (None, None) => texts.get(key::LIVE_CONNECTING),
            (None, Some(ToPage::Waiting { others })) => texts.counted(key::MEET_WAITING, others),
            (None, Some(ToPage::Dropped)) => {
                actions
                    .insert(0, Control::new(Look::Primary, texts.get(key::MEET_AGAIN), Message::Wait { avoids_last }));
                texts.get(key::MEET_MISSED)
            }
            (None, Some(_)) => texts.get(key::MEET_FOUND),
        };
        if wait.link.is_inside && services.store.last_meeting().is_some() {
            let switch =
                Control::new(Look::Plain, texts.get(key::MEET_AVOID), Message::Wait { avoids_last: !avoids_last });
            actions.push(switch.pressed(avoids_last));
        }
        let footnote = wait.link.is_inside.then(|| texts.get(key::MEET_PRIVACY));
        Notes { status: Some(status), actions, footnote, ..Notes::default() }
    }
}
