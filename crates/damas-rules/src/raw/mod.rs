//! The bitboard generator under the public types, shared with `damas-engine`.
//!
//! Not part of this crate's stable interface: any release may change it.
#![allow(missing_docs)]

mod bits;
mod board;
mod bulk;
mod captures;
pub mod cpu;
mod draws;
mod generator;
mod geometry;
mod inlined;
mod jumps;
mod laws;
mod move_stack;
mod perft;
mod steps;

pub use bits::{Bits, high_product};
pub use board::{Board, LONGEST_KING_STREAK, RawMove};
pub use draws::{DrawCounts, DrawRules};
pub use generator::{Generate, Generator};
pub use geometry::Geometry;
pub use inlined::{Job, run_inlined};
pub use laws::{Duty, Goal, Kings, Laws, Priority, Removal};
pub use move_stack::MoveStack;

pub(crate) use captures::{Sink, find_captures};
pub(crate) use draws::MaterialDraw;
pub(crate) use jumps::can_capture;
pub(crate) use laws::AsGiven;
pub(crate) use perft::perft;
pub(crate) use steps::{can_step, for_each_step, step_between};
