//! The site's files, and the response to a request for one.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::Read;
use std::path::PathBuf;

use axum::body::Bytes;
use axum::http::{HeaderMap, HeaderValue, StatusCode, Uri, header};
use axum::response::{IntoResponse, Redirect, Response};
use flate2::{Compression, read::GzEncoder};
use headers::{ContentType, ETag, HeaderMapExt, IfNoneMatch};

use crate::PublicUrl;

/// Each content coding with the ending of its files, the smallest first.
const CODINGS: [(&str, &str); 2] = [("br", "br"), ("gzip", "gz")];

/// Where the site's files are. `NAME.br` and `NAME.gz` are sent for `NAME` to a browser that takes them.
#[derive(Debug)]
pub enum Site {
    /// Inside the program, by path.
    Embedded(&'static [(&'static str, &'static [u8])]),
    /// In a folder, which is read on every request.
    Folder(PathBuf),
}

impl Site {
    fn file(&self, path: &str) -> Option<Bytes> {
        let plain = |part: &str| !part.is_empty() && !part.starts_with('.') && !part.contains(['\\', ':']);
        match self {
            Self::Embedded(files) => files.iter().find(|file| file.0 == path).map(|file| Bytes::from_static(file.1)),
            Self::Folder(folder) if path.split('/').all(plain) => std::fs::read(folder.join(path)).ok().map(Into::into),
            Self::Folder(_) => None,
        }
    }

    /// A file and its coding.
    fn body(
        &self,
        path: &str,
        request: &HeaderMap,
        public: Option<&PublicUrl>,
    ) -> Option<(Option<&'static str>, Bytes)> {
        if let Some(text) = public.and_then(|public| public.file(path, || self.file(path).map(Into::into))) {
            if !accepts(request, "gzip") {
                return Some((None, text.into()));
            }
            let mut gzip = Vec::new();
            GzEncoder::new(text.as_bytes(), Compression::default()).read_to_end(&mut gzip).ok()?;
            return Some((Some("gzip"), gzip.into()));
        }
        let mut accepted = CODINGS.into_iter().filter(|(coding, _)| accepts(request, coding));
        let compressed =
            accepted.find_map(|(coding, ending)| Some((Some(coding), self.file(&format!("{path}.{ending}"))?)));
        compressed.or_else(|| Some((None, self.file(path)?)))
    }

