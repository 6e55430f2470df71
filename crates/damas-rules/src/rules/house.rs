//! House rules: edits to a variant, by key and value.

use std::fmt;
use std::str::FromStr;

use super::Rules;
use crate::raw::{Geometry, Goal, Kings, Priority};
use crate::{Color, Variant, excerpt};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Capture {
    Forced,
    MayStop,
    Huff,
    Optional,
}

/// Declares each rule once: its key, the field of [`Rules`] that it edits, and its values.
macro_rules! house_rules {
    ($($(#[$doc:meta])* $rule:ident = $key:literal in $($field:ident).+ : $choices:tt)*) => {
        /// Something that a household may play differently.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum HouseRule {
            $($(#[$doc])* $rule,)*
        }

        impl HouseRule {
            /// Every house rule.
            pub const ALL: &'static [HouseRule] = &[$(HouseRule::$rule),*];

            /// The name that flags, JSON and PDN use.
            pub const fn key(self) -> &'static str {
                match self {
                    $(HouseRule::$rule => $key,)*
                }
            }

            /// The values that it takes. The first is Deluxe's.
            pub const fn values(self) -> &'static [&'static str] {
                match self {
                    $(HouseRule::$rule => house_rules!(@names $choices),)*
                }
            }

            fn set(self, rules: &mut Rules, index: usize) {
                match self {
                    $(HouseRule::$rule => rules.$($field).+ = house_rules!(@settings $choices)[index],)*
                }
            }

            fn index_in(self, rules: &Rules) -> Option<usize> {
                match self {
                    $(HouseRule::$rule => house_rules!(@settings $choices).iter().position(|&setting| setting == rules.$($field).+),)*
                }
            }
        }
    };
    (@names [$($name:literal => $setting:expr),*]) => { &[$($name),*] };
    (@settings [$($name:literal => $setting:expr),*]) => { [$($setting),*] };
}

house_rules! {
    /// How far capturing is compulsory.
    Capture = "capture" in capture:
        ["forced" => Capture::Forced, "may-stop" => Capture::MayStop, "huff" => Capture::Huff, "optional" => Capture::Optional]
    /// Whether a huff stands in place of the huffer's move.
    HuffUsesTurn = "huff-uses-turn" in huff_uses_turn: ["no" => false, "yes" => true]
    /// Whether men capture backward.
    MenCaptureBackward = "men-capture-backward" in forced_laws.men_capture_backward: ["no" => false, "yes" => true]
    /// How far kings move and capture.
    Kings = "kings" in forced_laws.kings:
        ["short" => Kings::Short, "long-capture" => Kings::LongCapture, "flying" => Kings::Flying, "flying-stop" => Kings::FlyingStop]
    /// Which of several captures must be chosen.
    Priority = "priority" in forced_laws.priority:
        ["free" => Priority::Free, "most" => Priority::Most, "most-then-kings" => Priority::MostThenKings]
    /// Who starts.
    First = "first" in first: ["white" => Color::White, "black" => Color::Black]
    /// The size of the board.
    Board = "board" in forced_laws.geometry: ["8" => Geometry::Eight, "10" => Geometry::Ten, "12" => Geometry::Twelve]
    /// Whether repetition, move limits and bare material draw.
    AutoDraw = "auto-draw" in auto_draw: ["yes" => true, "no" => false]
}

impl fmt::Display for HouseRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.key())
    }
}

/// Reads a [key](HouseRule::key) in any letter case.
impl FromStr for HouseRule {
    type Err = RulesError;

    fn from_str(key: &str) -> Result<Self, RulesError> {
        let found = HouseRule::ALL.iter().find(|rule| rule.key().eq_ignore_ascii_case(key.trim()));
        found.copied().ok_or_else(|| RulesError::UnknownKey { key: excerpt(key) })
    }
}

