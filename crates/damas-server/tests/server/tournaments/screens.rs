use super::{Event, swiss};
use crate::support::{Game, Site, Visitor, json};

/// The first board's game, with nobody seated.
fn game_of(event: &Event, player: &Visitor) -> Game {
    let tickets =
        event.organiser.post(&event.at("/rounds/1/tickets"), json!({ "boards": [1] })).ok();
    let invites = json!({ "white": tickets[0]["invite"], "black": tickets[1]["invite"] });
    player.game(json!({ "id": tickets[0]["game"], "seats": {}, "invites": invites }))
}

#[test]
fn a_game_reports_itself_outlives_its_players_lists_and_can_be_overruled() {
    let site = Site::start();
    let mut request = swiss(&["A", "B"]);
    request["variant"] = json!("spanish");
    request["rules"] = json!({ "capture": "huff" });
    request["clock"] = json!({ "initial_ms": 60_000 });
    let (event, player) = (Event::begin(&site, request), site.visitor());
    let mut game = game_of(&event, &player);
    assert_eq!(game_of(&event, &player).id, game.id);
    game.seat("white", &player);
    game.seat("black", &player);
    let state = game.play("10-14");
    assert_eq!(game.state()["rules"]["house_rules"], json!({ "capture": "huff" }));
    assert_eq!(state["clock"]["running"], "black");
    event.organiser.put(&event.at("/players/1"), json!({ "name": "Ana" })).ok();
    assert_eq!(game.state()["players"]["white"]["name"], "Ana");

    site.wait(61);
    game.state_at(2);
    player.delete(&game.path("")).ok();
    assert_eq!(event.standings(), ["Ana 2 0", "B 0 2"]);
    let board = &event.record(1, 1, "draw")["rounds"][0][0];
    assert_eq!([&board["result"], &board["reported"]], ["draw", "white"]);
    let restored = event.organiser.put(&event.at("/rounds/1/boards/1"), json!({ "result": null }));
    assert_eq!(restored.ok()["rounds"][0][0]["result"], "white");
}

#[test]
fn a_freed_seat_goes_to_a_new_device_and_the_clocks_stay_as_they_were() {
    let mut site = Site::start();
    let mut request = swiss(&["A", "B"]);
    request["clock"] = json!({ "initial_ms": 60_000 });
    let (event, flat) = (Event::begin(&site, request), site.visitor());
    let mut game = game_of(&event, &site.visitor());
    game.seat("white", &flat);
    game.seat("black", &site.visitor());
    game.play("10-14");
    site.wait(10);
    game.play("23-20");

    let tickets = event.organiser.delete(&event.at("/rounds/1/boards/1/seats/white")).ok();
    assert_eq!(game.state()["players"]["white"]["seated"], false);
    game.act("white", "resign").refused(403, "bad-token");
    let old_ticket = json!({ "invite": game.invites["white"] });
    flat.post(&game.path("/join"), old_ticket).refused(403, "bad-invite");
    game.invites["white"] = tickets[0]["invite"].clone();
    game.seat("white", &site.visitor());
    assert_eq!(flat.get(&game.path("/seats")).ok()["seats"], json!({}));

    site.restart_after(0);
    game.follow(&site);
    assert_eq!(game.play("9-13")["clock"]["remaining_ms"]["black"], 50_000);
}

#[test]
fn a_freed_seat_loses_no_time_and_its_opponent_gains_none() {
    let site = Site::start();
    let mut request = swiss(&["A", "B"]);
    request["clock"] = json!({ "initial_ms": 60_000 });
    let (event, rival) = (Event::begin(&site, request), site.visitor());
    let mut game = game_of(&event, &site.visitor());
    game.seat("white", &site.visitor());
    game.seat("black", &rival);
    game.play("10-14");
    let free = |game: &mut Game| {
        let tickets = event.organiser.delete(&event.at("/rounds/1/boards/1/seats/white")).ok();
        game.invites["white"] = tickets[0]["invite"].clone();
    };
    let come_back_late = |game: &mut Game| {
        site.wait(600);
        game.seat("white", &site.visitor());
        site.wait(5);
        game.state()["clock"]["remaining_ms"].take()
    };

    free(&mut game);
    assert_eq!(rival.get("/api/games").ok()[0]["players"]["white"]["seated"], false);
    site.wait(10);
    game.play("23-20");
    assert_eq!(come_back_late(&mut game), json!({ "white": 55_000, "black": 50_000 }));
    free(&mut game);
    assert_eq!(come_back_late(&mut game), json!({ "white": 50_000, "black": 50_000 }));
}

#[test]
fn whatever_cancels_a_game_ends_its_tickets() {
    let site = Site::start();
    for (method, rest, body) in [
        ("DELETE", "/rounds/1/boards/1/game", ""),
        ("POST", "/rounds/1/swap", r#"{"players": [1, 2]}"#),
        ("DELETE", "/rounds/1", ""),
        ("DELETE", "", ""),
    ] {
        let (event, player) = (Event::begin(&site, swiss(&["A", "B"])), site.visitor());
        let mut game = game_of(&event, &player);
        game.seat("white", &player);
        event.organiser.send(method, &event.at(rest), body).ok();
        let ticket = json!({ "invite": game.invites["black"] });
        site.visitor().post(&game.path("/join"), ticket).refused(404, "not-found");
        assert_eq!(player.get("/api/games").ok(), json!([]));
    }
}

#[test]
fn a_loose_game_that_its_organiser_deletes_takes_nobody_more() {
    let site = Site::start();
    let mut game = site.visitor().new_game(json!({ "white": "invite", "black": "invite" }));
    game.seat("white", &site.visitor());
    game.creator.delete(&game.path("")).ok();
    let ticket = json!({ "invite": game.invites["black"] });
    site.visitor().post(&game.path("/join"), ticket).refused(403, "bad-invite");
}
