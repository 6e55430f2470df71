//! Puzzles: positions from the engine's own games, with one winning move at every choice.
//!
//! `lab puzzles` mines them into the files of `sets/`, a line each.

mod choice;
mod likeness;
mod rating;
mod sets;
mod text;
mod theme;

pub use choice::{Difficulty, nearest, of_the_day, sample};
use damas_rules::{Action, Game, Move, Position, Variant};
pub use likeness::Likeness;
pub use rating::{FIRST_RATING, next_rating};
pub use sets::{find, of};
pub use text::read_set;
pub use theme::Theme;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub start: Position,
    /// Both sides' moves. The solver has the first and the last.
    pub solution: Vec<Move>,
    /// An estimate from the solution's shape, not from people's attempts.
    pub rating: u16,
    pub themes: Vec<Theme>,
}

impl Puzzle {
    /// `deluxe-5f0c81d2`. Attempts are stored under it, so it depends on nothing but the position.
    pub fn id(&self) -> String {
        format!("{}-{:08x}", self.variant().name(), self.fingerprint())
    }

    pub fn variant(&self) -> Variant {
        self.start.rules().variant()
    }

    pub fn solution_text(&self) -> Vec<String> {
        self.solution.iter().map(|played| played.notation(self.start.rules())).collect()
    }

    /// The solution, played out.
    pub fn game(&self) -> Game {
        let mut game = Game::new(self.start);
        for played in &self.solution {
            game.play(&Action::Move(played.clone())).expect("a solution is checked as it is read");
        }
        game
    }

    fn fingerprint(&self) -> u32 {
        crc32fast::hash(self.start.fen().as_bytes())
    }
}
