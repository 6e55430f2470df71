use serde_json::{Value, json};

use crate::support::{Damas, damas};

fn analysis(arguments: &[&str]) -> Value {
    serde_json::from_str(&damas(&[&["analyze", "--json"], arguments].concat()).success()).unwrap()
}

#[test]
fn finds_a_shot_and_gives_a_line_that_can_be_played() {
    let fen = "B:W28,31,32,33,34,35,36,38-50:B1-17,19,20,23";
    let position = ["--variant", "international", "--fen", fen];
    let found = analysis(&[&position[..], &["--depth", "10"]].concat());
    assert_eq!((&found["best"], &found["depth"]), (&json!("23-29"), &json!(10)));
    assert!(found["score"].as_i64().unwrap() > 50, "{found}");
    assert_eq!(found.get("result"), Some(&Value::Null));

    let line: Vec<_> = found["pv"].as_array().unwrap().iter().flat_map(Value::as_str).collect();
    assert_eq!(line[0], "23-29");
    damas(&[&["show"], &position[..], &line].concat()).success();
}

#[test]
fn a_search_by_nodes_is_repeatable() {
    let first = analysis(&["--nodes", "20000"]);
    assert!((20_000..21_000).contains(&first["nodes"].as_u64().unwrap()), "{first}");
    assert_eq!(analysis(&["--nodes", "20000"]), first);
}

#[test]
fn small_endings_are_proven_however_short_the_search() {
    for (fen, result) in
        [("W:WK1,K2:BK32", "win"), ("B:WK1,K2:BK32", "loss"), ("W:WK1:BK32", "draw")]
    {
        for limit in ["--depth", "--time-ms"] {
            let found = analysis(&["--variant", "english", "--fen", fen, limit, "1"]);
            assert_eq!(found["result"], result, "{fen} {limit}");
        }
    }
}

#[test]
fn a_data_folder_that_cannot_be_written_costs_no_knowledge() {
    let program = Damas::new();
    std::fs::write(program.data.path().join("tables"), "a file in the way").unwrap();
    let run = program.run(&["analyze", "--json", "--depth=1", "--fen=W:WK1,K2:BK32"], "");
    assert_eq!(run.json_lines()[0]["result"], "win");
    assert!(run.stderr.contains("cannot be saved"), "{run:?}");
}

#[test]
fn a_finished_game_has_a_result_and_no_move() {
    assert_eq!(
        analysis(&["--fen", "B:W10:B"]),
        json!({"best": null, "score": -12500, "pv": [], "result": "loss", "depth": 0, "nodes": 0})
    );
}

#[test]
fn several_lines_come_best_first() {
    let found = analysis(&["--lines", "3", "--depth", "5"]);
    let lines = found["lines"].as_array().unwrap();
    assert_eq!((lines.len(), &lines[0]["pv"]), (3, &found["pv"]));
    assert!(lines.is_sorted_by_key(|line| -line["score"].as_i64().unwrap()), "{found}");
}

#[test]
fn people_get_words_in_their_language() {
    let text = |language| damas(&["analyze", "--fen", "W:W10:B14", "--lang", language]).success();
    assert!(text("en").ends_with("\nWins in 1 move: 10x19\n"), "{}", text("en"));
    assert!(text("es").ends_with("\nGanan en 1 jugada: 10x19\n"), "{}", text("es"));
}

#[test]
fn bad_limits_are_bad_usage() {
    damas(&["analyze", "--depth", "3", "--nodes", "5"]).failure(2);
    damas(&["analyze", "--depth", "0"]).failure(2);
    damas(&["analyze", "--fen", "W:W99:B1"]).failure(1);
}

#[test]
#[cfg(target_os = "linux")]
fn memory_that_the_system_refuses_is_named() {
    let limited = "ulimit -v 1000000; exec \"$0\" analyze --hash 4096 --lang en";
    let mut shell = std::process::Command::new("sh");
    let run = shell.args(["-c", limited, env!("CARGO_BIN_EXE_damas")]).output().unwrap();
    let said = String::from_utf8_lossy(&run.stderr);
    assert!(run.status.code() == Some(1) && said.contains("will not give 4"), "{said}");
}
