//! Builds the static site from a checkout, for `cargo xtask` and for the build script of `dotbox`.
//!
//! The top of a site holds only what needs a fixed address. The rest lies in `assets/<release>/`, named after a hash
//! of the whole site, so that no cache can hand a page a file from another release.

mod cargo;
mod files;
mod pages;
mod relaxed_simd;
mod room_server;
mod styles;
mod wasm;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

pub use files::Files;
pub use room_server::RoomServer;
pub use wasm::{WASM_TARGET, has_wasm_target};

/// The files of `crates/site/static` that keep their address from release to release.
const TOP_LEVEL: [&str; 3] = ["manifest.webmanifest", "server.json", "sw.js"];

/// The scripts that are written into the pages, and the files that each is joined from.
const INLINE_SCRIPTS: [(&str, &[&str]); 3] = [
    ("HOME_SCRIPT", &["head.js", "first-screen.js", "boot.js"]),
    ("GUIDE_SCRIPT", &["head.js"]),
    ("INVITATION_SCRIPT", &["invitation.js"]),
];

/// These lie among the site's sources, but no browser needs them.
const UNSERVED: [&str; 6] = [
    "page.html",
    "training.txt",
    "locales/en/site.ftl",
    "locales/ja/site.ftl",
    "locales/README.md",
    "content/README.md",
];

/// Everything in a checkout that a site is made from.
pub const SOURCES: [&str; 6] = [".cargo", "Cargo.lock", "Cargo.toml", "content", "crates", "locales"];

/// How much time to spend on the wasm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Profile {
    /// Incremental and large.
    Debug,
    /// The page as small, and the worker as fast, as they can be.
    Release,
}

/// One way to build the site.
#[derive(Debug)]
pub struct Builder {
    /// The root of the workspace.
    pub checkout: PathBuf,
    /// Cargo's target folder for the wasm. No running Cargo may hold its lock.
    pub target_dir: PathBuf,
    pub profile: Profile,
    /// Without one, the site has rooms only where its own server does.
    pub rooms: Option<RoomServer>,
}

impl Builder {
    /// Compiles the page and the worker, and returns every file of the site.
    pub fn build(&self) -> Result<Files> {
        let mut files = self.sources()?;
        let modules = [wasm::build(self, wasm::Module::Page)?, wasm::build(self, wasm::Module::Worker)?];
        let pages = pages::render(self, &files)?;
        modules.into_iter().for_each(|module| files.merge("", module));
        files.insert("style.css", styles::bundle(&self.checkout.join("crates/web/styles/index.css"))?);
        lay_out(files, pages, self.rooms.as_ref())
    }

    /// The files that go into the site as they are written.
    fn sources(&self) -> Result<Files> {
        let mut files = Files::read(&self.checkout.join("crates/site/static"))?;
        files.merge("", Files::read(&self.checkout.join("crates/engine/network"))?);
        for folder in ["content/", "locales/"] {
            files.merge(folder, Files::read(&self.checkout.join(folder))?);
        }
        let probe = relaxed_simd::probe();
        // A browser hashes an inline script after it has made every line end in LF.
        Ok(files.edit_texts(|text| text.replace("\r\n", "\n").replace("%RELAXED_SIMD_PROBE%", &probe)))
    }
}

/// Moves the assets into their release's folder, and fills in the blanks of the files outside it.
fn lay_out(mut assets: Files, mut outside: Files, rooms: Option<&RoomServer>) -> Result<Files> {
    let mut hasher = DefaultHasher::new();
    (&assets, &outside, rooms).hash(&mut hasher);
    let folder = format!("assets/{:012x}/", hasher.finish() >> 16);

    let text = |name: &str| -> Result<String> {
        Ok(String::from_utf8(
            assets.get(name).with_context(|| format!("crates/site/static/{name} is missing"))?.into(),
        )?)
    };
    let mut blanks = vec![("%MENU_FILES%".to_owned(), text(wasm::MENU_FILES)?)];
    for (name, parts) in INLINE_SCRIPTS {
        let script = parts.iter().map(|part| text(part)).collect::<Result<String>>()?;
        blanks.extend([(format!("%{name}_DIGEST%"), digest(script.as_bytes())), (format!("%{name}%"), script)]);
    }
    let pages = Vec::from_iter(outside.iter().map(|(name, _)| name).filter(|name| name.ends_with(".html"))).join("|");
    for name in TOP_LEVEL {
        outside.insert(name, text(name)?.into());
    }
    let inlined = INLINE_SCRIPTS.into_iter().flat_map(|(_, parts)| parts);
    for name in inlined.chain(&TOP_LEVEL).chain(&UNSERVED).chain([&wasm::MENU_FILES]) {
        assets.remove(name);
    }
    let listed: Vec<String> = assets.iter().map(|(name, contents)| format!("{name} {}", digest(contents))).collect();
    let fixed = [
        ("%ASSETS%", folder.clone()),
        ("%FILES%", listed.join("|")),
        ("%PAGES%", pages),
        (" %ROOMS_ORIGIN%", rooms.map(|rooms| format!(" {}", rooms.origin())).unwrap_or_default()),
        ("\"%ROOMS%\"", rooms.map_or("null".into(), |rooms| format!("\"{}\"", rooms.socket()))),
    ];
    blanks.extend(fixed.map(|(blank, value)| (blank.to_owned(), value)));
    let mut site =
        outside.edit_texts(|text| blanks.iter().fold(text.into(), |text, (blank, value)| text.replace(blank, value)));
    site.merge(&folder, assets);
    Ok(site)
}

