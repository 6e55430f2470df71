//! The first look at a matchup: what its captures and finished games decide, and when.

use damas_rules::raw::{Bits, Board, Generator, Goal, MoveStack};

use super::tile::{Cell, News, Tile};
use crate::Verdict;
use crate::tables::army::Army;
use crate::tables::exit::{Exit, best_exit};
use crate::tables::lanes::{LANES, Lanes, Results};
use crate::tables::paths::Paths;
use crate::tables::set::{Matchup, Set};
use crate::tables::steps::{Lists, Step};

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
        let look_up = |board: &Board<B>| {
            self.smaller.look_up(board).expect("the smaller tables are solved first")
        };
        for mover in tile.movers.clone() {
            let army = self.movers[mover];
            let clashing =
                army.squares().indices().fold(0, |lanes, bit| lanes | blocked[usize::from(bit)]);
            let positions = if army.is_possible() { possible & !clashing } else { 0 };
            let mut cell = Cell { stepping: positions, leaving: 0 };
            for index in (positions & self.may_have_exit(mover, blocked)).indices() {
                let board = army.facing(enemies[usize::from(index)]);
                let Some((exit, entry)) =
                    best_exit(&self.smaller.key, &self.generator, &board, &mut stack, look_up)
                else {
                    continue;
                };
                let lane = Lanes::only(index);
                cell.leaving |= lane;
                if exit != Exit::OptionalCapture {
                    cell.stepping ^= lane;
                }
                if entry.verdict != Verdict::Draw {
                    let round = entry.plies.unwrap_or(0);
                    tile.add_exit(
                        round as usize,
                        News { mover, results: Results::only(lane, entry.verdict) },
                    );
                }
            }
            tile.cells.push(cell);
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
        let army = self.movers[mover];
        let jumps = army
            .squares()
            .indices()
            .flat_map(|bit| self.paths.nearest_jumps(bit, army.kings.has(bit)));
        jumps.fold(stuck, |lanes, jump| lanes | on(jump.victim) & !on(jump.path))
    }
}
