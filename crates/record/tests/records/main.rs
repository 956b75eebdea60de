//! The crate's public interface.

mod endings;
mod files;
mod forms;
mod links;
mod lists;
mod pgn;
mod read;
mod tree;

use dotbox_record::{Form, Reader, Record};
use dotbox_rules::{Game, Line, Size};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

fn games() -> impl Strategy<Value = Game> {
    select(Size::all().collect::<Vec<_>>()).prop_flat_map(|size| {
        let lines = Just(size.lines().iter().collect::<Vec<_>>()).prop_shuffle();
        (lines, 0..=size.lines().len())
            .prop_map(move |(lines, count)| Game::from_lines(size, lines.into_iter().take(count)).unwrap())
    })
}

fn path(names: &str) -> Vec<Line> {
    names.split_whitespace().map(|name| name.parse().unwrap()).collect()
}

fn one(text: &str) -> Record {
    let [record] = Reader::new().read(text.as_bytes()).expect(text).try_into().expect(text);
    record
}

/// Each game as our text, or its refusal, with ` | ` between.
fn listing(reader: Reader, file: impl AsRef<[u8]>) -> String {
    let entries = reader.each(file.as_ref()).into_iter().map(|entry| match entry {
        Ok(record) => Form::Text.write(&record).unwrap().trim_end().to_owned(),
        Err(refusal) => refusal.to_string(),
    });
    entries.collect::<Vec<_>>().join(" | ")
}

/// An expected listing that ends in `…` gives only its start.
fn check(reader: Reader, cases: &[(&str, &str)]) {
    let wrong = |&(file, expected): &(&str, &str)| {
        let found = listing(reader, file);
        let matches = expected.strip_suffix('…').map_or(found == expected, |start| found.starts_with(start));
        (!matches).then(|| format!("{file:?}\n   gives {found}\n   and not {expected}\n"))
    };
    let wrong: String = cases.iter().filter_map(wrong).collect();
    assert!(wrong.is_empty(), "{wrong}");
}