/// Why a house rule was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum RulesError {
    #[error("there is no house rule named {key:?}")]
    UnknownKey { key: String },
    #[error("{rule} cannot be {value:?}: it is one of {}", .rule.values().join(", "))]
    UnknownValue { rule: HouseRule, value: String },
    #[error("{variant} captures along ranks and files, and is played only on its own board")]
    FixedBoard { variant: Variant },
    #[error("the first king ends a game of {variant}, so no king ever moves")]
    KingsNeverMove { variant: Variant },
    #[error("{variant} is won by forcing the opponent to capture, so capturing must be compulsory")]
    CaptureMustBeCompulsory { variant: Variant },
}

impl Rules {
    /// These rules with one house rule set, both given as in `capture=huff`. Rules combine in any order.
    ///
    /// ```
    /// # use damas_rules::*;
    /// assert!(Rules::default().with_house_rule("capture", "huff")?.allows_huff());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_house_rule(self, key: &str, value: &str) -> Result<Rules, RulesError> {
        let rule: HouseRule = key.parse()?;
        let index = rule.values().iter().position(|known| known.eq_ignore_ascii_case(value.trim()));
        let index =
            index.ok_or_else(|| RulesError::UnknownValue { rule, value: excerpt(value) })?;
        if self.house_rule(rule) == Some(rule.values()[index]) {
            return Ok(self);
        }
        let mut edited = self;
        rule.set(&mut edited, index);

        let (variant, row) = (self.variant, self.row());
        match rule {
            HouseRule::Board if row.laws.straight_captures || !row.laws.geometry.is_chequered() => {
                Err(RulesError::FixedBoard { variant })
            }
            HouseRule::Kings if row.goal == Goal::FirstKing => {
                Err(RulesError::KingsNeverMove { variant })
            }
            HouseRule::Capture
                if row.goal == Goal::FirstWithNoMove
                    && matches!(edited.capture, Capture::Huff | Capture::Optional) =>
            {
                Err(RulesError::CaptureMustBeCompulsory { variant })
            }
            _ => Ok(edited),
        }
    }

    /// The value in force, or `None` where the variant has a law of its own, such as Italian priority.
    ///
    /// ```
    /// # use damas_rules::*;
    /// assert_eq!(Rules::new(Variant::Spanish).house_rule(HouseRule::Kings), Some("flying"));
    /// assert_eq!(Rules::new(Variant::Italian).house_rule(HouseRule::Priority), None);
    /// ```
    pub fn house_rule(&self, rule: HouseRule) -> Option<&'static str> {
        // The full board is eight squares wide too.
        let is_full_board = rule == HouseRule::Board && !self.forced_laws.geometry.is_chequered();
        let index = if is_full_board { 0 } else { rule.index_in(self)? };
        Some(rule.values()[index])
    }

    /// The house rules that differ from the variant, with their values.
    ///
    /// ```
    /// # use damas_rules::*;
    /// let rules = Rules::default().with_house_rule("board", "10")?;
    /// assert_eq!(rules.house_rules(), [(HouseRule::Board, "10")]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn house_rules(&self) -> Vec<(HouseRule, &'static str)> {
        let plain = Rules::new(self.variant);
        let edited =
            HouseRule::ALL.iter().filter(|&&rule| self.house_rule(rule) != plain.house_rule(rule));
        edited.filter_map(|&rule| Some((rule, self.house_rule(rule)?))).collect()
    }

    /// The same, as the keys and values that [`with_house_rule`](Rules::with_house_rule) takes, in any collection.
    ///
    /// ```
    /// # use damas_rules::*;
    /// let rules = Rules::default().with_house_rule("board", "10")?;
    /// let settings: Vec<(&str, &str)> = rules.house_settings();
    /// assert_eq!(settings, [("board", "10")]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn house_settings<K, V, C>(&self) -> C
    where
        K: From<&'static str>,
        V: From<&'static str>,
        C: FromIterator<(K, V)>,
    {
        self.house_rules()
            .into_iter()
            .map(|(rule, value)| (rule.key().into(), value.into()))
            .collect()
    }
}
