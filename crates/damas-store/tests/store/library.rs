//! Imported games.

use std::time::{Duration, SystemTime};

use damas_store::Store;
use damas_store::library::{Cursor, Heading, NewGame, Search};

use crate::support::new_store;

/// An import that is not yet finished, of games whose PDN is their number.
fn add(store: &Store, count: u32) -> i64 {
    let game = |number: u32| NewGame {
        heading: Heading { number, ..Heading::default() },
        pdn: Some(number.to_string()),
        ..NewGame::default()
    };
    let key = store.begin_import("browser", None).unwrap();
    store.add_to_import(key, &(1..=count).map(game).collect::<Vec<_>>()).unwrap();
    key
}

fn total(store: &Store) -> u32 {
    store.imported_games(&Search::default(), 0, 1).unwrap().0
}

#[test]
fn an_import_is_listed_only_while_it_is_whole() {
    let (_folder, store) = new_store();
    let key = add(&store, 600);
    assert_eq!((total(&store), store.imports_of("browser").unwrap().len()), (0, 0));
    let import = store.finish_import(key).unwrap().unwrap();
    assert_eq!((total(&store), import.games), (600, 600));

    assert_eq!(store.unlist_import("stranger", &import.id).unwrap(), None);
    assert_eq!(store.unlist_import("browser", &import.id).unwrap(), Some(key));
    assert_eq!(total(&store), 0);
    assert_eq!([(); 2].map(|()| store.shrink_import(key).unwrap()), [false, true]);
}

#[test]
fn an_import_that_a_crash_cut_off_is_found_later() {
    let (_folder, store) = new_store();
    let (cut_off, whole) = (add(&store, 1), add(&store, 1));
    store.finish_import(whole).unwrap();
    let after = |hours: u64| SystemTime::now() + Duration::from_secs(hours * 3600);
    assert!(store.abandoned_imports(after(0)).unwrap().is_empty());
    assert_eq!(store.abandoned_imports(after(2)).unwrap(), [cut_off]);
}

#[test]
fn a_download_goes_through_every_import_in_order() {
    let (_folder, store) = new_store();
    for count in [250, 150] {
        store.finish_import(add(&store, count)).unwrap();
    }
    let (mut all, mut cursor) = (Vec::new(), Some(Cursor::default()));
    while let Some(after) = cursor {
        let (games, next) = store.imported_pdn(&Search::default(), after).unwrap();
        all.extend(games);
        cursor = next;
    }
    assert_eq!(all, (1..=250).chain(1..=150).map(|number| number.to_string()).collect::<Vec<_>>());
}
