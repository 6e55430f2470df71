//! Where the search looks less hard. Passing is no guide in draughts, which is full of zugzwang.

use damas_rules::raw::{Bits, Generate, RawMove};

use super::node::Node;
use super::transpositions::{Bound, Entry};
use super::tree::Window;
use super::worker::Worker;
use super::{Depth, Ply};
use crate::score::{Value, is_decisive};

const SHALLOW_CUT_DEPTH: Depth = 3;
const CALM_DEPTH: Depth = 2;

impl<B: Bits, G: Generate<Bits = B>> Worker<'_, G> {
    /// A value below the window, if a shallower search has made one all but certain.
    #[inline(always)]
    pub fn shortfall(&self, known: Entry, window: Window, depth: Depth) -> Option<Value> {
        let value = known.value + self.margins.shortfall * (depth - known.depth + 1);
        let are_estimates = !is_decisive(window.beta) && !is_decisive(known.value);
        (known.bound != Bound::Lower && are_estimates && value <= window.alpha).then_some(value)
    }

    #[inline(always)]
    fn may_cut(&self, node: &Node<B>, window: Window) -> bool {
        !window.is_open() && !is_decisive(window.beta) && !node.can_capture
    }

    /// A value above the window, if the evaluation alone makes one all but certain.
    #[inline(always)]
    pub fn static_cut(&mut self, node: &Node<B>, window: Window, depth: Depth) -> Option<Value> {
        if depth > 1 || !self.may_cut(node, window) || self.is_threatened(&node.board) {
            return None;
        }
        let value = self.estimate(node) - self.margins.static_cut;
        (value >= window.beta && self.can_move(node)).then_some(value)
    }

    /// The most that a calm move is likely to reach, if that is below the window.
    #[inline(always)]
    pub fn calm_ceiling(&mut self, node: &Node<B>, window: Window, depth: Depth) -> Option<Value> {
        if depth > CALM_DEPTH || !self.may_cut(node, window) {
            return None;
        }
        Some(self.estimate(node) + self.margins.calm_gain * depth)
            .filter(|&value| value <= window.alpha)
    }

    /// The most that answering a threat is likely to reach, if that is below the window.
    #[inline(always)]
    pub fn answer_ceiling(&mut self, node: &Node<B>, window: Window) -> Option<Value> {
        // On 8x8 there are too few answers to repay the evaluation.
        if self.generator.laws().geometry.size() <= 8 {
            return None;
        }
        Some(self.estimate(node) + self.margins.answer_gain).filter(|&value| value <= window.alpha)
    }

    /// Whether a step neither crowns, offers a piece, threatens one nor leaves the opponent stuck.
    #[inline(always)]
    pub fn is_calm(&self, step: &RawMove<B>, after: &Node<B>) -> bool {
        !step.crowns
            && !after.can_capture
            && !self.is_threatened(&after.board)
            && self.can_move(after)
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
        let margin = self.margins.shallow_cut * (depth + 2);
        let target = window.beta + margin;
        let is_hopeless =
            known.is_some_and(|entry| entry.bound != Bound::Lower && entry.value < target);
        if depth < SHALLOW_CUT_DEPTH || is_hopeless || !self.may_cut(node, window) {
            return None;
        }
        let value = self.search(node, Window::above(target - 1), depth / 3, ply);
        (value >= target).then_some(if is_decisive(value) { value } else { value - margin })
    }

    /// The plies by which a quiet move, `tried` places down the order, is first searched less.
    #[inline(always)]
    pub fn reduction(
        &self,
        depth: Depth,
        tried: usize,
        merit: i32,
        prospect: Value,
        in_best_line: bool,
    ) -> Depth {
        if depth < 3 {
            return 0;
        }
        let margins = &self.margins;
        let lateness = log2_sixteenths(depth as u32) * log2_sixteenths(tried as u32 + 1);
        let sixteenths = margins.reduction + lateness * margins.reduction_for_lateness / (72 * 64)
            - merit * margins.reduction_for_merit / (1024 * 64)
            - prospect.clamp(-120, 60) * margins.reduction_for_prospect / 64
            - if in_best_line { margins.reduction_in_best_line } else { 0 };
        (sixteenths / 16).clamp(0, depth - 2)
    }
}

/// In integers, so that node counts are the same on every machine.
#[inline(always)]
fn log2_sixteenths(number: u32) -> i32 {
    let whole = number.ilog2();
    (16 * whole + (number << 4 >> whole) - 16) as i32
}
