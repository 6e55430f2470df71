use super::streamed;
use crate::support::{Site, json, text};

const BEFORE_THE_SHOT: &str = "B:W6,8,9,14,19:B12,15,17,20,29,32";

#[test]
fn a_review_comes_after_its_progress() {
    let site = Site::start();
    let me = site.visitor();
    let game = me.new_game(json!({"fen": BEFORE_THE_SHOT, "names": {"black": "Peque"}}));
    game.play("32-28 6-11 15x6");
    let messages = streamed(&me, "/api/review", json!({"game": game.id}));
    let kinds: Vec<_> = messages.iter().map(|message| text(&message["type"])).collect();
    assert_eq!(kinds, ["game", "progress", "progress", "progress", "review"]);
    assert_eq!(messages[0]["names"], json!({"white": null, "black": "Peque"}));

    let review = &messages[4]["review"];
    let fault = &review["judgements"][0]["fault"];
    assert!(text(&fault["sentence"]).starts_with("Permite un golpe"), "{fault}");
    assert_eq!(fault["refutation"][2]["captured"], json!(["12", "20", "28"]));
    assert_eq!(review["judgements"][2]["was_forced"], true);
    assert_eq!(review["sides"]["black"]["blunder"], 1);
    assert_eq!(review["sides"]["white"]["accuracy"], 100);
    me.post("/api/review", json!({"game": "nothing"})).refused(404, "not-found");
}

#[test]
fn an_attempt_is_judged_in_the_callers_language() {
    let site = Site::start();
    let me = site.visitor().with("accept-language", "en");
    let attempt =
        me.post("/api/review/last", json!({"fen": BEFORE_THE_SHOT, "actions": ["32-28"]}));
    assert!(text(&attempt.ok()["fault"]["sentence"]).starts_with("Allows a shot"));
    assert!(me.post("/api/review/last", json!({"actions": ["10-14"]})).ok()["fault"].is_null());
    me.post("/api/review/last", json!({})).refused(422, "bad-field");
}
