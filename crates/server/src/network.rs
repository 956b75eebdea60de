//! The port to listen on, and the addresses at which people find it.

use std::io::ErrorKind;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use anyhow::{Context, Result};
use qrcodegen::{QrCode, QrCodeEcc};
use tokio::net::{TcpListener, TcpSocket};

/// A browser keeps stored games per port, so the same one is used whenever it is free.
pub const USUAL_PORT: u16 = 8357;
/// After a restart, every player comes back at once.
const BACKLOG: u32 = 4096;

/// With no `port` it takes [`USUAL_PORT`], or any free port when that one is taken.
pub fn listen(host: IpAddr, port: Option<u16>) -> Result<TcpListener> {
    let bind = |address: SocketAddr| {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // On Windows this would share the port with a running server.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        socket.listen(BACKLOG)
    };
    let address = SocketAddr::new(host, port.unwrap_or(USUAL_PORT));
    match bind(address) {
        Err(error) if port.is_none() && error.kind() == ErrorKind::AddrInUse => {
            eprintln!("Port {USUAL_PORT} is taken. Games stored at that address will not show at this one.");
            bind(SocketAddr::new(host, 0))
        }
        bound => bound,
    }
    .with_context(|| format!("cannot listen on {address}"))
}

/// The address for this computer's own browser.
pub fn url(mut address: SocketAddr) -> String {
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    format!("http://{address}/")
}

/// The address for other devices, if they are let in.
pub fn nearby_url(mut address: SocketAddr) -> Option<String> {
    if address.ip().is_unspecified() {
        let interfaces = if_addrs::get_if_addrs().ok()?;
        address.set_ip(likeliest(interfaces.iter().map(|interface| (interface.name.as_str(), interface.ip())))?);
    }
    (!address.ip().is_loopback()).then(|| url(address))
}

/// The address most likely to be on the home's or the school's network, not a container's or a tunnel's.
fn likeliest<'a>(interfaces: impl Iterator<Item = (&'a str, IpAddr)>) -> Option<IpAddr> {
    const VIRTUAL: [&str; 9] = ["br-", "bridge", "docker", "tailscale", "tun", "utun", "vEthernet", "virbr", "vmnet"];
    let ranked = interfaces.filter_map(|(name, address)| match address {
        IpAddr::V4(it) if !it.is_loopback() && !it.is_link_local() => {
            Some(((VIRTUAL.iter().any(|start| name.starts_with(start)), !it.is_private()), address))
        }
        _ => None,
    });
    ranked.min_by_key(|&(rank, _)| rank).map(|(_, address)| address)
}

/// Two rows of the code to a line of text, in black on white whatever the terminal's own colours.
pub fn qr_code(text: &str) -> String {
    const QUIET_ZONE: i32 = 2;
    let Ok(code) = QrCode::encode_text(text, QrCodeEcc::Low) else { return String::new() };
    let span = -QUIET_ZONE..code.size() + QUIET_ZONE;
    let cell =
        |x, y| [[' ', '▄'], ['▀', '█']][usize::from(code.get_module(x, y))][usize::from(code.get_module(x, y + 1))];
    let row = |y| format!("\x1b[30;107m{}\x1b[0m\n", span.clone().map(|x| cell(x, y)).collect::<String>());
    span.clone().step_by(2).map(row).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_port_that_was_asked_for_is_never_swapped() {
        let taken = listen(Ipv4Addr::LOCALHOST.into(), Some(0)).unwrap();
        let address = taken.local_addr().unwrap();
        let error = listen(address.ip(), Some(address.port())).unwrap_err();
        assert_eq!(error.to_string(), format!("cannot listen on {address}"));
    }

    #[test]
    fn phones_are_given_the_address_on_the_real_network() {
        let interfaces =
            [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("wlan0", "fe80::1"), ("wlan0", "192.168.1.20")];
        let found = likeliest(interfaces.into_iter().map(|(name, address)| (name, address.parse().unwrap())));
        assert_eq!(found, "192.168.1.20".parse().ok());
        assert_eq!(nearby_url("127.0.0.1:80".parse().unwrap()), None);
    }
}