    pub(crate) fn respond(&self, uri: &Uri, request: &HeaderMap, public: Option<&PublicUrl>) -> Response {
        // A messenger has escaped the link's `#`. The way up is relative, since a proxy may serve the site in a folder.
        let target = uri.path_and_query().map_or("", |target| target.as_str());
        if let Some((page, route)) = target.split_once("%23")
            && route.starts_with(['/', '%'])
            && self.file(&file_at(page.split('?').next().unwrap_or(page))).is_some()
        {
            let up = "../".repeat(uri.path().matches('/').count().saturating_sub(1));
            return Redirect::temporary(&format!("./{up}#{route}")).into_response();
        }
        let path = &file_at(uri.path());
        let Some((coding, body)) = self.body(path, request, public) else {
            // A page's links are relative to its folder.
            return match path.rsplit('/').next().filter(|_| self.file(&format!("{path}/index.html")).is_some()) {
                Some(folder) => Redirect::permanent(&format!("{folder}/")).into_response(),
                None => (StatusCode::NOT_FOUND, "There is no such file.\n").into_response(),
            };
        };
        let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(&body);
        let tag: ETag = format!("\"{hash:016x}\"").parse().expect("hex digits make a tag");
        let is_held = request.typed_get::<IfNoneMatch>().is_some_and(|held| !held.precondition_passes(&tag));

        let mut headers = HeaderMap::new();
        headers.typed_insert(tag);
        // An asset's path names its release, so it never changes.
        let caching = if path.starts_with("assets/") { "max-age=31536000, immutable" } else { "no-cache" };
        headers.insert(header::CACHE_CONTROL, HeaderValue::from_static(caching));
        headers.insert(header::VARY, header::ACCEPT_ENCODING.into());
        if is_held {
            return (StatusCode::NOT_MODIFIED, headers).into_response();
        }
        headers.typed_insert(ContentType::from(mime_guess::from_path(path).first_or_text_plain()));
        headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
        headers.extend(coding.map(|coding| (header::CONTENT_ENCODING, HeaderValue::from_static(coding))));
        (headers, body).into_response()
    }
}

/// The file that the path of an address stands for.
fn file_at(path: &str) -> String {
    let name = if path.ends_with('/') { "index.html" } else { "" };
    format!("{}{name}", path.strip_prefix('/').unwrap_or(path))
}

fn accepts(request: &HeaderMap, coding: &str) -> bool {
    let offers = request.get_all(header::ACCEPT_ENCODING).iter().filter_map(|value| value.to_str().ok());
    offers.flat_map(|value| value.split(',')).any(|offer| {
        let (name, weight) = offer.split_once(';').unwrap_or((offer, ""));
        name.trim().eq_ignore_ascii_case(coding) && weight.trim().trim_start_matches("q=").parse() != Ok(0.0)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const SITE: Site = Site::Embedded(&[
        ("index.html", b"page"),
        ("ja/room/index.html", b"invitation"),
        ("assets/1/a.wasm", b"code"),
        ("assets/1/a.wasm.br", b"b"),
        ("assets/1/a.wasm.gz", b"gz"),
    ]);

    fn get(path: &'static str, name: header::HeaderName, value: &str) -> Response {
        SITE.respond(&Uri::from_static(path), &HeaderMap::from_iter([(name, value.parse().unwrap())]), None)
    }

    #[test]
    fn files_come_with_their_type_and_lifetime() {
        let page = get("/?from=chat", header::ACCEPT_ENCODING, "br");
        assert_eq!(page.headers()[header::CONTENT_TYPE], "text/html");
        assert_eq!(page.headers()[header::CACHE_CONTROL], "no-cache");
        let code = get("/assets/1/a.wasm", header::ACCEPT_ENCODING, "br");
        assert_eq!(code.headers()[header::CONTENT_TYPE], "application/wasm");
        assert_eq!(get("/assets/2/a.wasm", header::ACCEPT, "*/*").status(), StatusCode::NOT_FOUND);
    }

    #[test]
    fn a_link_whose_hash_was_escaped_leads_to_its_route() {
        for (path, location) in [
            ("/%23/live/K7M2XR4F?a=b", "./../../#/live/K7M2XR4F?a=b"),
            ("/ja/room/?openExternalBrowser=1%23/live/K7M2XR4F?a=b", "./../../#/live/K7M2XR4F?a=b"),
            ("/?a=b%23/help", "./#/help"),
        ] {
            assert_eq!(get(path, header::ACCEPT, "*/*").headers()[header::LOCATION], location);
        }
        assert_eq!(get("/?from=%23chat", header::ACCEPT, "*/*").status(), StatusCode::OK);
        assert_eq!(get("//example.org/%23/", header::ACCEPT, "*/*").status(), StatusCode::NOT_FOUND);
    }

    #[test]
    fn a_page_is_served_at_its_folder() {
        assert_eq!(get("/ja/room/?from=chat", header::ACCEPT, "*/*").headers()[header::CONTENT_TYPE], "text/html");
        assert_eq!(get("/ja/room", header::ACCEPT, "*/*").headers()[header::LOCATION], "room/");
        assert_eq!(get("/ja/", header::ACCEPT, "*/*").status(), StatusCode::NOT_FOUND);
    }

    #[test]
    fn the_smallest_coding_that_is_accepted_is_sent() {
        for (offer, sent) in [("gzip, BR", Some("br")), ("br;q=0, gzip;q=0.5", Some("gzip")), ("zstd", None)] {
            let response = get("/assets/1/a.wasm", header::ACCEPT_ENCODING, offer);
            assert_eq!(response.headers().get(header::CONTENT_ENCODING).map(|it| it.to_str().unwrap()), sent);
        }
    }

    #[test]
    fn a_file_that_the_browser_holds_is_not_sent_again() {
        let fresh = get("/", header::IF_NONE_MATCH, "\"other\"");
        let held = get("/", header::IF_NONE_MATCH, fresh.headers()[header::ETAG].to_str().unwrap());
        assert_eq!((fresh.status(), held.status()), (StatusCode::OK, StatusCode::NOT_MODIFIED));
    }

    #[test]
    fn nothing_outside_the_folder_is_served() {
        let parent = tempfile::tempdir().unwrap();
        let (folder, outside) = (parent.path().join("site"), parent.path().join("outside.txt"));
        std::fs::create_dir(&folder).unwrap();
        std::fs::write(folder.join("index.html"), "page").unwrap();
        std::fs::write(&outside, "private").unwrap();
        let site = Site::Folder(folder);
        assert_eq!(site.file("index.html").unwrap(), "page");
        assert_eq!(site.file("../outside.txt"), None);
        assert_eq!(site.file(outside.to_str().unwrap()), None);
    }
}
