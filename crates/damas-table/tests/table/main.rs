//! A sitting, driven as the server and the terminal drive it.

mod clock;
mod offers;
mod replay;
mod support;
mod undo;
