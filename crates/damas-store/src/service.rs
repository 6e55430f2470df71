//! What one run of the server leaves for the next.

use std::time::Duration;

use web_time::SystemTime;

use crate::columns::{duration, millis, timestamp};
use crate::{Result, Store};

impl Store {
    /// How far the served games' time line has come.
    pub fn service_time(&self) -> Result<Duration> {
        let time = self.row("SELECT time_ms FROM service", [], |row| Ok(duration(row.get(0)?)))?;
        Ok(time.unwrap_or_default())
    }

    pub fn advance_service_time(&self, now: Duration) -> Result<()> {
        self.execute("UPDATE service SET time_ms = max(time_ms, ?)", [millis(now)]).map(drop)
    }

    /// When the next flag of a served game falls, if any clock is running.
    pub fn next_deadline(&self) -> Result<Option<Duration>> {
        let sql = "SELECT deadline_ms FROM games WHERE deadline_ms IS NOT NULL
                   ORDER BY deadline_ms LIMIT 1";
        self.row(sql, [], |row| Ok(duration(row.get(0)?)))
    }

    /// The served games whose running side has no time left.
    pub fn games_out_of_time(&self, now: Duration) -> Result<Vec<String>> {
        let sql = "SELECT id FROM games WHERE deadline_ms <= ?";
        self.rows(sql, [millis(now)], |row| Ok(row.get(0)?))
    }

    /// The served games in which the computer must act.
    pub fn games_awaiting_computer(&self) -> Result<Vec<String>> {
        self.rows("SELECT id FROM games WHERE awaits_computer", [], |row| Ok(row.get(0)?))
    }

    pub fn set_lan_opened(&self, is_open: bool) -> Result<()> {
        self.execute("UPDATE service SET lan_opened = ?1 WHERE lan_opened != ?1", [is_open])
            .map(drop)
    }

    /// Whether the home network was let in, and a link game played after `since` is unfinished.
    pub fn is_lan_in_use(&self, since: SystemTime) -> Result<bool> {
        let sql = "SELECT 1 FROM service WHERE lan_opened AND EXISTS
                   (SELECT 1 FROM games JOIN seats ON game = key
                    WHERE reason IS NULL AND player = 'invited' AND updated_at > ?)";
        Ok(self.row(sql, [timestamp(since)], |_| Ok(()))?.is_some())
    }
}
