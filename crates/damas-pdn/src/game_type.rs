//! How PDN names each variant, and writes its captures and results.

use damas_rules::{Color, Rules, Variant};

/// A variant's row in the standard's table of game types.
#[derive(Clone, Copy)]
pub(crate) struct GameType {
    number: u8,
    /// `N` or `A` and the corner of the first square, then 1 where a1 is not played on.
    notation: &'static str,
}

impl GameType {
    pub fn of(variant: Variant) -> GameType {
        use Variant::*;
        let (number, notation) = match variant {
            English => (21, "N1,0"),
            Deluxe => (21, "N1,1"),
            Italian => (22, "N2,1"),
            Pool => (23, "N1,0"),
            Spanish => (24, "N1,1"),
            Russian => (25, "A0,0"),
            Brazilian => (26, "A0,0"),
            Canadian => (27, "N2,0"),
            Portuguese => (28, "N1,1"),
            Czech => (29, "A0,0"),
            Turkish => (30, "A0,0"),
            Thai => (31, "N2,0"),
            Frisian | Frysk => (40, "N2,0"),
            Breakthrough => (96, "N2,0"),
            Giveaway => (98, "N2,0"),
            _ => (20, "N2,0"),
        };
        GameType { number, notation }
    }

    /// The value of the GameType tag.
    pub fn tag(rules: &Rules) -> String {
        let GameType { number, notation } = GameType::of(rules.variant());
        let first = if usual_first_mover(rules) == Color::White { 'W' } else { 'B' };
        format!("{number},{first},{size},{size},{notation}", size = rules.size())
    }

    /// The variant that a GameType tag names, and the first mover if it gives one.
    pub fn parse(tag: &str) -> Option<(Variant, Option<Color>)> {
        const FRYSK_ON_LIDRAUGHTS: u8 = 97;
        let fields: Vec<&str> = tag.split(',').map(str::trim).collect();
        let first = match fields.get(1).copied() {
            Some("W" | "w") => Some(Color::White),
            Some("B" | "b") => Some(Color::Black),
            _ => None,
        };
        let variant = match (fields[0].parse().ok()?, first, fields.get(5)) {
            (21, Some(Color::White), Some(&"1")) => Variant::Deluxe,
            (FRYSK_ON_LIDRAUGHTS, ..) => Variant::Frysk,
            (number, ..) => Variant::ALL
                .iter()
                .copied()
                .filter(|&known| GameType::of(known).number == number)
                .max_by_key(|&known| is_standard(known))?,
        };
        Some((variant, first))
    }
}

/// Whether the standard's table has the variant. The others need a Variant tag.
pub(crate) fn is_standard(variant: Variant) -> bool {
    use Variant::*;
    !matches!(variant, Deluxe | Frysk | Giveaway | Breakthrough)
}

/// The side whose moves are numbered and whose score comes first, whatever the house rules.
pub(crate) fn usual_first_mover(rules: &Rules) -> Color {
    Rules::new(rules.variant()).first_mover()
}

/// Whether a win is `2-0` and not `1-0`.
pub(crate) fn scores_two_points(variant: Variant) -> bool {
    use Variant::*;
    matches!(variant, International | Canadian | Giveaway | Breakthrough)
}

pub(crate) fn capture_sign(rules: &Rules) -> char {
    match rules.variant() {
        Variant::Russian => ':',
        // Where capturing is optional, a hyphen could not tell a capture from a step.
        Variant::Thai if *rules == Rules::new(Variant::Thai) => '-',
        _ => 'x',
    }
}
