//! Draughts game records: reads PDN as people really save it, and writes PDN 3.0.
//!
//! A [`Reader`] streams the games of a file, whatever its encoding and dialect, and infers their
//! variant where no tag gives it. Each game is a [`Record`]: tags, a result and a tree of legal
//! moves with their [`Notes`]. A record displays as standard PDN.
//!
//! ```
//! use damas_pdn::{Glyph, Record};
//! use damas_rules::Variant;
//!
//! let mut record: Record = "01. 32-28 19-23 02. 28-19 14-23 2-0".parse()?;
//! assert_eq!(record.rules().variant(), Variant::International);
//!
//! let reply = record.main_line().nth(1).expect("the game has four moves");
//! record.notes_mut(reply).glyphs.push(Glyph::GOOD);
//! record.play_text(record[reply].parent().expect("only the root has none"), "18-23")?;
//! assert_eq!(
//!     record.to_string(),
//!     "[Result \"2-0\"]\n[GameType \"20,W,10,10,N2,0\"]\n\n\
//!      1. 32-28 19-23! (1... 18-23) 2. 28x19 14x23 *\n"
//! );
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![deny(missing_docs)]

mod date;
mod game_type;
mod read;
mod record;
mod write;

pub use read::{ENCODINGS, Fault, Limit, ReadError, Reader, Remark, UnknownEncoding};
pub use record::{GameResult, Glyph, Node, NodeId, Notes, Record, Step, Tags};
