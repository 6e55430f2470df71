//! Where each army can step on a board with no enemy on it, and where it can have come from.

use damas_rules::Color;
use damas_rules::raw::{Bits, Generate, Generator, MoveStack};

use super::army::Army;
use super::paths::{Path, Paths};
use super::set::Set;

#[derive(Clone, Copy)]
pub(super) struct Step {
    /// The number of the army afterwards.
    pub army: u32,
    pub path: Path,
}

/// A list for each army, all in one vector.
pub(super) struct Lists<T> {
    /// Where each list begins, and past the last, where they end.
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T> Default for Lists<T> {
    fn default() -> Self {
        Lists { starts: vec![0], items: Vec::new() }
    }
}

impl<T> Lists<T> {
    /// Adds to the open list, which follows the last that was ended.
    #[inline(always)]
    pub fn push(&mut self, item: T) {
        self.items.push(item);
    }

    #[inline(always)]
    pub fn last_of_open_list(&mut self) -> Option<&mut T> {
        self.items[self.starts[self.starts.len() - 1] as usize..].last_mut()
    }

    #[inline(always)]
    pub fn end_list(&mut self) {
        self.starts.push(self.items.len() as u32);
    }

    #[inline(always)]
    pub fn of(&self, army: usize) -> &[T] {
        &self.items[self.starts[army] as usize..self.starts[army + 1] as usize]
    }
}

impl Lists<Step> {
    pub fn of_all<B: Bits>(set: &Set, paths: &Paths, armies: &[Army<B>]) -> Lists<Step> {
        let laws = set.key.laws;
        let (generator, mut stack) = (Generator::new(laws), MoveStack::default());
        let mut lists = Lists::default();
        for army in armies {
            let board = army.facing(Army::NOBODY);
            if army.is_possible() {
                generator.push_moves(&board, &mut stack);
            }
            lists.items.extend(stack.moves.drain(..).map(|step| {
                let after = Army::of(laws.geometry, &board.play(laws, step), Color::White);
                Step {
                    army: set.numbering.number(after).1 as u32,
                    path: paths.of_step(step.from, step.to),
                }
            }));
            lists.end_list();
        }
        lists
    }

    /// The armies that can step to each army.
    pub fn origins(&self) -> Lists<u32> {
        // Each list is filled from its end, which leaves its start behind.
        let mut starts = vec![0; self.starts.len()];
        self.items.iter().for_each(|step| starts[step.army as usize] += 1);
        (1..starts.len()).for_each(|army| starts[army] += starts[army - 1]);
        let mut items = vec![0; self.items.len()];
        for origin in 0..starts.len() - 1 {
            for step in self.of(origin) {
                let start = &mut starts[step.army as usize];
                *start -= 1;
                items[*start as usize] = origin as u32;
            }
        }
        Lists { starts, items }
    }
}
