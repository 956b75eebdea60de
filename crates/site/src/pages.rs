//! Screens that are drawn at build time, by the page's own views built natively.

use std::path::Path;
use std::process::Stdio;

use anyhow::{Context, Result, ensure};

use crate::cargo::cargo;
use crate::{Builder, Files};

const LANGUAGES: [&str; 2] = ["en", "ja"];

/// A template of the first visit's home for each language. `sources` has the texts.
pub fn homes(builder: &Builder, sources: &Files) -> Result<String> {
    let assets = builder.target_dir.join("site-sources");
    sources.write(&assets)?;
    let home = |language| {
        Ok(format!("<template lang=\"{language}\">{}</template>", render(builder, &assets, language, "#/")?))
    };
    LANGUAGES.into_iter().map(home).collect()
}

/// The renderer is a program of its own, so that what depends on this crate need not compile the page.
fn render(builder: &Builder, assets: &Path, language: &str, fragment: &str) -> Result<String> {
    let mut renderer = cargo(builder, "run");
    renderer.args(["--package", "dotbox-web", "--bin", "dotbox-render", "--"]).arg(assets).args([language, fragment]);
    let output = renderer.stderr(Stdio::inherit()).output().context("cannot run cargo")?;
    ensure!(output.status.success(), "cannot draw {fragment} in {language}");
    Ok(String::from_utf8(output.stdout)?)
}
