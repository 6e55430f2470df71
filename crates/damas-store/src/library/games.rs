//! The games of an import.

use std::ops::Range;

use rusqlite::{Row, params};

use super::{BLOCK, Import, import};
use crate::{Result, Store};

/// How many games [`Store::imported_texts`] gives at a time.
const TEXT_BATCH: usize = 200;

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
pub struct Game {
    pub heading: Heading,
    pub pdn: Option<String>,
    pub original: Option<String>,
}

pub struct Found {
    pub import: Import,
    pub game: Game,
}

/// A game as it is handed back.
#[derive(Clone, Debug)]
pub struct Text {
    pub import_name: Option<String>,
    pub number: u32,
    /// Standard PDN, or for a game with a fault all that is kept of what its file had.
    pub text: Option<String>,
    pub fault: Option<String>,
}

impl From<Found> for Text {
    fn from(Found { import, game: Game { heading, pdn, original } }: Found) -> Self {
        let Heading { number, fault, .. } = heading;
        let text = original.filter(|_| fault.is_some()).or(pdn);
        Self { import_name: import.name, number, text, fault }
    }
}

/// Where a long export has got to.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cursor {
    key: i64,
    number: u32,
}

impl Store {
    pub fn add_to_import(&self, key: i64, games: &[Game]) -> Result<()> {
        let insert =
            "INSERT INTO imported_games (import, number, white, black, event, date, variant,
                          plies, result, score, fault, remarks, pdn, original)
                      VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        self.atomically(|store| {
            for Game { heading, pdn, original } in games {
                let Heading { number, white, black, event, date, variant, plies, .. } = heading;
                let Heading { result, score, fault, remarks, .. } = heading;
                let values = params![
                    key, number, white, black, event, date, variant, plies, result, score, fault,
                    remarks, pdn, original
                ];
                store.execute(insert, values)?;
            }
            let faults = games.iter().filter(|game| game.heading.fault.is_some()).count();
            store.tally(key, games.len() as i64, faults as i64)
        })
    }

    /// Puts games in the place of those of the same numbers, and drops what indexed them.
    pub fn replace_in_import(&self, key: i64, games: &[Game]) -> Result<()> {
        let delete = "DELETE FROM imported_games WHERE import = ? AND number = ?
                      RETURNING fault IS NOT NULL";
        self.atomically(|store| {
            for game in games {
                let number = game.heading.number;
                let was_faulty = store.row(delete, params![key, number], |row| Ok(row.get(0)?))?;
                // Its import is being removed.
                let Some(was_faulty): Option<i64> = was_faulty else { continue };
                store.tally(key, -1, -was_faulty)?;
                store.add_to_import(key, std::slice::from_ref(game))?;
                store.drop_segment(key, (number - 1) / BLOCK)?;
            }
            Ok(())
        })
    }

    fn tally(&self, key: i64, games: i64, faults: i64) -> Result<()> {
        let sql = "UPDATE imports SET games = games + ?, faults = faults + ? WHERE key = ?";
        self.execute(sql, [games, faults, key]).map(drop)
    }

    /// One of a browser's games.
    pub fn imported_game(&self, browser: &str, import: &str, number: u32) -> Result<Option<Found>> {
        let sql = "SELECT * FROM imports JOIN imported_games ON import = key
                   WHERE listed AND browser = ? AND id = ? AND number = ?";
        self.row(sql, params![browser, import, number], found)
    }

    /// The games of an import that have these numbers, in order.
    pub fn games_in_import(&self, key: i64, numbers: Range<u32>) -> Result<Vec<Game>> {
        let sql = "SELECT * FROM imported_games WHERE import = ? AND number >= ? AND number < ?
                   ORDER BY number";
        self.rows(sql, params![key, numbers.start, numbers.end], game)
    }

    /// The next few of everybody's games, oldest first, and where to go on if there are more.
    pub fn imported_texts(&self, after: Cursor) -> Result<(Vec<Text>, Option<Cursor>)> {
        let sql = "SELECT * FROM imports CROSS JOIN imported_games ON import = key
                   WHERE listed AND key >= ?1 AND number > iif(key = ?1, ?2, 0)
                   ORDER BY key, number LIMIT ?3";
        let games = self.rows(sql, params![after.key, after.number, TEXT_BATCH as u32], found)?;
        let last = games.get(TEXT_BATCH - 1);
        let next =
            last.map(|last| Cursor { key: last.import.key, number: last.game.heading.number });
        Ok((games.into_iter().map(Text::from).collect(), next))
    }
}

fn found(row: &Row<'_>) -> Result<Found> {
    Ok(Found { import: import(row)?, game: game(row)? })
}

fn game(row: &Row<'_>) -> Result<Game> {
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
    Ok(Game { heading, pdn: row.get("pdn")?, original: row.get("original")? })
}
