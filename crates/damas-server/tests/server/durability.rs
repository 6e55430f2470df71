//! What survives. The command line's tests kill a real process.

use damas_server::{Server, StartError};
use damas_store::DATABASE_FILE;
use damas_store::rescue::Source;
use rusqlite::Connection;

use crate::support::*;

#[test]
fn another_port_resumes_the_game_and_the_settings() {
    let mut site = Site::start();
    let mut browser = site.visitor();
    assert_eq!(browser.get("/api/preferences").ok(), json!({}));
    browser.put("/api/preferences", json!({ "theme": "dark" })).ok();
    let game = browser.new_game(json!({ "rules": { "board": "12", "kings": "flying" } }));
    game.play(&text(&game.state()["moves"][0]));
    game.play("offer-draw");
    let before = game.state();

    site.restart_after(0);
    browser.url = site.url();
    let resumed = browser.game(browser.get(&game.path("/seats")).ok());
    assert_eq!(resumed.state(), before);
    resumed.act("white", "accept-draw").ok();
    assert_eq!(browser.get("/api/preferences").ok(), json!({ "theme": "dark" }));
    assert_eq!(site.visitor().get("/api/preferences").ok(), json!({}));
}

#[test]
fn a_full_disk_refuses_the_move_and_damages_nothing() {
    let mut site = Site::start();
    let mut game = site.visitor().new_game(json!({}));
    site.config.limits.database_bytes = Some(0);
    site.restart_after(0);
    game.follow(&site);
    let (mut socket, _) = game.watch(&[]);

    let mut actions = (0..1000).zip(["10-14", "undo"].into_iter().cycle());
    let (seq, action, reply) = loop {
        let (seq, action) = actions.next().unwrap();
        let reply = game.act_at("white", action, seq);
        if reply.status != 200 {
            break (seq, action, reply);
        }
        assert_eq!(socket.next("update")["update"]["seq"], seq + 1);
    };
    assert!(reply.refused(507, "disk-full").contains("disco está lleno"));
    assert_eq!(game.state()["seq"], seq);
    socket.send(json!({ "type": "ping" }));
    assert_eq!(socket.message()["type"], "pong", "the refused move was announced");

    site.config.limits.database_bytes = None;
    site.restart_after(0);
    game.follow(&site);
    game.act_at("white", action, seq).ok();
}

#[test]
fn an_idle_game_leaves_memory_unless_it_is_watched() {
    let site = Site::start();
    let [idle, watched] = [(); 2].map(|()| site.visitor().new_game(json!({})));
    let (mut socket, _) = watched.watch(&[]);
    idle.play("10-14");
    site.wait(61);
    eventually(|| (site.visitor().get("/health").ok()["games_in_memory"] == 1).then_some(()));
    assert_eq!(idle.play("23-19")["seq"], 2);
    watched.play("9-13");
    assert_eq!(socket.next("update")["update"]["seq"], 1);
}

#[test]
fn a_second_server_on_the_folder_is_refused() {
    let site = Site::start();
    let second = Server::start(site.config.clone());
    assert!(matches!(second, Err(StartError::AlreadyRunning { url }) if url == Some(site.url())));
    site.visitor().new_game(json!({}));
}

#[test]
fn health_tells_of_a_damaged_page() {
    let sound = Site::start();
    sound.visitor().new_game(json!({}));
    sound.visitor().get("/health").ok();
    let damaged = Site::start_with(|config| {
        let path = config.data_folder.join(DATABASE_FILE);
        Source::open(sound.folder.path()).unwrap().copy_to(&path).unwrap();
        let sql = "SELECT rootpage FROM sqlite_schema WHERE name = 'games'";
        let page: u32 =
            Connection::open(&path).unwrap().query_one(sql, [], |row| row.get(0)).unwrap();
        let mut bytes = std::fs::read(&path).unwrap();
        bytes[(page as usize - 1) * 4096..][..4096].fill(0xa5);
        std::fs::write(path, bytes).unwrap();
    });
    let reply = eventually(|| Some(damaged.visitor().get("/health")).filter(|it| it.status != 200));
    assert_eq!((reply.status, reply.body.contains("damaged")), (503, true));
}
