//! A variant's file of puzzles while it grows. Its first line says where mining is to resume.

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use damas_coach::puzzles::{Likeness, Puzzle, read_set};
use damas_rules::Variant;

use crate::files::{read_if_there, write_whole};

const HEADER: &str = "# Mined by `lab puzzles`. Next game: ";
/// The most of a set, in percent, that may take one, two and three moves: short ones are found far
/// more often, and would crowd out the rest.
const SHARES: [usize; 3] = [12, 36, 32];

pub struct Set {
    path: PathBuf,
    size: usize,
    next_game: u64,
    puzzles: Vec<(Puzzle, Likeness)>,
}

impl Set {
    pub fn open(folder: &Path, variant: Variant, seed: u64, size: usize) -> anyhow::Result<Set> {
        let path = folder.join(variant.name()).with_extension("tsv");
        let place = || path.display().to_string();
        let text =
            String::from_utf8(read_if_there(&path)?.unwrap_or_default()).with_context(place)?;
        let resumed = text.lines().next().and_then(|line| line.strip_prefix(HEADER));
        let next_game = resumed.map_or(Ok(seed << 32), str::parse).with_context(place)?;
        let puzzles =
            read_set(variant.into(), &text).map_err(|e| anyhow!(e)).with_context(place)?;
        let mut set = Set { path, size, next_game, puzzles: Vec::new() };
        puzzles.into_iter().for_each(|puzzle| set.add(puzzle));
        Ok(set)
    }

    pub fn is_full(&self) -> bool {
        self.puzzles.len() >= self.size
    }

    /// The seed of a game that has not been mined yet.
    pub fn next_game(&mut self) -> u64 {
        self.next_game += 1;
        self.next_game - 1
    }

    pub fn wants(&self, puzzle: &Puzzle) -> bool {
        let plies = puzzle.solution.len();
        let as_long = self.puzzles.iter().filter(|(kept, _)| kept.solution.len() == plies).count();
        let has_room = SHARES.get(plies / 2).is_none_or(|share| as_long * 100 < share * self.size);
        let likeness = Likeness::of(puzzle);
        has_room && !self.is_full() && !self.puzzles.iter().any(|(_, kept)| kept.is_near(&likeness))
    }

    pub fn take_all(&mut self) -> Vec<Puzzle> {
        self.puzzles.drain(..).map(|(puzzle, _)| puzzle).collect()
    }

    /// Keeps the set in order, easiest first.
    pub fn add(&mut self, puzzle: Puzzle) {
        let place = self.puzzles.partition_point(|(kept, _)| kept.rating <= puzzle.rating);
        let likeness = Likeness::of(&puzzle);
        self.puzzles.insert(place, (puzzle, likeness));
    }

    /// Replaces the file in one step, so that mining may be interrupted at any time.
    pub fn save(&self) -> anyhow::Result<()> {
        let lines: String = self.puzzles.iter().map(|(puzzle, _)| format!("{puzzle}\n")).collect();
        write_whole(&self.path, format!("{HEADER}{}\n{lines}", self.next_game).as_bytes())
    }
}
