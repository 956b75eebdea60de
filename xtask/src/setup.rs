//! Installs what a fresh machine lacks, or names the thing that it cannot install.

use std::io::IsTerminal;
use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use dotbox_site::{WASM_TARGET, has_wasm_target};

use crate::workspace::{cargo, command, root, run};

const OLDEST_NODE: u32 = 20;

/// A program that the tests drive.
pub struct Program {
    /// The environment variable that gives its path.
    pub setting: &'static str,
    title: &'static str,
    /// Names to look for on the path, and usual places.
    candidates: &'static [&'static str],
    debian_packages: &'static [&'static str],
}

pub const CHROMIUM: Program = Program {
    setting: "DOTBOX_CHROMIUM",
    title: "Chromium or Chrome",
    candidates: &[
        "chromium",
        "chromium-browser",
        "google-chrome",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    ],
    debian_packages: &["chromium", "chromium-headless-shell", "fonts-noto-cjk"],
};

pub const FIREFOX: Program = Program {
    setting: "DOTBOX_FIREFOX",
    title: "Firefox",
    candidates: &["firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"],
    debian_packages: &["firefox-esr"],
};

pub const WEBKIT_DRIVER: Program = Program {
    setting: "DOTBOX_WEBKIT_DRIVER",
    title: "WebKitGTK's WebKitWebDriver",
    candidates: &["WebKitWebDriver"],
    debian_packages: &["webkit2gtk-driver"],
};

pub const XVFB: Program = Program {
    setting: "DOTBOX_XVFB_RUN",
    title: "xvfb-run",
    candidates: &["xvfb-run"],
    debian_packages: &["xvfb", "xauth"],
};

pub const REDIS: Program = Program {
    setting: "DOTBOX_REDIS",
    title: "Redis or Valkey",
    candidates: &["valkey-server", "redis-server"],
    debian_packages: &["redis-server"],
};

impl Program {
    pub fn find_or_install(&self) -> Result<PathBuf> {
        if let Some(path) = env::var_os(self.setting) {
            return which::which(&path).with_context(|| format!("{} names no program: {path:?}", self.setting));
        }
        let find = || self.candidates.iter().find_map(|name| which::which(name).ok());
        let advice = || format!("install {}, or set {} to its path", self.title, self.setting);
        if find().is_none() {
            apt_install(self.debian_packages).with_context(advice)?;
        }
        find().with_context(advice)
    }
}

pub fn wasm_target() -> Result<()> {
    if has_wasm_target()? {
        return Ok(());
    }
    run(command("rustup").args(["target", "add", WASM_TARGET]))
        .with_context(|| format!("install Rust's {WASM_TARGET} target"))
}

pub fn rust_linters() -> Result<()> {
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if !cargo(subcommand).arg("--version").output()?.status.success() {
            run(command("rustup").args(["component", "add", component]))
                .with_context(|| format!("install {component}"))?;
        }
    }
    Ok(())
}

/// Makes `node_modules` match the lock file.
pub fn node_packages() -> Result<()> {
    let advice = || format!("install Node.js {OLDEST_NODE} or later, with npm");
    if which::which("node").is_err() || which::which("npm").is_err() {
        apt_install(&["nodejs", "npm"]).with_context(advice)?;
    }
    let version = String::from_utf8(command("node").arg("--version").output().with_context(advice)?.stdout)?;
    let major = version.trim_start_matches('v').split('.').next().and_then(|major| major.parse().ok());
    ensure!(major >= Some(OLDEST_NODE), "{}: this is {}", advice(), version.trim());

    let (wanted, stamp) = (fs::read(root().join("package-lock.json"))?, root().join("node_modules/.installed-lock"));
    if fs::read(&stamp).ok().as_ref() != Some(&wanted) {
        run(command(which::which("npm")?).args(["ci", "--ignore-scripts", "--loglevel=error"]))?;
        fs::write(stamp, wanted)?;
    }
    Ok(())
}

fn apt_install(packages: &[&str]) -> Result<()> {
    which::which("apt-get").context("there is no apt-get to install it with")?;
    let is_root = command("id").arg("-u").output()?.stdout == b"0\n";
    let prefix: &[&str] = match (is_root, std::io::stdin().is_terminal()) {
        (true, _) => &["env"],
        (false, true) => &["sudo", "env"],
        (false, false) => &["sudo", "--non-interactive", "env"],
    };
    let apt_get = |arguments: &[&str]| {
        run(command(prefix[0]).args(&prefix[1..]).args(["DEBIAN_FRONTEND=noninteractive", "apt-get"]).args(arguments))
    };
    apt_get(&["update"])?;
    apt_get(&[&["install", "--yes", "--no-install-recommends"], packages].concat())
}
