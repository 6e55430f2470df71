//! Reading the games of a file or of standard input, with a progress bar and warnings.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, BufRead, IsTerminal, Read};
use std::path::{Path, PathBuf};

use damas_pdn::{Fault, ReadError, Reader, Record, Remark};
use indicatif::ProgressBar;

use crate::context::Context;
use crate::failure::{Failure, io_cause};
use crate::{output, position};

#[derive(clap::Args)]
pub struct Input {
    #[arg(value_name = "FILE")]
    pdn_file: Option<PathBuf>,
    #[command(flatten)]
    reading: Reading,
}

impl Input {
    pub fn games<'a>(&self, context: &'a Context) -> Result<Games<'a>, Failure> {
        self.reading.open(self.pdn_file.as_deref(), context)
    }
}

/// What the reader is told, and need not infer.
#[derive(clap::Args)]
pub struct Reading {
    #[arg(long, value_name = "NAME")]
    variant: Option<String>,
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
}

impl Reading {
    /// Fails if the input is not PDN at all.
    pub fn open<'a>(
        &self,
        path: Option<&Path>,
        context: &'a Context,
    ) -> Result<Games<'a>, Failure> {
        if path.is_none()
            && (io::stdin().is_terminal() || io::stdin().lock().fill_buf()?.is_empty())
        {
            return Err(Failure::Usage(context.language.text("pdn-needs-file")));
        }
        let Opened { name, progress, mut reader } =
            self.reader(path.unwrap_or(Path::new("-")), context)?;
        let first = reader.next();
        let games =
            Games { context, name, progress, reader, first, count: 0, assumed: HashSet::new() };
        match &games.first {
            Some(Err(error)) if error.fault().concerns_the_file() => {
                Err(Failure::Input(games.describe(error)))
            }
            _ => Ok(games),
        }
    }

    /// Reads nothing yet. `-` is standard input.
    pub fn reader(&self, path: &Path, context: &Context) -> Result<Opened, Failure> {
        let variant = self.variant.as_deref().map(|name| position::variant(name, context));
        let variant = variant.transpose()?;
        let (name, bytes, length): (_, Bytes, _) = if path.as_os_str() == "-" {
            (context.language.text("pdn-standard-input"), Box::new(io::stdin()), None)
        } else {
            let file = File::open(path).map_err(|error| context.file_failure(path, &error))?;
            let length = file.metadata().ok().filter(|data| data.is_file()).map(|data| data.len());
            (output::printable(&path.to_string_lossy()), Box::new(file), length)
        };
        let progress = output::progress(&name, length);
        let mut reader = Reader::new(Box::new(progress.wrap_read(bytes)) as Bytes);
        if let Some(variant) = variant {
            reader = reader.with_variant(variant);
        }
        if let Some(label) = &self.encoding {
            reader = reader.with_encoding(label).map_err(|unknown| {
                context.refuse("pdn-unknown-encoding", &[("name", unknown.label.into())])
            })?;
        }
        Ok(Opened { name, progress, reader })
    }
}

type Bytes = Box<dyn Read + Send>;

pub struct Opened {
    name: String,
    /// Follows the reader through the input.
    pub progress: ProgressBar,
    pub reader: Reader<Bytes>,
}

/// Each game with its number. What the reader assumed is told on standard error as it comes.
pub struct Games<'a> {
    context: &'a Context,
    name: String,
    pub progress: ProgressBar,
    reader: Reader<Bytes>,
    first: Option<Result<Record, ReadError>>,
    count: u64,
    /// An assumption about the variant or the encoding holds for game after game, and is told once.
    assumed: HashSet<Remark>,
}

impl Games<'_> {
    /// An error in the user's language, after the name of its file.
    pub fn describe(&self, error: &ReadError) -> String {
        let cause = match error.fault() {
            Fault::Io(cause) => io_cause(cause, self.context.language),
            _ => self.context.language.pdn_error(error),
        };
        format!("{}: {cause}", self.name)
    }

    fn warn(&mut self, remark: &Remark) {
        let advice = match remark {
            Remark::VariantAssumed { .. } => Some("pdn-settle-variant"),
            Remark::EncodingAssumed { .. } | Remark::LettersLost { .. } => {
                Some("pdn-settle-encoding")
            }
            _ => None,
        };
        if advice.is_some() && !self.assumed.insert(remark.clone()) {
            return;
        }
        let language = self.context.language;
        let arguments = [
            ("game", self.count.to_string().into()),
            ("remark", language.pdn_remark(remark).into()),
        ];
        let mut message = format!("{}: {}", self.name, language.format("pdn-remark", &arguments));
        if let Some(advice) = advice {
            message.extend([" ", &language.text(advice)]);
        }
        self.progress.suspend(|| self.context.warn(&output::printable(&message)));
    }
}

impl Iterator for Games<'_> {
    type Item = (u64, Result<Record, ReadError>);

    fn next(&mut self) -> Option<Self::Item> {
        let Some(game) = self.first.take().or_else(|| self.reader.next()) else {
            self.progress.finish_and_clear();
            return None;
        };
        self.count += 1;
        let record = game.as_ref().map_or_else(ReadError::partial, Some);
        record.into_iter().flat_map(Record::remarks).for_each(|remark| self.warn(remark));
        Some((self.count, game))
    }
}
