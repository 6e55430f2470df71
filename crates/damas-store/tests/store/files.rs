use std::fs;

use damas_store::{DATABASE_FILE, Error, SCHEMA_VERSION, Store};
use rusqlite::Connection;
use tempfile::TempDir;

use crate::support::*;

#[test]
fn a_newer_database_is_refused_untouched() {
    let (source, _store) = new_store();
    let newer = Connection::open(source.path().join(DATABASE_FILE)).unwrap();
    newer.pragma_update(None, "user_version", SCHEMA_VERSION + 1).unwrap();
    // As a crash would leave it, with the change still in the log.
    let (folder, names) = (TempDir::new().unwrap(), [DATABASE_FILE, "damas.sqlite3-wal"]);
    for name in names {
        fs::copy(source.path().join(name), folder.path().join(name)).unwrap();
    }
    let contents = || names.map(|name| fs::read(folder.path().join(name)).unwrap());
    let before = contents();
    assert!(
        matches!(Store::open(folder.path()), Err(Error::Newer { found }) if found == SCHEMA_VERSION + 1)
    );
    assert!(contents() == before);
}

#[test]
fn a_file_that_is_no_database_is_refused_untouched() {
    let folder = TempDir::new().unwrap();
    let (path, text) = (folder.path().join(DATABASE_FILE), "a shopping list\n".repeat(100));
    fs::write(&path, &text).unwrap();
    assert!(matches!(Store::open(folder.path()), Err(Error::Damaged(_))));
    assert_eq!(fs::read_to_string(path).unwrap(), text);
}

#[test]
fn many_may_open_a_new_folder_at_once() {
    let folder = TempDir::new().unwrap();
    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| new_game(&Store::open(folder.path()).unwrap(), "a"));
        }
    });
    assert_eq!(Store::open(folder.path()).unwrap().all_game_ids().unwrap().len(), 8);
}

#[test]
fn a_backup_holds_what_was_committed_and_overwrites_nothing() {
    let (folder, store) = new_store();
    let mut record = new_game(&store, "a");
    play(&store, &mut record, "10-14").unwrap();
    let restored = TempDir::new().unwrap();
    let copy = restored.path().join(DATABASE_FILE);
    let in_mid_write = |store: &Store| {
        play(store, &mut record, "23-19").and_then(|()| Store::back_up(folder.path(), &copy))
    };
    store.atomically(in_mid_write).unwrap();

    assert!(Store::back_up(folder.path(), &copy).is_err());
    assert_eq!(actions(&Store::open(restored.path()).unwrap(), &record.id), "10-14");
}
