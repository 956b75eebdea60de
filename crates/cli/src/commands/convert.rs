//! `dotbox convert`: records, from any form to any other.

use crate::input::{RecordArgs, SPOOL_BYTES};
use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use dotbox_record::{Form, Reader};
use std::io::{self, BufWriter, Seek, Write};
use tempfile::SpooledTempFile;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    records: RecordArgs,
    /// The form to write
    #[arg(long, value_name = "FORM", default_value = "text", value_parser = form())]
    to: Form,
}

fn form() -> impl TypedValueParser<Value = Form> {
    let named = |name: String| Form::ALL.iter().copied().find(|form| form.name() == name).ok_or("no such form");
    PossibleValuesParser::new(Form::ALL.iter().map(|form| form.name())).try_map(named)
}

/// Nothing is printed unless every game is sound, so that half a file never passes for the whole.
pub fn run(args: Args) -> Result<()> {
    let (mut output, mut is_lossy) = (BufWriter::new(SpooledTempFile::new(SPOOL_BYTES)), false);
    args.records.for_each(Reader::new().more_players(true), |number, record| {
        let text = args.to.write(&record);
        let text = text.with_context(|| format!("game {number} cannot be written as {}", args.to.name()))?;
        is_lossy |= args.to.loses_part_of(&record);
        output.write_all(text.as_bytes()).context("cannot write a temporary file")
    })?;
    if is_lossy {
        eprintln!("note: only `--to pgn` keeps all variations, notes, marks, set-ups and results");
    }
    let mut output = output.into_inner()?;
    output.rewind()?;
    io::copy(&mut output, &mut io::stdout().lock())?;
    Ok(())
}
