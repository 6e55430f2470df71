//! What the endgame tables tell the search. They know nothing of move limits, so their wins are checked against those.

use damas_rules::raw::{Bits, Generate};
use damas_rules::{Action, Game};

use super::choices::Choice;
use super::node::Node;
use super::worker::Worker;
use super::{Depth, Ply};
use crate::score::{DRAW, MAN, SLOWEST_WIN, TABLE_WIN, Value, WIN, is_decisive};
use crate::tables::{Entry, PIECES_WITH_DISTANCE};
use crate::{Line, Score, Verdict};

/// What a win with no known distance counts as, in plies.
const UNKNOWN_DISTANCE: Value = 1000;
/// More than evaluations differ by, so that a better result always outranks a better look.
const RESULT_FAVOUR: Value = 5000;
/// Enough to set problems in a known draw, without keeping the opponent waiting.
const DRAWN_DEPTH: Depth = 10;
/// A large table may have to read the disk. In its first so many nodes, a search asks it only with this much depth to save.
const SHORT_SEARCH: u64 = 1_000_000;
const DEPTH_WORTH_A_READ: Depth = 5;

impl<B: Bits, G: Generate<Bits = B>> Worker<'_, G> {
    #[inline(always)]
    pub fn table_value(&self, node: &Node<B>, depth: Depth, ply: Ply) -> Option<Value> {
        if node.pieces > self.most_probed {
            return None;
        }
        let is_large = u32::from(node.pieces) > PIECES_WITH_DISTANCE;
        if is_large && depth < DEPTH_WORTH_A_READ && self.meter.nodes() < SHORT_SEARCH {
            return None;
        }
        let entry = self.endings.as_ref()?.probe(&node.board)?;
        let in_time = |plies| {
            self.draws.plies_to_spare(node.counts).is_none_or(|spare| plies <= spare.into())
        };
        let win = match entry.plies {
            Some(plies) if in_time(plies) => WIN - plies as Value,
            Some(plies) => TABLE_WIN - plies as Value,
            None => TABLE_WIN - UNKNOWN_DISTANCE,
        };
        Some(sign(entry.verdict) * (win - ply as Value))
    }

    /// Whether a remembered value holds here. A win may have been found with more of an ending's count to spare.
    #[inline(always)]
    pub fn is_in_time(&self, value: Value, node: &Node<B>, ply: Ply) -> bool {
        let plies = WIN - value.abs() - ply as Value;
        value.abs() <= SLOWEST_WIN
            || !node.counts.is_in_ending()
            || self.draws.plies_to_spare(node.counts).is_none_or(|spare| plies <= spare.into())
    }

    /// Prepares a root that is itself in the tables, and gives the depth that is then enough.
    ///
    /// Where there is no distance to follow, the tables only rank the choices by result. The search
    /// then goes on without them, to make progress in a win and to set problems in a draw.
    pub fn consult_tables(&mut self, choices: &mut [Choice<B>]) -> Option<Depth> {
        let (tables, root) = (self.request.tables.as_ref()?, self.request.game.position());
        let entry = tables.probe(root)?;
        if entry.plies.is_some() {
            return Some(1);
        }
        let after =
            |choice: &Choice<B>| tables.probe(&root.with_board(choice.node.board.convert()));
        let entries: Vec<_> = choices.iter().map(after).collect::<Option<_>>()?;
        self.most_probed = root.board().occupied().count() as u8 - 1;
        for (choice, Entry { verdict, .. }) in choices.iter_mut().zip(entries) {
            choice.favour +=
                RESULT_FAVOUR * sign(if choice.keeps_turn { verdict } else { -verdict });
        }
        (entry.verdict == Verdict::Draw && self.request.limits.quick_when_forced)
            .then_some(DRAWN_DEPTH)
    }

    /// Replaces a line's estimate by the exact result of its first action, where the tables have it.
    /// A win that a move limit may yet draw gets a high score, and no verdict.
    pub fn certify(&self, line: &mut Line) {
        let (game, Some(tables)) = (self.request.game, &self.endings) else { return };
        if game.position().board().occupied().count() > tables.pieces() {
            return;
        }
        let Some(next) = after(game, &line.actions[0]) else { return };
        let for_mover = |entry: Entry| Entry {
            verdict: if next.turn() == game.turn() { entry.verdict } else { -entry.verdict },
            plies: entry.plies.map(|plies| plies + 1),
        };
        if let Some(entry) = tables.verdict_in(&next).map(for_mover) {
            let is_known_better =
                entry.plies.is_none() && line.score.proven() == Some(entry.verdict);
            if !is_known_better {
                line.score = exact(entry);
            }
        } else if let Some(entry) = tables.plain_result_in(&next).map(for_mover) {
            // An exact zero is the search's own sight of a limit or a repetition.
            let estimate = line.score.value();
            if estimate != DRAW && !is_decisive(estimate) {
                let win = sign(entry.verdict) * (TABLE_WIN - UNKNOWN_DISTANCE);
                line.score = Score::of(win + estimate.clamp(-MAN, MAN));
            }
        }
    }

    /// Follows a line that ends in the tables on to the end of the game, by the quickest win and the longest defence.
    pub fn complete(&self, line: &mut Line) {
        let (Some(tables), Some(plies)) = (&self.endings, line.score.plies_to_end()) else {
            return;
        };
        let mut game = self.request.game.clone();
        if line.actions.iter().any(|action| game.play(action).is_err()) {
            return;
        }
        while line.actions.len() < plies as usize {
            let position = game.position();
            let Some(Entry { verdict, plies: Some(left) }) = tables.probe(position.board()) else {
                return;
            };
            let expected = Some(Entry { verdict: -verdict, plies: left.checked_sub(1) });
            let mut moves = game
                .moves()
                .into_iter()
                .filter(|played| played.is_capture() || !position.can_capture());
            let Some(best) =
                moves.find(|played| tables.probe(position.play(played).board()) == expected)
            else {
                return;
            };
            let action = Action::Move(best);
            if game.play(&action).is_err() {
                return;
            }
            line.actions.push(action);
        }
    }
}

fn after(game: &Game, action: &Action) -> Option<Game> {
    let mut next = game.clone();
    next.play(action).ok().map(|()| next)
}

fn sign(verdict: Verdict) -> Value {
    match verdict {
        Verdict::Loss => -1,
        Verdict::Draw => DRAW,
        Verdict::Win => 1,
    }
}

fn exact(entry: Entry) -> Score {
    let win = entry.plies.map_or(TABLE_WIN, |plies| WIN - plies as Value);
    Score::proven_as(entry.verdict, sign(entry.verdict) * win)
}
