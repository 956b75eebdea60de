//! The server's routes, and its life from the first connection to the last.

use std::hash::{BuildHasher, RandomState};
use std::io;
use std::net::{IpAddr, SocketAddr};
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::watch;
use tokio::task::JoinSet;

use crate::rooms::{self, Gatherings, Limits, Rooms};
use crate::store::Store;
use crate::{Origin, PublicUrl, Site};

/// How long a stop waits for writes and downloads that have begun.
const STOP_PATIENCE: Duration = Duration::from_secs(5);

/// A server that has yet to run.
pub struct Server {
    pub site: Site,
    /// Without one there are no rooms.
    pub store: Option<Store>,
    pub limits: Limits,
    /// The one site that may use the rooms, if it is not this server's own.
    pub origin: Option<Origin>,
    pub is_behind_proxy: bool,
    pub pairs_strangers: bool,
    /// Where other devices find the site. A page that is opened on loopback puts this in its links.
    pub nearby_url: Option<String>,
    /// The same, if the operator has said. Every page is told it, since a container does not see who is on loopback.
    pub public_url: Option<PublicUrl>,
}

struct Running {
    server: Server,
    rooms: Option<Arc<Rooms>>,
    gatherings: Arc<Gatherings>,
    /// Turns true at a stop. Whoever holds a receiver is waited for.
    stopping: watch::Sender<bool>,
}

impl Server {
    pub fn new(site: Site) -> Server {
        let (store, limits, origin, nearby_url, public_url) = Default::default();
        Server { site, store, limits, origin, is_behind_proxy: false, pairs_strangers: true, nearby_url, public_url }
    }

    /// Serves until `stop` is ready, on a runtime with several threads.
    pub async fn run(mut self, listener: TcpListener, stop: impl Future<Output = ()>) -> io::Result<()> {
        let mut connections = http1::Builder::new();
        connections.timer(TokioTimer::new()).header_read_timeout(self.limits.patience);
        let (mut rooms, mut chores) = (None, JoinSet::new());
        if let Some(store) = self.store.take() {
            let id = RandomState::new().hash_one(std::process::id()) as u32;
            let started = Rooms::start(store, self.limits.clone(), id).await;
            (rooms, chores) = (Some(started.0), JoinSet::from_iter(started.1));
        }
        let gatherings = Arc::new(Gatherings::new(self.pairs_strangers));
        let running = Arc::new(Running { server: self, rooms, gatherings, stopping: watch::Sender::new(false) });
        let router = Router::new()
            .route("/live", get(live))
            .route("/server.json", get(description))
            .route("/health", get(health))
            .route("/metrics", get(metrics))
            .fallback(get(file))
            .with_state(running.clone());
        tracing::info!(address = %listener.local_addr()?, rooms = running.rooms.is_some(), "started");

        let mut stop = pin!(stop);
        loop {
            let accepted = tokio::select! {
                accepted = listener.accept() => accepted,
                () = &mut stop => break,
            };
            let Ok((stream, peer)) = accepted else {
                // Out of file descriptors, most likely, until idle connections are closed.
                tokio::time::sleep(Duration::from_millis(100)).await;
                continue;
            };
            _ = stream.set_nodelay(true);
            let service = TowerToHyperService::new(router.clone());
            let service = service_fn(move |mut request: hyper::Request<_>| {
                request.extensions_mut().insert(peer);
                service.call(request)
            });
            let connection = connections.serve_connection(TokioIo::new(stream), service).with_upgrades();
            let mut stopping = running.stopping.subscribe();
            tokio::spawn(async move {
                let mut connection = pin!(connection);
                tokio::select! {
                    _ = &mut connection => return,
                    _ = stopping.changed() => connection.as_mut().graceful_shutdown(),
                }
                _ = connection.await;
            });
        }
        drop(listener);
        running.stopping.send_replace(true);
        let is_clean = tokio::time::timeout(STOP_PATIENCE, running.stopping.closed()).await.is_ok();
        chores.shutdown().await;
        tracing::info!(is_clean, "stopped");
        Ok(())
    }

    fn allows_origin(&self, request: &HeaderMap) -> bool {
        // Only a browser can be made to act for another site, and a browser always sends one.
        let Some(origin) = request.get(header::ORIGIN) else { return true };
        let Some(origin) = origin.to_str().ok().and_then(|text| text.parse::<Origin>().ok()) else { return false };
        let host = request.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
        match &self.origin {
            Some(allowed) => origin == *allowed,
            None => ["http", "https"].iter().any(|scheme| format!("{scheme}://{host}").parse().as_ref() == Ok(&origin)),
        }
    }

