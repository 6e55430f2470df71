use rusqlite::params;

use crate::{Result, Store};

/// A finished game in which a profile played one side, and which it has reviewed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewedGame {
    pub game: String,
    pub variant: String,
    /// When it began, in milliseconds since 1970.
    pub at: i64,
    pub accuracy: u8,
}

impl Store {
    /// Does nothing unless the game is in the browser's list.
    pub fn note_accuracy(&self, browser: &str, game: &str, accuracy: u8) -> Result<()> {
        self.execute(
            "INSERT OR REPLACE INTO reviews SELECT browser, game, ?
             FROM holders JOIN games ON key = game WHERE browser = ? AND id = ?",
            params![accuracy, browser, game],
        )
        .map(drop)
    }

    /// Oldest first.
    pub fn reviewed_games(&self, browser: &str, profile: &str) -> Result<Vec<ReviewedGame>> {
        let sql = "SELECT id, variant, created_at, accuracy
                   FROM reviews JOIN holders USING (browser, game) JOIN games ON key = game
                   WHERE browser = ? AND coalesce(profile, '') = ? AND reason IS NOT NULL
                   ORDER BY created_at, key";
        self.rows(sql, [browser, profile], |row| {
            let (game, variant, at, accuracy) = row.try_into()?;
            Ok(ReviewedGame { game, variant, at, accuracy })
        })
    }
}
