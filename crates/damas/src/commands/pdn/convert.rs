//! `damas pdn convert`: rewrites games as standard PDN.

use std::path::PathBuf;

use super::input::Reading;
use super::sink::Destination;
use crate::context::Context;
use crate::failure::Failure;
use crate::output;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    destination: Destination,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        let named = self.files.iter().map(|path| Some(path.as_path()));
        let mut sink = self.destination.open(context)?;
        for path in named.chain(self.files.is_empty().then_some(None)) {
            let mut games = self.reading.open(path, context)?;
            while let Some((_, game)) = games.next() {
                match game {
                    Ok(record) => sink.write(&record.to_string(), &games.progress)?,
                    Err(error) => {
                        sink.leave_out();
                        let message = output::printable(&games.describe(&error));
                        games.progress.suspend(|| output::note(&message));
                    }
                }
            }
        }
        sink.finish()
    }
}
