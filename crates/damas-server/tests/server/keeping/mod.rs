//! The archive, and getting a browser's things back.

mod carrying;
mod recovery;
mod untrusted;

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;

use crate::support::*;

const PDN: &str =
    "[White \"Peña\"]\n[GameType \"20\"]\n1. 32-28 19-23 2-0\n\n[GameType \"20\"]\n1. 32-11 *";
const MINUTE: u64 = 60_000;

impl Visitor {
    fn save(&self) -> Vec<u8> {
        let reply = self.get("/api/archive");
        assert_eq!(reply.status, 200);
        reply.bytes
    }

    fn try_load(&self, file: &[u8]) -> Reply {
        self.send("POST", "/api/archive", file)
    }

    /// What it adds.
    #[track_caller]
    fn load(&self, file: &[u8]) -> Value {
        let report = self.try_load(file).ok();
        assert_eq!(report["left_out"], 0);
        report["added"].clone()
    }

    fn counts(&self) -> Value {
        self.get("/api/archive/contents").ok()["counts"].clone()
    }

    /// Its games, the last played first, with the seats that it has in them.
    fn games(&self) -> Vec<Game> {
        let listed = self.get("/api/games").ok();
        let seats =
            |game: &Value| self.get(&format!("/api/games/{}/seats", text(&game["id"]))).ok();
        listed.as_array().unwrap().iter().map(|game| self.game(seats(game))).collect()
    }
}

/// A new browser, with its cookie.
fn browser(site: &Site) -> Visitor {
    let visitor = site.visitor();
    visitor.get("/");
    visitor
}

fn study(title: &str) -> Value {
    let node =
        json!({"parent": null, "action": "10-14", "by": "white", "comment": "", "glyphs": []});
    json!({"title": title, "variant": "deluxe", "rules": {}, "fen": "W:W10:B32", "tags": [],
           "result": null, "comment": "", "nodes": [node]})
}

fn drill(me: &Visitor, analysis: &Value) {
    let path = format!("/api/repertoires/{}/white", text(&analysis["id"]));
    me.post(&path, json!({"line": me.get(&path).ok()["lines"][0]["key"], "is_known": true})).ok();
}

/// A browser with some of everything.
fn family(site: &Site) -> Visitor {
    let me = browser(site);
    me.put("/api/preferences", json!({"theme": "dark"})).ok();
    let child = me.post("/api/profiles", json!({"name": "Peque"})).ok()["id"].clone();
    me.post("/api/lessons/move/done", json!({"profile": child})).ok();
    let puzzle = text(&me.get("/api/puzzles/next").ok()["puzzle"]["id"]);
    me.post(&format!("/api/puzzles/{puzzle}/attempts"), json!({"solved": true})).ok();
    let game = me.new_game(json!({"profile": child, "names": {"white": "Lucía"}}));
    game.play("10-14 23-19 resign");
    me.get(&format!("/api/progress?profile={}", text(&child))).ok();
    game.player("white").post(&game.path("/rematch"), json!({})).ok();
    me.send("POST", "/api/library/imports?name=club.pdn", PDN).ok();
    let analysis = me.post("/api/analyses", json!({"study": study("Apertura")})).ok();
    drill(&me, &analysis);
    tournament(&me).1.play("10-14 resign");
    me
}

/// The path of a tournament whose one board is played on two strangers' screens, and that game.
fn tournament(organiser: &Visitor) -> (String, Game) {
    let request = json!({"name": "Liga", "system": "round-robin", "players": ["Ana", "Bea"]});
    let key = organiser.post("/api/tournaments", request).ok();
    let (path, desk) =
        (format!("/api/tournaments/{}", text(&key["id"])), organiser.bearing(&text(&key["token"])));
    desk.post(&format!("{path}/rounds"), json!({})).ok();
    let tickets = desk.post(&format!("{path}/rounds/1/tickets"), json!({})).ok();
    let invites = json!({"white": tickets[0]["invite"], "black": tickets[1]["invite"]});
    let mut game =
        organiser.game(json!({"id": tickets[0]["game"], "seats": {}, "invites": invites}));
    ["white", "black"]
        .into_iter()
        .for_each(|side| game.seat(side, &Visitor::new(organiser.url.clone())));
    (path, game)
}

fn unpacked(file: &[u8]) -> String {
    let mut text = String::new();
    GzDecoder::new(file).read_to_string(&mut text).unwrap();
    text
}

fn lines(file: &[u8]) -> Vec<Value> {
    unpacked(file).lines().map(|line| line.parse().unwrap()).collect()
}

fn packed(lines: &[Value]) -> Vec<u8> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
    lines.iter().for_each(|line| writeln!(gzip, "{line}").unwrap());
    gzip.finish().unwrap()
}

/// With every row of a table changed.
fn edited(file: &[u8], table: &str, edit: impl Fn(&mut Value)) -> Vec<u8> {
    let mut lines = lines(file);
    let rows = lines.iter_mut().filter(|line| line["table"] == table);
    assert!(rows.map(|line| edit(&mut line["row"])).count() > 0, "no {table}");
    packed(&lines)
}
