//! The checks that `cargo xtask test` runs.

use std::panic::resume_unwind;
use std::path::Path;
use std::thread;

use anyhow::{Result, ensure};
use dotbox_site::WASM_TARGET;

use crate::workspace::{cargo, command, node, run};
use crate::{dist, setup};

/// Runs every check, even after one has failed, and lists the failures.
pub fn all() -> Result<()> {
    // What cannot be installed is named now, not after the long builds.
    setup::wasm_target()?;
    setup::rust_linters()?;
    setup::node_packages()?;
    setup::CHROMIUM.find_or_install()?;
    let redis = setup::REDIS.find_or_install()?;

    // Much of a release build keeps only one core busy.
    let dist = thread::spawn(|| dist::write(None, None));
    let mut results = vec![
        lint(),
        run(&mut cargo("test --workspace --locked --no-fail-fast")),
        // Plain `cargo test` passes over these, so that it needs nothing but Rust.
        run(cargo("test --workspace --tests --locked -- --ignored redis").env(setup::REDIS.setting, redis)),
    ];
    match dist.join().unwrap_or_else(|panic| resume_unwind(panic)) {
        Ok(dist) => {
            results.push(chromium(&dist.site, Some(&dist.archive), &[]));
            // WebKitGTK's driver exists only there.
            if cfg!(target_os = "linux") {
                results.push(other_browsers(&dist.site));
            }
        }
        Err(error) => results.push(Err(error)),
    }
    report(results)?;
    eprintln!("Every check passed.");
    Ok(())
}

pub fn lint() -> Result<()> {
    setup::wasm_target()?;
    setup::rust_linters()?;
    setup::node_packages()?;
    let wasm_crates = format!("--package dotbox-web --package dotbox-worker --target {WASM_TARGET}");
    report([
        run(&mut cargo("fmt --all --check")),
        run(&mut cargo("clippy --workspace --all-targets --locked -- -D warnings")),
        run(&mut cargo(&format!("clippy {wasm_crates} --all-features --locked -- -D warnings"))),
        run(cargo("doc --workspace --lib --no-deps --locked").env("RUSTDOCFLAGS", "-D warnings")),
        run(node("node_modules/eslint/bin/eslint.js").args(["--max-warnings", "0"])),
        run(node("node_modules/typescript/bin/tsc").args(["--project", "crates/site/tsconfig.page.json"])),
        run(node("node_modules/typescript/bin/tsc").args(["--project", "crates/site/tsconfig.workers.json"])),
    ])
}

/// Runs the Playwright tests. Those of the packed binary are left out when there is no `archive`.
pub fn chromium(site: &Path, archive: Option<&Path>, filters: &[String]) -> Result<()> {
    setup::node_packages()?;
    run(node("node_modules/@playwright/test/cli.js")
        .arg("test")
        .args(filters)
        .env(setup::CHROMIUM.setting, setup::CHROMIUM.find_or_install()?)
        .env(setup::REDIS.setting, setup::REDIS.find_or_install()?)
        .env("DOTBOX_XTASK", std::env::current_exe()?)
        .env("DOTBOX_SITE", site)
        .envs(archive.map(|archive| ("DOTBOX_ARCHIVE", archive))))
}

pub fn other_browsers(site: &Path) -> Result<()> {
    setup::node_packages()?;
    run(command(setup::XVFB.find_or_install()?)
        .args(["--auto-servernum", "node", "--test", "--test-reporter=spec", "e2e/browsers/browsers.test.js"])
        .env(setup::FIREFOX.setting, setup::FIREFOX.find_or_install()?)
        .env(setup::WEBKIT_DRIVER.setting, setup::WEBKIT_DRIVER.find_or_install()?)
        .env("DOTBOX_SITE", site))
}

fn report(results: impl IntoIterator<Item = Result<()>>) -> Result<()> {
    let failures: Vec<_> = results.into_iter().filter_map(Result::err).map(|error| format!("{error:#}")).collect();
    ensure!(failures.is_empty(), "{}", failures.join("\nerror: "));
    Ok(())
}
