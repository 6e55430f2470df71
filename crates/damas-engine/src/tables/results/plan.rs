//! Which slices to solve, in order, for those whose tables are missing.

use std::collections::{HashMap, HashSet};

use super::compressed::Compressed;
use super::exits::Solved;
use super::scratch::Scratch;
use super::slice::{Index, Slice};
use super::{Atlas, wavefront};
use crate::tables::TablesError;
use crate::tables::build::{Build, Progress};
use crate::tables::crew::Crew;
use crate::tables::set::PIECES_WITH_DISTANCE;

/// Solves and saves the `missing` slices, and gives each table to `keep`.
pub(in crate::tables) fn make(
    build: &mut Build<'_>,
    atlas: &Atlas,
    missing: &HashSet<Slice>,
    mut keep: impl FnMut(Slice, Compressed),
) -> Result<(), TablesError> {
    let folder = build.shelf.folder().map(|folder| folder.of(&atlas.key));
    let mut scratch = Scratch::new(&atlas.index, folder);
    let all: Vec<_> = (2..=build.pieces).flat_map(Slice::pairs_of).collect();
    // A saved table lacks its captures, so it is solved again if its scratch file is gone.
    let is_wanted =
        |slice, is_an_exit| missing.contains(&slice) || is_an_exit && scratch.get(slice).is_err();
    let (plan, last_uses) = plan(&all, is_wanted);
    let work = |pair: &Slice| atlas.index.size(*pair) as f64;
    let (mut done, total) = (0.0, plan.iter().map(work).sum::<f64>());

    for pair in plan {
        let load = |exit| Ok((exit, scratch.get(exit)?));
        let solved = Solved::new(pair.exits().into_iter().map(load).collect::<Result<_, _>>()?);
        let report =
            &mut |share| (build.report)(Progress::Solving((done + share * work(&pair)) / total));
        let crew = &mut Crew { threads: build.threads, stop: build.stop, report };
        let turns = wavefront::solve(atlas, pair, &solved, crew)?;
        drop(solved);
        for (slice, (planes, draft)) in pair.both_turns().zip(turns) {
            if last_uses.contains_key(&slice) {
                scratch.put(slice, planes)?;
            }
            if missing.contains(&slice) {
                keep(
                    slice,
                    build.save_slice(atlas, slice, draft.into_file(&atlas.heading(slice)))?,
                );
            }
        }
        pair.exits()
            .into_iter()
            .filter(|exit| last_uses[exit] == pair)
            .for_each(|exit| scratch.remove(exit));
        done += work(&pair);
    }
    all.into_iter().flat_map(Slice::both_turns).for_each(|slice| scratch.remove(slice));
    Ok(())
}

/// The pairs to solve, and for each slice that they lead to, the last that does.
fn plan(
    all: &[Slice],
    is_wanted: impl Fn(Slice, bool) -> bool,
) -> (Vec<Slice>, HashMap<Slice, Slice>) {
    let (mut plan, mut last_uses) = (Vec::new(), HashMap::new());
    for &pair in all.iter().rev() {
        if pair.both_turns().any(|slice| is_wanted(slice, last_uses.contains_key(&slice))) {
            plan.push(pair);
            for exit in pair.exits() {
                last_uses.entry(exit).or_insert(pair);
            }
        }
    }
    plan.reverse();
    (plan, last_uses)
}

/// The most that is in [`Scratch`] at once, in a build from nothing.
pub(in crate::tables) fn most_scratch_bytes(index: &Index, pieces: u32) -> u64 {
    let all: Vec<_> = (2..=pieces).flat_map(Slice::pairs_of).collect();
    let (plan, last_uses) = plan(&all, |_, _| pieces > PIECES_WITH_DISTANCE);
    let (mut waiting, mut most) = (Vec::new(), 0);
    for pair in plan {
        waiting.extend(pair.both_turns().filter(|slice| last_uses.contains_key(slice)));
        most = most.max(waiting.iter().map(|&slice| index.size(slice) / 4).sum());
        waiting.retain(|slice| last_uses[slice] != pair);
    }
    most
}
