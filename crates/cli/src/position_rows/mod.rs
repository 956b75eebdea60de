//! The file of `solve --file`: a size and its lines in each row.

mod cells;
mod columns;

use anyhow::{Context, Error, Result, ensure};
use cells::Splitter;
use columns::{Header, Headless};
use dotbox_rules::Game;
use std::io::Read;

/// Shows `take` each row's game. A later row may yet refuse the file, so nothing is to be answered before this returns.
pub fn read(input: impl Read, mut take: impl FnMut(Game) -> Result<()>) -> Result<()> {
    let mut table = Table::default();
    cells::for_each_row(input, |row, number| {
        let game = table.row(row.trim_matches([' ', '\n']), number).with_context(|| format!("line {number}"));
        match game {
            Ok(Some(game)) => {
                table.refuse_title()?;
                table.has_games = true;
                take(game)
            }
            Err(error) if table.may_be_title(row, number) => {
                table.title.get_or_insert(error);
                table.splitter = None;
                Ok(())
            }
            other => other.map(drop),
        }
    })?;
    table.refuse_title()?;
    ensure!(table.has_games, "the file has no positions: a row is a size, a tab, and the lines drawn");
    table.headless.check(table.has_tabs())
}

const MOST_TITLE_ROWS: usize = 20;

#[derive(Default)]
struct Table {
    /// That of the header, or of the first row with several cells.
    splitter: Option<Splitter>,
    header: Option<Header>,
    /// A comment above the rows that reads as a header. Rows with tabs need none, and do not go by it.
    commented_header: Option<Header>,
    headless: Headless,
    has_games: bool,
    /// What is wrong with the first row, unless a header follows and shows it to be a title.
    title: Option<Error>,
}

impl Table {
    fn row(&mut self, row: &str, number: usize) -> Result<Option<Game>> {
        let text = row.trim_start_matches(|c: char| c == '"' || c.is_whitespace() || Splitter::DELIMITERS.contains(&c));
        let is_comment = text.starts_with('#') && !row.trim_start_matches(['"', '#']).starts_with(Splitter::DELIMITERS);
        if is_comment && !self.has_games {
            let text = text.trim_start_matches('#');
            let header = Splitter::for_row(text).and_then(|mut it| Header::read(&it.cells(text).ok()?).ok()?);
            self.commented_header = header.filter(Header::has_size).or(self.commented_header.take());
        }
        if text.is_empty() || is_comment || text.starts_with("sep=") {
            return Ok(None);
        }
        if self.splitter.is_none() {
            self.splitter = Splitter::for_row(row);
        }
        let cells = self.splitter.as_mut().map_or_else(|| Ok(vec![cells::tidy(row)]), |it| it.cells(row))?;
        if !cells.iter().any(|cell| is_sized(cell))
            && let Some(header) = Header::read(&cells)?
        {
            (self.header, self.title) = (Some(header), None);
            return Ok(None);
        }
        let tabs = self.has_tabs();
        ensure!(tabs || !cells[0].contains('\t'), "this row has tabs, and an earlier one has commas or semicolons");
        match self.header.as_ref().or(self.commented_header.as_ref().filter(|_| !tabs)) {
            Some(header) => header.game(&cells).map(Some),
            None => self.headless.game(&cells, tabs, number).map(Some),
        }
    }

    fn has_tabs(&self) -> bool {
        self.splitter.as_ref().is_none_or(|splitter| splitter.delimiter == '\t')
    }

    fn may_be_title(&self, row: &str, number: usize) -> bool {
        let names_a_line =
            row.split(|c: char| !c.is_alphanumeric()).any(|word| word.parse::<dotbox_rules::Line>().is_ok());
        !self.has_games && self.header.is_none() && number <= MOST_TITLE_ROWS && !names_a_line
    }

    fn refuse_title(&mut self) -> Result<()> {
        self.title.take().map_or(Ok(()), Err)
    }
}

/// Whether a cell starts as a size does.
fn is_sized(cell: &str) -> bool {
    cell.starts_with(|c: char| c.is_ascii_digit())
        && cell.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with(['x', 'X'])
}
