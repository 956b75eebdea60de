//! The choices that the menu leaves out: more players, a handicap, a quick start, and a live room.

use super::{Leave, Screen};
use crate::{
    Opponent, Route, ScreenMessage, Terms,
    board::size_label,
    key,
    route::{Entrance, Plan},
    services::{Services, colour_keys},
    text::{Key, excerpt},
};
use dotbox_party::{Colour, Handicap, Mover, QuickStart, Strength, live::Code};
use dotbox_rules::Size;

const SIZES: [Size; 3] = [Size::SMALL, Size::MEDIUM, Size::LARGE];
const HANDICAPS: [usize; 6] = [0, 1, 2, 3, 5, 8];
const CLOCKS: [Option<u32>; 4] = [None, Some(3), Some(5), Some(10)];

pub struct Planner {
    pub is_online: bool,
    /// With its size, and at this screen its opponent, filled in.
    plan: Plan,
}

#[derive(Clone, PartialEq)]
pub enum Message {
    Choose(Plan),
    Start,
    /// Enters the room that a typed code or a pasted link names.
    Join(String),
}

impl ScreenMessage for Message {}

/// A row of options, of which one is chosen.
#[derive(Clone, PartialEq)]
pub struct Choice {
    /// Tells its radio buttons from the other rows'.
    pub name: &'static str,
    pub legend: String,
    /// Each one's label, whether it is chosen, and the plan with it. One that cannot be had has none.
    pub options: Vec<(String, bool, Option<Plan>)>,
    pub about: Option<String>,
}

impl Planner {
    pub(super) fn new(is_online: bool, plan: Plan, services: &Services) -> Planner {
        let mut planner = Planner { is_online, plan };
        planner.change(Plan { size: plan.size.or(Some(services.settings().size)), ..plan }, services);
        planner
    }

    fn size(&self) -> Size {
        self.plan.size.unwrap_or(Size::SMALL)
    }

    /// Takes a plan, less whatever does not go with its number of players and its board.
    fn change(&mut self, plan: Plan, services: &Services) {
        self.plan = plan;
        let (size, terms) = (self.size(), &mut self.plan.terms);
        let seats = if terms.players > 2 { terms.players } else { 0 };
        terms.computers[seats..].fill(None);
        if terms.computers[..seats].iter().all(Option::is_some) {
            terms.computers[0] = None;
        }
        terms.handicap = if terms.players > 2 { 0 } else { terms.handicap.min(Handicap::most(size)) };
        let opponent = plan.opponent.or(Some(services.settings().opponent));
        self.plan.opponent = opponent.filter(|_| terms.players == 2 && !self.is_online);
    }

    /// The seats of the people at this screen, whose names can be typed. In a room that is only the person's own.
    pub fn seats_to_name(&self) -> Vec<Colour> {
        let opponent = self.plan.opponent.map_or(Mover::Live, |opponent| opponent.0);
        let seats = self.plan.terms.seats(opponent, true);
        let here = seats.iter().filter(|(_, seat)| seat.mover == Mover::Here).map(|(_, seat)| seat.colour);
        here.take(if self.is_online { 1 } else { usize::MAX }).collect()
    }

