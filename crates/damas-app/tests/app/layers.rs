//! The top-level modules of the application and of the server import each other in no circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

fn source_under(path: &Path) -> String {
    if path.is_dir() {
        fs::read_dir(path).unwrap().map(|entry| source_under(&entry.unwrap().path())).collect()
    } else {
        let text = fs::read_to_string(path).unwrap();
        text.lines().filter(|line| !line.trim_start().starts_with("//")).collect()
    }
}

/// The first word of each path that follows `crate::`, braces included.
fn imports(source: &str) -> BTreeSet<String> {
    let word = |path: &str| {
        path.trim_start().chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect()
    };
    let paths = source.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(list) => list.split(';').next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    paths.map(word).collect()
}

/// What is left once every module that imports nothing left has been taken away.
fn tangled(folder: &str) -> Vec<String> {
    let mut modules = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let mut imported = imports(&source_under(&path));
        imported.remove(&name);
        modules.insert(name, imported);
    }
    assert!(modules.values().any(|imported| !imported.is_empty()));
    loop {
        let left: BTreeSet<String> = modules.keys().cloned().collect();
        modules.retain(|_, imported| !imported.is_disjoint(&left));
        if modules.len() == left.len() {
            return left.into_iter().collect();
        }
    }
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    for folder in ["src", "../damas-server/src"] {
        assert_eq!(tangled(folder), Vec::<String>::new(), "in {folder}");
    }
}
