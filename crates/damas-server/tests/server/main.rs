//! The server, as its clients see it.

mod typescript;
