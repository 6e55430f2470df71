//! The squares that steps and jumps need empty, learnt by asking the move generator.

use std::collections::HashMap;
use std::ops::Range;

use damas_rules::raw::{Bits, Generate, Generator, Geometry, Laws, MoveStack, RawMove};

use super::army::{Army, Numbering};
use super::lanes::{LANES, Lanes};

/// The number of a set of squares. A single square's is its bit.
pub(super) type Path = u16;

/// A first jump: open to a piece if an enemy stands on `victim` and none on `path`.
#[derive(Clone, Copy)]
pub(super) struct Jump {
    pub victim: Path,
    pub path: Path,
    pub played: RawMove<u128>,
    pub by_king: bool,
    /// Whether it lands as near to the victim as it may.
    pub is_nearest: bool,
}

pub(super) struct Paths {
    /// The squares of each path.
    squares: Vec<u128>,
    /// By origin and end.
    steps: Vec<[Path; 128]>,
    pub jumps: Vec<Jump>,
    /// By origin, the places in `jumps` of a man's and a king's. The nearest landings come first.
    jumps_from: Vec<[Range<usize>; 2]>,
}

impl Paths {
    pub fn new(laws: Laws, numbering: &Numbering) -> Paths {
        let (geometry, generator) = (laws.geometry, Generator::<u128>::new(laws));
        let mut squares: Vec<u128> = (0..=geometry.last_index()).map(u128::only).collect();
        let mut steps = vec![[0; 128]; squares.len()];
        let (mut jumps, mut jumps_from) = (Vec::<Jump>::new(), vec![[0..0, 0..0]; squares.len()]);
        let mut known: HashMap<u128, Path> = squares.iter().copied().zip(0..).collect();
        let mut path_of = |set: u128| {
            *known.entry(set).or_insert_with(|| {
                squares.push(set);
                (squares.len() - 1) as Path
            })
        };
        let moves_of = |piece: Army<u128>, men: u128| {
            let mut stack = MoveStack::default();
            generator.push_moves(&piece.facing(Army { men, ..Army::NOBODY }), &mut stack);
            stack.moves
        };

        for piece in numbering.armies::<u128>(1) {
            let from = piece.squares().first();
            for step in moves_of(piece, 0) {
                steps[usize::from(from)][usize::from(step.to)] =
                    path_of(line(geometry, from, step.to));
            }
            let (first, by_king) = (jumps.len(), piece.kings.any());
            for victim in (geometry.squares::<u128>() ^ piece.squares()).indices() {
                let mut captures = moves_of(piece, u128::only(victim));
                captures.retain(|played| played.captured.any());
                captures.sort_by_key(|capture| capture.to.abs_diff(from));
                for (index, played) in captures.into_iter().enumerate() {
                    let path = path_of(line(geometry, from, played.to) ^ played.captured);
                    jumps.push(Jump {
                        victim: victim.into(),
                        path,
                        played,
                        by_king,
                        is_nearest: index == 0,
                    });
                }
            }
            jumps[first..].sort_by_key(|jump| !jump.is_nearest);
            jumps_from[usize::from(from)][usize::from(by_king)] = first..jumps.len();
        }
        Paths { squares, steps, jumps, jumps_from }
    }

    #[inline(always)]
    pub fn squares_of(&self, path: Path) -> u128 {
        self.squares[usize::from(path)]
    }

    pub fn count(&self) -> usize {
        self.squares.len()
    }

    /// For each strip of enemies in turn, the lanes in which one stands on each path.
    pub fn blocked_by<B: Bits>(&self, enemies: &[Army<B>]) -> Vec<Lanes> {
        let mut blocked = Vec::with_capacity(enemies.len().div_ceil(LANES) * self.count());
        for strip in enemies.chunks(LANES) {
            let mut on_square = [0; 128];
            for (lane, enemy) in strip.iter().enumerate() {
                enemy.squares().indices().for_each(|bit| on_square[usize::from(bit)] |= 1 << lane);
            }
            let on_path = |path: &u128| {
                path.indices().fold(0, |lanes, bit| lanes | on_square[usize::from(bit)])
            };
            blocked.extend(self.squares.iter().map(on_path));
        }
        blocked
    }

    pub fn of_step(&self, from: u8, to: u8) -> Path {
        self.steps[usize::from(from)][usize::from(to)]
    }

    /// The places in `jumps` of a piece's own.
    #[inline(always)]
    pub fn jumps_from(&self, square: u8, is_king: bool) -> Range<usize> {
        self.jumps_from[usize::from(square)][usize::from(is_king)].clone()
    }

    /// A piece's jumps to the nearest landings, with some that its own side or the laws forbid.
    #[inline(always)]
    pub fn nearest_jumps(&self, square: u8, is_king: bool) -> impl Iterator<Item = &Jump> {
        self.jumps[self.jumps_from(square, is_king)].iter().take_while(|jump| jump.is_nearest)
    }
}

/// The squares along a rank, file or diagonal, after `from` and as far as `to`.
fn line(geometry: Geometry, from: u8, to: u8) -> u128 {
    let ((file, rank), (last_file, last_rank)) =
        (geometry.coordinates(from), geometry.coordinates(to));
    let toward = |start: u8, end: u8, by: u8| {
        if end > start { start + by } else { start - by.min(start - end) }
    };
    (1..=file.abs_diff(last_file).max(rank.abs_diff(last_rank)))
        .map(|by| (toward(file, last_file, by), toward(rank, last_rank, by)))
        .filter(|&(file, rank)| geometry.is_played_on(file, rank))
        .fold(0, |line, (file, rank)| line | u128::only(geometry.index(file, rank)))
}
