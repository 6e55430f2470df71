//! Lists of games, read without replaying any.

use damas_rules::{ByColor, Outcome, Position};
use damas_table::Player;
use rusqlite::{Row, params};
use web_time::SystemTime;

use crate::error::damaged;
use crate::{Holder, Result, Store, columns};

/// Which of a browser's games to list. The default is all of them.
#[derive(Clone, Debug, Default)]
pub struct Filter {
    /// The empty text selects the games that have no profile.
    pub profile: Option<String>,
    pub event: Option<String>,
    /// Only those that it created between two invited players.
    pub organised: bool,
    pub offset: u32,
    pub limit: Option<u32>,
}

pub struct Listed {
    pub id: String,
    pub holder: Holder,
    pub players: ByColor<Player>,
    pub names: ByColor<Option<String>>,
    pub is_seated: ByColor<bool>,
    pub event: Option<String>,
    pub position: Position,
    pub plies: u32,
    pub outcome: Option<Outcome>,
    pub created_at: SystemTime,
    pub updated_at: SystemTime,
}

impl Store {
    /// A browser's games, last played first.
    pub fn games_of(&self, browser: &str, filter: &Filter) -> Result<Vec<Listed>> {
        let Filter { profile, event, organised, offset, limit } = filter;
        let sql = "SELECT * FROM holders JOIN games ON key = game
                   WHERE browser = ?1
                     AND (?2 IS NULL OR coalesce(profile, '') = ?2)
                     AND (?3 IS NULL OR event = ?3)
                     AND (NOT ?4 OR creator AND NOT EXISTS
                          (SELECT 1 FROM seats WHERE seats.game = key AND player != 'invited'))
                   ORDER BY updated_at DESC, key DESC LIMIT coalesce(?5, -1) OFFSET ?6";
        let parameters = params![browser, profile, event, organised, limit, offset];
        self.consistently(|store| store.rows(sql, parameters, |row| store.listed(row)))
    }

    /// Everybody's games, oldest first: for the owner of the data folder alone.
    pub fn all_game_ids(&self) -> Result<Vec<String>> {
        self.rows("SELECT id FROM games ORDER BY key", [], |row| Ok(row.get(0)?))
    }

    fn listed(&self, row: &Row<'_>) -> Result<Listed> {
        let ByColor { white, black } = self.seats(row.get("key")?)?;
        let fen: String = row.get("fen")?;
        Ok(Listed {
            id: row.get("id")?,
            holder: Holder::read(row)?,
            players: ByColor { white: white.player, black: black.player },
            is_seated: ByColor { white: &white, black: &black }
                .map(|row| row.seat.is_taken(row.player)),
            names: ByColor { white: white.seat.name, black: black.seat.name },
            event: row.get("event")?,
            position: Position::from_fen(columns::rules(row)?, &fen).map_err(damaged)?,
            plies: row.get("plies")?,
            outcome: columns::outcome(row)?,
            created_at: columns::system_time(row.get("created_at")?),
            updated_at: columns::system_time(row.get("updated_at")?),
        })
    }
}
