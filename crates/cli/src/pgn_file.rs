//! The file that `--pgn` names.

use anyhow::{Context, Result};
use dotbox_record::Record;
use std::fs::File;
use std::io::{Write, stdout};
use std::path::{Path, PathBuf};

/// Each game is written as it comes, so that work which is broken off is not lost.
pub struct PgnFile {
    path: PathBuf,
    output: Box<dyn Write>,
}

impl PgnFile {
    /// Adds to the end of the file, so that naming one by mistake destroys nothing. `-` is standard output.
    pub fn open(path: &Path) -> Result<PgnFile> {
        let file = || File::options().create(true).append(true).open(path).with_context(|| cannot_write(path));
        let output: Box<dyn Write> = if path == Path::new("-") { Box::new(stdout()) } else { Box::new(file()?) };
        Ok(PgnFile { path: path.to_owned(), output })
    }

    pub fn is_stdout(&self) -> bool {
        self.path == Path::new("-")
    }

    pub fn write(&mut self, record: &Record) -> Result<()> {
        self.output.write_all((record.to_pgn() + "\n").as_bytes()).with_context(|| cannot_write(&self.path))
    }
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
