//! One analysis in two windows, repertoires, deep analysis and tables.

use damas_store::secret;

use super::streamed;
use crate::support::{Site, Value, Visitor, eventually, json, text};

/// From lines such as `10-14 23-19{comment}`, where `?` after a move marks it.
fn study(lines: &[&str]) -> Value {
    let mut nodes: Vec<Value> = Vec::new();
    for line in lines {
        let mut parent = Value::Null;
        for (word, by) in line.split(' ').zip(["white", "black"].into_iter().cycle()) {
            let (word, comment) = word.trim_end_matches('}').split_once('{').unwrap_or((word, ""));
            let (action, glyphs) =
                word.strip_suffix('?').map_or((word, vec![]), |it| (it, vec![2]));
            let known =
                nodes.iter().position(|it| it["parent"] == parent && it["action"] == action);
            let node = json!({"parent": parent, "action": action, "by": by, "comment": comment, "glyphs": glyphs});
            parent = json!(known.unwrap_or(nodes.len()));
            nodes.extend(known.is_none().then_some(node));
        }
    }
    json!({
        "title": "Apertura", "variant": "deluxe", "rules": {}, "fen": "W:W1-12:B21-32",
        "tags": [], "result": null, "comment": "", "nodes": nodes,
    })
}

fn stored(me: &Visitor, id: &str) -> Vec<String> {
    let opened = me.post("/api/analysis/open", json!({ "analysis": id })).ok();
    let word = |node: &Value| text(&node["action"]) + &text(&node["comment"]);
    opened["study"]["nodes"].as_array().unwrap().iter().map(word).collect()
}

#[test]
fn two_windows_keep_one_analysis_with_the_work_of_both() {
    let site = Site::start();
    let (me, [id, left, right]) = (site.visitor(), [(); 3].map(|()| secret()));
    let save = |visitor: &Visitor, writer: &str, base: &[&str], now: &[&str]| {
        let edits = json!({ "writer": writer, "base": study(base), "study": study(now) });
        visitor.put(&format!("/api/analyses/{id}/edits"), edits)
    };
    let base = ["10-14 23-19", "9-13", "11-15"];
    // A window that has had no answer yet still speaks for all that it sent.
    save(&me, &left, &[], &["12-16"]).ok();
    assert_eq!(save(&me, &left, &[], &base).ok()["merged"], Value::Null);
    save(&me, &left, &base, &["10-14{left} 23-19 14x23", "9-13{stays}", "11-15"]).ok();
    for _ in 0..2 {
        assert!(
            save(&me, &right, &base, &["10-14{right} 23-19", "10-14 22-19"]).ok()["merged"]
                .is_object()
        );
        assert_eq!(stored(&me, &id), ["10-14right\nleft", "9-13stays", "23-19", "22-19", "14x23"]);
    }
    assert_eq!(me.get("/api/analyses").ok().as_array().unwrap().len(), 1);
    save(&site.visitor(), &left, &[], &["12-16"]).refused(409, "stale-seq");
    save(&me, &left, &[], &["10-19"]).refused(422, "illegal-action");
    assert_eq!(stored(&me, &id).len(), 5);
}

#[test]
fn a_repertoires_lines_come_back_spaced_and_a_game_is_held_against_it() {
    let site = Site::start();
    let me = site.visitor();
    let lines = ["10-14 23-20 12-15 21-17", "10-14 22-19 5-10", "10-14 22-19 9-13?"];
    let id = text(&me.post("/api/analyses", json!({ "study": study(&lines) })).ok()["id"]);
    let path = format!("/api/repertoires/{id}/white");
    let line = |index: usize| me.get(&path).ok()["lines"][index].clone();
    assert_eq!([&line(0)["end"], &line(1)["end"], &line(2)], [&json!(2), &json!(5), &Value::Null]);
    site.visitor().get(&path).refused(404, "not-found");

    let attempt =
        |is_known| me.post(&path, json!({ "line": line(0)["key"], "is_known": is_known })).ok();
    attempt(false);
    let slipped = line(0);
    attempt(true);
    attempt(true);
    let hours =
        (line(0)["due_at"].as_u64().unwrap() - slipped["due_at"].as_u64().unwrap()) / 3_600_000;
    assert_eq!((&slipped["is_due"], &line(0)["streak"], hours), (&json!(true), &json!(1), 18));
    assert_eq!(me.get("/api/repertoires").ok()[0]["due"], 1);

    let departure = |moves| {
        let game = me.new_game(json!({}));
        game.play(moves);
        let found = me.post("/api/repertoires/departures", json!({ "game": game.id })).ok();
        json!(["ply", "by", "played", "expected"].map(|field| &found[0][field]))
    };
    assert_eq!(departure("10-14 22-19 9-13"), json!([2, "white", "9-13", ["5-10"]]));
    assert_eq!(departure("10-14 21-17"), json!([1, "black", "21-17", ["23-20", "22-19"]]));
    assert_eq!(departure("12-15 23-20 10-14 21-17 9-13"), json!([4, "white", "9-13", []]));
    me.delete(&path).ok();
    assert_eq!(me.get("/api/repertoires").ok(), json!([]));
}

#[test]
fn a_deep_search_gives_up_to_five_lines() {
    let site = Site::start();
    let (me, won) = (site.visitor(), json!({ "fen": "W:WK14,K19,K22,K23:B29" }));
    let found = streamed(&me, "/api/analysis/lines?deep=true&lines=5", won.clone());
    assert_eq!(found.last().unwrap()["lines"].as_array().unwrap().len(), 5);
    me.post("/api/analysis/lines?lines=6", won).refused(422, "bad-field");
}

#[test]
fn only_the_owner_builds_tables_and_can_stop_them() {
    let site = Site::start();
    let (me, visitor) = (site.visitor(), site.visitor().with("x-forwarded-for", "192.0.2.1"));
    let (build, order) = ("/api/analysis/tables/build", json!({ "pieces": 6 }));
    let tables = |visitor: &Visitor| visitor.post("/api/analysis/tables", json!({})).ok();
    assert_eq!(tables(&visitor)["offers"], json!([]));
    visitor.post(build, order.clone()).refused(403, "not-allowed");
    assert!(tables(&me)["offers"][1]["disk_bytes"].as_u64() > Some(1_000_000));
    me.post(build, json!({ "pieces": 9 })).refused(422, "bad-field");

    me.post(build, order.clone()).ok();
    assert_eq!(tables(&me)["build"]["pieces"], 6);
    me.post(build, order).refused(409, "busy");
    me.delete(build).ok();
    eventually(|| tables(&me)["build"].is_null().then_some(()));
}
