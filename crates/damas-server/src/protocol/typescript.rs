//! Writes Rust types as TypeScript declarations.

use std::path::Path;

use ts_rs::{Config, TS};

/// The text of a `.d.ts` file that exports the listed types.
#[macro_export]
macro_rules! declare_types {
    ($($name:ty),* $(,)?) => {
        [
            "// Generated from Rust: `UPDATE_TYPES=1 cargo test -p damas-server typescript`.\n".to_owned(),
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

/// For tests: whether `web/<file>` holds `declarations`. With `UPDATE_TYPES` set, writes it first.
pub fn is_current(file: &str, declarations: &str) -> std::io::Result<bool> {
    let path = Path::new("../../web").join(file);
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(&path, declarations)?;
    }
    // Git may check the file out with Windows line ends.
    Ok(std::fs::read_to_string(path)?.lines().eq(declarations.lines()))
}
