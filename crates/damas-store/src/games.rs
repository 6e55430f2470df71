//! Writing games.

use damas_rules::Color;
use damas_table::{Clock, Event};
use rusqlite::params;
use web_time::SystemTime;

use crate::columns::{self, millis, timestamp};
use crate::{Error, Holder, Record, Result, Store};

impl Store {
    /// Stores a game that has had no event yet, in its creator's list.
    pub fn create_game(&self, record: &Record, creator: &Holder) -> Result<()> {
        self.atomically(|store| {
            store.insert_game(record)?;
            store.add_holder(&record.id, creator)
        })
    }

    /// Stores `previous`'s rematch, in the list of everybody who lists that game.
    pub fn create_rematch(&self, previous: &Record, next: &Record) -> Result<()> {
        self.atomically(|store| {
            store.insert_game(next)?;
            let swap = previous.table.setup().rematch_swaps_colors();
            store.copy_holders(&previous.id, &next.id, swap)?;
            store.continue_thread(&previous.id, &next.id)?;
            store
                .execute("UPDATE games SET next_game = ? WHERE id = ?", [&next.id, &previous.id])?;
            Ok(())
        })
    }

    /// Stores the event that `record`'s table has just had. Fails with [`Error::Conflict`] if
    /// another process has added to the game, or erased it.
    pub fn append(&self, record: &Record, event: &Event) -> Result<()> {
        self.atomically(|store| {
            let added = store.execute(
                "INSERT INTO events (game, seq, side, action, time_ms)
                 SELECT key, ?, ?, ?, ? FROM games WHERE id = ? ON CONFLICT DO NOTHING",
                params![event.seq, event.by.name(), event.action, millis(event.at), record.id],
            )?;
            if added == 0 { Err(Error::Conflict) } else { store.update_summary(record) }
        })
    }

    /// Stores the seat that an invited player has just taken, and lists the game for them.
    pub fn join(&self, record: &Record, side: Color, guest: &Holder) -> Result<()> {
        self.atomically(|store| {
            store.write_seat(record, side)?;
            store.add_holder(&record.id, guest)
        })
    }

    pub(crate) fn insert_game(&self, record: &Record) -> Result<()> {
        let setup = record.table.setup();
        let rules = setup.start.rules();
        self.execute(
            "INSERT INTO games (id, variant, rules, start_fen, start_ms, event, served,
                                earlier_draws, created_at, fen, updated_at, utc_offset)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?4, ?9, ?10)",
            params![
                record.id,
                rules.variant().name(),
                columns::rules_text(rules),
                setup.start.fen(),
                millis(setup.at),
                record.event,
                record.is_served,
                record.earlier.draws,
                timestamp(record.created_at),
                record.utc_offset,
            ],
        )?;
        Color::ALL.into_iter().try_for_each(|side| self.write_seat(record, side))?;
        self.update_summary(record)
    }

    pub(crate) fn write_seat(&self, record: &Record, side: Color) -> Result<()> {
        let (setup, seat) = (record.table.setup(), &record.seats[side]);
        let (player, level) = columns::player_columns(setup.players[side]);
        let control = setup.clock.map(|controls| controls[side]);
        self.execute(
            "INSERT OR REPLACE INTO seats (game, side, player, level, name, token, invite,
                                           seated_seq, initial_ms, increment_ms, earlier_wins)
             SELECT key, ?, ?, ?, ?, ?, ?, ?, ?, ?, ? FROM games WHERE id = ?",
            params![
                side.name(),
                player,
                level,
                seat.name,
                seat.token,
                seat.invite,
                record.table.seated_at(side),
                control.map(|control| millis(control.initial())),
                control.map(|control| millis(control.increment())),
                record.earlier.wins[side],
                record.id,
            ],
        )?;
        Ok(())
    }

    /// Lists and the server's timers read these columns, and so need not replay the game.
    pub(crate) fn update_summary(&self, record: &Record) -> Result<()> {
        let table = &record.table;
        let outcome = table.outcome();
        let deadline = table.clock().and_then(Clock::deadline);
        self.execute(
            "UPDATE games SET fen = ?, plies = ?, winner = ?, reason = ?, deadline_ms = ?,
                              awaits_computer = ?, updated_at = ? WHERE id = ?",
            params![
                table.game().position().fen(),
                table.game().actions().len() as u32,
                outcome.and_then(|outcome| outcome.winner).map(Color::name),
                outcome.map(|outcome| outcome.reason.name()),
                deadline.filter(|_| record.is_served).map(millis),
                record.is_served && table.computer_duty().is_some(),
                timestamp(SystemTime::now()),
                record.id,
            ],
        )?;
        Ok(())
    }
}
