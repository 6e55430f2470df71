//! The library's index, as bytes that the store does not read.

use std::collections::HashMap;

use rusqlite::params;

use crate::error::damaged;
use crate::{Result, Store};

/// How many of an import's games one segment indexes.
pub const BLOCK: u32 = 4096;

/// As much of a segment as one transaction writes.
#[derive(Default)]
pub struct Piece {
    pub parts: Vec<(u32, Vec<u8>)>,
    /// Only in the last piece, which puts the segment to use.
    pub headings: Option<Vec<u8>>,
}

impl Store {
    /// Starts a block's segment afresh, and gives its key: `None` if it has a whole one, or is gone.
    ///
    /// Read the games only after this. Changing one drops the segment, so no stale one is finished.
    pub fn begin_segment(&self, import: i64, block: u32) -> Result<Option<i64>> {
        let unfinished = "DELETE FROM segments WHERE import = ? AND block = ? AND headings IS NULL";
        let begin = "INSERT OR IGNORE INTO segments (import, block)
                     SELECT key, ?2 FROM imports WHERE key = ?1 AND lease_until IS NOT 0
                     RETURNING key";
        self.atomically(|store| {
            store.execute(unfinished, params![import, block])?;
            store.row(begin, params![import, block], |row| Ok(row.get(0)?))
        })
    }

    /// Does nothing if the segment has been dropped.
    pub fn add_to_segment(&self, segment: i64, piece: &Piece) -> Result<()> {
        self.atomically(|store| {
            let finish = "UPDATE segments SET headings = ? WHERE key = ?";
            if store.execute(finish, params![piece.headings, segment])? > 0 {
                for (part, bytes) in &piece.parts {
                    let sql = "INSERT INTO segment_parts VALUES (?, ?, ?)";
                    store.execute(sql, params![segment, part, bytes])?;
                }
            }
            Ok(())
        })
    }

    pub(super) fn drop_segment(&self, import: i64, block: u32) -> Result<()> {
        let sql = "DELETE FROM segments WHERE import = ? AND block = ?";
        self.execute(sql, params![import, block]).map(drop)
    }

    /// By its last game's number, since one rescued from a damaged disk may have gaps.
    pub fn blocks_in_import(&self, import: i64) -> Result<u32> {
        let sql = "SELECT max(number) FROM imported_games WHERE import = ?";
        let last: Option<Option<u32>> = self.row(sql, [import], |row| Ok(row.get(0)?))?;
        Ok(last.flatten().unwrap_or(0).div_ceil(BLOCK))
    }

    /// The keys of a browser's whole segments, by import and block.
    pub fn segments_of(&self, browser: &str) -> Result<HashMap<(i64, u32), i64>> {
        let sql = "SELECT import, block, segments.key FROM imports
                   JOIN segments ON import = imports.key WHERE browser = ? AND headings IS NOT NULL";
        let rows =
            self.rows(sql, [browser], |row| Ok(((row.get(0)?, row.get(1)?), row.get(2)?)))?;
        Ok(rows.into_iter().collect())
    }

    /// The imports and blocks that have no whole segment: one browser's, or everybody's.
    pub fn unindexed_blocks(&self, browser: Option<&str>) -> Result<Vec<(i64, u32)>> {
        let sql = "WITH RECURSIVE blocks (import, block, last) AS (
                       SELECT key, 0, (SELECT max(number) FROM imported_games WHERE import = key)
                       FROM imports WHERE listed AND games > 0 AND (?1 IS NULL OR browser = ?1)
                       UNION ALL
                       SELECT import, block + 1, last FROM blocks WHERE (block + 1) * ?2 < last)
                   SELECT import, block FROM blocks WHERE NOT EXISTS (
                       SELECT 1 FROM segments WHERE segments.import = blocks.import
                       AND segments.block = blocks.block AND headings IS NOT NULL)
                   ORDER BY import DESC, block";
        self.rows(sql, params![browser, BLOCK], |row| Ok((row.get(0)?, row.get(1)?)))
    }

    pub fn segment_headings(&self, segment: i64) -> Result<Option<Vec<u8>>> {
        self.row("SELECT headings FROM segments WHERE key = ?", [segment], |row| Ok(row.get(0)?))
    }

    /// Shows `look` a part where it lies, if the segment has it.
    pub fn look_at_part(&self, segment: i64, part: u32, mut look: impl FnMut(&[u8])) -> Result<()> {
        let sql = "SELECT bytes FROM segment_parts WHERE segment = ? AND part = ?";
        let read =
            |row: &rusqlite::Row<'_>| row.get_ref(0)?.as_blob().map(&mut look).map_err(damaged);
        self.row(sql, params![segment, part], read).map(drop)
    }
}
