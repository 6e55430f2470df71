//! The ways out of a matchup: captures, which lead to smaller tables, and the end of the game.

use damas_rules::raw::{Bits, Board, Duty, Generator, Goal, MoveStack};

use super::paths::Paths;
use super::steps::Steps;
use super::tile::{Cell, LANES, Lanes, Tile};
use crate::Verdict;
use crate::tables::Entry;
use crate::tables::army::Army;
use crate::tables::set::{Matchup, PIECES_WITH_DISTANCE, Set};

/// The best way out of a position.
struct Exit {
    entry: Entry,
    /// Whether the mover may step instead.
    is_optional: bool,
}

/// Looks at every position of a matchup once, before the first round.
pub(super) struct Survey<'a, B> {
    pub matchup: Matchup,
    pub smaller: &'a Set,
    pub generator: Generator<B>,
    pub paths: &'a Paths,
    pub steps: &'a Steps,
    pub movers: &'a [Army<B>],
    /// Turned to face the movers.
    pub enemies: &'a [Army<B>],
}

impl<B: Bits> Survey<'_, B> {
    pub fn fill(&self, tile: &mut Tile, blocked: &[Lanes]) {
        let enemies = self.enemies.chunks(LANES).nth(tile.strip).unwrap_or_default();
        let possible = lanes_where(enemies, Army::is_possible);
        let has_distance = self.matchup.pieces() <= PIECES_WITH_DISTANCE;
        let mut stack = MoveStack::default();
        tile.cells.reserve_exact(tile.movers.len());
        for mover in tile.movers.clone() {
            let army = self.movers[mover];
            let clashing =
                army.squares().indices().fold(0, |lanes, bit| lanes | blocked[usize::from(bit)]);
            let positions = if army.is_possible() { possible & !clashing } else { 0 };
            let mut cell = Cell { stepping: positions, leaving: 0 };
            for index in (positions & self.may_have_exit(mover, blocked)).indices() {
                let board = army.facing(enemies[usize::from(index)]);
                let Some(Exit { entry, is_optional }) = self.best_exit(&board, &mut stack) else {
                    continue;
                };
                let lane = Lanes::only(index);
                cell.leaving |= lane;
                cell.stepping &= if is_optional { !0 } else { !lane };
                if entry.verdict != Verdict::Draw {
                    let round = entry.plies.filter(|_| has_distance).unwrap_or(0);
                    tile.add_exit(round as usize, mover, lane, entry.verdict);
                }
            }
            tile.cells.push(cell);
        }
    }

    /// The lanes that need a closer look. In the others the mover can step, and do nothing else.
    #[inline(always)]
    fn may_have_exit(&self, mover: usize, blocked: &[Lanes]) -> Lanes {
        if self.smaller.key.goal == Goal::FirstKing || self.matchup.pieces() == 2 {
            return !0;
        }
        let on = |path| blocked[usize::from(path)];
        let stuck = self.steps.of(mover).iter().fold(!0, |lanes, step| lanes & on(step.path));
        self.paths
            .jumps_of(self.movers[mover])
            .fold(stuck, |lanes, jump| lanes | on(jump.victim) & !on(jump.path))
    }

    #[inline(always)]
    fn best_exit(&self, board: &Board<B>, stack: &mut MoveStack<B>) -> Option<Exit> {
        let key = &self.smaller.key;
        let ending = |entry| Some(Exit { entry, is_optional: false });
        if let Some(entry) = key.plainly_over(board) {
            return ending(entry);
        }
        stack.moves.clear();
        self.generator.push_moves(board, stack);
        if stack.moves.is_empty() {
            return ending(Entry::over(key.when_stuck()));
        }
        if key.bare_material.is_some_and(|draws| draws.is_bare_material(&self.generator, board)) {
            return ending(Entry::DRAW);
        }
        let mut best: Option<Entry> = None;
        for &capture in stack.moves.iter().take_while(|played| played.captured.any()) {
            let reply = self.smaller.look_up(&board.play(key.laws, capture));
            let entry = reply.expect("the smaller tables are whole").a_ply_earlier();
            best = best.filter(|best| best.compare(&entry).is_ge()).or(Some(entry));
        }
        Some(Exit { entry: best?, is_optional: key.laws.duty == Duty::Optional })
    }
}

/// For each strip of enemies in turn, the lanes in which one stands on each path.
pub(super) fn blocked_lanes<B: Bits>(paths: &Paths, enemies: &[Army<B>]) -> Vec<Lanes> {
    let mut blocked = Vec::with_capacity(enemies.len().div_ceil(LANES) * paths.squares.len());
    for strip in enemies.chunks(LANES) {
        let mut on_square = [0; 128];
        for (index, enemy) in strip.iter().enumerate() {
            enemy.squares().indices().for_each(|bit| on_square[usize::from(bit)] |= 1 << index);
        }
        let on_path =
            |path: &u128| path.indices().fold(0, |lanes, bit| lanes | on_square[usize::from(bit)]);
        blocked.extend(paths.squares.iter().map(on_path));
    }
    blocked
}

fn lanes_where<T: Copy>(strip: &[T], holds: impl Fn(T) -> bool) -> Lanes {
    strip.iter().rev().fold(0, |lanes, &item| lanes << 1 | Lanes::from(holds(item)))
}
