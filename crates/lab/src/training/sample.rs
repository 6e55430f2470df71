use bytemuck::{Pod, Zeroable};
use damas_engine::training::View;
use damas_rules::raw::Board;
use damas_rules::{ByColor, Color, Position};

/// A quiet position and what it proved to be worth. A shard is an array of these.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Sample {
    white: u64,
    black: u64,
    kings: u64,
    black_to_move: u32,
    /// The mover's expected result, from 0 to 1.
    pub target: f32,
}

impl Sample {
    pub fn new(position: &Position, target: f32) -> Sample {
        let view = View::of(position.rules()).expect("a run is refused on other boards");
        let board = view.narrow(position.board());
        let black_to_move = (board.turn == Color::Black).into();
        Sample {
            white: board.pieces.white,
            black: board.pieces.black,
            kings: board.kings,
            black_to_move,
            target,
        }
    }

    #[inline(always)]
    pub fn board(&self) -> Board<u64> {
        let turn = if self.black_to_move == 0 { Color::White } else { Color::Black };
        Board::new(ByColor { white: self.white, black: self.black }, self.kings, turn)
    }
}
