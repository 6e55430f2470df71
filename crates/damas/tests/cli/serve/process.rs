use std::io::{BufRead, BufReader, Lines, Read};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value, json};
use ureq::Agent;

use crate::support::Damas;

pub const SERVE: [&str; 4] = ["serve", "--port", "0", "--no-open"];

/// A running server. Dropping it is a SIGKILL.
pub struct Served {
    pub child: Child,
    pub stdout: Lines<BufReader<ChildStdout>>,
    pub api: Api,
}

#[derive(Clone)]
pub struct Api {
    pub url: String,
    pub agent: Agent,
}

impl Served {
    pub fn start(damas: &Damas) -> Self {
        Self::of(&mut damas.command(&SERVE))
    }

    pub fn of(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut stdout = BufReader::new(child.stdout.take().unwrap()).lines();
        let url = stdout.next().expect("the server prints its address").unwrap();
        // A server that refuses before it has read a body may close the connection unannounced.
        let agent = Agent::config_builder()
            .max_idle_connections(0)
            .http_status_as_error(false)
            .proxy(None)
            .build()
            .into();
        Self { child, stdout, api: Api { url, agent } }
    }

    /// Kills it if it still runs, and gives all that it wrote to standard error.
    pub fn messages(mut self) -> String {
        self.child.kill().unwrap();
        let mut messages = String::new();
        self.child.stderr.take().unwrap().read_to_string(&mut messages).unwrap();
        messages
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

impl Api {
    /// The id, seats and invitations.
    pub fn new_game(&self, request: Value) -> Value {
        let (status, game) = self.post("", "", request).unwrap();
        assert_eq!(status, 201, "{game}");
        game
    }

    pub fn state(&self, game: &Value) -> Option<Value> {
        let url = format!("{}/api/games/{}", self.url, game["id"].as_str()?);
        serde_json::from_str(&self.agent.get(url).call().ok()?.body_mut().read_to_string().ok()?)
            .ok()
    }

    /// Acts in `state` for the side to move. `None` if the server did not answer.
    pub fn act(&self, game: &Value, state: &Value, action: &str) -> Option<(u16, Value)> {
        let (id, token) = (game["id"].as_str()?, game["seats"][state["turn"].as_str()?].as_str()?);
        self.post(
            &format!("/{id}/actions"),
            token,
            json!({ "seq": state["seq"], "action": action }),
        )
    }

    fn post(&self, path: &str, token: &str, body: Value) -> Option<(u16, Value)> {
        let request = self.agent.post(format!("{}/api/games{path}", self.url));
        let mut response = request
            .header("authorization", format!("Bearer {token}"))
            .send(body.to_string())
            .ok()?;
        let body = serde_json::from_str(&response.body_mut().read_to_string().ok()?).ok()?;
        Some((response.status().as_u16(), body))
    }
}

/// A shell script with networks and mounts of its own, in which `$DAMAS` is the program. `None`
/// where the system allows no such namespaces.
#[cfg(target_os = "linux")]
pub fn isolated(damas: &Damas, script: &str) -> Option<Command> {
    let shell = |script: &str| {
        let mut shell = Command::new("unshare");
        shell.args(["--map-root-user", "--net", "--mount", "bash", "-ec", script]);
        shell.env("DAMAS", env!("CARGO_BIN_EXE_damas")).env("DAMAS_DATA", damas.data.path());
        shell
    };
    let trial = shell("ip link add near type veth peer name far; command -v curl").output();
    if !trial.is_ok_and(|trial| trial.status.success()) {
        eprintln!("skipped: this needs unshare, ip, curl and user namespaces");
        return None;
    }
    Some(shell(script))
}
