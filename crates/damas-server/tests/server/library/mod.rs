//! Imported games, and PDN downloads.

mod imports;
mod questions;

use damas_pdn::{Reader, Record};

use crate::support::{Site, Value, Visitor, json, text};

const FILE: &[u8] = b"[Event \"Pe\xf1a de oto\xf1o\"][White \"Scan\"][Black \"Moby Dam\"]
1. 32-28! {Solid [%eval 0.1]} 19-23 (1... 18-23 2. 33-29) 2. 28x19 2-0
[Event \"Final\"][White \"Moby Dam\"][Black \"Kingsrow\"] 1. 33-28 1-1
[Event \"Final\"][White \"Kingsrow\"][Black \"Scan\"]
1. 32-28 19-23 2. 31-27 0-2
[FEN \"W:W99\"] *";

fn import(visitor: &Visitor, query: &str, file: impl AsRef<[u8]>) -> String {
    text(&visitor.send("POST", &format!("/api/library/imports{query}"), file).ok()["id"])
}

fn numbers(visitor: &Visitor, query: &str) -> Value {
    let page = visitor.get(&format!("/api/library/games?{query}")).ok();
    page["games"].as_array().unwrap().iter().map(|game| game["number"].clone()).collect()
}

fn games(pdn: &str) -> Vec<Record> {
    Reader::new(pdn.as_bytes()).map(Result::unwrap).collect()
}

#[test]
fn a_game_is_downloaded_with_its_clocks_and_huffs_and_no_secret() {
    let site = Site::start();
    let clock = json!({ "initial_ms": 60_000, "increment_ms": 2000 });
    let game = site.visitor().new_game(json!({ "rules": { "capture": "huff" }, "clock": clock }));
    game.play("10-14 23-19");
    site.wait(10);
    game.play("9-13 demand 14x23 21-17 11-15");
    game.act("black", "resign").ok();

    let reply = site.visitor().get(&game.path("/pdn"));
    assert!(reply.header("content-disposition").ends_with(".pdn\""));
    let pdn = reply.body.replace('\n', " ");
    for part in [
        "[Result \"1-0\"]",
        "[HouseRules \"capture=huff\"]",
        "[TimeControl \"60+2\"]",
        "[Termination \"resignation\"]",
        "{[%demand 9-13]} 2. 14x23 {[%clk 0:00:5",
    ] {
        assert!(pdn.contains(part), "{part} is not in {pdn}");
    }
    assert!(!pdn.contains(&text(&game.seats["white"])));
    let record = &games(&reply.body)[0];
    assert_eq!(record[record.end()].position().fen(), game.state()["fen"]);
    site.visitor().get("/api/games/nothing/pdn").refused(404, "not-found");
}

#[test]
fn an_organiser_downloads_an_events_games_and_nobody_elses() {
    let site = Site::start();
    let organiser = site.visitor();
    let board = |event| json!({ "white": "invite", "black": "invite", "event": event });
    (0..25).for_each(|_| drop(organiser.new_game(board("Año \"1\""))));
    organiser.new_game(board("Other"));
    site.visitor().new_game(board("Other"));

    let reply = organiser.get("/api/games.pdn?organised=true&event=A%C3%B1o%20%221%22");
    assert_eq!(reply.header("content-disposition"), "attachment; filename=\"ano-1.pdn\"");
    let events: Vec<_> =
        games(&reply.body).iter().map(|g| g.tags.get("Event").map(str::to_owned)).collect();
    assert_eq!(events, vec![Some("Año \"1\"".to_owned()); 25]);
    assert_eq!(games(&organiser.get("/api/games.pdn").body).len(), 26);
}

#[test]
fn imports_are_filtered_by_player_event_and_result() {
    let site = Site::start();
    let me = site.visitor();
    let id = import(&me, "?name=club.pdn", FILE);
    let listed = &me.get("/api/library/imports").ok()[0];
    assert_eq!(
        [&listed["name"], &listed["games"], &listed["faults"]],
        [&json!("club.pdn"), &json!(4), &json!(2)]
    );

    assert_eq!(numbers(&me, "player=scan"), json!([1, 3]));
    assert_eq!(numbers(&me, "player=DAM+moby+kings"), json!([2]));
    assert_eq!(numbers(&me, "event=otono"), json!([1]));
    assert_eq!(numbers(&me, "event=final&result=draw"), json!([2]));
    assert_eq!(numbers(&me, "result=faulty"), json!([3, 4]));
    assert_eq!(numbers(&me, "player=%27+OR+1%3D1"), json!([]));
    assert_eq!(numbers(&me, &format!("import={id}&offset=1&limit=2")), json!([2, 3]));
    let finals = me.get("/api/library/games.pdn?event=final").body;
    assert_eq!(
        Reader::new(finals.as_bytes()).map(|it| it.is_ok()).collect::<Vec<_>>(),
        [true, false]
    );
}

#[test]
fn an_imported_game_has_its_steps_notes_and_fault() {
    let site = Site::start();
    let me = site.visitor().with("accept-language", "en");
    let id = import(&me, "", FILE);
    let game = me.get(&format!("/api/library/games/{id}-1")).ok();
    assert_eq!(game["heading"]["event"], "Peña de otoño");
    assert_eq!(game["steps"][2]["captured"], json!(["23"]));
    let notes = &game["annotations"];
    assert_eq!([&notes[1]["signs"], &notes[1]["comment"]], ["!", "Solid"]);
    assert_eq!(notes[2]["variations"], json!(["18-23 33-29"]));

    let bad = me.get(&format!("/api/library/games/{id}-3")).ok();
    assert!(text(&bad["heading"]["fault"]).starts_with("Game 3, line 5: move 2, 31-27"));
    assert!(text(&bad["annotations"][2]["comment"]).starts_with("Game 3, line 5"));
    assert!(me.get(&format!("/api/library/games/{id}-3/pdn")).body.ends_with("2. 31-27 0-2\n"));
    assert!(me.get(&format!("/api/library/games/{id}-4")).refused(422, "bad-pdn").contains("99"));
}

#[test]
fn imports_are_kept_for_their_browser_alone_until_removed() {
    let mut site = Site::start();
    let mut me = site.visitor();
    let id = import(&me, "?variant=spanish", "W:WK21:BK1\n".repeat(700));
    site.restart_after(1);
    me.url = site.url();
    let (game, file) =
        (format!("/api/library/games/{id}-700"), format!("/api/library/imports/{id}"));
    assert_eq!(me.get(&game).ok()["heading"]["variant"], "spanish");

    let stranger = site.visitor();
    assert_eq!(numbers(&stranger, &format!("import={id}")), json!([]));
    stranger.get(&game).refused(404, "not-found");
    stranger.delete(&file).refused(404, "not-found");
    me.delete(&file).ok();
    assert_eq!(me.get("/api/library/imports").ok(), json!([]));
}

#[test]
fn what_is_not_pdn_is_refused_and_leaves_nothing() {
    let site = Site::start();
    let me = site.visitor();
    for file in [&b""[..], b"Dear all", b"PK\x03\x04\x14\0\0\0"] {
        me.send("POST", "/api/library/imports", file).refused(422, "bad-pdn");
    }
    me.send("POST", "/api/library/imports?variant=chess", "32-28").refused(422, "bad-rules");
    assert_eq!(me.get("/api/library/imports").ok(), json!([]));
}
