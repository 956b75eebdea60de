//! The server without the rest of `dotbox`, which builds in a fraction of the time. The tests start and kill this.

use std::path::PathBuf;

use clap::Parser;
use dotbox_server::{Options, Site};

/// Serve live rooms, and a site that is already built
#[derive(Parser)]
struct Args {
    /// The site's folder [default: rooms only]
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
}

fn main() -> anyhow::Result<()> {
    let Args { site, options } = Args::parse();
    dotbox_server::serve(site.map_or(Site::Embedded(&[]), Site::Folder), &options)
}
