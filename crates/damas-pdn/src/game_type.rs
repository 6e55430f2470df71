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
            Italian => (22, "N2,1"),
            Pool => (23, "N1,0"),
            Spanish | Deluxe => (24, "N1,1"),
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

    /// The corner of square 1 and whether a1 is not played on, as the tag's last fields give them.
    fn corner(self) -> (u8, bool) {
        const TOP_LEFT: u8 = 2;
        let [kind, digit, _, inverted] = *self.notation.as_bytes() else { unreachable!() };
        (if kind == b'N' { digit - b'0' } else { TOP_LEFT }, inverted == b'1')
    }
}

/// What a GameType tag says.
#[derive(Clone, Copy)]
pub(crate) struct Declaration {
    pub variant: Variant,
    pub first_mover: Option<Color>,
    size: Option<u8>,
    /// Where the first mover sees square 1: 1 for the right, plus 2 for the top.
    corner: Option<u8>,
    is_inverted: Option<bool>,
}

impl Declaration {
    pub fn parse(tag: &str) -> Option<Declaration> {
        const FRYSK_ON_LIDRAUGHTS: u8 = 97;
        const FROM_A_POSITION_ON_LIDRAUGHTS: u8 = 99;
        let fields: Vec<&str> = tag.split(',').map(str::trim).collect();
        let field = |index: usize| fields.get(index).copied().unwrap_or_default();
        let first_mover = match field(1) {
            "W" | "w" => Some(Color::White),
            "B" | "b" => Some(Color::Black),
            _ => None,
        };
        let corner = field(4).strip_prefix(['N', 'n']).and_then(|digit| digit.parse().ok());
        let variant = match (field(0).parse().ok()?, first_mover, corner, field(5)) {
            // Version 0.1 wrote Deluxe so.
            (21, Some(Color::White), _, "1") => Variant::Deluxe,
            (FRYSK_ON_LIDRAUGHTS, ..) => Variant::Frysk,
            (FROM_A_POSITION_ON_LIDRAUGHTS, ..) => Variant::International,
            (number, ..) => Variant::ALL
                .iter()
                .copied()
                .filter(|&known| GameType::of(known).number == number)
                .max_by_key(|&known| is_standard(known))?,
        };
        let is_inverted = field(5).parse().ok().map(|flag: u8| flag == 1);
        Some(Declaration { variant, first_mover, size: field(2).parse().ok(), corner, is_inverted })
    }

    /// How the declared numbers lie on the board of these rules, whose first mover is the tag's.
    pub fn numbering(&self, rules: &Rules) -> Numbering {
        let (usual, is_inverted) = GameType::of(rules.variant()).corner();
        let Some(corner) = self.corner.filter(|_| self.size == Some(rules.size())) else {
            return Numbering::USUAL;
        };
        // A board whose other squares are played on is this one in a mirror.
        let mirror = u8::from(self.is_inverted.is_some_and(|declared| declared != is_inverted));
        let turn = if rules.first_mover() == usual_first_mover(rules) { 0 } else { 3 };
        let difference = corner ^ mirror ^ turn ^ usual;
        Numbering { reverses_each_row: difference & 1 != 0, reverses_rows: difference & 2 != 0 }
    }

    /// PlayOK writes `20,W,10,10,N1,0` over the ordinary numbers.
    pub fn is_playoks(&self) -> bool {
        self.variant == Variant::International && self.corner == Some(1)
    }
}

/// How a file's square numbers differ from its variant's.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Numbering {
    reverses_each_row: bool,
    reverses_rows: bool,
}

impl Numbering {
    pub const USUAL: Numbering = Numbering { reverses_each_row: false, reverses_rows: false };

    /// The variant's number for a written one. What lies off the board stays there, to be refused.
    pub fn usual(self, number: u8, rules: &Rules) -> u8 {
        let (rows, count) = (rules.size(), rules.squares().len() as u8);
        if !(1..=count).contains(&number) {
            return number;
        }
        let in_row = count / rows;
        let (row, column) = ((number - 1) / in_row, (number - 1) % in_row);
        let row = if self.reverses_rows { rows - 1 - row } else { row };
        let column = if self.reverses_each_row { in_row - 1 - column } else { column };
        row * in_row + column + 1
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
