//! A first look at each move, which says better than history alone how hard to search it.

use damas_rules::raw::{Bits, Generate};

use super::node::Node;
use super::tree::Window;
use super::worker::Worker;
use super::{Depth, Ply};
use crate::score::Value;

/// Nearer the leaves, the look would cost more than it saves.
pub(super) const PROSPECT_DEPTH: Depth = 6;
/// Beyond this far from the window, one value is as good as another.
const RANGE: Value = 400;

impl<B: Bits, G: Generate<Bits = B>> Worker<'_, G> {
    /// Tells the ordering by how much each move, from `next` of the stack, seems to beat alpha.
    /// The moves begin at `start`.
    #[inline(always)]
    pub fn survey(&mut self, node: &Node<B>, window: Window, ply: Ply, start: usize, next: usize) {
        let wide = Window { alpha: window.alpha - RANGE, beta: window.alpha + RANGE };
        for place in next..self.stack.moves.len() {
            if self.meter.is_out {
                return;
            }
            let played = self.stack.moves[start + self.ordering.queued(place)];
            let child = self.child(node, played);
            let value = -self.quiesce(&child, wide.for_opponent(), 0, ply + 1, false);
            let prospect = (value - window.alpha).clamp(-RANGE, RANGE);
            self.ordering.rerank(place, ply, node.board.turn, &played, prospect);
        }
    }
}
