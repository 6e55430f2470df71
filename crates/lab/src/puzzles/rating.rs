//! How hard a puzzle is likely to be for a person, on the scale of solvers' ratings.

use damas_coach::Balance;
use damas_rules::{Game, Played};

const PLAINEST: f64 = 350.0;
/// For each doubling of the moves to choose among, the first time and at later choices.
const FIRST_CHOICE: f64 = 60.0;
const LATER_CHOICE: f64 = 45.0;
const FURTHER_MOVE: f64 = 170.0;
/// A move that leaves the opponent free is much harder to find than one that forces his reply.
const QUIET_MOVE: f64 = 150.0;
const PIECE_GIVEN: f64 = 80.0;
const PIECE_ON_THE_BOARD: f64 = 6.0;

/// From a solution that has been played out.
pub fn estimate(solution: &Game) -> u16 {
    let (start, solver) = (solution.start(), solution.start().turn());
    let own: Vec<_> = solution.history().filter(|played| played.by == solver).collect();
    let doublings = |played: &Played| (played.before.moves().len() as f64).log2();
    let further = &own[1..];
    let quiet = own[..further.len()].iter().filter(|played| !played.after.can_capture());
    let deficit = |played: &Played| -Balance::between(start, played.before, solver).pieces();

    let rating = PLAINEST
        + FIRST_CHOICE * doublings(&own[0])
        + LATER_CHOICE * further.iter().map(doublings).sum::<f64>()
        + FURTHER_MOVE * further.len() as f64
        + QUIET_MOVE * quiet.count() as f64
        + PIECE_GIVEN * f64::from(own.iter().map(deficit).max().unwrap_or(0))
        + PIECE_ON_THE_BOARD * start.pieces().count() as f64;
    // To the nearest ten: it is no more exact than that.
    (rating / 10.0).round() as u16 * 10
}
