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
fn an_emptied_database_is_refused_with_its_log() {
    let folder = TempDir::new().unwrap();
    let [path, log] = [DATABASE_FILE, "damas.sqlite3-wal"].map(|name| folder.path().join(name));
    fs::write(&path, "").unwrap();
    fs::write(&log, "the last moves").unwrap();
    assert!(matches!(Store::open(folder.path()), Err(Error::Empty)));
    assert!(log.exists());

    // As a crash in the very first start leaves it.
    fs::write(folder.path().join("creating"), "").unwrap();
    new_game(&Store::open(folder.path()).unwrap(), "a");
    assert!(!folder.path().join("creating").exists());
}
