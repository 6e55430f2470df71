use std::sync::mpsc;

use serde_json::{Value, json};

use super::process::{Api, Served};
use crate::support::Damas;

/// A game, the last state that the server acknowledged, and the action sent after that.
struct Player {
    game: Value,
    acknowledged: Value,
    unanswered: Option<String>,
}

impl Player {
    fn new(api: &Api) -> Self {
        let game = api.new_game(json!({ "clock": { "initial_ms": 3_600_000 } }));
        Self { acknowledged: api.state(&game).unwrap(), game, unanswered: None }
    }

    fn play_until_cut_off(&mut self, api: &Api, progress: &mpsc::Sender<()>) {
        loop {
            let seq = self.acknowledged["seq"].as_u64().unwrap() as usize;
            let moves = self.acknowledged["moves"].as_array().unwrap();
            let is_undo = moves.is_empty() || seq % 7 == 6;
            let action =
                if is_undo { "undo" } else { moves[seq * 5 % moves.len()].as_str().unwrap() };
            let action = self.unanswered.insert(action.to_owned());
            let Some((status, state)) = api.act(&self.game, &self.acknowledged, action) else {
                return;
            };
            assert_eq!(status, 200, "{state}");
            (self.acknowledged, self.unanswered) = (state, None);
            progress.send(()).unwrap();
        }
    }

    /// As a client does, sends the unanswered action again. It must then stand exactly once.
    fn come_back(&mut self, api: &Api) {
        let mut expected = self.acknowledged["actions"].as_array().unwrap().clone();
        let action = self.unanswered.take().unwrap();
        let (status, _) = api.act(&self.game, &self.acknowledged, &action).unwrap();
        assert!(status == 200 || status == 409, "{status}");
        if action == "undo" {
            expected.pop();
        } else {
            expected.push(action.into());
        }
        let state = api.state(&self.game).unwrap();
        assert_eq!(state["seq"], self.acknowledged["seq"].as_u64().unwrap() + 1);
        assert_eq!(state["actions"], Value::Array(expected));
        self.acknowledged = state;
    }
}

#[test]
fn fifty_kills_in_mid_play_lose_no_acknowledged_action_and_repeat_none() {
    let damas = Damas::new();
    let mut server = Served::start(&damas);
    let mut players = [(); 3].map(|()| Player::new(&server.api));
    for round in 0..50 {
        let (api, (progress, acknowledgements)) = (server.api.clone(), mpsc::channel());
        std::thread::scope(|scope| {
            for player in &mut players {
                let (api, progress) = (&api, progress.clone());
                scope.spawn(move || player.play_until_cut_off(api, &progress));
            }
            drop(progress);
            acknowledgements.iter().nth(round % 10).unwrap();
            drop(server);
        });
        server = Served::start(&damas);
        players.iter_mut().for_each(|player| player.come_back(&server.api));
    }
    let database = rusqlite::Connection::open(damas.data.path().join("damas.sqlite3")).unwrap();
    let verdict: String =
        database.query_row("PRAGMA integrity_check", [], |row| row.get(0)).unwrap();
    assert_eq!(verdict, "ok");
}

#[test]
fn a_backup_of_a_live_server_restores_its_games_and_seats() {
    let (damas, restored) = (Damas::new(), Damas::new());
    let file = damas.data.path().join("copy.sqlite3");
    let backup = ["backup", file.to_str().unwrap()];
    assert!(damas.run(&backup, "").failure(1).contains("no data to copy"));

    let server = Served::start(&damas);
    let game = server.api.new_game(json!({}));
    let (_, state) = server.api.act(&game, &server.api.state(&game).unwrap(), "10-14").unwrap();
    assert_eq!(damas.run(&backup, "").success().trim(), backup[1]);
    server.api.act(&game, &state, "23-19").unwrap();
    assert!(damas.run(&backup, "").failure(1).contains("already exists"));

    std::fs::copy(&file, restored.data.path().join("damas.sqlite3")).unwrap();
    let server = Served::start(&restored);
    assert_eq!(
        server.api.act(&game, &state, "22-18").unwrap().1["actions"],
        json!(["10-14", "22-18"])
    );
}

/// A limit on the size of files makes the system refuse writes, as a full disk does.
#[cfg(unix)]
#[test]
fn a_disk_that_refuses_writes_refuses_the_move_and_keeps_the_rest() {
    let damas = Damas::new();
    let game = Served::start(&damas).api.new_game(json!({}));
    let script = r#"trap '' XFSZ; ulimit -f 1200; exec "$0" serve --port 0 --no-open --data "$1""#;
    let mut shell = std::process::Command::new("sh");
    let server =
        Served::of(shell.args(["-c", script, env!("CARGO_BIN_EXE_damas")]).arg(damas.data.path()));

    let mut state = server.api.state(&game).unwrap();
    let refusal = ["10-14", "undo"].into_iter().cycle().take(1000).find_map(|action| {
        match server.api.act(&game, &state, action).unwrap() {
            (200, next) => state = next,
            (_, refusal) => return Some(refusal),
        }
        None
    });
    assert_eq!(refusal.unwrap()["error"]["code"], "storage");
    assert_eq!(server.api.state(&game).unwrap()["seq"], state["seq"]);
    drop(server);
    assert_eq!(Served::start(&damas).api.state(&game).unwrap()["seq"], state["seq"]);
}
