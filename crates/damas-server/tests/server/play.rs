//! The calls that scripts rely on.

use crate::support::*;

#[test]
fn a_game_needs_no_settings_and_answers_with_its_state() {
    let site = Site::start();
    let visitor = site.visitor();
    let game = visitor.game(visitor.send("POST", "/api/games", "").ok());
    assert_eq!(
        (game.state()["seq"].clone(), game.state()["mode"].clone()),
        (json!(0), json!("one-screen"))
    );

    let state = game.play("10-14 c6-b5");
    assert_eq!(state["actions"], json!(["10-14", "23-20"]));
    assert_eq!(
        (&state["seq"], &state["turn"], &state["outcome"]),
        (&json!(2), &json!("white"), &Value::Null)
    );
    assert_eq!(state["fen"], game.state()["fen"]);
}

#[test]
fn each_kind_of_refusal_has_its_status() {
    let site = Site::start();
    let game = site.visitor().new_game(json!({ "fen": "W:W1,10:B14,32" }));
    let (path, action) = (game.path("/actions"), json!({ "seq": 0, "action": "10x19" }));
    let other = site.visitor().new_game(json!({}));
    game.creator.post(&path, action.clone()).refused(403, "bad-token");
    other.player("white").post(&path, action).refused(403, "bad-token");
    game.act("black", "10x19").refused(403, "not-your-turn");
    game.act_at("white", "10x19", 1).refused(409, "stale-seq");
    game.act("white", "nonsense").refused(422, "illegal-action");
    game.act("white", "accept-draw").refused(422, "no-offer");
    game.creator.get("/api/games/0000000000000000000000").refused(404, "not-found");
    assert_eq!(game.state()["seq"], 0);
}

