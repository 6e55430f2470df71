//! Games of schema 1 that went on past a move limit, which a capture then began again.

use damas_rules::{Color, Outcome, Reason};
use damas_store::{DATABASE_FILE, Store};
use rusqlite::{Connection, params};
use tempfile::TempDir;

/// Drawn at ply 32, and won at ply 35.
const ACTIONS: &str = "47-38 3-9 46-23 9-22 38-24 22-17 48-31 17-39 24-38 39-17 31-42 17-22 38-15 \
    22-6 42-31 6-1 31-18 1-6 18-13 6-17 15-20 17-39 13-18 39-17 20-33 17x39 \
    18-13 39-33 13-27 33-17 23-19 17-12 27-36 12-23 19x28";

fn stored_by_schema_1(plies: usize, winner: Option<&str>, reason: Option<&str>) -> TempDir {
    let folder = TempDir::new().unwrap();
    let old = Connection::open(folder.path().join(DATABASE_FILE)).unwrap();
    old.execute_batch(concat!(
        "PRAGMA synchronous = OFF; PRAGMA user_version = 1;",
        include_str!("../../src/migrations/1/play.sql"),
        include_str!("../../src/migrations/1/library.sql"),
        include_str!("../../src/migrations/1/coach.sql"),
        include_str!("../../src/migrations/1/learning.sql"),
    ))
    .unwrap();
    old.execute(
        "INSERT INTO games VALUES (1, 'old', 'international', '', 'W:WK46,K47,K48:BK3', 0, NULL, 1, 0,
                                   NULL, 0, 'B:WK19,K36:BK12', ?, ?, ?, 600000, 0, 0)",
        params![plies as u32, winner, reason],
    )
    .unwrap();
    for side in Color::ALL {
        let seat =
            "INSERT INTO seats VALUES (1, ?, 'human', NULL, NULL, NULL, NULL, 0, 600000, 0, 0)";
        old.execute(seat, [side.name()]).unwrap();
    }
    for (seq, action) in (1..).zip(ACTIONS.split(' ').take(plies)) {
        old.execute(
            "INSERT INTO events (game, seq, side, action, time_ms) VALUES (1, ?, ?, ?, ?)",
            params![seq, Color::ALL[1 - seq as usize % 2].name(), action, seq * 1000],
        )
        .unwrap();
    }
    folder
}

#[test]
fn a_finished_one_opens_whole_with_its_recorded_outcome_and_clocks() {
    let folder = stored_by_schema_1(35, Some("white"), Some("no-pieces"));
    let table = Store::open(folder.path()).unwrap().game("old").unwrap().unwrap().table;
    assert_eq!(table.game().actions().len(), 35);
    let won = Outcome { winner: Some(Color::White), reason: Reason::NoPieces };
    assert_eq!(table.outcome(), Some(won));
    let left = table.clock().unwrap().remaining(Color::White, table.time());
    assert_eq!(left.as_secs(), 600 - 18);
}

#[test]
fn an_unfinished_one_opens_whole_and_is_drawn_once_it_is_due() {
    for (plies, reason) in [(31, None), (32, Some("move-limit")), (34, Some("move-limit"))] {
        let folder = stored_by_schema_1(plies, None, None);
        let table = Store::open(folder.path()).unwrap().game("old").unwrap().unwrap().table;
        assert_eq!(table.game().actions().len(), plies);
        assert_eq!(table.outcome().map(|outcome| outcome.reason.name()), reason);

        let rows = Connection::open(folder.path().join(DATABASE_FILE)).unwrap();
        let listed: (Option<String>, bool) = rows
            .query_row("SELECT reason, deadline_ms IS NULL FROM games", [], |row| row.try_into())
            .unwrap();
        assert_eq!((listed.0.as_deref(), listed.1), (reason, reason.is_some()));
    }
}
