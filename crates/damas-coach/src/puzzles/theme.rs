use damas_rules::raw::Goal;
use damas_rules::{Game, Position, Reason};
use serde::{Deserialize, Serialize};

use crate::Balance;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    /// Ends up taking more than it gave, or picks the capture that takes several.
    Shot,
    /// Goes two pieces down, or gives a piece that the next move does not win back.
    Sacrifice,
    Crowning,
    /// Leaves the opponent no move, or none that keeps his pieces.
    Block,
    /// No more pieces than the board has ranks.
    Ending,
}

impl Theme {
    pub const ALL: [Theme; 5] =
        [Self::Shot, Self::Sacrifice, Self::Crowning, Self::Block, Self::Ending];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Shot => "shot",
            Self::Sacrifice => "sacrifice",
            Self::Crowning => "crowning",
            Self::Block => "block",
            Self::Ending => "ending",
        }
    }

    pub fn named(name: &str) -> Option<Theme> {
        Self::ALL.into_iter().find(|theme| theme.name() == name)
    }

    /// The themes of a solution that has been played out.
    pub fn all_in(solution: &Game) -> Vec<Theme> {
        Self::ALL.into_iter().filter(|theme| theme.is_in(solution)).collect()
    }

    fn is_in(self, solution: &Game) -> bool {
        let (start, solver) = (solution.start(), solution.start().turn());
        let balance = |position: &Position| Balance::between(start, position, solver);
        let mut own = solution
            .history()
            .filter(|played| played.by == solver)
            .filter_map(|played| Some((played.before, played.action.as_move()?, played.after)));
        match self {
            // Taking and blocking win nothing where the aim is to be left with no move.
            Self::Shot | Self::Block if start.rules().goal() == Goal::FirstWithNoMove => false,
            Self::Shot => {
                let end = balance(solution.position());
                end.pieces() > 0
                    && (end.gives > 0 || own.any(|(_, played, _)| played.captured().len() > 1))
            }
            Self::Sacrifice => own.any(|(before, played, _)| match balance(before).pieces() {
                ..=-2 => true,
                -1 => !played.is_capture(),
                _ => false,
            }),
            Self::Crowning => own.any(|(_, played, _)| played.crowns()),
            Self::Block => {
                solution.outcome().is_some_and(|outcome| outcome.reason == Reason::Blocked)
                    || own.any(|(_, _, after)| must_walk_into_capture(after))
            }
            Self::Ending => start.pieces().count() <= usize::from(start.rules().size()),
        }
    }
}

/// Whether the side to move is in no danger as it stands, but is in danger after any move.
fn must_walk_into_capture(position: &Position) -> bool {
    let passed = Position::from_pieces(*position.rules(), !position.turn(), position.pieces());
    let moves = position.moves();
    !position.can_capture()
        && passed.is_ok_and(|passed| !passed.can_capture())
        && !moves.is_empty()
        && moves.iter().all(|played| position.play(played).can_capture())
}
