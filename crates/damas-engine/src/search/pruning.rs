//! Where the search looks less hard. Passing is no guide in draughts, which is full of zugzwang.

use damas_rules::raw::Bits;

use super::node::Node;
use super::transpositions::{Bound, Entry};
use super::tree::Window;
use super::worker::Worker;
use super::{Depth, Ply};
use crate::score::{Value, is_decisive};

/// A shallow search that beats beta by this much for each ply of depth stands for the deep one.
const SHALLOW_CUT_MARGIN: Value = 16;
const SHALLOW_CUT_DEPTH: Depth = 3;
/// Near the leaves, so does the evaluation alone.
const STATIC_CUT_MARGIN: Value = 50;
const STATIC_CUT_DEPTH: Depth = 2;

impl<B: Bits> Worker<'_, B> {
    #[inline(always)]
    fn may_cut(&self, node: &Node<B>, window: Window) -> bool {
        !window.is_open() && !is_decisive(window.beta) && !self.generator.can_capture(&node.board)
    }

    /// A value above the window, if the evaluation alone makes one all but certain.
    #[inline(always)]
    pub fn static_cut(&mut self, node: &Node<B>, window: Window, depth: Depth) -> Option<Value> {
        let board = &node.board;
        if depth > STATIC_CUT_DEPTH
            || !self.may_cut(node, window)
            || self.generator.can_capture(&board.with_turn(!board.turn))
        {
            return None;
        }
        let value = self.evaluator.evaluate(board) - STATIC_CUT_MARGIN * depth;
        (value >= window.beta && self.generator.can_move(board)).then_some(value)
    }

    /// A value above the window, if a shallow search makes one all but certain.
    #[inline(always)]
    pub fn shallow_cut(
        &mut self,
        node: &Node<B>,
        window: Window,
        depth: Depth,
        ply: Ply,
        known: Option<Entry>,
    ) -> Option<Value> {
        let margin = SHALLOW_CUT_MARGIN * (depth + 2);
        let target = window.beta + margin;
        let is_hopeless =
            known.is_some_and(|entry| entry.bound != Bound::Lower && entry.value < target);
        if depth < SHALLOW_CUT_DEPTH || is_hopeless || !self.may_cut(node, window) {
            return None;
        }
        let value = self.search(node, Window::above(target - 1), depth * 2 / 5, ply);
        (value >= target).then_some(if is_decisive(value) { value } else { value - margin })
    }
}

/// The plies by which a quiet move, `tried` places down the order, is first searched less.
#[inline(always)]
pub(super) fn reduction(
    depth: Depth,
    tried: usize,
    merit: i32,
    prospect: Value,
    in_best_line: bool,
) -> Depth {
    if depth < 3 {
        return 0;
    }
    let lateness = log2_sixteenths(depth as u32) * log2_sixteenths(tried as u32 + 1) / 72;
    let sixteenths = 8 + lateness - merit / 1024 - prospect.clamp(-120, 60) / 4;
    ((sixteenths - if in_best_line { 16 } else { 0 }) / 16).clamp(0, depth - 2)
}

/// In integers, so that node counts are the same on every machine.
#[inline(always)]
fn log2_sixteenths(number: u32) -> i32 {
    let whole = number.ilog2();
    (16 * whole + (number << 4 >> whole) - 16) as i32
}
