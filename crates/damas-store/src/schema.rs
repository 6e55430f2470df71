//! The schema's versions. A released one is never edited: a change is a new migration.

use rusqlite::Connection;
use rusqlite_migration::{M, Migrations};

use crate::{Error, Result, Store};

const MIGRATIONS: &[M<'_>] = &[
    M::up(concat!(
        include_str!("migrations/1/play.sql"),
        include_str!("migrations/1/library.sql"),
        include_str!("migrations/1/coach.sql"),
        include_str!("migrations/1/learning.sql"),
    )),
    M::up(concat!(
        include_str!("migrations/2/play.sql"),
        include_str!("migrations/2/keeping.sql"),
        include_str!("migrations/2/library.sql"),
        include_str!("migrations/2/coach.sql"),
        include_str!("migrations/2/progress.sql"),
        include_str!("migrations/2/messages.sql"),
        include_str!("migrations/2/tournaments.sql"),
    )),
];

/// What this build writes in `PRAGMA user_version`.
pub const SCHEMA_VERSION: u32 = MIGRATIONS.len() as u32;

/// The database's version, unless it is newer than this build.
pub(crate) fn known_version(connection: &Connection) -> Result<u32> {
    let found = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    if found > SCHEMA_VERSION { Err(Error::Newer { found }) } else { Ok(found) }
}

pub(crate) fn migrate(connection: &mut Connection, version: u32) -> Result<()> {
    match Migrations::from_slice(MIGRATIONS).to_version(connection, version as usize) {
        Ok(()) => Ok(()),
        Err(rusqlite_migration::Error::RusqliteError { err, .. }) => Err(err.into()),
        Err(error) => Err(Error::Damaged(error.to_string())),
    }
}

impl Store {
    pub(crate) fn table_names(&self) -> Result<Vec<String>> {
        let sql =
            "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*'";
        self.rows(sql, [], |row| Ok(row.get(0)?))
    }

    pub(crate) fn column_names(&self, table: &str) -> Result<Vec<String>> {
        self.rows("SELECT name FROM pragma_table_info(?)", [table], |row| Ok(row.get(0)?))
    }

    pub(crate) fn primary_key(&self, table: &str) -> Result<Vec<String>> {
        let sql = "SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk";
        self.rows(sql, [table], |row| Ok(row.get(0)?))
    }
}
