//! Where PDN is written: standard output, or a new file.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::PathBuf;

use indicatif::ProgressBar;

use crate::context::Context;
use crate::failure::Failure;
use crate::new_file::{NewFile, Readers};
use crate::output;

#[derive(clap::Args)]
pub struct Destination {
    #[arg(short = 'o', long = "output", value_name = "FILE")]
    pdn_output: Option<PathBuf>,
}

impl Destination {
    pub fn open<'a>(&'a self, context: &'a Context) -> Result<Sink<'a>, Failure> {
        let path = self.pdn_output.as_deref().filter(|path| path.as_os_str() != "-");
        let create = |path| NewFile::create(context, path, Readers::Usual);
        let file = path.map(create).transpose()?;
        let out: Box<dyn Write> = match &file {
            None => Box::new(io::stdout()),
            Some(file) => Box::new(file.writer()?),
        };
        let is_screen = path.is_none() && io::stdout().is_terminal();
        Ok(Sink { context, file, out: BufWriter::new(out), is_screen, left_out: 0, faults: 0 })
    }
}

pub struct Sink<'a> {
    context: &'a Context,
    out: BufWriter<Box<dyn Write>>,
    file: Option<NewFile<'a>>,
    is_screen: bool,
    left_out: u64,
    faults: u64,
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

    /// Counts a game that was written with its error in it.
    pub fn note_fault(&mut self) {
        self.faults += 1;
    }

    /// Keeps what was written, and fails if any game was left out or has an error.
    pub fn finish(mut self) -> Result<(), Failure> {
        self.out.flush().map_err(|error| self.failure(error))?;
        self.file.map(NewFile::finish).transpose()?;
        match (self.left_out, self.faults) {
            (0, 0) => Ok(()),
            (0, count) => {
                Err(self.context.refuse("library-downloaded-faults", &[("count", count.into())]))
            }
            (count, _) => Err(self.context.refuse("pdn-left-out", &[("count", count.into())])),
        }
    }

    fn failure(&self, error: io::Error) -> Failure {
        match &self.file {
            Some(file) => file.failure(&error),
            None => error.into(),
        }
    }
}
