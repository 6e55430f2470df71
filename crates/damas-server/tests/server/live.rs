//! The WebSocket.

use crate::support::*;

#[test]
fn updates_come_in_order_and_rebuild_the_whole_view() {
    let site = Site::start();
    let game = site.visitor().new_game(json!({}));
    game.play("10-14");
    let (mut socket, mut view) = game.watch(&[]);
    game.play("23-19 14x23 undo undo 22-18 offer-draw");
    for seq in 2..=7 {
        let Value::Object(mut update) = socket.next("update")["update"].take() else { panic!() };
        assert_eq!(update["seq"], seq);
        let history = view["history"].as_array_mut().unwrap();
        history.truncate(update.remove("history_from").unwrap().as_u64().unwrap() as usize);
        history.append(update.remove("history").unwrap().as_array_mut().unwrap());
        view.as_object_mut().unwrap().extend(update);
    }
    assert_eq!(view, game.state());
}

#[test]
fn players_see_each_other_come_and_go() {
    let site = Site::start();
    let mut game = site.visitor().new_game(json!({ "black": "invite" }));
    let (mut host, snapshot) = game.watch(&["white"]);
    assert_eq!(snapshot["players"]["white"]["connected"], true);
    let mut news = || {
        let company = host.next("company")["company"].take();
        json!([
            company["players"]["black"]["seated"],
            company["players"]["black"]["connected"],
            company["spectators"]
        ])
    };
    game.seat("black", &site.visitor());
    assert_eq!(news(), json!([true, false, 0]));
    let guest = game.watch(&["black"]);
    assert_eq!(news(), json!([true, true, 0]));
    let _spectator = game.watch(&[]);
    assert_eq!(news(), json!([true, true, 1]));
    drop(guest);
    assert_eq!(news(), json!([true, false, 1]));
}

#[test]
fn one_socket_follows_many_games_until_they_are_dropped_or_gone() {
    let site = Site::start();
    let [first, second] = [(); 2].map(|()| site.visitor().new_game(json!({})));
    let (mut socket, _) = first.watch(&[]);
    socket.send(json!({ "type": "watch", "id": second.id }));
    socket.send(json!({ "type": "unwatch", "id": first.id }));
    socket.send(json!({ "type": "ping" }));
    socket.next("pong");
    first.play("10-14");
    second.play("9-13");
    assert_eq!(socket.next("update")["update"]["id"], second.id);

    second.creator.delete(&second.path("")).ok();
    assert_eq!(socket.next("gone")["id"], second.id);
    socket.send(json!({ "type": "watch", "id": "nothing" }));
    assert_eq!(socket.next("gone")["id"], "nothing");
    socket.send(json!({ "type": "dance" }));
    assert_eq!(socket.next("error")["code"], "bad-request");
}

#[test]
fn a_stopping_server_says_goodbye() {
    let mut site = Site::start();
    let (mut socket, _) = site.visitor().new_game(json!({})).watch(&[]);
    site.restart_after(0);
    assert_eq!(socket.closing_code(), Some(1012));
}
