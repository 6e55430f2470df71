mod consistency;
mod files;
mod known;
mod large;
mod move_limits;
mod storage;

use std::sync::LazyLock;

use damas_engine::{Stop, Tables};
use damas_rules::{Color, Piece, Position, Role, Rules};
use fastrand::Rng;

fn rules(text: &str) -> Rules {
    *crate::game(text, "start", "").rules()
}

/// Tables that the tests share, so that each is built once.
fn built(rules: &Rules, pieces: u32) -> Tables {
    static SHARED: LazyLock<Tables> = LazyLock::new(Tables::in_memory);
    SHARED.build(rules, pieces, |_| {}, &Stop::new()).unwrap();
    SHARED.clone()
}

/// A position with so many pieces, and at least one on each side.
fn random_position(rules: Rules, pieces: u32, rng: &mut Rng) -> Position {
    let mut squares: Vec<_> = rules.squares().collect();
    let whites = rng.u32(1..pieces);
    loop {
        rng.shuffle(&mut squares);
        let turn = Color::ALL[rng.usize(..2)];
        let piece = |index| Piece {
            color: if index < whites { Color::White } else { Color::Black },
            role: if rng.bool() { Role::King } else { Role::Man },
        };
        let placed = squares.iter().copied().zip((0..pieces).map(piece));
        if let Ok(position) = Position::from_pieces(rules, turn, placed) {
            return position;
        }
    }
}
