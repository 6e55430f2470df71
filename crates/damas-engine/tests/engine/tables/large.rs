//! Tables of five pieces: their scores, resuming them, and damage to a page.

use std::fs;
use std::path::{Path, PathBuf};

use damas_engine::{Engine, Limits, Progress, Stop, Tables, TablesError};
use damas_rules::Position;
use fastrand::Rng;
use tempfile::TempDir;

use super::{built, random_position, rules};
use crate::game;

fn files(folder: &Path, kind: &str) -> Vec<PathBuf> {
    let files =
        fs::read_dir(folder.join("8x8-short-free")).unwrap().map(|file| file.unwrap().path());
    files.filter(|path| path.extension().unwrap() == kind).collect()
}

/// Checks and builds with new tables, stopping after so many files, and gives the damaged and the saved.
fn build(folder: &Path, most_files: usize) -> Result<[Vec<PathBuf>; 2], TablesError> {
    let (stop, mut damaged, mut saved) = (Stop::new(), Vec::new(), Vec::new());
    let note = |progress: Progress<'_>| match progress {
        Progress::Damaged(file) => damaged.push(file.to_owned()),
        Progress::Saved(file) => saved.push(file.to_owned()),
        _ if saved.len() >= most_files => stop.stop(),
        _ => {}
    };
    Tables::in_folder(folder).with_threads(2).check_and_build(&rules("english"), 5, note, &stop)?;
    Ok([damaged, saved])
}

/// How many random positions get no answer. None may get a wrong one.
fn unanswered(folder: &Path) -> usize {
    let (english, tables, mut rng) =
        (rules("english"), Tables::in_folder(folder), Rng::with_seed(1));
    tables.build(&english, 5, |news| panic!("{news:?}"), &Stop::new()).unwrap();
    let in_memory = built(&english, 5);
    let is_unanswered = |position: &Position| {
        let answer = tables.probe(position);
        assert!(answer.is_none() || answer == in_memory.probe(position), "{position:?}");
        answer.is_none()
    };
    (0..5000).map(|_| random_position(english, 5, &mut rng)).filter(is_unanswered).count()
}

#[test]
fn a_build_is_resumed_and_a_damaged_page_is_never_believed() {
    let folder = TempDir::new().unwrap();
    let folder = folder.path();
    assert!(matches!(build(folder, 20), Err(TablesError::Stopped)));
    let (finished, scratch) = (files(folder, "results").len(), files(folder, "scratch"));
    assert_eq!(Tables::in_folder(folder).saved_pieces(&rules("english")), 4);
    fs::write(&scratch[0], vec![7; fs::read(&scratch[0]).unwrap().len()]).unwrap();

    let [damaged, saved] = build(folder, usize::MAX).unwrap();
    assert_eq!((damaged.len(), finished + saved.len()), (0, 44));
    assert_eq!(files(folder, "scratch"), [""; 0].map(PathBuf::from));
    assert_eq!(Tables::in_folder(folder).saved_pieces(&rules("english")), 5);
    assert_eq!(unanswered(folder), 0);

    let path = folder.join("8x8-short-free/1m2k-0m2k.results");
    let sound = fs::read(&path).unwrap();
    let mut altered = sound.clone();
    altered.iter_mut().rev().step_by(4096).take(sound.len() / 4096).for_each(|byte| *byte ^= 1);
    fs::write(&path, altered).unwrap();
    assert!(unanswered(folder) > 0);
    assert_eq!(build(folder, usize::MAX).unwrap(), [[path.clone()], [path.clone()]]);
    assert!(fs::read(&path).unwrap() == sound);
}

#[test]
fn a_win_of_unknown_length_scores_as_a_win_but_is_not_called_proven() {
    let mut engine = Engine::new();
    engine.set_tables(built(&rules("english"), 5));
    for (fen, sign) in [("W:WK1,K2,K3:BK32,K30", 1), ("B:WK1,K2,K3:BK32,K30", -1)] {
        let analysis = engine.analyze(&game("english", fen, ""), &Limits::default().depth(6));
        let score = analysis.lines[0].score;
        assert!(sign * score.hundredths() > 7800 && score.proven().is_none(), "{fen}: {score:?}");
    }
}
