//! Medals: one for each feat, and some for what builds up.

use std::collections::BTreeSet;

use damas_store::progress::{GameResult, Start};
use damas_store::{Result, Store};

use super::feats;
use super::judging::WIN;
use super::protocol::MedalView;

/// What a profile has done away from games.
#[derive(Clone, Copy, Default)]
pub struct Studies {
    lessons: usize,
    puzzles: usize,
}

impl Studies {
    /// Nothing for a profile that the browser does not have.
    pub fn of(store: &Store, browser: &str, id: &str) -> Result<Option<Self>> {
        let profile = store.profiles(browser)?.into_iter().find(|profile| profile.id == id);
        let puzzles = store.attempts(browser, id)?.iter().filter(|attempt| attempt.solved).count();
        Ok(profile.map(|profile| Self { lessons: profile.lessons.len(), puzzles }))
    }
}

pub fn medals(results: &[GameResult], studies: Studies) -> Vec<MedalView> {
    let medal = |id, done: usize, goal| MedalView { id, done: done.min(goal), goal };
    let feat = |id| {
        let games = results.iter().filter(|result| result.feats.iter().any(|feat| feat == id));
        medal(id, games.count(), 1)
    };
    let wins = results.iter().filter(|game| game.points == Some(WIN) && game.start != Start::SetUp);
    let variants: BTreeSet<_> = wins.map(|result| &result.variant).collect();
    let unaided_wins_from = |level| {
        results.iter().filter(|result| result.stars == 3 && result.level >= Some(level)).count()
    };
    let built_up = [
        medal("traveller", variants.len(), 3),
        medal("halfway", unaided_wins_from(5), 1),
        medal("summit", unaided_wins_from(8), 1),
        medal("student", studies.lessons, 10),
        medal("solver", studies.puzzles, 10),
    ];
    feats::names().map(feat).chain(built_up).collect()
}
