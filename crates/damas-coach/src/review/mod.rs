//! Judging every action of a game by the winning chances that it lost.

mod accuracy;
mod explanation;
mod record;
mod reviewer;
mod words;

use damas_rules::{Action, Color};
pub use explanation::{Explanation, Reason};
pub use record::RecordReview;
pub use reviewer::Reviewer;

use crate::Evaluation;

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub start: Evaluation,
    /// One for each action, huffs and demands included.
    pub judgements: Vec<Judgement>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    pub by: Color,
    pub played: Action,
    /// `played` itself, unless something better was found.
    pub best: Action,
    /// Whether nothing else was legal.
    pub was_forced: bool,
    /// The player's winning chances that it threw away, from 0 to 1.
    pub loss: f64,
    pub after: Evaluation,
    pub fault: Option<Fault>,
    /// For an action that gives pieces away in a game so far decided that it loses no chances.
    pub remark: Option<Explanation>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub verdict: Verdict,
    pub explanation: Explanation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Verdict {
    pub const ALL: [Verdict; 3] = [Self::Inaccuracy, Self::Mistake, Self::Blunder];

    pub fn of_loss(loss: f64) -> Option<Verdict> {
        Self::ALL.into_iter().rfind(|verdict| loss >= verdict.least_loss())
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }

    const fn least_loss(self) -> f64 {
        match self {
            Self::Inaccuracy => 0.09,
            Self::Mistake => 0.16,
            Self::Blunder => 0.26,
        }
    }
}

/// A side with no better chances than these has all but lost.
const HOPELESS: f64 = 0.15;

impl Judgement {
    /// Whether the game was all but lost whatever was played, so that no action deserves praise.
    pub fn was_hopeless(&self) -> bool {
        self.after.chances(self.by) + self.loss <= HOPELESS
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.fault.as_ref().map(|fault| fault.verdict)
    }
}

impl Review {
    pub fn count(&self, side: Color, verdict: Verdict) -> usize {
        self.judgements_of(side).filter(|judgement| judgement.verdict() == Some(verdict)).count()
    }

    fn judgements_of(&self, side: Color) -> impl Iterator<Item = &Judgement> {
        self.judgements.iter().filter(move |judgement| judgement.by == side)
    }
}
