//! What a page tells search engines and chat apps of itself.

use super::preview;
use crate::words::t;
use dotbox_app::{key, site::SitePage, text::Language};
use html_escape::encode_double_quoted_attribute as escape;
use serde_json::json;

/// `top` leads from the page to the top of the site. Given the site's address, the server crate puts that in its place
/// between the two comments.
pub fn head(page: SitePage, language: Language, top: &str) -> String {
    let [title, description] = page.words().map(t);
    let picture = format!("{top}{}", preview::path(language));
    let mut tags = vec![
        format!("<title>{}</title>", escape(&title)),
        format!(r#"<meta name="description" content="{}" />"#, escape(&description)),
        r#"<meta name="twitter:card" content="summary_large_image" />"#.to_owned(),
        "<!--addresses-->".to_owned(),
    ];
    let open_graph = [
        ("type", if page == SitePage::Guide { "article" } else { "website" }),
        ("site_name", &t(key::TITLE)),
        ("locale", if language == Language::Japanese { "ja_JP" } else { "en_GB" }),
        ("title", &title),
        ("description", &description),
        ("image", &picture),
        ("image:width", &preview::WIDTH.to_string()),
        ("image:height", &preview::HEIGHT.to_string()),
        ("image:alt", &t(key::SITE_PICTURE)),
    ];
    tags.extend(
        open_graph.map(|(name, value)| format!(r#"<meta property="og:{name}" content="{}" />"#, escape(value))),
    );

    if let SitePage::Invitation(_) = page {
        tags.push(r#"<meta name="robots" content="noindex" />"#.to_owned());
    } else {
        let versions = Language::ALL.map(|it| (it.tag(), it)).into_iter().chain([("x-default", Language::English)]);
        tags.extend(
            versions.map(|(tag, it)| {
                format!(r#"<link rel="alternate" hreflang="{tag}" href="{top}{}" />"#, page.folder(it))
            }),
        );
        let mut data = if page == SitePage::Home { game() } else { article(&title) };
        data["description"] = description.into();
        data["inLanguage"] = language.tag().into();
        data["url"] = format!("{top}{}", page.folder(language)).into();
        data["image"] = picture.into();
        tags.push(format!(
            r#"<script type="application/ld+json">{}</script>"#,
            data.to_string().replace('<', "\\u003c")
        ));
    }
    tags.push("<!--/addresses-->".to_owned());
    tags.join("\n    ")
}

fn game() -> serde_json::Value {
    json!({
        "@context": "https://schema.org",
        "@type": ["VideoGame", "WebApplication"],
        "name": t(key::TITLE),
        "applicationCategory": "GameApplication",
        "operatingSystem": "Any",
        "playMode": ["https://schema.org/SinglePlayer", "https://schema.org/MultiPlayer"],
        "isAccessibleForFree": true,
        "offers": { "@type": "Offer", "price": 0, "priceCurrency": "USD" },
    })
}

fn article(headline: &str) -> serde_json::Value {
    json!({
        "@context": "https://schema.org",
        "@type": "Article",
        "headline": headline,
        "about": { "@type": "Game", "name": t(key::TITLE) },
        "author": { "@type": "Organization", "name": "dotbox" },
    })
}
