//! `damas dxp`: International draughts against another program, over the DamExchange protocol.

mod bout;
mod fault;
mod link;
mod meeting;

use std::io;
use std::net::{Ipv6Addr, TcpListener, TcpStream};
use std::path::PathBuf;
use std::time::Duration;

use damas_engine::{Engine, Level, Limits, Tables, book_action};
use damas_hub::dxp::{self, Request};
use damas_rules::{Action, Color, Game, Position};

use self::link::Link;
use self::meeting::Meeting;
use super::game_file::GameFile;
use super::resources::{
    self, DEFAULT_HASH_MEGABYTES, HASH_MEGABYTES, TABLE_PIECES, THREADS, fresh_seed,
};
use crate::context::Context;
use crate::failure::{Failure, io_cause};
use crate::output;
use crate::usage::number_in;

const NAME: &str = concat!("Damas ", env!("CARGO_PKG_VERSION"));
/// For a message that takes no thought, and the grace on a whole clock.
const ANSWER_TIME: Duration = Duration::from_secs(60);
const LOOPBACK: &str = "127.0.0.1";

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, value_name = "ADDRESS", num_args = 0..=1, default_missing_value = LOOPBACK)]
    connect: Option<String>,
    #[arg(long, value_name = "ADDRESS", num_args = 0..=1, default_missing_value = LOOPBACK)]
    #[arg(conflicts_with = "connect")]
    listen: Option<String>,
    #[arg(long, conflicts_with = "connect")]
    stay: bool,
    #[arg(long, value_parser = ["initiator", "follower"])]
    role: Option<String>,
    #[command(flatten)]
    proposal: Proposal,
    #[arg(long, value_name = "N", value_parser = number_in(1..=Level::TOP.number()))]
    level: Option<u8>,
    #[arg(long, value_name = "N", value_parser = number_in(1..=u32::MAX))]
    time_ms: Option<u32>,
    #[arg(long, value_name = "N", value_parser = number_in(THREADS))]
    threads: Option<usize>,
    #[arg(long, value_name = "N", value_parser = number_in(HASH_MEGABYTES))]
    hash: Option<usize>,
    #[arg(long, value_name = "N", value_parser = number_in(TABLE_PIECES))]
    tables: Option<u32>,
    #[arg(long, value_name = "FILE")]
    pdn: Option<PathBuf>,
    #[arg(long)]
    json: bool,
}

/// What an initiator asks for.
#[derive(clap::Args, Default, PartialEq)]
struct Proposal {
    #[arg(long, value_name = "N", value_parser = number_in(1..=100_000usize))]
    games: Option<usize>,
    #[arg(long, value_parser = ["white", "black"])]
    side: Option<String>,
    #[arg(long, value_name = "N", value_parser = number_in(0.1..=999.0))]
    minutes: Option<f64>,
    #[arg(long, value_name = "N", value_parser = number_in(0..=999u16))]
    moves: Option<u16>,
    #[arg(long)]
    fen: Vec<String>,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        let is_initiator =
            self.role.as_ref().map_or(self.connect.is_some(), |it| it == "initiator");
        if !is_initiator && self.proposal != Proposal::default() {
            return Err(Failure::Usage(context.language.text("dxp-follower-proposes")));
        }
        let requests = self.proposal.requests(context)?;
        let file = GameFile::create(context, self.pdn.as_deref())?;
        let mind = self.mind(context)?;
        let mut meeting = Meeting { context, mind, file, json: self.json, score: [0; 4] };