#[test]
fn a_refused_move_is_explained_in_the_callers_language() {
    let site = Site::start();
    let mut game = site.visitor().new_game(json!({ "fen": "W:W1,10:B14,32" }));
    let reply = game.act("white", "1-5");
    assert!(reply.refused(422, "illegal-action").starts_with("Comer es obligatorio"));
    assert!(reply.body.contains(r#""squares":["10"]"#));
    game.creator = game.creator.with("accept-language", "fr-FR, en;q=0.8, es;q=0.5");
    assert!(game.act("white", "1-5").refused(422, "illegal-action").contains("apturing"));
}

#[test]
fn an_action_sent_many_times_at_once_is_applied_once() {
    let site = Site::start();
    let game = site.visitor().new_game(json!({}));
    game.play("10-14 23-20");
    let mut statuses = std::thread::scope(|scope| {
        let senders = [(); 6].map(|()| scope.spawn(|| game.act_at("white", "undo", 2).status));
        senders.map(|sender| sender.join().unwrap())
    });
    statuses.sort_unstable();
    assert_eq!(statuses, [200, 409, 409, 409, 409, 409]);
    assert_eq!(game.state()["actions"], json!(["10-14"]));
}

#[test]
fn a_route_is_stored_as_it_was_played() {
    let mut site = Site::start();
    let mut game = site.visitor().new_game(json!({ "fen": "W:WK2:B5,6,13,14,32" }));
    let state = game.state();
    assert_eq!(
        [&state["moves"], &state["routes"]].map(|list| list.as_array().unwrap().len()),
        [1, 2]
    );
    let other_way = state["routes"]
        .as_array()
        .unwrap()
        .iter()
        .find(|route| **route != state["moves"][0])
        .unwrap();
    game.play(&text(other_way));
    site.restart_after(0);
    game.follow(&site);
    assert_eq!(game.state()["actions"], json!([other_way]));
}

#[test]
fn a_resigned_game_offers_nothing_more() {
    let site = Site::start();
    let game =
        site.visitor().new_game(json!({ "fen": "W:W1,10:B14,32", "rules": { "capture": "huff" } }));
    assert_eq!(game.play("1-5")["huffs"], json!(["10"]));
    let state = game.play("resign");
    assert_eq!(state["outcome"], json!({ "winner": "white", "reason": "resignation" }));
    for list in ["moves", "routes", "legal", "huffs"] {
        assert_eq!(state[list], json!([]));
    }
    assert_eq!(state["can_demand"], false);
    game.act("black", "32-28").refused(422, "game-over");
}

#[test]
fn a_bad_request_for_a_game_names_its_fault() {
    let site = Site::start();
    let visitor = site.visitor().with("accept-language", "en");
    for (request, code, mentions) in [
        (json!({ "variant": "rusian" }), "bad-rules", "russian"),
        (json!({ "rules": { "capture": "never" } }), "bad-rules", "may-stop"),
        (json!({ "rules": { "board": 10 } }), "bad-field", "rules.board"),
        (json!({ "fen": "W:W99:B1" }), "bad-position", "99"),
        (json!({ "black": { "level": 11 } }), "bad-field", "11"),
        (json!({ "black": "robot" }), "bad-field", "invite"),
        (json!({ "clock": { "initial_ms": 0 } }), "bad-field", "30 days"),
        (json!({ "clock": { "initial_ms": u64::MAX } }), "bad-field", "30 days"),
        (json!({ "names": { "white": "two\nlines" } }), "bad-field", "names.white"),
        (json!({ "event": "x".repeat(81) }), "bad-field", "80"),
        (json!({ "varaint": "english" }), "bad-field", "varaint"),
    ] {
        let message = visitor.post("/api/games", request).refused(422, code);
        assert!(message.contains(mentions), "{message}");
    }
    for body in ["{", "[]", "{} {}", "null"] {
        visitor.send("POST", "/api/games", body).refused(400, "bad-request");
    }
    assert_eq!(visitor.get("/api/games").ok(), json!([]));
}

#[test]
fn a_browser_lists_and_deletes_its_own_games_and_nobody_elses() {
    let site = Site::start();
    let (owner, stranger) = (site.visitor(), site.visitor());
    let game = owner.new_game(json!({ "variant": "international", "profile": "child" }));
    game.play("32-28");
    let listed = owner.get("/api/games?profile=child").ok()[0].take();
    assert_eq!((&listed["id"], &listed["plies"]), (&json!(game.id), &json!(1)));
    assert_eq!(
        (&listed["pieces"]["28"], &listed["mine"]),
        (&json!("white-man"), &json!(["white", "black"]))
    );

    assert_eq!(stranger.get("/api/games").ok(), json!([]));
    assert_eq!(stranger.with("cookie", "damas=terminal").get("/api/games").ok(), json!([]));
    stranger.delete(&game.path("")).refused(404, "not-found");
    owner.delete(&game.path("")).ok();
    owner.get(&game.path("")).refused(404, "not-found");
    assert_eq!(owner.get("/api/games").ok(), json!([]));
}

#[test]
fn a_rematch_swaps_colours_and_keeps_the_score() {
    let site = Site::start();
    let visitor = site.visitor();
    let first = visitor.new_game(json!({ "names": { "white": "A", "black": "B" } }));
    let ask = || first.player("white").post(&first.path("/rematch"), json!({}));
    ask().refused(422, "game-not-over");
    assert_eq!(first.play("resign")["series"], json!({ "white": 0, "black": 1, "draws": 0 }));

    let id = text(&ask().ok()["next_game"]);
    assert_eq!(ask().ok()["next_game"], id);
    let second = visitor.game(visitor.get(&format!("/api/games/{id}/seats")).ok());
    assert_eq!(second.state()["players"]["white"]["name"], "B");
    assert_eq!(
        second.play("offer-draw 10-14 accept-draw")["series"],
        json!({ "white": 1, "black": 0, "draws": 1 })
    );

    visitor.delete(&second.path("")).ok();
    assert_ne!(text(&ask().ok()["next_game"]), id);
}
