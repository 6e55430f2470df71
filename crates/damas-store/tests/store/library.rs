//! Imported games.

use std::time::{Duration, SystemTime};

use damas_store::library::{Cursor, Game, Heading, Piece};
use damas_store::{Store, secret};

use crate::support::new_store;

/// A game whose PDN is its number.
fn game(number: u32) -> Game {
    let heading = Heading { number, ..Heading::default() };
    Game { heading, pdn: Some(number.to_string()), original: None }
}

/// An import that is not yet finished.
fn add(store: &Store, count: u32) -> i64 {
    let key = store.begin_import(&secret(), "browser", None).unwrap();
    store.add_to_import(key, &(1..=count).map(game).collect::<Vec<_>>()).unwrap();
    key
}

#[test]
fn an_import_is_listed_only_while_it_is_whole() {
    let (_folder, store) = new_store();
    let key = add(&store, 600);
    assert!(store.imports_of("browser").unwrap().is_empty());
    assert_eq!(store.library_size("browser").unwrap(), (1, 600));
    let import = store.finish_import(key, None).unwrap();
    assert!(store.shrink_import(key).unwrap());
    assert_eq!(store.imports_of("browser").unwrap()[0].games, 600);

    assert_eq!(store.unlist_import("stranger", &import.id).unwrap(), None);
    assert_eq!(store.unlist_import("browser", &import.id).unwrap(), Some(key));
    assert_eq!(store.library_size("browser").unwrap(), (0, 0));
    assert_eq!([(); 2].map(|()| store.shrink_import(key).unwrap()), [false, true]);
}

#[test]
fn a_lease_protects_an_import_until_it_runs_out() {
    let (_folder, store) = new_store();
    let after = |seconds| SystemTime::now() + Duration::from_secs(seconds);
    let (leased, whole) = (add(&store, 600), add(&store, 1));
    store.finish_import(whole, None).unwrap();
    store.lease_import(leased, after(3600)).unwrap();
    assert!(store.unleased_imports(after(0)).unwrap().is_empty());
    assert_eq!(store.unleased_imports(after(7200)).unwrap()[0].key, leased);

    assert!(!store.shrink_import(leased).unwrap());
    assert!(store.lease_import(leased, after(3600)).is_err());
    assert!(store.finish_import(leased, None).is_err());
}

#[test]
fn a_segment_is_not_finished_once_one_of_its_games_has_changed() {
    let (_folder, store) = new_store();
    let key = add(&store, 2);
    store.finish_import(key, None).unwrap();
    let last = Piece { parts: vec![(0, vec![1])], headings: Some(vec![2]) };
    let stale = store.begin_segment(key, 0).unwrap().unwrap();
    store.replace_in_import(key, &[game(2)]).unwrap();
    store.add_to_segment(stale, &last).unwrap();
    assert_eq!(store.unindexed_blocks(None).unwrap(), [(key, 0)]);

    store.add_to_segment(store.begin_segment(key, 0).unwrap().unwrap(), &last).unwrap();
    assert_eq!(store.unindexed_blocks(None).unwrap(), []);
    assert_eq!(store.begin_segment(key, 0).unwrap(), None);
}

#[test]
fn an_export_goes_through_every_import_in_order() {
    let (_folder, store) = new_store();
    for count in [250, 150] {
        store.finish_import(add(&store, count), None).unwrap();
    }
    let (mut all, mut cursor) = (Vec::new(), Some(Cursor::default()));
    while let Some(after) = cursor {
        let (games, next) = store.imported_texts(after).unwrap();
        all.extend(games.into_iter().filter_map(|game| game.text));
        cursor = next;
    }
    assert_eq!(all, (1..=250).chain(1..=150).map(|number| number.to_string()).collect::<Vec<_>>());
}
