//! What a position is worth to the side to move.

/// The search's unit of score, in which a man is worth [`MAN`].
pub(crate) type Value = i32;

pub(crate) const MAN: Value = 256;
/// The lead that multiplies the odds of winning by e.
pub const LOGIT: i32 = 100;
pub(crate) const DRAW: Value = 0;
/// No evaluation is higher.
pub(crate) const HIGHEST_ESTIMATE: Value = 20_000;
/// A win by the endgame tables, which a move limit may yet draw.
pub(crate) const TABLE_WIN: Value = 25_000;
/// Winning now. Each ply to the end costs one.
pub(crate) const WIN: Value = 32_000;
/// Values beyond this are wins with a known distance.
pub(crate) const SLOWEST_WIN: Value = 30_000;
pub(crate) const INFINITE: Value = WIN + 1;

/// Whether a value is known, not estimated.
pub(crate) const fn is_decisive(value: Value) -> bool {
    value.abs() > HIGHEST_ESTIMATE
}

/// The result with best play, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Verdict {
    /// It loses.
    Loss,
    /// Neither side can win.
    Draw,
    /// It wins.
    Win,
}

impl Verdict {
    /// `win`, `draw` or `loss`.
    pub const fn name(self) -> &'static str {
        match self {
            Verdict::Loss => "loss",
            Verdict::Draw => "draw",
            Verdict::Win => "win",
        }
    }
}

/// The same result for the other side.
impl std::ops::Neg for Verdict {
    type Output = Verdict;

    fn neg(self) -> Verdict {
        match self {
            Verdict::Loss => Verdict::Win,
            Verdict::Draw => Verdict::Draw,
            Verdict::Win => Verdict::Loss,
        }
    }
}

/// An estimate or a proven result, for the side to move. Better scores compare greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score {
    value: Value,
    proven: Option<Verdict>,
}

impl Score {
    pub(crate) fn of(value: Value) -> Score {
        let proven = (value.abs() > SLOWEST_WIN).then_some(if value > 0 {
            Verdict::Win
        } else {
            Verdict::Loss
        });
        Score { value, proven }
    }

    pub(crate) fn proven_as(verdict: Verdict, value: Value) -> Score {
        Score { value, proven: Some(verdict) }
    }

    pub(crate) fn value(self) -> Value {
        self.value
    }

    /// The lead in hundredths of a man. A won or lost game is beyond 7,800 either way.
    pub fn hundredths(self) -> i32 {
        self.value * 100 / MAN
    }

    /// The expected result, from 0 for a sure loss to 1 for a sure win, on the curve that the evaluation is fitted to.
    pub fn winning_chances(self) -> f64 {
        1.0 / (1.0 + (-f64::from(self.value) / f64::from(LOGIT)).exp())
    }

    /// The result, where the search or the endgame tables have proven it.
    pub fn proven(self) -> Option<Verdict> {
        self.proven
    }

    /// The plies to the end of a proven win or loss, where they are known. The tables of up to
    /// four pieces give the quickest win; a search gives the quickest that it has found.
    ///
    /// ```
    /// # use damas_engine::{Engine, Limits};
    /// # use damas_rules::{Game, Position, Rules};
    /// let game = Game::new(Position::from_fen(Rules::default(), "W:W10:B14")?);
    /// let score = Engine::new().analyze(&game, &Limits::default()).lines[0].score;
    /// assert_eq!(score.plies_to_end(), Some(1));
    /// assert!(score.winning_chances() > 0.99);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn plies_to_end(self) -> Option<u32> {
        (self.value.abs() > SLOWEST_WIN).then(|| (WIN - self.value.abs()).unsigned_abs())
    }
}

/// The same score for the other side.
impl std::ops::Neg for Score {
    type Output = Score;

    fn neg(self) -> Score {
        Score { value: -self.value, proven: self.proven.map(|verdict| -verdict) }
    }
}
