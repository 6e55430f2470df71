//! What each released version stored must open whole.

use std::fs;

use damas_store::{DATABASE_FILE, SCHEMA_VERSION};
use rusqlite::Connection;

use crate::support::{Site, Value, text};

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

#[test]
fn every_schema_version_gives_the_answers_that_it_gave_and_can_be_played_on() {
    for version in 1..=SCHEMA_VERSION {
        let fixture =
            |kind| fs::read_to_string(format!("tests/fixtures/version-{version}.{kind}")).unwrap();
        let site = Site::start_with(|config| {
            let database = Connection::open(config.data_folder.join(DATABASE_FILE)).unwrap();
            database.execute_batch(&fixture("sql")).unwrap();
        });
        let lines: Vec<Value> =
            fixture("jsonl").lines().map(|line| line.parse().unwrap()).collect();
        let (about, calls) = lines.split_first().unwrap();
        let owner = site.visitor().with("cookie", &format!("damas={}", text(&about["browser"])));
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
}
