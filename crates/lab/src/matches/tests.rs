//! Whole matches.

use std::fs;

use clap::Parser;
use tempfile::TempDir;

use super::statistics::Tally;
use super::*;

#[derive(Parser)]
struct CommandLine {
    #[command(flatten)]
    args: Args,
}

fn play(arguments: &[&str]) -> Result<Vec<Pair>> {
    let line =
        CommandLine::try_parse_from([&["match", "--variant", "english"], arguments].concat())?;
    Ok(line.args.play()?.pairs().to_vec())
}

fn refusal(arguments: &[&str]) -> String {
    format!("{:#}", play(arguments).unwrap_err())
}

#[test]
fn the_stronger_player_wins_with_both_colours_until_the_test_is_decided() {
    let pairs = play(&["handwritten,hash=1", "random", "--nodes=2000", "--sprt=0,100"]).unwrap();
    assert_eq!(Tally::from(&pairs[..]).0, [0, 0, 0, 0, 4]);
    let pairs =
        play(&["random", "handwritten,nodes=2000", "--pairs=3", "--concurrency=2"]).unwrap();
    assert_eq!(Tally::from(&pairs[..]).0, [3, 0, 0, 0, 0]);
}

#[test]
fn a_stopped_match_resumes_to_the_same_games() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("match.jsonl");
    let results = format!("--results={}", file.display());
    let moves = |pairs: Vec<Pair>| -> Vec<_> {
        pairs.into_iter().flat_map(|pair| pair.games).map(|game| game.moves).collect()
    };

    let unbroken = moves(play(&["random", "random", "--pairs=3", &results]).unwrap());
    let text = fs::read_to_string(&file).unwrap();
    fs::write(&file, &text[..text.len() - 20]).unwrap();
    assert_eq!(moves(play(&["random", "random", "--pairs=3", &results]).unwrap()), unbroken);
    assert_eq!(fs::read_to_string(&file).unwrap().lines().count(), 4);
    assert!(refusal(&["random", "level:1", &results]).contains("it holds another match"));
}

#[test]
fn a_player_that_cannot_play_is_refused() {
    assert!(refusal(&["shipped", "random"]).contains("give --time-ms"));
    assert!(refusal(&["level:11", "random"]).contains("from 1 to 10"));
    assert!(refusal(&["level:1,hsah=1", "random"]).contains("no parameter \"hsah\""));
    assert!(refusal(&["net:Cargo.toml", "random", "--nodes=1"]).contains("not a network"));
}

#[cfg(unix)]
#[test]
fn a_hub_engines_crash_is_replayed_and_not_scored() {
    use damas_rules::{Color, Game, Position};

    let folder = TempDir::new().unwrap();
    let file = folder.path().join("engine.sh");
    // The random player is the same in every run, so a recording of it can stand in for an engine.
    let recorded = play(&["random", "random", "--ballots", "--pairs=1"]).unwrap().remove(0);
    let mut replies = String::new();
    for (record, side) in recorded.games.iter().zip(Color::ALL) {
        let rules = Rules::new(Variant::English);
        let mut game = Game::new(Position::start(rules));
        record.moves.split(' ').for_each(|text| drop(game.play_text(text).unwrap()));
        for played in game.history().skip(3).filter(|played| played.by == side) {
            replies += &(damas_hub::move_text(played.action.as_move().unwrap(), &rules) + " ");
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

    let engine = format!("hub:sh {},depth=1", file.display());
    let pair = play(&[&engine, "random", "--ballots", "--pairs=1"]).unwrap().remove(0);
    assert_eq!(pair.faults, [1, 0]);
    assert_eq!(pair.games.map(|game| game.moves), recorded.games.map(|game| game.moves));
}
