//! A tournament's results as files.

use super::{Board, Row};
use dotbox_record::Record;

/// Without it, Excel reads a file in the system's old encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const MONTHS: [&str; 12] = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const ERAS: [&str; 5] = ["令和", "平成", "昭和", "大正", "明治"];

/// The standings, under headings for the place, name, points, games, wins, draws, losses, byes, games against the
/// computer, tie-break and margin of boxes.
pub fn csv(headings: [String; 11], rows: &[Row]) -> String {
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::new());
    let cells = |Row { place, name, tally, tie_break, .. }: &Row| {
        let counts = [tally.points, tally.games(), tally.wins, tally.draws, tally.losses, tally.byes, tally.rivals];
        let figures = counts.map(i64::from).into_iter().chain([*tie_break, tally.margin.into()]);
        Vec::from_iter([place.to_string(), as_text(name)].into_iter().chain(figures.map(|it| it.to_string())))
    };
    for record in [headings.to_vec()].into_iter().chain(rows.iter().map(cells)) {
        writer.write_record(record).expect("the rows are of one length, and go to memory");
    }
    BYTE_ORDER_MARK.to_owned() + &String::from_utf8_lossy(&writer.into_inner().unwrap_or_default())
}

/// Puts an apostrophe before a name that a spreadsheet could take for a formula, a number, a date or a truth.
fn as_text(name: &str) -> String {
    let lower = name.to_lowercase();
    let word = lower.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    let begins_date = word.len() == 1 || MONTHS.iter().chain(&ERAS).any(|start| word.starts_with(start));
    let may_be_misread =
        word.is_empty() || begins_date && name.contains(char::is_numeric) || matches!(lower.as_str(), "true" | "false");
    if may_be_misread { format!("'{name}") } else { name.to_owned() }
}

/// The games, each with its table as its round.
pub fn pgn(event: &str, games: &[Board]) -> String {
    let write = |Board { table, played }: &Board| {
        let mut record = Record::from(played);
        // Neither name is one of those that a tag may not have.
        _ = record.set_tag("Event", event);
        _ = record.set_tag("Round", &(u64::from(*table) + 1).to_string());
        record.to_pgn()
    };
    Vec::from_iter(games.iter().map(write)).join("\n")
}
