//! Estimating a quiet position: by a learned network where the rules have one, else by hand-written terms.

mod handwritten;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon;
pub mod network;
mod thinker;
mod view;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod wasm;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::sync::Arc;

use damas_rules::Rules;
use damas_rules::raw::{Bits, Board, Kings, Laws};

use crate::data;
use crate::score::{HIGHEST_ESTIMATE, MAN, Value};
use handwritten::Handwritten;
use network::Network;
use thinker::Thinker;
pub use view::{Sight, View};

/// Which evaluation an engine uses.
#[derive(Clone)]
pub enum Evaluation {
    /// The network that ships for the rules, or the hand-written terms if none does.
    Shipped,
    /// The hand-written terms.
    Handwritten,
    /// A network in training.
    Network(Arc<Network>),
}

pub(crate) struct Evaluator<'a, B> {
    terms: Handwritten<B>,
    learned: Option<(View, Box<Thinker<'a>>)>,
}

impl<'a, B: Bits> Evaluator<'a, B> {
    pub fn new(evaluation: &'a Evaluation, rules: &Rules) -> Self {
        let network = match evaluation {
            Evaluation::Shipped => data::network(rules),
            Evaluation::Handwritten => None,
            Evaluation::Network(network) => Some(&**network),
        };
        Evaluator {
            terms: Handwritten::new(rules.search_laws(), rules.goal()),
            learned: network.map(|network| (View::of(rules), Box::new(Thinker::new(network)))),
        }
    }

    #[inline(always)]
    pub fn evaluate(&mut self, board: &Board<B>) -> Value {
        let value = match &mut self.learned {
            // A hunt takes longer than a game of self-play lasts, so no network has learnt it.
            Some((view, thinker)) if !self.terms.is_hunt(board) => {
                thinker.evaluate(board.turn, &view.sight(board))
            }
            _ => self.terms.evaluate(board),
        };
        value.clamp(-HIGHEST_ESTIMATE, HIGHEST_ESTIMATE)
    }
}

/// The mover's lead in material.
#[inline(always)]
pub(crate) fn material<B: Bits>(laws: Laws, board: &Board<B>) -> Value {
    MAN * lead(board, board.occupied()) + crown(laws) * lead(board, board.kings)
}

/// How much more a king is worth than a man.
#[inline(always)]
fn crown(laws: Laws) -> Value {
    match laws.kings {
        Kings::Short => MAN / 3,
        Kings::LongCapture => MAN,
        Kings::FlyingStop | Kings::Flying => 3 * MAN / 2,
    }
}

/// How many more of some pieces the mover has.
#[inline(always)]
fn lead<B: Bits>(board: &Board<B>, among: B) -> Value {
    (board.own() & among).count() as Value - (board.enemy() & among).count() as Value
}
