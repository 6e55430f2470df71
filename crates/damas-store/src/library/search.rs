//! Finding imported games.

use rusqlite::{Row, ToSql, params};

use super::{Heading, Import, import};
use crate::{Result, Store};

/// How many games [`Store::imported_pdn`] gives at a time.
const PDN_BATCH: usize = 200;

/// The games of a [`Search`], whose fields are the first five parameters.
const MATCHES: &str = "FROM imports CROSS JOIN imported_games ON import = key
    WHERE listed AND (?1 IS NULL OR browser = ?1) AND (?2 IS NULL OR id = ?2)
      AND NOT EXISTS (SELECT 1 FROM json_each(?3) AS word WHERE NOT instr(plain_players, word.value))
      AND NOT EXISTS (SELECT 1 FROM json_each(?4) AS word WHERE NOT instr(plain_event, word.value))
      AND (?5 IS NULL OR ?5 = iif(fault IS NULL, result, 'faulty'))";

/// Which imported games are wanted. The default is everybody's.
#[derive(Clone, Debug, Default)]
pub struct Search {
    pub browser: Option<String>,
    pub import: Option<String>,
    /// A JSON array of plain words, all of which the players' names must hold.
    pub player_words: Option<String>,
    /// Likewise for the event.
    pub event_words: Option<String>,
    /// A game's `result`, or `faulty` for those that could not be read.
    pub result: Option<String>,
}

impl Search {
    fn parameters<'a>(&'a self, more: &[&'a dyn ToSql]) -> Vec<&'a dyn ToSql> {
        let Search { browser, import, player_words, event_words, result } = self;
        let own: [&dyn ToSql; 5] = [browser, import, player_words, event_words, result];
        [&own, more].concat()
    }
}

pub struct Found {
    pub import: Import,
    pub heading: Heading,
}

/// Where a long download has got to.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cursor {
    key: i64,
    number: u32,
}

impl Store {
    /// How many games match, and a page of them: the latest import first, each in its own order.
    pub fn imported_games(
        &self,
        search: &Search,
        offset: u32,
        limit: u32,
    ) -> Result<(u32, Vec<Found>)> {
        let count = format!("SELECT count(*) {MATCHES}");
        let page = format!("SELECT * {MATCHES} ORDER BY key DESC, number LIMIT ?6 OFFSET ?7");
        self.consistently(|store| {
            let total = store.row(&count, &*search.parameters(&[]), |row| Ok(row.get(0)?))?;
            let games = store.rows(&page, &*search.parameters(&[&limit, &offset]), found)?;
            Ok((total.unwrap_or_default(), games))
        })
    }

    /// One of a browser's games, with its PDN.
    pub fn imported_game(
        &self,
        browser: &str,
        import: &str,
        number: u32,
    ) -> Result<Option<(Found, Option<String>)>> {
        let sql = "SELECT * FROM imports JOIN imported_games ON import = key
                   WHERE listed AND browser = ? AND id = ? AND number = ?";
        self.row(sql, params![browser, import, number], |row| Ok((found(row)?, row.get("pdn")?)))
    }

    /// The PDN of the next few games that match, oldest first, and where to go on if there are more.
    pub fn imported_pdn(
        &self,
        search: &Search,
        after: Cursor,
    ) -> Result<(Vec<String>, Option<Cursor>)> {
        let sql = format!(
            "SELECT key, number, pdn {MATCHES}
             AND pdn IS NOT NULL AND key >= ?6 AND number > iif(key = ?6, ?7, 0)
             ORDER BY key, number LIMIT {PDN_BATCH}"
        );
        let mut last = after;
        let games = self.rows(&sql, &*search.parameters(&[&after.key, &after.number]), |row| {
            last = Cursor { key: row.get("key")?, number: row.get("number")? };
            Ok(row.get("pdn")?)
        })?;
        let next = (games.len() == PDN_BATCH).then_some(last);
        Ok((games, next))
    }
}

fn found(row: &Row<'_>) -> Result<Found> {
    let heading = Heading {
        number: row.get("number")?,
        white: row.get("white")?,
        black: row.get("black")?,
        event: row.get("event")?,
        date: row.get("date")?,
        variant: row.get("variant")?,
        plies: row.get("plies")?,
        result: row.get("result")?,
        score: row.get("score")?,
        fault: row.get("fault")?,
        remarks: row.get("remarks")?,
    };
    Ok(Found { import: import(row)?, heading })
}
