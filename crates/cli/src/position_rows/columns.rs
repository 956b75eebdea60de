//! Which cells of a row are its game: by the header, or else by what the rows look like.

use anyhow::{Result, bail, ensure};
use dotbox_rules::{Game, Line};

const SIZE_NAMES: [&str; 5] = ["size", "board", "boardsize", "サイズ", "盤"];
const LINES_NAMES: [&str; 7] = ["lines", "moves", "linesdrawn", "game", "position", "棋譜", "手順"];
const ADD_A_HEADER: &str = "add a header, such as `size,lines,best`, or put all the lines in one column";

fn words(cell: &str) -> impl Iterator<Item = &str> {
    cell.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';')).filter(|word| !word.is_empty())
}

fn starts_with_a_line(cell: &str) -> bool {
    words(cell).next().is_some_and(|word| word.parse::<Line>().is_ok())
}

fn game<'a>(cells: impl IntoIterator<Item = &'a String>) -> Result<Game> {
    Ok(cells.into_iter().flat_map(|cell| words(cell)).collect::<Vec<_>>().join(" ").parse()?)
}

/// The columns that a header names.
pub struct Header {
    /// `None` if each game starts with its size.
    size: Option<usize>,
    /// The lines' column, and those after it that have no name.
    lines: std::ops::Range<usize>,
    players: Option<usize>,
    width: usize,
}

impl Header {
    /// `None` if the row is not meant as a header.
    pub fn read(cells: &[String]) -> Result<Option<Header>> {
        let names: Vec<String> = cells.iter().map(|cell| cell.replace([' ', '_', '-'], "").to_lowercase()).collect();
        let column = |known: &[&str]| known.iter().find_map(|known| names.iter().position(|name| name == known));
        let (size, lines) = match (column(&SIZE_NAMES), column(&LINES_NAMES)) {
            (None, None) => return Ok(None),
            (_, None) => bail!("no column is headed `lines` or `moves`, for the lines drawn"),
            (size, Some(lines)) => (size, lines),
        };
        let is_twice = |column: usize| names.iter().filter(|&name| *name == names[column]).count() > 1;
        ensure!(!is_twice(lines) && !size.is_some_and(is_twice), "two columns have the same heading");
        let next_named = (lines + 1..names.len()).find(|&column| !names[column].is_empty());
        let lines = lines..next_named.unwrap_or(usize::MAX);
        Ok(Some(Header { size, lines, players: column(&["players"]), width: names.len() }))
    }

    pub fn has_size(&self) -> bool {
        self.size.is_some()
    }

    pub fn game(&self, cells: &[String]) -> Result<Game> {
        let players = self.players.and_then(|column| cells.get(column)?.parse::<u32>().ok());
        ensure!(players.is_none_or(|players| players == 2), "only a game of two players has a value");
        let is_too_wide = self.lines.end < usize::MAX && cells.iter().skip(self.width).any(|cell| !cell.is_empty());
        let lines = cells.get(self.lines.start..self.lines.end.min(cells.len())).unwrap_or_default();
        let next = cells.get(self.lines.end).filter(|next| starts_with_a_line(next));
        ensure!(
            !(is_too_wide && next.is_some()),
            "this row has more columns than the header: put the lines in quotes, or spaces between them"
        );
        // Unnamed columns hold more lines only where each has its own.
        let count = match lines {
            [first, rest @ ..] if words(first).count() == 1 => 1 + run_length(rest),
            [_, next, ..] if starts_with_a_line(next) => bail!("the column after the lines needs a heading"),
            _ => lines.len().min(1),
        };
        let size = self.size.and_then(|column| cells.get(column));
        ensure!(
            size.is_none_or(|size| words(size).count() <= 1) || lines.iter().all(String::is_empty),
            "the size's column holds more than a size"
        );
        game(size.into_iter().chain(&lines[..count]))
    }
}

/// Lines in columns of their own run on until a number or an empty cell.
fn run_length(cells: &[String]) -> usize {
    cells.iter().take_while(|cell| !cell.is_empty() && cell.parse::<f64>().is_err()).count()
}

/// Rows with no header. In `3x3,b1,d3`, only the other rows can tell whether `d3` is drawn or is something else.
#[derive(Default)]
pub struct Headless {
    /// The first row with several lines in one cell.
    listed: Option<usize>,
    /// The first row with one line in its second cell, and another in its third.
    spread: Option<usize>,
}

impl Headless {
    pub fn game(&mut self, cells: &[String], tabs: bool, row: usize) -> Result<Game> {
        let cells = &cells[cells.iter().take_while(|cell| cell.is_empty()).count()..];
        // The lines start in the size's own cell, or else in the next.
        let first = usize::from(cells.first().is_some_and(|cell| words(cell).count() == 1));
        let count = cells.iter().take(first + 1).flat_map(|cell| words(cell)).count().saturating_sub(1);
        let rest = cells.get(first + 1..).unwrap_or_default();
        let may_go_on = rest.first().is_some_and(|cell| starts_with_a_line(cell));
        if count > 1 {
            self.listed.get_or_insert(row);
        } else if count == 1 && may_go_on {
            self.spread.get_or_insert(row);
        }
        let more = match count {
            1 if !tabs => run_length(rest),
            1.. if may_go_on && (!tabs || first == 0) => {
                bail!("the {} column may be more lines or not: {ADD_A_HEADER}", ["second", "third"][first])
            }
            _ => 0,
        };
        game(cells.iter().take(first + 1 + more))
    }

    /// Commas are taken to part lines, and tabs not to. The other rows must bear that out.
    pub fn check(&self, tabs: bool) -> Result<()> {
        match self.spread {
            Some(row) if tabs != self.listed.is_some() => {
                bail!("line {row}: the third column may be more lines or not: {ADD_A_HEADER}")
            }
            _ => Ok(()),
        }
    }
}
