//! The one form for playing with people: at this screen, in a live room or by link.

mod choices;

pub use choices::Choice;

use super::{Leave, Screen};
use crate::{
    Opponent, Route, ScreenMessage, Setting, Terms, key,
    route::{Entrance, Plan},
    services::Services,
    text::excerpt,
};
use dotbox_party::{Colour, Handicap, Mover};
use dotbox_rules::Size;

#[derive(Clone, Copy, PartialEq)]
pub struct Planner {
    pub is_online: bool,
    /// With its size, and unless it is online or for more than two its opponent, filled in.
    plan: Plan,
}

#[derive(Clone, PartialEq)]
pub enum Message {
    /// The form with one choice changed.
    Choose(Planner),
    Resize(Size),
    Start,
    /// Enters the room that a typed code or a pasted link names.
    Join(String),
}

impl ScreenMessage for Message {}

impl Planner {
    pub(super) fn new(is_online: bool, plan: Plan, services: &Services) -> Planner {
        Planner { is_online, plan: Plan { size: plan.size.or(Some(services.settings().size)), ..plan } }.tidied()
    }

    pub fn size(&self) -> Size {
        self.plan.size.unwrap_or(Size::SMALL)
    }

    fn is_by_link(&self) -> bool {
        self.plan.opponent == Some(Opponent(Mover::Link))
    }

    /// Without whatever the form does not show for this place, number of players and board.
    fn tidied(mut self) -> Planner {
        let (size, is_by_link, plan) = (self.size(), self.is_by_link(), &mut self.plan);
        let terms = &mut plan.terms;
        terms.players = if is_by_link { 2 } else { terms.players };
        let is_duel = terms.players == 2;
        let seats = if is_duel { 0 } else { terms.players };
        terms.computers[seats..].fill(None);
        if self.is_online || terms.computers[..seats].iter().all(Option::is_some) {
            terms.computers[0] = None;
        }
        terms.handicap = if is_duel { terms.handicap.min(Handicap::most(size)) } else { 0 };
        terms.ahead = if terms.handicap > 0 { terms.ahead } else { Terms::PLAIN.ahead };
        terms.minutes = terms.minutes.filter(|_| self.is_online);
        terms.days &= self.is_online;
        plan.blue_starts |= !is_duel;
        plan.opponent = plan.opponent.or(Some(Opponent(Mover::Here))).filter(|_| is_duel && !self.is_online);
        self
    }

    /// Whether any of the rarer options is in use. They are then not folded away.
    pub fn has_rare_options(&self) -> bool {
        let has_computer = self.plan.opponent.is_some_and(|opponent| opponent.0.rung().is_some());
        self.plan.terms != Terms::PLAIN || !self.plan.blue_starts || has_computer
    }

    /// The seats of the people at this screen, whose names can be typed. In a room that is only the person's own.
    pub fn seats_to_name(&self) -> Vec<Colour> {
        let opponent = self.plan.opponent.map_or(Mover::Live, |opponent| opponent.0);
        let seats = self.plan.terms.seats(opponent, true);
        let here = seats.iter().filter(|(_, seat)| seat.mover == Mover::Here).map(|(_, seat)| seat.colour);
        here.take(if self.is_online { 1 } else { usize::MAX }).collect()
    }
}

/// The room or tournament whose code was typed, or whose link was pasted.
fn place_named(text: &str) -> Option<Route> {
    match text.find("#/").map(|at| Route::parse(text[at..].trim())) {
        Some(Ok(route @ (Route::Live(Entrance::Code(_)) | Route::Join(Some(_))))) => Some(route),
        _ => {
            let room = text.parse().ok().map(|code| Route::Live(Entrance::Code(code)));
            room.or_else(|| text.parse().ok().map(|pin| Route::Join(Some(pin))))
        }
    }
}

impl Screen for Planner {
    type Message = Message;

    fn route(&self) -> Route {
        Route::Planner { is_online: self.is_online, plan: self.plan }
    }

    fn update(&mut self, message: Message, services: &mut Services) -> Option<Leave> {
        match message {
            Message::Choose(form) => *self = form.tidied(),
            Message::Resize(size) => {
                services.change(Setting::Size(size));
                *self = Planner { plan: Plan { size: Some(size), ..self.plan }, ..*self }.tidied();
            }
            Message::Start if self.is_online => return Some(Leave::To(Route::Live(Entrance::New(self.plan)))),
            Message::Start => return Some(Leave::To(Route::New(self.plan))),
            Message::Join(text) => match place_named(&text) {
                Some(route) => return Some(Leave::To(route)),
                None if text.trim().is_empty() => services.notify(key::PLAN_CODE_MISSING),
                None => {
                    services.notice =
                        Some(services.texts().with(key::ROUTE_CODE, &[("text", excerpt(&text).into())]).into())
                }
            },
        }
        None
    }

    fn title(&self, services: &Services) -> String {
        services.texts().get(key::PLAY_TOGETHER)
    }
}
