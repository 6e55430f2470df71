use damas_rules::Action;

use crate::Score;

/// What a search found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The best lines, best first, each beginning with a different action. Empty once the game is over.
    pub lines: Vec<Line>,
    /// The last depth searched in full, in plies. Forced moves are not counted.
    pub depth: u32,
    /// The positions visited, by all threads.
    pub nodes: u64,
}

impl Analysis {
    /// The best line, unless the game is over.
    pub fn best(&self) -> Option<&Line> {
        self.lines.first()
    }
}

/// A line of best play by both sides.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// Its worth to the side that begins it.
    pub score: Score,
    /// At least one action, all legal in turn.
    pub actions: Vec<Action>,
}
