use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::damas;

fn play(arguments: &[&str]) -> Value {
    serde_json::from_str(&damas(&[&["match", "--json"], arguments].concat()).success()).unwrap()
}

fn path_in(folder: &TempDir, name: &str) -> String {
    folder.path().join(name).display().to_string()
}

/// Each game's moves, from a file of results.
fn moves_in(results: &str) -> Vec<String> {
    let text = fs::read_to_string(results).unwrap();
    let pairs = text.lines().skip(1).map(|line| serde_json::from_str::<Value>(line).unwrap());
    pairs
        .flat_map(|pair| {
            [0, 1].map(|game| pair["games"][game]["moves"].as_str().unwrap().to_owned())
        })
        .collect()
}

#[test]
fn the_stronger_player_wins_with_both_colours_until_the_test_is_decided() {
    let report = play(&[
        "handwritten,hash=1",
        "random",
        "--variant=english",
        "--nodes=2000",
        "--sprt=0,100",
    ]);
    assert_eq!([&report["pairs"], &report["sprt"]], [&json!([0, 0, 0, 0, 4]), &json!("passed")]);
    let text =
        damas(&["match", "random", "handwritten,nodes=2000", "--pairs=3", "--concurrency=2"]);
    assert!(text.success().contains("\n+0 =0 -6, 0.0%"));
}

#[test]
fn a_stopped_match_resumes_to_the_same_games_and_writes_them_all() {
    let folder = TempDir::new().unwrap();
    let (results, pdn) = (&path_in(&folder, "match.jsonl"), &path_in(&folder, "match.pdn"));
    let arguments = ["random", "level:1", "--pairs=3", "--results", results];
    play(&arguments);
    let (unbroken, text) = (moves_in(results), fs::read_to_string(results).unwrap());
    fs::write(results, &text[..text.len() - 20]).unwrap();
    let report = play(&[&arguments[..], &["--pdn", pdn]].concat());
    assert_eq!(moves_in(results), unbroken);

    let games = damas(&["pdn", "check", "--json", pdn]).json_lines();
    assert_eq!(games.len(), 6);
    let is_lost = |game: &&Value| game[game["result"].as_str().unwrap()] == "level:1";
    assert_eq!(report["losses"], games.iter().filter(is_lost).count());
    let refusal = |arguments: &[&str]| {
        damas(&[&["match", "random", "random"], arguments].concat()).failure(1)
    };
    assert!(refusal(&["--results", results]).contains("holds another match"));
    assert!(refusal(&["--pdn", pdn]).contains("exists"));
}

#[test]
fn a_player_that_cannot_play_is_refused() {
    for (player, status, cause) in [
        ("shipped", 1, "Give --time-ms"),
        ("level:11", 2, "from 1 to 10"),
        ("level:1,hsah=1", 1, "no parameter \"hsah\""),
        ("net:Cargo.toml,nodes=1", 1, "not a network"),
        ("hub:./no-such-engine,depth=1", 1, "no-such-engine"),
    ] {
        let message = damas(&["match", player, "random"]).failure(status);
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_hub_engine_plays_by_house_rules_and_huffs() {
    let folder = TempDir::new().unwrap();
    let results = &path_in(&folder, "match.jsonl");
    let engine = format!("hub:\"{}\" hub,depth=4,tables=0,hash=1", env!("CARGO_BIN_EXE_damas"));
    let rules = ["--rule=capture=huff", "--rule=kings=flying"];
    let report =
        play(&[&[&engine, "random", "--pairs=2", "--results", results], &rules[..]].concat());
    assert_eq!([&report["wins"], &report["players"][0]["faults"]], [4, 0]);
    assert!(moves_in(results).concat().contains("huff:"));
}

#[cfg(unix)]
#[test]
fn a_hub_engines_crash_is_replayed_and_not_scored() {
    use damas_rules::{Color, Game, Position, Rules, Variant};

    let folder = TempDir::new().unwrap();
    let [file, recorded, replayed] = ["engine.sh", "1", "2"].map(|name| path_in(&folder, name));
    let against_random = |player: &str, results: &str| {
        play(&[
            player,
            "random",
            "--variant=english",
            "--ballots",
            "--pairs=1",
            "--results",
            results,
        ])
    };
    // The random player is the same in every run, so a recording of it can stand in for an engine.
    against_random("random", &recorded);
    let mut replies = String::new();
    for (moves, side) in moves_in(&recorded).iter().zip(Color::ALL) {
        let rules = Rules::new(Variant::English);
        let mut game = Game::new(Position::start(rules));
        moves.split(' ').for_each(|text| drop(game.play_text(text).unwrap()));
        for played in game.history().skip(3).filter(|played| played.by == side) {
            replies += &(damas_hub::action_text(played.action, &rules) + " ");
        }
    }
    let script = format!(
        r#"set -- {replies}
        while read -r command rest; do case $command in
            hub) echo wait ;; init) echo ready ;; ping) echo pong ;; quit) exit ;;
            go) [ -e "$0.crashed" ] || {{ touch "$0.crashed"; exit 1; }}; echo "done move=$1"; shift ;;
        esac; done"#
    );
    fs::write(&file, script).unwrap();

    let report = against_random(&format!("hub:sh {file},depth=1"), &replayed);
    assert_eq!([0, 1].map(|seat| report["players"][seat]["faults"].clone()), [1, 0]);
    assert_eq!(moves_in(&replayed), moves_in(&recorded));
}
