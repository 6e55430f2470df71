//! How the server is to run.

use std::fmt;
use std::net::Ipv4Addr;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use axum::http::Uri;
use damas_app::Stopwatch;
use damas_engine::Tables;
use damas_text::Language;

/// Tried when no port is asked for.
pub const DEFAULT_PORT: u16 = 8642;

#[derive(Clone)]
pub struct Config {
    pub data_folder: PathBuf,
    /// `None` takes [`DEFAULT_PORT`], or another if that is taken.
    pub port: Option<u16>,
    /// Whether to listen on every interface, and not only on loopback.
    pub lan: bool,
    /// This computer's address on the home network. `None` looks it up when it is needed.
    pub lan_address: Option<Ipv4Addr>,
    /// Where a reverse proxy publishes the server.
    pub public_url: Option<PublicUrl>,
    /// More names by which the server may be called.
    pub allowed_hosts: Vec<String>,
    /// For callers that ask for none that the program speaks.
    pub language: Language,
    /// Whether the browser client is to start in that language too.
    pub language_was_chosen: bool,
    /// The endgame tables that every search shares.
    pub tables: Tables,
    pub limits: Limits,
    pub stopwatch: Stopwatch,
}

impl Config {
    /// On loopback, with the default limits and no endgame tables.
    pub fn new(data_folder: impl Into<PathBuf>) -> Self {
        Self {
            data_folder: data_folder.into(),
            port: None,
            lan: false,
            lan_address: None,
            public_url: None,
            allowed_hosts: Vec::new(),
            language: Language::default(),
            language_was_chosen: false,
            tables: Tables::in_memory(),
            limits: Limits::default(),
            stopwatch: Stopwatch::real(),
        }
    }
}

/// A client is an IPv4 address or an IPv6 /64.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Games and other records that a client may create in an hour, or all at once.
    pub games_per_hour: u32,
    /// Requests that a client may be waiting on.
    pub requests: u32,
    /// WebSockets that a client may have open.
    pub sockets: u32,
    /// Searches that a client may have asked for and still be waiting on.
    pub searches: u32,
    /// Whether those four spare the server's own computer.
    pub spares_own_computer: bool,
    /// The size past which the database counts as full.
    pub database_bytes: Option<u64>,
    /// How long a game that nobody watches stays in memory.
    pub idle_time: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            games_per_hour: 10_000,
            requests: 1_000,
            sockets: 1_000,
            searches: 100,
            spares_own_computer: true,
            database_bytes: None,
            idle_time: Duration::from_secs(60),
        }
    }
}

/// A scheme, a host and perhaps a port, as a browser writes them in `Origin`.
#[derive(Clone, Debug)]
pub struct PublicUrl {
    pub(crate) origin: String,
    pub(crate) host: String,
}

impl PublicUrl {
    pub(crate) fn is_https(&self) -> bool {
        self.origin.starts_with("https:")
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.origin)
    }
}

#[derive(Debug, thiserror::Error)]
#[error("not an http or https address with no path")]
pub struct BadPublicUrl;

impl FromStr for PublicUrl {
    type Err = BadPublicUrl;

    fn from_str(text: &str) -> Result<Self, BadPublicUrl> {
        let text = text.to_ascii_lowercase();
        let uri: Uri = text.parse().map_err(|_| BadPublicUrl)?;
        let (scheme, usual_port) = match uri.scheme_str() {
            Some("http") => ("http", ":80"),
            Some("https") => ("https", ":443"),
            _ => return Err(BadPublicUrl),
        };
        let host = uri.host().filter(|host| !host.is_empty()).ok_or(BadPublicUrl)?.to_owned();
        let port = uri.port_u16().map(|port| format!(":{port}")).unwrap_or_default();
        let origin = format!("{scheme}://{host}{port}");
        if origin != text.trim_end_matches('/') {
            return Err(BadPublicUrl);
        }
        Ok(Self { origin: origin.trim_end_matches(usual_port).to_owned(), host })
    }
}
