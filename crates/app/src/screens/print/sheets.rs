//! The sheets of a printout, each of which is a page.

use super::{GameSheet, Print, PuzzleSheet, game};
use crate::{
    gathering::Hosting,
    key,
    rival::Rival,
    route::{Honour, Printout, PuzzleSet},
    services::Services,
};
use dotbox_coach::Theme;
use dotbox_party::tournament::Row;
use dotbox_rules::Size;

const ROWS_ON_A_SHEET: usize = 28;
/// The pupils at one table.
const LESSON_PLAYERS: usize = 4;

#[derive(Clone, PartialEq)]
pub enum Sheet {
    Paper { size: Size, boards: usize },
    Rules,
    Puzzles(PuzzleSheet),
    Answers(PuzzleSheet),
    League { players: usize },
    Standings { date: String, rows: Vec<Row> },
    Certificate(Certificate),
    Game(GameSheet),
    LessonPlan { has_tablets: bool },
}

#[derive(Clone, PartialEq)]
pub struct Certificate {
    pub honour: Honour,
    pub name: String,
    /// The sentence that says what they did.
    pub deed: String,
    pub date: String,
}

impl Print {
    pub fn sheets(&self, services: &Services) -> Vec<Sheet> {
        match self.printout {
            Printout::Paper { size, boards } => vec![Sheet::Paper { size, boards }],
            Printout::Rules => vec![Sheet::Rules],
            Printout::Puzzles(set) => self.puzzle_sheets(set, services),
            Printout::League { players } => vec![Sheet::League { players }],
            Printout::Certificate { honour, ref name } => vec![certificate(honour, name, services)],
            Printout::Results { honours_all, .. } => results(honours_all, services),
            Printout::Game { ref played, ref tree } => {
                game::sheets(played.as_ref(), tree.as_deref(), services).into_iter().map(Sheet::Game).collect()
            }
            Printout::Lesson { has_tablets } => self.lesson(has_tablets, services),
        }
    }

    fn puzzle_sheets(&self, set: PuzzleSet, services: &Services) -> Vec<Sheet> {
        let both = |sheet: PuzzleSheet| vec![Sheet::Puzzles(sheet.clone()), Sheet::Answers(sheet)];
        set.sheet(&self.puzzles, services).map(both).unwrap_or_default()
    }

    /// In the order in which the plan names them.
    fn lesson(&self, has_tablets: bool, services: &Services) -> Vec<Sheet> {
        let mut sheets = vec![Sheet::LessonPlan { has_tablets }, Sheet::Rules];
        sheets.extend(self.puzzle_sheets(PuzzleSet { theme: Some(Theme::SafeLine), ..PuzzleSet::default() }, services));
        if !has_tablets {
            sheets.extend([
                Sheet::Paper { size: Size::SMALL, boards: 6 },
                Sheet::League { players: LESSON_PLAYERS },
                certificate(Honour::Place(1), "", services),
            ]);
        }
        sheets
    }
}

fn results(honours_all: bool, services: &Services) -> Vec<Sheet> {
    let rows = services.escort::<Hosting>().and_then(|it| it.view.as_ref()).map_or(&[][..], |view| &view.rows);
    let table =
        rows.chunks(ROWS_ON_A_SHEET).map(|rows| Sheet::Standings { date: today(services), rows: rows.to_vec() });
    let certificate_of = |row: &Row| {
        let place = (row.tally.points > 0 && Honour::PLACES.contains(&row.place)).then_some(Honour::Place(row.place));
        Some(certificate(place.or(honours_all.then_some(Honour::TakingPart))?, &row.name, services))
    };
    table.chain(rows.iter().filter_map(certificate_of)).collect()
}

fn certificate(honour: Honour, name: &str, services: &Services) -> Sheet {
    let texts = services.texts();
    let deed = match honour {
        Honour::Beating(rung) => texts.with(
            key::CERTIFICATE_BEATING,
            &[("name", texts.get(Rival::on(rung).name).into()), ("rung", usize::from(rung.number()).into())],
        ),
        Honour::Place(place) => texts.counted(key::CERTIFICATE_PLACE, place),
        Honour::TakingPart => texts.get(key::CERTIFICATE_TAKING_PART),
    };
    Sheet::Certificate(Certificate { honour, name: name.to_owned(), deed, date: today(services) })
}

fn today(services: &Services) -> String {
    let Some(date) = services.browser.date_of(services.browser.now) else { return String::new() };
    let [month, day] = [date.month().into(), date.day()].map(|number: u8| usize::from(number).into());
    services.texts().with(key::PRINT_DATE, &[("year", date.year().to_string().into()), ("month", month), ("day", day)])
}
