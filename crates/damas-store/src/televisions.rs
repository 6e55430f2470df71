//! The short codes by which a television finds the game that a browser is playing.

use rand::seq::IndexedRandom;
use rusqlite::{Row, params};
use web_time::SystemTime;

use crate::columns::{system_time, timestamp};
use crate::{Result, Store, secret};

/// One case and no digits, so that a remote control stays on one keyboard; no `i`, `l` or `o`.
const LETTERS: &[u8] = b"abcdefghjkmnpqrstuvwxyz";

pub struct Television {
    pub code: String,
    pub channel: String,
    pub game: Option<String>,
    pub expires_at: SystemTime,
}

impl Store {
    /// Gives a browser a code of so many letters, or keeps the one that it has, until `expires_at`.
    pub fn switch_on_television(
        &self,
        browser: &str,
        letters: usize,
        expires_at: SystemTime,
    ) -> Result<Television> {
        self.execute(
            "DELETE FROM televisions WHERE expires_at <= ? OR (browser = ? AND length(code) != ?)",
            params![timestamp(SystemTime::now()), browser, letters as u32],
        )?;
        let sql = "INSERT INTO televisions VALUES (?1, ?2, ?3, NULL, ?4)
                   ON CONFLICT (browser) DO UPDATE SET expires_at = ?4 ON CONFLICT DO NOTHING
                   RETURNING *";
        // Again only if another browser has the code that was drawn.
        loop {
            let draw = |_| LETTERS.choose(&mut rand::rng()).copied().map(char::from);
            let code: String = (0..letters).filter_map(draw).collect();
            let values = params![browser, code, secret(), timestamp(expires_at)];
            if let Some(television) = self.rows(sql, values, Television::read)?.pop() {
                return Ok(television);
            }
        }
    }

    /// Does nothing if the browser has no code.
    pub fn show_on_television(&self, browser: &str, game: &str) -> Result<()> {
        let sql =
            "UPDATE televisions SET game = (SELECT id FROM games WHERE id = ?) WHERE browser = ?";
        self.execute(sql, [game, browser]).map(drop)
    }

    pub fn switch_off_television(&self, browser: &str) -> Result<()> {
        self.execute("DELETE FROM televisions WHERE browser = ?", [browser]).map(drop)
    }

    pub fn television_with_code(&self, code: &str) -> Result<Option<Television>> {
        self.television_by("code", code)
    }

    pub fn television_on_channel(&self, channel: &str) -> Result<Option<Television>> {
        self.television_by("channel", channel)
    }

    fn television_by(&self, column: &str, value: &str) -> Result<Option<Television>> {
        let sql = format!("SELECT * FROM televisions WHERE {column} = ? AND expires_at > ?");
        self.row(&sql, params![value, timestamp(SystemTime::now())], Television::read)
    }
}

impl Television {
    fn read(row: &Row<'_>) -> Result<Self> {
        Ok(Self {
            code: row.get("code")?,
            channel: row.get("channel")?,
            game: row.get("game")?,
            expires_at: system_time(row.get("expires_at")?),
        })
    }
}
