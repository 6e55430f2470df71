use bytemuck::{Pod, Zeroable};
use damas_engine::training::{Sight, View};
use damas_rules::raw::Board;
use damas_rules::{ByColor, Color, Position};

/// A quiet position and what it proved to be worth. A shard is an array of these.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Sample {
    /// White's squares, Black's and the kings', each in the 13 bytes that the widest board needs.
    squares: [[u8; 13]; 3],
    black_to_move: u8,
    /// The mover's expected result, from 0 to 1.
    pub target: f32,
}

impl Sample {
    pub fn new(position: &Position, target: f32) -> Sample {
        let board = position.board();
        let low_bytes = |squares: u128| std::array::from_fn(|index| squares.to_le_bytes()[index]);
        Sample {
            squares: [board.pieces.white, board.pieces.black, board.kings].map(low_bytes),
            black_to_move: (board.turn == Color::Black).into(),
            target,
        }
    }

    #[inline(always)]
    pub fn sight(&self, view: View) -> Sight {
        let [white, black, kings] = self.squares.map(|low_bytes| {
            let mut bytes = [0; 16];
            bytes[..low_bytes.len()].copy_from_slice(&low_bytes);
            u128::from_le_bytes(bytes)
        });
        let turn = if self.black_to_move == 0 { Color::White } else { Color::Black };
        view.sight(&Board::new(ByColor { white, black }, kings, turn))
    }
}
