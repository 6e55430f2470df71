use crate::support::{Site, Value, Visitor, json, text};

/// Tries the next puzzle of a profile. Gives the puzzle, and the figures after it.
fn try_next(me: &Visitor, profile: &str, solved: bool) -> (Value, Value) {
    let puzzle = me.get(&format!("/api/puzzles/next?profile={profile}")).ok()["puzzle"].clone();
    let address = format!("/api/puzzles/{}/attempts", text(&puzzle["id"]));
    (puzzle, me.post(&address, json!({"profile": profile, "solved": solved})).ok())
}

#[test]
fn a_rating_picks_the_next_puzzle_and_is_each_profiles_own() {
    let mut site = Site::start();
    let mut me = site.visitor();
    let child = text(&me.post("/api/profiles", json!({"name": "Peque"})).ok()["id"]);
    let rating = |of: &Value| of["rating"].as_u64().unwrap();
    let (first, _) = try_next(&me, "", true);
    try_next(&me, "", true);
    let (third, figures) = try_next(&me, "", true);
    assert!(rating(&third) > rating(&first) && rating(&figures) > 1050, "{figures}");
    let (_, figures) = try_next(&me, "", false);
    assert_eq!([&figures["streak"], &figures["best_streak"], &figures["solved"]], [0, 3, 3]);
    assert!(rating(&try_next(&me, &child, false).1) < 900);

    let again = format!("/api/puzzles/{}", text(&first["id"]));
    assert_eq!(me.get(&again).ok()["is_new"], false);
    assert_eq!(me.post(&format!("{again}/attempts"), json!({"solved": true})).ok(), figures);
    site.restart_after(0);
    me.url = site.url();
    assert_eq!(me.get("/api/puzzles").ok()["solver"], figures);
}

#[test]
fn everybody_has_the_same_puzzle_on_a_day() {
    let site = Site::start();
    let daily =
        |query: &str| site.visitor().get(&format!("/api/puzzles?{query}")).ok()["daily"].clone();
    assert_eq!(daily("day=20000"), daily("day=20000"));
    assert_ne!(daily("day=20000")["id"], daily("day=20001")["id"]);
    assert_eq!(daily("variant=international")["solution"]["board"]["size"], 10);
    assert_eq!(daily("variant=canadian")["solution"]["board"]["size"], 12);
}

#[test]
fn a_sheet_holds_what_was_asked_for() {
    let site = Site::start();
    let sheet = site.visitor().get("/api/puzzles/sheet?count=6&difficulty=easy&theme=shot").ok();
    assert_eq!(sheet.as_array().unwrap().len(), 6);
    for puzzle in sheet.as_array().unwrap() {
        assert_eq!([&puzzle["difficulty"], &puzzle["themes"][0]], ["easy", "shot"]);
    }
}

#[test]
fn what_does_not_exist_is_refused() {
    let site = Site::start();
    let me = site.visitor();
    me.get("/api/puzzles/deluxe-00000000").refused(404, "not-found");
    me.get("/api/puzzles/next?variant=giveaway&theme=shot").refused(404, "not-found");
    me.get("/api/puzzles/next?variant=chess").refused(422, "bad-rules");
    me.get("/api/puzzles/next?theme=fork").refused(422, "bad-field");
    me.get("/api/puzzles/sheet?count=61").refused(422, "bad-field");
}
