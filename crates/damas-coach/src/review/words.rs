//! A review in plain words.

use damas_rules::{Color, Rules};
use damas_text::Language;

use super::{Fault, Reason, Review, Verdict};
use crate::tactic::with_hauls;

impl Verdict {
    pub fn label(self, language: Language) -> String {
        language.format("review-verdict", &[("verdict", self.name().into())])
    }
}

impl Reason {
    /// "Permite un golpe: entregan una ficha y comen tres."
    pub fn sentence(self, language: Language) -> String {
        match self {
            Reason::Allows(tactic) => tactic.sentence("review-allows", language),
            Reason::Misses(tactic) => tactic.sentence("review-misses", language),
            Reason::FallsShort { gives, takes } if gives.is_empty() => {
                with_hauls("review-falls-short", gives, takes, language)
            }
            Reason::FallsShort { gives, takes } => {
                with_hauls("review-falls-short-of-exchange", gives, takes, language)
            }
            Reason::Trades { gives, takes } => with_hauls("review-trades", gives, takes, language),
            Reason::Draws => language.text("review-draws"),
            Reason::Drifts => language.text("review-drifts"),
            Reason::Worsens => language.text("review-worsens"),
        }
    }

    /// What to tell a player who is about to do it, if it is something that they would suffer.
    pub fn warning(self, language: Language) -> Option<String> {
        let Reason::Allows(tactic) = self else { return None };
        Some(tactic.sentence("warning", language))
    }
}

impl Fault {
    /// The verdict, the reason and the better action.
    pub fn comment(&self, rules: &Rules, language: Language) -> String {
        let better = self.explanation.better.first().map(|action| action.notation(rules));
        let arguments = [
            ("verdict", self.verdict.label(language).into()),
            ("reason", self.explanation.reason.sentence(language).into()),
            ("better", better.unwrap_or_default().into()),
        ];
        language.format("review-comment", &arguments)
    }
}

impl Review {
    /// One side's accuracy and faults.
    pub fn summary(&self, side: Color, language: Language) -> String {
        let name = ("side", language.side_name(side).into());
        let Some(accuracy) = self.accuracy(side) else {
            return language.format("review-summary-forced", &[name]);
        };
        let [inaccuracies, mistakes, blunders] =
            Verdict::ALL.map(|verdict| (verdict.name(), self.count(side, verdict).into()));
        let arguments = [name, ("accuracy", accuracy.into()), inaccuracies, mistakes, blunders];
        language.format("review-summary", &arguments)
    }
}
