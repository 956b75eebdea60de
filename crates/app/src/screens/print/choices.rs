//! What can be chosen on the screen.

use super::{Message, Print};
use crate::{
    Texts,
    coaching::words::idea_name,
    key,
    panel::Choices,
    rival::Rival,
    route::{Honour, Printout, PuzzleSet},
    screens::puzzles::grade_name,
    services::Services,
    text::Key,
};
use dotbox_coach::{Grade, Theme};
use dotbox_engine::ladder::Rung;

impl Print {
    /// Each kind of printout, as it starts. A tournament's results are reached from its own screen, and stand alone.
    pub fn kinds(&self, services: &Services) -> Vec<(Key, Printout)> {
        if matches!(self.printout, Printout::Results { .. }) {
            return Vec::new();
        }
        let beaten = Rung::all().rfind(|&rung| services.store.wins_against(rung).total() > 0);
        let honour = beaten.map_or(Honour::Place(1), Honour::Beating);
        let latest = self.stored.first().map(|(_, game)| game.clone());
        vec![
            (key::PRINT_PAPER, Printout::PAPER),
            (key::PRINT_RULES, Printout::Rules),
            (key::PUZZLES, Printout::Puzzles(PuzzleSet::default())),
            (key::PRINT_LEAGUE, Printout::LEAGUE),
            (key::PRINT_CERTIFICATE, Printout::certificate(honour, "")),
            (key::PRINT_GAME, latest.unwrap_or(Printout::Game { played: None, tree: None })),
            (key::PRINT_LESSON, Printout::Lesson { has_tablets: false }),
        ]
    }

    /// The lists that the printout has, apart from a board's size.
    pub fn choices(&self, services: &Services) -> Vec<Choices<Message>> {
        let texts = services.texts();
        let list = |label, options: Vec<(String, Printout)>| list(label, options, &self.printout, texts);
        let either = |label, names: [Key; 2], printout: &dyn Fn(bool) -> Printout| {
            list(label, [false, true].map(|is_on| (texts.get(names[usize::from(is_on)]), printout(is_on))).into())
        };
        let lists = match self.printout {
            Printout::Paper { size, .. } => {
                let options = Printout::BOARDS.map(|boards| (boards.to_string(), Printout::Paper { size, boards }));
                vec![list(key::PRINT_BOARDS, options.into())]
            }
            Printout::Rules => Vec::new(),
            Printout::Puzzles(set) => self.puzzle_choices(set, texts),
            Printout::League { .. } => {
                let options = Printout::PLAYERS.map(|players| (players.to_string(), Printout::League { players }));
                vec![list(key::PRINT_PLAYERS, options.collect())]
            }
            Printout::Certificate { ref name, .. } => {
                let honours = Honour::PLACES.map(Honour::Place).chain([Honour::TakingPart]);
                let option = |honour| (honour_name(honour, texts), Printout::certificate(honour, name));
                vec![list(key::PRINT_HONOUR, honours.chain(Rung::all().map(Honour::Beating)).map(option).collect())]
            }
            Printout::Results { pin, .. } => {
                let names = [key::PRINT_FIRST_THREE, key::PRINT_EVERYONE];
                vec![either(key::PRINT_CERTIFICATES, names, &|honours_all| Printout::Results { pin, honours_all })]
            }
            Printout::Game { .. } => {
                let is_listed = self.stored.iter().any(|(_, game)| *game == self.printout);
                let opened = (!is_listed).then(|| (texts.get(key::PRINT_THIS_GAME), self.printout.clone()));
                vec![list(key::PRINT_WHICH_GAME, opened.into_iter().chain(self.stored.clone()).collect())]
            }
            Printout::Lesson { .. } => {
                let names = [key::PRINT_WITHOUT_TABLETS, key::PRINT_WITH_TABLETS];
                vec![either(key::PRINT_TABLETS, names, &|has_tablets| Printout::Lesson { has_tablets })]
            }
        };
        lists.into_iter().filter(|list| list.options.len() > 1).collect()
    }

    /// The grades and the sets that the theme has. An address may have chosen another, which must then show as chosen.
    fn puzzle_choices(&self, chosen: PuzzleSet, texts: &Texts) -> Vec<Choices<Message>> {
        let list = |label, options: Vec<(String, PuzzleSet)>, chosen| {
            let options = options.into_iter().map(|(name, set)| (name, Printout::Puzzles(set))).collect();
            list(label, options, &Printout::Puzzles(chosen), texts)
        };
        let of_theme = |theme| PuzzleSet { theme, ..PuzzleSet::default() };
        let of_grade = |grade| PuzzleSet { grade, set: 0, ..chosen };
        let themes = [None].into_iter().chain(Theme::ALL.iter().copied().map(Some));
        let grades = Vec::from_iter(chosen.grades(&self.puzzles));
        let grades = Grade::ALL.into_iter().filter(|grade| grades.contains(grade) || chosen.grade == Some(*grade));
        let grades = grades.map(|grade| (grade_name(grade, texts), of_grade(Some(grade))));
        let count = chosen.sets(&self.puzzles);
        let sets = (0..count).chain((chosen.set >= count).then_some(chosen.set));
        let sets = sets.map(|set| ((set + 1).to_string(), PuzzleSet { set, ..chosen }));
        vec![
            list(
                key::PUZZLES_THEME,
                themes.map(|it| (idea_name(it, texts), of_theme(it))).collect(),
                of_theme(chosen.theme),
            ),
            list(key::PRINT_GRADE, grades.collect(), of_grade(chosen.grade)),
            list(key::PRINT_SET, sets.collect(), chosen),
        ]
    }
}

fn list(label: Key, options: Vec<(String, Printout)>, chosen: &Printout, texts: &Texts) -> Choices<Message> {
    Choices {
        label: texts.get(label),
        chosen: options.iter().position(|(_, option)| option == chosen).unwrap_or(0),
        options: options.into_iter().map(|(name, option)| (name, Message::Choose(option))).collect(),
    }
}

fn honour_name(honour: Honour, texts: &Texts) -> String {
    match honour {
        Honour::Beating(rung) => Rival::on(rung).named_in(key::HONOUR_BEATING, texts),
        Honour::Place(place) => texts.counted(key::HONOUR_PLACE, place),
        Honour::TakingPart => texts.get(key::HONOUR_TAKING_PART),
    }
}
