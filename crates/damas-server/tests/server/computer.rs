use damas_store::Store;

use crate::support::*;

#[test]
fn the_computer_replies_and_an_undo_takes_both_moves_back() {
    let site = Site::start();
    let game = site.visitor().new_game(json!({ "black": { "level": 2 } }));
    assert_eq!(game.seats["black"], Value::Null);
    game.play("10-14");
    assert_eq!(game.state_at(2)["turn"], "white");
    assert_eq!(game.play("undo")["actions"], json!([]));
}

#[test]
fn two_computers_play_to_the_end() {
    let site = Site::start();
    let level = json!({ "level": 3 });
    let game =
        site.visitor().new_game(json!({ "white": level, "black": level, "fen": "W:W1,2,3,4:B32" }));
    let state = eventually(|| Some(game.state()).filter(|state| state["outcome"].is_object()));
    assert!(state["actions"].as_array().unwrap().len() > 4);
}

#[test]
fn a_search_that_is_undone_plays_nothing() {
    let site = Site::start();
    // Out of the book, whose answers come at once. A stalled machine may still let the search end first.
    let game =
        site.visitor().new_game(json!({ "black": { "level": 10 }, "fen": "W:W2-12:B21-31" }));
    game.play("10-14");
    eventually(|| (game.act("white", "undo").status != 409).then_some(()));
    // A search that had gone on would keep the game in memory, or move in it.
    site.wait(100);
    eventually(|| (site.visitor().get("/health").ok()["games_in_memory"] == 0).then_some(()));
    assert_eq!(game.state()["actions"], json!([]));
}

#[test]
fn the_computer_takes_a_draw_only_when_it_stands_no_better() {
    let site = Site::start();
    for (fen, answer) in [("W:W1-6:B31,32", "accept-draw"), ("W:W1,2:B27-32", "decline-draw")] {
        let game = site.visitor().new_game(json!({ "black": { "level": 5 }, "fen": fen }));
        game.play("offer-draw");
        assert_eq!(game.state_at(2)["last_event"], answer);
    }
}

#[test]
fn a_restart_resumes_the_computers_turn_with_nobody_asking() {
    let mut site = Site::start();
    let game =
        site.visitor().new_game(json!({ "white": { "level": 10 }, "fen": "W:W2-12:B21-31" }));
    site.restart_after(0);
    let store = Store::open(site.folder.path()).unwrap();
    eventually(|| (store.game(&game.id).unwrap().unwrap().table.seq() == 1).then_some(()));
}

#[test]
fn a_hint_is_for_the_side_to_move_outside_link_games() {
    let site = Site::start();
    let hint = |game: &Game, side| game.player(side).post(&game.path("/hint"), json!({}));
    let game = site.visitor().new_game(json!({ "fen": "W:W1,4:B5,14,32" }));
    assert_eq!(hint(&game, "white").ok()["path"], json!(["1", "10", "19"]));
    hint(&game, "black").refused(403, "not-your-turn");
    hint(&site.visitor().new_game(json!({ "black": "invite" })), "white")
        .refused(403, "not-allowed");
}
