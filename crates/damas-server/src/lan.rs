//! Letting the home network in.

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::sync::OnceLock;

use crate::app::App;
use crate::http::listener;

/// Once open, it stays so until the server stops.
#[derive(Default)]
pub struct Lan {
    address: OnceLock<SocketAddr>,
}

impl Lan {
    pub fn url(&self) -> Option<String> {
        self.address.get().map(|address| format!("http://{address}"))
    }
}

/// Starts answering at this computer's address on the home network.
pub fn open(app: &App) -> io::Result<()> {
    if app.lan.address.get().is_some() {
        return Ok(());
    }
    let found = app.config.lan_address.or_else(own_address);
    let address = SocketAddr::new(found.ok_or(io::ErrorKind::NetworkDown)?, app.port);
    // With `lan`, every interface is being listened on already.
    if !app.config.lan {
        listener::serve(app, listener::bind(address)?);
    }
    app.lan.address.get_or_init(|| address);
    tracing::info!(%address, "open to the home network");
    Ok(())
}

/// Home routers hand out 192.168, or else 10; 172 is more often a container's bridge.
fn own_address() -> Option<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().ok()?;
    let ranked = interfaces.iter().filter_map(|interface| match interface.ip() {
        IpAddr::V4(address) if !address.is_loopback() => {
            let range = [192, 10, 172].iter().position(|&first| first == address.octets()[0]);
            let range = range.filter(|_| address.is_private()).unwrap_or(usize::MAX);
            Some(((!interface.is_oper_up(), address.is_link_local(), range), address))
        }
        _ => None,
    });
    ranked.min_by_key(|&(rank, _)| rank).map(|(_, address)| address.into())
}
