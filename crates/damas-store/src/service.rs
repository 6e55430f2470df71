//! What one run of the server leaves for the next.

use std::time::Duration;

use rusqlite::params;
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

    /// Notes the home network that is let in, as in use now, or that none is.
    pub fn set_home_network(&self, network: Option<&str>) -> Result<()> {
        let sql = "UPDATE service SET home_network = ?1, home_used_at = ?2
                   WHERE coalesce(?1, home_network) IS NOT NULL";
        self.execute(sql, params![network, timestamp(SystemTime::now())]).map(drop)
    }

    /// The home network that was let in, if its devices may have a game to come back to: one played
    /// after `since` is unfinished, and it is a link game or they have called since then too.
    pub fn home_network_in_use(&self, since: SystemTime) -> Result<Option<String>> {
        let sql = "SELECT home_network FROM service WHERE home_network IS NOT NULL AND EXISTS
                   (SELECT 1 FROM games JOIN seats ON game = key
                    WHERE served AND reason IS NULL AND updated_at > ?1
                      AND (player = 'invited' OR home_used_at > ?1))";
        self.row(sql, [timestamp(since)], |row| Ok(row.get(0)?))
    }
}
