//! Letting the home network in.

use std::io;
use std::net::{IpAddr, SocketAddr};

use crate::listener;
use crate::site::Site;

/// Starts answering at this computer's address on the home network.
pub fn open(site: &Site) -> io::Result<()> {
    let reach = &site.reach;
    if reach.lan_address.get().is_some() {
        return Ok(());
    }
    let found = reach.config.lan_address.or_else(own_address);
    let address = SocketAddr::new(found.ok_or(io::ErrorKind::NetworkDown)?, reach.port);
    // With `lan`, every interface is being listened on already.
    if !reach.config.lan {
        site.listeners.send(listener::bind(address)?).map_err(io::Error::other)?;
    }
    reach.lan_address.get_or_init(|| address);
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
