//! `dotbox convert`: records, from any form to any other.

use crate::input::RecordArgs;
use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use dotbox_record::{Form, Record};
use std::io::{Write, stdout};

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

pub fn run(args: Args) -> Result<()> {
    let records = args.records.read()?;
    let write = |(number, record): &(usize, Record)| {
        args.to.write(record).with_context(|| format!("game {number} cannot be written as {}", args.to.name()))
    };
    let text: String = records.iter().map(write).collect::<Result<_>>()?;
    if args.to != Form::Pgn && records.iter().any(|(_, record)| record.is_annotated()) {
        eprintln!("note: only `--to pgn` keeps the variations, notes and marks");
    }
    Ok(stdout().write_all(text.as_bytes())?)
}
