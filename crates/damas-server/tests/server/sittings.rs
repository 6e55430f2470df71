//! Runs of rematches, games that are left, and games that nobody has begun or is watching.

use damas_store::Store;

use crate::support::*;

/// Asks for the rematch as `side`, and gives it as the creator holds it.
fn rematch(game: &Game, side: &str, query: &str) -> Game {
    let asked = game.player(side).post(&game.path(&format!("/rematch{query}")), json!({})).ok();
    let seats = game.creator.get(&format!("/api/games/{}/seats", text(&asked["next_game"])));
    game.creator.game(seats.ok())
}

fn link_game(site: &Site) -> (Game, Visitor) {
    let (mut game, guest) = (site.visitor().new_game(json!({ "black": "invite" })), site.visitor());
    game.seat("black", &guest);
    (game, guest)
}

#[test]
fn a_paused_clock_waits_for_the_first_move_of_a_game_and_of_its_rematch() {
    let mut site = Site::start();
    let request = json!({ "clock": { "initial_ms": 60_000 }, "paused": true });
    let mut game = site.visitor().new_game(request);
    site.restart_after(0);
    game.follow(&site);
    site.wait(1000);
    let clock = game.play("10-14")["clock"].take();
    assert_eq!(
        (&clock["remaining_ms"]["white"], &clock["running"]),
        (&json!(60_000), &json!("black"))
    );

    game.play("resign");
    let next = rematch(&game, "white", "?paused=true");
    site.wait(1000);
    assert_eq!(next.state()["clock"]["remaining_ms"]["white"], 60_000);

    let request =
        json!({ "black": { "level": 1 }, "clock": { "initial_ms": 60_000 }, "paused": true });
    let against_computer = site.visitor().new_game(request);
    site.wait(1000);
    assert_eq!(against_computer.play("10-14")["clock"]["running"], "black");
    site.visitor().post("/api/games", json!({ "paused": true })).refused(422, "bad-clock");
}

#[test]
fn a_game_cannot_be_undone_while_its_rematch_exists() {
    let site = Site::start();
    let game = site.visitor().new_game(json!({ "fen": "W:W10:B14" }));
    game.play("10x19");
    let next = rematch(&game, "white", "");
    assert_eq!(game.state()["allowed"]["white"], json!([]));
    game.act("white", "undo").refused(422, "game-over");

    let (mut socket, _) = game.watch(&[]);
    game.creator.delete(&next.path("")).ok();
    assert_eq!(socket.next("company")["company"]["next_game"], Value::Null);
    game.act("white", "undo").ok();
}

#[test]
fn the_series_tells_who_is_who() {
    let site = Site::start();
    let mut game = site.visitor().new_game(json!({}));
    for opener in [Value::Null, json!("black"), json!("white")] {
        assert_eq!(game.state()["opener"], opener);
        game.play("resign");
        game = rematch(&game, "white", "");
    }
}

#[test]
fn a_seat_link_and_an_invitation_reach_the_rematches() {
    let site = Site::start();
    let mut first = site.visitor().new_game(json!({ "black": "invite" }));
    first.play("resign");
    let second = rematch(&first, "white", "");
    second.act("black", "resign").ok();
    let third = rematch(&second, "black", "");
    let held =
        |visitor: &Visitor, game: &Game| visitor.get(&game.path("/seats")).ok()["seats"].take();

    let guest = site.visitor();
    first.seat("black", &guest);
    assert_eq!(held(&guest, &second), json!({ "white": first.seats["black"] }));
    assert_eq!(held(&guest, &third), json!({ "black": first.seats["black"] }));

    let tablet = site.visitor();
    let profile = text(&tablet.post("/api/profiles", json!({ "name": "Dos" })).ok()["id"]);
    let adopt = first.path(&format!("/seats?profile={profile}"));
    tablet.bearing(&text(&first.seats["white"])).post(&adopt, json!({})).ok();
    assert_eq!(held(&tablet, &second), json!({ "black": first.seats["white"] }));
    let listed = tablet.get(&format!("/api/games?profile={profile}")).ok();
    assert_eq!(listed.as_array().unwrap().len(), 3);
}

#[test]
fn deleting_the_last_copy_of_a_live_seat_resigns() {
    let site = Site::start();
    let ((game, _guest), tablet) = (link_game(&site), site.visitor());
    tablet.bearing(&text(&game.seats["white"])).post(&game.path("/seats"), json!({})).ok();
    game.creator.delete(&game.path("")).ok();
    assert_eq!(game.state()["outcome"], Value::Null);
    tablet.delete(&game.path("")).ok();
    assert_eq!(game.state()["outcome"], json!({ "winner": "black", "reason": "resignation" }));
    let asked = game.player("black").post(&game.path("/rematch"), json!({})).ok();
    assert_eq!(asked["rematch_refused_by"], "white");
}

#[test]
fn a_link_games_position_gets_its_player_no_hint_and_no_computers_move() {
    let site = Site::start();
    let (game, guest) = link_game(&site);
    let request = json!({ "fen": game.play("10-14")["fen"], "black": { "level": 1 } });
    guest.post("/api/games", request.clone()).refused(403, "not-allowed");
    let copy = guest.new_game(json!({ "fen": request["fen"] }));
    copy.player("black").post(&copy.path("/hint"), json!({})).refused(403, "not-allowed");
    site.visitor().new_game(request);
}

#[test]
fn the_computer_plays_itself_only_for_an_audience_and_loses_no_time_meanwhile() {
    let mut site = Site::start();
    let (level, clock) = (json!({ "level": 10 }), json!({ "initial_ms": 20_000 }));
    let mut game = site.visitor().new_game(
        json!({ "white": level, "black": level, "clock": clock, "fen": "W:W2-12:B21-31" }),
    );
    site.restart_after(0);
    game.follow(&site);
    let store = Store::open(site.folder.path()).unwrap();
    let table = || store.game(&game.id).unwrap().unwrap().table;
    eventually(|| table().clock().unwrap().is_paused().then_some(()));
    let rested_at = table().seq();

    // Time goes on passing, since the computer may look into the room once more after its pause.
    eventually(|| {
        site.wait(1000);
        (site.visitor().get("/health").ok()["games_in_memory"] == 0).then_some(())
    });
    assert_eq!(table().seq(), rested_at);
    let state = game.state_at(u64::from(rested_at) + 1);
    assert_eq!((&state["outcome"], &state["clock"]["paused"]), (&Value::Null, &json!(false)));
}
