//! Learning an evaluation from self-play: generate games, fit a network to them, and go round again.

mod fit;
mod folder;
mod model;
mod quantise;
mod sample;
mod self_play;

use std::fs;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result};
use damas_engine::training::network::Network;
use damas_engine::{Stop, Tables};
use damas_rules::Rules;

use folder::Folder;
use model::Model;

use crate::rules::RulesArgs;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Adds one shard of self-play to a training folder.
    Generate {
        #[command(flatten)]
        run: Run,
        #[command(flatten)]
        play: self_play::Settings,
    },
    /// Fits the folder's network to its latest shards.
    Fit {
        #[command(flatten)]
        run: Run,
        #[command(flatten)]
        fit: fit::Settings,
    },
    /// Generates and fits in turn, until the folder has so many shards. Stop it at any time and run it again.
    Train {
        #[command(flatten)]
        run: Run,
        #[arg(long)]
        shards: usize,
        #[command(flatten)]
        play: self_play::Settings,
        #[command(flatten)]
        fit: fit::Settings,
    },
}

#[derive(clap::Args)]
pub struct Run {
    #[command(flatten)]
    rules: RulesArgs,
    /// Holds the shards, the network in training (model.f32) and its quantised form (latest.net).
    #[arg(long)]
    folder: PathBuf,
    /// A weights file for a new folder to start from, in place of the hand-written terms.
    #[arg(long)]
    from: Option<PathBuf>,
}

impl Run {
    fn open(self) -> Result<(Rules, Folder)> {
        let rules = self.rules.rules()?;
        let folder = Folder::open(self.folder)?;
        if let (Some(path), None) = (self.from, folder.model()?) {
            let bytes = fs::read(&path).with_context(|| format!("reading {}", path.display()))?;
            let network = Network::from_bytes(&bytes)
                .with_context(|| format!("{} is not a weights file", path.display()))?;
            folder.save_model(&Model::from_network(&network))?;
        }
        Ok((rules, folder))
    }
}

pub fn run(command: Command) -> Result<()> {
    match command {
        Command::Generate { run, play } => {
            run.open().and_then(|(rules, folder)| generate(rules, &folder, &play))
        }
        Command::Fit { run, fit } => {
            run.open().and_then(|(rules, folder)| fit::fit(rules, &folder, &fit))
        }
        Command::Train { run, shards, play, fit } => {
            let (rules, folder) = run.open()?;
            while folder.shard_count() < shards {
                generate(rules, &folder, &play)?;
                fit::fit(rules, &folder, &fit)?;
            }
            Ok(())
        }
    }
}

fn generate(rules: Rules, folder: &Folder, settings: &self_play::Settings) -> Result<()> {
    let (started, shard) = (Instant::now(), folder.shard_count());
    // Larger tables have no distances, and so would not teach how to make progress in a win.
    let pieces = Tables::automatic_pieces(&rules);
    let tables = Tables::in_folder(folder.tables()).up_to(pieces);
    tables.build(&rules, pieces, |_| {}, &Stop::new())?;
    let (samples, games) =
        self_play::play(rules, folder.evaluation()?, tables, settings, shard as u64)?;
    folder.add_shard(&samples)?;
    eprintln!(
        "shard {shard}: {} positions from {games} games in {:.0?}",
        samples.len(),
        started.elapsed()
    );
    Ok(())
}
