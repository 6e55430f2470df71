//! Playing out captures and threats, since only a quiet position can be evaluated.

use damas_rules::raw::{Bits, Duty};

use super::node::Node;
use super::tree::Window;
use super::worker::Worker;
use super::{Depth, Ply};
use crate::score::{INFINITE, Value};

impl<B: Bits> Worker<'_, B> {
    /// `depth` is zero until a threat has been answered, which is done once in a line.
    pub fn quiesce(&mut self, node: &Node<B>, window: Window, depth: Depth, ply: Ply) -> Value {
        self.meter.count_node();
        if window.is_open() {
            self.clear_line(ply);
        }
        if let Some(value) = self.settled_value(node, ply) {
            return value;
        }
        let board = &node.board;
        if self.generator.can_capture(board) {
            let may_decline = self.generator.laws().duty == Duty::Optional;
            let declined = may_decline.then(|| self.evaluator.evaluate(board));
            return self.play_out(node, window, depth, ply, declined);
        }
        if !self.generator.can_move(board) {
            return self.value_when_stuck(board, ply);
        }
        if depth == 0 && self.generator.can_capture(&board.with_turn(!board.turn)) {
            return self.play_out(node, window, depth - 1, ply, None);
        }
        self.evaluator.evaluate(board)
    }

    /// Tries every move; or, where capturing may be declined for a known value, every capture.
    fn play_out(
        &mut self,
        node: &Node<B>,
        asked: Window,
        depth: Depth,
        ply: Ply,
        declined: Option<Value>,
    ) -> Value {
        let mut best = declined.unwrap_or(-INFINITE);
        let start = self.stack.moves.len();
        self.generator.push_moves(&node.board, &mut self.stack);
        let end = self.stack.moves.len();
        let has_choice = end - start > 1;
        if has_choice {
            self.ordering.enqueue(ply, &node.board, start, &self.stack.moves[start..], None);
        }
        self.path.push(node.key);
        for next in start..end {
            let played = self.stack.moves
                [start + if has_choice { self.ordering.pick(next, end) } else { 0 }];
            if best >= asked.beta
                || self.meter.is_out
                || declined.is_some() && played.captured.is_empty()
            {
                break;
            }
            let window = Window { alpha: asked.alpha.max(best), ..asked };
            self.ordering.note_played(ply, node.board.turn, &played);
            let value =
                -self.quiesce(&self.child(node, played), window.for_opponent(), depth, ply + 1);
            if value > window.alpha && window.is_open() {
                self.extend_line(ply, played);
            }
            best = best.max(value);
        }
        self.path.pop();
        self.stack.moves.truncate(start);
        best
    }
}
