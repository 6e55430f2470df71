//! Why a position or a house rule is refused, in the user's words.

use damas_rules::{FenError, HouseRule, Rules, RulesError, SetupError, Square, Variant};

use crate::Language;

impl Language {
    pub fn fen_error(self, error: &FenError, rules: &Rules) -> String {
        let cause = match error {
            FenError::TooLong { limit } => self.format("fen-too-long", &[("limit", limit.into())]),
            FenError::Turn { text } => self.format("fen-turn", &[("text", text.into())]),
            FenError::Section { text } => self.format("fen-section", &[("text", text.into())]),
            FenError::Range { text } => self.format("fen-range", &[("text", text.into())]),
            FenError::SideTwice { color } => {
                self.format("fen-side-twice", &[("side", color.name().into())])
            }
            FenError::Square(error) => self.square_error(error),
            FenError::Setup(error) => self.setup_error(error, rules),
            _ => self.unworded(error),
        };
        self.format("fen-invalid", &[("cause", cause.into())])
    }

    pub fn setup_error(self, error: &SetupError, rules: &Rules) -> String {
        let naming = |square: &Square| [("square", rules.square_name(*square).into())];
        match error {
            SetupError::NoPieces => self.text("fen-no-pieces"),
            SetupError::SquareTwice { square } => self.format("fen-square-twice", &naming(square)),
            SetupError::UncrownedMan { square } => {
                self.format("fen-uncrowned-man", &naming(square))
            }
            SetupError::Square(error) => self.square_error(error),
            SetupError::TooManyRoutes(_) => self.too_many_routes(),
            _ => self.unworded(error),
        }
    }

    /// Says what is wrong with a house rule, and for a misspelt one, what was probably meant.
    pub fn rules_error(self, error: &RulesError) -> String {
        let naming = |variant: &Variant| [("variant", self.variant_name(*variant).into())];
        match error {
            RulesError::UnknownKey { key } => {
                let fault = self.format("refusal-unknown-rule", &[("name", key.into())]);
                let keys: Vec<_> = HouseRule::ALL.iter().map(|rule| rule.key()).collect();
                self.with_advice(fault, key, &keys)
            }
            RulesError::UnknownValue { rule, value } => {
                let arguments = [("rule", rule.key().into()), ("name", value.into())];
                self.with_advice(
                    self.format("refusal-unknown-value", &arguments),
                    value,
                    rule.values(),
                )
            }
            RulesError::FixedBoard { variant } => {
                self.format("refusal-fixed-board", &naming(variant))
            }
            RulesError::KingsNeverMove { variant } => {
                self.format("refusal-kings-never-move", &naming(variant))
            }
            RulesError::CaptureMustBeCompulsory { variant } => {
                self.format("refusal-capture-must-be-compulsory", &naming(variant))
            }
            _ => self.unworded(error),
        }
    }

    fn with_advice(self, fault: String, typed: &str, known: &[&str]) -> String {
        let suggestion = self.suggestion(typed, known.iter().map(|&name| name.to_owned()));
        let sentences = [Some(fault), suggestion, Some(self.choices(known))];
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}
