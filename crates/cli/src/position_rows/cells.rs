//! From a file's bytes to its rows, and from a row to its cells.

use anyhow::{Result, ensure};
use dotbox_record::TextChunks;
use std::io::{Cursor, Read, SeekFrom};

const LONGEST_ROW: usize = 1_000_000;

/// Shows `take` each row, with its number from 1.
pub fn for_each_row(input: impl Read, mut take: impl FnMut(&str, usize) -> Result<()>) -> Result<()> {
    let (mut begun, mut number) = (String::new(), 1);
    for chunk in TextChunks::new(input) {
        for part in chunk?.split_inclusive('\n') {
            begun += part;
            ensure!(begun.len() <= LONGEST_ROW, "line {number}: the row is over 1 MB");
            if begun.ends_with('\n') {
                take(&begun, number)?;
                begun.clear();
                number += 1;
            }
        }
    }
    take(&begun, number)
}

/// Cuts rows at one delimiter. They are taken one by one, as titles and comments are not CSV.
pub struct Splitter {
    pub delimiter: char,
    reader: csv::Reader<Cursor<Vec<u8>>>,
}

impl Splitter {
    pub const DELIMITERS: [char; 3] = ['\t', ',', ';'];

    /// Takes the row's first delimiter that is not in quotes, if it has one.
    pub fn for_row(row: &str) -> Option<Splitter> {
        let delimiter = row.split('"').step_by(2).flat_map(str::chars).find(|c| Splitter::DELIMITERS.contains(c))?;
        let mut format = csv::ReaderBuilder::new();
        format.has_headers(false).flexible(true).delimiter(delimiter as u8).quoting(delimiter != '\t');
        Some(Splitter { delimiter, reader: format.from_reader(Cursor::default()) })
    }

    pub fn cells(&mut self, row: &str) -> Result<Vec<String>> {
        *self.reader.get_mut() = Cursor::new(format!("{row}\n").into_bytes());
        self.reader.seek_raw(SeekFrom::Start(0), csv::Position::new())?;
        let mut record = csv::StringRecord::new();
        self.reader.read_record(&mut record)?;
        ensure!(!record.as_slice().contains('\n'), "a quote is not closed");
        Ok(record.iter().map(tidy).collect())
    }
}

pub fn tidy(cell: &str) -> String {
    cell.trim_matches(|c: char| c == '"' || c.is_whitespace()).replace('×', "x")
}
