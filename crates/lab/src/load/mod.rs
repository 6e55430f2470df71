//! Plays many link games at once against a server of its own on loopback, then kills that server
//! and checks that every acknowledged move is there after a restart.

mod api;
mod game;
mod report;
mod server;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, ensure};
use futures_util::{StreamExt, TryStreamExt, stream};
use tempfile::TempDir;
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::Instant;

use api::Api;
use game::{Played, Schedule, Table};
use report::Report;
use server::Server;

/// Games being set up, or checked, at one time.
const CONCURRENCY: usize = 64;

#[derive(clap::Args)]
pub struct Args {
    /// The program to test.
    #[arg(long, default_value = "target/release/damas")]
    damas: PathBuf,
    /// Simultaneous games, with two sockets each. A list makes one run for each.
    #[arg(long, default_value = "500", value_delimiter = ',', value_parser = clap::value_parser!(u32).range(1..=25_000))]
    games: Vec<u32>,
    /// The time between one game's moves. A list makes one run for each.
    #[arg(long, default_value = "5000", value_delimiter = ',', value_parser = clap::value_parser!(u64).range(10..=60_000))]
    period_ms: Vec<u64>,
    /// How long each run is measured for.
    #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u64).range(1..=3600))]
    seconds: u64,
    /// Each game first plays a random number of plies up to this, so that they are of mixed ages.
    #[arg(long, default_value_t = 40)]
    opening_plies: u32,
    /// Where the temporary data folder goes. It must be on a real disk for syncs to mean anything.
    #[arg(long, default_value = "target")]
    scratch: PathBuf,
}

pub fn run(args: Args) -> Result<()> {
    let files = rlimit::increase_nofile_limit(u64::MAX)?;
    // One thread leaves the server as much of the machine as can be.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    println!("{}", Report::HEADING);
    for &games in &args.games {
        ensure!(
            u64::from(games) * 2 + 1000 <= files,
            "{games} games need more than {files} open files"
        );
        for period in args.period_ms.iter().copied().map(Duration::from_millis) {
            let report = runtime.block_on(measure(&args, games, period))?;
            println!("{report}");
            ensure!(report.lost == 0, "acknowledged moves were lost");
        }
    }
    Ok(())
}

async fn measure(args: &Args, games: u32, period: Duration) -> Result<Report> {
    let data = TempDir::new_in(&args.scratch)?;
    let server = Server::start(&args.damas, data.path())?;
    let length = Duration::from_secs(args.seconds);
    let (played, elapsed) =
        play(Arc::new(Api::new(server.address)), args, games, period, length).await?;
    let peak_bytes = server.peak_memory();
    drop(server);

    let restarted = Server::start(&args.damas, data.path())?;
    let api = Api::new(restarted.address);
    let checks = stream::iter(played.iter().flat_map(|played| &played.games))
        .map(|game| game.count_lost(&api));
    let lost: Vec<usize> = checks.buffer_unordered(CONCURRENCY).try_collect().await?;
    let latencies = played.into_iter().flat_map(|played| played.latencies).collect();
    Ok(Report { games, period, elapsed, latencies, peak_bytes, lost: lost.into_iter().sum() })
}

/// Sets every table up, and only then starts them, spread evenly over the period.
async fn play(
    api: Arc<Api>,
    args: &Args,
    games: u32,
    period: Duration,
    length: Duration,
) -> Result<(Vec<Played>, Duration)> {
    let (starter, start) = watch::channel(None);
    let mut tables = JoinSet::new();
    let opening = stream::iter(0..games)
        .map(|index| Table::open(Arc::clone(&api), index.into(), args.opening_plies));
    let mut opened = opening.buffer_unordered(CONCURRENCY);
    while let Some(table) = opened.try_next().await? {
        let offset = period * tables.len() as u32 / games;
        tables.spawn(table.play(start.clone(), Schedule { offset, period, length }));
    }
    let started = Instant::now() + Duration::from_secs(1);
    starter.send(Some(started))?;

    let mut finished = Vec::new();
    while let Some(table) = tables.join_next().await {
        finished.push(table??);
    }
    // The sockets close only now, so that their closing is not part of anybody's last move.
    Ok((finished.into_iter().map(Table::leave).collect(), started.elapsed()))
}
