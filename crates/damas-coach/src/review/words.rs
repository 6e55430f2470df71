//! A review in plain words.

use damas_rules::{Color, Rules};
use damas_text::Language;

use super::{Fault, Reason, Review, Tactic, Verdict};

impl Verdict {
    pub fn label(self, language: Language) -> String {
        language.format("review-verdict", &[("verdict", self.name().into())])
    }
}

impl Reason {
    /// "Permite un golpe: entregan una ficha y comen tres."
    pub fn sentence(self, language: Language) -> String {
        let (deed, tactic) = match self {
            Reason::Allows(tactic) => ("allows", tactic),
            Reason::Misses(tactic) => ("misses", tactic),
            Reason::Worsens => return language.text("review-worsens"),
        };
        let (name, gives, takes) = match tactic {
            Tactic::Huff => ("huff", 0, 0),
            Tactic::Demand => ("demand", 0, 0),
            Tactic::Capture { takes } => ("capture", 0, takes),
            Tactic::Shot { gives, takes } => ("shot", gives, takes),
            Tactic::Exchange { gives, takes } => ("exchange", gives, takes),
            Tactic::Threat { wins } => ("threat", 0, wins),
            Tactic::KingTrap => ("king-trap", 0, 0),
            Tactic::Crowning => ("crowning", 0, 0),
            Tactic::Win { moves } => {
                let moves = [("moves", moves.unwrap_or(0).into())];
                return language.format(&format!("review-{deed}-win"), &moves);
            }
        };
        let number = |count: i32| language.format("review-number", &[("count", count.into())]);
        let pieces = |count: i32| {
            let arguments = [("count", count.into()), ("number", number(count).into())];
            language.format("review-pieces", &arguments)
        };
        let arguments = [
            ("given", pieces(gives).into()),
            ("taken", pieces(takes).into()),
            ("gives", number(gives).into()),
            ("takes", number(takes).into()),
        ];
        language.format(&format!("review-{deed}-{name}"), &arguments)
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
