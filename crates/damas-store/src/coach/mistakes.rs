use rusqlite::{Row, params};
use web_time::SystemTime;

use crate::columns::timestamp;
use crate::{Result, Store};

/// For one profile. Past it, those that are not being practised go first, and then the oldest.
const MOST_MISTAKES: u32 = 500;

/// A mistake's place in a profile's practice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub id: String,
    pub kind: String,
    /// Successes in a row.
    pub stage: u32,
    /// `None` before it is taken up, and once it is learnt.
    pub due_day: Option<u32>,
}

impl Mistake {
    fn read(row: &Row<'_>) -> Result<Self> {
        let (id, kind, stage, due_day) = row.try_into()?;
        Ok(Self { id, kind, stage, due_day })
    }
}

impl Store {
    /// The soonest due first, and among those the newest.
    pub fn mistakes(&self, browser: &str, profile: &str) -> Result<Vec<Mistake>> {
        let sql = "SELECT id, kind, stage, due_day FROM mistakes WHERE browser = ? AND profile = ?
                   ORDER BY due_day NULLS LAST, created_at DESC, rowid";
        self.rows(sql, [browser, profile], Mistake::read)
    }

    /// The JSON that was added with a mistake.
    pub fn exercise(&self, browser: &str, profile: &str, id: &str) -> Result<Option<String>> {
        let sql = "SELECT exercise FROM mistakes WHERE browser = ? AND profile = ? AND id = ?";
        self.row(sql, [browser, profile, id], |row| Ok(row.get(0)?))
    }

    /// Adds mistakes with their exercises to a profile that exists. One that is there keeps its progress.
    pub fn add_mistakes(
        &self,
        browser: &str,
        profile: &str,
        found: &[(Mistake, String)],
    ) -> Result<()> {
        let now = timestamp(SystemTime::now());
        for (Mistake { id, kind, stage, due_day }, exercise) in found {
            self.execute(
                "INSERT INTO mistakes VALUES (?, ?, ?, ?, ?, ?, ?, ?)
                 ON CONFLICT DO UPDATE SET due_day = excluded.due_day WHERE stage = 0 AND due_day IS NULL",
                params![browser, profile, id, kind, stage, due_day, now, exercise],
            )?;
        }
        self.execute(
            "DELETE FROM mistakes WHERE rowid IN (
                 SELECT rowid FROM mistakes WHERE browser = ? AND profile = ?
                 ORDER BY due_day IS NULL, created_at DESC LIMIT -1 OFFSET ?)",
            params![browser, profile, MOST_MISTAKES],
        )
        .map(drop)
    }

    pub fn reschedule(&self, browser: &str, profile: &str, mistake: &Mistake) -> Result<()> {
        self.execute(
            "UPDATE mistakes SET stage = ?, due_day = ? WHERE browser = ? AND profile = ? AND id = ?",
            params![mistake.stage, mistake.due_day, browser, profile, mistake.id],
        )
        .map(drop)
    }
}
