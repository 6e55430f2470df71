//! `damas tables`.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::support::{Damas, damas};

const ENDING: [&str; 6] = ["tables", "probe", "--variant", "english", "--fen", "B:W18:BK12,K15,26"];

fn probe(variant: &str, fen: &str, more: &[&str]) -> crate::support::Run {
    damas(&[&["tables", "probe", "--variant", variant, "--fen", fen], more].concat())
}

#[test]
fn probe_builds_what_it_needs_and_prints_the_result() {
    let answer = |variant, fen| probe(variant, fen, &["--json"]).json_lines();
    assert_eq!(answer("international", "W:W21:B3,4"), [json!({"result": "win", "plies": 33})]);
    assert_eq!(answer("english", "B:WK1:BK32"), [json!({"result": "draw", "plies": null})]);
    assert_eq!(answer("english", "B:W10:B"), [json!({"result": "loss", "plies": 0})]);
}

#[test]
fn probe_lists_the_moves_best_first_without_offences() {
    let text = probe("international", "W:W33:B2", &[]).success();
    assert!(text.starts_with("White wins in 17 plies\n  33-2"), "{text}");
    let text =
        probe("deluxe", "W:W1,10:B14", &["--rule", "capture=huff", "--lang", "es"]).success();
    assert_eq!(
        text,
        "Ganan las blancas en 1 media jugada\n  10x19  Ganan las blancas en 1 media jugada\n"
    );
}

#[test]
fn a_damaged_file_is_reported_and_rebuilt() {
    let damas = Damas::new();
    let built = damas.run(&["tables", "build", "--json"], "").json_lines();
    assert_eq!(built[0]["pieces"], 4);
    let file = Path::new(built[0]["folder"].as_str().unwrap()).join("2v1.distances");
    fs::write(&file, vec![0; fs::read(&file).unwrap().len()]).unwrap();
    let (first, second) = (damas.run(&ENDING, ""), damas.run(&ENDING, ""));
    assert!(
        first.stderr.contains("2v1.distances is damaged") && second.stderr.is_empty(),
        "{first:?}"
    );
    assert!(first.success().starts_with("Black wins in 1 ply\n"));
}

#[test]
fn probe_answers_though_the_tables_cannot_be_saved() {
    let damas = Damas::new();
    fs::write(damas.data.path().join("tables"), "").unwrap();
    let run = damas.run(&["tables", "probe", "--fen", "W:W10:B14"], "");
    assert!(run.stderr.contains("will not be kept") && run.success().starts_with("White wins"));
    assert!(damas.run(&["tables", "build"], "").failure(1).contains("1v1.distances"));
}

#[test]
fn too_many_pieces_are_refused_with_the_way_out() {
    let five = "W:W1,2,3:B31,32";
    assert!(damas(&["tables", "probe"]).failure(1).contains("24 pieces"));
    assert!(probe("deluxe", five, &[]).failure(1).contains("Add --pieces 5"));
    assert!(probe("deluxe", five, &["--pieces", "4"]).failure(1).contains("--pieces 4"));
    let build = |pieces| damas(&["tables", "build", "--variant", "spanish", "--pieces", pieces]);
    assert!(build("7").failure(1).contains("at most 6"));
    build("8").failure(2);
}
