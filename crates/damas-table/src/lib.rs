//! One sitting at a draughts board: seats, clock, offers and take-backs.
//!
//! This crate is internal to the program: its interface may change in any release.
//!
//! Commands go in and events come out. There is no I/O: the caller passes the time, as a
//! [`Duration`](std::time::Duration) since any origin that it keeps to, and stores the events,
//! from which [`Table::replay`] rebuilds the table.
//!
//! ```
//! use std::time::Duration;
//!
//! use damas_rules::{Color, Position, Rules};
//! use damas_table::{Command, Setup, Table};
//!
//! let mut table = Table::new(Setup::new(Position::start(Rules::default())));
//! table.submit_text(Color::White, "10-14", Duration::ZERO)?;
//! let event = table.submit(Color::Black, &Command::Resign, Duration::ZERO)?;
//! assert_eq!((event.seq, event.action.as_str()), (2, "resign"));
//! assert_eq!(table.outcome().unwrap().winner, Some(Color::White));
//! # Ok::<(), damas_table::Refusal>(())
//! ```

mod clock;
mod command;
mod late;
mod permissions;
mod refusal;
mod setup;
mod table;

pub use clock::{Clock, TimeControl};
pub use command::{Command, Event};
pub use late::Late;
pub use permissions::{Duty, MAX_EVENTS};
pub use refusal::Refusal;
pub use setup::{Mode, Player, Setup};
pub use table::Table;
