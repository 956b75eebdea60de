//! The rows of the form.

use super::Planner;
use crate::{
    Opponent, Terms, key,
    route::Plan,
    services::{Services, colour_keys},
    text::Key,
};
use dotbox_party::{Colour, Handicap, Mover, QuickStart, Strength};

const HANDICAPS: [usize; 5] = [1, 2, 3, 5, 8];
const CLOCKS: [Option<u32>; 4] = [None, Some(3), Some(5), Some(10)];

/// A row of options, of which one is chosen.
#[derive(Clone, PartialEq)]
pub struct Choice {
    /// Tells its radio buttons from the other rows'.
    pub name: &'static str,
    pub legend: String,
    /// Each one's label, whether it is chosen, and the form with it. One that cannot be had has none.
    pub options: Vec<(String, bool, Option<Planner>)>,
    pub about: Option<String>,
}

impl Planner {
    /// The first row: at this screen, online or by link.
    pub fn place(&self, services: &Services) -> Choice {
        let texts = services.texts();
        let places = [
            (false, Mover::Here, key::PLAN_HERE, key::PLAN_HERE_ABOUT),
            (true, Mover::Live, key::OPPONENT_LIVE, key::PLAN_ONLINE_ABOUT),
            (false, Mover::Link, key::OPPONENT_FRIEND, key::PLAN_LINK_ABOUT),
        ];
        let chosen = if self.is_by_link() {
            Mover::Link
        } else if self.is_online {
            Mover::Live
        } else {
            Mover::Here
        };
        let options = places.map(|(is_online, mover, label, _)| {
            let form = Planner { is_online, plan: Plan { opponent: Some(Opponent(mover)), ..self.plan } };
            (texts.get(label), mover == chosen, Some(form))
        });
        let about = places.iter().find(|place| place.1 == chosen).map(|place| texts.get(place.3));
        Choice { name: "place", legend: texts.get(key::PLAN_PLACE), options: options.into(), about }
    }

    /// The rarer options. No row changes those above it, so an option stays under the finger that chose it.
    pub fn rare_choices(&self, services: &Services) -> Vec<Choice> {
        let (plan, terms, texts) = (self.plan, self.plan.terms, services.texts());
        let row = |name, legend: Key, options| Choice { name, legend: texts.get(legend), options, about: None };
        let mut rows = Vec::new();
        if !self.is_by_link() {
            let option = |players| {
                let label = texts.counted(key::PLAN_PLAYER_COUNT, players);
                (label, players == terms.players, self.with_terms(Terms { players, ..terms }))
            };
            rows.push(row("players", key::PLAN_PLAYERS, (2..=Colour::ALL.len()).map(option).collect()));
        }
        if terms.players > 2 {
            let colours = Colour::ALL.into_iter().take(terms.players).skip(self.is_online.into());
            rows.extend(colours.map(|colour| self.seat_choice(colour, services)));
        } else {
            rows.extend(self.opponent_choice(services));
            let starters = self.sides(services).into_iter().map(|(name, colour)| {
                let blue_starts = colour == Colour::Blue;
                (name, blue_starts == plan.blue_starts, self.with(Plan { blue_starts, ..plan }))
            });
            rows.push(row("first", key::PLAN_FIRST, starters.collect()));
            rows.extend(self.handicap_choices(services));
        }
        let quick = [
            (None, key::PLAN_NONE),
            (Some(QuickStart::Border), key::PLAN_BORDER),
            (Some(QuickStart::Random), key::PLAN_RANDOM),
        ]
        .map(|(quick, key)| (texts.get(key), quick == terms.quick, self.with_terms(Terms { quick, ..terms })));
        let about = Some(texts.get(key::PLAN_QUICK_ABOUT));
        rows.push(Choice { about, ..row("quick", key::PLAN_QUICK, quick.into()) });
        if self.is_online {
            let clock = |label, minutes, days| {
                let is_chosen = (minutes, days) == (terms.minutes, terms.days);
                (label, is_chosen, self.with_terms(Terms { minutes, days, ..terms }))
            };
            let clocks = CLOCKS.map(|minutes| match minutes {
                Some(count) => clock(texts.counted(key::PLAN_MINUTES, count as usize), minutes, false),
                None => clock(texts.get(key::PLAN_NONE), None, false),
            });
            let days = clock(texts.get(key::PLAN_DAYS), None, true);
            rows.push(row("clock", key::PLAN_CLOCK, clocks.into_iter().chain([days]).collect()));
        }
        rows
    }