        let address = whole_address(self.connect.as_deref().or(self.listen.as_deref()));
        let unreachable = |error: io::Error| {
            let cause = match error.kind() {
                io::ErrorKind::ConnectionRefused => context.language.text("dxp-nobody-listens"),
                io::ErrorKind::AddrInUse => context.language.text("dxp-port-taken"),
                _ => io_cause(&error, context.language),
            };
            context.refuse(
                "dxp-no-connection",
                &[("address", (&address).into()), ("cause", cause.into())],
            )
        };
        let mut meet = |stream: io::Result<TcpStream>| {
            let link = stream.and_then(Link::open).map_err(unreachable)?;
            let met = if is_initiator {
                meeting.initiate(&link, &requests)
            } else {
                meeting.follow(&link)
            };
            meeting.tell_score().and(met)
        };
        if self.connect.is_some() {
            return meet(TcpStream::connect(&address));
        }
        let listener = TcpListener::bind(&address).map_err(unreachable)?;
        let bound = listener.local_addr().map_err(unreachable)?.to_string();
        output::note(&context.language.format("dxp-listening", &[("address", bound.into())]));
        loop {
            match meet(Ok(listener.accept().map_err(unreachable)?.0)) {
                Err(Failure::Input(cause)) if self.stay => context.warn(&cause),
                Ok(()) if self.stay => {}
                met => return met,
            }
        }
    }

    fn mind(&self, context: &Context) -> Result<Mind, Failure> {
        let mut engine = Engine::new();
        let memory = engine.try_set_hash_megabytes(self.hash.unwrap_or(DEFAULT_HASH_MEGABYTES));
        memory
            .map_err(|error| Failure::Input(resources::memory_refused(error, context.language)))?;
        engine.set_threads(self.threads.unwrap_or(1));
        let pieces = self.tables.unwrap_or_else(|| Tables::automatic_pieces(&dxp::rules()));
        let _preparing = output::progress(&context.language.text("analyze-preparing-tables"), None);
        engine.set_tables(resources::ready_tables(context, &dxp::rules(), pieces).up_to(pieces));
        let move_time = self.time_ms.map(|millis| Duration::from_millis(millis.into()));
        Ok(Mind { engine, level: self.level.and_then(Level::new), move_time, seed: 0 })
    }
}

impl Proposal {
    /// The colours alternate, and each position is played with both.
    fn requests(&self, context: &Context) -> Result<Vec<Request>, Failure> {
        let rules = dxp::rules();
        let read = |fen: &String| {
            Position::from_fen(rules, fen)
                .map_err(|error| Failure::Input(context.language.fen_error(&error, &rules)))
        };
        let mut starts = self.fen.iter().map(read).collect::<Result<Vec<_>, _>>()?;
        let games = self.games.unwrap_or(if starts.len() > 1 { 2 * starts.len() } else { 1 });
        starts.extend(starts.is_empty().then(|| Position::start(rules)));
        let minutes = self.minutes.unwrap_or(1.0);
        // The protocol has three characters for them.
        if minutes.to_string().len() > 3 {
            return Err(Failure::Usage(context.language.text("dxp-bad-minutes")));
        }
        let first = if self.side.as_deref() == Some("black") { Color::Black } else { Color::White };
        let request = |game: usize| Request {
            name: NAME.to_owned(),
            follower: if game.is_multiple_of(2) { !first } else { first },
            minutes,
            moves: self.moves.unwrap_or(0),
            start: starts[game / 2 % starts.len()],
        };
        Ok((0..games).map(request).collect())
    }
}

/// From a host, a port, both or neither.
fn whole_address(given: Option<&str>) -> String {
    match given.unwrap_or(LOOPBACK) {
        port if port.bytes().all(|byte| byte.is_ascii_digit()) => format!("{LOOPBACK}:{port}"),
        host if host.parse::<Ipv6Addr>().is_ok() => format!("[{host}]:{}", dxp::USUAL_PORT),
        whole if whole.contains(':') && !whole.ends_with(']') => whole.to_owned(),
        host => format!("{host}:{}", dxp::USUAL_PORT),
    }
}

/// What chooses our moves.
struct Mind {
    engine: Engine,
    /// `None` is full strength, for as long as the clock allows.
    level: Option<Level>,
    move_time: Option<Duration>,
    seed: u64,
}

impl Mind {
    fn begin_game(&mut self) {
        self.engine.clear();
        self.seed = fresh_seed();
    }

    fn choose(&mut self, game: &Game, limits: Limits) -> Option<Action> {
        match self.level {
            Some(level) => self.engine.choose_within(game, level, self.seed, &limits),
            None => book_action(game, self.seed).or_else(|| {
                let analysis = self.engine.analyze(game, &limits.quick_when_forced());
                analysis.best()?.actions.first().cloned()
            }),
        }
    }
}
