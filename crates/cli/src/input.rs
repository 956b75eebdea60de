//! Files of games, as every command reads them.

use anyhow::{Context, Error, Result, anyhow};
use dotbox_record::{MAX_FILE_BYTES, ReadError, Reader, Record, Refusal};
use dotbox_rules::Size;
use std::fs::File;
use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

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
    /// The chosen games, each with its number in the file.
    pub fn read(&self) -> Result<Vec<(usize, Record)>> {
        let reader = Reader::new().size(self.size).action_numbers(self.openspiel_actions);
        let mut entries = reader.each(&bytes(&self.file)?);
        let (count, mut first) = (entries.len(), 1);
        // A file that is refused whole has no games to count.
        if let Some(number) = self.game.filter(|_| count > 1 || entries[0].is_ok()) {
            first = number.get();
            let entry = entries.into_iter().nth(first - 1);
            entries = vec![
                entry
                    .with_context(|| format!("{}: there is no game {first}: the last is {count}", name(&self.file)))?,
            ];
        }
        let numbered = (first..).zip(entries).map(|(number, entry)| Ok((number, entry?)));
        numbered.collect::<Result<_, _>>().map_err(|refusal: Refusal| match refusal.cause {
            ReadError::OnlyNumbers => anyhow!("{}: if so, add --openspiel-actions", explain(&self.file, &refusal)),
            _ => explain(&self.file, &refusal),
        })
    }
}

/// Every game of a file.
pub fn records(file: &Path, size: Option<Size>) -> Result<Vec<Record>> {
    Reader::new().size(size).read(&bytes(file)?).map_err(|refusal| explain(file, &refusal))
}

fn name(file: &Path) -> String {
    if file == Path::new("-") { "standard input".into() } else { file.display().to_string() }
}

/// Reads just enough to tell that an input is too large, so that an endless one is refused too.
fn bytes(file: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut fill = |input: &mut dyn Read| input.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes);
    let read =
        if file == Path::new("-") { fill(&mut io::stdin()) } else { File::open(file).and_then(|mut it| fill(&mut it)) };
    read.with_context(|| format!("cannot read {}", name(file)))?;
    Ok(bytes)
}

fn explain(file: &Path, refusal: &Refusal) -> Error {
    let advice = if refusal.cause == ReadError::SizeNeeded { ": give it with --size, as in `--size 5x5`" } else { "" };
    anyhow!("{}: {refusal}{advice}", name(file))
}
