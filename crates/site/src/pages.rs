//! The pages, which are drawn at build time by the game's own views, built natively.

use anyhow::{Context, Result, ensure};

use crate::cargo::cargo;
use crate::{Builder, Files};

/// The renderer is a program of its own, so that what depends on this crate need not compile the page.
pub fn render(builder: &Builder, sources: &Files) -> Result<Files> {
    let [input, output] = ["site-sources", "site-pages"].map(|folder| builder.target_dir.join(folder));
    sources.write(&input)?;
    Files::default().write(&output)?;
    let mut renderer = cargo(builder, "run");
    // With no package named its libraries get the features that they have in the tests, and are compiled once.
    renderer.args(["--bin", "dotbox-render", "--"]).args([&input, &output]);
    ensure!(renderer.status().context("cannot run cargo")?.success(), "cannot draw the site's pages");
    Files::read(&output)
}
