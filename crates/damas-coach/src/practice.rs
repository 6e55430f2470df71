//! One's own mistakes as exercises: their kinds, and when each comes back.

use crate::Tactic;
use crate::review::Reason;

/// The days of rest after each success in a row. One more, and the exercise is learnt.
const RESTS: [u32; 4] = [1, 3, 7, 21];

/// The names of the kinds of mistake. They are stored, so they never change.
pub const KINDS: [&str; 7] =
    ["loose-piece", "shot", "missed-gain", "crowning", "ending", "huff", "position"];

pub fn kind_of(reason: Reason) -> &'static str {
    let [loose_piece, shot, missed_gain, crowning, ending, huff, position] = KINDS;
    match reason {
        Reason::Allows(tactic) | Reason::Misses(tactic) => match tactic {
            Tactic::Huff { .. } | Tactic::Demand => huff,
            Tactic::Crowning => crowning,
            Tactic::Win { .. } => ending,
            _ if reason.is_miss() => missed_gain,
            Tactic::Shot { .. } => shot,
            _ => loose_piece,
        },
        Reason::FallsShort { .. } => missed_gain,
        Reason::Draws => ending,
        Reason::Trades { .. } | Reason::Drifts | Reason::Worsens => position,
    }
}

/// Where an exercise stands. Days are the player's own, counted from 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Schedule {
    /// Successes in a row.
    pub streak: u32,
    /// `None` before it is taken up, and once it is learnt.
    pub due_day: Option<u32>,
}

impl Schedule {
    /// Solving it before its day counts for nothing, so the same attempt may be told twice.
    #[must_use]
    pub fn after(self, is_solved: bool, today: u32) -> Schedule {
        let is_early = self.due_day.map_or(self.streak > 0, |day| day > today);
        let rest = |streak: u32| RESTS.get(streak as usize).map(|&days| today.saturating_add(days));
        match (is_solved, is_early) {
            (true, true) => self,
            (true, false) => Schedule { streak: self.streak + 1, due_day: rest(self.streak) },
            (false, _) => Schedule { streak: 0, due_day: rest(0) },
        }
    }
}
