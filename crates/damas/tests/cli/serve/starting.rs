use std::fs;
use std::io::{BufRead, BufReader};
use std::net::TcpListener;

use serde_json::{Value, json};

use super::process::{SERVE, Served};
use crate::support::{Damas, damas};

#[test]
fn a_taken_default_port_gives_way_to_another() {
    // If this fails, something else has taken it, which does as well.
    let _taken = TcpListener::bind(("127.0.0.1", damas_server::DEFAULT_PORT));
    let damas = Damas::new();
    let server = Served::of(&mut damas.command(&["serve", "--no-open"]));
    assert!(server.api.url.starts_with("http://127.0.0.1:"));
    assert!(!server.api.url.ends_with(&format!(":{}", damas_server::DEFAULT_PORT)));
    server.api.new_game(json!({}));
}

#[test]
fn a_port_that_was_asked_for_and_is_taken_is_an_error() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let message = damas(&["serve", "--no-open", "--port", &port]).failure(1);
    assert!(message.contains(&format!("Port {port} cannot be used: another program")), "{message}");
}

#[test]
fn a_data_folder_that_cannot_be_made_is_named() {
    let damas = Damas::new();
    let file = damas.data.path().join("file");
    fs::write(&file, "").unwrap();
    let folder = file.join("games");
    let message =
        damas.run(&[&SERVE[..], &["--data", folder.to_str().unwrap()]].concat(), "").failure(1);
    assert!(message.contains(folder.to_str().unwrap()) && message.contains("--data"), "{message}");
}

#[test]
fn a_second_server_names_the_first() {
    let damas = Damas::new();
    let first = Served::start(&damas);
    assert!(damas.run(&SERVE, "").failure(1).contains(&first.api.url));
    first.api.new_game(json!({}));
}

#[test]
fn a_newer_database_is_refused_untouched() {
    let damas = Damas::new();
    let path = damas.data.path().join("damas.sqlite3");
    rusqlite::Connection::open(&path).unwrap().pragma_update(None, "user_version", 999).unwrap();
    let before = fs::read(&path).unwrap();
    assert!(damas.run(&SERVE, "").failure(1).contains("newer version"));
    assert!(fs::read(&path).unwrap() == before);
}

#[test]
fn a_public_url_must_be_an_origin() {
    let arguments = [&SERVE[..], &["--public-url", "damas.example/play"]].concat();
    assert!(damas(&arguments).failure(1).contains("with no path"));
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_browser_to_open_it_says_where_to_go() {
    let damas = Damas::new();
    let mut server = Served::of(damas.command(&["serve", "--port", "0"]).env("PATH", ""));
    let advice =
        BufReader::new(server.child.stderr.take().unwrap()).lines().nth(1).unwrap().unwrap();
    assert!(
        advice.contains("could not open a browser") && advice.contains(&server.api.url),
        "{advice}"
    );
}

#[test]
fn with_lan_it_draws_the_address_as_a_qr_code_or_says_that_it_has_none() {
    let damas = Damas::new();
    let mut server = Served::of(damas.command(&SERVE).arg("--lan"));
    let mut messages =
        BufReader::new(server.child.stderr.take().unwrap()).lines().map(Result::unwrap);
    let message = messages
        .find(|line| line.contains("find the home network") || line.contains("scan this code"));
    if message.as_ref().unwrap().contains("scan this code") {
        assert!(message.unwrap().contains(&server.stdout.next().unwrap().unwrap()));
        assert!(messages.next().unwrap().starts_with("████"));
    }
}

#[cfg(unix)]
#[test]
fn it_logs_in_json_without_secrets_and_stops_cleanly_on_a_signal() {
    let damas = Damas::new();
    let mut server = Served::of(damas.command(&SERVE).env("DAMAS_LOG", "trace"));
    let game = server.api.new_game(json!({ "black": "invite" }));
    server.api.act(&game, &server.api.state(&game).unwrap(), "10-14").unwrap();

    let terminate = format!("kill -TERM {}", server.child.id());
    std::process::Command::new("sh").args(["-c", &terminate]).status().unwrap();
    assert!(server.child.wait().unwrap().success());
    assert!(!damas.data.path().join("damas.sqlite3-wal").exists(), "the database was closed");

    let log = server.messages();
    let events: Vec<Value> =
        log.lines().filter_map(|line| serde_json::from_str(line).ok()).collect();
    assert!(
        events.iter().any(|event| event["method"] == "POST" && event["status"] == 201),
        "{log}"
    );
    assert_eq!(events.last().unwrap()["message"], "stopped");
    for secret in [&game["seats"]["white"], &game["invites"]["black"]] {
        assert!(!log.contains(secret.as_str().unwrap()));
    }
}
