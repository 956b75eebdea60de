//! The project's chores, run as `cargo xtask`.

mod checks;
mod dist;
mod setup;
mod workspace;

use std::net::Ipv4Addr;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use dotbox_server::Site;
use dotbox_site::Profile;

use workspace::{build_site, cargo, node, run};

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the game, serve it on loopback and open it in the browser
    Play {
        /// Build quickly, for development; `cargo xtask site` then refreshes what is served
        #[arg(long)]
        debug: bool,
        /// Only print the address
        #[arg(long)]
        no_open: bool,
        /// The port to listen on; 0 takes any free one
        #[arg(long)]
        port: Option<u16>,
    },
    /// Write the static site, the `dotbox` binary and an archive of both to dist/
    Dist,
    /// Run every check, installing what it needs
    Test,
    /// Measure the download, the page's response, the worker's memory and the solver's speed in wasm
    Bench {
        /// Positions for the solver, as `dotbox solve --file` reads them
        positions: Option<PathBuf>,
    },
    /// Build the site and print its folder
    Site {
        #[arg(long)]
        release: bool,
    },
    /// Run the Chromium tests on a quick build of the site
    E2e {
        /// Test the release build instead
        #[arg(long)]
        release: bool,
        /// Passed to `playwright test`, such as a file name or `-g TITLE`
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        filters: Vec<String>,
    },
    /// Play a whole game and start offline in Firefox and WebKit
    Browsers,
    /// Run rustfmt, clippy (native and wasm), rustdoc, eslint and tsc
    Lint,
}

impl Task {
    fn run(self) -> Result<()> {
        match self {
            Self::Play { debug, no_open, port } => {
                let site = Site::Folder(build_site(profile(!debug))?);
                dotbox_server::serve(site, Ipv4Addr::LOCALHOST.into(), port, !no_open)
            }
            Self::Dist => dist::write().map(|dist| println!("Wrote {}", dist.archive.display())),
            Self::Test => checks::all(),
            Self::Bench { positions } => bench(positions),
            Self::Site { release } => build_site(profile(release)).map(|site| println!("{}", site.display())),
            Self::E2e { release, filters } => checks::chromium(&build_site(profile(release))?, None, &filters),
            Self::Browsers => checks::other_browsers(&build_site(Profile::Release)?),
            Self::Lint => checks::lint(),
        }
    }
}

fn profile(release: bool) -> Profile {
    if release { Profile::Release } else { Profile::Debug }
}

fn bench(positions: Option<PathBuf>) -> Result<()> {
    let positions = positions.map(std::path::absolute).transpose()?;
    setup::node_packages()?;
    let chromium = setup::CHROMIUM.find_or_install()?;
    let dist = dist::write()?;
    run(&mut cargo("run --release --package dotbox-coach --example reasons"))?;
    run(node("e2e/bench/main.js")
        .args(positions)
        .env(setup::CHROMIUM.setting, chromium)
        .env("DOTBOX_SITE", dist.site)
        .env("DOTBOX_BINARY", dist.binary))
}

fn main() -> ExitCode {
    match Task::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
