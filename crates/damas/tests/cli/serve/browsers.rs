//! `damas browsers`, on what the first version stored.

use serde_json::json;

use super::process::Served;
use crate::support::Damas;

#[test]
fn it_lists_each_browser_and_hands_it_a_link() {
    let damas = Damas::new();
    assert_eq!(damas.run(&["browsers"], "").success(), "");
    let dump = std::fs::read_to_string("../damas-server/tests/fixtures/version-1.sql").unwrap();
    let database = rusqlite::Connection::open(damas.data.path().join("damas.sqlite3")).unwrap();
    database.execute_batch(&dump).unwrap();

    let listed = damas.run(&["browsers"], "").success();
    assert!(
        listed.starts_with("k5KIJ8Pf  2026-12-25  Peque, Blancas: 4 games, 1 analysis"),
        "{listed}"
    );
    assert!(damas.run(&["browsers", "--link", "nobody"], "").failure(1).contains("nobody"));

    let server = Served::start(&damas);
    let linked = damas.run(&["browsers", "--link", "k5KIJ8Pf", "--json"], "").json_lines();
    let (page, code) = linked[0]["link"].as_str().unwrap().split_once('#').unwrap();
    assert_eq!(page, format!("{}/recover", server.api.url));
    let request = server.api.agent.post(format!("{}/api/recovery", server.api.url));
    let answer = request.send(json!({"code": code, "take": "k5KIJ8Pf"}).to_string()).unwrap();
    let cookie = answer.headers()["set-cookie"].to_str().unwrap();
    assert!(cookie.starts_with("damas=k5KIJ8PfJIEccPLrhDN6F8;"));
}
