//! The checkout's folders, and running programs in it.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use dotbox_server::PublicUrl;
use dotbox_site::{Builder, Files, Profile, RoomServer};

use crate::setup;

pub fn root() -> PathBuf {
    // Read when run, so that a target folder can be moved or shared between checkouts.
    let xtask = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into()));
    xtask.parent().expect("xtask lies inside the workspace").to_owned()
}

pub fn target_dir() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// Builds the site and returns its folder.
pub fn build_site(profile: Profile, rooms: Option<RoomServer>) -> Result<PathBuf> {
    setup::wasm_target()?;
    let folder = target_dir().join(if profile == Profile::Release { "site/release" } else { "site/debug" });
    Builder { checkout: root(), target_dir: target_dir(), profile, rooms }.build()?.write(&folder)?;
    Ok(folder)
}

/// Gives a built site its canonical links, its sitemap, and whole addresses for its pictures.
pub fn publish(site: &Path, address: &PublicUrl) -> Result<()> {
    let files = Files::read(site)?;
    for name in files.iter().map(|(name, _)| name).chain(PublicUrl::OWN_FILES) {
        if let Some(text) = address.file(name, || files.get(name).map(Into::into)) {
            fs::write(site.join(name), text).with_context(|| format!("cannot write {name}"))?;
        }
    }
    Ok(())
}

/// A command that runs in the checkout's root.
pub fn command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command.current_dir(root());
    // Cargo set these to describe xtask. Build scripts that watch them would rebuild whenever they came and went.
    let describes_xtask = |name: &str| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_");
    for (name, _) in env::vars_os().filter(|(name, _)| name.to_str().is_some_and(describes_xtask)) {
        command.env_remove(name);
    }
    command
}

/// Cargo, with arguments that are separated by spaces.
pub fn cargo(arguments: &str) -> Command {
    let mut cargo = command(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(arguments.split(' ')).env("CARGO_TARGET_DIR", target_dir());
    cargo
}

pub fn node(script: impl AsRef<Path>) -> Command {
    let mut node = command("node");
    node.arg(script.as_ref());
    node
}

/// Shows a command, runs it, and fails if it does.
pub fn run(command: &mut Command) -> Result<()> {
    let program = Path::new(command.get_program()).file_stem().unwrap_or_default();
    let words: Vec<_> = [program].into_iter().chain(command.get_args()).map(OsStr::to_string_lossy).collect();
    let shown = words.join(" ");
    eprintln!("$ {shown}");
    let status = command.status().with_context(|| format!("cannot start `{shown}`"))?;
    ensure!(status.success(), "`{shown}` failed ({status})");
    Ok(())
}
