//! Builds the site for `dotbox serve` to carry, because `cargo install` never runs xtask.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(site_on_demand)");
    #[cfg(feature = "site")]
    if let Err(error) = site::embed() {
        eprintln!("error: {error:#}");
        eprintln!("To build `dotbox` without `serve`, and so without the site, pass --no-default-features.");
        std::process::exit(1);
    }
}

#[cfg(feature = "site")]
mod site {
    use std::path::{Path, PathBuf};
    use std::{env, fs};

    use anyhow::{Context, Result, ensure};
    use dotbox_site::{Builder, Files, Profile, SOURCES};

    /// Set by `cargo xtask dist` to a site that it has already built.
    const BUILT_SITE: &str = "DOTBOX_BUILT_SITE";
    /// Set by the checkout's own Cargo configuration, which `cargo install --git` does not read.
    const CHECKOUT: &str = "DOTBOX_CHECKOUT";

    pub fn embed() -> Result<()> {
        println!("cargo::rerun-if-env-changed={BUILT_SITE}");
        let out_dir = PathBuf::from(env::var_os("OUT_DIR").context("OUT_DIR is not set")?);
        let files = if let Some(built) = env::var_os(BUILT_SITE) {
            watch(built.as_ref());
            Files::read(built.as_ref())?
        } else if env::var("PROFILE")? == "debug" && env::var_os(CHECKOUT).is_some() {
            println!("cargo::rustc-cfg=site_on_demand");
            return Ok(());
        } else {
            build(&out_dir)?
        };
        ensure!(files.get("index.html").is_some(), "the site has no index.html");

        let files = files.with_compressed()?;
        files.write(&out_dir.join("site"))?;
        let entry =
            |(name, _)| format!("({name:?}, include_bytes!(concat!(env!(\"OUT_DIR\"), \"/site/\", {name:?}))),\n");
        Ok(fs::write(out_dir.join("site.rs"), format!("&[\n{}]", files.iter().map(entry).collect::<String>()))?)
    }

    fn build(out_dir: &Path) -> Result<Files> {
        let checkout = env::current_dir()?.ancestors().nth(2).context("the crate is outside its workspace")?.to_owned();
        SOURCES.iter().map(|source| checkout.join(source)).filter(|path| path.exists()).for_each(|path| watch(&path));
        Builder { checkout, target_dir: out_dir.join("target"), profile: Profile::Release, rooms: None }.build()
    }

    fn watch(path: &Path) {
        println!("cargo::rerun-if-changed={}", path.display());
    }
}
