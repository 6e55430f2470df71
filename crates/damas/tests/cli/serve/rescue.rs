//! `backup` and `export` when things have gone wrong.

use std::fs;

use serde_json::json;

use super::process::{SERVE, Served};
use crate::support::Damas;

/// A folder as a killed server leaves it, with one move that is only in the log.
fn killed_after_a_move() -> Damas {
    let damas = Damas::new();
    let server = Served::start(&damas);
    let game = server.api.new_game(json!({}));
    server.api.act(&game, &server.api.state(&game).unwrap(), "10-14").unwrap();
    damas
}

#[test]
fn an_empty_database_is_not_taken_for_a_new_one() {
    let damas = Damas::new();
    fs::write(damas.data.path().join("damas.sqlite3"), "").unwrap();
    let copy = damas.data.path().join("copy");
    for command in [&SERVE[..], &["export"], &["backup", copy.to_str().unwrap()]] {
        assert!(damas.run(command, "").failure(1).contains("is empty"));
    }
}

#[test]
fn a_damaged_page_is_named_and_the_rest_is_written() {
    let damas = killed_after_a_move();
    let path = damas.data.path().join("damas.sqlite3");
    let sql = "SELECT rootpage FROM sqlite_schema WHERE name = 'imported_games'";
    let page: u32 =
        rusqlite::Connection::open(&path).unwrap().query_one(sql, [], |row| row.get(0)).unwrap();
    let mut bytes = fs::read(&path).unwrap();
    bytes[(page as usize - 1) * 4096..][..4096].fill(0);
    fs::write(path, bytes).unwrap();

    let restored = Damas::new();
    let (folder, file) = (restored.data.path(), restored.data.path().join("games.pdn"));
    for command in
        [&["export", "-o", file.to_str().unwrap()][..], &["backup", folder.to_str().unwrap()]]
    {
        let message = damas.run(command, "").failure(1);
        assert!(message.contains("damaged") && message.contains("imported_games"), "{message}");
    }
    let pdn = fs::read_to_string(file).unwrap();
    assert!(pdn.contains("1. 10-14"));
    assert_eq!(restored.run(&["export"], "").success(), pdn);
}

#[test]
fn an_older_database_is_exported_and_copied_as_it_is() {
    let (damas, copy) = (Damas::new(), Damas::new());
    let open = |damas: &Damas| rusqlite::Connection::open(damas.data.path().join("damas.sqlite3"));
    let dump = fs::read_to_string("../damas-server/tests/fixtures/version-1.sql").unwrap();
    open(&damas).unwrap().execute_batch(&dump).unwrap();
    assert_eq!(damas.run(&["export"], "").success().matches("[Event ").count(), 5);
    damas.run(&["backup", copy.data.path().to_str().unwrap()], "").success();
    for each in [&damas, &copy] {
        let version =
            open(each).unwrap().pragma_query_value(None, "user_version", |row| row.get(0));
        assert_eq!(version, Ok(1));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_or_read_only_folder_gives_all_that_it_has() {
    let (fill, lock) =
        (r#"cat /dev/zero > "$DISK/rest" || true"#, r#"mount -o remount,ro "$DISK""#);
    for has_log in [true, false] {
        let damas = killed_after_a_move();
        if !has_log {
            drop(damas_store::Store::open(damas.data.path()).unwrap());
        }
        for mishap in [fill, lock] {
            let (disk, restored) = (tempfile::tempdir().unwrap(), Damas::new());
            let script = format!(
                r#"mount -t tmpfs -o size=4m none "$DISK"; cp "$DAMAS_DATA"/damas.sqlite3* "$DISK"
                   rm -f "$DISK"/*-shm; {mishap}
                   "$DAMAS" --data "$DISK" export; "$DAMAS" --data "$DISK" backup "$COPY""#
            );
            let Some(mut shell) = super::process::isolated(&damas, &script) else { return };
            shell.env("DISK", disk.path()).env("COPY", restored.data.path());
            assert!(crate::support::Run::of(&mut shell, b"").success().contains("1. 10-14"));
            assert!(restored.run(&["export"], "").success().contains("1. 10-14"));
        }
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_no_file() {
    use std::process::{Command, Stdio};
    let damas = Damas::new();
    let file = damas.data.path().join("clean.pdn");
    let mut command = damas.command(&["pdn", "convert", "-", "-o", file.to_str().unwrap()]);
    let mut child = command.stdin(Stdio::piped()).spawn().unwrap();
    let files = || fs::read_dir(damas.data.path()).unwrap().count();
    while files() == 0 {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::yield_now();
    }
    assert!(!file.exists());
    let _input = child.stdin.take();
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    assert_eq!((child.wait().unwrap().code(), files()), (None, 0));
}
