use std::fmt;
use std::str::FromStr;

use crate::excerpt;

macro_rules! variants {
    ($($(#[$doc:meta])* $variant:ident = $name:literal,)*) => {
        /// A named game. [`Rules::new`](crate::Rules::new) gives its rules.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Variant {
            $($(#[$doc])* $variant,)*
        }

        impl Variant {
            /// Every variant, in the order in which a picker offers them.
            pub const ALL: &'static [Variant] = &[$(Variant::$variant),*];

            /// The lower-case English name that flags, JSON and PDN use.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Variant::$variant => $name,)*
                }
            }
        }
    };
}

variants! {
    /// Damas Gigantes Deluxe: English checkers in a mirror, White first, drawn when both are blocked.
    #[default]
    Deluxe = "deluxe",
    /// Flying kings; the most pieces, then the most kings.
    Spanish = "spanish",
    /// 10x10, flying kings, backward captures, the most pieces.
    International = "international",
    /// American checkers: short kings, free choice, Black first.
    English = "english",
    /// Short kings, which men never take, and four laws of priority.
    Italian = "italian",
    /// Spanish draughts on the dark squares.
    Portuguese = "portuguese",
    /// Free choice, and a man is crowned in the middle of a capture.
    Russian = "russian",
    /// International draughts on 8x8.
    Brazilian = "brazilian",
    /// Brazilian with free choice, Black first.
    Pool = "pool",
    /// Flying kings, which must capture before men.
    Czech = "czech",
    /// Eight men; kings land just behind their victims, which are lifted at once.
    Thai = "thai",
    /// International draughts on 12x12.
    Canadian = "canadian",
    /// 10x10 with captures along ranks and files too.
    Frisian = "frisian",
    /// Frisian with five men a side.
    Frysk = "frysk",
    /// Along ranks and files, on all 64 squares.
    Turkish = "turkish",
    /// International, won by the side with no move.
    Giveaway = "giveaway",
    /// International, won by the first king.
    Breakthrough = "breakthrough",
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Reads a [name](Variant::name) in any letter case.
impl FromStr for Variant {
    type Err = UnknownVariant;

    fn from_str(text: &str) -> Result<Self, UnknownVariant> {
        let found =
            Variant::ALL.iter().find(|variant| variant.name().eq_ignore_ascii_case(text.trim()));
        found.copied().ok_or_else(|| UnknownVariant { name: excerpt(text) })
    }
}

/// A name that no [`Variant`] has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no variant named {name:?}")]
#[non_exhaustive]
pub struct UnknownVariant {
    /// What was asked for.
    pub name: String,
}
