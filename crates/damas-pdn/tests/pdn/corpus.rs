//! Real files, which belong to others: `DAMAS_PDN_CORPUS` names their folder.

use std::collections::BTreeMap;
use std::fs;
use std::io::{Write, stderr};
use std::path::PathBuf;

use damas_pdn::{Fault, ReadError, Record};
use damas_rules::{FenError, SetupError};

use crate::{final_fen, read_all};

fn corpus(test: &str) -> Option<PathBuf> {
    let folder = std::env::var_os("DAMAS_PDN_CORPUS").map(PathBuf::from);
    if folder.is_none() {
        #[expect(clippy::explicit_write, reason = "the test harness would capture eprintln!")]
        writeln!(stderr(), "skipped {test}: DAMAS_PDN_CORPUS is not set").unwrap();
    }
    folder
}

fn games(test: &str, file: &str) -> Option<Vec<Result<Record, ReadError>>> {
    corpus(test).map(|folder| read_all(fs::read(folder.join(file)).unwrap()))
}

#[test]
fn every_game_reaches_its_final_position_unaided_and_survives_conversion() {
    let Some(folder) = corpus("the final positions") else { return };
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let mut files = BTreeMap::new();
    let mut wrong = Vec::new();
    for row in table.lines().skip(1) {
        let [file, game, expected] = row.splitn(3, '\t').collect::<Vec<_>>()[..] else { panic!() };
        let games =
            files.entry(file).or_insert_with(|| read_all(fs::read(folder.join(file)).unwrap()));
        let summary = |record: &Record| {
            format!("{}\t{}\t{}", record.rules().variant(), record.plies(), final_fen(record))
        };
        match &games[game.parse::<usize>().unwrap() - 1] {
            Ok(record) if summary(record) == expected => {
                let text = record.to_string();
                let again: Record = text.parse().unwrap();
                assert_eq!((summary(&again).as_str(), again.to_string()), (expected, text));
            }
            Ok(record) => wrong.push(format!("{file} {game}: {}", summary(record))),
            Err(error) => wrong.push(format!("{file}: {error}")),
        }
    }
    assert!(files.len() > 40);
    assert!(wrong.is_empty(), "{} wrong:\n{}", wrong.len(), wrong.join("\n"));
}

#[test]
fn the_one_illegal_game_of_tinsley_is_reported() {
    let Some(games) = games("Tinsley's games", "tinsley.pdn") else { return };
    let errors: Vec<_> = games.iter().filter_map(|game| game.as_ref().err()).collect();
    assert_eq!((games.len(), errors.len(), errors[0].game()), (724, 1, 541));
    assert!(matches!(errors[0].fault(), Fault::Illegal { text, .. } if text == "32-28"));
}

#[test]
fn problems_with_an_uncrowned_man_are_reported() {
    for (file, numbers) in [("beginner", &[10][..]), ("goulds", &[93]), ("lpc", &[36, 63, 65, 73])]
    {
        let Some(games) = games("the problems", &format!("succeed/{file}.pdn")) else { return };
        let errors: Vec<_> = games.iter().filter_map(|game| game.as_ref().err()).collect();
        assert_eq!(errors.iter().map(|error| error.game()).collect::<Vec<_>>(), numbers);
        for error in errors {
            let Fault::Fen(FenError::Setup(cause)) = error.fault() else { panic!("{error}") };
            assert!(matches!(cause, SetupError::UncrownedMan { .. }), "{error}");
        }
    }
}

#[test]
fn legacy_encodings_give_the_same_games_as_utf8() {
    for (legacy, utf8) in [
        ("legacy/abatsiev-cp1251.pdn", "fail/abatsiev.pdn"),
        ("legacy/nk2003-latin1.pdn", "succeed/nk2003-amsterdam.pdn"),
    ] {
        let [Some(legacy), Some(utf8)] = [legacy, utf8].map(|file| games("the encodings", file))
        else {
            return;
        };
        let texts = |games: Vec<_>| games.into_iter().flatten().map(|r: Record| r.to_string());
        assert!(texts(legacy).eq(texts(utf8)));
    }
}
