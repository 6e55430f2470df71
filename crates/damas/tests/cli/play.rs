//! `damas play` line by line.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use damas_rules::{Game, Position, Rules};

use crate::support::{Damas, Run};

fn play(damas: &Damas, arguments: &str, input: impl AsRef<[u8]>) -> Run {
    damas.run(&format!("play {arguments}").split_whitespace().collect::<Vec<_>>(), input)
}

#[test]
fn a_piped_move_gets_a_legal_reply() {
    let run = play(&Damas::new(), "--level 1", "10-14\n");
    assert_eq!(run.stderr, "");
    let mut game = Game::new(Position::start(Rules::default()));
    for line in run.success().lines() {
        game.play_text(line).unwrap();
    }
    assert_eq!(game.actions().len(), 2);
}

#[test]
fn the_computer_opens_when_the_person_takes_the_other_side() {
    let printed = play(&Damas::new(), "--level 1 --side negras", "").success();
    Game::new(Position::start(Rules::default())).play_text(&printed).unwrap();
}

#[test]
fn a_refused_line_is_explained_and_the_game_goes_on() {
    let input = b"\xef\xbb\xbf10-14\r\n\n23-19\n9-13\n\xff\x1b[2J\n14x23";
    let run = play(&Damas::new(), "--two-players", input);
    assert!(run.stderr.starts_with("Capturing is compulsory") && !run.stderr.contains('\x1b'));
    assert_eq!(run.success(), "10-14\n23-19\n14x23\n");
}

#[test]
fn an_endless_line_is_refused() {
    assert!(play(&Damas::new(), "", "1".repeat(1 << 20)).failure(1).contains("4096 bytes"));
}

#[test]
fn the_last_move_of_a_game_can_be_undone() {
    let printed = play(&Damas::new(), "--fen W:W10:B14", "hint\n10x19\nundo\nmoves\n").success();
    assert_eq!(
        printed,
        "Hint: 10x19\n10x19\nWhite wins: Black has no pieces left.\nWhite to move: 10x19\n"
    );
}

#[test]
fn orders_are_understood_in_either_language() {
    let arguments = "--two-players --rule capture=huff --lang es";
    let printed =
        play(&Damas::new(), arguments, "10-14\n23-19\n9-13\nSoplar 14\ndraw\nsí\n").success();
    assert!(printed.ends_with("huff:14\nTablas de mutuo acuerdo.\n"), "{printed}");
}

#[test]
fn the_computer_accepts_a_draw_only_when_it_stands_no_better() {
    let damas = Damas::new();
    assert!(play(&damas, "--fen W:W1:B21-32", "draw\n").stderr.contains("Black declines"));
    assert_eq!(play(&damas, "--fen W:W1-12:B32", "draw\n").success(), "Draw by agreement.\n");
}

#[test]
fn a_rematch_swaps_the_colours_and_keeps_the_score() {
    let run = play(&Damas::new(), "--level 1", "resign\nrematch\nresign\n");
    assert!(run.stderr.ends_with("Score: White 2, Black 0, drawn 0.\n"), "{run:?}");
    assert!(run.success().ends_with("White wins: Black resigned.\n"));
}

#[test]
fn games_are_listed_and_resumed_by_id() {
    let damas = Damas::new();
    play(&damas, "", "").success();
    assert!(play(&damas, "--resume", "").failure(1).contains("no unfinished game"));
    play(&damas, "--two-players --variant russian", "c3-d4\n").success();
    play(&damas, "--two-players", "resign\n").success();

    let list = play(&damas, "--list", "").success();
    let [resigned, russian] = list.lines().collect::<Vec<_>>()[..] else { panic!("{list}") };
    assert!(resigned.ends_with("White resigned."), "{list}");
    assert!(russian.ends_with("Russian · White – Black · 1 move · Black to move."), "{list}");
    assert_eq!(play(&damas, "--resume", "b6-c5\n").success(), "b6-c5\n");
    assert_eq!(play(&damas, &format!("--resume {}", &russian[..6]), "d4:b6").success(), "d4xb6\n");
    assert!(play(&damas, "--resume ???", "").failure(1).contains("no game \"???\""));
}

#[test]
fn an_unusable_data_folder_still_gives_a_game() {
    let damas = Damas::new();
    let file = damas.data.path().join("file");
    std::fs::write(&file, "").unwrap();
    let run = damas.run(&["play", "--two-players", "--data", file.to_str().unwrap()], "10-14");
    assert!(run.stderr.contains("will not be saved"), "{run:?}");
    assert_eq!(run.success(), "10-14\n");
}

#[test]
fn bad_options_are_bad_usage() {
    let damas = Damas::new();
    assert!(play(&damas, "--level 11", "").failure(2).contains("from 1 to 10"));
    assert!(play(&damas, "--resume --level 2", "").failure(2).contains("together with"));
    for clock in ["0", "fast", "5+", "nan", "1e99", "5+-1"] {
        assert!(play(&damas, &format!("--clock {clock}"), "").failure(2).contains("not a clock"));
    }
}

#[test]
fn a_game_is_saved_while_a_server_runs() {
    let damas = Damas::new();
    let mut serve = damas.command(&["serve", "--port", "0", "--no-open"]);
    let mut server = serve.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let address = BufReader::new(server.stdout.take().unwrap()).lines().next();
    let played = play(&damas, "--two-players", "10-14\n");
    server.kill().unwrap();
    server.wait().unwrap();
    assert!(address.unwrap().unwrap().starts_with("http://127.0.0.1:"));
    assert_eq!(played.stderr, "");
    assert_eq!(play(&damas, "--resume", "23-19\n").success(), "23-19\n");
}
