use crate::support::{Site, json, text};

const LESSON: &str = "/api/endgames/deluxe-ending-opposition";

#[test]
fn a_lesson_is_played_against_the_tables_and_tells_of_a_slip() {
    let site = Site::start();
    let me = site.visitor();
    let mut turn = me.post(LESSON, json!({})).ok();
    assert_eq!(turn["progress"], json!({"state": "playing", "moves_left": 4}));
    let slip = me.post(LESSON, json!({"actions": ["4-8"]})).ok();
    assert_ne!(slip["progress"]["state"], "playing");
    assert_eq!(slip["game"]["actions"], json!(["4-8"]));

    while turn["progress"]["state"] == "playing" {
        let mut actions = turn["game"]["actions"].as_array().unwrap().clone();
        actions.push(turn["best"]["notation"].clone());
        turn = me.post(LESSON, json!({"actions": actions})).ok();
    }
    assert_eq!(turn["progress"]["state"], "reached");
    assert_eq!(turn["game"]["outcome"]["winner"], "white");
    me.post("/api/lessons/deluxe-ending-opposition/done", json!({})).ok();
}

#[test]
fn a_seed_deals_the_same_position_and_bad_requests_are_refused() {
    let site = Site::start();
    let me = site.visitor();
    let deal = |seed| text(&me.post(LESSON, json!({"seed": seed})).ok()["game"]["start_fen"]);
    assert_eq!(deal(1), deal(1));
    assert!((2..6).any(|seed| deal(seed) != deal(1)));
    me.post(LESSON, json!({"seed": 1, "actions": ["4-8"]})).refused(422, "bad-field");
    me.post(LESSON, json!({"fen": "W:W1,2,3:B31,32"})).refused(422, "bad-field");
    me.post("/api/endgames/chess", json!({})).refused(404, "not-found");
    assert_eq!(me.get("/api/endgames").ok().as_array().unwrap().len(), 3);
}
