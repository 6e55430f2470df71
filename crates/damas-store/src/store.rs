//! Opening the database, and transactions.

use std::fs::{self, DirBuilder, File};
use std::io;
use std::path::Path;
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, Params, Row};

use crate::{Error, Result, SCHEMA_VERSION, schema};

/// The database's name in the data folder.
pub const DATABASE_FILE: &str = "damas.sqlite3";

/// Lies beside a database until it is set up, so that an empty one is not taken for a ruined one.
const CREATING_FILE: &str = "creating";

/// How long a write waits for another process's.
pub(crate) const BUSY_TIMEOUT: Duration = Duration::from_secs(10);

pub struct Store {
    pub(crate) connection: Connection,
}

impl Store {
    /// Opens the folder's database, creating or upgrading it as needed.
    pub fn open(folder: &Path) -> Result<Self> {
        create_folder(folder)?;
        // Two processes that both find a new database must not both set it up.
        let turn = File::create(folder.join("open.lock"))?;
        turn.lock()?;

        let creating = folder.join(CREATING_FILE);
        match fs::metadata(folder.join(DATABASE_FILE)) {
            Err(_) => fs::write(&creating, "")?,
            // SQLite would begin afresh, and throw the log away too.
            Ok(file) if file.len() == 0 && !creating.exists() => return Err(Error::Empty),
            Ok(_) => {}
        }
        let Self { connection } = Self::connect(folder)?;
        connection.pragma_update(None, "journal_mode", "WAL")?;
        let store = Self::on(connection)?;
        if creating.exists() {
            fs::remove_file(creating)?;
        }
        Ok(store)
    }

    /// Sets up or upgrades a database that the host has opened, perhaps with no file system.
    pub fn on(mut connection: Connection) -> Result<Self> {
        connection.pragma_update(None, "synchronous", "FULL")?;
        // On macOS a plain fsync stops at the drive's cache.
        connection.pragma_update(None, "fullfsync", true)?;
        let version = schema::known_version(&connection)?;
        if version < SCHEMA_VERSION {
            schema::migrate(&mut connection, SCHEMA_VERSION)?;
        }
        connection.pragma_update(None, "foreign_keys", true)?;
        connection.set_prepared_statement_cache_capacity(64);
        let store = Self { connection };
        if version == 1 {
            store.close_overdue_games()?;
        }
        Ok(store)
    }

    /// Connects without writing, and refuses a newer program's database.
    fn connect(folder: &Path) -> Result<Self> {
        // Closing a connection would fold a log that the newer program left into its database.
        let has_log = log_size(folder).is_some();
        let connection = Connection::open(folder.join(DATABASE_FILE))?;
        connection.busy_timeout(BUSY_TIMEOUT)?;
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_log)?;
        schema::known_version(&connection)?;
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
        Ok(Self { connection })
    }

    /// Reads every page, and fails with the first damage that it finds.
    pub fn check(&self) -> Result<()> {
        match self.row("PRAGMA quick_check(1)", [], |row| Ok(row.get::<_, String>(0)?))? {
            Some(finding) if finding != "ok" => Err(Error::Damaged(finding.replace('\n', " "))),
            _ => Ok(()),
        }
    }

    /// Lets another thread cut short whatever this connection is doing.
    pub fn interrupter(&self) -> impl FnOnce() + Send + use<> {
        let handle = self.connection.get_interrupt_handle();
        move || handle.interrupt()
    }

    /// Makes writes fail with [`Error::DiskFull`] past about `bytes`.
    pub fn limit_size(&self, bytes: u64) -> Result<()> {
        let page: u32 = self.connection.pragma_query_value(None, "page_size", |row| row.get(0))?;
        let pages = u32::try_from(bytes / u64::from(page)).unwrap_or(u32::MAX).max(1);
        Ok(self.connection.pragma_update(None, "max_page_count", pages)?)
    }

    /// Keeps all of `work`'s writes or none. Calls nest, and the outermost one commits.
    pub fn atomically<T>(&self, work: impl FnOnce(&Self) -> Result<T>) -> Result<T> {
        if self.is_in_transaction() {
            self.bracket(["SAVEPOINT work", "RELEASE work", "ROLLBACK TO work; RELEASE work"], work)
        } else {
            self.bracket(["BEGIN IMMEDIATE", "COMMIT", "ROLLBACK"], work)
        }
    }

    /// Reads from one state of the database, whatever others write meanwhile.
    pub(crate) fn consistently<T>(&self, work: impl FnOnce(&Self) -> Result<T>) -> Result<T> {
        if self.is_in_transaction() {
            work(self)
        } else {
            self.bracket(["BEGIN", "COMMIT", "ROLLBACK"], work)
        }
    }

    /// After some errors, a full disk among them, SQLite abandons the whole transaction.
    pub fn is_in_transaction(&self) -> bool {
        !self.connection.is_autocommit()
    }

    fn bracket<T>(
        &self,
        [begin, commit, roll_back]: [&str; 3],
        work: impl FnOnce(&Self) -> Result<T>,
    ) -> Result<T> {
        self.execute(begin, [])?;
        let result = work(self).and_then(|value| self.execute(commit, []).map(|_| value));
        if result.is_err() && self.is_in_transaction() {
            self.connection.execute_batch(roll_back)?;
        }
        result
    }

    /// Runs a statement, and counts the rows that it changed.
    pub(crate) fn execute(&self, sql: &str, parameters: impl Params) -> Result<usize> {
        Ok(self.connection.prepare_cached(sql)?.execute(parameters)?)
    }

    /// Every row of a query.
    pub(crate) fn rows<T>(
        &self,
        sql: &str,
        parameters: impl Params,
        read: impl FnMut(&Row<'_>) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.connection.prepare_cached(sql)?.query_and_then(parameters, read)?.collect()
    }

    /// The first row of a query.
    pub(crate) fn row<T>(
        &self,
        sql: &str,
        parameters: impl Params,
        read: impl FnMut(&Row<'_>) -> Result<T>,
    ) -> Result<Option<T>> {
        self.connection.prepare_cached(sql)?.query_and_then(parameters, read)?.next().transpose()
    }
}

/// The size of the write-ahead log, if there is one.
pub(crate) fn log_size(folder: &Path) -> Option<u64> {
    fs::metadata(folder.join(format!("{DATABASE_FILE}-wal"))).ok().map(|log| log.len())
}

/// Creates a data folder that is missing, for its owner's eyes only: it will hold seats' tokens.
pub fn create_folder(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}
