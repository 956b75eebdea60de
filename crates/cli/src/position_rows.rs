//! The file of `solve --file`: a size and its lines in each row.

use anyhow::{Context, Result, bail, ensure};
use dotbox_rules::{Game, Line};
use std::fs::File;
use std::io::Read;
use std::path::Path;

const MOST_FILE_MEGABYTES: u64 = 64;
const DELIMITERS: [char; 3] = ['\t', ',', ';'];

/// Checks every row before any is solved. Blank lines, `#` comments, a header and further columns are passed over.
pub fn read(path: &Path) -> Result<Vec<Game>> {
    let mut bytes = Vec::new();
    File::open(path)?.take((MOST_FILE_MEGABYTES << 20) + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MOST_FILE_MEGABYTES << 20, "the file is over {MOST_FILE_MEGABYTES} MB");
    parse(&bytes)
}

pub fn parse(bytes: &[u8]) -> Result<Vec<Game>> {
    let text = encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n");
    let is_data = |row: &&str| !row.starts_with("sep=") && !row.trim_start_matches('"').starts_with('#');
    let rows = text.split(['\n', '\r']).flat_map(|row| [Some(row.trim()).filter(is_data).unwrap_or_default(), "\n"]);
    let text: String = rows.collect();

    let first_row = text.lines().find(|row| row.contains(DELIMITERS)).unwrap_or("\t");
    let tabs = first_row.matches(DELIMITERS).next() == Some("\t");
    let delimiter = first_row.matches(DELIMITERS).flat_map(str::bytes).next().unwrap_or(b'\t');
    let mut format = csv::ReaderBuilder::new();
    format.has_headers(false).flexible(true).delimiter(delimiter).quoting(!tabs);
    let (mut reader, mut row, mut games) = (format.from_reader(text.as_bytes()), csv::StringRecord::new(), Vec::new());
    while reader.read_record(&mut row)? {
        let more_rows = row.as_slice().matches('\n').count() as u64;
        // The reader stands after the row's end, which a quote that is never closed has taken in.
        let number = reader.position().line() - more_rows - u64::from(!row.as_slice().ends_with('\n'));
        ensure!(more_rows == 0, "line {number}: a quote is not closed");
        let cells = row.iter().map(|cell| cell.trim_matches(|c: char| c == '"' || c.is_whitespace()));
        let cells: Vec<&str> = cells.skip_while(|cell| cell.is_empty()).collect();
        let named = |cell: &str, names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(cell));
        match cells[..] {
            [] => {}
            [size, lines, ..] if named(size, &["size", "board"]) => ensure!(
                named(lines, &["lines", "moves", "game", "position"]),
                "line {number}: the second column must be the lines drawn, headed `lines` or `moves`"
            ),
            _ => games.push(game(&cells, tabs).with_context(|| format!("line {number}"))?),
        }
    }
    ensure!(!games.is_empty(), "the file has no positions: a row is a size, a tab, and the lines drawn");
    Ok(games)
}

fn game(cells: &[&str], tabs: bool) -> Result<Game> {
    let words = |cell: &&str| cell.split([' ', ',', ';']).filter(|word| !word.is_empty()).count();
    let starts_with_a_line =
        |cell: &&str| cell.split([' ', ',', ';']).next().is_some_and(|it| it.parse::<Line>().is_ok());
    // Commas and semicolons may also part the lines themselves, which then run on until a number or an empty cell.
    let count = match cells.get(1).map_or(0, words) {
        1 if !tabs => cells.iter().take_while(|cell| !cell.is_empty() && cell.parse::<f64>().is_err()).count().max(2),
        2.. if !tabs && cells.get(2).is_some_and(starts_with_a_line) => {
            bail!("the third column may be more lines or not: put all the lines in the second, or use tabs")
        }
        _ => 2,
    };
    ensure!(tabs || !cells[0].contains('\t'), "this row has tabs, and an earlier one has commas or semicolons");
    Ok(cells[..count.min(cells.len())].join(" ").replace([',', ';'], " ").parse()?)
}
