//! The search below the root.

use damas_rules::raw::{Bits, Generate};

use super::node::Node;
use super::prospects::PROSPECT_DEPTH;
use super::transpositions::{Bound, Entry};
use super::worker::Worker;
use super::{Depth, Ply};
use crate::score::{DRAW, INFINITE, Value, WIN};

/// The values that matter: those above `alpha` and below `beta`.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub alpha: Value,
    pub beta: Value,
}

impl Window {
    /// Asks only whether a value exceeds `alpha`.
    pub fn above(alpha: Value) -> Window {
        Window { alpha, beta: alpha + 1 }
    }

    /// Whether it asks for an exact value, and so for a line of play.
    pub fn is_open(self) -> bool {
        self.beta - self.alpha > 1
    }

    pub fn for_opponent(self) -> Window {
        Window { alpha: -self.beta, beta: -self.alpha }
    }
}

impl<B: Bits, G: Generate<Bits = B>> Worker<'_, G> {
    #[inline(always)]
    pub fn search(&mut self, node: &Node<B>, window: Window, depth: Depth, ply: Ply) -> Value {
        // 4. Quiescence.
        if depth <= 0 {
            return self.quiesce(node, window, depth, ply, window.is_open());
        }
        self.generator.run(
            #[inline(always)]
            move || self.search_node(node, window, depth, ply),
        )
    }

    #[inline(always)]
    fn search_node(&mut self, node: &Node<B>, window: Window, depth: Depth, ply: Ply) -> Value {
        self.meter.count_node();
        if window.is_open() {
            self.clear_line(ply);
        }
        // 5. Draws and tables.
        if let Some(value) = self.settled_value(node, depth, ply) {
            return value;
        }
        // No line from here can beat a quicker win that is already known.
        if window.alpha >= WIN - ply as Value {
            return window.alpha;
        }
        // 6. The evaluation alone.
        if let Some(value) = self.static_cut(node, window, depth) {
            return value;
        }
        // 7. The moves. Listing them before the probe gives the prefetched entry time to arrive.
        let start = self.stack.moves.len();
        self.generator.push_moves(&node.board, &mut self.stack);
        let value = match self.stack.moves.len() - start {
            0 => self.value_when_stuck(&node.board, ply),
            1 => self.follow_forced_move(node, window, depth, ply),
            _ => self.search_unless_known(node, window, depth, ply, start),
        };
        self.stack.moves.truncate(start);
        value
    }

    #[inline(always)]
    fn search_unless_known(
        &mut self,
        node: &Node<B>,
        window: Window,
        depth: Depth,
        ply: Ply,
        start: usize,
    ) -> Value {
        // 8. What is remembered.
        let known = self.transpositions.probe(node.key ^ self.salt, ply);
        if let Some(entry) = known
            && !window.is_open()
            && self.is_in_time(entry.value, node, ply)
        {
            if entry.depth >= depth {
                if entry.settles(window) {
                    return entry.value;
                }
            } else if let Some(value) = self.shortfall(entry, window, depth) {
                return value;
            }
        }
        // 9. A shallow search.
        if let Some(value) = self.shallow_cut(node, window, depth, ply, known) {
            return value;
        }
        self.path.push(node.key);
        let value = self.search_moves(node, window, depth, ply, start, known);
        self.path.pop();
        value
    }

    /// A forced move costs no depth: shots are made of them.
    #[inline(always)]
    fn follow_forced_move(
        &mut self,
        node: &Node<B>,
        window: Window,
        depth: Depth,
        ply: Ply,
    ) -> Value {
        let forced = self.stack.moves[self.stack.moves.len() - 1];
        let child = self.child(node, forced);
        self.transpositions.prefetch(child.key ^ self.salt);
        self.ordering.note_played(ply, node.board.turn, &forced);
        self.path.push(node.key);
        let value = -self.search(&child, window.for_opponent(), depth, ply + 1);
        self.path.pop();
        if window.is_open() {
            self.extend_line(ply, forced);
        }
        value
    }

    /// Searches the moves that begin at `start` of the stack, and stores the result.
    #[inline(always)]
    fn search_moves(
        &mut self,
        node: &Node<B>,
        asked: Window,
        depth: Depth,
        ply: Ply,
        start: usize,
        known: Option<Entry>,
    ) -> Value {
        let (mover, end) = (node.board.turn, self.stack.moves.len());
        let remembered = known.and_then(|entry| entry.best).filter(|index| start + index < end);
        let calm_ceiling = self.calm_ceiling(node, asked, depth);

        let (mut window, mut best, mut best_index) = (asked, -INFINITE, remembered);
        for tried in 0..end - start {
            // 10. Their order, once the remembered move has not settled the matter by itself.
            if tried == usize::from(remembered.is_some()) {
                let list = &self.stack.moves[start..];
                self.ordering.enqueue(ply, &node.board, start, list, remembered);
                if depth >= PROSPECT_DEPTH {
                    self.survey(node, window, ply, start, start + tried);
                }
            }
            let index = match remembered {
                Some(index) if tried == 0 => index,
                _ => self.ordering.pick(start + tried, end),
            };
            let played = self.stack.moves[start + index];
            let child = self.child(node, played);
            // 11. Calm moves.
            if let Some(ceiling) = calm_ceiling
                && self.is_calm(&played, &child)
            {
                best = best.max(ceiling);
                continue;
            }
            if depth > 1 {
                self.transpositions.prefetch(child.key ^ self.salt);
            }
            self.ordering.note_played(ply, mover, &played);
            // 12. The search of one move.
            let value = if tried == 0 {
                -self.search(&child, window.for_opponent(), depth - 1, ply + 1)
            } else {
                let is_quiet = played.captured.is_empty() && !played.crowns;
                let merit = self.ordering.merit(ply, mover, &played);
                let prospect = self.ordering.prospect(start + tried);
                let reduction = if is_quiet {
                    self.reduction(depth, tried, merit, prospect, asked.is_open())
                } else {
                    0
                };
                self.search_later_move(&child, window, depth - 1, reduction, ply + 1)
            };
            if self.meter.is_out {
                return DRAW;
            }
            best = best.max(value);
            if value > window.alpha {
                best_index = Some(index);
                if asked.is_open() {
                    self.extend_line(ply, played);
                }
                if value >= window.beta {
                    let list = &self.stack.moves[start..];
                    self.ordering.learn(ply, mover, depth, list, index, start..start + tried);
                    break;
                }
                window.alpha = value;
            }
        }

        // 13. Remembering.
        let bound = Bound::of(best, asked);
        self.transpositions.store(
            node.key ^ self.salt,
            ply,
            Entry { value: best, bound, depth, best: best_index },
        );
        best
    }

    /// Expects a move to be no better than the best so far, and looks harder each time that proves wrong.
    #[inline(always)]
    fn search_later_move(
        &mut self,
        child: &Node<B>,
        window: Window,
        depth: Depth,
        reduction: Depth,
        ply: Ply,
    ) -> Value {
        let scout = Window::above(window.alpha).for_opponent();
        let mut value = -self.search(child, scout, depth - reduction, ply);
        if value > window.alpha && reduction > 0 {
            value = -self.search(child, scout, depth, ply);
        }
        if value > window.alpha && window.is_open() {
            value = -self.search(child, window.for_opponent(), depth, ply);
        }
        value
    }
}
