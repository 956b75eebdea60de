//! `dotbox serve`: the game from inside the binary, and live rooms.

use anyhow::Result;

#[cfg(feature = "site")]
pub use dotbox_server::Options as Args;

#[cfg(not(feature = "site"))]
#[derive(clap::Args)]
pub struct Args {
    #[arg(hide = true, allow_hyphen_values = true)]
    ignored: Vec<String>,
}

#[cfg(feature = "site")]
pub fn run(args: Args) -> Result<()> {
    dotbox_server::serve(site()?, &args)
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
