//! The ways out of a matchup: captures, which lead to smaller tables, and the end of the game.

use damas_rules::raw::{Bits, Board, Duty, Generator, Goal, MoveStack};

use super::paths::Paths;
use super::steps::{Lists, Step};
use super::tile::{Cell, News, Tile};
use crate::Verdict;
use crate::tables::Entry;
use crate::tables::army::Army;
use crate::tables::planes::{LANES, Lanes, Results};
use crate::tables::set::{Matchup, Set};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Exit {
    GameOver,
    CompulsoryCapture,
    OptionalCapture,
}

/// Looks at every position of a matchup once, before the first round.
pub(super) struct Survey<'a, B> {
    pub matchup: Matchup,
    pub smaller: &'a Set,
    pub generator: Generator<B>,
    pub paths: &'a Paths,
    pub steps: &'a Lists<Step>,
    pub movers: &'a [Army<B>],
    /// Turned to face the movers.
    pub enemies: &'a [Army<B>],
}

impl<B: Bits> Survey<'_, B> {
    pub fn fill(&self, tile: &mut Tile, blocked: &[Lanes]) {
        let enemies = self.enemies.chunks(LANES).nth(tile.strip).unwrap_or_default();
        let possible = enemies
            .iter()
            .rev()
            .fold(0, |lanes, enemy| lanes << 1 | Lanes::from(enemy.is_possible()));
        let mut stack = MoveStack::default();
        for mover in tile.movers.clone() {
            let army = self.movers[mover];
            let clashing =
                army.squares().indices().fold(0, |lanes, bit| lanes | blocked[usize::from(bit)]);
            let positions = if army.is_possible() { possible & !clashing } else { 0 };
            let (mut cell, mut kept) = (Cell { stepping: positions, leaving: 0 }, positions);
            for index in (positions & self.may_have_exit(mover, blocked)).indices() {
                let board = army.facing(enemies[usize::from(index)]);
                let Some((exit, entry)) = self.best_exit(&board, &mut stack) else { continue };
                let lane = Lanes::only(index);
                cell.leaving |= lane;
                if exit != Exit::OptionalCapture {
                    cell.stepping ^= lane;
                }
                if exit == Exit::CompulsoryCapture {
                    kept ^= lane;
                }
                if entry.verdict != Verdict::Draw {
                    let round = entry.plies.filter(|_| self.matchup.has_distances()).unwrap_or(0);
                    tile.add_exit(
                        round as usize,
                        News { mover, results: Results::only(lane, entry.verdict) },
                    );
                }
            }
            tile.cells.push(cell);
            tile.kept.push(kept);
        }
    }

    /// The lanes that need a closer look. In the others the mover can step, and do nothing else.
    #[inline(always)]
    fn may_have_exit(&self, mover: usize, blocked: &[Lanes]) -> Lanes {
        let may_be_bare = self.matchup.pieces() == 2;
        if may_be_bare || self.smaller.key.goal == Goal::FirstKing {
            return !0;
        }
        let on = |path| blocked[usize::from(path)];
        let stuck = self.steps.of(mover).iter().fold(!0, |lanes, step| lanes & on(step.path));
        let jumps = self.paths.jumps_of(self.movers[mover]);
        jumps.fold(stuck, |lanes, jump| lanes | on(jump.victim) & !on(jump.path))
    }

    #[inline(always)]
    fn best_exit(&self, board: &Board<B>, stack: &mut MoveStack<B>) -> Option<(Exit, Entry)> {
        let key = &self.smaller.key;
        if let Some(entry) = key.plainly_over(board) {
            return Some((Exit::GameOver, entry));
        }
        stack.moves.clear();
        self.generator.push_moves(board, stack);
        if stack.moves.is_empty() {
            return Some((Exit::GameOver, Entry::over(key.when_stuck())));
        }
        if key.bare_material.is_some_and(|draws| draws.is_bare_material(&self.generator, board)) {
            return Some((Exit::GameOver, Entry::DRAW));
        }
        let mut best: Option<Entry> = None;
        for &capture in stack.moves.iter().take_while(|played| played.captured.any()) {
            let reply = self.smaller.look_up(&board.play(key.laws, capture));
            let entry = reply.expect("the smaller tables keep every position").a_ply_earlier();
            best = best.filter(|best| best.compare(&entry).is_ge()).or(Some(entry));
        }
        let is_optional = key.laws.duty == Duty::Optional;
        Some((if is_optional { Exit::OptionalCapture } else { Exit::CompulsoryCapture }, best?))
    }
}
