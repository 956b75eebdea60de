//! The flags of every command that starts a server.

use std::net::{IpAddr, Ipv4Addr};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Context, Result};
use axum::http::Uri;

use crate::store::{InUse, Losses, Store};
use crate::{Limits, PublicUrl, Rate};

/// How many servers can run at once without being told where to keep their rooms.
const MOST_USUAL_FOLDERS: usize = 32;

#[derive(Clone, Debug, clap::Args)]
pub struct Options {
    /// The address to listen on; 0.0.0.0 lets other devices in
    #[arg(long, value_name = "ADDRESS", default_value_t = Ipv4Addr::LOCALHOST.into())]
    pub host: IpAddr,
    /// The port to listen on; 0 takes any free one [default: 8357, if it is free]
    #[arg(long, short)]
    pub port: Option<u16>,
    /// Open the game in the browser
    #[arg(long)]
    pub open: bool,
    /// The folder in which live rooms are kept [default: `dotbox` in the user's data folder]
    #[arg(long, value_name = "DIR")]
    pub data: Option<PathBuf>,
    /// Keep the rooms in Redis or Valkey, where several servers can share them
    #[arg(long, value_name = "URL", conflicts_with = "data")]
    pub redis: Option<String>,
    /// Start on a Redis whose settings can lose lines that were acknowledged
    #[arg(long, requires = "redis")]
    pub accept_loss: bool,
    /// The address that other devices open, for the QR code, links and search engines [default: this computer's]
    #[arg(long, value_name = "URL")]
    pub public_url: Option<PublicUrl>,
    /// The one site whose pages may use the rooms, such as <https://example.org> [default: this server's own]
    #[arg(long, value_name = "URL")]
    pub origin: Option<Origin>,
    /// Take each visitor's address from the last entry of X-Forwarded-For
    #[arg(long)]
    pub behind_proxy: bool,
    /// Turn off "Find an opponent", so that people meet only through a code or a link
    #[arg(long)]
    pub no_strangers: bool,
    #[command(flatten)]
    pub limits: LimitOptions,
}

#[derive(Clone, Copy, Debug, clap::Args)]
pub struct LimitOptions {
    /// How many connections one address may have open
    #[arg(long, value_name = "N", default_value_t = Limits::default().connections, value_parser = limit())]
    max_connections: u32,
    /// How many rooms one address may open at once
    #[arg(long, value_name = "N", default_value_t = Limits::default().rooms.burst, value_parser = limit())]
    max_new_rooms: u32,
    /// How many wrong codes one address may try at once
    #[arg(long, value_name = "N", default_value_t = Limits::default().wrong_codes.burst, value_parser = limit())]
    max_wrong_codes: u32,
    /// How many may watch in one room
    #[arg(long, value_name = "N", default_value_t = Limits::default().watchers)]
    max_watchers: u32,
}

fn limit() -> impl clap::builder::TypedValueParser<Value = u32> {
    clap::value_parser!(u32).range(1..=10_000_000)
}

impl LimitOptions {
    pub(crate) fn apply(self, usual: Limits) -> Limits {
        // A larger allowance also comes back faster, so that it fills in the same time.
        let scaled =
            |rate: Rate, burst: u32| Rate { burst, interval: rate.interval * rate.burst / burst.max(rate.burst) };
        Limits {
            connections: self.max_connections,
            rooms: scaled(usual.rooms, self.max_new_rooms),
            wrong_codes: scaled(usual.wrong_codes, self.max_wrong_codes),
            vain_looks: scaled(usual.vain_looks, self.max_wrong_codes),
            watchers: self.max_watchers,
            ..usual
        }
    }
}

/// A site's scheme, host and port, as a browser writes them in the `Origin` header.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin(pub(crate) String);

impl FromStr for Origin {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Origin, Self::Err> {
        const ADVICE: &str = "an origin looks like https://example.org";
        let uri: Uri = text.to_ascii_lowercase().parse().map_err(|_| ADVICE)?;
        let (scheme, usual_port) = match uri.scheme_str() {
            Some("http") => ("http", 80),
            Some("https") => ("https", 443),
            _ => return Err(ADVICE),
        };
        let port = uri.port_u16().filter(|&port| port != usual_port).map(|port| format!(":{port}"));
        Ok(Origin(format!("{scheme}://{}{}", uri.host().ok_or(ADVICE)?, port.unwrap_or_default())))
    }
}

impl Options {
    /// `None` if no store was named and the usual one cannot be had: the site is still worth serving.
    pub(crate) async fn open_store(&self) -> Result<Option<Store>> {
        match (&self.redis, &self.data) {
            (Some(url), _) => {
                Store::redis(url, if self.accept_loss { Losses::Accepted } else { Losses::Refused }).await.map(Some)
            }
            (_, Some(folder)) => Store::embedded(folder).map(Some),
            _ => {
                let folder = dirs::data_local_dir().context("this user has no data folder");
                let store = folder.and_then(|folder| first_free_store(&folder.join("dotbox")));
                Ok(store.inspect_err(|error| eprintln!("There are no live rooms, since {error:#}. Try --data.")).ok())
            }
        }
    }
}

fn first_free_store(usual: &Path) -> Result<Store> {
    let mut opened = Store::embedded(usual);
    for number in 2..=MOST_USUAL_FOLDERS {
        if opened.as_ref().is_err_and(|error| error.is::<InUse>()) {
            let folder = usual.join(number.to_string());
            opened = Store::embedded(&folder)
                .inspect(|_| eprintln!("Another server has the usual rooms. This one's are in {}.", folder.display()));
        }
    }
    opened
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_origin_is_written_as_a_browser_would() {
        assert_eq!("https://Example.org:443/dotbox/".parse(), Ok(Origin("https://example.org".into())));
        assert_eq!("http://[::1]:8000".parse(), Ok(Origin("http://[::1]:8000".into())));
        assert!(["example.org", "*", "ftp://example.org", ""].iter().all(|text| text.parse::<Origin>().is_err()));
    }

    #[test]
    fn a_second_server_finds_a_folder_of_its_own() {
        let usual = tempfile::tempdir().unwrap();
        let _both = [first_free_store(usual.path()).unwrap(), first_free_store(usual.path()).unwrap()];
        assert!(usual.path().join("2").is_dir());
        assert!(Store::embedded(usual.path()).is_err_and(|error| error.is::<InUse>()));
    }
}
