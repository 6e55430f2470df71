//! What the organiser chooses.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub const MOST_SWISS_ROUNDS: usize = 99;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum System {
    Swiss,
    RoundRobin,
    DoubleRoundRobin,
}

impl System {
    /// How often two players may meet.
    pub(crate) fn meetings(self) -> usize {
        if self == Self::DoubleRoundRobin { 2 } else { 1 }
    }

    /// The rounds that a round robin takes, or those suggested for a Swiss: one more than it takes
    /// to leave a single winner. Up to half the field, a legal round is sure to exist.
    pub fn rounds_for(self, players: usize) -> usize {
        let even = players.next_multiple_of(2).max(2);
        match self {
            Self::Swiss => (even.next_power_of_two().ilog2() as usize + 1).min(even / 2),
            _ => (even - 1) * self.meetings(),
        }
    }

    /// In a round robin, those who tie have the same Solkoff.
    pub fn usual_tiebreaks(self) -> Vec<Tiebreak> {
        use Tiebreak::{DirectEncounter, MedianSolkoff, Solkoff, SonnebornBerger, Wins};
        match self {
            Self::Swiss => vec![Solkoff, MedianSolkoff, SonnebornBerger, DirectEncounter, Wins],
            _ => vec![DirectEncounter, SonnebornBerger, Wins],
        }
    }
}

/// The points for a win, a draw and a loss.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub enum Scoring {
    #[default]
    #[serde(rename = "2-1-0")]
    TwoForAWin,
    #[serde(rename = "1-0.5-0", alias = "1-½-0")]
    OneForAWin,
}

impl Scoring {
    pub fn points(self, halves: u32) -> f64 {
        f64::from(halves) * if self == Self::TwoForAWin { 1.0 } else { 0.5 }
    }

    pub fn tiebreak(self, tiebreak: Tiebreak, value: u32) -> f64 {
        match tiebreak {
            Tiebreak::Wins => value.into(),
            // A product of two scores.
            Tiebreak::SonnebornBerger => self.points(value) * self.points(1),
            _ => self.points(value),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Tiebreak {
    /// The sum of the opponents' points.
    Solkoff,
    /// The same without the best and the worst.
    MedianSolkoff,
    /// The same without the worst.
    TruncatedSolkoff,
    /// Each opponent's points, times the points scored against them.
    SonnebornBerger,
    /// The points scored among those still tied, if they have all met.
    DirectEncounter,
    /// Games won at the board.
    Wins,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Format {
    pub system: System,
    /// A round robin works out its own.
    pub swiss_rounds: usize,
    pub scoring: Scoring,
    pub tiebreaks: Vec<Tiebreak>,
}

impl Format {
    pub fn usual(system: System, players: usize) -> Self {
        Self {
            system,
            swiss_rounds: System::Swiss.rounds_for(players),
            scoring: Scoring::default(),
            tiebreaks: system.usual_tiebreaks(),
        }
    }
}
