//! The unit of work: a run of the mover's armies against one strip of 64 enemy armies.

use std::mem::take;
use std::ops::Range;

use super::steps::Steps;
use crate::Verdict;

/// A bit for each army of a strip.
pub(super) type Lanes = u64;
pub(super) const LANES: usize = Lanes::BITS as usize;

/// The lanes that the side to move is known to win and to lose.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Results {
    pub won: Lanes,
    pub lost: Lanes,
}

/// Results for one army of the mover's.
#[derive(Clone, Copy)]
pub(super) struct News {
    pub mover: usize,
    pub results: Results,
}

/// What is still undecided for one army of the mover's.
#[derive(Clone, Copy, Default)]
pub(super) struct Cell {
    /// The lanes in which a step may be played.
    pub stepping: Lanes,
    /// The lanes with an exit that is not yet known to lose.
    pub leaving: Lanes,
}

/// What a tile reads of its strip.
pub(super) struct Strip<'a> {
    pub steps: &'a Steps,
    /// The lanes in which an enemy stands on each path.
    pub blocked: &'a [Lanes],
    /// The enemy's results when it is to move against each army of the mover's.
    pub replies: &'a [Results],
    pub has_new_replies: bool,
}

pub(super) struct Tile {
    pub strip: usize,
    pub movers: Range<usize>,
    pub cells: Vec<Cell>,
    /// The exits that take effect in each round.
    exits: Vec<Vec<News>>,
    /// What the latest round decided.
    pub news: Vec<News>,
}

impl Tile {
    pub fn new(strip: usize, movers: Range<usize>) -> Tile {
        Tile { strip, movers, cells: Vec::new(), exits: Vec::new(), news: Vec::new() }
    }

    #[inline(always)]
    pub fn add_exit(&mut self, round: usize, mover: usize, lane: Lanes, verdict: Verdict) {
        if self.exits.len() <= round {
            self.exits.resize_with(round + 1, Vec::new);
        }
        let only_if = |wanted| if verdict == wanted { lane } else { 0 };
        let (won, lost) = (only_if(Verdict::Win), only_if(Verdict::Loss));
        match self.exits[round].last_mut() {
            Some(News { mover: last, results }) if *last == mover => {
                results.won |= won;
                results.lost |= lost;
            }
            _ => self.exits[round].push(News { mover, results: Results { won, lost } }),
        }
    }

    pub fn has_exits_after(&self, round: usize) -> bool {
        self.exits.len() > round + 1
    }

    pub fn play_round(&mut self, round: usize, strip: &Strip<'_>) {
        self.news = self.exits.get_mut(round).map(take).unwrap_or_default();
        for News { mover, results } in &mut self.news {
            let cell = &mut self.cells[*mover - self.movers.start];
            let Results { won, lost } = *results;
            *results =
                Results { won: won & cell.leaving, lost: lost & cell.leaving & !cell.stepping };
            cell.stepping &= !won;
            cell.leaving &= !(won | lost);
        }
        if strip.has_new_replies || !self.news.is_empty() {
            self.try_steps(strip);
        }
    }

    /// One step to a lost position wins; if all lead to won ones, and no exit is left, it loses.
    fn try_steps(&mut self, strip: &Strip<'_>) {
        for (mover, cell) in self.movers.clone().zip(&mut self.cells) {
            if cell.stepping == 0 {
                continue;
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
}
