//! The names in a library, and what one player's games say of them.

use std::cmp::Reverse;
use std::collections::HashMap;

use damas_store::{Result, Store};

use super::index::Digest;
use super::protocol::{FavouriteLine, NamedPlayer, PlayerPage, SideRecord, Tally};
use super::shelf::{Place, Shelf};
use super::sieve::Sieve;
use crate::protocol::Sides;
use crate::view;

const MOST_NAMES: usize = 12;
const MOST_LINES: usize = 5;
/// Once so many names match, older games add no new ones.
const ENOUGH_NAMES: usize = 20_000;

/// The names that pass the sieve, those with most games first.
pub fn names(shelf: &Shelf, sieve: &Sieve) -> Vec<NamedPlayer> {
    let mut found: HashMap<&str, (&str, u32)> = HashMap::new();
    for block in &shelf.blocks {
        let (Some(sifted), headings) = (sieve.over(block), &block.segment.headings) else {
            continue;
        };
        let mut labels: Vec<u16> =
            sifted.rows().flat_map(|row| headings.rows[usize::from(row)].players).collect();
        labels.retain(|&label| sifted.is_wanted(label));
        labels.sort_unstable();
        for games in labels.chunk_by(|one, next| one == next) {
            let (name, plain) = (headings.label(games[0]), headings.plain_label(games[0]));
            if !plain.is_empty() && (found.len() < ENOUGH_NAMES || found.contains_key(plain)) {
                found.entry(plain).or_insert((name, 0)).1 += games.len() as u32;
            }
        }
    }
    let mut found: Vec<_> = found.into_values().collect();
    found.sort_unstable_by_key(|&(name, games)| (Reverse(games), name));
    let named = |(name, games): (&str, u32)| NamedPlayer { name: name.to_owned(), games };
    found.into_iter().take(MOST_NAMES).map(named).collect()
}

pub fn page(store: &Store, shelf: &Shelf, sieve: &Sieve) -> Result<PlayerPage> {
    let mut sides = [Games::default(), Games::default()];
    for (number, block) in (0..).zip(&shelf.blocks) {
        let Some(sifted) = sieve.over(block) else { continue };
        for row in sifted.rows() {
            let (place, row) =
                (Place { block: number, row }, &block.segment.headings.rows[usize::from(row)]);
            for (side, games) in sides.iter_mut().enumerate() {
                if sieve.side.is_none_or(|only| only == side) && sifted.is_seated(row, side) {
                    games.total.add(row.outcome);
                    games
                        .openings
                        .entry(row.opening)
                        .or_insert((place, Tally::default()))
                        .1
                        .add(row.outcome);
                }
            }
        }
    }
    let [white, black] = sides.map(|games| games.record(store, shelf));
    Ok(PlayerPage { sides: Sides { white: white?, black: black? }, unindexed: shelf.unindexed() })
}

/// A player's games with one colour.
#[derive(Default)]
struct Games {
    total: Tally,
    /// Each with one game that shows its moves.
    openings: HashMap<u32, (Place, Tally)>,
}

impl Games {
    fn record(mut self, store: &Store, shelf: &Shelf) -> Result<SideRecord> {
        self.openings.remove(&0);
        let mut openings: Vec<_> = self.openings.into_values().collect();
        openings.sort_unstable_by_key(|&(place, tally)| (Reverse(tally.games), place));
        let mut lines = Vec::new();
        for (place, tally) in openings.into_iter().take(MOST_LINES) {
            let Some(record) = shelf.record(store, place)? else { continue };
            let steps = record.main_line().take(Digest::OPENING);
            let actions =
                steps.map_while(|node| Some(record[node].action()?.notation(record.rules())));
            let rules = view::rules(record.rules());
            lines.push(FavouriteLine {
                variant: rules.variant,
                rules: rules.house_rules,
                fen: record.start().fen(),
                actions: actions.collect(),
                tally,
            });
        }
        Ok(SideRecord { total: self.total, lines })
    }
}
