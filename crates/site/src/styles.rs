//! The stylesheet: joined, prefixed and made small.

use std::path::Path;

use anyhow::{Result, anyhow};
use lightningcss::bundler::{Bundler, FileProvider};
use lightningcss::stylesheet::{MinifyOptions, ParserOptions, PrinterOptions};
use lightningcss::targets::{Browsers, Targets};

/// The oldest browsers that the page is written for. `docs/hosting.md` lists them.
fn oldest_browsers() -> Targets {
    let version = |major: u32, minor: u32| Some(major << 16 | minor << 8);
    Targets::from(Browsers {
        chrome: version(111, 0),
        edge: version(111, 0),
        firefox: version(121, 0),
        ios_saf: version(16, 4),
        safari: version(16, 4),
        samsung: version(22, 0),
        ..Browsers::default()
    })
}

/// The sheet at `entry`, with all that it imports.
pub fn bundle(entry: &Path) -> Result<Vec<u8>> {
    let (files, targets) = (FileProvider::new(), oldest_browsers());
    let bundled = Bundler::new(&files, None, ParserOptions::default()).bundle(entry);
    let mut sheet = bundled.map_err(|error| anyhow!("cannot read the styles: {error}"))?;
    sheet.minify(MinifyOptions { targets, ..MinifyOptions::default() })?;
    Ok(sheet.to_css(PrinterOptions { minify: true, targets, ..PrinterOptions::default() })?.code.into_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_mask_has_the_prefix_that_older_browsers_need() {
        let css = String::from_utf8(bundle("../web/styles/index.css".as_ref()).unwrap()).unwrap();
        assert!(css.contains("-webkit-mask:"));
        assert_eq!(css.matches("mask:").count(), 2 * css.matches("-webkit-mask:").count());
    }
}
