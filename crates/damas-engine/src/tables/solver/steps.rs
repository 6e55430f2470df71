//! Where each army can step on a board with no enemy on it.

use damas_rules::Color;
use damas_rules::raw::{Bits, Generator, MoveStack};

use super::paths::{Path, Paths};
use crate::tables::army::Army;
use crate::tables::set::Set;

#[derive(Clone, Copy)]
pub(super) struct Step {
    /// The number of the army afterwards.
    pub army: u32,
    pub path: Path,
}

pub(super) struct Steps {
    /// Where each army's steps begin, and past the last, where they end.
    starts: Vec<u32>,
    steps: Vec<Step>,
}

impl Steps {
    pub fn new<B: Bits>(set: &Set, paths: &Paths, armies: &[Army<B>]) -> Steps {
        let laws = set.key.laws;
        let (generator, mut stack) = (Generator::new(laws), MoveStack::default());
        let (mut starts, mut steps) = (vec![0], Vec::new());
        for army in armies {
            let board = army.facing(Army::NOBODY);
            if army.is_possible() {
                generator.push_moves(&board, &mut stack);
            }
            steps.extend(stack.moves.drain(..).map(|step| {
                let after = Army::of(laws.geometry, &board.play(laws, step), Color::White);
                Step {
                    army: set.numbering.number(after).1 as u32,
                    path: paths.of_step(step.from, step.to),
                }
            }));
            starts.push(steps.len() as u32);
        }
        Steps { starts, steps }
    }

    #[inline(always)]
    pub fn of(&self, army: usize) -> &[Step] {
        &self.steps[self.starts[army] as usize..self.starts[army + 1] as usize]
    }
}
