//! One thread's state, and the positions that need no search.

use damas_rules::Rules;
use damas_rules::raw::{Bits, Board, DrawRules, Generate, Goal, MoveStack, RawMove};

use super::budget::{Budget, Meter};
use super::memo::{Memo, Topic};
use super::node::Node;
use super::ordering::Ordering;
use super::transpositions::Bound;
use super::{Depth, MAX_PLY, Margins, Ply, Request, Transpositions};
use crate::eval::Evaluator;
use crate::score::{DRAW, Value, WIN};
use crate::tables::Reader;

pub(super) struct Worker<'a, G: Generate> {
    pub request: &'a Request<'a>,
    pub margins: Margins,
    pub generator: G,
    pub goal: Goal,
    pub draws: &'static DrawRules,
    pub evaluator: Evaluator<'a, G::Bits>,
    pub memo: Memo,
    pub transpositions: &'a Transpositions,
    /// Keeps apart the entries of other rules, and of searches that a level holds back.
    pub salt: u64,
    pub endings: Option<Reader>,
    /// The most pieces of a position that is looked up in the endgame tables.
    pub most_probed: u8,
    pub meter: Meter<'a>,
    pub stack: MoveStack<G::Bits>,
    pub ordering: Ordering,
    /// The keys of the positions before the current one, in the game and then in the tree.
    pub path: Vec<u64>,
    /// The best line found from each ply.
    pub lines: Vec<Vec<RawMove<G::Bits>>>,
}

impl<'a, B: Bits, G: Generate<Bits = B>> Worker<'a, G> {
    pub fn new(
        generator: G,
        request: &'a Request<'a>,
        transpositions: &'a Transpositions,
        budget: &'a Budget<'a>,
    ) -> Self {
        let rules = request.game.rules();
        let isolation = if request.whim.is_some() { transpositions.fresh_salt() } else { 0 };
        let endings = request.tables.as_ref().and_then(|tables| tables.reader(rules));
        Worker {
            request,
            margins: request.margins,
            generator,
            goal: rules.goal(),
            draws: rules.draws(),
            evaluator: Evaluator::new(&request.evaluation, rules),
            memo: Memo::for_nodes(request.limits.nodes),
            transpositions,
            salt: salt_for(rules) ^ isolation,
            most_probed: endings.as_ref().map_or(0, |reader| reader.pieces() as u8),
            endings,
            meter: Meter::new(budget),
            stack: MoveStack { moves: Vec::with_capacity(256), incomplete: false },
            ordering: Ordering::new(),
            path: Vec::with_capacity(MAX_PLY),
            lines: Vec::new(),
        }
    }

    #[inline(always)]
    pub fn child(&self, node: &Node<B>, played: RawMove<B>) -> Node<B> {
        let child = node.after(&self.generator, self.draws, played);
        self.memo.prefetch(child.key);
        child
    }

    /// The evaluation, which the search asks again and again for the same positions.
    #[inline(always)]
    pub fn estimate(&mut self, node: &Node<B>) -> Value {
        if let Some(entry) = self.memo.recall(node.key, Topic::Estimate) {
            return entry.value;
        }
        let value = self.evaluator.evaluate(&node.board);
        self.memo.note(node.key, Topic::Estimate, value, Bound::Exact);
        value
    }

    /// Whether the opponent could capture, were it their turn.
    #[inline(always)]
    pub fn is_threatened(&self, board: &Board<B>) -> bool {
        self.generator.can_capture(&board.with_turn(!board.turn))
    }

    #[inline(always)]
    pub fn can_move(&self, node: &Node<B>) -> bool {
        node.can_capture || self.generator.can_step(&node.board)
    }

    /// The value of a position in which the side to move has no move.
    #[cold]
    pub fn value_when_stuck(&self, board: &Board<B>, ply: Ply) -> Value {
        let loss = ply as Value - WIN;
        let both_blocked =
            || board.own().any() && !self.generator.can_move(&board.with_turn(!board.turn));
        match self.goal {
            Goal::FirstWithNoMove => -loss,
            Goal::LastToMoveUnlessBothBlocked if both_blocked() => DRAW,
            _ => loss,
        }
    }

    /// The value of a position that the rules or the tables have already decided, short of a side having no move.
    #[inline(always)]
    pub fn settled_value(&mut self, node: &Node<B>, depth: Depth, ply: Ply) -> Option<Value> {
        let board = &node.board;
        if self.goal == Goal::FirstKing && board.kings.any() {
            return Some(ply as Value - WIN);
        }
        let limit_reached = board.kings.any() && self.draws.limit_reached(node.counts);
        if self.repeats(node)
            || limit_reached
            || self.draws.is_bare_material(&self.generator, board)
        {
            return Some(if self.can_move(node) {
                DRAW
            } else {
                self.value_when_stuck(board, ply)
            });
        }
        match self.table_value(node, depth, ply) {
            None if ply >= MAX_PLY => Some(self.estimate(node)),
            known => known,
        }
    }

    /// One repetition counts as a draw: whoever chose it can choose it again.
    #[inline(always)]
    fn repeats(&self, node: &Node<B>) -> bool {
        let recent = self.path.iter().rev().take(node.reversible.into());
        node.reversible >= 4 && recent.skip(3).step_by(2).any(|&key| key == node.key)
    }

    pub fn clear_line(&mut self, ply: Ply) {
        if self.lines.len() < ply + 2 {
            self.lines.resize_with(ply + 2, Vec::new);
        }
        self.lines[ply].clear();
    }

    /// Makes `played`, and the best line after it, the best line from `ply`.
    pub fn extend_line(&mut self, ply: Ply, played: RawMove<B>) {
        let (here, below) = self.lines.split_at_mut(ply + 1);
        here[ply].clear();
        here[ply].push(played);
        here[ply].extend_from_slice(&below[0]);
    }
}

/// Spelt out rather than hashed by the standard library, whose hashes may change and would change node counts.
fn salt_for(rules: &Rules) -> u64 {
    let words = rules.house_rules().into_iter().flat_map(|(rule, value)| [rule.key(), value]);
    let bytes = words.chain([rules.variant().name()]).flat_map(str::bytes);
    bytes.fold(0, |salt: u64, byte| {
        (salt ^ u64::from(byte)).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29)
    })
}