fn digest(contents: &[u8]) -> String {
    BASE64_STANDARD.encode(Sha256::digest(contents))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn site(index: &str, script: &str) -> Files {
        site_for(index, script, None)
    }

    fn site_for(index: &str, script: &str, rooms: Option<RoomServer>) -> Files {
        let (mut files, mut pages) = (Files::default(), Files::default());
        pages.insert("index.html", index.into());
        let sources =
            [("sw.js", "%FILES%"), ("manifest.webmanifest", "{}"), ("server.json", "\"%ROOMS%\""), ("a.js", script)];
        let inlined = INLINE_SCRIPTS.into_iter().flat_map(|(_, parts)| parts).map(|&name| (name, "go()"));
        for (name, text) in sources.into_iter().chain(inlined).chain([("b/c.txt", ""), (wasm::MENU_FILES, "")]) {
            files.insert(name, text.into());
        }
        lay_out(files, pages, rooms.as_ref()).unwrap()
    }

    fn folder(site: &Files) -> &str {
        site.iter().find_map(|(name, _)| name.strip_suffix("a.js")).unwrap()
    }

    #[test]
    fn top_level_files_name_the_assets() {
        let site = site("%ASSETS%a.js", "one");
        let index = std::str::from_utf8(site.get("index.html").unwrap()).unwrap();
        assert_eq!(site.get(index).unwrap(), b"one");
        let listed = format!("a.js {}|b/c.txt 47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU=", digest(b"one"));
        assert_eq!(site.get("sw.js").unwrap(), listed.as_bytes());
    }

    #[test]
    fn a_page_may_connect_to_its_room_server_and_no_other() {
        let index = include_str!("../static/page.html");
        for (rooms, allowed, socket) in [
            (None, "connect-src 'self';", "null"),
            (
                Some("https://Rooms.example:8443/a/"),
                "connect-src 'self' wss://rooms.example:8443;",
                "\"wss://rooms.example:8443/a/live\"",
            ),
        ] {
            let site = site_for(index, "", rooms.map(|url| url.parse().unwrap()));
            assert!(std::str::from_utf8(site.get("index.html").unwrap()).unwrap().contains(allowed));
            assert_eq!(site.get("server.json").unwrap(), socket.as_bytes());
        }
        for url in ["rooms.example", "https://", "https://*.example", "https://a.example; script-src *", "https://a/\""]
        {
            assert!(url.parse::<RoomServer>().is_err(), "{url}");
        }
    }

    #[test]
    fn sources_saved_with_crlf_make_the_same_site() {
        let builder =
            |checkout: PathBuf| Builder { checkout, target_dir: PathBuf::new(), profile: Profile::Debug, rooms: None };
        let copy = tempfile::tempdir().unwrap();
        for folder in ["crates/site/static", "crates/engine/network", "content", "locales", "crates/web/styles"] {
            let mut files = Files::default();
            for (name, contents) in Files::read(&PathBuf::from("../..").join(folder)).unwrap().iter() {
                let text = std::str::from_utf8(contents).map(|text| text.replace('\n', "\r\n"));
                files.insert(name, text.map_or(contents.into(), String::into_bytes));
            }
            files.write(&copy.path().join(folder)).unwrap();
        }
        let [ours, theirs] = ["../..".into(), copy.path().to_owned()].map(|checkout: PathBuf| {
            (
                styles::bundle(&checkout.join("crates/web/styles/index.css")).unwrap(),
                builder(checkout).sources().unwrap(),
            )
        });
        assert!(
            ours.1
                .get("dotbox.net")
                .is_some_and(|network| network == include_bytes!("../../engine/network/dotbox.net"))
        );
        assert!(ours == theirs);
    }

    #[test]
    fn any_change_makes_a_new_release() {
        assert_eq!(site("page", "one"), site("page", "one"));
        assert_ne!(folder(&site("page", "one")), folder(&site("page", "two")));
        assert_ne!(folder(&site("page", "one")), folder(&site("other", "one")));
    }
}
