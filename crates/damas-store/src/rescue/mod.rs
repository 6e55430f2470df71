//! Reading a data folder that may be in use, full, read-only or damaged. Nothing is written to it.

mod mend;
mod rows;

use std::fs;
use std::path::Path;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags};

use crate::store::{BUSY_TIMEOUT, log_size};
use crate::{DATABASE_FILE, Error, Result, SCHEMA_VERSION, Store, schema};

const WITHOUT_LOCKS: &str = if cfg!(windows) { "win32-none" } else { "unix-none" };
/// A working copy spills into a temporary file only past this, as that disk may be full too.
const WORKING_COPY_KIB: i64 = 1 << 20;

/// A folder's database, as it stands at one moment.
pub struct Source {
    store: Store,
    version: u32,
    is_sound: bool,
}

/// What was found wrong in a database that has been read as far as it can be.
#[derive(Debug)]
pub struct Damage {
    /// The tables that have lost rows. With none, only what can be made again was damaged.
    pub tables: Vec<String>,
}

impl Source {
    pub fn open(folder: &Path) -> Result<Self> {
        let path = folder.join(DATABASE_FILE);
        // SQLite says only "unable to open", where the system says why.
        if fs::File::open(&path)?.metadata()?.len() == 0 {
            return Err(Error::Empty);
        }
        let connection = match connect_beside_others(&path, log_size(folder).is_some()) {
            Err(Error::DiskFull) => connect_alone(folder)?,
            Err(Error::Sqlite(error))
                if error.sqlite_error_code() != Some(ErrorCode::DatabaseBusy) =>
            {
                connect_alone(folder)?
            }
            connection => connection?,
        };
        let (version, store) = (schema::known_version(&connection)?, Store { connection });
        let is_sound = store.check().and_then(|()| rows::read_all(&store)).is_ok();
        Ok(Self { store, version, is_sound })
    }

    /// Fills an empty file with a sound database, of the same version unless it had to be mended.
    pub fn copy_to(&self, file: &Path) -> Result<Option<Damage>> {
        if self.is_sound {
            let path = std::path::absolute(file)?;
            let path = path.as_os_str().as_encoded_bytes();
            return self.store.execute("VACUUM INTO CAST(? AS TEXT)", [path]).map(|_| None);
        }
        Ok(self.rebuild_in(Connection::open(std::path::absolute(file)?)?)?.1)
    }

    /// A store to read from: the database itself, or a working copy if it is old or damaged.
    pub fn into_store(self) -> Result<(Store, Option<Damage>)> {
        if self.is_sound && self.version == SCHEMA_VERSION {
            return Ok((self.store, None));
        }
        let copy = Connection::open("")?;
        copy.pragma_update(None, "cache_size", -WORKING_COPY_KIB)?;
        self.rebuild_in(copy)
    }

    fn rebuild_in(&self, mut connection: Connection) -> Result<(Store, Option<Damage>)> {
        connection.pragma_update(None, "journal_mode", "MEMORY")?;
        connection.pragma_update(None, "foreign_keys", false)?;
        schema::migrate(&mut connection, self.version)?;
        let copy = Store { connection };
        // Rolled back, since SQLite commits no transaction that has met damage.
        let _one_moment = self.store.connection.unchecked_transaction()?;
        let tables = copy.atomically(|copy| rows::copy_all(&self.store, copy))?;
        let copy = Store::on(copy.connection)?;
        if !self.is_sound {
            // Deleting a row must not yet take others with it, nor one be refused for what is lost.
            copy.connection.pragma_update(None, "foreign_keys", false)?;
            copy.atomically(mend::mend)?;
        }
        Ok((copy, (!self.is_sound).then_some(Damage { tables })))
    }
}

/// The usual way, which needs room for the index that connections share.
fn connect_beside_others(path: &Path, has_log: bool) -> Result<Connection> {
    let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_log)?;
    begin_reading(connection)
}

/// Where that index cannot be made, nobody else has the database open, and no lock is needed.
fn connect_alone(folder: &Path) -> Result<Connection> {
    let path = std::path::absolute(folder.join(DATABASE_FILE))?;
    let read_only = OpenFlags::SQLITE_OPEN_READ_ONLY;
    if log_size(folder).is_some_and(|bytes| bytes > 0) {
        let connection = Connection::open_with_flags_and_vfs(path, read_only, WITHOUT_LOCKS)?;
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        // Keeps the log's index in memory.
        connection.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
        return begin_reading(connection);
    }
    let bytes = path.as_os_str().as_encoded_bytes();
    let escaped: String = bytes.iter().map(|byte| format!("%{byte:02x}")).collect();
    let uri = format!("file:{escaped}?immutable=1");
    begin_reading(Connection::open_with_flags(uri, read_only | OpenFlags::SQLITE_OPEN_URI)?)
}

fn begin_reading(connection: Connection) -> Result<Connection> {
    // Despite its name, this is what lets SQLite read a file that has been cut short.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_WRITABLE_SCHEMA, true)?;
    schema::known_version(&connection)?;
    Ok(connection)
}
