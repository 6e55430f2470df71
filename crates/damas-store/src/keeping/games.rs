//! What is particular to games: they are shared, they grow, and they have clocks.

use std::time::Duration;

use damas_rules::Color;
use damas_table::{Command, Event, Player, TimeControl};
use rusqlite::params;

use super::entry::{Entry, Flaw, Row};
use super::shape::{AWAY, Kind};
use super::tables;
use crate::columns::millis;
use crate::{Record, Result, Store, is_secret, secret};

/// A game that is here already, and what the archive's version is to it.
pub(super) struct Twin {
    pub id: String,
    /// The seats whose tokens the archive has.
    plays: [bool; 2],
    is_creator: bool,
    /// Whether nobody else has a part in it, so that it may be changed.
    pub is_private: bool,
    pub course: Course,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Course {
    /// It has all of the archive's events.
    Ahead,
    Behind,
    Apart,
}

/// Gives a game the columns without which it cannot be stored and replayed.
pub(super) fn furnish(entry: &mut Entry) -> std::result::Result<(), Flaw> {
    let is_excessive = |action: &str| {
        matches!(Command::parse(action), Ok(Some(Command::AdjustClock { millis, .. }))
                 if Duration::from_millis(millis.unsigned_abs()) > TimeControl::MAX)
    };
    if entry.strings_of("events", "action").any(is_excessive) {
        return Err(Flaw("events.action".to_owned()));
    }
    // A review hangs from its holder, and a game from a holder or a tournament.
    let place_of = |table| entry.parts.iter().position(|part| part.table.name == table);
    let is_anchored = match place_of("holders") {
        Some(holder) => place_of("reviews").is_none_or(|review| review > holder),
        None => place_of("reviews").is_none() && place_of("tournament_games").is_some(),
    };
    if !is_anchored {
        return Err(Flaw("holders".to_owned()));
    }
    entry.row.set("served", true);
    entry.row.set("fen", String::new());
    let plays = Color::ALL.map(|side| seat_secret(entry, side, "token").is_some());
    for part in &mut entry.parts {
        match part.table.name {
            "holders" => seat_holder(part, plays),
            // Not shaped like a secret, so it shows that nobody here has the seat.
            "seats" if part.string("token") == Some(AWAY) => {
                part.set("token", format!("{AWAY}-{}", secret()));
            }
            _ => {}
        }
    }
    Ok(())
}

/// Sums a game up from its replay, and moves it to this host's time line with its clock paused.
pub(super) fn settle(
    entry: &mut Entry,
    Record { mut table, seats, .. }: Record,
    then: Duration,
    now: Duration,
) -> std::result::Result<(), Flaw> {
    let is_by_message = entry.parts_in("message_games").next().is_some();
    if is_by_message && (table.setup().correspondent().is_none() || table.clock().is_some()) {
        return Err(Flaw("message_games".to_owned()));
    }
    for side in Color::ALL {
        let (has_token, is_seated) = (seats[side].token.is_some(), table.seated_at(side).is_some());
        let fits = match table.setup().players[side] {
            Player::Computer { level } => level > 0 && !has_token,
            Player::Human => has_token,
            Player::Correspondent => !has_token && seats[!side].token.is_some() && is_by_message,
            // A seat that was freed has had a player, and has no token.
            Player::Invited => is_seated || !has_token,
        };
        if !fits {
            return Err(Flaw("seats".to_owned()));
        }
    }
    let then = then.max(table.time());
    if let Some(by) = table.clock().and_then(|clock| clock.running()) {
        let action = Command::Pause.notation(table.game().rules());
        let pause = Event { seq: table.seq() + 1, by, action, at: then };
        let event = table.call_flag(then).or_else(|| table.replay(&pause).ok().map(|()| pause));
        entry.parts.extend(event.map(event_row));
    }
    for row in entry.rows_mut() {
        if let Some(time) = row.table.column_of(Kind::Moment).and_then(|it| row.number(it)) {
            row.fill(Kind::Moment, (time - millis(then) + millis(now)).clamp(0, millis(now)));
        }
    }
    let (row, outcome) = (&mut entry.row, table.outcome());
    row.set("fen", table.game().position().fen());
    row.set("plies", table.game().actions().len() as u32);
    row.set("winner", outcome.and_then(|it| it.winner).map(|side| side.name().to_owned()));
    row.set("reason", outcome.map(|it| it.reason.name().to_owned()));
    // Its room sets the computer thinking, once somebody looks at it.
    row.set("awaits_computer", false);
    Ok(())
}

fn event_row(Event { seq, by, action, at }: Event) -> Row {
    let mut row = Row::new(tables::named("events").expect("events are declared"));
    row.set("seq", seq);
    row.set("side", by.name().to_owned());
    row.set("action", action);
    row.set("time_ms", millis(at));
    row
}

fn seat_holder(holder: &mut Row, [white, black]: [bool; 2]) {
    holder.set("white", white);
    holder.set("black", black);
}

fn seat_secret<'a>(entry: &'a Entry, side: Color, column: &str) -> Option<&'a str> {
    let seat = entry.parts_in("seats").find(|seat| seat.string("side") == Some(side.name()))?;
    seat.string(column).filter(|text| is_secret(text))
}

