//! Games by message between two browsers.

use serde_json::{Value, json};

use crate::support::{Game, Reply, Site, Visitor, text};

/// One player's own copy of the game.
struct Copy {
    game: Game,
    side: &'static str,
}

impl Copy {
    fn of(visitor: &Visitor, id: &Value) -> Copy {
        let game = visitor.game(visitor.get(&format!("/api/games/{}/seats", text(id))).ok());
        Copy { side: if game.seats["white"].is_null() { "black" } else { "white" }, game }
    }

    /// Does these things, and gives the link, which counts as sent.
    #[track_caller]
    fn send(&self, actions: &str) -> String {
        actions.split_whitespace().for_each(|action| drop(self.game.act(self.side, action).ok()));
        let (me, path) = (self.game.player(self.side), self.game.path("/letter"));
        let letter = me.get(&path).ok();
        let sent = json!({ "sent_seq": letter["seq"] }).to_string();
        assert_eq!(me.send("PATCH", &path, sent).status, 204);
        format!("https://example.org/m#{}", text(&letter["code"]))
    }

    fn open(&self, link: &str) -> Reply {
        open(&self.game.creator, link)
    }

    #[track_caller]
    fn arrival(&self, link: &str) -> String {
        text(&self.open(link).ok()["arrival"])
    }

    fn is_unsent(&self) -> bool {
        let unsent = self.game.creator.get("/api/letters/unsent").ok();
        unsent.as_array().unwrap().contains(&json!(self.game.id))
    }

    fn outcome(&self) -> Value {
        self.game.state()["outcome"].take()
    }
}

fn open(visitor: &Visitor, link: &str) -> Reply {
    visitor.post("/api/letters", json!({ "text": link }))
}

fn joined(site: &Site, link: &str) -> Copy {
    let visitor = site.visitor();
    Copy::of(&visitor, &open(&visitor, link).ok()["id"])
}

/// White has played 10-14, and Black has opened the link, which comes third.
fn begun(site: &Site, rules: Value) -> (Copy, Copy, String) {
    let visitor = site.visitor();
    let request = json!({ "side": "white", "name": "Uno", "rules": rules });
    let white = Copy::of(&visitor, &visitor.post("/api/letters/games", request).ok()["id"]);
    let link = white.send("10-14");
    (white, joined(site, &link), link)
}

#[test]
fn moves_huffs_names_and_a_rematch_travel() {
    let mut site = Site::start();
    let (mut white, mut black, _) = begun(&site, json!({ "capture": "huff" }));
    let name = json!({ "name": "Dos" }).to_string();
    black.game.player("black").send("PATCH", &black.game.path("/letter"), name);
    assert_eq!(white.arrival(&black.send("23-19")), "advanced");
    black.open(&white.send("9-13")).ok();
    site.restart_after(60);
    [&mut white, &mut black].into_iter().for_each(|copy| copy.game.follow(&site));

    assert_eq!(white.open(&black.send("huff:14 19-15")).ok()["unseen"], 2);
    black.open(&white.send("resign")).ok();
    for state in [white.game.state(), black.game.state()] {
        assert_eq!(state["actions"], json!(["10-14", "23-19", "9-13", "huff:14", "19-15"]));
        assert_eq!(state["outcome"], json!({ "winner": "black", "reason": "resignation" }));
        let names = ["white", "black"].map(|side| text(&state["players"][side]["name"]));
        assert_eq!(names, ["Uno", "Dos"]);
    }

    let agreed = black.game.player("black").post(&black.game.path("/rematch"), json!({})).ok();
    let rematch = Copy::of(&black.game.creator, &agreed["next_game"]);
    let received = white.open(&rematch.send("11-15")).ok();
    assert_eq!(white.game.state()["next_game"], received["id"]);
    let next = Copy::of(&white.game.creator, &received["id"]);
    assert_eq!(next.side, "black");
    assert_eq!(next.game.state()["series"], json!({ "white": 1, "black": 0, "draws": 0 }));
    assert_eq!(rematch.arrival(&next.send("21-17")), "advanced");
}

