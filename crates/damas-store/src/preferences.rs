//! Each browser's settings, which only the client reads.

use crate::{Result, Store};

/// In bytes of JSON.
pub const LARGEST_PREFERENCES: usize = 16 * 1024;

impl Store {
    pub fn preferences(&self, browser: &str) -> Result<Option<String>> {
        self.row("SELECT json FROM preferences WHERE browser = ?", [browser], |row| Ok(row.get(0)?))
    }

    pub fn set_preferences(&self, browser: &str, json: &str) -> Result<()> {
        self.execute("INSERT OR REPLACE INTO preferences VALUES (?, ?)", [browser, json]).map(drop)
    }
}
