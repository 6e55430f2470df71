//! Sharing, saving, damage, stopping and the background build.

use std::fs;
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, SystemTime};

use damas_engine::{Entry, Progress, Stop, Tables, TablesError};
use damas_rules::Position;
use tempfile::TempDir;

use super::rules;

/// Builds three pieces with new tables, and tells what became of each file.
fn build(folder: &Path, rules_text: &str) -> Vec<String> {
    let mut events = Vec::new();
    let note = |progress: Progress<'_>| match progress {
        Progress::Damaged(file) => {
            events.push(format!("damaged {}", file.file_stem().unwrap().display()))
        }
        Progress::Saved(file) => {
            events.push(format!("saved {}", file.file_stem().unwrap().display()))
        }
        _ => {}
    };
    Tables::in_folder(folder).build(&rules(rules_text), 3, note, &Stop::new()).unwrap();
    events
}

fn file(folder: &Path, rules_text: &str) -> PathBuf {
    Tables::in_folder(folder).folder(&rules(rules_text)).unwrap().join("2v1.distances")
}

fn two_kings_against_one() -> Position {
    Position::from_fen(rules("deluxe"), "W:WK1,K2:BK32").unwrap()
}

fn wait_for(tables: &Tables, position: &Position) -> Entry {
    let attempt = |_| tables.probe(position).ok_or_else(|| sleep(Duration::from_millis(20))).ok();
    (0..3000).find_map(attempt).expect("the background build ends")
}

#[test]
fn rules_that_play_the_same_endings_share_their_files() {
    let folder = TempDir::new().unwrap();
    assert_eq!(build(folder.path(), "english"), ["saved 1v1", "saved 2v1"]);
    for same in ["deluxe", "deluxe capture=huff first=black", "english auto-draw=no"] {
        assert_eq!(build(folder.path(), same), [""; 0], "{same}");
    }
    for other in [
        "deluxe capture=may-stop",
        "deluxe kings=flying",
        "italian",
        "turkish",
        "turkish auto-draw=no",
    ] {
        assert_eq!(build(folder.path(), other), ["saved 1v1", "saved 2v1"], "{other}");
    }
}

#[test]
fn a_damaged_file_is_noticed_and_rebuilt() {
    let folder = TempDir::new().unwrap();
    build(folder.path(), "english");
    build(folder.path(), "italian");
    let path = file(folder.path(), "english");
    let sound = fs::read(&path).unwrap();
    let flipped = |at: usize| [&sound[..at], &[sound[at] ^ 2], &sound[at + 1..]].concat();
    let mut damages: Vec<_> =
        (0..48).chain([sound.len() / 2, sound.len() - 1]).map(flipped).collect();
    damages.extend([Vec::new(), sound[..sound.len() / 2].to_vec(), [&sound[..], &[0]].concat()]);
    damages.push(fs::read(file(folder.path(), "italian")).unwrap());
    for damage in damages {
        fs::write(&path, damage).unwrap();
        assert_eq!(build(folder.path(), "english"), ["damaged 2v1", "saved 2v1"]);
        assert!(fs::read(&path).unwrap() == sound);
    }
}

#[test]
fn the_stored_format_stays_as_released() {
    let folder = TempDir::new().unwrap();
    build(folder.path(), "english");
    let bytes = fs::read(folder.path().join("8x8-short-free/2v1.distances")).unwrap();
    assert!(bytes.starts_with(b"damas-tables 1 8x8-short-free 2v1\n"));
    assert_eq!(bytes.last_chunk().copied().map(u32::from_le_bytes), Some(0xfb65_ab05));
}

#[test]
fn a_stopped_build_goes_on_from_its_last_file() {
    let (folder, stop) = (TempDir::new().unwrap(), Stop::new());
    let tables = Tables::in_folder(folder.path()).with_threads(2);
    let stop_once_saved = |progress: Progress<'_>| {
        if matches!(progress, Progress::Saved(_)) {
            stop.stop();
        }
    };
    let result = tables.build(&rules("english"), 3, stop_once_saved, &stop);
    assert!(matches!(result, Err(TablesError::Stopped)), "{result:?}");
    assert_eq!(tables.saved_pieces(&rules("english")), 2);
    assert_eq!(tables.pieces_at_hand(&rules("english")), 4);
    assert_eq!(build(folder.path(), "english"), ["saved 2v1"]);
}

#[test]
fn progress_rises_towards_one() {
    let mut shares = Vec::new();
    let note = |progress: Progress<'_>| {
        if let Progress::Solving(share) = progress {
            shares.push((share * 1e6).round() as u32);
        }
    };
    Tables::in_memory().with_threads(2).build(&rules("english"), 3, note, &Stop::new()).unwrap();
    assert!(
        shares.is_sorted() && (900_000..=1_000_000).contains(shares.last().unwrap()),
        "{shares:?}"
    );
}

#[test]
fn first_need_builds_in_the_background_as_far_as_the_cap() {
    let folder = TempDir::new().unwrap();
    let tables = Tables::in_folder(folder.path()).up_to(3);
    assert_eq!(wait_for(&tables, &two_kings_against_one()).verdict.name(), "win");
    assert_eq!(tables.saved_pieces(&rules("deluxe")), 3);
    assert_eq!(tables.up_to(2).probe(&two_kings_against_one()), None);
    assert_eq!(Tables::in_memory().probe(&two_kings_against_one()), None);
}

#[test]
fn a_folder_that_cannot_be_written_fails_a_build_but_not_the_background() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let tables = Tables::in_folder(not_a_folder.path()).up_to(3);
    let result = tables.build(&rules("deluxe"), 3, |_| {}, &Stop::new());
    assert!(matches!(result, Err(TablesError::Write { .. })), "{result:?}");
    assert_eq!(wait_for(&tables, &two_kings_against_one()).verdict.name(), "win");
}

#[test]
fn old_files_make_way_once_the_disk_budget_is_spent() {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("old")).unwrap();
    let aged = |name: &str, megabytes: u64, hours: u64| {
        let path = folder.path().join("old").join(name);
        let file = fs::File::create(&path).unwrap();
        file.set_len(megabytes << 20).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_secs(3600 * hours)).unwrap();
        path
    };
    let files = [
        aged("2v2.distances", 300, 2),
        aged("3v1.distances", 300, 3),
        aged("3m0k-3m0k.results", 600, 4),
        aged("a.unfinished", 1, 0),
        aged("b.unfinished", 1, 2),
        aged("a.scratch", 1, 2),
        aged("b.scratch", 1, 200),
    ];
    build(folder.path(), "english");
    assert_eq!(files.map(|path| path.exists()), [true, false, true, true, false, true, false]);
}

#[test]
fn too_many_pieces_are_refused() {
    let result = Tables::in_memory().build(&rules("international"), 6, |_| {}, &Stop::new());
    assert!(matches!(result, Err(TablesError::TooManyPieces { most: 5 })), "{result:?}");
}
