//! The text of Hub 2, the protocol between a draughts engine and its client, and of [`dxp`], the
//! one between two programs. No I/O.
//!
//! Internal: `damas hub` speaks it as an engine, and the match runner as a client.

pub mod dxp;
mod message;
mod notation;

pub use message::{Message, UnclosedQuote};
pub use notation::{
    PositionError, action_text, find_action, find_move, move_text, moves_text, position_text,
    read_position,
};
