use std::collections::BTreeSet;

use damas_rules::{Color, Role, Square};

use super::Puzzle;

/// Two moves' worth: each empties a square and fills another.
const MOST_SQUARES_APART: usize = 4;

/// A square as the solver sees it: file, then rank.
type Place = (u8, u8);

/// A puzzle as its solver sees it, whichever colour that is: what makes two feel the same.
pub struct Likeness {
    /// With whether each is the solver's own.
    pieces: BTreeSet<(Place, bool, Role)>,
    /// Each move's origin and end.
    solution: Vec<[Place; 2]>,
}

impl Likeness {
    pub fn of(puzzle: &Puzzle) -> Likeness {
        let (solver, last) = (puzzle.start.turn(), puzzle.start.rules().size() - 1);
        let place = |square: Square| match solver {
            Color::White => (square.file(), square.rank()),
            Color::Black => (last - square.file(), last - square.rank()),
        };
        let pieces = puzzle.start.pieces();
        let moves = puzzle.solution.iter();
        Likeness {
            pieces: pieces
                .map(|(at, piece)| (place(at), piece.color == solver, piece.role))
                .collect(),
            solution: moves.map(|played| [played.origin(), played.end()].map(place)).collect(),
        }
    }

    /// Whether the positions are nearly the same, or one solution is how the other ends.
    pub fn is_near(&self, other: &Likeness) -> bool {
        let ends = |whole: &Likeness, end: &Likeness| {
            end.solution.len() > 1 && whole.solution.ends_with(&end.solution)
        };
        self.solution == other.solution
            || ends(self, other)
            || ends(other, self)
            || self.pieces.symmetric_difference(&other.pieces).nth(MOST_SQUARES_APART).is_none()
    }
}
