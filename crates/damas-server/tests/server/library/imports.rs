//! Imports that are faulty, repeated, corrected, cut off or past a limit.

use std::io::Write;
use std::net::TcpStream;

use damas_store::{DATABASE_FILE, Store, secret};
use rusqlite::Connection;

use super::{FILE, games, import, numbers};
use crate::support::{Site, Value, Visitor, eventually, json, text};

const FAULTY: &str =
    "[White \"Scan\"]\n[GameType \"20\"]\n\n1. 32-28 19-23 2. 31-27 {a slip} 14x23 {kept} 2-0";

fn first_moves(visitor: &Visitor, variant: &str) -> Value {
    visitor.post("/api/library/explore", json!({ "variant": variant })).ok()["moves"].take()
}

fn rows(site: &Site, table: &str) -> u32 {
    let database = Connection::open(site.folder.path().join(DATABASE_FILE)).unwrap();
    database.query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0)).unwrap()
}

#[test]
fn a_faulty_game_comes_back_whole_with_a_report_and_can_be_mended() {
    let site = Site::start();
    let me = site.visitor().with("accept-language", "en");
    let id = import(&me, "?name=club.pdn", format!("{FAULTY}\n\n[FEN \"W:W99\"] 1. 99-94 *"));
    let all = me.get("/api/library/games.pdn");
    assert_eq!(all.header("damas-faults"), "2");
    assert!(all.body.starts_with("% \"club.pdn\", no. 1, has an error"), "{}", all.body);
    assert!(all.body.contains(FAULTY) && all.body.contains("1. 99-94"), "{}", all.body);
    let again = me.send("POST", "/api/library/imports", &all.body).ok();
    assert_eq!([&again["games"], &again["faults"]], [2, 2]);
    me.delete(&format!("/api/library/imports/{}", text(&again["id"]))).ok();

    let path = format!("/api/library/games/{id}-1/text");
    let kept = me.get(&path).ok();
    assert_eq!((&kept["text"], &kept["line"]), (&json!(FAULTY), &json!(4)));
    assert!(me.put(&path, json!({ "text": FAULTY })).refused(422, "bad-pdn").starts_with("Line 4"));
    let mended = FAULTY.replace("31-27", "28x19");
    me.put(&path, json!({ "text": format!("{mended}\n\n{mended}") })).refused(422, "bad-pdn");
    site.visitor().put(&path, json!({ "text": mended })).refused(404, "not-found");
    assert_eq!(first_moves(&me, "international"), json!([]));

    assert_eq!(me.put(&path, json!({ "text": mended })).ok()["plies"], 4);
    assert_eq!(me.get("/api/library/imports").ok()[0]["faults"], 1);
    assert_eq!(first_moves(&me, "international")[0]["white"], 1);
}

#[test]
fn an_imports_variant_can_be_corrected_and_corrected_back() {
    let site = Site::start();
    let me = site.visitor();
    let id = import(&me, "?variant=spanish", "1. 10-14 23-19 2. 14x23 28x19 1-0");
    let correct = |variant| {
        let body = json!({ "variant": variant }).to_string();
        me.send("PATCH", &format!("/api/library/imports/{id}"), body).ok()["faults"].take()
    };
    assert_eq!([correct("international"), correct("deluxe")], [1, 0]);
    let game = &games(&me.get("/api/library/games.pdn").body)[0];
    assert_eq!((game.rules().variant().name(), game.plies()), ("deluxe", 4));
    assert_eq!(first_moves(&me, "spanish"), json!([]));
    assert_eq!(first_moves(&me, "deluxe")[0]["white"], 1);
}

#[test]
fn a_guessed_encoding_is_named_and_another_can_be_chosen() {
    let site = Site::start();
    let me = site.visitor();
    assert_eq!(me.send("POST", "/api/library/imports", FILE).ok()["encoding"], "windows-1252");
    let chosen = me.send("POST", "/api/library/imports?encoding=windows-1250", FILE).ok();
    assert_eq!(chosen["encoding"], Value::Null);
    let game = me.get(&format!("/api/library/games/{}-1", text(&chosen["id"]))).ok();
    assert_eq!(game["heading"]["event"], "Peńa de otońo");
    me.send("POST", "/api/library/imports?encoding=morse", FILE).refused(422, "bad-field");
}

