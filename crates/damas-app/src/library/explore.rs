//! What was played from a position, and how it went.

use std::cmp::Reverse;

use damas_rules::Position;
use damas_store::{Result, Store};

use super::index::{Departures, Outcome};
use super::protocol::{Exploration, ExploredMove, Tally};
use super::shelf::Shelf;
use super::sieve::Sieve;

impl Tally {
    #[inline]
    pub(super) fn add(&mut self, outcome: Outcome) {
        self.games += 1;
        self.white += u32::from(outcome == Outcome::White);
        self.draws += u32::from(outcome == Outcome::Draw);
        self.black += u32::from(outcome == Outcome::Black);
    }
}

pub fn explore(
    store: &Store,
    shelf: &Shelf,
    sieve: &Sieve,
    position: &Position,
) -> Result<Exploration> {
    let departures = Departures::from(position);
    let mut tallies = vec![Tally::default(); departures.moves.len() + 1];
    let mut total = Tally::default();
    for block in &shelf.blocks {
        let Some(sifted) = sieve.over(block) else { continue };
        let (rows, mut last_row) = (&block.segment.headings.rows, None);
        block.segment.departures(store, &departures, |row, way| {
            if sifted.passes(row) {
                tallies[way].add(rows[row].outcome);
                if last_row.replace(row) != Some(row) {
                    total.add(rows[row].outcome);
                }
            }
        })?;
    }
    let played = departures.moves.iter().zip(tallies).filter(|(_, tally)| tally.games > 0);
    let mut moves: Vec<ExploredMove> = played
        .map(|(played, tally)| ExploredMove { r#move: played.notation(position.rules()), tally })
        .collect();
    moves.sort_by_key(|explored| Reverse(explored.tally.games));
    Ok(Exploration { moves, total, unindexed: shelf.unindexed() })
}
