//! Solving a band of one side's armies against a band of the other's, with either to move.

use std::mem::take;

use damas_rules::raw::{Bits, MoveStack};

use super::band::Band;
use super::exits::Exits;
use crate::tables::lanes::{LANES, Lanes, Results, transpose, transposed};

/// With more bits than this, transposing a square is quicker than moving them one by one.
const DENSE: u32 = 150;

/// One turn of a solved block: for each strip of movers, a word for each enemy.
pub(super) struct Turn {
    pub results: Vec<Results>,
    /// The lanes that a file must keep.
    pub kept: Vec<Lanes>,
}

/// The turns of the two bands, in their order.
pub(super) fn solve(bands: [&Band; 2], exits: &[Exits<'_>; 2], keeps_threats: bool) -> [Turn; 2] {
    let [mut one, mut other] = [0, 1].map(|side| Side::new(bands[side], bands[1 - side]));
    one.survey(&exits[0], &mut other.replies);
    other.survey(&exits[1], &mut one.replies);
    // Whatever is left when the news dries up is a draw.
    while one.sweep(&mut other.replies) | other.sweep(&mut one.replies) {}

    let kept = |side: &Side<'_>, opponent: &Side<'_>| {
        let mut kept = transposed(&side.quiet, side.movers.armies.len());
        if !keeps_threats {
            kept.iter_mut().zip(&opponent.quiet).for_each(|(kept, calm)| *kept &= calm);
        }
        kept
    };
    let kept_by_one = kept(&one, &other);
    let kept_by_other = kept(&other, &one);
    [
        Turn { results: other.replies.words, kept: kept_by_one },
        Turn { results: one.replies.words, kept: kept_by_other },
    ]
}

#[derive(Clone, Copy)]
struct Cell {
    stepping: Lanes,
    holding: Lanes,
}

/// The vectors have a word for each mover, against one strip of enemies after another.
struct Side<'a> {
    movers: &'a Band,
    enemies: &'a Band,
    cells: Vec<Cell>,
    quiet: Vec<Lanes>,
    replies: Replies,
    /// A bit for each cell whose steps are worth trying.
    awake: Vec<Lanes>,
}

/// The enemy's results when it is to move.
struct Replies {
    movers: usize,
    words: Vec<Results>,
    /// A bit for each word that is new since the last sweep.
    changed: Vec<Lanes>,
}

impl<'a> Side<'a> {
    fn new(movers: &'a Band, enemies: &'a Band) -> Self {
        let count = movers.armies.len() * enemies.strips.len();
        let (words, changed) = (bytemuck::zeroed_vec(count), vec![0; count / LANES]);
        Side {
            movers,
            enemies,
            cells: Vec::with_capacity(count),
            quiet: Vec::with_capacity(count),
            replies: Replies { movers: movers.armies.len(), words, changed },
            awake: vec![Lanes::MAX; count / LANES],
        }
    }

    fn survey(&mut self, exits: &Exits<'_>, opponent: &mut Replies) {
        let mut stack = MoveStack::default();
        for strip in 0..self.enemies.strips.len() {
            for own_strip in 0..self.movers.strips.len() {
                let mut news = News::NONE;
                for row in 0..LANES {
                    let outlook = exits.outlook(
                        self.movers,
                        own_strip * LANES + row,
                        self.enemies,
                        strip,
                        &mut stack,
                    );
                    self.cells.push(Cell { stepping: outlook.stepping, holding: outlook.holding });
                    self.quiet.push(outlook.quiet);
                    news.add(row, outlook.decided);
                }
                opponent.hear(own_strip, strip, &mut news);
            }
        }
    }

    /// Tries the steps to replies that are new, and tells whether that decided anything.
    /// One step to a lost position wins; if all lead to won ones, and no exit holds, it loses.
    fn sweep(&mut self, opponent: &mut Replies) -> bool {
        let (count, mut has_news, mut news) = (self.movers.armies.len(), false, News::NONE);
        for (strip, enemies) in self.enemies.strips.iter().enumerate() {
            self.wake(strip);
            let replies = &self.replies.words[strip * count..][..count];
            for own_strip in 0..count / LANES {
                for row in take(&mut self.awake[strip * count / LANES + own_strip]).indices() {
                    let mover = own_strip * LANES + usize::from(row);
                    let cell = &mut self.cells[strip * count + mover];
                    if cell.stepping == 0 {
                        continue;
                    }
                    let (mut won, mut lost) = (0, !cell.holding);
                    for step in self.movers.inner.of(mover) {
                        let (blocked, reply) =
                            (enemies.blocked[usize::from(step.path)], replies[step.army as usize]);
                        won |= reply.lost & !blocked;
                        lost &= reply.won | blocked;
                    }
                    news.add(row.into(), Results { won, lost }.map(|lanes| lanes & cell.stepping));
                    cell.stepping &= !(won | lost);
                }
                has_news |= news.rows != 0;
                opponent.hear(own_strip, strip, &mut news);
            }
        }
        has_news
    }

    fn wake(&mut self, strip: usize) {
        let words = self.movers.strips.len();
        let changed = &mut self.replies.changed[strip * words..][..words];
        let awake = &mut self.awake[strip * words..][..words];
        // Following each back would cost more than trying every mover.
        if changed.iter().map(|word| word.count_ones() as usize).sum::<usize>() > words * LANES / 4
        {
            changed.fill(0);
            return awake.fill(Lanes::MAX);
        }
        for (word, changed) in changed.iter_mut().enumerate() {
            for offset in take(changed).indices() {
                for &origin in self.movers.origins.of(word * LANES + usize::from(offset)) {
                    awake[origin as usize / LANES] |= 1 << (origin as usize % LANES);
                }
            }
        }
    }
}

/// What was just decided for a strip of movers, a row each, against a strip of enemies.
struct News {
    won: [Lanes; LANES],
    lost: [Lanes; LANES],
    /// A bit for each row that has anything.
    rows: Lanes,
}

impl News {
    const NONE: News = News { won: [0; LANES], lost: [0; LANES], rows: 0 };

    #[inline(always)]
    fn add(&mut self, row: usize, results: Results) {
        (self.won[row], self.lost[row]) = (results.won, results.lost);
        self.rows |= Lanes::from(results.won | results.lost != 0) << row;
    }
}

impl Replies {
    /// Takes in the other side's news, and leaves it empty. Its rows are our lanes, and its lanes our movers.
    #[inline(always)]
    fn hear(&mut self, strip: usize, own_strip: usize, news: &mut News) {
        let (first, rows) = (strip * self.movers + own_strip * LANES, take(&mut news.rows));
        let (words, changed) =
            (&mut self.words[first..][..LANES], &mut self.changed[first / LANES]);
        let mut carry = |square: &mut [Lanes; LANES], plane: fn(&mut Results) -> &mut Lanes| {
            let mut bits = 0;
            for row in rows.indices() {
                *changed |= square[usize::from(row)];
                bits += square[usize::from(row)].count_ones();
            }
            if bits > DENSE {
                transpose(square);
                words.iter_mut().zip(square).for_each(|(word, lanes)| *plane(word) |= take(lanes));
            } else if bits > 0 {
                for row in rows.indices() {
                    for mover in take(&mut square[usize::from(row)]).indices() {
                        *plane(&mut words[usize::from(mover)]) |= 1 << row;
                    }
                }
            }
        };
        carry(&mut news.won, |results| &mut results.won);
        carry(&mut news.lost, |results| &mut results.lost);
    }
}
