//! The HTTP server and the embedded browser client. Internal: no stable interface.

pub mod protocol;
