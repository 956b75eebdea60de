//! `dotbox serve`: the game, from inside the binary.

use std::net::{IpAddr, Ipv4Addr};

use anyhow::Result;

#[derive(clap::Args)]
pub struct Args {
    /// The address to listen on; 0.0.0.0 lets other devices in
    #[arg(long, value_name = "ADDRESS", default_value_t = Ipv4Addr::LOCALHOST.into())]
    host: IpAddr,
    /// The port to listen on; 0 takes any free one [default: 8357, if it is free]
    #[arg(long, short)]
    port: Option<u16>,
    /// Open the game in the browser
    #[arg(long)]
    open: bool,
}

#[cfg(feature = "site")]
pub fn run(args: Args) -> Result<()> {
    dotbox_server::serve(site()?, args.host, args.port, args.open)
}

#[cfg(not(feature = "site"))]
pub fn run(_: Args) -> Result<()> {
    anyhow::bail!("this dotbox was built without the site: build it again without --no-default-features")
}

#[cfg(all(feature = "site", not(site_on_demand)))]
fn site() -> Result<dotbox_server::Site> {
    Ok(dotbox_server::Site::Embedded(include!(concat!(env!("OUT_DIR"), "/site.rs"))))
}

/// A debug build in a checkout carries no site, which keeps `cargo check` and `cargo test` quick.
#[cfg(all(feature = "site", site_on_demand))]
fn site() -> Result<dotbox_server::Site> {
    use std::process::{Command, Stdio};

    let mut xtask = Command::new(env!("CARGO"));
    let built = xtask.args(["xtask", "site"]).current_dir(env!("DOTBOX_CHECKOUT")).stderr(Stdio::inherit()).output()?;
    anyhow::ensure!(built.status.success(), "`cargo xtask site` failed");
    Ok(dotbox_server::Site::Folder(String::from_utf8(built.stdout)?.trim().into()))
}
