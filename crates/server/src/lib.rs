//! Serves the static site over HTTP, for `dotbox serve` and `cargo xtask play`.

use std::io::{self, ErrorKind, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result};
use axum::body::Bytes;
use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};

/// A browser keeps stored games per port, so the same one is used whenever it is free.
pub const USUAL_PORT: u16 = 8357;

/// Where the site's files are.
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

    fn respond(&self, uri: &Uri) -> Response {
        let path = uri.path().strip_prefix('/').filter(|path| !path.is_empty()).unwrap_or("index.html");
        let Some(body) = self.file(path) else {
            return (StatusCode::NOT_FOUND, "There is no such file.\n").into_response();
        };
        // An asset's path names its release, so it never changes.
        let caching = if path.starts_with("assets/") { "max-age=31536000, immutable" } else { "no-cache" };
        let headers = [
            (header::CONTENT_TYPE, content_type(path)),
            (header::CACHE_CONTROL, caching),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        ];
        (headers, body).into_response()
    }
}

fn content_type(path: &str) -> &'static str {
    match path.rsplit('.').next().unwrap_or_default() {
        "css" => "text/css; charset=utf-8",
        "html" => "text/html; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "json" => "application/json",
        "png" => "image/png",
        "svg" => "image/svg+xml",
        "ftl" | "tsv" | "txt" => "text/plain; charset=utf-8",
        "wasm" => "application/wasm",
        "webmanifest" => "application/manifest+json",
        _ => "application/octet-stream",
    }
}

/// Prints the site's address, opens it in the browser if asked to, and serves until the process ends.
///
/// With no `port` it takes [`USUAL_PORT`], or any free port when that one is taken.
pub fn serve(site: Site, host: IpAddr, port: Option<u16>, open_browser: bool) -> Result<()> {
    let listener = listen(host, port)?;
    let url = url(listener.local_addr()?);
    writeln!(io::stdout(), "dotbox is at {url} (Ctrl-C stops it)")?;
    if open_browser && open::that_detached(&url).is_err() {
        eprintln!("No browser could be started: open that address in one.");
    }
    let site = Arc::new(site);
    let app = axum::routing::get(move |uri: Uri| async move { site.respond(&uri) }).with_state(());
    listener.set_nonblocking(true)?;
    tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?
        .block_on(async { axum::serve(tokio::net::TcpListener::from_std(listener)?, app.into_make_service()).await })
        .context("the server stopped")
}

fn listen(host: IpAddr, port: Option<u16>) -> Result<TcpListener> {
    let address = SocketAddr::new(host, port.unwrap_or(USUAL_PORT));
    match TcpListener::bind(address) {
        Err(error) if port.is_none() && error.kind() == ErrorKind::AddrInUse => {
            eprintln!("Port {USUAL_PORT} is taken. Games stored at that address will not show at this one.");
            TcpListener::bind((host, 0))
        }
        bound => bound,
    }
    .with_context(|| format!("cannot listen on {address}"))
}

fn url(mut address: SocketAddr) -> String {
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    format!("http://{address}/")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_come_with_their_type_and_lifetime() {
        let site = Site::Embedded(&[("index.html", b"page"), ("assets/1/a.wasm", b"code")]);
        let page = site.respond(&Uri::from_static("/?from=chat"));
        assert_eq!(page.headers()[header::CONTENT_TYPE], "text/html; charset=utf-8");
        assert_eq!(page.headers()[header::CACHE_CONTROL], "no-cache");
        let code = site.respond(&Uri::from_static("/assets/1/a.wasm"));
        assert_eq!(code.headers()[header::CONTENT_TYPE], "application/wasm");
        assert_eq!(site.respond(&Uri::from_static("/assets/2/a.wasm")).status(), StatusCode::NOT_FOUND);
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

    #[test]
    fn a_port_that_was_asked_for_is_never_swapped() {
        let taken = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let address = taken.local_addr().unwrap();
        let error = listen(address.ip(), Some(address.port())).unwrap_err();
        assert_eq!(error.to_string(), format!("cannot listen on {address}"));
    }
}
