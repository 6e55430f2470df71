use std::cmp::Ordering;

use crate::Verdict;

/// What the endgame tables know of a position, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Entry {
    /// The result with best play.
    pub verdict: Verdict,
    /// The plies to the end when the winner hurries and the loser holds out. `None` for a draw,
    /// and where the table has no distance.
    pub plies: Option<u32>,
}

impl Entry {
    pub(super) const DRAW: Entry = Entry::without_distance(Verdict::Draw);

    pub(super) const fn without_distance(verdict: Verdict) -> Entry {
        Entry { verdict, plies: None }
    }

    /// A game that is won or lost already.
    pub(super) const fn over(verdict: Verdict) -> Entry {
        Entry { verdict, plies: Some(0) }
    }

    /// What a move that leads here is worth to the side that makes it.
    #[inline(always)]
    pub(super) fn a_ply_earlier(self) -> Entry {
        Entry { verdict: -self.verdict, plies: self.plies.map(|plies| plies + 1) }
    }

    /// Quick wins are greatest and quick losses least.
    #[inline(always)]
    pub(super) fn compare(&self, other: &Entry) -> Ordering {
        let by_length = self.plies.unwrap_or(u32::MAX).cmp(&other.plies.unwrap_or(u32::MAX));
        let is_win = self.verdict == Verdict::Win;
        self.verdict.cmp(&other.verdict).then(if is_win { by_length.reverse() } else { by_length })
    }
}
