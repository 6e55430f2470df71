//! Where PDN is written: standard output, or a new file.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};

use indicatif::ProgressBar;

use crate::context::Context;
use crate::failure::Failure;
use crate::output;

#[derive(clap::Args)]
pub struct Destination {
    #[arg(short = 'o', long = "output", value_name = "FILE")]
    pdn_output: Option<PathBuf>,
}

impl Destination {
    pub fn open<'a>(&'a self, context: &'a Context) -> Result<Sink<'a>, Failure> {
        let path = self.pdn_output.as_deref().filter(|path| path.as_os_str() != "-");
        let out: Box<dyn Write> = match path {
            None => Box::new(io::stdout()),
            Some(path) => Box::new(File::create_new(path).map_err(|error| match error.kind() {
                ErrorKind::AlreadyExists => {
                    context.refuse("pdn-output-exists", &[("path", path.to_string_lossy().into())])
                }
                _ => context.file_failure(path, &error),
            })?),
        };
        let is_screen = path.is_none() && io::stdout().is_terminal();
        Ok(Sink { context, unfinished: path, out: BufWriter::new(out), is_screen, left_out: 0 })
    }
}

pub struct Sink<'a> {
    context: &'a Context,
    /// The file, which is removed unless it is finished.
    unfinished: Option<&'a Path>,
    out: BufWriter<Box<dyn Write>>,
    is_screen: bool,
    left_out: u64,
}

impl Sink<'_> {
    /// Writes a game, and the blank line after it.
    pub fn write(&mut self, pdn: &str, progress: &ProgressBar) -> Result<(), Failure> {
        if self.is_screen {
            return Ok(progress.suspend(|| output::line(pdn))?);
        }
        writeln!(self.out, "{pdn}").map_err(|error| self.failure(error))
    }

    /// Counts a game that could not be written.
    pub fn leave_out(&mut self) {
        self.left_out += 1;
    }

    /// Keeps what was written, and fails if any game was left out.
    pub fn finish(mut self) -> Result<(), Failure> {
        self.out.flush().map_err(|error| self.failure(error))?;
        self.unfinished = None;
        match self.left_out {
            0 => Ok(()),
            count => Err(self.context.refuse("pdn-left-out", &[("count", count.into())])),
        }
    }

    fn failure(&self, error: io::Error) -> Failure {
        match self.unfinished {
            Some(path) => self.context.file_failure(path, &error),
            None => error.into(),
        }
    }
}

impl Drop for Sink<'_> {
    fn drop(&mut self) {
        if let Some(path) = self.unfinished {
            // The failure that led here is the one to tell.
            let _ = fs::remove_file(path);
        }
    }
}
