//! Playing out captures and threats, since only a quiet position can be evaluated.

use damas_rules::raw::{Bits, Duty, Generate};

use super::memo::Topic;
use super::node::Node;
use super::transpositions::Bound;
use super::tree::Window;
use super::worker::Worker;
use super::{Depth, Ply};
use crate::score::{INFINITE, Value, is_decisive};

impl<B: Bits, G: Generate<Bits = B>> Worker<'_, G> {
    /// `depth` is zero until a threat has been answered, which is done once in a line.
    /// Only with `wants_line` is the best line from `ply` kept.
    #[inline(always)]
    pub fn quiesce(
        &mut self,
        node: &Node<B>,
        window: Window,
        depth: Depth,
        ply: Ply,
        wants_line: bool,
    ) -> Value {
        self.generator.run(
            #[inline(always)]
            move || self.quiesce_node(node, window, depth, ply, wants_line),
        )
    }

    #[inline(always)]
    fn quiesce_node(
        &mut self,
        node: &Node<B>,
        window: Window,
        depth: Depth,
        ply: Ply,
        wants_line: bool,
    ) -> Value {
        self.meter.count_node();
        if wants_line {
            self.clear_line(ply);
        }
        if let Some(value) = self.settled_value(node, depth, ply) {
            return value;
        }
        let (board, can_capture) = (&node.board, node.can_capture);
        if !can_capture {
            if !self.can_move(node) {
                return self.value_when_stuck(board, ply);
            }
            if depth < 0 || !self.is_threatened(board) {
                return self.estimate(node);
            }
            if !wants_line && let Some(ceiling) = self.answer_ceiling(node, window) {
                return ceiling;
            }
        }
        if depth == 0
            && !wants_line
            && let Some(entry) = self.memo.recall(node.key, Topic::Skirmish)
            && entry.settles(window)
        {
            return entry.value;
        }

        let may_decline = can_capture && self.generator.laws().duty == Duty::Optional;
        let declined = may_decline.then(|| self.estimate(node));
        let depth_left = depth - Depth::from(!can_capture);
        let value = self.play_out(node, window, depth_left, ply, declined, wants_line);
        if depth == 0 && !is_decisive(value) && !self.meter.is_out {
            self.memo.note(node.key, Topic::Skirmish, value, Bound::of(value, window));
        }
        value
    }

    /// Tries every move; or, where capturing may be declined for a known value, every capture.
    #[inline(always)]
    fn play_out(
        &mut self,
        node: &Node<B>,
        asked: Window,
        depth: Depth,
        ply: Ply,
        declined: Option<Value>,
        wants_line: bool,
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
            let child = self.child(node, played);
            let value = -self.quiesce(&child, window.for_opponent(), depth, ply + 1, wants_line);
            if value > window.alpha && wants_line {
                self.extend_line(ply, played);
            }
            best = best.max(value);
        }
        self.path.pop();
        self.stack.moves.truncate(start);
        best
    }
}
