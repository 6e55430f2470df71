//! The server under test, as a child process.

use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result};

/// Dropping it kills the process, with no chance to save anything.
pub struct Server {
    process: Child,
    pub address: SocketAddr,
}

impl Server {
    pub fn start(damas: &Path, data: &Path) -> Result<Self> {
        let mut command = Command::new(damas);
        command.args(["serve", "--port", "0", "--no-open", "--data"]).arg(data);
        let spawned = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let process = spawned.with_context(|| format!("cannot run {}", damas.display()))?;
        let mut server = Self { process, address: ([127, 0, 0, 1], 0).into() };

        let mut url = String::new();
        BufReader::new(server.process.stdout.as_mut().context("no output")?).read_line(&mut url)?;
        let port = url.trim().rsplit(':').next().and_then(|port| port.parse().ok());
        server.address.set_port(port.context("the server printed no address")?);
        Ok(server)
    }

    /// The most bytes that it has had resident. Only Linux tells.
    pub fn peak_memory(&self) -> Option<u64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.process.id())).ok()?;
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
        Some(peak.trim().strip_suffix(" kB")?.parse::<u64>().ok()? * 1024)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
