//! Where the server can be reached.

use std::net::Ipv4Addr;
use std::sync::atomic::AtomicBool;

use damas_app::protocol::ServerInfo;
use parking_lot::Mutex;
use tokio_util::sync::DropGuard;

use crate::config::Config;
use crate::network::Network;

pub struct Reach {
    pub config: Config,
    pub port: u16,
    pub home: Mutex<Home>,
    /// Whether another device has called since this was last cleared.
    pub has_guests: AtomicBool,
}

#[derive(Default)]
pub struct Home {
    /// The identity of the network that may be let in.
    pub approved: Option<String>,
    pub opening: Option<Opening>,
}

/// Dropping it stops listening there.
pub struct Opening {
    pub network: Network,
    pub _closing: DropGuard,
}

impl Home {
    pub fn address(&self) -> Option<Ipv4Addr> {
        self.opening.as_ref().map(|opening| opening.network.address)
    }
}

impl Reach {
    pub fn new(config: Config, port: u16) -> Self {
        Self { config, port, home: Mutex::default(), has_guests: AtomicBool::new(false) }
    }

    /// Where other devices reach the server, if they can.
    pub fn share_url(&self) -> Option<String> {
        let on_lan = || Some(format!("http://{}:{}", self.home.lock().address()?, self.port));
        self.config.public_url.as_ref().map(|url| url.origin.clone()).or_else(on_lan)
    }

    pub fn describe(&self, to_own_computer: bool) -> ServerInfo {
        let (config, share_url) = (&self.config, self.share_url());
        ServerInfo {
            version: env!("CARGO_PKG_VERSION"),
            language: config.language_was_chosen.then(|| config.language.code()),
            hosted: config.public_url.is_some(),
            can_open_lan: to_own_computer && share_url.is_none(),
            share_url,
        }
    }
}
