mod draw_rule;
mod house;
mod rows;
mod squares;

use std::ops::Range;

pub use draw_rule::{DrawRule, Ending};
use house::Capture;
pub use house::{HouseRule, RulesError};
use rows::{Row, Setup};

use crate::raw::{DrawRules, Duty, Goal, Laws};
use crate::{Color, Variant};

/// A variant with any house rules on top: all that decides how a game is played and written.
///
/// ```
/// use damas_rules::{Rules, Variant};
///
/// let rules = Rules::new(Variant::Deluxe).with_house_rule("board", "10")?;
/// assert_eq!(rules.size(), 10);
/// assert!(Rules::new(Variant::Turkish).with_house_rule("board", "10").is_err());
/// # Ok::<(), damas_rules::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    variant: Variant,
    /// With every capture forced; `capture` says how far that is relaxed.
    forced_laws: Laws,
    capture: Capture,
    huff_uses_turn: bool,
    first: Color,
    auto_draw: bool,
}

impl Rules {
    /// A variant as its rulebook has it.
    ///
    /// ```
    /// # use damas_rules::*;
    /// let rules = Rules::new("english".parse()?);
    /// assert_eq!((rules.size(), rules.first_mover()), (8, Color::Black));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn new(variant: Variant) -> Rules {
        let row = rows::row(variant);
        Rules {
            variant,
            forced_laws: row.laws,
            capture: Capture::Forced,
            huff_uses_turn: false,
            first: row.first,
            auto_draw: true,
        }
    }

    /// The variant under the house rules.
    pub const fn variant(&self) -> Variant {
        self.variant
    }

    /// The number of files, and of ranks.
    pub const fn size(&self) -> u8 {
        self.forced_laws.geometry.size()
    }

    /// Who moves first from the starting position.
    pub const fn first_mover(&self) -> Color {
        self.first
    }

    /// Whether the pieces stand on the light squares, as in Spain.
    pub const fn is_on_light_squares(&self) -> bool {
        self.row().on_light_squares
    }

    /// Whether a missed capture is allowed, and may be answered by a huff or a demand.
    pub const fn allows_huff(&self) -> bool {
        matches!(self.capture, Capture::Huff)
    }

    /// Which occurrence of a position draws, if any does.
    pub const fn repetition_limit(&self) -> Option<u8> {
        self.draws().repetitions
    }

    /// How many plies running with no capture and no man moved draw, if any number does.
    pub const fn quiet_ply_limit(&self) -> Option<u8> {
        self.draws().quiet_plies
    }

    #[inline]
    const fn row(&self) -> &'static Row {
        rows::row(self.variant)
    }

    /// The ranks that a side fills at the start, counted from its own edge.
    pub(crate) fn starting_ranks(&self) -> Range<u8> {
        match self.row().setup {
            Setup::LeavingEmpty(ranks) => 0..(self.size() - ranks) / 2,
            Setup::BackRow => 0..1,
            Setup::SecondAndThirdRows => 1..3,
        }
    }

    pub(crate) const fn forced_laws(&self) -> Laws {
        self.forced_laws
    }

    /// The laws of what a player may do, offences included.
    #[inline]
    pub(crate) const fn laws(&self) -> Laws {
        let duty = match self.capture {
            Capture::Forced => Duty::Forced,
            Capture::MayStop => Duty::MayStop,
            Capture::Huff | Capture::Optional => Duty::Optional,
        };
        Laws { duty, ..self.forced_laws }
    }

    pub(crate) const fn huff_uses_turn(&self) -> bool {
        self.huff_uses_turn
    }

    /// The laws of best play. An offence never gains, since a demand restores the forced game.
    #[doc(hidden)]
    pub const fn search_laws(&self) -> Laws {
        if self.allows_huff() { self.forced_laws } else { self.laws() }
    }

    #[doc(hidden)]
    pub const fn goal(&self) -> Goal {
        self.row().goal
    }

    #[doc(hidden)]
    pub const fn draws(&self) -> &'static DrawRules {
        if self.auto_draw { &self.row().draws } else { &DrawRules::NONE }
    }
}

/// Deluxe, with no house rules.
impl Default for Rules {
    fn default() -> Rules {
        Rules::new(Variant::default())
    }
}

impl From<Variant> for Rules {
    fn from(variant: Variant) -> Rules {
        Rules::new(variant)
    }
}
