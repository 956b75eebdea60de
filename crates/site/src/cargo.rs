//! Runs Cargo from inside another build.

use std::env;
use std::ffi::OsString;
use std::process::Command;

use crate::Builder;

/// How the variables start that describe the build around us, and would mislead the one inside.
const OUTER_SETTINGS: [&str; 6] =
    ["CARGO_CFG_", "CARGO_ENCODED_RUSTFLAGS", "CARGO_FEATURE_", "CLIPPY_", "RUSTC_WORKSPACE_WRAPPER", "RUSTFLAGS"];

pub fn cargo(builder: &Builder, subcommand: &str) -> Command {
    let mut cargo = Command::new(tool("CARGO", "cargo"));
    cargo.arg(subcommand).arg("--target-dir").arg(&builder.target_dir).current_dir(&builder.checkout);
    for (name, _) in env::vars_os() {
        if OUTER_SETTINGS.iter().any(|start| name.to_string_lossy().starts_with(start)) {
            cargo.env_remove(name);
        }
    }
    cargo
}

/// The program that Cargo names in `variable`, or else the one on the path.
pub fn tool(variable: &str, program: &str) -> OsString {
    env::var_os(variable).unwrap_or_else(|| program.into())
}
