//! Writing PDN 3.0.

mod header;
mod movetext;
mod notation;
mod wrap;

use std::fmt;

use crate::Record;

/// PDN 3.0, ending in a line break. Put a blank line between the games of a file.
impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        header::write(self, f)?;
        writeln!(f, "\n{}", movetext::of(self))
    }
}
