//! Retrograde analysis with distances, 64 positions at a time.
//!
//! A matchup is a matrix: the mover's armies by the enemy's. A step changes only the mover's army,
//! so one machine word tries it against a strip of 64 enemy armies at once. Round `n` finds the
//! positions that end in `n` plies and hands them, transposed, to the side that steps into them.
//! Whatever is left when the news dries up is a draw.

mod exits;
mod side;
mod tile;

use std::sync::Arc;

use super::TablesError;
use super::crew::{Crew, part_of};
use super::paths::Paths;
use super::set::{Matchup, Set, Turns};
use side::Side;

/// About this share of the time passes before the first round, and half of the rest in so many rounds.
const SURVEYED: f64 = 0.6;
const HALFWAY_ROUND: f64 = 10.0;

/// The tables of [`Matchup::both_turns`]. `smaller` has all those of fewer pieces.
pub(super) fn solve(
    smaller: &Set,
    matchup: Matchup,
    crew: &mut Crew<'_>,
) -> Result<Turns, TablesError> {
    let laws = smaller.key.laws;
    let paths = Paths::new(laws, &smaller.numbering);
    let survey = if laws.geometry.is_narrow() { Side::survey::<u64> } else { Side::survey::<u128> };
    let mut sides = Vec::new();
    for (index, turn) in matchup.both_turns().enumerate() {
        let share = part_of(&(0.0..SURVEYED), index, matchup.both_turns().count());
        sides.push(survey(smaller, turn, &paths, crew, share)?);
    }

    // Reversing the sides gives each its opponent. With equal numbers of pieces, that is itself.
    for round in 0.. {
        let done = 1.0 - (1.0 - SURVEYED) * HALFWAY_ROUND / (HALFWAY_ROUND + round as f64);
        let bulletins: Vec<_> = sides
            .iter_mut()
            .map(|side| side.play_round(round, crew, done))
            .collect::<Result<_, _>>()?;
        if bulletins.iter().all(Vec::is_empty)
            && !sides.iter().any(|side| side.has_exits_after(round))
        {
            break;
        }
        sides.iter_mut().rev().zip(bulletins).for_each(|(opponent, news)| opponent.hear(&news));
    }
    Ok(sides.into_iter().map(|side| Arc::new(side.distances)).collect())
}
