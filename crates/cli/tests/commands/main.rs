//! The `dotbox` command, as a user runs it.

mod coach;
mod convert;
#[cfg(unix)]
mod faulty_engines;
mod large_boards;
mod matches;
mod review_files;
mod solve;
mod ugi;

use assert_cmd::assert::Assert;
use assert_cmd::{Command, cargo::cargo_bin_cmd};

const BINARY: &str = env!("CARGO_BIN_EXE_dotbox");

/// `arguments` are split as a shell would.
fn dotbox(arguments: &str, input: &str) -> Command {
    let mut command = cargo_bin_cmd!("dotbox");
    command.args(shlex::split(arguments).unwrap()).write_stdin(input);
    command
}

fn output(arguments: &str, input: &str) -> String {
    String::from_utf8(dotbox(arguments, input).assert().success().get_output().stdout.clone()).unwrap()
}

fn complaint(run: Assert) -> String {
    String::from_utf8_lossy(&run.failure().stdout("").get_output().stderr).into_owned()
}

#[test]
fn every_command_has_help_and_completions() {
    let (help, completions) = (output("--help", ""), output("completions bash", ""));
    for name in ["serve", "solve", "analyse", "review", "puzzles", "convert", "match", "bench", "ugi"] {
        assert!(help.contains(name) && completions.contains(name), "{name}");
        assert!(output(&format!("{name} --help"), "").contains(&format!("Usage: dotbox {name}")));
    }
}

#[test]
fn bench_prints_the_engines_signature() {
    assert_eq!(output("bench", ""), format!("{}\n", dotbox_engine::bench::signature()));
}