#[test]
fn a_game_counts_once_for_as_long_as_any_copy_is_there() {
    let site = Site::start();
    let me = site.visitor();
    let game = |white, moves| format!("[White \"{white}\"][GameType \"20\"] {moves} 2-0\n");
    let first = import(&me, "", game("Scan", "1. 32-28 19-23"));
    let copies = [game("SCAN", "32-28 {good} 19-23"), game("Scan", "1. 32-28 19-23")].concat();
    let second = me.send("POST", "/api/library/imports", copies + &game("Flits", "32-28 19-23"));
    assert_eq!(second.ok()["duplicates"], 2);
    assert_eq!(first_moves(&me, "international")[0]["games"], 2);
    assert_eq!(numbers(&me, ""), json!([3, 1]));

    me.delete(&format!("/api/library/imports/{first}")).ok();
    assert_eq!(first_moves(&me, "international")[0]["games"], 2);
    assert_eq!(me.get("/api/library/imports").ok()[0]["duplicates"], 1);
}

#[test]
fn an_import_that_a_crash_cut_off_is_erased_at_the_next_start() {
    let mut site = Site::start();
    import(&site.visitor(), "", FILE);
    let database = Connection::open(site.folder.path().join(DATABASE_FILE)).unwrap();
    database.execute("UPDATE imports SET listed = 0", []).unwrap();
    site.restart_after(1);
    eventually(|| (rows(&site, "imports") == 0).then_some(()));
    assert_eq!([rows(&site, "imported_games"), rows(&site, "segment_parts")], [0, 0]);
}

#[test]
fn imports_with_no_index_get_one_unasked() {
    let mut site = Site::start();
    let mut me = site.visitor();
    import(&me, "", FILE);
    let before = first_moves(&me, "international");
    let database = Connection::open(site.folder.path().join(DATABASE_FILE)).unwrap();
    database.execute_batch("DELETE FROM segment_parts; DELETE FROM segments").unwrap();
    site.restart_after(1);
    me.url = site.url();
    eventually(|| (rows(&site, "segments WHERE headings NOT NULL") == 1).then_some(()));
    assert_eq!(
        (first_moves(&me, "international"), before.as_array().unwrap().len()),
        (before.clone(), 2)
    );
}

#[test]
fn an_import_shows_its_progress_and_leaves_nothing_when_its_caller_does() {
    let site = Site::start();
    let cookie = format!("damas={}", secret());
    let me = site.visitor().with("cookie", &cookie);
    let (host, file) =
        (site.url().replace("http://", ""), "[GameType \"20\"] 32-28 *\n".repeat(500_000));
    let mut caller = TcpStream::connect(&host).unwrap();
    let head = format!("Host: {host}\r\nCookie: {cookie}\r\nContent-Length: {}", file.len());
    write!(caller, "POST /api/library/imports HTTP/1.1\r\n{head}\r\n\r\n{file}").unwrap();
    eventually(|| (rows(&site, "imported_games") > 0).then_some(()));
    assert!(me.get("/api/library/progress").ok()[0]["games"].as_u64() > Some(0));
    assert_eq!(site.visitor().get("/api/library/progress").ok(), json!([]));
    drop(caller);
    eventually(|| (rows(&site, "imports") == 0).then_some(()));
    assert_eq!(me.get("/api/library/progress").ok(), json!([]));
}

#[test]
fn imports_that_begin_together_do_not_pass_the_limit() {
    let (site, browser) = (Site::start(), secret());
    let store = Store::open(site.folder.path()).unwrap();
    let add =
        |store: &Store| store.finish_import(store.begin_import(&secret(), &browser, None)?, None);
    store.atomically(|store| (0..997).try_for_each(|_| add(store).map(drop))).unwrap();
    let me = site.visitor().with("cookie", &format!("damas={browser}"));
    let mut statuses = std::thread::scope(|scope| {
        let send = || me.send("POST", "/api/library/imports", FILE).status;
        [(); 8].map(|()| scope.spawn(send)).map(|thread| thread.join().unwrap())
    });
    statuses.sort_unstable();
    assert_eq!(statuses, [201, 201, 201, 413, 413, 413, 413, 413]);
}

#[test]
fn a_visitor_has_smaller_limits_than_the_owner() {
    let site = Site::start();
    let games = |visitor: Visitor| visitor.get("/api/library/limits").ok()["games"].take();
    assert_eq!(games(site.visitor()), 2_000_000);
    assert_eq!(games(site.visitor().with("x-forwarded-for", "192.0.2.1")), 100_000);
}
