//! The ways out of a table: captures, which lead to smaller ones, and the end of the game.

use damas_rules::raw::{Bits, Board, Duty, Generate, Generator, MoveStack};

use super::Entry;
use super::key::Key;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Exit {
    GameOver,
    CompulsoryCapture,
    OptionalCapture,
}

/// A position's best way out and its worth, if it has one. `look_up` knows every smaller position.
#[inline(always)]
pub(super) fn best_exit<B: Bits>(
    key: &Key,
    generator: &Generator<B>,
    board: &Board<B>,
    stack: &mut MoveStack<B>,
    look_up: impl Fn(&Board<B>) -> Entry,
) -> Option<(Exit, Entry)> {
    if let Some(entry) = key.plainly_over(board) {
        return Some((Exit::GameOver, entry));
    }
    stack.moves.clear();
    generator.push_moves(board, stack);
    if stack.moves.is_empty() {
        return Some((Exit::GameOver, Entry::over(key.when_stuck())));
    }
    if key.bare_material.is_some_and(|draws| draws.is_bare_material(generator, board)) {
        return Some((Exit::GameOver, Entry::DRAW));
    }
    let mut best: Option<Entry> = None;
    for &capture in stack.moves.iter().take_while(|played| played.captured.any()) {
        let entry = look_up(&board.play(key.laws, capture)).a_ply_earlier();
        best = best.filter(|best| best.compare(&entry).is_ge()).or(Some(entry));
    }
    let is_optional = key.laws.duty == Duty::Optional;
    Some((if is_optional { Exit::OptionalCapture } else { Exit::CompulsoryCapture }, best?))
}
