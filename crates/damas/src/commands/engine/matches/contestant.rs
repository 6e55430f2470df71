//! A player as the command line describes it: `KIND[,KEY=VALUE]...`.

use std::str::FromStr;
use std::{fmt, fs};

use damas_engine::Level;
use damas_engine::training::Evaluation;
use damas_engine::training::network::Network;
use damas_rules::Rules;

use super::fault::{Fault, number};
use super::hub_player::HubPlayer;
use super::local_player::{EnginePlayer, RandomPlayer};
use super::player::{Effort, LIMITS, Player};

pub struct Contestant {
    description: String,
    kind: Kind,
    own_effort: Effort,
    parameters: Vec<(String, String)>,
}

enum Kind {
    Shipped,
    Handwritten,
    Network(String),
    Level(Level),
    Random,
    Hub(String),
}

impl Contestant {
    /// Starts a player, ready for its first game.
    pub fn start(&self, rules: Rules, match_effort: Effort) -> Result<Box<dyn Player>, Fault> {
        let effort = if self.own_effort.is_limited() { self.own_effort } else { match_effort };
        let failed = |cause| Fault::new("match-cannot-start").with("player", self).because(cause);
        self.player(rules, effort).map_err(failed)
    }

    fn player(&self, rules: Rules, effort: Effort) -> Result<Box<dyn Player>, Fault> {
        if !effort.is_limited() && !matches!(self.kind, Kind::Level(_) | Kind::Random) {
            return Err(Fault::new("match-no-limit"));
        }
        let engine = |evaluation, level| {
            EnginePlayer::new(evaluation, level, rules, effort, &self.parameters)
        };
        Ok(match &self.kind {
            Kind::Shipped => Box::new(engine(Evaluation::Shipped, None)?),
            Kind::Handwritten => Box::new(engine(Evaluation::Handwritten, None)?),
            Kind::Network(file) => {
                let bytes = fs::read(file).map_err(|error| Fault::file(file, error))?;
                let network =
                    Network::from_bytes(&bytes).ok_or(Fault::new("match-not-a-network"))?;
                Box::new(engine(Evaluation::Network(network.into()), None)?)
            }
            Kind::Level(level) => Box::new(engine(Evaluation::Shipped, Some(*level))?),
            Kind::Random => match self.parameters.first() {
                Some((name, _)) => return Err(Fault::new("match-no-such-key").with("name", name)),
                None => Box::new(RandomPlayer::new()),
            },
            Kind::Hub(command) => {
                Box::new(HubPlayer::start(command, rules, effort, &self.parameters)?)
            }
        })
    }
}

impl FromStr for Contestant {
    type Err = Fault;

    fn from_str(description: &str) -> Result<Contestant, Fault> {
        let mut parts = description.split(',');
        let kind = parts.next().unwrap_or_default().parse()?;
        let (mut own_effort, mut parameters) = (Effort::default(), Vec::new());
        for setting in parts {
            let misshapen = || Fault::new("match-key-form").with("text", setting);
            let (key, value) = setting.split_once('=').ok_or_else(misshapen)?;
            match key {
                "time-ms" => own_effort.time_ms = Some(number(key, value, LIMITS)?),
                "nodes" => own_effort.nodes = Some(number(key, value, LIMITS)?),
                "depth" => own_effort.depth = Some(number(key, value, LIMITS)?),
                _ => parameters.push((key.to_owned(), value.to_owned())),
            }
        }
        Ok(Contestant { description: description.to_owned(), kind, own_effort, parameters })
    }
}

impl FromStr for Kind {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Kind, Fault> {
        Ok(match text.split_once(':').unwrap_or((text, "")) {
            ("shipped", "") => Kind::Shipped,
            ("handwritten", "") => Kind::Handwritten,
            ("random", "") => Kind::Random,
            ("net", file) => Kind::Network(file.to_owned()),
            ("level", level) => {
                let level = number("level", level, 1..=Level::TOP.number())?;
                Kind::Level(Level::new(level).unwrap_or(Level::TOP))
            }
            ("hub", command) => Kind::Hub(command.to_owned()),
            _ => return Err(Fault::new("match-no-such-kind").with("text", text)),
        })
    }
}

impl fmt::Display for Contestant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.description)
    }
}