    /// The proxy adds the last entry. Those before it are whatever the visitor sent.
    fn visitor(&self, peer: SocketAddr, request: &HeaderMap) -> IpAddr {
        let forwarded = request.get_all("x-forwarded-for").iter().next_back().filter(|_| self.is_behind_proxy);
        let last = forwarded.and_then(|list| forwarded_address(list.to_str().ok()?.rsplit(',').next()?.trim()));
        last.unwrap_or(peer.ip()).to_canonical()
    }
}

/// Some proxies add the port, or brackets.
fn forwarded_address(entry: &str) -> Option<IpAddr> {
    let with_port = entry.parse::<SocketAddr>().map(|address| address.ip());
    with_port.or_else(|_| entry.trim_matches(['[', ']']).parse()).ok()
}

async fn file(State(running): State<Arc<Running>>, uri: Uri, request: HeaderMap) -> Response {
    running.server.site.respond(&uri, &request, running.server.public_url.as_ref())
}

async fn live(
    State(running): State<Arc<Running>>,
    Extension(peer): Extension<SocketAddr>,
    uri: Uri,
    request: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let Some(rooms) = &running.rooms else {
        return (StatusCode::NOT_FOUND, "This server has no rooms.\n").into_response();
    };
    if !running.server.allows_origin(&request) {
        rooms.metrics.foreign_origins.add();
        return (StatusCode::FORBIDDEN, "Pages of that origin may not use these rooms.\n").into_response();
    }
    let (address, stopping) = (running.server.visitor(peer, &request), running.stopping.subscribe());
    match uri.query().unwrap_or_default().split('&').find_map(|pair| pair.strip_prefix("for=")) {
        Some("tournament") => rooms::accept(rooms, upgrade, address, stopping, running.gatherings.tournament_session()),
        Some("meeting") => rooms::accept(rooms, upgrade, address, stopping, running.gatherings.meeting_session()),
        _ => rooms::accept(rooms, upgrade, address, stopping, rooms::Session::new),
    }
}

/// Stands in for the site's file of this name, which tells a page where the rooms are.
async fn description(State(running): State<Arc<Running>>, Extension(peer): Extension<SocketAddr>) -> Response {
    let is_local = peer.ip().to_canonical().is_loopback() && !running.server.is_behind_proxy;
    let json = serde_json::json!({
        "rooms": running.rooms.as_ref().map(|_| "live"),
        "site": running.server.public_url.as_ref().map(|url| &url.0).or(running.server.nearby_url.as_ref().filter(|_| is_local)),
    });
    ([(header::CONTENT_TYPE, "application/json"), (header::CACHE_CONTROL, "no-store")], json.to_string())
        .into_response()
}

async fn health(State(running): State<Arc<Running>>) -> (StatusCode, &'static str) {
    match &running.rooms {
        Some(rooms) if !rooms.is_healthy().await => (StatusCode::SERVICE_UNAVAILABLE, "The store is full or away.\n"),
        _ => (StatusCode::OK, "ok\n"),
    }
}

async fn metrics(State(running): State<Arc<Running>>) -> String {
    running.rooms.as_ref().map(|rooms| rooms.report()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use std::io::{Read, Write};
    use std::net::TcpStream;

    use super::*;

    #[tokio::test(flavor = "multi_thread")]
    async fn a_connection_that_falls_silent_is_closed() {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let mut client = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
        client.write_all(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n").unwrap();
        let mut server = Server::new(Site::Embedded(&[("index.html", b"page")]));
        server.limits.patience = Duration::from_millis(500);
        tokio::spawn(server.run(listener, std::future::pending()));
        client.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        let mut response = String::new();
        client.read_to_string(&mut response).unwrap();
        assert!(response.ends_with("page"));
    }

    #[test]
    fn a_forwarded_address_is_believed_only_from_the_proxy() {
        let request =
            HeaderMap::from_iter([("x-forwarded-for".parse().unwrap(), "192.0.2.1, 192.0.2.2".parse().unwrap())]);
        let visitor = |is_behind_proxy| {
            let server = Server { is_behind_proxy, ..Server::new(Site::Embedded(&[])) };
            server.visitor("[::ffff:127.0.0.1]:9".parse().unwrap(), &request).to_string()
        };
        assert_eq!([false, true].map(visitor), ["127.0.0.1", "192.0.2.2"]);
    }

    #[test]
    fn a_forwarded_address_may_have_a_port() {
        assert_eq!(forwarded_address("192.0.2.2:51234"), "192.0.2.2".parse().ok());
        for entry in ["2001:db8::1", "[2001:db8::1]", "[2001:db8::1]:443"] {
            assert_eq!(forwarded_address(entry), "2001:db8::1".parse().ok());
        }
        assert_eq!(forwarded_address("unknown"), None);
    }
}
