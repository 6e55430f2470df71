//! Whose list a game is in.

use damas_rules::{ByColor, Color};
use rusqlite::{Row, params};

use crate::{Result, Store};

/// A browser's part in one game.
#[derive(Clone)]
pub struct Holder {
    /// The id in its cookie, or [`Holder::TERMINAL`].
    pub browser: String,
    pub plays: ByColor<bool>,
    /// The creator alone may see the invitations.
    pub is_creator: bool,
    pub profile: Option<String>,
}

impl Holder {
    /// Stands for the terminal. No cookie can hold it, since it is not shaped like a secret.
    pub const TERMINAL: &str = "terminal";

    /// The creator of a game in the terminal.
    pub fn terminal() -> Self {
        let plays = ByColor { white: true, black: true };
        Self { browser: Self::TERMINAL.to_owned(), plays, is_creator: true, profile: None }
    }

    pub(crate) fn read(row: &Row<'_>) -> Result<Self> {
        Ok(Self {
            browser: row.get("browser")?,
            plays: ByColor { white: row.get("white")?, black: row.get("black")? },
            is_creator: row.get("creator")?,
            profile: row.get("profile")?,
        })
    }
}

impl Store {
    /// Lists a game for a browser, which keeps any seat that it had there.
    pub fn add_holder(&self, id: &str, holder: &Holder) -> Result<()> {
        let Holder { browser, plays, is_creator, profile } = holder;
        self.execute(
            "INSERT INTO holders (browser, game, white, black, creator, profile)
             SELECT ?, key, ?, ?, ?, ? FROM games WHERE id = ?
             ON CONFLICT DO UPDATE SET white = white OR excluded.white,
                                       black = black OR excluded.black,
                                       profile = coalesce(profile, excluded.profile)",
            params![browser, plays.white, plays.black, is_creator, profile, id],
        )?;
        Ok(())
    }

    pub fn holder(&self, id: &str, browser: &str) -> Result<Option<Holder>> {
        let sql =
            "SELECT holders.* FROM holders JOIN games ON key = game WHERE id = ? AND browser = ?";
        self.row(sql, [id, browser], Holder::read)
    }

    /// Takes a game off a browser's list. If it was on no other, erases it and answers `true`.
    pub fn forget_game(&self, id: &str, browser: &str) -> Result<bool> {
        self.atomically(|store| {
            store.execute(
                "DELETE FROM holders WHERE browser = ? AND game = (SELECT key FROM games WHERE id = ?)",
                [browser, id],
            )?;
            let erased = store.execute(
                "DELETE FROM games WHERE id = ? AND NOT EXISTS (SELECT 1 FROM holders WHERE game = key)",
                [id],
            )?;
            Ok(erased > 0)
        })
    }

    /// Whether any browser lists a game with that side's seat.
    pub fn is_seat_held(&self, id: &str, side: Color) -> Result<bool> {
        let sql = "SELECT 1 FROM holders JOIN games ON key = game
                   WHERE id = ? AND iif(?, white, black)";
        Ok(self.row(sql, params![id, side == Color::White], |_| Ok(()))?.is_some())
    }

    /// Whether the browser has a seat in a game under way, by link or by message, that stands at
    /// this position. One by message may rest for weeks, so its opening, which other games share, is left out.
    pub fn is_playing_by_link(&self, browser: &str, variant: &str, fen: &str) -> Result<bool> {
        let sql = "SELECT 1 FROM holders JOIN games ON key = game
                   WHERE browser = ? AND (white OR black) AND variant = ? AND fen = ?
                     AND reason IS NULL AND plies > 0
                     AND EXISTS (SELECT 1 FROM seats WHERE seats.game = key
                                 AND (player = 'invited' OR player = 'correspondent' AND plies >= 10))";
        Ok(self.row(sql, [browser, variant, fen], |_| Ok(()))?.is_some())
    }

    /// A game's rematch, that game's rematch, and so on.
    pub fn rematches_of(&self, id: &str) -> Result<Vec<String>> {
        let sql = "WITH RECURSIVE later (id) AS (
                       SELECT next_game FROM games WHERE id = ?
                       UNION SELECT next_game FROM games JOIN later USING (id))
                   SELECT id FROM later WHERE id IS NOT NULL";
        self.rows(sql, [id], |row| Ok(row.get(0)?))
    }

    /// The game of which this one is the rematch.
    pub fn game_before(&self, id: &str) -> Result<Option<String>> {
        self.row("SELECT id FROM games WHERE next_game = ?", [id], |row| Ok(row.get(0)?))
    }

    pub(crate) fn copy_holders(&self, from: &str, to: &str, swap_sides: bool) -> Result<()> {
        self.execute(
            "INSERT INTO holders (browser, game, white, black, creator, profile)
             SELECT browser, (SELECT key FROM games WHERE id = ?2),
                    iif(?3, black, white), iif(?3, white, black), creator, profile
             FROM holders JOIN games ON key = game WHERE id = ?1",
            params![from, to, swap_sides],
        )?;
        Ok(())
    }
}
