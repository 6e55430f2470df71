//! Unfinished games of schema 1, whose program began some move limits again at each capture.

use damas_rules::Reason;

use crate::{Result, Store};

impl Store {
    /// Marks as drawn those that are past their limit, so that lists and timers agree with the board.
    pub(crate) fn close_overdue_games(&self) -> Result<()> {
        let in_ending = "SELECT id FROM games WHERE reason IS NULL AND fen LIKE '%K%'";
        for id in self.rows(in_ending, [], |row| Ok(row.get::<_, String>(0)?))? {
            // A damaged game must not keep the others from opening.
            let outcome = self.game(&id).ok().flatten().and_then(|game| game.table.outcome());
            if outcome.is_some_and(|outcome| outcome.reason == Reason::MoveLimit) {
                self.execute(
                    "UPDATE games SET reason = ?, deadline_ms = NULL, awaits_computer = 0 WHERE id = ?",
                    [Reason::MoveLimit.name(), &id],
                )?;
            }
        }
        Ok(())
    }
}
