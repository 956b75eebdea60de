//! Serves the static site over HTTP, for `dotbox serve` and `cargo xtask play`.

mod site;

use std::io::{self, ErrorKind, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use axum::Router;
use axum::http::{HeaderMap, Uri};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;

pub use site::Site;

/// A browser keeps stored games per port, so the same one is used whenever it is free.
pub const USUAL_PORT: u16 = 8357;
/// A connection that sends no whole request for this long is closed.
const IDLE_TIME: Duration = Duration::from_secs(30);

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
    answer(listener, site, IDLE_TIME).context("the server stopped")
}

fn answer(listener: TcpListener, site: Site, idle_time: Duration) -> io::Result<()> {
    let site = Arc::new(site);
    let respond = move |uri: Uri, headers: HeaderMap| async move { site.respond(&uri, &headers) };
    let service = TowerToHyperService::new(Router::new().fallback_service(axum::routing::get(respond)));
    let mut connections = http1::Builder::new();
    connections.timer(TokioTimer::new()).header_read_timeout(idle_time);
    listener.set_nonblocking(true)?;
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?;
        loop {
            match listener.accept().await {
                Ok((stream, _)) => {
                    _ = tokio::spawn(connections.serve_connection(TokioIo::new(stream), service.clone()))
                }
                // Out of file descriptors, most likely, until idle connections are closed.
                Err(_) => tokio::time::sleep(Duration::from_millis(100)).await,
            }
        }
    })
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
    use std::io::Read;
    use std::net::TcpStream;

    use super::*;

    #[test]
    fn a_connection_that_falls_silent_is_closed() {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let mut client = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
        client.write_all(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n").unwrap();
        let site = Site::Embedded(&[("index.html", b"page")]);
        std::thread::spawn(|| answer(listener, site, Duration::from_millis(500)));
        client.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        let mut response = String::new();
        client.read_to_string(&mut response).unwrap();
        assert!(response.ends_with("page"));
    }

    #[test]
    fn a_port_that_was_asked_for_is_never_swapped() {
        let taken = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let address = taken.local_addr().unwrap();
        let error = listen(address.ip(), Some(address.port())).unwrap_err();
        assert_eq!(error.to_string(), format!("cannot listen on {address}"));
    }
}
