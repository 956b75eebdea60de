//! The address of a room server that is not the site's own.

use std::str::FromStr;

/// Parsed from the address at which the server answers HTTP.
#[derive(Clone, Debug, Hash)]
pub struct RoomServer {
    origin: String,
    path: String,
}

impl RoomServer {
    /// As the page's Content-Security-Policy names it.
    pub(crate) fn origin(&self) -> &str {
        &self.origin
    }

    pub(crate) fn socket(&self) -> String {
        format!("{}{}/live", self.origin, self.path)
    }
}

impl FromStr for RoomServer {
    type Err = &'static str;

    fn from_str(url: &str) -> Result<RoomServer, Self::Err> {
        const ADVICE: &str = "a room server's address looks like https://rooms.example.org";
        let (scheme, rest) = match url.split_once("://") {
            Some(("https" | "wss", rest)) => ("wss", rest),
            Some(("http" | "ws", rest)) => ("ws", rest),
            _ => return Err(ADVICE),
        };
        let (host, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        // It is written into HTML and JSON as it is.
        if host.is_empty() || !rest.chars().all(|c| c.is_ascii_alphanumeric() || ".-_:/".contains(c)) {
            return Err(ADVICE);
        }
        Ok(RoomServer {
            origin: format!("{scheme}://{}", host.to_ascii_lowercase()),
            path: path.trim_end_matches('/').into(),
        })
    }
}
