use rusqlite::{Row, params};
use web_time::SystemTime;

use crate::{Result, Store, columns};

/// An analysis as JSON, which the store does not read.
pub struct AnalysisText {
    pub summary: String,
    pub study: String,
    /// The window that has it just so, if one does.
    pub writer: Option<String>,
}

/// One of an analysis's two texts.
#[derive(Debug)]
pub struct Saved {
    pub id: String,
    pub revision: u32,
    pub updated_at: SystemTime,
    pub json: String,
    pub writer: Option<String>,
}

impl Store {
    /// Keeps a new analysis, at revision 0, for a profile that exists. False if the id is taken.
    pub fn add_analysis(
        &self,
        browser: &str,
        profile: &str,
        id: &str,
        text: &AnalysisText,
    ) -> Result<bool> {
        let added = self.execute(
            "INSERT INTO analyses (id, browser, profile, revision, updated_at, summary, study, writer)
             VALUES (?, ?, ?, 0, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
            params![id, browser, profile, now(), text.summary, text.study, text.writer],
        )?;
        Ok(added > 0)
    }

    /// Saves the revision that follows `revision`. False if that is no longer the latest.
    pub fn revise_analysis(
        &self,
        browser: &str,
        id: &str,
        revision: u32,
        text: &AnalysisText,
    ) -> Result<bool> {
        let changed = self.execute(
            "UPDATE analyses
             SET revision = revision + 1, updated_at = ?, summary = ?, study = ?, writer = ?
             WHERE id = ? AND browser = ? AND revision = ?",
            params![now(), text.summary, text.study, text.writer, id, browser, revision],
        )?;
        Ok(changed > 0)
    }

    /// With its whole study.
    pub fn analysis(&self, browser: &str, id: &str) -> Result<Option<Saved>> {
        let sql = "SELECT id, revision, updated_at, study, writer FROM analyses
                   WHERE id = ? AND browser = ?";
        self.row(sql, [id, browser], Saved::read)
    }

    /// With their summaries, last changed first.
    pub fn analyses(&self, browser: &str, profile: &str) -> Result<Vec<Saved>> {
        let sql = "SELECT id, revision, updated_at, summary, writer FROM analyses
                   WHERE browser = ? AND profile = ? ORDER BY updated_at DESC, rowid DESC";
        self.rows(sql, [browser, profile], Saved::read)
    }

    /// Whether the browser had it.
    pub fn delete_analysis(&self, browser: &str, id: &str) -> Result<bool> {
        Ok(self.execute("DELETE FROM analyses WHERE id = ? AND browser = ?", [id, browser])? > 0)
    }
}

impl Saved {
    fn read(row: &Row<'_>) -> Result<Self> {
        Ok(Self {
            id: row.get(0)?,
            revision: row.get(1)?,
            updated_at: columns::system_time(row.get(2)?),
            json: row.get(3)?,
            writer: row.get(4)?,
        })
    }
}

fn now() -> i64 {
    columns::timestamp(SystemTime::now())
}
