//! What a build will take, from the sizes of its tables and the rates measured on earlier builds.

use std::time::Duration;

use damas_rules::raw::Kings;

use super::army::Numbering;
use super::key::Key;
use super::set::Matchup;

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
}

/// For each position of a table.
struct Rates {
    seconds: f64,
    bytes_while_solved: f64,
    bytes_compressed: f64,
}

const SHORT_KINGS: Rates =
    Rates { seconds: 27e-9, bytes_while_solved: 1.2, bytes_compressed: 0.0145 };
const LONG_KINGS: Rates =
    Rates { seconds: 58e-9, bytes_while_solved: 1.6, bytes_compressed: 0.024 };
const BYTES_WHILE_DISTANCES_ARE_SOLVED: f64 = 3.7;

pub(super) fn estimate(key: &Key, pieces: u32) -> Cost {
    let numbering = Numbering::new(key.laws);
    let rates = if key.laws.kings == Kings::Short { SHORT_KINGS } else { LONG_KINGS };
    let (mut positions, mut disk, mut workspace) = (0.0, 0.0, 0.0_f64);
    for matchup in Matchup::up_to(pieces) {
        let size = matchup.work(&numbering);
        let (kept, solving) = match matchup.has_distances() {
            true => (1.0, BYTES_WHILE_DISTANCES_ARE_SOLVED),
            false => (rates.bytes_compressed, rates.bytes_while_solved),
        };
        positions += size;
        disk += size * kept;
        workspace = workspace.max(size * solving);
    }
    Cost {
        processor_time: Duration::from_secs_f64(positions * rates.seconds),
        memory_bytes: (disk + workspace) as u64,
        disk_bytes: disk as u64,
    }
}
