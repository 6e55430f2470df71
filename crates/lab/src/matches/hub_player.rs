//! A Hub 2 engine in a process of its own.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use damas_hub::Message;
use damas_rules::{Game, Variant};

use super::player::{Effort, Player, Reply, processor_time_of};

/// Long enough to build endgame tables, or to search with no time limit.
const LONG_WAIT: Duration = Duration::from_secs(900);
/// An engine that is this late has hung.
const SHORT_WAIT: Duration = Duration::from_secs(20);

pub struct HubPlayer {
    process: Child,
    input: ChildStdin,
    output: Receiver<Message>,
    effort: Effort,
}

impl HubPlayer {
    pub fn start(
        command: &str,
        variant: Variant,
        effort: Effort,
        parameters: &[(String, String)],
    ) -> Result<HubPlayer> {
        let mut player = HubPlayer::spawn(command, effort)?;
        player.send(Message::new("hub"))?;
        let declared: HashMap<_, _> = (player.read_through("wait", SHORT_WAIT)?.iter())
            .filter(|message| message.command() == "param")
            .filter_map(|param| Some((param.get("name")?.to_owned(), param.clone())))
            .collect();

        let variants = declared.get("variant").and_then(|param| param.get("values"));
        if variants.is_some_and(|names| names.split(' ').any(|name| name == variant.name())) {
            player.set("variant", variant.name())?;
        }
        for (name, value) in parameters {
            ensure!(declared.contains_key(name), "it declares no parameter {name:?}");
            player.set(name, value)?;
        }
        player.send(Message::new("init"))?;
        player.read_through("ready", LONG_WAIT)?;
        Ok(player)
    }

    fn spawn(command: &str, effort: Effort) -> Result<HubPlayer> {
        let mut words = command.split_whitespace();
        let mut command = Command::new(words.next().context("the command is empty")?);
        let mut process =
            command.args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let input = process.stdin.take().expect("it is piped");
        let lines = BufReader::new(process.stdout.take().expect("it is piped")).split(b'\n');
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            (lines.map_while(Result::ok))
                .filter_map(|line| String::from_utf8_lossy(&line).parse().ok())
                .try_for_each(|message| sender.send(message))
        });
        Ok(HubPlayer { process, input, output, effort })
    }

    fn set(&mut self, name: &str, value: &str) -> Result<()> {
        self.send(Message::new("set-param").with("name", name).with("value", value))
    }

    fn send(&mut self, message: Message) -> Result<()> {
        self.input.write_all(format!("{message}\n").as_bytes()).context("it stopped listening")
    }

    /// All that the engine says, up to and including the awaited command.
    fn read_through(&self, awaited: &str, patience: Duration) -> Result<Vec<Message>> {
        let deadline = Instant::now() + patience;
        let mut messages: Vec<Message> = Vec::new();
        while messages.last().is_none_or(|last| last.command() != awaited) {
            match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(message) if message.command() == "error" => bail!("it said: {message}"),
                Ok(message) => messages.push(message),
                Err(RecvTimeoutError::Timeout) => bail!("no {awaited:?} within {patience:?}"),
                Err(RecvTimeoutError::Disconnected) => bail!("it ended before {awaited:?}"),
            }
        }
        Ok(messages)
    }

    fn level(&self) -> Message {
        let limits = [
            ("move-time", self.effort.time().map(|time| time.as_secs_f64().to_string())),
            ("nodes", self.effort.nodes.map(|nodes| nodes.to_string())),
            ("depth", self.effort.depth.map(|depth| depth.to_string())),
        ];
        let given = limits.into_iter().filter_map(|(name, limit)| Some((name, limit?)));
        given.fold(Message::new("level"), |level, (name, limit)| level.with(name, limit))
    }
}

impl Player for HubPlayer {
    fn begin_game(&mut self, _seed: u64) -> Result<()> {
        // The ping keeps the clearing of its memory off its first move's time.
        self.send(Message::new("new-game"))?;
        self.send(Message::new("ping"))?;
        self.read_through("pong", SHORT_WAIT).map(drop)
    }

    fn reply(&mut self, game: &Game) -> Result<Reply> {
        let start = damas_hub::position_text(game.start());
        let moves = damas_hub::moves_text(game.actions(), game.rules());
        self.send(Message::new("pos").with("pos", start).with("moves", moves))?;
        self.send(self.level())?;
        self.send(Message::new("go").with_flag("think"))?;

        let patience = self.effort.time().map_or(LONG_WAIT, |time| time + SHORT_WAIT);
        let said = self.read_through("done", patience)?;
        let text = said.last().and_then(|done| done.get("move")).context("it gave no move")?;
        let played = damas_hub::find_move(game.position(), text)
            .with_context(|| format!("{text} is illegal"))?;
        let nodes = said.iter().rev().find_map(|info| info.get("nodes")?.parse().ok());
        Ok(Reply { action: played.into(), nodes: nodes.unwrap_or(0) })
    }

    fn processor_time(&self) -> Option<Duration> {
        processor_time_of(self.process.id())
    }
}

impl Drop for HubPlayer {
    fn drop(&mut self) {
        // It may have crashed or hung, so nothing here can be relied on to succeed.
        let _ = self.send(Message::new("quit"));
        let _ = self.read_through("the end of its output", Duration::from_secs(1));
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
