//! Copies of a database that is in use, old or damaged.

use std::fs;
use std::path::Path;

use damas_store::library::Game;
use damas_store::rescue::{Damage, Source};
use damas_store::{DATABASE_FILE, Filter, Store};
use rusqlite::Connection;
use tempfile::TempDir;

use crate::support::*;

const PAGE: usize = 4096;
const GAMES: usize = 60;
const IMPORTED: u32 = 600;

fn restored(folder: &Path) -> (TempDir, Store, Option<Damage>) {
    let copy = TempDir::new().unwrap();
    let damage = Source::open(folder).unwrap().copy_to(&copy.path().join(DATABASE_FILE)).unwrap();
    let store = Store::open(copy.path()).unwrap();
    store.check().unwrap();
    (copy, store, damage)
}

/// The bytes of a database in use, and the numbers of the leaves of `tree`, in order.
fn filled(tree: &str) -> (Vec<u8>, Vec<usize>) {
    let (folder, store) = new_store();
    let fill = |store: &Store| {
        for _ in 0..GAMES {
            play(store, &mut new_game(store, "a"), "10-14 23-19 14x23 28x19 9-13 21-17")?;
        }
        let profile = store.add_profile("a", "Peque")?.unwrap();
        store.finish_lesson("a", &profile.id, "move")?.unwrap();
        let key = store.begin_import("import", "a", None)?;
        for number in 1..=IMPORTED {
            let mut game = Game { pdn: Some("1. 32-28 *\n".repeat(20)), ..Game::default() };
            game.heading.number = number;
            store.add_to_import(key, &[game])?;
        }
        store.finish_import(key, None)
    };
    store.atomically(fill).unwrap();
    drop(store);
    let path = folder.path().join(DATABASE_FILE);
    let database = Connection::open(&path).unwrap();
    let sql = "SELECT pageno FROM dbstat WHERE name = ? AND pagetype = 'leaf' ORDER BY path";
    let mut query = database.prepare(sql).unwrap();
    let pages = query.query_map([tree], |row| row.get::<_, u32>(0)).unwrap();
    (fs::read(path).unwrap(), pages.map(|page| page.unwrap() as usize).collect())
}

fn restored_from(bytes: &[u8]) -> (TempDir, Store, Option<Damage>) {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(DATABASE_FILE), bytes).unwrap();
    let copy = restored(folder.path());
    assert!(fs::read(folder.path().join(DATABASE_FILE)).unwrap() == bytes);
    copy
}

fn without_leaves(tree: &str, lost: &[usize]) -> (TempDir, Store, Vec<String>) {
    let (mut bytes, leaves) = filled(tree);
    lost.iter().for_each(|&leaf| bytes[(leaves[leaf] - 1) * PAGE..][..PAGE].fill(0xa5));
    let (folder, store, damage) = restored_from(&bytes);
    (folder, store, damage.unwrap().tables)
}

fn imported(store: &Store) -> u32 {
    store.games_in_import(1, 1..u32::MAX).unwrap().len() as u32
}

#[test]
fn a_backup_holds_what_was_committed() {
    let (folder, store) = new_store();
    let mut record = new_game(&store, "a");
    play(&store, &mut record, "10-14").unwrap();
    let in_mid_write =
        |store: &Store| play(store, &mut record, "23-19").map(|()| restored(folder.path()));
    let (_copy, copy, damage) = store.atomically(in_mid_write).unwrap();
    assert!(damage.is_none());
    assert_eq!(actions(&copy, &record.id), "10-14");
}

#[test]
fn only_the_rows_on_damaged_pages_are_lost() {
    let rows_a_page = IMPORTED.div_ceil(filled("imported_games").1.len() as u32 - 1);
    let (_folder, store, tables) = without_leaves("imported_games", &[0, 5, 6, 20]);
    assert_eq!(tables, ["imported_games"]);
    assert!((IMPORTED - 4 * rows_a_page..IMPORTED).contains(&imported(&store)));
    assert_eq!(store.imports_of("a").unwrap()[0].games, IMPORTED, "games keep their numbers");
    assert_eq!(store.games_of("a", &Filter::default()).unwrap().len(), GAMES);
}

#[test]
fn a_damaged_index_loses_nothing() {
    let (_folder, store, tables) = without_leaves("sqlite_autoindex_games_1", &[0]);
    assert_eq!((tables, store.all_game_ids().unwrap().len()), (vec![], GAMES));
}

#[test]
fn what_depends_on_lost_rows_is_kept_and_still_opens() {
    for table in ["events", "seats", "holders", "imports", "profiles", "service", "games"] {
        let (_folder, store, tables) = without_leaves(table, &[0]);
        assert_eq!(tables, [table]);
        let ids = store.all_game_ids().unwrap();
        assert!(ids.len() == GAMES || (table == "games" && ids.len() > GAMES / 2), "{table}");
        for listed in store.games_of("a", &Filter::default()).unwrap() {
            let record = store.game(&listed.id).unwrap().unwrap();
            assert_eq!(*record.table.game().position(), listed.position, "{table}");
        }
        assert_eq!(actions(&store, ids.last().unwrap()).split(' ').count(), 6, "{table}");
        assert_eq!(imported(&store), IMPORTED, "{table}");
        assert_eq!(store.profiles("a").unwrap()[1].lessons, ["move"], "{table}");
    }
}

#[test]
fn a_file_that_was_cut_short_gives_what_is_left() {
    let (bytes, _) = filled("games");
    let (_folder, store, damage) = restored_from(&bytes[..bytes.len() - 5 * PAGE - 100]);
    assert_eq!(damage.unwrap().tables, ["imported_games"]);
    assert!(imported(&store) > IMPORTED * 3 / 4);
}
