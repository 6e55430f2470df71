//! A Hub 2 engine in a process of its own.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use damas_hub::Message;
use damas_rules::{Game, Rules};

use super::fault::Fault;
use super::player::{Effort, Player, Reply, processor_time_of};
use crate::output::excerpt;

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
        rules: Rules,
        effort: Effort,
        parameters: &[(String, String)],
    ) -> Result<HubPlayer, Fault> {
        let mut player = HubPlayer::spawn(command, effort)?;
        player.send(Message::new("hub"))?;
        let declared: HashMap<_, _> = (player.read_through("wait", SHORT_WAIT)?.iter())
            .filter(|message| message.command() == "param")
            .filter_map(|param| Some((param.get("name")?.to_owned(), param.clone())))
            .collect();

        let variant = rules.variant();
        let variants = declared.get("variant").and_then(|param| param.get("values"));
        if variants.is_some_and(|names| names.split(' ').any(|name| name == variant.name())) {
            player.set("variant", variant.name())?;
        }
        let house_rules = rules.house_rules().into_iter().map(|(rule, value)| (rule.key(), value));
        let own = parameters.iter().map(|(name, value)| (name.as_str(), value.as_str()));
        for (name, value) in house_rules.chain(own) {
            if !declared.contains_key(name) {
                return Err(Fault::new("match-no-such-key").with("name", name));
            }
            player.set(name, value)?;
        }
        player.send(Message::new("init"))?;
        player.read_through("ready", LONG_WAIT)?;
        Ok(player)
    }

    fn spawn(command: &str, effort: Effort) -> Result<HubPlayer, Fault> {
        // Between double quotes, spaces part nothing. A backslash is itself, as in Windows paths.
        let mut words = command.split('"').enumerate().flat_map(|(index, part)| match index % 2 {
            0 => part.split_whitespace().collect(),
            _ => vec![part],
        });
        let program = words.next().ok_or(Fault::new("match-empty-command"))?;
        let mut process = (Command::new(program).args(words))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .map_err(|error| Fault::file(program, error))?;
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

    fn set(&mut self, name: &str, value: &str) -> Result<(), Fault> {
        self.send(Message::new("set-param").with("name", name).with("value", value))
    }

    fn send(&mut self, message: Message) -> Result<(), Fault> {
        self.input
            .write_all(format!("{message}\n").as_bytes())
            .map_err(|_| Fault::new("match-engine-ended"))
    }

    /// All that the engine says, up to and including the awaited command.
    fn read_through(&self, awaited: &str, patience: Duration) -> Result<Vec<Message>, Fault> {
        let deadline = Instant::now() + patience;
        let mut messages: Vec<Message> = Vec::new();
        while messages.last().is_none_or(|last| last.command() != awaited) {
            match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(message) if message.command() == "error" => {
                    let text = message.get("message").unwrap_or_default();
                    return Err(Fault::new("match-engine-said").with("text", text));
                }
                Ok(message) => messages.push(message),
                Err(RecvTimeoutError::Timeout) => {
                    let fault = Fault::new("match-engine-silent").with("awaited", awaited);
                    return Err(fault.with("seconds", patience.as_secs()));
                }
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(Fault::new("match-engine-ended"));
                }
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
    fn begin_game(&mut self, _seed: u64) -> Result<(), Fault> {
        // The ping keeps the clearing of its memory off its first move's time.
        self.send(Message::new("new-game"))?;
        self.send(Message::new("ping"))?;
        self.read_through("pong", SHORT_WAIT).map(drop)
    }

    fn reply(&mut self, game: &Game) -> Result<Reply, Fault> {
        let start = damas_hub::position_text(game.start());
        let moves = damas_hub::moves_text(game.actions(), game.rules());
        self.send(Message::new("pos").with("pos", start).with("moves", moves))?;
        self.send(self.level())?;
        self.send(Message::new("go").with_flag("think"))?;

        let patience = self.effort.time().map_or(LONG_WAIT, |time| time + SHORT_WAIT);
        let said = self.read_through("done", patience)?;
        let text = said.last().and_then(|done| done.get("move")).unwrap_or_default();
        let action = damas_hub::find_action(game, text)
            .ok_or_else(|| Fault::new("match-illegal-move").with("move", excerpt(text)))?;
        let nodes = said.iter().rev().find_map(|info| info.get("nodes")?.parse().ok());
        Ok(Reply { action, nodes: nodes.unwrap_or(0) })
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
