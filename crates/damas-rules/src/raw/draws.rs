//! Draws that need no agreement: repetition, move limits and bare material.

use super::{Bits, Board, Generator, Geometry, MoveStack, RawMove};
use crate::Color;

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

/// Material that starts a count. "Against a king" is always against one lone king.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Ending {
    UpToTwoPiecesAgainstKing,
    TwoKingsAgainstKing,
    ThreePiecesAgainstKing,
    ThreePiecesAgainstKingOnLongDiagonal,
    ThreeKingsAgainstKing,
    /// The Spanish "forzosa". Once begun, its count runs on though the kings leave the diagonal.
    ThreeKingsOnLongDiagonalAgainstKing,
    ThreeOrMoreKingsAgainstKing,
    /// Both sides have kings, with so many pieces in all. A crowning starts the count again.
    KingsOnBothSides {
        fewest: u32,
        most: u32,
    },
}

/// Material that draws on the spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum MaterialDraw {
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
                    pieces.count() == 3 && (weak & diagonal).any()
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
    /// Whether no count has run further than in `other`.
    pub fn is_within(self, other: DrawCounts) -> bool {
        self.quiet <= other.quiet
            && self.endings.iter().zip(other.endings).all(|(&own, others)| own <= others)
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
        if played.captured.any() {
            return next;
        }
        if before.kings.has(played.from) {
            next.quiet = counts.quiet.saturating_add(1);
        }
        if before.kings_of(Color::White).is_empty() || before.kings_of(Color::Black).is_empty() {
            return next;
        }
        for (index, &(ending, _)) in self.endings.iter().enumerate() {
            let runs = match ending {
                Ending::ThreeKingsOnLongDiagonalAgainstKing => {
                    counts.endings[index] > 0 || ending.is_on(geometry, before)
                }
                Ending::KingsOnBothSides { .. } if played.crowns => false,
                _ => ending.is_on(geometry, before) && ending.is_on(geometry, after),
            };
            if runs {
                next.endings[index] = counts.endings[index].saturating_add(1);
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
    pub fn is_bare_material<B: Bits>(&self, generator: &Generator<B>, board: &Board<B>) -> bool {
        let Some(material) = self.material else { return false };
        Color::ALL.iter().all(|&color| board.pieces[color].count() == 1)
            && match material {
                MaterialDraw::OnePieceEach => true,
                MaterialDraw::KingAgainstKing => {
                    board.kings == board.occupied() && !capture_is_coming(generator, board)
                }
            }
    }
}

#[cold]
fn capture_is_coming<B: Bits>(generator: &Generator<B>, board: &Board<B>) -> bool {
    let mut stack = MoveStack::default();
    generator.push_moves(board, &mut stack);
    generator.can_capture(board)
        || stack
            .moves
            .iter()
            .all(|&step| generator.can_capture(&board.play(generator.laws(), step)))
}
