//! What each released version stored must open whole.

use std::fs;

use damas_store::{DATABASE_FILE, SCHEMA_VERSION};
use rusqlite::Connection;

use crate::support::{Site, Value, Visitor, text};

const FIRST_WITH_ARCHIVES: u32 = 2;

/// Later versions may add fields.
fn includes(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(_), Value::Object(then)) => {
            then.iter().all(|(key, it)| includes(&now[key], it))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| includes(now, then))
        }
        _ => now == then,
    }
}

fn fixture(version: u32, kind: &str) -> Vec<u8> {
    fs::read(format!("tests/fixtures/version-{version}.{kind}")).unwrap()
}

/// `prepare` is given the browser whose answers were recorded.
fn check_answers(version: u32, site: &Site, prepare: impl FnOnce(&Visitor)) {
    let lines = String::from_utf8(fixture(version, "jsonl")).unwrap();
    let lines: Vec<Value> = lines.lines().map(|line| line.parse().unwrap()).collect();
    let (about, calls) = lines.split_first().unwrap();
    let owner = site.visitor().with("cookie", &format!("damas={}", text(&about["browser"])));
    prepare(&owner);
    for call in calls {
        let path = text(&call["path"]);
        let reply = call
            .get("body")
            .map_or_else(|| owner.get(&path), |body| owner.post(&path, body.clone()));
        assert!(includes(&reply.ok(), &call["answer"]), "{call}\n{}", reply.body);
    }

    let game = owner.game(owner.get(&format!("{}/seats", text(&about["unfinished"]))).ok());
    let before = game.state();
    let after = game.play(&text(&before["moves"][0]));
    assert_eq!(after["seq"], before["seq"].as_u64().unwrap() + 1);
}

#[test]
fn every_schema_version_gives_the_answers_that_it_gave_and_can_be_played_on() {
    for version in 1..=SCHEMA_VERSION {
        let site = Site::start_with(|config| {
            let database = Connection::open(config.data_folder.join(DATABASE_FILE)).unwrap();
            database.execute_batch(str::from_utf8(&fixture(version, "sql")).unwrap()).unwrap();
        });
        check_answers(version, &site, |_| {});
    }
}

#[test]
fn so_does_every_versions_archive() {
    for version in FIRST_WITH_ARCHIVES..=SCHEMA_VERSION {
        check_answers(version, &Site::start(), |owner| {
            owner.send("POST", "/api/archive", fixture(version, "damas")).ok();
        });
    }
}
