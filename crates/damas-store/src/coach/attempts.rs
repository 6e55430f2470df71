use rusqlite::params;

use crate::{Result, Store};

/// A profile's first try at a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub puzzle: String,
    pub solved: bool,
    /// The profile's rating after it.
    pub rating: u16,
}

impl Store {
    /// Oldest first.
    pub fn attempts(&self, browser: &str, profile: &str) -> Result<Vec<Attempt>> {
        let sql = "SELECT puzzle, solved, rating FROM puzzle_attempts
                   WHERE browser = ? AND profile = ? ORDER BY place";
        self.rows(sql, [browser, profile], |row| {
            Ok(Attempt { puzzle: row.get(0)?, solved: row.get(1)?, rating: row.get(2)? })
        })
    }

    /// Does nothing if the profile, which must exist, has tried that puzzle before.
    pub fn add_attempt(&self, browser: &str, profile: &str, attempt: &Attempt) -> Result<()> {
        let Attempt { puzzle, solved, rating } = attempt;
        self.execute(
            "INSERT OR IGNORE INTO puzzle_attempts SELECT ?1, ?2, ?3, count(*), ?4, ?5
             FROM puzzle_attempts WHERE browser = ?1 AND profile = ?2",
            params![browser, profile, puzzle, solved, rating],
        )
        .map(drop)
    }
}
