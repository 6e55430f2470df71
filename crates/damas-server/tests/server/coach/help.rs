use crate::support::{Site, Value, Visitor, json, text};

fn seat(site: &Site, fen: &str, side: &str) -> (Visitor, String) {
    let me = site.visitor();
    let created = me.post("/api/games", json!({"fen": fen})).ok();
    (me.bearing(&text(&created["seats"][side])), format!("/api/games/{}", text(&created["id"])))
}

#[test]
fn a_hint_gives_its_reason_and_the_line_that_bears_it_out() {
    let site = Site::start();
    let (white, game) = seat(&site, "W:W1,4,6,8,9,14:B19,23,28,29,30,31", "white");
    let hint = white.post(&format!("{game}/hint"), json!({})).ok();
    assert_eq!(hint["reason"], "Amenazan comerte dos fichas.");
    assert_eq!(hint["threat"]["captured"], json!(["14", "6"]));
    assert_eq!(hint["line"][0], hint["notation"]);
}

#[test]
fn only_a_blunder_is_warned_of_and_nothing_is_played() {
    let site = Site::start();
    let (white, game) = seat(&site, "W:W4,9,10:B19,31,32", "white");
    let ask = |action| white.post(&format!("{game}/warning"), json!({"action": action}));
    let warning = ask("10-14").ok();
    assert_eq!(warning["sentence"], "Te comerían una ficha a cambio de nada.");
    assert_eq!(warning["refutation"][0]["notation"], "19x10");
    assert_eq!(ask("10-13").ok(), Value::Null);
    assert_eq!(ask("10-19").status, 422);
    assert_eq!(white.get(&game).ok()["seq"], 0);
    assert!(
        site.visitor().post(&format!("{game}/warning"), json!({"action": "10-14"})).status >= 401
    );
}
