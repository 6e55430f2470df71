//! A run of one side's armies, with what each can do on a board that has no enemy on it.

use std::ops::Range;

use damas_rules::Color;
use damas_rules::raw::{Bits, Generate, MoveStack, RawMove};

use super::Atlas;
use super::slice::Layout;
use super::strip::Strip;
use crate::tables::army::{Army, Class};
use crate::tables::lanes::LANES;
use crate::tables::steps::{Lists, Step};

/// A move that leaves the band.
#[derive(Clone, Copy)]
pub(super) struct Departure {
    /// The number of the army afterwards.
    pub army: u32,
    /// A step's path, or a jump's number.
    pub by: u16,
    pub crowns: bool,
}

/// The makings of every army of a class.
pub(super) struct Muster {
    men: Vec<u64>,
    kings: Vec<Army<u64>>,
    pub layout: Layout,
}

impl Muster {
    pub fn new(atlas: &Atlas, class: Class) -> Muster {
        let numbering = &atlas.index.numbering;
        let (men, kings) = (numbering.sets_of_men(class), numbering.sets_of_kings(class));
        Muster { men, kings, layout: atlas.index.layout(class) }
    }

    pub fn army(&self, number: usize) -> Army<u64> {
        let stride = self.layout.stride;
        match (self.men.get(number / stride), self.kings.get(number % stride)) {
            (Some(&men), Some(&kings)) => Army { men, ..kings },
            _ => Army { men: 1, kings: 1, ..Army::NOBODY },
        }
    }
}

#[derive(Default)]
pub(super) struct Band {
    pub numbers: Range<usize>,
    pub armies: Vec<Army<u64>>,
    /// The steps that stay in the band, to armies counted from its start.
    pub inner: Lists<Step>,
    pub origins: Lists<u32>,
    pub outer: Lists<Departure>,
    pub jumps: Lists<Departure>,
    /// The same armies as the other side meets them.
    pub strips: Vec<Strip>,
}

impl Band {
    pub fn new(atlas: &Atlas, muster: &Muster, band: usize) -> Band {
        let numbers = muster.layout.range_of(band);
        let armies: Vec<_> = numbers.clone().map(|number| muster.army(number)).collect();
        let strips = armies.chunks(LANES).map(|strip| Strip::new(atlas, strip)).collect();
        let (mut band, mut stack) =
            (Band { numbers, strips, ..Band::default() }, MoveStack::default());
        for &army in &armies {
            if army.is_possible() {
                band.add_moves(atlas, army, &mut stack);
            }
            band.inner.end_list();
            band.outer.end_list();
            band.jumps.end_list();
        }
        Band { origins: band.inner.origins(), armies, ..band }
    }

    fn add_moves(&mut self, atlas: &Atlas, army: Army<u64>, stack: &mut MoveStack<u64>) {
        let (laws, board) = (atlas.key.laws, army.facing(Army::NOBODY));
        let departure = |played: RawMove<u64>, by| {
            let after = Army::of(laws.geometry, &board.play(laws, played), Color::White);
            Departure { army: atlas.index.number(after).1 as u32, by, crowns: played.crowns }
        };
        atlas.generator.push_moves(&board, stack);
        for played in stack.moves.drain(..) {
            let step = departure(played, atlas.paths.of_step(played.from, played.to));
            if !step.crowns && self.numbers.contains(&(step.army as usize)) {
                self.inner
                    .push(Step { army: step.army - self.numbers.start as u32, path: step.by });
            } else {
                self.outer.push(step);
            }
        }
        for from in army.squares().indices() {
            for number in atlas.paths.jumps_from(from, army.kings.has(from)) {
                let jump = &atlas.paths.jumps[number];
                let played = jump.played.convert::<u64>();
                let crossed = atlas.paths.squares_of(jump.path) as u64 | played.captured;
                if (crossed & army.squares()).is_empty() {
                    self.jumps.push(departure(played, number as u16));
                }
            }
        }
    }
}
