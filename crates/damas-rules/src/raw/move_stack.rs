use super::captures::{Sink, find_captures};
use super::laws::Preset;
use super::{Bits, Board, Laws, RawMove};

/// The move lists of a line of play, one above the other. It grows, so no position overflows it.
#[derive(Clone, Debug, Default)]
pub struct MoveStack<B> {
    pub moves: Vec<RawMove<B>>,
    /// Set once a position had so many capture routes that some were not followed.
    pub incomplete: bool,
}

/// Up to this length, a list is kept free of duplicates as it grows; past it, sorting is quicker.
const SHORT_LIST: usize = 32;

struct TopList<'a, B> {
    moves: &'a mut Vec<RawMove<B>>,
    start: usize,
}

impl<B: Bits> Sink<B> for TopList<'_, B> {
    const EVERY_ROUTE: bool = false;

    #[inline(always)]
    fn accept(&mut self, capture: RawMove<B>) {
        let has_one_route = capture.captured.without_first().is_empty();
        if has_one_route
            || self.moves.len() - self.start > SHORT_LIST
            || !self.moves[self.start..].contains(&capture)
        {
            self.moves.push(capture);
        }
    }

    #[inline(always)]
    fn discard(&mut self) {
        self.moves.truncate(self.start);
    }
}

impl<B: Bits> MoveStack<B> {
    /// Adds each distinct legal capture once.
    #[inline(always)]
    pub(super) fn push_captures<P: Preset>(&mut self, laws: &Laws, board: &Board<B>) {
        let start = self.moves.len();
        self.incomplete |=
            find_captures::<B, P, _>(laws, board, &mut TopList { moves: &mut self.moves, start })
                .is_err();
        if self.moves.len() - start > SHORT_LIST {
            self.merge_duplicates(start);
        }
    }

    #[cold]
    fn merge_duplicates(&mut self, start: usize) {
        let mut list = self.moves.split_off(start);
        list.sort_unstable();
        list.dedup();
        self.moves.append(&mut list);
    }
}
