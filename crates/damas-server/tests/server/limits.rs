use std::io::Write;
use std::net::TcpStream;

use damas_server::{Config, Limits};

use crate::support::*;

fn two_of_each(config: &mut Config) {
    config.limits = Limits { games_per_hour: 2, sockets: 2, ..config.limits };
}

fn creations(visitor: &Visitor) -> [u16; 3] {
    [(); 3].map(|()| visitor.post("/api/games", json!({})).status)
}

#[test]
fn the_servers_own_computer_is_spared() {
    assert_eq!(creations(&Site::start_with(two_of_each).visitor()), [201; 3]);
}

#[test]
fn forwarded_addresses_count_only_behind_a_proxy() {
    let direct = Site::start_with(two_of_each);
    let from = |site: &Site, address| creations(&site.visitor().with("x-forwarded-for", address));
    assert_eq!(from(&direct, "192.0.2.1"), [201, 201, 429]);
    assert_eq!(from(&direct, "192.0.2.2"), [429; 3]);

    let hosted = Site::start_with(|config| {
        two_of_each(config);
        config.public_url = "https://damas.example".parse().ok();
    });
    assert_eq!(from(&hosted, "192.0.2.1"), [201, 201, 429]);
    assert_eq!(
        from(&hosted, "192.0.2.9, 192.0.2.1"),
        [429; 3],
        "only the proxy's own entry is believed"
    );
    assert_eq!(from(&hosted, "2001:db8::1"), [201, 201, 429]);
    assert_eq!(from(&hosted, "2001:db8::2"), [429; 3], "one home is one client");
}

#[test]
fn a_closed_socket_makes_room_for_another() {
    let site = Site::start_with(|config| {
        two_of_each(config);
        config.limits.spares_own_computer = false;
    });
    let visitor = site.visitor();
    let [first, _second] = [(); 2].map(|()| visitor.connect().ok().unwrap());
    assert_eq!(visitor.connect().err(), Some(429));
    drop(first);
    eventually(|| visitor.connect().ok());
}

#[test]
fn a_request_that_never_ends_counts_against_its_own_client_alone() {
    let site = Site::start_with(|config| {
        config.limits.requests = 1;
        config.public_url = "https://damas.example".parse().ok();
    });
    let mut stalled = TcpStream::connect(site.url().trim_start_matches("http://")).unwrap();
    let head = "POST /api/games HTTP/1.1\r\nHost: localhost\r\nContent-Length: 2\r\nExpect: 100-continue\r\n\r\n";
    stalled.write_all(head.as_bytes()).unwrap();
    // The invitation to send the body shows that the request is under way.
    stalled.peek(&mut [0]).unwrap();
    site.visitor().get("/health").refused(429, "too-many");
    site.visitor().with("x-forwarded-for", "192.0.2.1").get("/health").ok();
}

#[test]
fn searches_past_the_limit_are_refused_but_the_computer_still_plays() {
    let site = Site::start_with(|config| {
        config.limits = Limits { searches: 0, spares_own_computer: false, ..config.limits };
    });
    let game = site.visitor().new_game(json!({ "white": { "level": 1 } }));
    game.state_at(1);
    game.player("black").post(&game.path("/hint"), json!({})).refused(429, "too-many");
}

#[test]
fn large_bodies_and_frames_are_refused() {
    let site = Site::start();
    let visitor = site.visitor();
    let message = visitor
        .put("/api/preferences", json!({ "a": "x".repeat(17_000) }))
        .refused(413, "too-large");
    assert!(message.contains("16 KiB"));
    visitor
        .post("/api/position", json!({ "actions": vec!["10-14"; 10_001] }))
        .refused(422, "bad-field");
    let nested = format!(r#"{{"a":{}"#, "[".repeat(10_000));
    visitor.send("PUT", "/api/preferences", nested).refused(400, "bad-request");

    let mut socket = visitor.connect().ok().unwrap();
    socket.send(json!({ "type": "watch", "id": "x".repeat(5_000) }));
    assert_eq!(socket.closing_code(), None);
}

#[test]
fn a_socket_that_floods_is_closed() {
    let site = Site::start();
    let mut socket = site.visitor().connect().ok().unwrap();
    let answered = (0..5_000).take_while(|_| {
        socket.send(json!({ "type": "ping" }));
        !socket.0.read().unwrap().is_close()
    });
    assert!((1_200..5_000).contains(&answered.count()));
}

#[test]
fn a_reader_that_falls_behind_is_dropped_and_holds_nobody_up() {
    let site = Site::start();
    let game = site.visitor().new_game(json!({ "variant": "international" }));
    let (_unread, _) = game.watch(&["black"]);
    let first_move = text(&game.state()["moves"][0]);
    let is_dropped = (0..9_000).step_by(2).any(|seq| {
        game.act_at("white", &first_move, seq).ok();
        game.act_at("white", "undo", seq + 1).ok();
        seq % 50 == 0 && game.state()["players"]["black"]["connected"] == false
    });
    assert!(is_dropped);
}
