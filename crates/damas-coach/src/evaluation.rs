use damas_engine::{Score, Verdict};
use damas_rules::Color;

/// The lead, in hundredths of a man, that multiplies the odds of winning by e. People convert a
/// lead less surely than the engine does: on this curve one man is worth four points in five.
const LEAD_FOR_ODDS_OF_E: f64 = 70.0;

/// Who stands better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evaluation {
    /// White's lead in hundredths of a man.
    Estimate(i32),
    /// `moves` counts the winner's moves to the end, where that is known: 0 once the game is over.
    Won {
        by: Color,
        moves: Option<u32>,
    },
    Drawn,
}

impl Evaluation {
    /// From a search with `turn` to move.
    pub fn of_score(score: Score, turn: Color) -> Evaluation {
        let moves = score.plies_to_end().map(|plies| plies.div_ceil(2).max(1));
        match score.proven() {
            Some(Verdict::Win) => Self::Won { by: turn, moves },
            Some(Verdict::Loss) => Self::Won { by: !turn, moves },
            Some(Verdict::Draw) => Self::Drawn,
            None if turn == Color::White => Self::Estimate(score.hundredths()),
            None => Self::Estimate(-score.hundredths()),
        }
    }

    pub fn of_finished_game(winner: Option<Color>) -> Evaluation {
        winner.map_or(Self::Drawn, |by| Self::Won { by, moves: Some(0) })
    }

    /// A side's winning chances, from 0 to 1. A draw counts as half.
    pub fn chances(self, side: Color) -> f64 {
        let white = match self {
            Self::Estimate(lead) => 1.0 / (1.0 + (-f64::from(lead) / LEAD_FOR_ODDS_OF_E).exp()),
            Self::Won { by, .. } => f64::from(by == Color::White),
            Self::Drawn => 0.5,
        };
        if side == Color::White { white } else { 1.0 - white }
    }

    /// Orders evaluations for a side, decided ones too: a quicker win or a slower loss is better.
    pub fn rank(self, side: Color) -> i64 {
        const WIN: i64 = 1 << 40;
        let white = match self {
            Self::Estimate(lead) => lead.into(),
            Self::Won { by, moves } => {
                let win = WIN - i64::from(moves.unwrap_or(u32::MAX));
                if by == Color::White { win } else { -win }
            }
            Self::Drawn => 0,
        };
        if side == Color::White { white } else { -white }
    }

    pub fn is_won_by(self, side: Color) -> bool {
        matches!(self, Self::Won { by, .. } if by == side)
    }
}
