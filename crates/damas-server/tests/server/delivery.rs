//! Writes that arrive late, or twice.

use serde_json::json;

use crate::support::Site;

#[test]
fn a_patient_action_applies_late_only_once_and_only_where_it_is_still_meant() {
    let site = Site::start();
    let game = site.visitor().new_game(json!({}));
    let late = |side: &str, action: &str, seq: u64| {
        let body = json!({ "seq": seq, "action": action, "patient": true });
        game.player(side).post(&game.path("/actions"), body)
    };
    game.act("black", "offer-draw").ok();
    game.act_at("white", "10-14", 0).refused(409, "stale-seq");
    assert_eq!(late("white", "10-14", 0).ok()["seq"], 2);
    late("white", "10-14", 0).refused(409, "stale-seq");
    assert_eq!(late("white", "offer-draw", 0).ok()["draw_offer"], "white");

    game.play("21-17");
    late("white", "11-15", 0).refused(409, "overtaken");
    late("white", "offer-draw", 3).refused(409, "overtaken");
    late("white", "11-15", 99).refused(409, "overtaken");
    game.play("12-16");
    late("white", "resign", 0).refused(409, "overtaken");
    assert_eq!(late("black", "resign", 4).ok()["outcome"]["winner"], "white");
}

#[test]
fn a_change_of_preferences_keeps_the_others_within_the_limit() {
    let site = Site::start();
    let visitor = site.visitor();
    let change =
        |body: serde_json::Value| visitor.send("PATCH", "/api/preferences", body.to_string());
    change(json!({ "theme": "dark", "muted": true })).ok();
    let kept = json!({ "theme": "dark", "a": "x".repeat(9000) });
    assert_eq!(change(json!({ "muted": null, "a": kept["a"] })).ok(), kept);
    change(json!({ "b": kept["a"] })).refused(413, "too-large");
    assert_eq!(visitor.get("/api/preferences").ok(), kept);
}
