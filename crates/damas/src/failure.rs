//! The ways a command ends early, and their exit statuses.

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use damas_text::Language;

use crate::output;

#[derive(Debug)]
pub enum Failure {
    /// Bad input, already worded. Exit status 1.
    Input(String),
    /// Bad input that the command's own output has described. Exit status 1.
    Reported,
    /// Bad usage, already worded. Exit status 2.
    Usage(String),
    /// Standard input or output failed. Exit status 1, but a closed pipe ends quietly with 0.
    Stream(io::Error),
    /// The arguments asked for help or the version, which is now printed. Exit status 0.
    Answered,
}

impl Failure {
    /// Prints what went wrong, and gives the exit status.
    pub fn report(self, language: Language) -> ExitCode {
        let (status, message) = match self {
            Self::Answered => return ExitCode::SUCCESS,
            Self::Reported => return ExitCode::FAILURE,
            Self::Stream(error) if error.kind() == ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Stream(error) => {
                let cause = io_cause(&error, language);
                (1, language.format("cli-output-failed", &[("cause", cause.into())]))
            }
            Self::Input(message) => (1, message),
            Self::Usage(message) => (2, message),
        };
        output::note(&format!("{}: {message}", language.text("usage-error")));
        ExitCode::from(status)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Stream(error)
    }
}

/// The usual causes in the user's language, and the rest as the system words them.
pub fn io_cause(error: &io::Error, language: Language) -> String {
    match error.kind() {
        ErrorKind::NotFound => language.text("cli-io-not-found"),
        ErrorKind::PermissionDenied => language.text("cli-io-denied"),
        ErrorKind::IsADirectory => language.text("cli-io-is-folder"),
        ErrorKind::NotADirectory => language.text("cli-io-not-folder"),
        ErrorKind::StorageFull => language.text("cli-io-full"),
        ErrorKind::ReadOnlyFilesystem => language.text("cli-io-read-only"),
        _ => error.to_string(),
    }
}