impl Twin {
    /// `None` unless the game is the browser's already, or the archive has one of its secrets.
    pub fn of(store: &Store, browser: &str, entry: &Entry, id: String) -> Result<Option<Self>> {
        let sql = "SELECT key, (SELECT tournament FROM tournament_games WHERE game = key),
                          EXISTS (SELECT 1 FROM holders WHERE game = key AND browser = ?2),
                          EXISTS (SELECT 1 FROM holders WHERE game = key AND browser != ?2)
                   FROM games WHERE id = ?1 AND served";
        let read = |row: &rusqlite::Row<'_>| Ok(row.try_into()?);
        let found: Option<(i64, Option<String>, bool, bool)> =
            store.row(sql, [&id, browser], read)?;
        let Some((key, tournament, is_held, is_shared)) = found else { return Ok(None) };

        let seats = store.seats(key)?;
        let given = |side, column| seat_secret(entry, side, column);
        let has_token = |side: Color| {
            given(side, "token").is_some_and(|it| seats[side].seat.token.as_deref() == Some(it))
        };
        let plays = Color::ALL.map(has_token);
        // A guest knows their own invitation, so the creator is told by knowing all that it was given.
        let is_creator = tournament.is_none()
            && Color::ALL.into_iter().all(|side| match seats[side].player {
                Player::Human => has_token(side),
                Player::Invited => given(side, "invite")
                    .is_some_and(|it| seats[side].seat.invite.as_deref() == Some(it)),
                // Neither has a secret, and so proves nothing.
                Player::Computer { .. } | Player::Correspondent => {
                    matches!(seats[!side].player, Player::Human | Player::Invited)
                }
            });
        // By now this names a tournament that the browser organises.
        let organised = entry.strings_of("tournament_games", "tournament").next();
        let is_own = match organised {
            Some(_) => tournament.as_deref() == organised,
            None => is_held || is_creator || plays.contains(&true),
        };
        if !is_own {
            return Ok(None);
        }
        let is_free = |side: Color| {
            has_token(side) || !seats[side].seat.token.as_deref().is_some_and(is_secret)
        };
        let is_private =
            !is_shared && tournament.as_deref() == organised && Color::ALL.into_iter().all(is_free);
        Ok(Some(Self { id, plays, is_creator, is_private, course: course(store, key, entry)? }))
    }

    /// Leaves the archive's holder with no more than it has proved.
    pub fn limit(&self, entry: &mut Entry) {
        for holder in entry.parts.iter_mut().filter(|part| part.table.name == "holders") {
            seat_holder(holder, self.plays);
            holder.set("creator", self.is_creator && holder.number("creator") == Some(1));
        }
    }
}

/// A pause at the end may be the journey's doing, and a fallen flag that of the game left behind.
fn course(store: &Store, key: i64, entry: &Entry) -> Result<Course> {
    fn without<'a>(mut actions: &'a [&'a str], last: &[&str]) -> &'a [&'a str] {
        while let [earlier @ .., action] = actions
            && last.contains(action)
        {
            actions = earlier;
        }
        actions
    }
    let sql = "SELECT action FROM events WHERE game = ? ORDER BY seq";
    let here: Vec<String> = store.rows(sql, [key], |row| Ok(row.get(0)?))?;
    let here: Vec<&str> = here.iter().map(String::as_str).collect();
    let brought: Vec<&str> = entry.strings_of("events", "action").collect();
    Ok(if here.starts_with(without(&brought, &["pause"])) {
        Course::Ahead
    } else if brought.starts_with(without(&here, &["pause", "flag"])) {
        Course::Behind
    } else {
        Course::Apart
    })
}

/// Makes room for a later version of a game.
pub(super) fn clear(store: &Store, id: &str) -> Result<()> {
    for table in ["events", "seats", "message_games"] {
        let sql = format!("DELETE FROM {table} WHERE game = (SELECT key FROM games WHERE id = ?)");
        store.execute(&sql, [id])?;
    }
    store.execute("UPDATE games SET deadline_ms = NULL WHERE id = ?", [id]).map(drop)
}

/// Both must be private: a seat in a game is a seat in its rematches.
pub(super) fn link_rematch(store: &Store, earlier: &str, later: &str) -> Result<bool> {
    let sql = "UPDATE games SET next_game = ?2 WHERE id = ?1 AND next_game IS NULL AND id != ?2";
    Ok(store.execute(sql, [earlier, later])? > 0)
}

/// Tells a game's tournament of its new id.
pub(super) fn rename_in_tournament(store: &Store, old: &str, new: &str) -> Result<()> {
    let sql = "UPDATE tournaments SET json = replace(json, ?1, ?2) WHERE id =
               (SELECT tournament FROM tournament_games JOIN games ON key = game WHERE games.id = ?2)";
    store.execute(sql, params![old, new]).map(drop)
}
