//! What all routes have in common: connections, the gate, bodies, errors and the client's files.

pub mod assets;
pub mod body;
mod caller;
mod error;
pub mod gate;
mod hosts;
pub mod listener;

pub use body::{Body, JsonText, Query};
pub use caller::Caller;
pub use error::{ApiError, ApiResult};
