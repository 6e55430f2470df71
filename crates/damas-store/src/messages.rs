//! Games by message: which game a link speaks of, and what is still to be sent.

use damas_rules::Color;
use damas_table::Event;
use rusqlite::params;

use crate::{Error, Holder, Record, Result, Store};

/// A game's place in a correspondence.
#[derive(Clone, Debug)]
pub struct Thread {
    /// The same on both players' devices, and for all their rematches.
    pub series: String,
    /// The last event that the friend has or was sent: `None` until they know of the game.
    pub sent_seq: Option<u32>,
}

impl Store {
    /// Stores a game with the events that it has had. If the browser has the round before it, this
    /// becomes that game's rematch, and its id is the answer. Fails with [`Error::Conflict`] if the
    /// browser already has this round.
    pub fn create_message_game(
        &self,
        record: &Record,
        events: &[Event],
        holder: &Holder,
        thread: &Thread,
    ) -> Result<Option<String>> {
        let round = record.earlier.games();
        self.atomically(|store| {
            if store.message_game(&holder.browser, &thread.series, round)?.is_some() {
                return Err(Error::Conflict);
            }
            store.create_game(record, holder)?;
            events.iter().try_for_each(|event| store.append(record, event))?;
            store.execute(
                "INSERT INTO message_games SELECT key, ?, ?, ? FROM games WHERE id = ?",
                params![thread.series, round, thread.sent_seq, record.id],
            )?;
            let Some(earlier) = round.checked_sub(1) else { return Ok(None) };
            let before = store.message_game(&holder.browser, &thread.series, earlier)?;
            let sql = "UPDATE games SET next_game = ? WHERE id = ?";
            store.execute(sql, params![record.id, before]).map(|_| before)
        })
    }

    /// The id that a browser has for one round of a series.
    pub fn message_game(&self, browser: &str, series: &str, round: u32) -> Result<Option<String>> {
        let sql = "SELECT id FROM message_games JOIN holders USING (game) JOIN games ON key = game
                   WHERE series = ? AND round = ? AND browser = ? ORDER BY updated_at DESC";
        self.row(sql, params![series, round, browser], |row| Ok(row.get(0)?))
    }

    /// `None` unless the game is by message.
    pub fn thread(&self, id: &str) -> Result<Option<Thread>> {
        let sql =
            "SELECT series, sent_seq FROM message_games JOIN games ON key = game WHERE id = ?";
        self.row(sql, [id], |row| Ok(Thread { series: row.get(0)?, sent_seq: row.get(1)? }))
    }

    /// Stores the names that `record` has now, and the events that it has just had.
    pub fn amend_message_game(&self, record: &Record, events: &[Event]) -> Result<()> {
        self.atomically(|store| {
            events.iter().try_for_each(|event| store.append(record, event))?;
            Color::ALL.into_iter().try_for_each(|side| store.write_seat(record, side))
        })
    }

    pub fn mark_sent(&self, id: &str, seq: u32) -> Result<()> {
        let sql = "UPDATE message_games SET sent_seq = max(coalesce(sent_seq, 0), ?)
                   WHERE game = (SELECT key FROM games WHERE id = ?)";
        self.execute(sql, params![seq, id]).map(drop)
    }

    /// A browser's games in which something has happened that the friend has not been sent.
    pub fn unsent_games(&self, browser: &str) -> Result<Vec<String>> {
        let sql = "SELECT id FROM holders JOIN message_games USING (game) JOIN games ON key = game
                   WHERE browser = ? AND (sent_seq IS NULL OR EXISTS
                         (SELECT 1 FROM events WHERE events.game = key AND seq > sent_seq))";
        self.rows(sql, [browser], |row| Ok(row.get(0)?))
    }

    /// The rematch of a game by message is its series' next round.
    pub(crate) fn continue_thread(&self, previous: &str, next: &str) -> Result<()> {
        let sql = "INSERT INTO message_games (game, series, round)
                   SELECT (SELECT key FROM games WHERE id = ?2), series, round + 1
                   FROM message_games JOIN games ON key = game WHERE id = ?1";
        self.execute(sql, [previous, next]).map(drop)
    }
}
