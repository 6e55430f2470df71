use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

use super::streamed;
use crate::support::{Site, Value, eventually, json, text};

fn node(parent: Option<usize>, action: &str, by: &str) -> Value {
    json!({"parent": parent, "action": action, "by": by, "comment": "", "glyphs": []})
}

fn study(nodes: Vec<Value>) -> Value {
    json!({
        "title": "Apertura", "variant": "deluxe", "rules": {"capture": "huff"}, "fen": "W:W1-12:B21-32",
        "tags": [], "result": null, "comment": "", "nodes": nodes,
    })
}

#[test]
fn a_proven_win_is_told_with_its_distance() {
    let site = Site::start();
    let lines = streamed(&site.visitor(), "/api/analysis/lines", json!({"fen": "W:W10:B14"}));
    let last = lines.last().unwrap();
    assert_eq!(
        last["evaluation"],
        json!({"chances": 1.0, "lead": null, "winner": "white", "moves": 1})
    );
    assert_eq!(last["lines"][0]["steps"][0]["path"], json!(["10", "19"]));

    let over = json!({"fen": "W:W10:B14", "actions": ["10x19"]});
    let lines = streamed(&site.visitor(), "/api/analysis/lines", over);
    assert_eq!((&lines[0]["lines"], &lines[0]["evaluation"]["moves"]), (&json!([]), &json!(0)));
}

/// With room for one search, a second is refused for just as long as the first goes on.
#[test]
fn a_search_stops_when_its_viewer_leaves() {
    let site = Site::start_with(|config| {
        (config.limits.searches, config.limits.spares_own_computer) = (1, false);
    });
    let host = site.url().replace("http://", "");
    let mut viewer = TcpStream::connect(&host).unwrap();
    let request =
        format!("POST /api/analysis/lines HTTP/1.1\r\nHost: {host}\r\nContent-Length: 0\r\n\r\n");
    viewer.write_all(request.as_bytes()).unwrap();
    assert!(BufReader::new(&viewer).lines().any(|line| line.unwrap().contains("\"depth\"")));

    let other = || site.visitor().post("/api/analysis/lines", json!({"fen": "W:W10:B14"}));
    other().refused(429, "too-many");
    drop(viewer);
    let left = Instant::now();
    eventually(|| (other().status == 200).then_some(()));
    assert!(left.elapsed() < Duration::from_secs(10), "the search ran to its own end");
}

#[test]
fn a_live_link_game_gets_no_engine_until_it_ends() {
    let site = Site::start();
    let (host, guest) = (site.visitor(), site.visitor());
    let mut game = host.new_game(json!({"black": "invite", "fen": "W:W10:B18,19"}));
    game.seat("black", &guest);
    let fen = game.play("10-13")["fen"].clone();
    let source = json!({"game": game.id});
    for player in [&host, &guest] {
        player.post("/api/analysis/open", source.clone()).refused(403, "not-allowed");
        player.post("/api/review", source.clone()).refused(403, "not-allowed");
        player.post("/api/analysis/lines", json!({"fen": fen})).refused(403, "not-allowed");
        let attempt = json!({"fen": fen, "actions": ["18x9"]});
        player.post("/api/review/last", attempt).refused(403, "not-allowed");
    }
    site.visitor().post("/api/analysis/open", source.clone()).refused(403, "not-allowed");
    streamed(&site.visitor(), "/api/analysis/lines", json!({"fen": fen}));

    game.act("white", "resign").ok();
    let opened = guest.post("/api/analysis/open", source).ok();
    assert_eq!((&opened["mine"], &opened["study"]["result"]), (&json!("black"), &json!("black")));
    streamed(&host, "/api/analysis/lines", json!({"fen": fen}));
}

#[test]
fn a_tree_is_saved_as_it_was_written_and_exported() {
    let site = Site::start();
    let me = site.visitor();
    let mut tree = study(vec![
        node(None, "10-14", "white"),
        node(Some(0), "23-19", "black"),
        node(Some(1), "14x23", "white"),
        node(Some(1), "9-13", "white"),
        node(Some(3), "huff:14", "black"),
    ]);
    let id = text(&me.post("/api/analyses", json!({"study": tree})).ok()["id"]);
    let address = format!("/api/analyses/{id}");
    tree["nodes"][3]["comment"] = json!("<b>no} come\n[Event \"x\"]");
    tree["nodes"][3]["glyphs"] = json!([4]);
    assert_eq!(me.put(&address, json!({"revision": 0, "study": tree})).ok()["revision"], 1);
    me.put(&address, json!({"revision": 0, "study": tree})).refused(409, "stale-seq");
    assert_eq!(me.post("/api/analysis/open", json!({"analysis": id})).ok()["study"], tree);
    assert_eq!(me.get("/api/analyses").ok()[0]["moves"], 5);

    let pdn = me.post("/api/analysis/pdn", tree).body;
    let record: damas_pdn::Record = pdn.parse().unwrap();
    assert_eq!((record.tags.get("Event"), record.plies()), (Some("Apertura"), 3));
    assert!(pdn.contains("9-13??") && pdn.contains("[%huff 14]"), "{pdn}");

    let stranger = site.visitor();
    assert_eq!(stranger.get("/api/analyses").ok(), json!([]));
    stranger.post("/api/analysis/open", json!({"analysis": id})).refused(404, "not-found");
    stranger.delete(&address).refused(404, "not-found");
    me.delete(&address).ok();
    assert_eq!(me.get("/api/analyses").ok(), json!([]));
}

#[test]
fn a_bad_tree_is_refused_with_its_cause() {
    let site = Site::start();
    let save = |nodes| site.visitor().post("/api/analyses", json!({"study": study(nodes)}));
    save(vec![node(None, "10-19", "white")]).refused(422, "illegal-action");
    assert!(
        save(vec![node(Some(0), "10-14", "white")]).refused(422, "bad-field").contains("nodes[0]")
    );
    save(vec![node(None, "10-14", "black")]).refused(422, "bad-field");
    assert!(
        save(vec![node(None, "10-14", "white"); 10_001])
            .refused(422, "bad-field")
            .contains("10000")
    );
    let unknown = json!({"profile": "nobody", "study": study(vec![])});
    site.visitor().post("/api/analyses", unknown).refused(404, "not-found");
}

#[test]
fn the_editor_is_told_why_a_position_is_impossible() {
    let site = Site::start();
    let me = site.visitor().with("accept-language", "en");
    let check = |setup| me.post("/api/position/check", setup).ok();
    let uncrowned = check(json!({"pieces": {"30": "white-man", "12": "black-man"}}));
    assert!(uncrowned["fen"].is_null() && text(&uncrowned["refusal"]["message"]).contains("30"));
    assert!(text(&check(json!({"fen": "W:W1-13:B32"}))["doubts"][0]).contains("13 pieces"));
    assert!(text(&check(json!({"fen": "B:W1:B"}))["doubts"][0]).contains("already be over"));
    assert_eq!(
        check(json!({"fen": "B:BK9:W1"})),
        json!({"fen": "B:W1:BK9", "refusal": null, "doubts": []})
    );
}

#[test]
fn any_position_is_a_picture() {
    let site = Site::start();
    let picture = site.visitor().get("/api/diagram.svg?board=10&fen=W:WK50:B1x");
    picture.refused(422, "bad-position");
    let picture =
        site.visitor().get("/api/diagram.svg?board=10&fen=W:WK50:B9&bottom=black&print=true");
    assert_eq!(picture.header("content-type"), "image/svg+xml");
    assert!(picture.body.contains("white-king") && picture.body.contains(">50</text>"));
}
