//! What a build will take, from the sizes of its tables and the rates measured on earlier builds.

use std::time::Duration;

use damas_rules::raw::Kings;

use super::key::Key;
use super::results::{Index, Slice, most_scratch_bytes};
use super::set::{Matchup, PIECES_WITH_DISTANCE};

/// An estimate of what [`Tables::build`](super::Tables::build) takes when nothing is built yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cost {
    /// Added up over all threads, on a desktop processor.
    pub processor_time: Duration,
    /// The most memory in use at once.
    pub memory_bytes: u64,
    /// The size of the files.
    pub disk_bytes: u64,
    /// The most that working files take beside them until the build ends; without a folder, that is memory too.
    pub scratch_bytes: u64,
}

/// For each position of a large table.
struct Rates {
    seconds: f64,
    bytes_compressed: f64,
}

const SHORT_KINGS: Rates = Rates { seconds: 6.2e-9, bytes_compressed: 0.007 };
const LONG_KINGS: Rates = Rates { seconds: 24e-9, bytes_compressed: 0.013 };
/// For each position of a table with distances.
const SECONDS_WITH_DISTANCE: f64 = 45e-9;
const BYTES_WHILE_DISTANCES_ARE_SOLVED: f64 = 3.7;
/// For each position of the slices in memory, beside the lists of moves.
const BYTES_WHILE_SOLVED: f64 = 0.25;
const LISTS_OF_MOVES: f64 = 130e6;
/// Seven pieces have more lopsided slices, whose runs are longer.
const SEVEN_PIECES_SHRINK: f64 = 0.53;

pub(super) fn estimate(key: &Key, pieces: u32) -> Cost {
    let index = Index::new(key);
    let small =
        || Matchup::up_to(pieces.min(PIECES_WITH_DISTANCE)).map(|it| it.work(&index.numbering));
    let pairs = || (PIECES_WITH_DISTANCE + 1..=pieces).flat_map(Slice::pairs_of);
    let size = |slice| index.size(slice) as f64;
    let large: f64 = pairs().flat_map(Slice::both_turns).map(size).sum();
    let in_memory = |pair: Slice| pair.both_turns().chain(pair.exits()).map(size).sum::<f64>();
    let workspace = small()
        .map(|size| size * BYTES_WHILE_DISTANCES_ARE_SOLVED)
        .chain(pairs().map(|pair| in_memory(pair) * BYTES_WHILE_SOLVED + LISTS_OF_MOVES))
        .fold(0.0, f64::max);
    let rates = if key.laws.kings == Kings::Short { SHORT_KINGS } else { LONG_KINGS };
    let shrink = if pieces == 7 { SEVEN_PIECES_SHRINK } else { 1.0 };
    let small: f64 = small().sum();
    Cost {
        processor_time: Duration::from_secs_f64(
            small * SECONDS_WITH_DISTANCE + large * rates.seconds,
        ),
        memory_bytes: (small + workspace) as u64,
        disk_bytes: (small + large * rates.bytes_compressed * shrink) as u64,
        scratch_bytes: most_scratch_bytes(&index, pieces),
    }
}
