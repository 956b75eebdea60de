//! `dotbox convert`: any record, as our text.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use dotbox_record::{MAX_BYTES, ReadError};
use dotbox_rules::{Game, Size};

/// A game record in any form. Other commands flatten this into their own arguments.
#[derive(clap::Args)]
pub struct Args {
    /// Our text or link, a trmph link or a Little Golem record; `-` reads standard input
    file: PathBuf,
    /// The board's size, such as 5x5, for a record that does not give it
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
}

impl Args {
    pub fn read(&self) -> Result<Game> {
        let from_stdin = self.file.as_os_str() == "-";
        let name = if from_stdin { "standard input".into() } else { self.file.display().to_string() };
        let bytes = if from_stdin { read_start(io::stdin()) } else { File::open(&self.file).and_then(read_start) };
        let bytes = bytes.with_context(|| format!("cannot read {name}"))?;
        match dotbox_record::decode(&bytes).and_then(|text| dotbox_record::read(&text, self.size)) {
            Ok(game) => Ok(game),
            Err(error @ ReadError::SizeNeeded) => {
                Err(anyhow!("{name}: {error}: give it with --size, as in `--size 5x5`"))
            }
            Err(error) => Err(anyhow!("{name}: {error}")),
        }
    }
}

/// Reads just enough to tell that an input is too large, so that an endless one is refused too.
fn read_start(input: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn run(args: Args) -> Result<()> {
    Ok(writeln!(io::stdout(), "{}", args.read()?)?)
}