    /// No row changes those above it, so an option stays under the finger that chose it.
    pub fn choices(&self, services: &Services) -> Vec<Choice> {
        let (plan, terms, texts) = (self.plan, self.plan.terms, services.texts());
        let with = |terms: Terms| Some(Plan { terms, ..plan });
        let row = |name, legend: Key, options| Choice { name, legend: texts.get(legend), options, about: None };
        let opponent = plan.opponent.unwrap_or(services.settings().opponent);
        let names = services.nameplates(&terms.seats(if self.is_online { Mover::Live } else { opponent.0 }, true));
        let sides = || names.iter().take(2).map(|(_, seat)| (seat.name.clone(), seat.colour));

        let players = (2..=Colour::ALL.len()).map(|players| {
            (texts.counted(key::PLAN_PLAYER_COUNT, players), players == terms.players, with(Terms { players, ..terms }))
        });
        let mut rows = vec![row("players", key::PLAN_PLAYERS, players.collect())];
        if terms.players > 2 {
            let colours = Colour::ALL.into_iter().take(terms.players).skip(self.is_online.into());
            rows.extend(colours.map(|colour| self.seat_choice(colour, services)));
        } else if !self.is_online {
            let rival = Opponent(Mover::Computer(
                opponent.0.rung().filter(|it| it.level().is_none()).unwrap_or(services.settings().rival),
            ));
            let all = Opponent::levels().chain([rival]).chain(Opponent::PEOPLE);
            let options = all.map(|it| (it.label(texts), it == opponent, Some(Plan { opponent: Some(it), ..plan })));
            rows.push(row("opponent", key::MENU_OPPONENT, options.collect()));
        }
        let other = [services.settings().size, self.size()].into_iter().rfind(|size| !SIZES.contains(size));
        let sizes = SIZES
            .into_iter()
            .chain(other)
            .map(|it| (size_label(it), it == self.size(), Some(Plan { size: Some(it), ..plan })));
        rows.push(row("size", key::MENU_SIZE, sizes.collect()));

        let quick = [
            (None, key::PLAN_NONE),
            (Some(QuickStart::Border), key::PLAN_BORDER),
            (Some(QuickStart::Random), key::PLAN_RANDOM),
        ]
        .map(|(quick, key)| (texts.get(key), quick == terms.quick, with(Terms { quick, ..terms })));
        rows.push(Choice {
            about: Some(texts.get(key::PLAN_QUICK_ABOUT)),
            ..row("quick", key::PLAN_QUICK, quick.into())
        });
        if self.is_online {
            let label = |minutes: Option<u32>| {
                minutes.map_or(texts.get(key::PLAN_NONE), |it| texts.counted(key::PLAN_MINUTES, it as usize))
            };
            let clock = |label, minutes, days| {
                (label, (minutes, days) == (terms.minutes, terms.days), with(Terms { minutes, days, ..terms }))
            };
            let clocks = CLOCKS.map(|minutes| clock(label(minutes), minutes, false));
            let days = clock(texts.get(key::PLAN_DAYS), None, true);
            rows.push(row("clock", key::PLAN_CLOCK, clocks.into_iter().chain([days]).collect()));
        }
        if terms.players == 2 {
            let starters = sides().map(|(name, colour)| {
                let blue_starts = colour == Colour::Blue;
                (name, blue_starts == plan.blue_starts, Some(Plan { blue_starts, ..plan }))
            });
            rows.push(row("first", key::MENU_FIRST, starters.collect()));
            let boxes = HANDICAPS.map(|handicap| {
                let label = if handicap == 0 { texts.get(key::PLAN_NONE) } else { handicap.to_string() };
                let fits = handicap <= Handicap::most(self.size());
                (label, handicap == terms.handicap, with(Terms { handicap, ..terms }).filter(|_| fits))
            });
            rows.push(row("handicap", key::PLAN_HANDICAP, boxes.into()));
            if terms.handicap > 0 {
                let takers = sides().map(|(name, ahead)| (name, ahead == terms.ahead, with(Terms { ahead, ..terms })));
                rows.push(row("ahead", key::PLAN_AHEAD, takers.collect()));
            }
        }
        rows
    }

    fn seat_choice(&self, colour: Colour, services: &Services) -> Choice {
        let (terms, texts) = (self.plan.terms, services.texts());
        let option = |computer: Option<Strength>| {
            let mut computers = terms.computers;
            computers[colour as usize] = computer;
            let label = computer.map_or(texts.get(key::PLAN_PERSON), |it| Opponent(it.mover()).label(texts));
            let plan = computers[..terms.players]
                .contains(&None)
                .then_some(Plan { terms: Terms { computers, ..terms }, ..self.plan });
            (label, computers == terms.computers, plan)
        };
        let options = [None].into_iter().chain(Strength::ALL.map(Some)).map(option).collect();
        let about = (colour as usize + 1 == terms.players).then(|| texts.get(key::PLAN_COMPUTERS_ABOUT));
        Choice { name: colour.name(), legend: texts.get(colour_keys(colour).0), options, about }
    }
}

/// The code that was typed, or that a pasted link holds.
fn code_in(text: &str) -> Option<Code> {
    match text.find("#/").map(|at| Route::parse(text[at..].trim())) {
        Some(Ok(Route::Live(Entrance::Code(code)))) => Some(code),
        _ => text.parse().ok(),
    }
}

impl Screen for Planner {
    type Message = Message;

    fn route(&self) -> Route {
        Route::Planner { is_online: self.is_online, plan: self.plan }
    }

    fn update(&mut self, message: Message, services: &mut Services) -> Option<Leave> {
        match message {
            Message::Choose(plan) => self.change(plan, services),
            Message::Start if self.is_online => return Some(Leave::To(Route::Live(Entrance::New(self.plan)))),
            Message::Start => return Some(Leave::To(Route::New(self.plan))),
            Message::Join(text) => match code_in(&text) {
                Some(code) => return Some(Leave::To(Route::Live(Entrance::Code(code)))),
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
        services.texts().get(if self.is_online { key::PLAY_ONLINE } else { key::MORE_WAYS })
    }
}
