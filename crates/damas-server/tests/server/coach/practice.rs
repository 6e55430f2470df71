use super::streamed;
use crate::support::{Site, Value, Visitor, eventually, json, text};

const BEFORE_THE_SHOT: &str = "B:W6,8,9,14,19:B12,15,17,20,29,32";

/// Black, who is `profile`, walks into a shot against the computer and resigns.
fn lose(me: &Visitor, profile: &str) -> String {
    let request = json!({"fen": BEFORE_THE_SHOT, "white": {"level": 1}, "profile": profile});
    let created = me.post("/api/games", request).ok();
    let path = format!("/api/games/{}", text(&created["id"]));
    let black = me.bearing(&text(&created["seats"]["black"]));
    let act = |action| {
        let seq = me.get(&path).ok()["seq"].clone();
        black.post(&format!("{path}/actions"), json!({"seq": seq, "action": action}))
    };
    act("32-28").ok();
    eventually(|| (act("resign").status == 200).then_some(()));
    text(&created["id"])
}

fn overview(me: &Visitor, query: &str) -> Value {
    me.get(&format!("/api/practice?{query}")).ok()
}

#[test]
fn reviews_and_mistakes_travel_in_the_archive() {
    let (home, away) = (Site::start(), Site::start());
    let (me, there) = (home.visitor(), away.visitor());
    streamed(&me, "/api/review", json!({"game": lose(&me, "")}));
    there.send("POST", "/api/archive", me.get("/api/archive").bytes).ok();
    assert_eq!(overview(&there, "day=100")["due"], 1);
    for path in ["/api/practice?day=100", "/api/practice/session?day=100"] {
        assert_eq!(there.get(path).ok(), me.get(path).ok());
    }
}

#[test]
fn a_reviewed_mistake_comes_back_to_whoever_made_it_on_later_and_later_days() {
    let site = Site::start();
    let me = site.visitor();
    let child = text(&me.post("/api/profiles", json!({"name": "Peque"})).ok()["id"]);
    let game = lose(&me, &child);
    for _ in 0..2 {
        streamed(&me, "/api/review", json!({"game": game}));
    }
    assert_eq!(overview(&me, "day=100")["due"], 0);
    assert_eq!(overview(&site.visitor(), &format!("profile={child}"))["due"], 0);
    let on = |day: u32| overview(&me, &format!("profile={child}&day={day}"));
    assert_eq!(
        (&on(100)["due"], &on(100)["kinds"]),
        (&json!(1), &json!([{"kind": "shot", "count": 1}]))
    );
    assert_eq!(on(100)["games"][0]["game"], game);

    let english = me.with("accept-language", "en");
    let session = english.get(&format!("/api/practice/session?profile={child}&day=100")).ok();
    let fault = &session[0]["fault"];
    assert_eq!(session[0]["played"]["notation"], "32-28");
    assert!(text(&fault["sentence"]).starts_with("Allows a shot"), "{fault}");
    assert_eq!(fault["refutation"][0]["notation"], "6-11");

    let attempts = format!("/api/practice/{}/attempts", text(&fault["exercise"]));
    let attempt =
        |day, solved| me.post(&attempts, json!({"profile": child, "day": day, "solved": solved}));
    for (day, solved, rest) in [(100, true, 1), (100, true, 1), (101, true, 3), (104, false, 1)] {
        attempt(day, solved).ok();
        assert_eq!((&on(day)["due"], &on(day)["next_in_days"]), (&json!(0), &json!(rest)));
    }
    let of_kind =
        |kind| me.get(&format!("/api/practice/session?profile={child}&day=104&kind={kind}"));
    assert_eq!(of_kind("shot").ok().as_array().unwrap().len(), 1);
    assert_eq!(of_kind("huff").ok(), json!([]));
    of_kind("chess").refused(422, "bad-field");

    me.delete(&format!("/api/profiles/{child}")).ok();
    let heir = overview(&me, "day=200");
    assert_eq!((&heir["due"], &heir["games"][0]["game"]), (&json!(0), &json!(game)));
    attempt(200, true).refused(404, "not-found");
}

#[test]
fn a_mistake_in_a_game_of_no_single_side_comes_back_only_once_it_is_practised() {
    let site = Site::start();
    let me = site.visitor();
    let game = me.new_game(json!({"fen": BEFORE_THE_SHOT}));
    game.play("32-28");
    let review = streamed(&me, "/api/review", json!({"game": game.id})).pop().unwrap();
    let nothing = json!({"games": [], "kinds": [], "due": 0, "waiting": 0, "next_in_days": null});
    assert_eq!(overview(&me, "day=100"), nothing);
    let id = text(&review["review"]["judgements"][0]["fault"]["exercise"]);
    me.post(&format!("/api/practice/{id}/attempts"), json!({"day": 100, "solved": false})).ok();
    assert_eq!(overview(&me, "day=101")["due"], 1);
}
