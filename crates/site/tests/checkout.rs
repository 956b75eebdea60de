//! Git on Windows converts line ends unless it is told not to. Files are hashed, embedded and parsed by their bytes.

use dotbox_site::{Files, SOURCES};
use std::{path::Path, process::Command};

#[test]
fn a_clone_with_autocrlf_has_the_same_bytes() {
    let (checkout, scratch) = (Path::new("../..").canonicalize().unwrap(), tempfile::tempdir().unwrap());
    // A repository of the test's own, so that the checkout need not be one and is left alone.
    let git = |autocrlf: bool, arguments: &[&str]| {
        let mut git = Command::new("git");
        git.arg("--git-dir").arg(scratch.path().join("git")).arg("--work-tree").arg(&checkout).current_dir(&checkout);
        let output = git.args(["-c", &format!("core.autocrlf={autocrlf}")]).args(arguments).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    };
    git(false, &["init"]);
    git(false, &[&["add", ".gitattributes"], &SOURCES[..]].concat());
    let [plain, converted] = [false, true].map(|autocrlf| {
        let clone = scratch.path().join(autocrlf.to_string());
        git(autocrlf, &["checkout-index", "--all", &format!("--prefix={}/", clone.display())]);
        Files::read(&clone).unwrap()
    });

    assert!(plain.get("crates/site/static/boot.js").is_some());
    for (name, contents) in plain.iter() {
        assert!(converted.get(name) == Some(contents), "{name} differs");
    }
}
