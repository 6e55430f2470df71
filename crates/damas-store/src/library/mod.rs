//! Imported games. An import is added and removed in batches, and is listed only while it is whole.

mod games;
mod repertoires;
mod segments;

pub use games::{Cursor, Found, Game, Heading, Text};
pub use repertoires::Repertoire;
use rusqlite::{Row, params};
pub use segments::{BLOCK, Piece};
use web_time::SystemTime;

use crate::{Error, Result, Store, columns};

/// How many games one transaction removes, and how many parts of the index.
const REMOVAL_BATCH: [(&str, u32); 2] = [
    (
        "DELETE FROM segment_parts WHERE rowid IN (SELECT segment_parts.rowid
         FROM segments JOIN segment_parts ON segment = key WHERE import = ? LIMIT ?)",
        130,
    ),
    (
        "DELETE FROM imported_games WHERE rowid IN
         (SELECT rowid FROM imported_games WHERE import = ? LIMIT ?)",
        500,
    ),
];

/// A file or a pasted text.
#[derive(Clone, Debug)]
pub struct Import {
    pub key: i64,
    pub id: String,
    pub name: Option<String>,
    pub created_at: SystemTime,
    pub games: u32,
    pub faults: u32,
    /// Only if it was guessed.
    pub encoding: Option<String>,
    /// Whether a command was filling it, or somebody had begun to remove it.
    pub was_leased: bool,
}

impl Store {
    /// An import with no games, not yet listed. Returns its key.
    pub fn begin_import(&self, id: &str, browser: &str, name: Option<&str>) -> Result<i64> {
        let sql = "INSERT INTO imports (id, browser, name, created_at) VALUES (?, ?, ?, ?)";
        self.execute(sql, params![id, browser, name, columns::timestamp(SystemTime::now())])?;
        Ok(self.connection.last_insert_rowid())
    }

    /// Keeps other processes from taking an unlisted import for abandoned. Fails if one has.
    pub fn lease_import(&self, key: i64, until: SystemTime) -> Result<()> {
        let sql = "UPDATE imports SET lease_until = ? WHERE key = ? AND lease_until IS NOT 0";
        let is_held = self.execute(sql, [columns::timestamp(until), key])? > 0;
        is_held.then_some(()).ok_or(Error::Conflict)
    }

    /// Lists an import whose games are all there.
    pub fn finish_import(&self, key: i64, encoding: Option<&str>) -> Result<Import> {
        let sql = "UPDATE imports SET listed = 1, lease_until = NULL, encoding = ?
                   WHERE key = ? AND lease_until IS NOT 0 RETURNING *";
        self.row(sql, params![encoding, key], import)?.ok_or(Error::Conflict)
    }

    /// A browser's imports, the latest first.
    pub fn imports_of(&self, browser: &str) -> Result<Vec<Import>> {
        let sql = "SELECT * FROM imports WHERE browser = ? AND listed ORDER BY key DESC";
        self.rows(sql, [browser], import)
    }

    /// How many imports a browser has, those under way included, and how many games they hold.
    pub fn library_size(&self, browser: &str) -> Result<(u32, u32)> {
        let sql = "SELECT count(*), coalesce(sum(games), 0) FROM imports
                   WHERE browser = ? AND lease_until IS NOT 0";
        Ok(self.row(sql, [browser], |row| Ok((row.get(0)?, row.get(1)?)))?.unwrap_or_default())
    }

    /// Takes one of a browser's imports off its list, to be shrunk to nothing. Returns its key.
    pub fn unlist_import(&self, browser: &str, id: &str) -> Result<Option<i64>> {
        let sql = "UPDATE imports SET listed = 0, lease_until = 0
                   WHERE browser = ? AND id = ? AND listed RETURNING key";
        self.row(sql, [browser, id], |row| Ok(row.get(0)?))
    }

    /// Removes some of an unlisted import, and the import with the last. Says whether that is all.
    pub fn shrink_import(&self, key: i64) -> Result<bool> {
        self.atomically(|store| {
            let condemn = "UPDATE imports SET lease_until = 0 WHERE key = ? AND NOT listed";
            if store.execute(condemn, [key])? == 0 {
                return Ok(true);
            }
            for (sql, batch) in REMOVAL_BATCH {
                if store.execute(sql, params![key, batch])? == batch as usize {
                    return Ok(false);
                }
            }
            store.execute("DELETE FROM imports WHERE key = ?", [key]).map(|_| true)
        })
    }

    /// The imports that are unlisted and under no lease: a crash cut them off, unless the caller
    /// is filling them itself.
    pub fn unleased_imports(&self, now: SystemTime) -> Result<Vec<Import>> {
        let sql = "SELECT * FROM imports WHERE NOT listed AND coalesce(lease_until, 0) < ?";
        self.rows(sql, [columns::timestamp(now)], import)
    }
}

fn import(row: &Row<'_>) -> Result<Import> {
    Ok(Import {
        key: row.get("key")?,
        id: row.get("id")?,
        name: row.get("name")?,
        created_at: columns::system_time(row.get("created_at")?),
        games: row.get("games")?,
        faults: row.get("faults")?,
        encoding: row.get("encoding")?,
        was_leased: row.get::<_, Option<i64>>("lease_until")?.is_some(),
    })
}
