//! Where the server can be reached.

use std::net::SocketAddr;
use std::sync::OnceLock;

use damas_app::protocol::ServerInfo;

use crate::config::Config;

pub struct Reach {
    pub config: Config,
    pub port: u16,
    /// On the home network. Once open, it stays so until the server stops.
    pub lan_address: OnceLock<SocketAddr>,
}

impl Reach {
    pub fn new(config: Config, port: u16) -> Self {
        Self { config, port, lan_address: OnceLock::new() }
    }

    /// Where other devices reach the server, if they can.
    pub fn share_url(&self) -> Option<String> {
        let on_lan = || self.lan_address.get().map(|address| format!("http://{address}"));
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
