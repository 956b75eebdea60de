//! Writes `dist/`: the static site, the binary that carries it, and an archive of both.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use dotbox_server::PublicUrl;
use dotbox_site::{Files, Profile, RoomServer};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::workspace::{build_site, cargo, publish, root, run, target_dir};

const PAPERS: [&str; 6] =
    ["README.md", "README.ja.md", "ARCHITECTURE.md", "CHANGELOG.md", "LICENSE-APACHE", "LICENSE-MIT"];
/// The folders whose README the papers and the docs link to.
const FOLDERS_WITH_A_README: [&str; 11] = [
    "content",
    "crates/app/src/ladder",
    "crates/app/src/services/store",
    "crates/coach",
    "crates/trainer",
    "crates/web",
    "e2e",
    "e2e/bench",
    "fuzz",
    "locales",
    "xtask",
];

pub struct Dist {
    pub site: PathBuf,
    pub binary: PathBuf,
    pub archive: PathBuf,
}

pub fn write(rooms: Option<RoomServer>, address: Option<PublicUrl>) -> Result<Dist> {
    let built_site = build_site(Profile::Release, rooms)?;
    // The build script would otherwise build the site again, in a target folder of its own.
    run(cargo("build --release --package dotbox").env("DOTBOX_BUILT_SITE", &built_site))?;

    let folder = root().join("dist");
    let binary_name = format!("dotbox{EXE_SUFFIX}");
    let name = format!("dotbox-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let dist = Dist {
        site: folder.join("site"),
        binary: folder.join(&binary_name),
        archive: folder.join(format!("{name}.tar.gz")),
    };
    Files::default().write(&folder)?;
    Files::read(&built_site)?.write(&dist.site)?;
    // The binary's own copy takes its address when it is served.
    if let Some(address) = address {
        publish(&dist.site, &address)?;
    }
    fs::copy(target_dir().join("release").join(&binary_name), &dist.binary).context("cannot copy the binary")?;
    pack(&dist, Path::new(&name), &binary_name).with_context(|| format!("cannot pack {}", dist.archive.display()))?;
    Ok(dist)
}

fn pack(dist: &Dist, top: &Path, binary_name: &str) -> Result<()> {
    let mut tar = tar::Builder::new(GzEncoder::new(File::create(&dist.archive)?, Compression::default()));
    tar.mode(tar::HeaderMode::Deterministic);
    tar.append_path_with_name(&dist.binary, top.join(binary_name))?;
    crate::launcher::add_to(&mut tar, top)?;
    tar.append_dir_all(top.join("site"), &dist.site)?;
    tar.append_dir_all(top.join("docs"), root().join("docs"))?;
    let readmes = FOLDERS_WITH_A_README.map(|folder| format!("{folder}/README.md"));
    for paper in PAPERS.map(String::from).into_iter().chain(readmes) {
        tar.append_path_with_name(root().join(&paper), top.join(&paper)).context(paper)?;
    }
    tar.into_inner()?.finish()?;
    Ok(())
}
