use damas_store::Store;

use crate::support::*;

fn minute_game(site: &Site, black: &str) -> Game {
    site.visitor().new_game(
        json!({ "black": black, "clock": { "initial_ms": 60_000, "increment_ms": 2_000 } }),
    )
}

fn seconds(state: &Value) -> [u64; 2] {
    ["white", "black"].map(|side| state["clock"]["remaining_ms"][side].as_u64().unwrap() / 1000)
}

#[test]
fn the_server_keeps_a_link_games_clock() {
    let site = Site::start();
    let mut game = minute_game(&site, "invite");
    site.wait(1000);
    game.seat("black", &site.visitor());
    site.wait(1000);
    assert_eq!(game.play("10-14")["clock"]["running"], "black");
    site.wait(10);
    assert_eq!(seconds(&game.play("23-20")), [60, 52]);
    site.wait(5);
    assert_eq!(seconds(&game.state()), [55, 52]);

    game.act("black", "offer-takeback").ok();
    assert_eq!(seconds(&game.play("accept-takeback")), [60, 60]);
}

#[test]
fn a_flag_falls_in_a_game_that_is_not_even_in_memory() {
    let mut site = Site::start();
    let game = minute_game(&site, "human");
    site.restart_after(0);
    site.wait(60);
    let store = Store::open(site.folder.path()).unwrap();
    let outcome = eventually(|| store.game(&game.id).unwrap().unwrap().table.outcome());
    assert_eq!((outcome.winner.unwrap().name(), outcome.reason.name()), ("black", "time"));
}

#[test]
fn a_move_after_the_flag_is_too_late_and_watchers_are_told() {
    let site = Site::start();
    let game = minute_game(&site, "human");
    let (mut socket, _) = game.watch(&[]);
    site.wait(61);
    assert_ne!(game.act_at("white", "10-14", 0).status, 200);
    let update = socket.next("update")["update"].take();
    assert_eq!(update["outcome"], json!({ "winner": "black", "reason": "time" }));
    assert_eq!((seconds(&update), &update["actions"]), ([0, 60], &json!([])));
}

#[test]
fn the_time_that_the_server_is_down_is_charged_to_nobody() {
    let mut site = Site::start();
    let mut game = minute_game(&site, "human");
    game.play("10-14");
    for left in [50, 40] {
        site.wait(10);
        site.restart_after(100_000);
        game.follow(&site);
        assert_eq!(seconds(&game.state()), [62, left]);
    }
}

#[test]
fn one_screen_clocks_differ_pause_and_adjust() {
    let mut site = Site::start();
    let clock = json!({ "white": { "initial_ms": 300_000 }, "black": { "initial_ms": 30_000 } });
    let mut game = site.visitor().new_game(json!({ "clock": clock }));
    site.wait(10);
    assert_eq!(game.play("pause adjust-clock:black:15000")["clock"]["paused"], true);
    site.restart_after(0);
    site.wait(1000);
    game.follow(&site);
    game.play("resume");
    site.wait(10);
    assert_eq!(seconds(&game.state()), [280, 45]);
}
