//! Captures, followed jump by jump.

use std::marker::PhantomData;

use super::geometry::{Directions, each_direction};
use super::jumps::{
    are_single_jumps, kings_can_capture, landings, landings_of_men, prey_of_men, run_up,
};
use super::laws::Preset;
use super::{Bits, Board, Laws, Priority, RawMove, Removal};
use crate::{Color, TooManyRoutes};

/// The landing squares that one position may make the search try.
const JUMP_BUDGET: u32 = 2_000_000;

/// Receives captures as they are found.
pub(crate) trait Sink<B> {
    /// Whether routes that differ only in where a king paused along one line are all wanted.
    const EVERY_ROUTE: bool;

    fn jump(&mut self, _victim: B, _landing: B) {}
    fn undo_jump(&mut self) {}
    fn accept(&mut self, capture: RawMove<B>);
    /// Forgets the captures so far: a better one outranks them.
    fn discard(&mut self);
}

/// A capture in progress.
#[derive(Clone, Copy)]
struct Run<B> {
    empty: B,
    taken: B,
    /// A bit for each victim in order, set for a king.
    king_order: u64,
}

struct Hunt<'a, B, P, S> {
    laws: &'a Laws,
    board: Board<B>,
    origin: B,
    best_rank: u64,
    budget: u32,
    sink: &'a mut S,
    preset: PhantomData<P>,
}

/// Gives `sink` every legal capture. One move may arrive by several routes.
#[inline(always)]
pub(crate) fn find_captures<B: Bits, P: Preset, S: Sink<B>>(
    given: &Laws,
    board: &Board<B>,
    sink: &mut S,
) -> Result<(), TooManyRoutes> {
    let laws = P::laws(given);
    let (men, prey, empty) =
        (board.men_of(board.turn), prey_of_men(laws, board), board.empty(laws));
    let by_kings = kings_can_capture(laws, board);
    if !by_kings && are_single_jumps(laws, board, landings_of_men(laws, board, men)) {
        let crowning_row = laws.geometry.crowning_row::<B>(board.turn);
        each_direction!(shift in laws.man_jumps(board.turn) => {
            for to in landings(men, prey, empty, shift).indices() {
                let (captured, from) = (B::only(to).shift(-shift), to.wrapping_sub((2 * shift) as u8));
                sink.jump(captured, B::only(to));
                sink.accept(RawMove { captured, from, to, crowns: crowning_row.has(to) });
                sink.undo_jump();
            }
        });
        return Ok(());
    }

    let mut jumping_men = B::NONE;
    each_direction!(shift in laws.man_jumps(board.turn) => {
        jumping_men |= landings(men, prey, empty, shift).shift(-2 * shift);
    });
    let mut hunt = Hunt::<B, P, S> {
        laws: given,
        board: *board,
        origin: B::NONE,
        best_rank: 0,
        budget: JUMP_BUDGET,
        sink,
        preset: PhantomData,
    };
    for man in jumping_men.indices() {
        let run = hunt.lift(man);
        hunt.man_jumps(B::only(man), run);
    }
    if by_kings {
        for king in board.kings_of(board.turn).indices() {
            let run = hunt.lift(king);
            hunt.king_jumps(B::only(king), run, Directions::NONE);
        }
    }
    if hunt.budget == 0 { Err(TooManyRoutes) } else { Ok(()) }
}

