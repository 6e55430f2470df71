//! Solving a slice and its reverse, block by block from the most advanced men backward.

use super::Atlas;
use super::band::{Band, Muster};
use super::block;
use super::compressed::{Draft, Runs};
use super::exits::{Exits, Solved};
use super::planes::Planes;
use super::slice::{Layout, Slice};
use crate::tables::TablesError;
use crate::tables::crew::Crew;

/// About so many armies of the larger side have their moves listed at once.
const ARMIES_AT_ONCE: usize = 1 << 15;

/// The results of [`Slice::both_turns`], as bits and as runs.
pub(super) fn solve(
    atlas: &Atlas,
    slice: Slice,
    solved: &Solved,
    crew: &mut Crew<'_>,
) -> Result<Vec<(Planes, Draft)>, TablesError> {
    let layouts = |slice: Slice| [slice.mover, slice.enemy].map(|class| atlas.index.layout(class));
    let blank = |[movers, enemies]: [Layout; 2]| {
        (Planes::all_drawn(movers.count, enemies.count), Draft::new(movers, enemies))
    };
    let mut turns: Vec<_> = slice.both_turns().map(layouts).map(blank).collect();

    let [movers, enemies] = [slice.mover, slice.enemy].map(|class| Muster::new(atlas, class));
    let bands = |muster: &Muster, numbers: &[usize], crew: &mut Crew<'_>, done: f64| {
        let mut bands: Vec<_> = numbers.iter().map(|&number| (number, Band::default())).collect();
        crew.each(&mut bands, done..done, &|(number, band)| {
            *band = Band::new(atlas, muster, *number)
        })?;
        Ok(bands)
    };
    let backward = |muster: &Muster| (0..muster.layout.bands()).rev().collect::<Vec<_>>();
    let (columns, all_rows) = (bands(&enemies, &backward(&enemies), crew, 0.0)?, backward(&movers));
    let rows_at_once = (ARMIES_AT_ONCE / movers.layout.band).max(crew.threads.min(4));
    let (mut finished, total) = (0, (all_rows.len() * columns.len()) as f64);

    for numbers in all_rows.chunks(rows_at_once) {
        let rows = bands(&movers, numbers, crew, finished as f64 / total)?;
        // A block needs only those before it in its row and its column, so a diagonal's are independent.
        for diagonal in 0..rows.len() + columns.len() - 1 {
            let on_diagonal =
                |(index, row)| Some(([row, columns.get(diagonal.checked_sub(index)?)?], None));
            let mut blocks: Vec<_> = rows.iter().enumerate().filter_map(on_diagonal).collect();
            let exits = [
                Exits::new(atlas, slice, solved, &turns[turns.len() - 1].0),
                Exits::new(atlas, slice.reversed(), solved, &turns[0].0),
            ];
            let share = finished as f64 / total..(finished + blocks.len()) as f64 / total;
            crew.each(&mut blocks, share, &|(sides, outcome)| {
                let bands = sides.map(|(_, band)| band);
                let [one, other] = block::solve(bands, &exits, atlas.key.keeps_threats());
                let runs = [
                    Runs::of(&one, bands[1].armies.len()),
                    Runs::of(&other, bands[0].armies.len()),
                ];
                *outcome = Some([one.results, other.results].into_iter().zip(runs));
            })?;
            finished += blocks.len();
            for (mut sides, outcome) in blocks {
                for ((planes, draft), (words, runs)) in
                    turns.iter_mut().zip(outcome.into_iter().flatten())
                {
                    planes.paste(&sides[0].1.numbers, &sides[1].1.numbers, &words);
                    draft.add(sides[0].0, sides[1].0, runs);
                    sides.reverse();
                }
            }
        }
    }
    Ok(turns)
}
