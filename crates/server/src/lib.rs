//! Serves the static site and live rooms, for `dotbox serve` and `cargo xtask play`.

mod http;
mod network;
mod options;
mod public_url;
mod rooms;
mod site;
pub mod store;

use std::io::{self, IsTerminal, Write};

use anyhow::{Context, Result};
use tracing::Level;

pub use http::Server;
pub use network::USUAL_PORT;
pub use options::{LimitOptions, Options, Origin};
pub use public_url::PublicUrl;
pub use rooms::{Limits, Rate};
pub use site::Site;

/// Prints the address, opens it in the browser if asked to, and serves until the process is told to stop.
pub fn serve(site: Site, options: &Options) -> Result<()> {
    start_log();
    // Each player is a socket, and a thousand is the usual allowance.
    _ = rlimit::increase_nofile_limit(u64::MAX);
    tokio::runtime::Runtime::new()?.block_on(async {
        let stop = stop_signal().context("cannot listen for signals")?;
        let listener = network::listen(options.host, options.port)?;
        let address = listener.local_addr()?;
        let nearby = network::nearby_url(address);
        let public = &options.public_url;
        let server = Server {
            store: options.open_store().await?,
            origin: options.origin.clone(),
            is_behind_proxy: options.behind_proxy,
            pairs_strangers: !options.no_strangers,
            nearby_url: nearby.clone(),
            public_url: public.clone(),
            limits: options.limits.apply(Limits::default()),
            ..Server::new(site)
        };

        let url = network::url(address);
        let mut greeting = format!("dotbox is at {url} (Ctrl-C stops it)\n");
        if let Some(PublicUrl(public)) = public {
            greeting += &format!("On a phone, open {public}\n{}", network::qr_code(public));
        } else if let Some(nearby) = nearby.filter(|_| !options.behind_proxy) {
            greeting += &format!("On a phone on the same network, open {nearby}\n{}", network::qr_code(&nearby));
        }
        io::stdout().write_all(greeting.as_bytes())?;
        if options.open && open::that_detached(&url).is_err() {
            eprintln!("No browser could be started: open that address in one.");
        }
        server.run(listener, stop).await.context("the server stopped")
    })
}

/// A person at a terminal is told only of trouble. Anything else gets a JSON object for each event.
fn start_log() {
    let log = tracing_subscriber::fmt().with_writer(io::stderr).with_target(false).log_internal_errors(false);
    _ = match io::stderr().is_terminal() {
        true => log.with_max_level(Level::WARN).try_init(),
        false => log.json().flatten_event(true).try_init(),
    };
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}
