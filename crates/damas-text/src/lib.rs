//! Everything that the `damas` program says, in Spanish and English.
//!
//! This crate is internal to the program: its interface may change in any release.
//!
//! A language's catalogue is every Fluent file in `locales/<code>/`. The browser formats the same
//! messages, so they keep to text, `{ $variable }` and selects on a variable.
//!
//! ```
//! use damas_text::Language;
//!
//! let message = Language::Spanish.format("usage-suggestion", &[("name", "play".into())]);
//! assert_eq!(message, "¿Querías decir «play»?");
//! ```

mod catalogue;
mod json;
mod language;
mod names;
mod pdn;
mod refusals;
mod setup_errors;

pub use fluent_bundle::FluentValue as Value;
pub use language::Language;
pub use names::{find_variant, plain};
