//! The project's chores, run as `cargo xtask`.

mod bench;
mod checks;
mod dist;
mod launcher;
mod setup;
mod workspace;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use dotbox_server::{Options, PublicUrl, Site};
use dotbox_site::{Profile, RoomServer};

use workspace::{build_site, cargo, publish, run};

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the game, serve it with live rooms and open it in the browser
    Play {
        /// Build quickly, for development; `cargo xtask site` then refreshes what is served
        #[arg(long)]
        debug: bool,
        /// Only print the address
        #[arg(long)]
        no_open: bool,
        /// Serve a site that is already built
        #[arg(long, value_name = "DIR", conflicts_with = "debug")]
        site: Option<PathBuf>,
        #[command(flatten)]
        options: Options,
    },
    /// Write the static site, the `dotbox` binary and an archive of both to dist/
    Dist(Hosting),
    /// Run every check, installing what it needs
    Test,
    /// Measure the page's waits and response beside another commit's, the worker's memory and the solver in wasm
    Bench(bench::Options),
    /// Measure the room server under load, beside a bare relay
    Load {
        /// `--games 500,5000` and `--seconds 30` are the defaults
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        options: Vec<String>,
    },
    /// Build the site and print its folder
    Site {
        #[arg(long)]
        release: bool,
        #[command(flatten)]
        hosting: Hosting,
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

/// Where a site is to be hosted.
#[derive(clap::Args)]
struct Hosting {
    /// Build it for a room server at another address, such as <https://rooms.example.org>
    #[arg(long, value_name = "URL")]
    rooms: Option<RoomServer>,
    /// Its own address, for canonical links, a sitemap and the previews of links
    #[arg(long, value_name = "URL")]
    public_url: Option<PublicUrl>,
}

impl Task {
    fn run(self) -> Result<()> {
        match self {
            Self::Play { debug, no_open, site, options } => {
                let folder = site.map_or_else(|| build_site(profile(!debug), None), Ok)?;
                dotbox_server::serve(Site::Folder(folder), &Options { open: !no_open, ..options })
            }
            Self::Dist(Hosting { rooms, public_url }) => {
                dist::write(rooms, public_url).map(|dist| println!("Wrote {}", dist.archive.display()))
            }
            Self::Test => checks::all(),
            Self::Bench(options) => bench::measure(options),
            Self::Load { options } => {
                let mut load = cargo("run --release --package dotbox-server --example load -- measure");
                run(load.arg(setup::REDIS.find_or_install()?).args(options))
            }
            Self::Site { release, hosting: Hosting { rooms, public_url } } => {
                let site = build_site(profile(release), rooms)?;
                if let Some(address) = public_url {
                    publish(&site, &address)?;
                }
                println!("{}", site.display());
                Ok(())
            }
            Self::E2e { release, filters } => checks::chromium(&build_site(profile(release), None)?, None, &filters),
            Self::Browsers => checks::other_browsers(&build_site(Profile::Release, None)?),
            Self::Lint => checks::lint(),
        }
    }
}

fn profile(release: bool) -> Profile {
    if release { Profile::Release } else { Profile::Debug }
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