    fn with(&self, plan: Plan) -> Option<Planner> {
        Some(Planner { plan, ..*self })
    }

    fn with_terms(&self, terms: Terms) -> Option<Planner> {
        self.with(Plan { terms, ..self.plan })
    }

    /// The names and colours of two players.
    fn sides(&self, services: &Services) -> Vec<(String, Colour)> {
        let opponent = self.plan.opponent.map_or(Mover::Live, |opponent| opponent.0);
        let seats = services.nameplates(&self.plan.terms.seats(opponent, true));
        seats.iter().map(|(_, seat)| (seat.name.clone(), seat.colour)).collect()
    }

    /// At this screen a rival can take the second seat, for a game with a handicap or one that it starts.
    fn opponent_choice(&self, services: &Services) -> Option<Choice> {
        let (chosen, texts) = (self.plan.opponent.filter(|_| !self.is_by_link())?, services.texts());
        let animal = [chosen.0.rung(), Some(services.store.own_rung())].into_iter().flatten();
        let animal = animal.filter(|rung| rung.level().is_none()).map(|rung| Opponent(Mover::Computer(rung))).take(1);
        let option = |opponent: Opponent| {
            let label = if opponent.0 == Mover::Here { texts.get(key::PLAN_PERSON) } else { opponent.label(texts) };
            (label, opponent == chosen, self.with(Plan { opponent: Some(opponent), ..self.plan }))
        };
        let options = [Opponent(Mover::Here)].into_iter().chain(Opponent::levels()).chain(animal).map(option).collect();
        Some(Choice { name: "opponent", legend: texts.get(key::PLAN_OPPONENT), options, about: None })
    }

    /// Who gets a handicap is asked before how large it is, so that it goes to nobody by default.
    fn handicap_choices(&self, services: &Services) -> Vec<Choice> {
        let (terms, texts, most) = (self.plan.terms, services.texts(), Handicap::most(self.size()));
        let nobody = (texts.get(key::PLAN_NONE), terms.handicap == 0, self.with_terms(Terms { handicap: 0, ..terms }));
        let takers = self.sides(services).into_iter().map(|(name, ahead)| {
            let form = self.with_terms(Terms { ahead, handicap: terms.handicap.max(1), ..terms });
            (name, terms.handicap > 0 && ahead == terms.ahead, form.filter(|_| most > 0))
        });
        let options = [nobody].into_iter().chain(takers).collect();
        let mut rows = vec![Choice { name: "ahead", legend: texts.get(key::PLAN_AHEAD), options, about: None }];
        if terms.handicap > 0 {
            // An address, or a smaller board, may have brought a number of its own.
            let counts = (1..=most).filter(|count| HANDICAPS.contains(count) || *count == terms.handicap);
            let option = |handicap: usize| {
                (handicap.to_string(), handicap == terms.handicap, self.with_terms(Terms { handicap, ..terms }))
            };
            let (legend, options) = (texts.get(key::PLAN_HANDICAP), counts.map(option).collect());
            rows.push(Choice { name: "handicap", legend, options, about: None });
        }
        rows
    }

    fn seat_choice(&self, colour: Colour, services: &Services) -> Choice {
        let (terms, texts) = (self.plan.terms, services.texts());
        let option = |computer: Option<Strength>| {
            let mut computers = terms.computers;
            computers[colour as usize] = computer;
            let label = computer.map_or(texts.get(key::PLAN_PERSON), |it| Opponent(it.mover()).label(texts));
            let has_person = computers[..terms.players].contains(&None);
            (label, computers == terms.computers, self.with_terms(Terms { computers, ..terms }).filter(|_| has_person))
        };
        let options = [None].into_iter().chain(Strength::ALL.map(Some)).map(option).collect();
        let about = (colour as usize + 1 == terms.players).then(|| texts.get(key::PLAN_COMPUTERS_ABOUT));
        Choice { name: colour.name(), legend: texts.get(colour_keys(colour).0), options, about }
    }
}
