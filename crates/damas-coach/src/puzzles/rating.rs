//! A solver's rating: Elo's, with the puzzle as the opponent.

pub const FIRST_RATING: u16 = 900;
const RATINGS: (f64, f64) = (300.0, 3000.0);
/// The first attempts move a rating fast, to find the solver's level.
const FIRST_STEP: f64 = 160.0;
const USUAL_STEP: f64 = 32.0;
const STEP_SHRINKS_BY: f64 = 8.0;

/// The rating after a first attempt at a puzzle, by somebody who had tried `tried` others.
pub fn next_rating(rating: u16, tried: u32, puzzle_rating: u16, solved: bool) -> u16 {
    let rating = f64::from(rating);
    let expected = 1.0 / (1.0 + 10_f64.powf((f64::from(puzzle_rating) - rating) / 400.0));
    let step = (FIRST_STEP - STEP_SHRINKS_BY * f64::from(tried)).max(USUAL_STEP);
    let change = step * (f64::from(solved) - expected);
    // Away from zero, so that no success goes unrewarded.
    (rating + change.abs().ceil().copysign(change)).clamp(RATINGS.0, RATINGS.1) as u16
}
