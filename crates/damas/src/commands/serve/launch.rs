//! `damas serve`.

use std::io::ErrorKind;

use damas_server::{Config, Limits, PublicUrl, Server, StartError};

use super::{greeting, logging};
use crate::context::Context;
use crate::failure::{Failure, io_cause};
use crate::storage::store_failure;
use crate::usage::number_in;

const MEGABYTE: u64 = 1_000_000;

#[derive(clap::Args, Default)]
pub struct Arguments {
    #[arg(long, value_name = "N", value_parser = number_in(0..=u16::MAX))]
    port: Option<u16>,
    #[arg(long)]
    lan: bool,
    #[arg(long)]
    no_open: bool,
    #[arg(long, value_name = "URL")]
    public_url: Option<String>,
    #[arg(long, value_name = "NAME")]
    allow_host: Vec<String>,
    #[arg(long, value_name = "N", value_parser = number_in(1..=10_000_000u32))]
    max_games: Option<u32>,
    #[arg(long, value_name = "N", value_parser = number_in(1..=10_000_000u32))]
    max_sockets: Option<u32>,
    #[arg(long, value_name = "N", value_parser = number_in(1..=10_000_000u32))]
    max_data_mb: Option<u32>,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        let opens_browser = !self.no_open && self.public_url.is_none();
        let config = self.config(context)?;
        logging::start(context, config.public_url.is_some());
        let mut server = match Server::start(config) {
            Ok(server) => server,
            // A second double click: the game is what was wanted.
            Err(StartError::AlreadyRunning { url: Some(url) })
                if opens_browser && self.is_plain() =>
            {
                return greeting::join_running_server(context, &url);
            }
            Err(error) => return Err(start_failure(context, error)),
        };
        server.catch_signals()?;
        greeting::greet(context, &server, self.lan, self.public_url.is_some());
        if opens_browser {
            let (context, url) = (context.clone(), server.url());
            // Some launchers return only when the browser closes.
            std::thread::spawn(move || greeting::open_browser(&context, &url));
        }
        server.wait_for_signal();
        Ok(())
    }

    fn is_plain(&self) -> bool {
        self.port.is_none() && !self.lan
    }

    fn config(&self, context: &Context) -> Result<Config, Failure> {
        let usual = Limits::default();
        Ok(Config {
            port: self.port,
            lan: self.lan,
            public_url: self
                .public_url
                .as_deref()
                .map(|url| public_url(context, url))
                .transpose()?,
            allowed_hosts: self.allow_host.clone(),
            language: context.language,
            language_was_chosen: context.language_was_chosen,
            tables: context.tables()?,
            limits: Limits {
                games_per_hour: self.max_games.unwrap_or(usual.games_per_hour),
                requests: usual.requests.max(self.max_sockets.unwrap_or(0)),
                sockets: self.max_sockets.unwrap_or(usual.sockets),
                spares_own_computer: self.max_games.is_none() && self.max_sockets.is_none(),
                database_bytes: self.max_data_mb.map(|size| u64::from(size) * MEGABYTE),
                ..usual
            },
            ..Config::new(context.data_folder()?)
        })
    }
}

pub fn public_url(context: &Context, url: &str) -> Result<PublicUrl, Failure> {
    url.parse().map_err(|_| context.refuse("serve-bad-public-url", &[("url", url.into())]))
}

fn start_failure(context: &Context, error: StartError) -> Failure {
    match error {
        StartError::Store(error) => store_failure(context, &error),
        StartError::AlreadyRunning { url: Some(url) } => {
            context.refuse("serve-already-running-at", &[("url", url.into())])
        }
        StartError::AlreadyRunning { url: None } => context.refuse("serve-already-running", &[]),
        StartError::Port { port, cause } => {
            let cause = match cause.kind() {
                ErrorKind::AddrInUse => context.language.text("serve-port-in-use"),
                _ => io_cause(&cause, context.language),
            };
            context.refuse(
                "serve-bad-port",
                &[("port", port.to_string().into()), ("cause", cause.into())],
            )
        }
    }
}
