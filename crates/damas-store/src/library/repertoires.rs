//! Saved analyses that are drilled, and when their lines are due.

use damas_rules::Color;
use rusqlite::{Row, params};

use crate::{Result, Store, columns};

#[derive(Clone, Debug)]
pub struct Repertoire {
    pub analysis: String,
    pub side: Color,
    /// JSON, which the store does not read.
    pub schedule: String,
}

impl Store {
    /// A profile's repertoires, the last changed first.
    pub fn repertoires(&self, browser: &str, profile: &str) -> Result<Vec<Repertoire>> {
        let sql = "SELECT analysis, side, schedule FROM repertoires JOIN analyses ON id = analysis
                   WHERE analyses.browser = ? AND profile = ? ORDER BY updated_at DESC, side DESC";
        self.rows(sql, [browser, profile], read)
    }

    pub fn repertoire(
        &self,
        browser: &str,
        analysis: &str,
        side: Color,
    ) -> Result<Option<Repertoire>> {
        let sql = "SELECT * FROM repertoires WHERE browser = ? AND analysis = ? AND side = ?";
        self.row(sql, [browser, analysis, side.name()], read)
    }

    /// Adds it or replaces it, if the analysis is the browser's.
    pub fn keep_repertoire(&self, browser: &str, repertoire: &Repertoire) -> Result<()> {
        let Repertoire { analysis, side, schedule } = repertoire;
        let sql = "INSERT OR REPLACE INTO repertoires
                   SELECT id, ?, browser, ? FROM analyses WHERE id = ? AND browser = ?";
        self.execute(sql, params![side.name(), schedule, analysis, browser]).map(drop)
    }

    /// The analysis stays.
    pub fn forget_repertoire(&self, browser: &str, analysis: &str, side: Color) -> Result<()> {
        let sql = "DELETE FROM repertoires WHERE browser = ? AND analysis = ? AND side = ?";
        self.execute(sql, [browser, analysis, side.name()]).map(drop)
    }
}

fn read(row: &Row<'_>) -> Result<Repertoire> {
    Ok(Repertoire {
        analysis: row.get("analysis")?,
        side: columns::side(&row.get::<_, String>("side")?)?,
        schedule: row.get("schedule")?,
    })
}
