//! Draws that need no agreement: repetition, move limits and bare material.

use super::{Bits, Board, Generate, Geometry, MoveStack, RawMove};
use crate::{Color, Ending};

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct DrawRules {
    /// The occurrence of a position that draws.
    pub repetitions: Option<u8>,
    /// Plies running with no capture and no man moved.
    pub quiet_plies: Option<u8>,
    /// Endings that must be won within so many plies.
    pub(crate) endings: &'static [(Ending, u8)],
    pub(crate) material: Option<MaterialDraw>,
}

const MOST_ENDINGS: usize = 5;

/// Material that draws on the spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum MaterialDraw {
    /// Unless a capture is on.
    OnePieceEach,
    /// Unless a capture is on or unavoidable.
    KingAgainstKing,
}

impl Ending {
    fn is_on<B: Bits>(self, geometry: Geometry, board: &Board<B>) -> bool {
        if Color::ALL.iter().any(|&color| board.kings_of(color).is_empty()) {
            return false;
        }
        let diagonal = geometry.long_diagonal::<B>();
        Color::ALL.iter().any(|&strong| {
            let (pieces, kings, weak) =
                (board.pieces[strong], board.kings_of(strong), board.pieces[!strong]);
            let against_king = weak.without_first().is_empty();
            let only_kings = |count| pieces == kings && kings.count() == count;
            match self {
                Ending::KingsOnBothSides { fewest, most } => {
                    (fewest..=most).contains(&board.occupied().count())
                }
                _ if !against_king => false,
                Ending::UpToTwoPiecesAgainstKing => pieces.count() <= 2,
                Ending::TwoKingsAgainstKing => only_kings(2),
                Ending::ThreePiecesAgainstKing => pieces.count() == 3,
                Ending::ThreePiecesAgainstKingOnLongDiagonal => {
                    pieces.count() == 3 && (weak & diagonal).any() && (pieces & diagonal).is_empty()
                }
                Ending::ThreeKingsAgainstKing => only_kings(3),
                Ending::ThreeKingsOnLongDiagonalAgainstKing => {
                    only_kings(3) && (kings & diagonal).any()
                }
                Ending::ThreeOrMoreKingsAgainstKing => kings.count() >= 3,
            }
        })
    }
}

/// How far each count toward a draw has run, in plies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DrawCounts {
    pub quiet: u8,
    endings: [u8; MOST_ENDINGS],
}

impl DrawCounts {
    /// Whether the count of some ending has begun.
    #[inline(always)]
    pub fn is_in_ending(self) -> bool {
        self.endings != [0; MOST_ENDINGS]
    }
}

impl DrawRules {
    pub const NONE: DrawRules =
        DrawRules { repetitions: None, quiet_plies: None, endings: &[], material: None };

    /// The counts once `played` has turned `before` into `after`.
    #[inline(always)]
    pub fn count<B: Bits>(
        &self,
        geometry: Geometry,
        counts: DrawCounts,
        before: &Board<B>,
        played: RawMove<B>,
        after: &Board<B>,
    ) -> DrawCounts {
        let mut next = DrawCounts::default();
        if played.captured.is_empty() && before.kings.has(played.from) {
            next.quiet = counts.quiet.saturating_add(1);
        }
        let lacks_kings = Color::ALL.iter().any(|&color| before.kings_of(color).is_empty());
        if lacks_kings && !counts.is_in_ending() {
            return next;
        }
        for (index, &(ending, _)) in self.endings.iter().enumerate() {
            let runs = match ending {
                _ if ending.runs_on() => {
                    counts.endings[index] > 0 || ending.is_on(geometry, before)
                }
                _ if played.captured.any() => false,
                Ending::KingsOnBothSides { .. } if played.crowns => false,
                _ => ending.is_on(geometry, before) && ending.is_on(geometry, after),
            };
            if runs {
                next.endings[index] = counts.endings[index].saturating_add(1);
            }
        }
        next
    }

    /// The counts after a huff. Those that run on through a capture run on through it too.
    pub(crate) fn count_huff(&self, counts: DrawCounts, uses_turn: bool) -> DrawCounts {
        let mut next = DrawCounts::default();
        for (index, &(ending, _)) in self.endings.iter().enumerate() {
            if ending.runs_on() && counts.endings[index] > 0 {
                next.endings[index] = counts.endings[index].saturating_add(uses_turn.into());
            }
        }
        next
    }

    /// Whether a count has reached its limit.
    #[inline(always)]
    pub fn limit_reached(&self, counts: DrawCounts) -> bool {
        self.quiet_plies.is_some_and(|limit| counts.quiet >= limit)
            || self.endings.iter().zip(counts.endings).any(|(&(_, limit), count)| count >= limit)
    }

    /// The fewest plies in which any count could reach its limit, whatever is played. `None` if there are no limits.
    pub fn plies_to_spare(&self, counts: DrawCounts) -> Option<u8> {
        let endings = self
            .endings
            .iter()
            .zip(counts.endings)
            .map(|(&(_, limit), count)| limit.saturating_sub(count));
        endings.chain(self.quiet_plies.map(|limit| limit.saturating_sub(counts.quiet))).min()
    }

    #[inline(always)]
    pub fn is_bare_material<G: Generate>(&self, generator: &G, board: &Board<G::Bits>) -> bool {
        let Some(material) = self.material else { return false };
        Color::ALL.iter().all(|&color| board.pieces[color].count() == 1)
            && match material {
                MaterialDraw::OnePieceEach => !generator.can_capture(board),
                MaterialDraw::KingAgainstKing => {
                    board.kings == board.occupied() && !capture_is_coming(generator, board)
                }
            }
    }
}

#[cold]
fn capture_is_coming<G: Generate>(generator: &G, board: &Board<G::Bits>) -> bool {
    let mut stack = MoveStack::default();
    generator.push_moves(board, &mut stack);
    generator.can_capture(board)
        || stack
            .moves
            .iter()
            .all(|&step| generator.can_capture(&board.play(generator.laws(), step)))
}
