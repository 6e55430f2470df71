//! Telling which network this computer is on, without sending anything.

use std::fs;
use std::net::Ipv4Addr;

use if_addrs::IfAddr;

/// This computer's place on one network.
#[derive(Clone, Debug)]
pub struct Network {
    pub address: Ipv4Addr,
    /// What tells it from other networks. Most homes and cafés hand out the same addresses, so on
    /// Linux it ends in the router's own, and elsewhere it has this computer's.
    pub identity: String,
}

impl Network {
    /// One that the configuration names.
    pub fn at(address: Ipv4Addr) -> Self {
        Self { address, identity: address.to_string() }
    }

    /// Whether its identity adds the router's hardware to one that lacked only that.
    pub fn is_more_than(&self, identity: &str) -> bool {
        self.identity.strip_prefix(identity).is_some_and(|rest| rest.starts_with('@'))
    }

    /// Whether the internet cannot reach it.
    pub fn is_private(&self) -> bool {
        self.address.is_private() || self.address.is_link_local() || self.address.is_loopback()
    }
}

/// The likeliest home first: its router hands out 192.168, or else 10, while 172 is more often a
/// container's bridge.
pub fn all() -> Vec<Network> {
    let mut ranked = Vec::new();
    for interface in if_addrs::get_if_addrs().unwrap_or_default() {
        let IfAddr::V4(own) = &interface.addr else { continue };
        let address = own.ip;
        if address.is_loopback() {
            continue;
        }
        let range = [192, 10, 172].iter().position(|&first| first == address.octets()[0]);
        let range = range.filter(|_| address.is_private()).unwrap_or(usize::MAX);
        let identity = if cfg!(target_os = "linux") {
            format!("{}/{} {}", address & own.netmask, own.prefixlen, router(&interface.name))
        } else {
            format!("{address}/{}", own.prefixlen)
        };
        let rank = (!interface.is_oper_up(), address.is_link_local(), range);
        ranked.push((rank, Network { address, identity }));
    }
    ranked.sort_by_key(|&(rank, _)| rank);
    ranked.into_iter().map(|(_, network)| network).collect()
}

/// The address of an interface's router and, once the two have spoken, its hardware's.
fn router(interface: &str) -> String {
    let table = |name| fs::read_to_string(format!("/proc/net/{name}")).unwrap_or_default();
    let router = table("route").lines().find_map(|line| match fields(line)[..] {
        [name, "00000000", router, ..] if name == interface => {
            Some(Ipv4Addr::from(u32::from_str_radix(router, 16).ok()?.to_ne_bytes()).to_string())
        }
        _ => None,
    });
    let Some(router) = router else { return String::new() };
    let hardware = table("arp").lines().find_map(|line| match fields(line)[..] {
        [address, _, flags, hardware, _, name] if address == router && name == interface => {
            (flags != "0x0").then(|| format!("@{hardware}"))
        }
        _ => None,
    });
    router + &hardware.unwrap_or_default()
}

fn fields(line: &str) -> Vec<&str> {
    line.split_whitespace().collect()
}
