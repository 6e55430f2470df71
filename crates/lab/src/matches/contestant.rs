//! A player as the command line describes it.

use std::path::PathBuf;
use std::str::FromStr;
use std::{fmt, fs};

use anyhow::{Context, Error, Result, bail, ensure};
use damas_engine::Level;
use damas_engine::training::{Evaluation, network::Network};
use damas_rules::Rules;

use super::hub_player::HubPlayer;
use super::local_player::{EnginePlayer, RandomPlayer};
use super::player::{Effort, Player};

pub const HELP: &str = "\
A player is KIND[,KEY=VALUE]..., where KIND is one of:
  shipped        the engine at full strength
  handwritten    the same with the hand-written evaluation
  net:FILE       the same with a network's weights
  level:N        a level from 1 to 10
  random         any legal move
  hub:COMMAND    a Hub 2 engine; the command is split at spaces
The keys time-ms, nodes and depth replace the match's limits for that player. Other keys are
parameters: hash (MB), threads, tables (pieces; none unless given) and book (1 lets levels 9
and 10 use it), or whatever a Hub engine declares.";

#[derive(Clone)]
pub struct Contestant {
    description: String,
    kind: Kind,
    own_effort: Effort,
    parameters: Vec<(String, String)>,
}

#[derive(Clone)]
enum Kind {
    Shipped,
    Handwritten,
    Network(PathBuf),
    Level(Level),
    Random,
    Hub(String),
}

impl Contestant {
    /// Starts a player, ready for its first game.
    pub fn start(&self, rules: Rules, match_effort: Effort) -> Result<Box<dyn Player>> {
        let effort = if self.own_effort.is_limited() { self.own_effort } else { match_effort };
        self.player(rules, effort).with_context(|| format!("starting {self}"))
    }

    fn player(&self, rules: Rules, effort: Effort) -> Result<Box<dyn Player>> {
        let limits_itself = matches!(self.kind, Kind::Level(_) | Kind::Random);
        ensure!(effort.is_limited() || limits_itself, "give --time-ms, --nodes or --depth");
        let engine = |evaluation, level| {
            EnginePlayer::new(evaluation, level, rules, effort, &self.parameters)
        };
        Ok(match &self.kind {
            Kind::Shipped => Box::new(engine(Evaluation::Shipped, None)?),
            Kind::Handwritten => Box::new(engine(Evaluation::Handwritten, None)?),
            Kind::Network(file) => {
                let network = Network::from_bytes(&fs::read(file)?).context("not a network")?;
                Box::new(engine(Evaluation::Network(network.into()), None)?)
            }
            Kind::Level(level) => Box::new(engine(Evaluation::Shipped, Some(*level))?),
            Kind::Random => Box::new(RandomPlayer::new()),
            Kind::Hub(command) => {
                ensure!(rules.house_rules().is_empty(), "Hub cannot set house rules");
                Box::new(HubPlayer::start(command, rules.variant(), effort, &self.parameters)?)
            }
        })
    }
}

impl FromStr for Contestant {
    type Err = Error;

    fn from_str(description: &str) -> Result<Contestant> {
        let mut parts = description.split(',');
        let kind = parts.next().unwrap_or_default().parse()?;
        let (mut own_effort, mut parameters) = (Effort::default(), Vec::new());
        for setting in parts {
            let (key, value) =
                setting.split_once('=').with_context(|| format!("{setting:?} is not KEY=VALUE"))?;
            let number = || value.parse().with_context(|| format!("{key} takes a whole number"));
            match key {
                "time-ms" => own_effort.time_ms = Some(number()?),
                "nodes" => own_effort.nodes = Some(number()?),
                "depth" => own_effort.depth = Some(number()?.try_into()?),
                _ => parameters.push((key.to_owned(), value.to_owned())),
            }
        }
        Ok(Contestant { description: description.to_owned(), kind, own_effort, parameters })
    }
}

impl FromStr for Kind {
    type Err = Error;

    fn from_str(text: &str) -> Result<Kind> {
        Ok(match text.split_once(':').unwrap_or((text, "")) {
            ("shipped", "") => Kind::Shipped,
            ("handwritten", "") => Kind::Handwritten,
            ("random", "") => Kind::Random,
            ("net", file) => Kind::Network(file.into()),
            ("level", number) => Kind::Level(
                number.parse().ok().and_then(Level::new).context("levels go from 1 to 10")?,
            ),
            ("hub", command) => Kind::Hub(command.to_owned()),
            _ => bail!("{text:?} is no kind of player\n\n{HELP}"),
        })
    }
}

impl fmt::Display for Contestant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.description)
    }
}
