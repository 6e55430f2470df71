//! Estimating a quiet position: by a learned network where the rules have one, else by hand-written terms.

mod handwritten;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon;
pub mod network;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod wasm;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::hint::select_unpredictable;
use std::sync::Arc;

use damas_rules::raw::{Bits, Board, Geometry, Kings, Laws};
use damas_rules::{Color, Rules};

use crate::data;
use crate::score::{HIGHEST_ESTIMATE, MAN, Value};
use handwritten::Handwritten;
use network::{Network, Thinker};

/// Which evaluation an engine uses.
#[derive(Clone)]
pub enum Evaluation {
    /// The network that ships for the rules, or the hand-written terms if none does.
    Shipped,
    /// The hand-written terms.
    Handwritten,
    /// A network in training, for a board of up to 10x10.
    Network(Arc<Network>),
}

pub(crate) enum Evaluator<'a, B> {
    Handwritten(Handwritten<B>),
    Learned(Laws, Box<Thinker<'a>>),
}

impl<'a, B: Bits> Evaluator<'a, B> {
    pub fn new(evaluation: &'a Evaluation, rules: &Rules) -> Self {
        let laws = rules.search_laws();
        let network = match evaluation {
            Evaluation::Shipped => data::network(rules),
            Evaluation::Handwritten => None,
            Evaluation::Network(network) => laws.geometry.is_narrow().then_some(&**network),
        };
        match network {
            Some(network) => Evaluator::Learned(laws, Box::new(Thinker::new(network))),
            None => Evaluator::Handwritten(Handwritten::new(laws, rules.goal())),
        }
    }

    #[inline(always)]
    pub fn evaluate(&mut self, board: &Board<B>) -> Value {
        let value = match self {
            Evaluator::Handwritten(terms) => terms.evaluate(board),
            Evaluator::Learned(laws, thinker) => thinker.evaluate(*laws, &board.convert()),
        };
        value.clamp(-HIGHEST_ESTIMATE, HIGHEST_ESTIMATE)
    }
}

/// The mover's lead in material. A network learns only what to add to it.
#[inline(always)]
pub fn material<B: Bits>(laws: Laws, board: &Board<B>) -> Value {
    let crown = match laws.kings {
        Kings::Short => MAN / 3,
        Kings::LongCapture => MAN,
        Kings::FlyingStop | Kings::Flying => 3 * MAN / 2,
    };
    let lead = |among: B| {
        (board.own() & among).count() as Value - (board.enemy() & among).count() as Value
    };
    MAN * lead(board.occupied()) + crown * lead(board.kings)
}

/// The squares of the mover's men, the opponent's men, the mover's kings and the opponent's kings.
#[inline(always)]
fn planes(board: &Board<u64>) -> [u64; 4] {
    [
        board.own() & !board.kings,
        board.enemy() & !board.kings,
        board.own() & board.kings,
        board.enemy() & board.kings,
    ]
}

/// Gives a network's input for a plane and a square, with the board turned so that the mover plays upward.
#[inline(always)]
fn feature_map(geometry: Geometry, mover: Color) -> impl Fn(usize, u8) -> u8 {
    // `last - square` is `!square + last + 1`, which needs no branch for each piece.
    let (flip, offset) =
        select_unpredictable(mover == Color::White, (0, 0), (u8::MAX, geometry.last_index() + 1));
    move |plane, square| (square ^ flip).wrapping_add(offset).wrapping_add(plane as u8 * 64)
}

/// The network's inputs that a position turns on.
#[inline(always)]
pub fn features(geometry: Geometry, board: &Board<u64>, mut each: impl FnMut(u8)) {
    let feature = feature_map(geometry, board.turn);
    for (plane, squares) in planes(board).into_iter().enumerate() {
        squares.indices().for_each(|square| each(feature(plane, square)));
    }
}
