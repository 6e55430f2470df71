//! Links that give a browser's things to another. Only the owner of the data folder makes them.

use std::time::Duration;

use rusqlite::params;
use web_time::SystemTime;

use crate::columns::timestamp;
use crate::{Result, Store, secret};

/// Time for a message to be read.
const HANDED_LINK_LIFE: Duration = Duration::from_secs(7 * 24 * 60 * 60);
/// Time for a browser to start, and for its owner to choose.
const OWNERS_LINK_LIFE: Duration = Duration::from_secs(15 * 60);

/// Whose things a link gives.
pub enum Grant {
    Anybodys,
    Browser(String),
}

impl Store {
    /// Answers the link's code.
    pub fn add_recovery_link(&self, grant: &Grant) -> Result<String> {
        let (browser, life) = match grant {
            Grant::Anybodys => (None, OWNERS_LINK_LIFE),
            Grant::Browser(browser) => (Some(browser), HANDED_LINK_LIFE),
        };
        let (code, now) = (secret(), SystemTime::now());
        self.atomically(|store| {
            store.execute("DELETE FROM recovery_links WHERE expires_at < ?", [timestamp(now)])?;
            let sql = "INSERT INTO recovery_links VALUES (?, ?, NULL, ?)";
            store.execute(sql, params![code, browser, timestamp(now + life)])
        })?;
        Ok(code)
    }

    /// `None` if the link is unknown or too old, or another browser has used it.
    pub fn recovery_link(&self, code: &str, caller: &str) -> Result<Option<Grant>> {
        let sql = "SELECT browser FROM recovery_links WHERE code = ?1 AND expires_at >= ?3
                   AND coalesce(claimed_by, ?2) = ?2";
        self.row(sql, params![code, caller, timestamp(SystemTime::now())], |row| {
            Ok(row.get::<_, Option<String>>(0)?.map_or(Grant::Anybodys, Grant::Browser))
        })
    }

    /// Makes the link useless to any other browser. False if another has just done so.
    pub fn claim_recovery_link(&self, code: &str, caller: &str) -> Result<bool> {
        let sql = "UPDATE recovery_links SET claimed_by = ?1
                   WHERE code = ?2 AND coalesce(claimed_by, ?1) = ?1";
        Ok(self.execute(sql, [caller, code])? > 0)
    }

    /// The browsers that the owner has opened, the last first.
    pub fn owners(&self) -> Result<Vec<String>> {
        self.rows("SELECT browser FROM owners ORDER BY opened_at DESC", [], |row| Ok(row.get(0)?))
    }

    pub fn note_owner(&self, browser: &str) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO owners VALUES (?, ?)";
        self.execute(sql, params![browser, timestamp(SystemTime::now())]).map(drop)
    }

    /// The browser for which commands act. If there is none yet, the next to be opened becomes it.
    pub fn owners_browser(&self) -> Result<String> {
        self.atomically(|store| match store.owners()?.into_iter().next() {
            Some(browser) => Ok(browser),
            None => {
                let browser = secret();
                store.note_owner(&browser).map(|()| browser)
            }
        })
    }
}
