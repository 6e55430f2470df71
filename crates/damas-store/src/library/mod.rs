//! Imported games. An import is added and removed in batches, and is listed only while it is whole.

mod search;

use std::time::Duration;

use rusqlite::{Row, params};
pub use search::{Cursor, Found, Search};

use web_time::SystemTime;

use crate::{Result, Store, columns, secret};

/// How many games one transaction removes.
const REMOVAL_BATCH: u32 = 500;

/// An import that is still unlisted after this long was cut off by a crash.
const ABANDONED_AFTER: Duration = Duration::from_secs(60 * 60);

/// A file or a pasted text.
#[derive(Clone, Debug)]
pub struct Import {
    pub key: i64,
    pub id: String,
    pub name: Option<String>,
    pub created_at: SystemTime,
    pub games: u32,
    pub faults: u32,
}

/// What a list shows of an imported game. The migrations explain the fields.
#[derive(Clone, Debug, Default)]
pub struct Heading {
    pub number: u32,
    pub white: Option<String>,
    pub black: Option<String>,
    pub event: Option<String>,
    pub date: Option<String>,
    pub variant: Option<String>,
    pub plies: u32,
    pub result: String,
    pub score: String,
    pub fault: Option<String>,
    pub remarks: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub struct NewGame {
    pub heading: Heading,
    pub plain_players: String,
    pub plain_event: String,
    pub pdn: Option<String>,
}

impl Store {
    /// An import with no games, not yet listed. Returns its key.
    pub fn begin_import(&self, browser: &str, name: Option<&str>) -> Result<i64> {
        let sql = "INSERT INTO imports (id, browser, name, created_at) VALUES (?, ?, ?, ?)";
        self.execute(sql, params![secret(), browser, name, columns::timestamp(SystemTime::now())])?;
        Ok(self.connection.last_insert_rowid())
    }

    pub fn add_to_import(&self, key: i64, games: &[NewGame]) -> Result<()> {
        let insert =
            "INSERT INTO imported_games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        let tally = "UPDATE imports SET games = games + ?, faults = faults + ? WHERE key = ?";
        self.atomically(|store| {
            for NewGame { heading, plain_players, plain_event, pdn } in games {
                let Heading { number, white, black, event, date, variant, plies, .. } = heading;
                let Heading { result, score, fault, remarks, .. } = heading;
                let values = params![
                    key,
                    number,
                    white,
                    black,
                    event,
                    date,
                    variant,
                    plies,
                    result,
                    score,
                    plain_players,
                    plain_event,
                    fault,
                    remarks,
                    pdn
                ];
                store.execute(insert, values)?;
            }
            let faults = games.iter().filter(|game| game.heading.fault.is_some()).count();
            store.execute(tally, params![games.len() as u32, faults as u32, key]).map(drop)
        })
    }

    /// Lists an import whose games are all there.
    pub fn finish_import(&self, key: i64) -> Result<Option<Import>> {
        self.row("UPDATE imports SET listed = 1 WHERE key = ? RETURNING *", [key], import)
    }

    /// A browser's imports, the latest first.
    pub fn imports_of(&self, browser: &str) -> Result<Vec<Import>> {
        let sql = "SELECT * FROM imports WHERE browser = ? AND listed ORDER BY key DESC";
        self.rows(sql, [browser], import)
    }

    /// Takes one of a browser's imports off its list, to be shrunk to nothing. Returns its key.
    pub fn unlist_import(&self, browser: &str, id: &str) -> Result<Option<i64>> {
        let sql = "UPDATE imports SET listed = 0 WHERE browser = ? AND id = ? RETURNING key";
        self.row(sql, [browser, id], |row| Ok(row.get(0)?))
    }

    /// Removes some of an import's games, and the import with the last. Says whether it is gone.
    pub fn shrink_import(&self, key: i64) -> Result<bool> {
        let sql = "DELETE FROM imported_games WHERE rowid IN
                   (SELECT rowid FROM imported_games WHERE import = ? LIMIT ?)";
        let is_empty = self.execute(sql, params![key, REMOVAL_BATCH])? < REMOVAL_BATCH as usize;
        if is_empty {
            self.execute("DELETE FROM imports WHERE key = ?", [key])?;
        }
        Ok(is_empty)
    }

    /// The keys of imports that were never finished, or never wholly removed.
    pub fn abandoned_imports(&self, now: SystemTime) -> Result<Vec<i64>> {
        let sql = "SELECT key FROM imports WHERE NOT listed AND created_at < ?";
        self.rows(sql, [columns::timestamp(now - ABANDONED_AFTER)], |row| Ok(row.get(0)?))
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
    })
}
