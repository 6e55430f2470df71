//! `damas library`, and what `damas export` does with its faulty games.

use serde_json::json;

use crate::support::Damas;

const CLUB: &str = r#"
[White "Scan"][Black "Flits"][GameType "20"] 1. 32-28 19-23 2. 28x19 14x23 2-0
[White "Flits"][Black "Scan"][GameType "20"] 1. 32-28 17-21 1-1
"#;

#[test]
fn games_are_imported_once_explored_searched_and_removed() {
    let damas = Damas::new();
    let run = |line: &str, input| damas.run(&line.split(' ').collect::<Vec<_>>(), input);
    let first = run("library import --json -", CLUB).json_lines().remove(0);
    assert!(
        run("library import -", CLUB).success().contains("2 games, 0 with errors, 2 duplicates")
    );

    let explore = "library explore --variant international 32-28 --name scan --color black";
    let played = json!([{ "move": "17-21", "games": 1, "white": 0, "draws": 1, "black": 0 }]);
    assert_eq!(run(&format!("{explore} --json"), "").json_lines()[0]["moves"], played);
    run(&format!("library remove {}", first["id"].as_str().unwrap()), "").success();
    assert!(run(explore, "").success().lines().nth(1).unwrap().starts_with("17-21"));

    let found = run("library search --variant international --black 23 --empty 14", "").success();
    assert!(found.contains("Scan – Flits") && found.ends_with("after 4 plies\n"), "{found}");
    assert!(run("library search --white 99", "").failure(1).contains("99"));
    run("library import -", "Dear all").failure(1);
    assert_eq!(run("library list --json", "").json_lines().len(), 1);
}

#[test]
fn an_export_gives_a_faulty_game_back_whole_and_says_so() {
    let (damas, faulty) =
        (Damas::new(), "[GameType \"20\"]\n1. 32-28 19-23 2. 31-27 {a note} 14x23 2-0");
    assert!(damas.run(&["library", "import", "-"], faulty).failure(1).contains("31-27"));
    let export = damas.run(&["export"], "");
    assert!(export.stdout.contains(faulty), "{export:?}");
    assert!(export.failure(1).contains("move 2, 31-27"));
}
