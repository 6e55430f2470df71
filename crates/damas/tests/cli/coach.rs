//! `damas review` and `damas puzzles`.

use serde_json::json;

use crate::support::{Damas, Run, damas};

const SHOT: &str = r#"[White "Casa\u001b[2J"] [Variant "deluxe"]
[FEN "B:W6,8,9,14,19:B12,15,17,20,29,32"] 1... 32-28 2. 6-11 15x6 *
"#;

fn review(options: &[&str], pdn: &str) -> Run {
    Damas::new().run(&[&["review", "-"], options].concat(), pdn.replace("\\u001b", "\u{1b}"))
}

#[test]
fn review_gives_a_line_a_move() {
    let run = review(&["--json"], &SHOT.repeat(2));
    let lines = run.json_lines();
    let brief = |line: &serde_json::Value| {
        json!([line["game"], line["ply"], line["move"], line["verdict"]])
    };
    assert_eq!(brief(&lines[0]), json!([1, 1, "32-28", "blunder"]));
    assert_eq!(brief(&lines[5]), json!([2, 3, "15x6", null]));
    assert_eq!((lines.len(), &lines[5]["best"]), (6, &json!("15x6")));
    assert_eq!(lines[0]["best"], lines[3]["best"]);
    assert_ne!(lines[0]["best"], "32-28");
    run.success();
}

#[test]
fn review_explains_in_either_language() {
    let report = review(&[], SHOT).success();
    assert!(
        report.contains("1... 32-28??") && report.contains("Blunder. Allows a shot"),
        "{report}"
    );
    assert!(report.contains("White: 100% accuracy") && !report.contains('\u{1b}'), "{report}");
    assert!(review(&["--lang", "es"], SHOT).success().contains("Error grave. Permite un golpe"));
}

#[test]
fn review_writes_a_file_back_annotated() {
    let program = Damas::new();
    let file = program.data.path().join("annotated.pdn");
    let file = file.to_str().unwrap();
    review(&["--annotate", "--output", file], SHOT).success();
    assert!(std::fs::read_to_string(file).unwrap().contains("32-28??"));
    assert_eq!(damas(&["pdn", "check", file, "--json"]).json_lines()[0]["plies"], 3);
    assert!(review(&["--annotate", "--output", file], SHOT).failure(1).contains("annotated.pdn"));
    review(&["--output", file], SHOT).failure(2);
    review(&["--annotate", "--json"], SHOT).failure(2);
}

#[test]
fn review_goes_on_past_a_bad_game() {
    let run = review(&["--json"], &format!("[Variant \"deluxe\"] 1. 10-19 *\n{SHOT}"));
    assert!(run.json_lines().iter().map(|line| &line["game"]).eq([2, 2, 2]));
    assert!(run.failure(1).contains("10-19"));
    assert!(damas(&["review", "missing.pdn"]).failure(1).contains("missing.pdn"));
}

#[test]
fn a_listed_puzzle_can_be_played() {
    let puzzles = damas(&["puzzles", "--variant", "rusas", "--json"]).json_lines();
    assert!(puzzles.len() >= 100);
    let hardest = puzzles.last().unwrap().as_object().unwrap();
    assert!(
        ["id", "fen", "solution", "rating", "themes"].iter().all(|&key| hardest.contains_key(key))
    );
    let mut show = vec!["show", "--variant", "russian", "--fen", hardest["fen"].as_str().unwrap()];
    show.extend(hardest["solution"].as_array().unwrap().iter().map(|it| it.as_str().unwrap()));
    damas(&show).success();
}

#[test]
fn puzzles_are_filtered_and_keep_their_solutions_back() {
    let easy_shots = ["puzzles", "--theme", "shot", "--difficulty", "easy"];
    let run = damas(&easy_shots);
    assert!(run.stderr.contains("estimated difficulty"));
    assert!(run.stdout.lines().count() > 10);
    assert!(run.stdout.lines().all(|line| line.contains("shot") && !line[15..].contains('x')));
    let solved = damas(&[&easy_shots[..], &["--solutions"]].concat()).success();
    assert!(solved.lines().all(|line| line[15..].contains('x')));

    assert!(damas(&["puzzles", "--variant", "thai", "--json"]).success().lines().count() >= 60);
    damas(&["puzzles", "--variant", "chess"]).failure(1);
    damas(&["puzzles", "--theme", "fork"]).failure(2);
}
