//! Trying entries in an empty database, so that its own rules and readers judge them.

use std::time::Duration;

use rusqlite::Connection;

use super::entry::{Entry, Flaw};
use super::games;
use super::shape::{Kind, Role};
use crate::{Result, Store};

pub struct Rehearsal {
    scratch: Store,
}

impl Rehearsal {
    pub fn new() -> Result<Self> {
        let scratch = Store::on(Connection::open_in_memory()?)?;
        // Entries are tried alone, without the profiles and things that they refer to.
        scratch.connection.pragma_update(None, "foreign_keys", false)?;
        Ok(Self { scratch })
    }

    /// Completes an entry with what follows from it. The archive was packed at `then` on its host's
    /// time line, and is loaded at `now` on this one's.
    pub fn run(
        &self,
        entry: &mut Entry,
        [then, now]: [Duration; 2],
    ) -> std::result::Result<(), Flaw> {
        let is_game = entry.table() == "games";
        if is_game {
            games::furnish(entry)?;
        }
        let tried = self.scratch.connection.unchecked_transaction().map_err(Into::into).and_then(
            |_rolled_back| {
                self.insert(entry)?;
                if is_game { self.scratch.game(entry.id()) } else { Ok(None) }
            },
        );
        match tried {
            Err(error) => Err(Flaw(format!("{}: {error}", entry.table()))),
            Ok(Some(record)) => games::settle(entry, record, then, now),
            Ok(None) if has_no_owner(entry) => Err(entry.flaw("browser")),
            Ok(None) => Ok(()),
        }
    }

    fn insert(&self, entry: &mut Entry) -> Result<()> {
        let is_part = entry.row.table.parent().is_some();
        for (index, row) in entry.rows_mut().enumerate() {
            row.fill(Kind::Browser, String::new());
            // The key of an empty table's first row. SQLite makes it a text where it must be one.
            row.fill(Kind::Parent, 1);
            if index == 0 && !is_part {
                row.fill(Kind::Place, 0);
            }
            row.insert(&self.scratch, "")?;
        }
        Ok(())
    }
}

/// A thing that names no browser is owned through a part that does.
fn has_no_owner(entry: &Entry) -> bool {
    let mut rows = [&entry.row].into_iter().chain(&entry.parts);
    matches!(entry.row.table.role, Role::Thing { .. })
        && rows.all(|row| row.table.column_of(Kind::Browser).is_none())
}
