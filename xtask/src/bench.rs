//! Measures the release site, beside that of another commit.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use dotbox_site::{Files, Profile};

use crate::workspace::{build_site, cargo, command, node, root, run, target_dir};
use crate::{dist, setup};

/// The commit against which the limits in `e2e/bench/README.md` are set.
const YARDSTICK: &str = "99fd170";

#[derive(clap::Args)]
pub struct Options {
    /// Positions for the solver, as `dotbox solve --file` reads them
    positions: Option<PathBuf>,
    /// The commit to build and measure beside this checkout, or the folder of a site that is already built
    #[arg(long, value_name = "COMMIT", default_value = YARDSTICK)]
    beside: String,
    /// Take only these figures
    #[arg(long, value_delimiter = ',', value_parser = GROUPS, default_values = GROUPS)]
    only: Vec<String>,
}

const GROUPS: [&str; 6] = ["waits", "lighthouse", "stored", "taps", "engine", "pool"];

pub fn measure(Options { positions, beside, only }: Options) -> Result<()> {
    let takes = |group: &str| only.iter().any(|wanted| wanted == group);
    setup::node_packages()?;
    let mut bench = node("e2e/bench/main.js");
    bench.arg("--only").arg(only.join(",")).env(setup::CHROMIUM.setting, setup::CHROMIUM.find_or_install()?);
    if takes("waits") || takes("taps") {
        bench.arg("--beside").arg(site_of(&beside)?);
    }
    if takes("engine") {
        run(&mut cargo("run --release --package dotbox-coach --example reasons"))?;
    }
    if takes("engine") || takes("pool") {
        let dist = dist::write(None, None)?;
        bench.env("DOTBOX_SITE", dist.site).env("DOTBOX_BINARY", dist.binary);
    } else {
        bench.env("DOTBOX_SITE", build_site(Profile::Release, None)?);
    }
    run(bench.args(positions.map(std::path::absolute).transpose()?))
}

/// Builds a commit's release site with that commit's own builder, unless it has been built before.
fn site_of(commit: &str) -> Result<PathBuf> {
    if Path::new(commit).join("index.html").is_file() {
        return Ok(std::path::absolute(commit)?);
    }
    let hash = git(&["rev-parse", "--verify", "--end-of-options", &format!("{commit}^{{commit}}")])
        .with_context(|| format!("{commit} is neither a commit of this repository nor the folder of a site"))?;
    let hash = String::from_utf8(hash)?.trim().to_owned();
    let site = target_dir().join("beside").join(&hash);
    if !site.join("index.html").is_file() {
        // Outside the checkout, whose Cargo configuration would otherwise apply to it too.
        let scratch = tempfile::tempdir()?;
        ensure!(!scratch.path().starts_with(root()), "the folder for temporary files lies inside the checkout");
        tar::Archive::new(&git(&["-c", "core.autocrlf=false", "archive", &hash])?[..]).unpack(&scratch)?;
        let target = scratch.path().join("target");
        run(cargo("xtask site --release").current_dir(&scratch).env("CARGO_TARGET_DIR", &target))?;
        Files::read(&target.join("site/release"))?.write(&site)?;
    }
    Ok(site)
}

fn git(arguments: &[&str]) -> Result<Vec<u8>> {
    let output = command("git").args(arguments).output().context("cannot start git")?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim());
    Ok(output.stdout)
}
