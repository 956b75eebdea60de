//! Compiles a crate to a wasm module and its JavaScript glue.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, anyhow, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::cargo::{cargo, tool};
use crate::{Builder, Files, Profile, relaxed_simd};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

/// Among the page's files, this lists those that the menu's chunk is made of.
pub const MENU_FILES: &str = "menu-files.txt";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Module {
    Page,
    Worker,
}

impl Module {
    fn package(self) -> &'static str {
        match self {
            Self::Page => "dotbox-web",
            Self::Worker => "dotbox-worker",
        }
    }

    fn file_stem(self) -> String {
        self.package().replace('-', "_")
    }
}

/// Whether the Rust toolchain in use can compile for the browser.
pub fn has_wasm_target() -> Result<bool> {
    let output = Command::new(tool("RUSTC", "rustc"))
        .args(["--print", "target-libdir", "--target", WASM_TARGET])
        .output()
        .context("cannot run rustc")?;
    Ok(Path::new(String::from_utf8_lossy(&output.stdout).trim()).is_dir())
}

pub fn build(builder: &Builder, module: Module) -> Result<Files> {
    ensure!(has_wasm_target()?, "the site needs Rust's wasm target: run `rustup target add {WASM_TARGET}`");
    let wasm = compile(builder, module)?;
    let bound = wasm.with_extension("bound");
    let stamp = bound.join(".stamp");
    let compiled_at = format!("{:?}", fs::metadata(&wasm)?.modified()?);
    if fs::read_to_string(&stamp).ok().as_ref() != Some(&compiled_at) {
        Files::default().write(&bound)?;
        let first_part = if module == Module::Page { split(&wasm, &bound)? } else { wasm };
        bind(&first_part, &bound, builder.profile)?;
        if builder.profile == Profile::Release {
            shorten_imports(&bound, module)?;
        }
        if module == Module::Worker {
            relaxed_simd::split(&bound.join("dotbox_worker_bg.wasm"), &bound.join("dotbox_worker_relaxed.wasm"))?;
        }
        fs::write(stamp, compiled_at)?;
    }
    Files::read(&bound)
}

fn compile(builder: &Builder, module: Module) -> Result<PathBuf> {
    let (profile, folder) = match builder.profile {
        Profile::Debug => ("dev", "debug"),
        Profile::Release => ("web", "web"),
    };
    let mut cargo = cargo(builder, "rustc");
    // Naming the crate type here keeps link-time optimisation, which Cargo drops for a crate that is also an rlib.
    cargo.args(["--lib", "--crate-type", "cdylib", "--target", WASM_TARGET]);
    cargo.args(["--package", module.package(), "--profile", profile]);
    if module == Module::Worker {
        cargo.args(["--all-features", "--config", "profile.web.package.dotbox-engine.opt-level=3"]);
        cargo.args(["--config", "profile.web.package.dotbox-rules.opt-level=3"]);
        // Link-time optimisation runs at the level of the last crate, and "z" would undo the engine's inlining.
        cargo.args(["--config", "profile.web.package.dotbox-worker.opt-level=2"]);
    }
    cargo.args(["--", "-C", "strip=debuginfo"]);
    if module == Module::Page {
        // They tell the splitter what each function refers to.
        cargo.args(["-C", "link-arg=--emit-relocs"]);
    }
    ensure!(cargo.status().context("cannot run cargo")?.success(), "{} did not compile", module.package());
    Ok(builder.target_dir.join(WASM_TARGET).join(folder).join(module.file_stem()).with_extension("wasm"))
}

/// Writes the parts of the page that are fetched later, and their loader, to `folder`. Returns the rest.
fn split(wasm: &Path, folder: &Path) -> Result<PathBuf> {
    let first_part = wasm.with_file_name("split").join(wasm.file_name().unwrap_or_default());
    fs::create_dir_all(wasm.with_file_name("split"))?;
    let (whole, glue) = (fs::read(wasm)?, format!("./{}.js", Module::Page.file_stem()));
    let mut options = wasm_split_cli_support::Options::new(&whole);
    (options.output_dir, options.main_out_path, options.main_module) = (folder, &first_part, &glue);
    // Not the default, since GitHub Pages leaves out files whose names start with an underscore.
    options.link_name = "./parts.js";
    let split =
        wasm_split_cli_support::transform(options).map_err(|error| anyhow!("cannot split the page: {error:#}"))?;
    let menu = split.prefetch_map.get("menu").context("the page has no chunk for the menu")?;
    fs::write(folder.join(MENU_FILES), Vec::from_iter(menu.iter().map(|stem| format!("{stem}.wasm"))).join(" "))?;
    Ok(first_part)
}

fn bind(wasm: &Path, folder: &Path, profile: Profile) -> Result<()> {
    let release = profile == Profile::Release;
    Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(false)
        .omit_default_module_path(false)
        // The parts that come later link to the table and the memory by these.
        .keep_lld_exports(true)
        .demangle(!release)
        .remove_name_section(release)
        .remove_producers_section(release)
        .generate(folder)
        .with_context(|| format!("wasm-bindgen refused {}", wasm.display()))
}

/// The glue's names end in hashes, which do not compress, and each stands in both files.
fn shorten_imports(folder: &Path, module: Module) -> Result<()> {
    let [wasm_file, glue_file] = ["_bg.wasm", ".js"].map(|end| folder.join(module.file_stem() + end));
    let mut wasm = walrus_config().parse_file(&wasm_file)?;
    let mut glue = fs::read_to_string(&glue_file)?;
    let from_glue = wasm.imports.iter_mut().filter(|import| import.module.ends_with("_bg.js"));
    for (number, import) in from_glue.enumerate() {
        let (long, short) = (format!(" {}: ", import.name), format!("_{number}"));
        ensure!(glue.matches(&long).count() == 1, "the glue does not define {} once", import.name);
        glue = glue.replace(&long, &format!(" {short}: "));
        import.name = short;
    }
    wasm.emit_wasm_file(wasm_file)?;
    Ok(fs::write(glue_file, glue)?)
}

/// For rewriting a module without adding the rewriter's name to it.
pub fn walrus_config() -> walrus::ModuleConfig {
    let mut config = walrus::ModuleConfig::new();
    config.generate_producers_section(false);
    config
}
