use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

/// The program in an English locale, with a data folder of its own.
pub struct Damas {
    pub data: TempDir,
}

#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

/// Runs the program once, with no input.
pub fn damas(arguments: &[&str]) -> Run {
    Damas::new().run(arguments, "")
}

impl Damas {
    pub fn new() -> Self {
        Self { data: TempDir::new().unwrap() }
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_damas"));
        command.args(arguments).env("DAMAS_DATA", self.data.path());
        command.env_remove("LANGUAGE").env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
        command.env("LC_ALL", "en_GB.UTF-8").env_remove("LC_MESSAGES").env_remove("LANG");
        command
    }

    pub fn run(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
        Run::of(&mut self.command(arguments), input.as_ref())
    }
}

impl Run {
    pub fn of(command: &mut Command, input: &[u8]) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let output = std::thread::scope(|scope| {
            // The program may end without reading all of it.
            scope.spawn(move || stdin.write_all(input));
            child.wait_with_output().unwrap()
        });
        Self {
            status: output.status.code().expect("no signal ended the program"),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// Standard output, after checking that the program succeeded.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.status, 0, "{self:#?}");
        self.stdout
    }

    /// Standard error, after checking the exit status.
    #[track_caller]
    pub fn failure(self, status: i32) -> String {
        assert_eq!(self.status, status, "{self:#?}");
        self.stderr
    }

    /// Each line of standard output, as JSON.
    pub fn json_lines(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}
