//! What is wrong with a game file, and what had to be assumed in it.

use damas_pdn::{Fault, Limit, ReadError, Remark};
use damas_rules::Variant;

use crate::Language;

impl Language {
    /// The game, the line and the cause.
    pub fn pdn_error(self, error: &ReadError) -> String {
        let cause = self.pdn_cause(error);
        if error.fault().concerns_the_file() {
            return cause;
        }
        let [game, line] = [error.game(), error.line()].map(|number| number.to_string().into());
        self.format("pdn-at", &[("game", game), ("line", line), ("cause", cause.into())])
    }

    pub fn pdn_cause(self, error: &ReadError) -> String {
        let rules = error.rules().copied().unwrap_or_default();
        let quoting = |id, text: &String| self.format(id, &[("text", text.into())]);
        let at_move = |number: &usize, text: &String, cause: String| {
            let arguments = [
                ("number", number.to_string().into()),
                ("text", text.into()),
                ("variant", self.variant_name(rules.variant()).into()),
                ("cause", cause.into()),
            ];
            self.format("pdn-illegal", &arguments)
        };
        match error.fault() {
            Fault::Binary => self.text("pdn-binary"),
            Fault::NoGames => self.text("pdn-no-games"),
            Fault::Exceeded(limit) => match limit_id(*limit) {
                Some(id) => self.format(id, &[("limit", limit.most().to_string().into())]),
                None => self.unworded(error.fault()),
            },
            Fault::UnclosedComment => self.text("pdn-unclosed-comment"),
            Fault::UnclosedVariation => self.text("pdn-unclosed-variation"),
            Fault::BadTag { text } => quoting("pdn-bad-tag", text),
            Fault::Unreadable { text } => quoting("pdn-unreadable", text),
            Fault::UnknownGameType { text } => quoting("pdn-unknown-game-type", text),
            Fault::HouseRules(cause) => self.rules_error(cause),
            Fault::Fen(cause) => self.fen_error(cause, &rules),
            Fault::Illegal { number, text, cause } => match error.partial() {
                Some(record) => {
                    at_move(number, text, self.refusal(cause, record[record.end()].position()))
                }
                None => self.unworded(error.fault()),
            },
            Fault::NoSuchMove { number, text } => {
                at_move(number, text, self.text("pdn-no-such-move"))
            }
            other => self.unworded(other),
        }
    }

    pub fn pdn_remark(self, remark: &Remark) -> String {
        let name = |variant: &Variant| self.variant_name(*variant);
        let at = |line: &u64| ("line", line.to_string());
        let (id, arguments) = match remark {
            Remark::VariantAssumed { assumed, others } => {
                let others = self.alternatives(others.iter().map(name));
                ("pdn-variant-assumed", vec![("variant", name(assumed)), ("others", others)])
            }
            Remark::VariantDiffers { found, usual } => {
                ("pdn-variant-differs", vec![("variant", name(found)), ("usual", name(usual))])
            }
            Remark::TurnAssumed { assumed } => {
                ("pdn-turn-assumed", vec![("side", assumed.name().to_owned())])
            }
            Remark::RouteAssumed { line, text, assumed } => (
                "pdn-route-assumed",
                vec![at(line), ("text", text.clone()), ("route", assumed.clone())],
            ),
            Remark::TextKept { line, text } => {
                ("pdn-text-kept", vec![at(line), ("text", text.clone())])
            }
            Remark::ScoreAssumed { line, text } => {
                ("pdn-score-assumed", vec![at(line), ("text", text.clone())])
            }
            Remark::VariationKept { line } => ("pdn-variation-kept", vec![at(line)]),
            Remark::MovesMissing { line } => ("pdn-moves-missing", vec![at(line)]),
            Remark::TagKept { line, text } => {
                ("pdn-tag-kept", vec![at(line), ("text", text.clone())])
            }
            Remark::ResultOverruled { written, result } => (
                "pdn-result-overruled",
                vec![("text", written.clone()), ("result", result.name().to_owned())],
            ),
            Remark::ResultsDiffer { taken, other } => {
                ("pdn-results-differ", vec![("taken", taken.clone()), ("other", other.clone())])
            }
            Remark::EncodingAssumed { encoding } => {
                ("pdn-encoding-assumed", vec![("encoding", encoding.to_string())])
            }
            Remark::LettersLost { encoding } => {
                ("pdn-letters-lost", vec![("encoding", encoding.to_string())])
            }
            other => return self.unworded(other),
        };
        let arguments: Vec<_> =
            arguments.into_iter().map(|(key, text)| (key, text.into())).collect();
        self.format(id, &arguments)
    }
}

fn limit_id(limit: Limit) -> Option<&'static str> {
    match limit {
        Limit::Bytes => Some("pdn-too-long"),
        Limit::Tags => Some("pdn-too-many-tags"),
        Limit::Items => Some("pdn-too-many-items"),
        Limit::Nesting => Some("pdn-too-deep"),
        Limit::Guesses => Some("pdn-too-ambiguous"),
        _ => None,
    }
}
