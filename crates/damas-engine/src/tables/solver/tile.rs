//! The unit of work: a run of the mover's armies against one strip of the enemy's.

use std::mem::take;
use std::ops::Range;

use damas_rules::raw::Bits;

use crate::tables::lanes::{LANES, Lanes, Results};
use crate::tables::steps::{Lists, Step};

/// Results for one army of the mover's.
#[derive(Clone, Copy)]
pub(super) struct News {
    pub mover: usize,
    pub results: Results,
}

/// What is still undecided for one army of the mover's.
#[derive(Clone, Copy)]
pub(super) struct Cell {
    /// The lanes in which a step may be played.
    pub stepping: Lanes,
    /// The lanes with an exit that is not yet known to lose.
    pub leaving: Lanes,
}

/// What a tile reads of its strip.
pub(super) struct Strip<'a> {
    pub steps: &'a Lists<Step>,
    /// The lanes in which an enemy stands on each path.
    pub blocked: &'a [Lanes],
    /// The enemy's results when it is to move against each army of the mover's.
    pub replies: &'a [Results],
    /// A bit for each army of the mover's that has a step to a new reply.
    pub awake: &'a [Lanes],
}

pub(super) struct Tile {
    pub strip: usize,
    /// Begins at a multiple of [`LANES`].
    pub movers: Range<usize>,
    pub cells: Vec<Cell>,
    /// The exits that take effect in each round.
    exits: Vec<Vec<News>>,
    /// What the latest round decided.
    pub news: Vec<News>,
}

impl Tile {
    pub fn new(strip: usize, movers: Range<usize>) -> Tile {
        let cells = Vec::with_capacity(movers.len());
        Tile { strip, movers, cells, exits: Vec::new(), news: Vec::new() }
    }

    #[inline(always)]
    pub fn add_exit(&mut self, round: usize, exit: News) {
        if self.exits.len() <= round {
            self.exits.resize_with(round + 1, Vec::new);
        }
        match self.exits[round].last_mut() {
            Some(News { mover, results }) if *mover == exit.mover => {
                results.won |= exit.results.won;
                results.lost |= exit.results.lost;
            }
            _ => self.exits[round].push(exit),
        }
    }

    pub fn has_exits_after(&self, round: usize) -> bool {
        self.exits.len() > round + 1
    }

    pub fn play_round(&mut self, round: usize, strip: &Strip<'_>) {
        self.news = self.exits.get_mut(round).map(take).unwrap_or_default();
        for index in 0..self.news.len() {
            let News { mover, results: Results { won, lost } } = self.news[index];
            let cell = &mut self.cells[mover - self.movers.start];
            self.news[index].results =
                Results { won: won & cell.leaving, lost: lost & cell.leaving & !cell.stepping };
            cell.stepping &= !won;
            cell.leaving &= !(won | lost);
            if lost & cell.stepping != 0 {
                self.try_steps(mover, strip);
            }
        }
        for first in self.movers.clone().step_by(LANES) {
            for offset in strip.awake[first / LANES].indices() {
                self.try_steps(first + usize::from(offset), strip);
            }
        }
    }

    /// One step to a lost position wins; if all lead to won ones, and no exit is left, it loses.
    #[inline(always)]
    fn try_steps(&mut self, mover: usize, strip: &Strip<'_>) {
        let cell = &mut self.cells[mover - self.movers.start];
        if cell.stepping == 0 {
            return;
        }
        let (mut won, mut lost) = (0, cell.stepping & !cell.leaving);
        for step in strip.steps.of(mover) {
            let (blocked, reply) =
                (strip.blocked[usize::from(step.path)], strip.replies[step.army as usize]);
            won |= reply.lost & !blocked;
            lost &= reply.won | blocked;
        }
        won &= cell.stepping;
        if won | lost != 0 {
            cell.stepping &= !(won | lost);
            cell.leaving &= !won;
            self.news.push(News { mover, results: Results { won, lost } });
        }
    }
}
