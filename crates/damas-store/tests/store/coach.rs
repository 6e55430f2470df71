//! Saved analyses, and attempts at puzzles.

use damas_store::Store;
use damas_store::coach::{AnalysisText, Attempt};

fn text(name: &str) -> AnalysisText {
    AnalysisText {
        summary: format!("{name} summary"),
        study: format!("{name} study"),
        writer: None,
    }
}

fn attempt(puzzle: &str, solved: bool) -> Attempt {
    Attempt { puzzle: puzzle.to_owned(), solved, rating: 900 }
}

#[test]
fn an_analysis_is_revised_only_from_its_latest_revision_and_by_its_browser() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(folder.path()).unwrap();
    store.ensure_profile("home", "").unwrap();
    let id = damas_store::secret();
    assert!(store.add_analysis("home", "", &id, &text("first")).unwrap());
    assert!(store.revise_analysis("home", &id, 0, &text("second")).unwrap());
    assert!(!store.revise_analysis("home", &id, 0, &text("stale")).unwrap());
    assert!(!store.revise_analysis("elsewhere", &id, 1, &text("foreign")).unwrap());
    assert!(!store.delete_analysis("elsewhere", &id).unwrap());
    drop(store);

    let store = Store::open(folder.path()).unwrap();
    let saved = store.analysis("home", &id).unwrap().unwrap();
    assert_eq!((saved.revision, &*saved.json), (1, "second study"));
    assert_eq!(store.analyses("home", "").unwrap()[0].json, "second summary");
    assert!(store.analysis("elsewhere", &id).unwrap().is_none());
}

#[test]
fn first_attempts_are_kept_in_order_until_their_profile_goes() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(folder.path()).unwrap();
    let child = store.add_profile("home", "Peque").unwrap().unwrap().id;
    for each in [attempt("z", false), attempt("a", true), attempt("z", true)] {
        store.add_attempt("home", &child, &each).unwrap();
    }
    store.add_analysis("home", &child, "own", &text("own")).unwrap();
    assert_eq!(store.attempts("home", &child).unwrap(), [attempt("z", false), attempt("a", true)]);
    assert_eq!(store.attempts("home", "").unwrap(), []);

    store.delete_profile("home", &child).unwrap().unwrap();
    assert_eq!(store.attempts("home", &child).unwrap(), []);
    assert!(store.analyses("home", &child).unwrap().is_empty());
}