impl<B: Bits, P: Preset, S: Sink<B>> Hunt<'_, B, P, S> {
    #[inline(always)]
    fn lift(&mut self, piece: u8) -> Run<B> {
        self.origin = B::only(piece);
        Run {
            empty: self.board.empty(P::laws(self.laws)) | self.origin,
            taken: B::NONE,
            king_order: 0,
        }
    }

    #[inline(always)]
    fn take(&self, run: Run<B>, victim: B) -> Run<B> {
        let laws = P::laws(self.laws);
        let is_king = (victim & self.board.kings).any();
        Run {
            empty: if laws.removal == Removal::AfterTheMove {
                run.empty
            } else {
                run.empty | victim
            },
            taken: run.taken | victim,
            king_order: if laws.priority == Priority::Italian {
                run.king_order << 1 | u64::from(is_king)
            } else {
                0
            },
        }
    }

    /// Spends one unit of work; false once there is none left.
    #[inline(always)]
    fn spend(&mut self) -> bool {
        self.budget = self.budget.saturating_sub(1);
        self.budget > 0
    }

    /// Follows every jump of a man at `at`, and tells whether there was one.
    #[inline(always)]
    fn man_jumps(&mut self, at: B, run: Run<B>) -> bool {
        let laws = P::laws(self.laws);
        let prey = prey_of_men(laws, &self.board) & !run.taken;
        let directions = match self.board.turn {
            Color::White => laws.man_jumps(Color::White),
            Color::Black => laws.man_jumps(Color::Black),
        };
        let mut jumped = false;
        each_direction!(shift in directions => {
            let landing = landings(at, prey, run.empty, shift);
            if landing.any() {
                jumped = true;
                self.man_lands(at.shift(shift), landing, run);
            }
        });
        jumped
    }

    fn man_lands(&mut self, victim: B, landing: B, before: Run<B>) {
        let laws = P::laws(self.laws);
        let run = self.take(before, victim);
        let on_far_row = (landing & laws.geometry.crowning_row(self.board.turn)).any();
        self.sink.jump(victim, landing);
        let goes_on = self.spend()
            && if laws.crowns_at_once && on_far_row {
                self.king_jumps(landing, run, Directions::NONE)
            } else {
                self.man_jumps(landing, run)
            };
        if !goes_on || laws.may_stop() {
            self.finish(landing, run, on_far_row);
        }
        self.sink.undo_jump();
    }

    /// Follows every jump of a king at `at`, and tells whether there was one.
    #[inline(always)]
    fn king_jumps(&mut self, at: B, run: Run<B>, barred: Directions) -> bool {
        let laws = P::laws(self.laws);
        let prey = self.board.enemy() & !run.taken;
        let mut jumped = false;
        each_direction!(shift in laws.king_jumps() => {
            let landing = landings(run_up(laws, at, run.empty, shift), prey, run.empty, shift);
            if landing.any() && !barred.has(shift) {
                jumped = true;
                self.king_lands(landing, shift, run);
            }
        });
        jumped
    }

    fn king_lands(&mut self, nearest: B, shift: i32, before: Run<B>) {
        let laws = P::laws(self.laws);
        let victim = nearest.shift(-shift);
        let run = self.take(before, victim);
        let further = |landing: B| {
            if laws.kings.land_afar() { landing.shift(shift) & run.empty } else { B::NONE }
        };

        let mut barred = if laws.removal == Removal::AtOnceNoTurningBack {
            Directions::of(-shift)
        } else {
            Directions::NONE
        };
        let (mut landing, mut goes_on) = (nearest, false);
        while landing.any() && self.spend() {
            self.sink.jump(victim, landing);
            goes_on |= self.king_jumps(landing, run, barred);
            self.sink.undo_jump();
            landing = further(landing);
            if !S::EVERY_ROUTE {
                barred = barred.or(Directions::of(shift));
            }
        }
        if goes_on && !laws.may_stop() {
            return;
        }
        let began_as_man = (self.origin & self.board.kings).is_empty();
        landing = nearest;
        while landing.any() {
            self.sink.jump(victim, landing);
            self.finish(landing, run, began_as_man);
            self.sink.undo_jump();
            landing = further(landing);
        }
    }

    #[inline(always)]
    fn finish(&mut self, end: B, run: Run<B>, crowns: bool) {
        let rank = self.rank(run);
        if rank > self.best_rank {
            self.best_rank = rank;
            self.sink.discard();
        }
        if rank == self.best_rank {
            self.sink.accept(RawMove {
                captured: run.taken,
                from: self.origin.first(),
                to: end.first(),
                crowns,
            });
        }
    }

    /// The law of priority as a score: only the highest captures are legal.
    #[inline(always)]
    fn rank(&self, run: Run<B>) -> u64 {
        let pieces = || u64::from(run.taken.count());
        let kings = || u64::from((run.taken & self.board.kings).count());
        let by_king = || u64::from((self.origin & self.board.kings).any());
        match P::laws(self.laws).priority_in_force() {
            Priority::Free => 0,
            Priority::Most => pieces(),
            Priority::MostThenKings => pieces() << 8 | kings(),
            Priority::KingFirst => by_king(),
            Priority::Italian => pieces() << 58 | by_king() << 57 | kings() << 51 | run.king_order,
            // A man is worth 64 and a king 127: k kings lie between 2k - 1 and 2k men.
            Priority::Frisian => (64 * pieces() + 63 * kings()) << 1 | by_king(),
        }
    }
}
