//! Tables with no files and no threads, and what a build costs.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Arc, Mutex};

use damas_engine::{Storage, Tables, Verdict};
use damas_rules::Position;

use super::rules;

#[derive(Clone, Default)]
struct Drawer(Arc<Mutex<BTreeMap<String, Vec<u8>>>>);

impl Storage for Drawer {
    fn load(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.lock().unwrap().get(name).cloned())
    }

    fn save(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.0.lock().unwrap().insert(name.into(), bytes.into());
        Ok(())
    }
}

struct Broken;

impl Storage for Broken {
    fn load(&self, _: &str) -> io::Result<Option<Vec<u8>>> {
        Err(io::ErrorKind::PermissionDenied.into())
    }

    fn save(&self, _: &str, _: &[u8]) -> io::Result<()> {
        Err(io::ErrorKind::StorageFull.into())
    }
}

fn verdict(tables: &Tables) -> Option<Verdict> {
    let position = Position::from_fen(rules("deluxe"), "W:WK1,K2:BK32").unwrap();
    tables.probe(&position).map(|entry| entry.verdict)
}

#[test]
fn one_prepares_and_another_loads() {
    let (drawer, rules) = (Drawer::default(), rules("deluxe"));
    let reader = Tables::in_storage(drawer.clone());
    assert!(!reader.load(&rules));
    assert_eq!(verdict(&reader), None);

    Tables::in_storage(drawer.clone()).prepare(&rules);
    assert!(reader.load(&rules));
    assert_eq!(verdict(&reader), Some(Verdict::Win));

    let saved = drawer.0.lock().unwrap();
    assert!(saved.keys().eq(&Tables::file_names(&rules)));
    let size: usize = saved.values().map(Vec::len).sum();
    assert!(Tables::cost(&rules, 4).unwrap().disk_bytes.abs_diff(size as u64) < 1000);
}

#[test]
fn cut_bytes_are_never_loaded_and_are_solved_again() {
    let (drawer, rules) = (Drawer::default(), rules("deluxe"));
    let fresh = || Tables::in_storage(drawer.clone()).up_to(3);
    fresh().prepare(&rules);
    drawer.0.lock().unwrap().get_mut("8x8-short-free/2v1.distances").unwrap().pop();
    assert!(!fresh().load(&rules));
    fresh().prepare(&rules);
    assert!(fresh().load(&rules));
}

#[test]
fn without_working_storage_the_tables_stay_in_memory() {
    let tables = Tables::in_storage(Broken).up_to(3);
    tables.prepare(&rules("deluxe"));
    assert_eq!(verdict(&tables), Some(Verdict::Win));
}

#[test]
fn a_cost_is_near_the_measured_one() {
    let cost = Tables::cost(&rules("english"), 6).unwrap();
    assert!((80..120).contains(&cost.processor_time.as_secs()), "{cost:?}");
    assert!((1800..2400).contains(&(cost.memory_bytes / 1_000_000)), "{cost:?}");
    assert!((55..67).contains(&(cost.disk_bytes / 1_000_000)), "{cost:?}");
    assert_eq!(Tables::cost(&rules("english"), 7), None);
}
