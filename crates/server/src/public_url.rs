//! The site's public address, and what it adds to the site for search engines and chat apps.

use std::str::FromStr;

use axum::http::Uri;

use crate::Origin;

/// The folders of the pages that are worth finding. The others are invitations.
const LISTED: [&str; 4] = ["", "ja/", "guide/", "ja/guide/"];
/// In a page's head, these enclose the tags whose addresses have to be whole.
const ADDRESSES: [&str; 2] = ["<!--addresses-->", "<!--/addresses-->"];

/// The address of the site's front page, with its closing slash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl(pub(crate) String);

impl PublicUrl {
    /// The files that a site has only once its address is known.
    pub const OWN_FILES: [&str; 2] = ["robots.txt", "sitemap.xml"];

    /// The file at `path`, where this address adds it or changes it. `built` gives the site's file of that name.
    pub fn file(&self, path: &str, built: impl FnOnce() -> Option<Vec<u8>>) -> Option<String> {
        let top = &self.0;
        match path {
            "robots.txt" => Some(format!("User-agent: *\nAllow: /\nSitemap: {top}sitemap.xml\n")),
            "sitemap.xml" => {
                let urls = LISTED.map(|folder| format!("  <url><loc>{top}{folder}</loc></url>\n")).concat();
                let start = r#"<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">"#;
                Some(format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{start}\n{urls}</urlset>\n"))
            }
            _ => self.page(path.strip_suffix("index.html")?, &String::from_utf8(built()?).ok()?),
        }
    }

    fn page(&self, folder: &str, html: &str) -> Option<String> {
        let (before, rest) = html.split_once(ADDRESSES[0])?;
        let (tags, after) = rest.split_once(ADDRESSES[1])?;
        let (top, depth) = (&self.0, folder.matches('/').count());
        let way_up = if depth == 0 { "./".to_owned() } else { "../".repeat(depth) };
        let mut tags = tags.replace(&format!("\"{way_up}"), &format!("\"{top}"));
        // An app may open these in place of the link that was sent, and an invitation would then lose its fragment.
        if LISTED.contains(&folder) {
            tags += &format!(
                r#"<link rel="canonical" href="{top}{folder}" /><meta property="og:url" content="{top}{folder}" />"#
            );
        }
        Some([before, &tags, after].concat())
    }
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<PublicUrl, Self::Err> {
        const ADVICE: &str = "an address looks like http://192.168.1.20:8357 or https://example.org/dots/";
        let (origin, uri): (Origin, Uri) = (text.parse().map_err(|_| ADVICE)?, text.parse().map_err(|_| ADVICE)?);
        let address = format!("{}{}/", origin.0, uri.path().trim_end_matches("index.html").trim_end_matches('/'));
        // It is written into HTML, JSON and XML as it is.
        if address.contains(['"', '&', '<', '>', '\\']) { Err(ADVICE) } else { Ok(PublicUrl(address)) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn published(path: &str, way_up: &str) -> Option<String> {
        let page = format!(r#"<a href="{way_up}a"><!--addresses--><link href="{way_up}ja/"><!--/addresses-->"#);
        "https://Example.org/dots".parse::<PublicUrl>().unwrap().file(path, || Some(page.into()))
    }

    #[test]
    fn a_page_gets_whole_addresses_and_a_canonical_one() {
        for (folder, way_up) in [("", "./"), ("ja/guide/", "../../")] {
            let page = published(&format!("{folder}index.html"), way_up).unwrap();
            assert!(page.starts_with(&format!(r#"<a href="{way_up}a"><link href="https://example.org/dots/ja/">"#)));
            assert!(page.contains(&format!(r#"rel="canonical" href="https://example.org/dots/{folder}""#)));
        }
        assert_eq!(published("sw.js", "./"), None);
    }

    #[test]
    fn an_invitation_has_no_canonical_address_and_is_not_in_the_sitemap() {
        assert_eq!(
            published("room/index.html", "../").unwrap(),
            r#"<a href="../a"><link href="https://example.org/dots/ja/">"#
        );
        let sitemap = published("sitemap.xml", "").unwrap();
        assert!(sitemap.contains("<loc>https://example.org/dots/ja/guide/</loc>") && !sitemap.contains("room"));
    }

    #[test]
    fn an_address_that_would_break_the_markup_is_refused() {
        for text in ["example.org", "https://example.org/a\"b", "https://example.org/a&b", ""] {
            assert!(text.parse::<PublicUrl>().is_err(), "{text}");
        }
    }
}
