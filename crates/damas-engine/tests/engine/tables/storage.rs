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
    for (pieces, measured) in [(6, [28, 256, 40]), (7, [455, 2740, 271])] {
        let cost = Tables::cost(&rules("english"), pieces).unwrap();
        let estimated = [
            cost.processor_time.as_secs(),
            cost.memory_bytes / 1_000_000,
            cost.disk_bytes / 1_000_000,
        ];
        let is_near =
            |(estimated, measured): (u64, u64)| estimated.abs_diff(measured) < measured / 4;
        assert!(estimated.into_iter().zip(measured).all(is_near), "{cost:?}");
    }
    let scratch =
        |pieces| Tables::cost(&rules("english"), pieces).map(|it| it.scratch_bytes / 1_000_000);
    assert_eq!([4, 6, 7, 8].map(scratch), [Some(0), Some(226), Some(4405), None]);
}