#[test]
fn old_own_rewritten_and_cut_links_change_nothing() {
    let site = Site::start();
    let (white, black, first) = begun(&site, json!({}));
    assert_eq!((black.arrival(&first), white.arrival(&first)), ("known".into(), "own".into()));
    white.open(&black.send("21-17")).ok();
    let third = white.send("9-13");
    black.open(&third).ok();
    let before = (white.game.state(), black.game.state());

    assert_eq!(black.arrival(&first), "old");
    let other_reply = joined(&site, &first).send("22-19");
    assert!(white.open(&other_reply).refused(409, "link-rewritten").contains('1'));
    black.open(&third[..third.len() - 5]).refused(422, "link-cut");
    black.open("hello").refused(422, "link-missing");
    assert_eq!((white.game.state(), black.game.state()), before);
    assert_eq!(black.game.creator.get("/api/games").ok().as_array().unwrap().len(), 1);
}

#[test]
fn a_link_that_acts_for_its_reader_needs_their_word() {
    let site = Site::start();
    let (white, black, first) = begun(&site, json!({}));
    white.open(&joined(&site, &first).send("21-17")).ok();
    let link = white.send("9-13");
    black.open(&link).refused(409, "link-speaks-for-you");
    assert_eq!(black.game.state()["seq"], 1);
    black.game.creator.post("/api/letters", json!({ "text": link, "trusted": true })).ok();
    assert_eq!(black.game.state()["actions"], white.game.state()["actions"]);
}

#[test]
fn a_draw_is_offered_declined_once_and_for_all_and_agreed() {
    let site = Site::start();
    let (white, black, _) = begun(&site, json!({}));
    let offer = white.send("offer-draw");
    black.open(&offer).ok();
    let declined = black.send("decline-draw");
    assert_eq!(
        (black.arrival(&offer), white.arrival(&declined)),
        ("old".into(), "advanced".into())
    );
    assert!([&white, &black].iter().all(|copy| copy.game.state()["draw_offer"].is_null()));

    white.open(&black.send("offer-draw 21-17")).ok();
    black.open(&white.send("accept-draw")).ok();
    let agreed = json!({ "winner": null, "reason": "agreement" });
    assert_eq!((white.outcome(), black.outcome()), (agreed.clone(), agreed));
}

#[test]
fn links_that_cross_still_end_alike() {
    let site = Site::start();
    for (early, late, arrival, reason) in [
        ("resign", "21-17", "over", json!("resignation")),
        ("offer-draw", "offer-draw", "advanced", json!("agreement")),
        ("offer-draw", "21-17", "advanced", Value::Null),
    ] {
        let (white, black, _) = begun(&site, json!({}));
        let (from_white, from_black) = (white.send(early), black.send(late));
        assert_eq!(white.arrival(&from_black), arrival);
        black.open(&from_white).ok();
        assert_eq!((&white.outcome()["reason"], black.outcome()), (&reason, white.outcome()));
    }
}

#[test]
fn only_an_unsent_move_can_be_undone_and_nothing_is_played_for_the_friend() {
    let site = Site::start();
    let (white, black, _) = begun(&site, json!({}));
    let undo = || black.game.player("black").post(&black.game.path("/letter/undo"), json!({}));
    undo().refused(403, "not-allowed");
    black.game.act("black", "21-17").ok();
    assert!(black.is_unsent() && !white.is_unsent());
    black.game.act("black", "9-13").refused(403, "not-your-turn");
    black.game.act("black", "offer-takeback").refused(403, "not-allowed");
    undo().ok();
    undo().refused(422, "nothing-to-undo");

    white.open(&black.send("22-19")).ok();
    undo().refused(403, "not-allowed");
    assert!(!black.is_unsent());
    assert_eq!(white.game.state()["actions"], json!(["10-14", "22-19"]));
    site.visitor().get(&black.game.path("/letter")).refused(403, "bad-token");
}

#[test]
fn the_engine_keeps_quiet_about_a_position_past_the_opening_until_the_game_is_over() {
    let site = Site::start();
    let (white, black, _) = begun(&site, json!({}));
    let ask = || {
        let position = json!({ "fen": black.game.state()["fen"] });
        black.game.creator.post("/api/analysis/book", position)
    };
    for (answer, next) in [("24-20", "5-10"), ("28-24", "1-5"), ("32-28", "9-13"), ("21-17", "5-9")]
    {
        white.open(&black.send(answer)).ok();
        black.open(&white.send(next)).ok();
        ask().ok();
    }
    black.send("25-21");
    ask().refused(403, "not-allowed");
    black.send("resign");
    ask().ok();
}
