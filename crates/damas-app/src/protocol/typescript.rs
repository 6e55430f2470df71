//! Writes Rust types as TypeScript declarations.

use ts_rs::{Config, TS};

/// The text of a `.d.ts` file that exports the listed types.
#[macro_export]
macro_rules! declare_types {
    ($($name:ty),* $(,)?) => {
        [
            "// Generated from Rust: `UPDATE_TYPES=1 cargo test -p damas-app typescript`.\n".to_owned(),
            $($crate::protocol::typescript::declaration::<$name>()),*
        ]
        .join("\n")
    };
}

/// One exported type, with its documentation.
pub fn declaration<T: TS>() -> String {
    let config = Config::new().with_large_int("number");
    format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config))
}
