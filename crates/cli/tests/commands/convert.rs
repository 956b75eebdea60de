//! `dotbox convert`, as a user runs it.

use crate::{complaint, dotbox};
use assert_cmd::assert::Assert;

fn convert(record: impl Into<Vec<u8>>, options: &[&str]) -> Assert {
    dotbox("convert -", "").args(options).write_stdin(record).assert()
}

#[test]
fn a_shift_jis_file_is_printed_as_our_text() {
    let file = tempfile::NamedTempFile::new().unwrap();
    // ５×５　ｂ１
    std::fs::write(&file, b"\x82\x54\x81\x7e\x82\x54\x81\x40\x82\x82\x82\x50\r\n").unwrap();
    dotbox("convert", "").arg(file.path()).assert().success().stdout("5x5 b1\n");
}

#[test]
fn a_missing_size_is_asked_for() {
    assert!(complaint(convert(";b[hdb];r[vce]", &[])).contains("--size"));
    convert(";b[hdb];r[vce]", &["--size", "5x5"]).success().stdout("5x5 d5 i6\n");
}

#[test]
fn refusals_go_to_stderr_with_their_cause() {
    assert!(complaint(convert("3x3 b1 a2 b1", &[])).contains("move 3: `b1` is already drawn"));
    assert!(complaint(convert(vec![b' '; 1_000_001], &[])).contains("over 1 MB"));
    let missing = dotbox("convert no-such-game.txt", "").assert();
    assert!(complaint(missing).contains("cannot read no-such-game.txt"));
}
