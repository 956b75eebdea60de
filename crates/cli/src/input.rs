//! Files of games, as every command reads them.

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use dotbox_record::{MAX_GAMES, ReadError, Reader, Record, Refusal};
use dotbox_rules::Size;
use std::fs::File;
use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

/// What is kept of an input goes to a temporary file, which an endless one must not be left to fill.
const MOST_BYTES: u64 = 1_000_000_000;
const TOO_LONG: &str = "the file is over 1 GB: split it";
/// What a command keeps in memory before it turns to a temporary file.
pub const SPOOL_BYTES: usize = 4 << 20;

#[derive(clap::Args)]
pub struct RecordArgs {
    /// One game or many, in any form that `convert` writes; `-` reads standard input
    file: PathBuf,
    /// The board's size, such as 5x5, for a record that does not give it
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// Take only this game of the file, counted from 1, instead of all
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    /// The file is OpenSpiel's action numbers
    #[arg(long)]
    openspiel_actions: bool,
}

impl RecordArgs {
    /// Hands each chosen game to `take` as it is read, with its number in the file.
    pub fn for_each(&self, reader: Reader, mut take: impl FnMut(usize, Record) -> Result<()>) -> Result<()> {
        let (reader, mut count) = (reader.size(self.size).action_numbers(self.openspiel_actions), 0);
        for entry in reader.stream(open(&self.file)?) {
            let entry = entry.with_context(|| cannot_read(&self.file))?;
            count += 1;
            let is_chosen = self.game.is_none_or(|number| number.get() == count);
            match entry {
                Ok(record) if is_chosen => take(count, record)?,
                Err(refusal) if is_chosen || refusal.game.is_none() => return Err(self.explain(&refusal)),
                _ => {}
            }
            if is_chosen && self.game.is_some() {
                return Ok(());
            }
        }
        match self.game {
            Some(number) => bail!("{}: there is no game {number}: the last is {count}", name(&self.file)),
            None => Ok(()),
        }
    }

    /// The chosen games of two players, each with its number in the file.
    pub fn read(&self) -> Result<Vec<(usize, Record)>> {
        let mut games = Vec::new();
        self.for_each(Reader::new(), |number, record| {
            ensure!(games.len() < MAX_GAMES, "{}: {}", name(&self.file), ReadError::TooManyGames);
            games.push((number, record));
            Ok(())
        })?;
        Ok(games)
    }

    fn explain(&self, refusal: &Refusal) -> Error {
        let advice = match refusal.cause {
            ReadError::SizeNeeded => ": give it with --size, as in `--size 5x5`",
            ReadError::OnlyNumbers => ": if so, add --openspiel-actions to `dotbox convert` or `dotbox review`",
            _ => "",
        };
        anyhow!("{}: {refusal}{advice}", name(&self.file))
    }
}

/// Every game of a file.
pub fn records(file: &Path, size: Option<Size>) -> Result<Vec<Record>> {
    let games = RecordArgs { file: file.to_owned(), size, game: None, openspiel_actions: false }.read()?;
    Ok(games.into_iter().map(|(_, record)| record).collect())
}

pub fn name(file: &Path) -> String {
    if file == Path::new("-") { "standard input".into() } else { file.display().to_string() }
}

fn cannot_read(file: &Path) -> String {
    format!("cannot read {}", name(file))
}

/// Opens a file, or standard input for `-`.
pub fn open(path: &Path) -> Result<impl Read + use<>> {
    let input: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        let file = File::open(path).with_context(|| cannot_read(path))?;
        ensure!(file.metadata()?.len() < MOST_BYTES, "{}: {TOO_LONG}", name(path));
        Box::new(file)
    };
    Ok(Bounded(input.take(MOST_BYTES)))
}

/// Fails at its limit, which would otherwise pass for the end of the input.
struct Bounded(io::Take<Box<dyn Read>>);

impl Read for Bounded {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.0.limit() == 0 { Err(io::Error::other(TOO_LONG)) } else { self.0.read(buffer) }
    }
}
