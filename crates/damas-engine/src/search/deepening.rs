//! The root: one ply deeper each time, until the budget is spent.

use damas_rules::raw::{Bits, Generate, RawMove};

use super::choices::{Choice, Deed};
use super::node::Node;
use super::tree::Window;
use super::worker::Worker;
use super::{Depth, Report};
use crate::score::{INFINITE, SLOWEST_WIN, Value, WIN, is_decisive};
use crate::{Analysis, Score};

const DEEPEST: Depth = 120;
/// From this depth, a search first expects the value to stay near the last.
const ASPIRATION_DEPTH: Depth = 5;
/// Enough to give a forced move a score worth showing.
const FORCED_MOVE_DEPTH: Depth = 4;

impl<B: Bits, G: Generate<Bits = B>> Worker<'_, G> {
    pub fn deepen(mut self, mut report: Report<'_>) -> Analysis {
        let limits = self.request.limits;
        let mut choices = self.choices();
        let wanted = limits.lines_among(choices.len());
        let mut deepest =
            limits.depth.map_or(DEEPEST, |depth| depth.clamp(1, DEEPEST as u32) as Depth);
        if limits.quick_when_forced && choices.len() == 1 {
            deepest = deepest.min(FORCED_MOVE_DEPTH);
        }
        if let Some(enough) = self.consult_tables(&mut choices) {
            deepest = deepest.min(enough);
        }
        self.glance_at(&mut choices);

        let (mut finished, mut steady_depths) = (0, 0);
        for depth in 1..=deepest {
            let best_before = choices[0].node.key;
            for line in 0..wanted {
                self.find_best(&mut choices[line..], depth);
            }
            choices[..wanted].sort_by_key(|choice| -choice.value);
            if self.meter.is_out {
                break;
            }
            finished = depth;
            if let Some(report) = &mut report {
                report(&self.analysis(&choices[..wanted], finished));
            }
            steady_depths = if choices[0].node.key == best_before { steady_depths + 1 } else { 0 };
            let is_proven = |choice: &Choice<B>| {
                choice.value.abs() > SLOWEST_WIN && WIN - choice.value.abs() < depth
            };
            if choices[..wanted].iter().all(is_proven)
                || self.meter.budget.has_used_usual_time(patience(steady_depths))
            {
                break;
            }
        }
        self.analysis(&choices[..wanted], finished)
    }

    pub fn help(mut self) {
        let mut choices = self.choices();
        self.consult_tables(&mut choices);
        self.glance_at(&mut choices);
        let wanted = self.request.limits.lines_among(choices.len());
        for depth in 1..=DEEPEST {
            for line in 0..wanted {
                self.find_best(&mut choices[line..], depth);
            }
        }
    }

    fn analysis(&self, best: &[Choice<B>], depth: Depth) -> Analysis {
        let line = |choice: &Choice<B>| {
            let value =
                if is_decisive(choice.value) { choice.value } else { choice.value - choice.favour };
            let mut line = choice.line(self.request.game, Score::of(value));
            self.certify(&mut line);
            self.complete(&mut line);
            line
        };
        Analysis {
            lines: best.iter().map(line).collect(),
            depth: depth as u32,
            nodes: self.meter.nodes(),
        }
    }

    /// Gives every choice a first value, so that even a search stopped at once has an answer.
    fn glance_at(&mut self, choices: &mut [Choice<B>]) {
        for choice in choices.iter_mut() {
            let value = self.evaluator.evaluate(&choice.node.board);
            choice.value = choice.favour + if choice.keeps_turn { value } else { -value };
        }
        choices.sort_by_key(|choice| -choice.value);
    }

    /// Brings the best choice at this depth to the front, with its value and continuation.
    fn find_best(&mut self, choices: &mut [Choice<B>], depth: Depth) {
        let expected = choices[0].value;
        let mut margin = if depth < ASPIRATION_DEPTH || is_decisive(expected) {
            2 * INFINITE
        } else {
            self.margins.aspiration
        };
        let mut window = Window {
            alpha: (expected - margin).max(-INFINITE),
            beta: (expected + margin).min(INFINITE),
        };
        while !self.meter.is_out {
            let value = self.search_choices(choices, window, depth);
            margin *= 2;
            if value <= window.alpha {
                window.alpha = (value - margin).max(-INFINITE);
            } else if value >= window.beta {
                window.beta = (value + margin).min(INFINITE);
            } else {
                return;
            }
        }
    }

    fn search_choices(
        &mut self,
        choices: &mut [Choice<B>],
        mut window: Window,
        depth: Depth,
    ) -> Value {
        let mut best = -INFINITE;
        for index in 0..choices.len() {
            let choice = &choices[index];
            let mut value = INFINITE;
            if index > 0 {
                value = self.search_choice(choice, Window::above(window.alpha), depth);
            }
            if value > window.alpha {
                value = self.search_choice(choice, window, depth);
            }
            if self.meter.is_out {
                break;
            }
            best = best.max(value);
            if value > window.alpha {
                choices[index].value = value;
                // A search that fails high has no line, and the budget may end before the next.
                choices[index].continuation = if value < window.beta {
                    self.lines[1].clone()
                } else {
                    self.remembered_line(choices[index].node, depth)
                };
                choices[..=index].rotate_right(1);
                if value >= window.beta {
                    break;
                }
                window.alpha = value;
            }
        }
        best
    }

    /// The moves that were best when last searched, and the forced ones.
    fn remembered_line(&mut self, mut node: Node<B>, depth: Depth) -> Vec<RawMove<B>> {
        let mut line = Vec::new();
        while line.len() < 2 * depth as usize {
            self.generator.push_moves(&node.board, &mut self.stack);
            let known = self.transpositions.probe(node.key ^ self.salt, 0);
            let index =
                known.and_then(|entry| entry.best).or((self.stack.moves.len() == 1).then_some(0));
            let best = index.and_then(|index| self.stack.moves.get(index).copied());
            self.stack.moves.clear();
            let Some(best) = best else { break };
            line.push(best);
            node = self.child(&node, best);
            // From here the game could end by repetition, which the table does not know.
            if node.reversible >= 4 || self.settled_value(&node, 0, 0).is_some() {
                break;
            }
        }
        line
    }

    /// A choice's value with its favour, which does not touch a result that is known.
    fn search_choice(&mut self, choice: &Choice<B>, window: Window, depth: Depth) -> Value {
        let shift = |value: Value, by: Value| if is_decisive(value) { value } else { value + by };
        let window = Window {
            alpha: shift(window.alpha, -choice.favour),
            beta: shift(window.beta, -choice.favour),
        };
        self.path.clone_from(&choice.path);
        self.clear_line(1);
        if let Deed::Move(played) = &choice.deed {
            self.ordering.note_played(0, self.request.game.turn(), played);
        }
        let value = if choice.node.board.enemy().is_empty() {
            // The huff of a last piece, which no move can do to the side that is not to move.
            WIN - 1
        } else if choice.keeps_turn {
            self.search(&choice.node, window, depth, 1)
        } else {
            -self.search(&choice.node, window.for_opponent(), depth - 1, 1)
        };
        shift(value, choice.favour)
    }
}

/// How far to stretch the usual time, given for how many depths the best move has held.
fn patience(steady_depths: u32) -> f32 {
    match steady_depths {
        0 => 1.8,
        1..=3 => 1.3,
        _ => 0.9,
    }
}
