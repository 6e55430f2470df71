//! `damas pdn` and `damas export`.

use std::fs;

use damas_rules::{Color, Position, Rules};
use damas_store::library::Game;
use damas_store::{Holder, Record, Store};
use damas_table::Setup;
use serde_json::json;

use crate::support::{Damas, damas};

const THREE_GAMES: &str = "[GameType \"21\"][Black \"Ana\"][FEN \"B:W21:B1\"] 1. 1-5 1-0
[GameType \"21\"][FEN \"B:W14:B9,1\"]
7. 1-5 *
[GameType \"20\"][FEN \"W:W32:B1\"] 32-28 01-07 2-0";

#[test]
fn check_prints_a_line_a_game_and_fails_for_a_bad_one() {
    let run = Damas::new().run(&["pdn", "check", "-", "--json"], THREE_GAMES);
    let [first, bad, last] = &run.json_lines()[..] else { panic!("{run:#?}") };
    let good = json!({
        "game": 1, "variant": "english", "white": null, "black": "Ana", "result": "black",
        "plies": 1, "fen": "W:W21:B5", "error": null
    });
    assert_eq!(*first, good);
    let error = bad["error"].as_str().unwrap();
    assert!(error.starts_with("Game 2, line 3: move 7, 1-5") && error.contains('9'), "{error}");
    assert_eq!((&last["game"], &last["fen"]), (&json!(3), &json!("W:W28:B7")));
    assert!(run.failure(1).contains("3 games, 1 with errors"));

    let run = Damas::new().run(&["--lang", "es", "pdn", "check"], THREE_GAMES);
    assert!(run.stdout.contains("Partida 3: Internacionales, 2 jugadas, W:W28:B7"), "{run:#?}");
}

#[test]
fn an_assumed_variant_is_said_once_and_the_flag_settles_it() {
    let positions = "W:WK21:BK1\nW:WK22:BK2\n";
    let run = Damas::new().run(&["pdn", "check", "-", "--json"], positions);
    assert_eq!((run.status, run.stderr.matches("--variant").count()), (0, 1), "{run:#?}");

    let run = Damas::new().run(&["pdn", "check", "-", "--json", "--variant", "spanish"], positions);
    assert_eq!((&run.json_lines()[1]["variant"], run.stderr.as_str()), (&json!("spanish"), ""));
}

#[test]
fn a_guessed_encoding_is_named_once_and_the_flag_settles_it() {
    let file = b"[White \"Jos\xe9\"][GameType \"20\"] 1. 32-28 *\n".repeat(2);
    let run = Damas::new().run(&["pdn", "check", "-", "--json"], &file);
    assert_eq!((run.status, run.stderr.matches("windows-1252").count()), (0, 1), "{run:#?}");

    let run = Damas::new().run(&["pdn", "check", "-", "--json", "--encoding", "koi8-r"], &file);
    assert_eq!((&run.json_lines()[1]["white"], run.stderr.as_str()), (&json!("JosИ"), ""));
}

#[test]
fn what_is_not_pdn_is_refused_by_name() {
    assert!(damas(&["pdn", "check", "missing.pdn"]).failure(1).contains("missing.pdn"));
    assert!(damas(&["pdn", "check", "."]).failure(1).contains("folder"));
    assert!(damas(&["pdn", "check"]).failure(2).contains("file is missing"));
    assert!(damas(&["pdn", "check", "-", "--encoding", "klingon"]).failure(1).contains("klingon"));
    assert!(Damas::new().run(&["pdn", "check", "-"], [0, 1, 2, 3]).failure(1).contains("not text"));
}

#[test]
fn convert_writes_the_good_games_and_reports_the_rest() {
    let run = Damas::new().run(&["pdn", "convert"], THREE_GAMES);
    assert!(run.stdout.ends_with(
        "*\n\n[Result \"2-0\"]\n[GameType \"20,W,10,10,N2,0\"]\n[FEN \"W:W32:B1\"]\n\n1. 32-28 1-7 *\n\n"
    ));
    assert!(run.failure(1).contains("Game 2, line 3"));
}

#[test]
fn convert_joins_files_as_utf8_and_overwrites_nothing() {
    let program = Damas::new();
    let path = |name| program.data.path().join(name).to_str().unwrap().to_owned();
    let (old, new, unborn) = (path("old.pdn"), path("new.pdn"), path("unborn.pdn"));
    fs::write(&old, b"[Event \"Pe\xf1a\"]\r\n1. 32-28\x1a").unwrap();
    program.run(&["pdn", "convert", &old, &old, "--output", &new], "").success();
    assert_eq!(fs::read_to_string(&new).unwrap().matches("[Event \"Peña\"]").count(), 2);

    assert!(program.run(&["pdn", "convert", &new, "-o", &new], "").failure(1).contains("exists"));
    assert_eq!(fs::read_to_string(&new).unwrap().matches("32-28").count(), 2);
    program.run(&["pdn", "convert", &old, "missing.pdn", "-o", &unborn], "").failure(1);
    assert!(!fs::exists(&unborn).unwrap());
}

#[test]
fn a_files_text_cannot_command_the_terminal() {
    let run = Damas::new().run(&["pdn", "check", "-"], "[Event \"a\"]\n[Site \"\x1b[2J 1. 32-28");
    assert!(run.stderr.contains("[2J") && !run.stderr.contains('\x1b'), "{run:#?}");
}

#[test]
fn export_writes_played_and_imported_games() {
    let program = Damas::new();
    assert_eq!(program.run(&["export"], "").success(), "");

    let store = Store::open(program.data.path()).unwrap();
    let mut game = Record::new(Setup::new(Position::start(Rules::default())));
    let holder = Holder {
        browser: "one".to_owned(),
        plays: Default::default(),
        is_creator: true,
        profile: None,
    };
    store.create_game(&game, &holder).unwrap();
    let event = game.table.submit_text(Color::White, "10-14", Default::default()).unwrap();
    store.append(&game, &event).unwrap();
    let key = store.begin_import("import", "other", None).unwrap();
    let mut imported = Game { pdn: Some("1. 32-28 *\n".to_owned()), ..Game::default() };
    imported.heading.number = 1;
    store.add_to_import(key, &[imported]).unwrap();
    store.finish_import(key, None).unwrap();

    let variants = |arguments: &[&str]| {
        let pdn = program.run(arguments, "").success();
        let games = program.run(&["pdn", "check", "-", "--json"], pdn).json_lines();
        games
            .iter()
            .map(|game| format!("{} {}", game["variant"], game["plies"]))
            .collect::<Vec<_>>()
    };
    assert_eq!(variants(&["export"]), ["\"deluxe\" 1", "\"international\" 1"]);
    assert_eq!(variants(&["export", "--played"]), ["\"deluxe\" 1"]);
}
