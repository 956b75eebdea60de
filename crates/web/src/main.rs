//! `dotbox-render ASSETS LANGUAGE FRAGMENT` prints a screen as HTML, for the site builder.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> anyhow::Result<()> {
    use anyhow::{Context, bail};
    use dotbox_app::text::Language;

    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [assets, language, fragment] = &arguments[..] else { bail!("usage: dotbox-render ASSETS LANGUAGE FRAGMENT") };
    let known = Language::ALL.into_iter().find(|known| known.tag() == language);
    let language = known.with_context(|| format!("the page does not speak {}", language.display()))?;
    print!("{}", dotbox_web::native::render(assets.as_ref(), language, &fragment.to_string_lossy())?);
    Ok(())
}

#[cfg(target_arch = "wasm32")]
fn main() {}
