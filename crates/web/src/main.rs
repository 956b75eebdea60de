//! `dotbox-render SOURCES PAGES` writes the site's pages into a folder, for the site builder.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> anyhow::Result<()> {
    use std::{env, fs, path::PathBuf};

    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [sources, pages] = &arguments[..] else { anyhow::bail!("usage: dotbox-render SOURCES PAGES") };
    for (path, contents) in dotbox_web::native::site(sources, &fs::read_to_string(sources.join("page.html"))?)? {
        let path = pages.join(path);
        fs::create_dir_all(path.parent().unwrap_or(pages))?;
        fs::write(path, contents)?;
    }
    Ok(())
}

#[cfg(target_arch = "wasm32")]
fn main() {}
