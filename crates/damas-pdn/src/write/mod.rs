//! Writing PDN 3.0.

mod header;
mod movetext;
mod notation;
mod wrap;

use std::fmt;

use crate::Record;

/// PDN 3.0, ending in a line break. Put a blank line between the games of a file.
///
/// ```
/// let record: damas_pdn::Record = "[Fecha \"25/11/2000\"] 3228 1923 1-1".parse()?;
/// assert_eq!(
///     record.to_string(),
///     "[Date \"2000.11.25\"]\n[Result \"1-1\"]\n[GameType \"20,W,10,10,N2,0\"]\n\n1. 32-28 19-23 *\n"
/// );
/// # Ok::<(), damas_pdn::ReadError>(())
/// ```
impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        header::write(self, f)?;
        writeln!(f, "\n{}", movetext::of(self))
    }
}
