use std::io;
use std::sync::Arc;

use rusqlite::ErrorCode;

pub type Result<T> = std::result::Result<T, Error>;

/// Cloneable, since one failed commit fails every write in it.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error("the disk is full")]
    DiskFull,
    #[error("the database has schema version {found}, from a newer program")]
    Newer { found: u32 },
    #[error("another process has changed the game")]
    Conflict,
    #[error("the data is damaged: {0}")]
    Damaged(String),
    #[error("the database's file is empty")]
    Empty,
    #[error(transparent)]
    Io(Arc<io::Error>),
    #[error(transparent)]
    Sqlite(Arc<rusqlite::Error>),
}

impl Error {
    /// Whether a row was refused for breaking one of its table's rules.
    pub(crate) fn is_misfit(&self) -> bool {
        let Self::Sqlite(error) = self else { return false };
        let code = error.sqlite_error_code();
        matches!(code, Some(ErrorCode::ConstraintViolation | ErrorCode::TypeMismatch))
    }
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => Self::DiskFull,
            Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => {
                Self::Damaged(error.to_string())
            }
            _ => Self::Sqlite(Arc::new(error)),
        }
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Self::DiskFull,
            _ => Self::Io(Arc::new(error)),
        }
    }
}

/// For `map_err`, where stored text no longer reads.
pub(crate) fn damaged(cause: impl ToString) -> Error {
    Error::Damaged(cause.to_string())
}
