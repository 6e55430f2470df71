use damas_rules::Game;
use damas_rules::raw::{Bits, Board, DrawCounts, DrawRules, Generate, RawMove};

/// A position in the tree, with as much of its past as the draw rules ask about.
#[derive(Clone, Copy)]
pub(super) struct Node<B> {
    pub board: Board<B>,
    pub key: u64,
    pub counts: DrawCounts,
    /// How many plies back an equal position could lie.
    pub reversible: u8,
    pub pieces: u8,
    pub can_capture: bool,
}

impl<B: Bits> Node<B> {
    pub fn of(generator: &impl Generate<Bits = B>, game: &Game) -> Self {
        let board = game.position().board().convert::<B>();
        let reversible = game.earlier_boards().take(u8::MAX.into()).count() as u8;
        Node {
            board,
            key: board.key(),
            counts: game.draw_counts(),
            reversible,
            pieces: board.occupied().count() as u8,
            can_capture: generator.can_capture(&board),
        }
    }

    #[inline(always)]
    pub fn after(
        &self,
        generator: &impl Generate<Bits = B>,
        draws: &DrawRules,
        played: RawMove<B>,
    ) -> Self {
        let laws = generator.laws();
        let board = self.board.play(laws, played);
        let is_sideways = played.from.abs_diff(played.to) == 1;
        let can_be_undone =
            played.captured.is_empty() && (self.board.kings.has(played.from) || is_sideways);
        Node {
            board,
            key: board.key(),
            counts: draws.count(laws.geometry, self.counts, &self.board, played, &board),
            reversible: if can_be_undone { self.reversible.saturating_add(1) } else { 0 },
            pieces: self.pieces - played.captured.count() as u8,
            can_capture: generator.can_capture(&board),
        }
    }
}
