//! Reading a game back.

use damas_rules::{ByColor, Color, Position};
use damas_table::{Event, Player, Setup, Table, TimeControl};
use rusqlite::{Row, params};

use crate::columns::{self, duration};
use crate::error::damaged;
use crate::{Record, Result, Seat, Series, Store};

/// A row of `seats`.
pub(crate) struct SeatRow {
    pub seat: Seat,
    pub player: Player,
    pub seated_seq: Option<u32>,
    control: Option<TimeControl>,
    earlier_wins: u32,
}

impl Store {
    /// A game, rebuilt from its events.
    pub fn game(&self, id: &str) -> Result<Option<Record>> {
        let sql = "SELECT *, coalesce(utc_offset,
                          (unixepoch(created_at / 1000, 'unixepoch', 'localtime') - created_at / 1000)
                          / 60) AS local_offset
                   FROM games WHERE id = ?";
        self.consistently(|store| store.row(sql, [id], |row| store.record(row)))
    }

    fn record(&self, row: &Row<'_>) -> Result<Record> {
        let (key, id): (i64, String) = (row.get("key")?, row.get("id")?);
        let seats = self.seats(key)?;
        let mut table = Table::new(setup(row, &seats)?);
        for side in Color::ALL {
            if let Some(seq) = seats[side].seated_seq {
                table.seat(side, seq);
            }
        }
        for event in self.events_since(&id, 0)? {
            let failure = |refusal| damaged(format!("event {}: {refusal}", event.seq));
            table.replay(&event).map_err(failure)?;
        }
        if let Some(outcome) = columns::outcome(row)? {
            table.uphold(outcome);
        }
        let wins = ByColor { white: seats.white.earlier_wins, black: seats.black.earlier_wins };
        Ok(Record {
            id,
            table,
            seats: seats.map(|row| row.seat),
            event: row.get("event")?,
            is_served: row.get("served")?,
            earlier: Series { wins, draws: row.get("earlier_draws")? },
            next_game: row.get("next_game")?,
            created_at: columns::system_time(row.get("created_at")?),
            utc_offset: row.get("local_offset")?,
        })
    }

    pub(crate) fn seats(&self, game: i64) -> Result<ByColor<SeatRow>> {
        let seat = |side: Color| {
            let sql = "SELECT * FROM seats WHERE game = ? AND side = ?";
            let found = self.row(sql, params![game, side.name()], seat_row)?;
            found.ok_or_else(|| damaged("a seat is missing"))
        };
        Ok(ByColor { white: seat(Color::White)?, black: seat(Color::Black)? })
    }

    /// A game's events after `seq`, in order.
    pub fn events_since(&self, id: &str, seq: u32) -> Result<Vec<Event>> {
        let sql = "SELECT seq, side, action, time_ms FROM events
                   WHERE game = (SELECT key FROM games WHERE id = ?) AND seq > ? ORDER BY seq";
        self.rows(sql, params![id, seq], |row| {
            let by = columns::side(&row.get::<_, String>(1)?)?;
            Ok(Event { seq: row.get(0)?, by, action: row.get(2)?, at: duration(row.get(3)?) })
        })
    }
}

fn setup(row: &Row<'_>, seats: &ByColor<SeatRow>) -> Result<Setup> {
    let fen: String = row.get("start_fen")?;
    let controls = seats.white.control.zip(seats.black.control);
    Ok(Setup {
        start: Position::from_fen(columns::rules(row)?, &fen).map_err(damaged)?,
        players: ByColor { white: seats.white.player, black: seats.black.player },
        clock: controls.map(|(white, black)| ByColor { white, black }),
        at: duration(row.get("start_ms")?),
    })
}

fn seat_row(row: &Row<'_>) -> Result<SeatRow> {
    let time = |column| row.get::<_, Option<i64>>(column).map(|millis| millis.map(duration));
    let times = time("initial_ms")?.zip(time("increment_ms")?);
    Ok(SeatRow {
        seat: Seat { name: row.get("name")?, token: row.get("token")?, invite: row.get("invite")? },
        player: columns::player(row)?,
        seated_seq: row.get("seated_seq")?,
        control: times.and_then(|(initial, increment)| TimeControl::new(initial, increment)),
        earlier_wins: row.get("earlier_wins")?,
    })
}
