//! Tournaments, their organisers and their games.

use std::collections::HashMap;

use damas_rules::{Color, Outcome};
use rusqlite::params;
use web_time::SystemTime;

use crate::columns::{self, timestamp};
use crate::{Error, Record, Result, Store};

/// Not `Debug`, so that no log can show its token.
pub struct SavedTournament {
    pub token: String,
    pub revision: u32,
    pub updated_at: SystemTime,
    /// Which the store does not read.
    pub json: String,
    /// Its games on screens by id, and how each has ended.
    pub games: HashMap<String, Option<Outcome>>,
}

impl Store {
    /// Keeps a new tournament, at revision 0, in a browser's list.
    pub fn create_tournament(
        &self,
        id: &str,
        token: &str,
        json: &str,
        browser: &str,
    ) -> Result<()> {
        self.atomically(|store| {
            let values = params![id, token, timestamp(SystemTime::now()), json];
            store.execute("INSERT INTO tournaments VALUES (?, ?, 0, ?, ?)", values)?;
            store.add_organiser(id, browser)
        })
    }

    pub fn tournament(&self, id: &str) -> Result<Option<SavedTournament>> {
        self.consistently(|store| {
            store.row("SELECT * FROM tournaments WHERE id = ?", [id], |row| {
                Ok(SavedTournament {
                    token: row.get("token")?,
                    revision: row.get("revision")?,
                    updated_at: columns::system_time(row.get("updated_at")?),
                    json: row.get("json")?,
                    games: store.tournament_games(id)?,
                })
            })
        })
    }

    pub fn tournament_token(&self, id: &str) -> Result<Option<String>> {
        self.row("SELECT token FROM tournaments WHERE id = ?", [id], |row| Ok(row.get(0)?))
    }

    /// Its revision and how many of its games are over: whatever changes in it changes these.
    pub fn tournament_progress(&self, id: &str) -> Result<Option<(u32, u32)>> {
        let sql = "SELECT revision, (SELECT count(reason) FROM tournament_games
                                     JOIN games ON key = game WHERE tournament = ?1)
                   FROM tournaments WHERE id = ?1";
        self.row(sql, [id], |row| Ok((row.get(0)?, row.get(1)?)))
    }

    /// The ids of a browser's tournaments, last changed first.
    pub fn tournaments_of(&self, browser: &str) -> Result<Vec<String>> {
        let sql = "SELECT id FROM tournament_organisers JOIN tournaments ON id = tournament
                   WHERE browser = ? ORDER BY updated_at DESC, id";
        self.rows(sql, [browser], |row| Ok(row.get(0)?))
    }

    /// Saves what follows `revision`. Fails with [`Error::Conflict`] if that is not the latest.
    pub fn revise_tournament(&self, id: &str, revision: u32, json: &str) -> Result<()> {
        let changed = self.execute(
            "UPDATE tournaments SET revision = revision + 1, updated_at = ?, json = ?
             WHERE id = ? AND revision = ?",
            params![timestamp(SystemTime::now()), json, id, revision],
        )?;
        if changed == 0 { Err(Error::Conflict) } else { Ok(()) }
    }

    pub fn add_organiser(&self, id: &str, browser: &str) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO tournament_organisers VALUES (?, ?)";
        self.execute(sql, [browser, id]).map(drop)
    }

    /// Leaves one browser as the only organiser, under a new token.
    pub fn renew_tournament_token(&self, id: &str, token: &str, browser: &str) -> Result<()> {
        self.atomically(|store| {
            store.execute("UPDATE tournaments SET token = ? WHERE id = ?", [token, id])?;
            store.execute("DELETE FROM tournament_organisers WHERE tournament = ?", [id])?;
            store.add_organiser(id, browser)
        })
    }

    /// Releases its games too, and answers the ids of those that this erases.
    pub fn delete_tournament(&self, id: &str) -> Result<Vec<String>> {
        self.atomically(|store| {
            let erased = store.release_games(store.tournament_games(id)?.into_keys())?;
            store.execute("DELETE FROM tournaments WHERE id = ?", [id])?;
            Ok(erased)
        })
    }

    /// Stores a game that has had no event yet, in nobody's list.
    pub fn create_tournament_game(&self, id: &str, record: &Record) -> Result<()> {
        self.atomically(|store| {
            store.insert_game(record)?;
            let sql = "INSERT INTO tournament_games SELECT key, ? FROM games WHERE id = ?";
            store.execute(sql, [id, &record.id]).map(drop)
        })
    }

    /// Takes games out of their tournament. One that both players saw to its end stays in their
    /// lists; the others are erased, and their ids are the answer.
    pub fn release_games(&self, games: impl IntoIterator<Item = String>) -> Result<Vec<String>> {
        let mut erased = Vec::new();
        for id in games {
            let release =
                "DELETE FROM tournament_games WHERE game = (SELECT key FROM games WHERE id = ?)";
            self.execute(release, [&id])?;
            let erase = "DELETE FROM games WHERE id = ? AND (reason IS NULL
                             OR EXISTS (SELECT 1 FROM seats WHERE game = key AND token IS NULL)
                             OR NOT EXISTS (SELECT 1 FROM holders WHERE game = key))";
            if self.execute(erase, [&id])? > 0 {
                erased.push(id);
            }
        }
        Ok(erased)
    }

    /// Stores a seat that the organiser has renamed or freed. Whoever had a freed one loses it.
    pub fn amend_seat(&self, record: &Record, side: Color) -> Result<()> {
        self.atomically(|store| {
            store.write_seat(record, side)?;
            if record.seats[side].token.is_none() {
                let game = "game = (SELECT key FROM games WHERE id = ?)";
                let forget =
                    format!("DELETE FROM holders WHERE {game} AND {side} AND NOT {}", !side);
                store.execute(&forget, [&record.id])?;
                store.execute(
                    &format!("UPDATE holders SET {side} = 0 WHERE {game}"),
                    [&record.id],
                )?;
            }
            Ok(())
        })
    }

    fn tournament_games(&self, id: &str) -> Result<HashMap<String, Option<Outcome>>> {
        let sql = "SELECT id, winner, reason FROM tournament_games JOIN games ON key = game
                   WHERE tournament = ?";
        let games = self.rows(sql, [id], |row| Ok((row.get("id")?, columns::outcome(row)?)))?;
        Ok(games.into_iter().collect())
    }
}
