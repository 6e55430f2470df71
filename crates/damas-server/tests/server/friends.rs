//! Invitations, seats and organisers.

use crate::support::*;

#[test]
fn the_first_to_accept_takes_the_seat() {
    let site = Site::start();
    let game = site.visitor().new_game(json!({ "black": "invite" }));
    assert_eq!(game.seats["black"], Value::Null);
    let join = |invite: &Value| {
        site.visitor().post(&game.path("/join"), json!({ "invite": invite, "name": " <b> " }))
    };
    join(&json!("")).refused(403, "bad-invite");
    join(&game.seats["white"]).refused(403, "bad-invite");
    game.creator
        .bearing(&text(&game.invites["black"]))
        .post(&game.path("/seats"), json!({}))
        .refused(403, "bad-token");
    assert_eq!(game.state()["players"]["black"]["seated"], false);

    let mut statuses = std::thread::scope(|scope| {
        [(); 4]
            .map(|()| scope.spawn(|| join(&game.invites["black"]).status))
            .map(|guest| guest.join().unwrap())
    });
    statuses.sort_unstable();
    assert_eq!(statuses, [200, 409, 409, 409]);
    let black = game.state()["players"]["black"].take();
    assert_eq!((&black["seated"], &black["name"]), (&json!(true), &json!("<b>")));
}

#[test]
fn each_browser_is_given_back_its_own_secrets_and_no_others() {
    let site = Site::start();
    let (host, guest, spectator) = (site.visitor(), site.visitor(), site.visitor());
    let mut game = host.new_game(json!({ "black": "invite" }));
    let path = game.path("/seats");
    let held =
        |visitor: &Visitor| ["seats", "invites"].map(|part| visitor.get(&path).ok()[part].take());
    assert_eq!(held(&host), [game.seats.clone(), game.invites.clone()]);
    assert_eq!(held(&spectator), [json!({}), json!({})]);

    game.seat("black", &guest);
    assert_eq!(held(&host), [json!({ "white": game.seats["white"] }), json!({})]);
    assert_eq!(held(&guest), [json!({ "black": game.seats["black"] }), json!({})]);

    let public = [
        spectator.get(&game.path("")).body,
        game.watch(&[]).1.to_string(),
        guest.get("/api/games").body,
    ]
    .concat();
    for secret in [&game.seats["white"], &game.seats["black"], &game.invites["black"]] {
        assert!(!public.contains(&text(secret)));
    }
}

#[test]
fn a_token_carries_its_seat_to_another_device() {
    let site = Site::start();
    let (game, tablet) = (site.visitor().new_game(json!({ "black": "invite" })), site.visitor());
    let held =
        tablet.bearing(&text(&game.seats["white"])).post(&game.path("/seats"), json!({})).ok();
    assert_eq!((&held["seats"], &held["invites"]), (&game.seats, &json!({})));
    assert_eq!(tablet.get("/api/games").ok()[0]["mine"], json!(["white"]));
}

#[test]
fn one_player_cannot_undo_nor_delete_the_game_for_both() {
    let site = Site::start();
    let (host, guest) = (site.visitor(), site.visitor());
    let mut game = host.new_game(json!({ "black": "invite" }));
    game.seat("black", &guest);
    game.play("10-14");
    game.act("white", "undo").refused(403, "not-allowed");
    game.act("white", "offer-takeback").ok();
    assert_eq!(game.play("accept-takeback")["actions"], json!([]));

    host.delete(&game.path("")).ok();
    assert_eq!(guest.get("/api/games").ok()[0]["id"], game.id);
}

#[test]
fn a_link_rematch_needs_both_players() {
    let site = Site::start();
    let (host, guest) = (site.visitor(), site.visitor());
    let mut game = host.new_game(json!({ "black": "invite" }));
    game.seat("black", &guest);
    game.play("resign");
    let path = game.path("/rematch");
    let ask = |side| game.player(side).post(&path, json!({})).ok();
    assert_eq!(ask("white")["rematch_offer"], "white");
    assert_eq!(ask("white")["next_game"], Value::Null);
    assert_eq!(game.player("black").delete(&path).ok()["rematch_offer"], Value::Null);
    assert_eq!(ask("black")["next_game"], Value::Null);

    let next = text(&ask("white")["next_game"]);
    let rematch = guest.game(guest.get(&format!("/api/games/{next}/seats")).ok());
    assert_eq!(rematch.seats, json!({ "white": game.seats["black"] }));
    assert_eq!(rematch.state()["players"]["white"]["seated"], true);
    assert_eq!(rematch.play("10-14")["turn"], "black");
}

#[test]
fn an_organiser_names_and_lists_games_but_plays_in_none() {
    let site = Site::start();
    let organiser = site.visitor();
    organiser.new_game(json!({}));
    let names = json!({ "white": "Table 1, White", "black": "Table 1, Black" });
    let game = organiser.new_game(
        json!({ "white": "invite", "black": "invite", "names": names, "event": "Cup & plate" }),
    );
    assert_eq!(game.seats, json!({}));
    site.visitor()
        .post(&game.path("/join"), json!({ "invite": game.invites["white"], "name": "Other" }))
        .ok();

    let listed = organiser.get("/api/games?organised=true&event=Cup+%26+plate").ok();
    assert_eq!(listed.as_array().unwrap().len(), 1);
    assert_eq!(
        (&listed[0]["players"]["white"]["name"], &listed[0]["mine"]),
        (&names["white"], &json!([]))
    );
    assert_eq!(
        organiser.get(&game.path("/seats")).ok()["invites"],
        json!({ "black": game.invites["black"] })
    );
}

/// Only Linux has a second loopback address to stand for the home network.
#[cfg(target_os = "linux")]
#[test]
fn the_home_network_is_let_in_on_request_and_again_after_a_restart() {
    let mut site = Site::start_with(|config| config.lan_address = Some([127, 0, 0, 2].into()));
    let info = |site: &Site| site.visitor().get("/api/server").ok();
    assert_eq!(
        (&info(&site)["share_url"], &info(&site)["can_open_lan"]),
        (&Value::Null, &json!(true))
    );
    site.visitor()
        .with("x-forwarded-for", "192.0.2.1")
        .post("/api/server/lan", json!({}))
        .refused(403, "not-allowed");

    let url = text(&site.visitor().post("/api/server/lan", json!({})).ok()["share_url"]);
    assert_eq!(url, site.url().replace("127.0.0.1", "127.0.0.2"));
    let mut game =
        Visitor::new(url).with("host", "kitchen.local").new_game(json!({ "black": "invite" }));
    site.restart_after(0);
    assert!(info(&site)["share_url"].is_string(), "a link game is under way");

    game.follow(&site);
    game.play("resign");
    site.restart_after(0);
    assert_eq!(info(&site)["share_url"], Value::Null);
}
