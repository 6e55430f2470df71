//! FEN: `W:W1,K14:B19,32`.

use std::fmt::Write;

use super::{Position, SetupError};
use crate::{Color, Piece, Role, Rules, Square, SquareError, SquareName, excerpt};

/// Why a FEN was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum FenError {
    #[error("a FEN has at most {limit} bytes")]
    TooLong { limit: usize },
    #[error("a FEN begins with the side to move, W or B, not {text:?}")]
    Turn { text: String },
    #[error("{text:?} is not a list of pieces, which begins with W or B")]
    Section { text: String },
    #[error("the {color} pieces are listed twice")]
    SideTwice { color: Color },
    #[error("{text:?} is not a range of numbers such as 31-50")]
    Range { text: String },
    #[error(transparent)]
    Square(#[from] SquareError),
    #[error(transparent)]
    Setup(#[from] SetupError),
}

const LONGEST_FEN: usize = 4096;

impl Position {
    /// Reads a FEN, with either colour first, numbers, ranges or algebraic squares, any spacing and
    /// letter case, a final dot, and the quotes or whole `[FEN "…"]` tag that it was copied with.
    /// What lidraughts and py-draughts add is passed over.
    ///
    /// ```
    /// # use damas_rules::*;
    /// let rules = Rules::new(Variant::International);
    /// assert_eq!(Position::from_fen(rules, "W:W31-50:B1-20")?, Position::start(rules));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_fen(rules: Rules, fen: &str) -> Result<Position, FenError> {
        if fen.len() > LONGEST_FEN {
            return Err(FenError::TooLong { limit: LONGEST_FEN });
        }
        let mut sections = unwrapped(fen).split(':').map(str::trim);
        let mut first = sections.next().unwrap_or_default();
        let mut lists: Vec<_> = sections.filter(|it| !it.is_empty() && !is_counter(it)).collect();
        // py-draughts has written `W:B:W…:B…`, where the second letter is the turn.
        if lists.len() == 3 && color_of(first).and(color_of(lists[0])).is_some() {
            first = lists.remove(0);
        }
        let turn = color_of(first).ok_or_else(|| FenError::Turn { text: excerpt(first) })?;

        let (mut pieces, mut listed) = (Vec::new(), Vec::new());
        for section in lists {
            let side = section
                .split_at_checked(1)
                .and_then(|(letter, list)| Some((color_of(letter)?, list)));
            let (color, list) = side.ok_or_else(|| FenError::Section { text: excerpt(section) })?;
            if listed.contains(&color) {
                return Err(FenError::SideTwice { color });
            }
            listed.push(color);
            let items = list.split(',').map(str::trim);
            for item in items.filter(|item| !item.is_empty() && !is_ghost(&rules, item)) {
                let (role, squares) = split_role(&rules, item);
                pieces.extend(
                    read_squares(&rules, squares)?
                        .into_iter()
                        .map(|square| (square, Piece { color, role })),
                );
            }
        }
        Ok(Position::from_pieces(rules, turn, pieces)?)
    }

    /// Writes White's pieces first, with no ranges, in the order of the squares' numbers.
    ///
    /// ```
    /// # use damas_rules::*;
    /// let position = Position::from_fen(Rules::default(), "b:B32:WKe4,1-2.")?;
    /// assert_eq!(position.fen(), "B:W1,2,K14:B32");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn fen(&self) -> String {
        let mut fen = String::from(letter_of(self.turn()));
        for color in Color::ALL {
            fen.extend([":", letter_of(color)]);
            for (index, (square, piece)) in
                self.pieces().filter(|(_, piece)| piece.color == color).enumerate()
            {
                let (comma, crown) = (
                    if index > 0 { "," } else { "" },
                    if piece.role == Role::King { "K" } else { "" },
                );
                write!(fen, "{comma}{crown}{}", self.rules.name_of(square))
                    .expect("a string takes any text");
            }
        }
        fen
    }
}

fn letter_of(color: Color) -> &'static str {
    match color {
        Color::White => "W",
        Color::Black => "B",
    }
}

fn color_of(letter: &str) -> Option<Color> {
    Color::ALL.into_iter().find(|&color| letter_of(color).eq_ignore_ascii_case(letter))
}

fn unwrapped(fen: &str) -> &str {
    let fen = fen.trim_start_matches('\u{feff}').trim();
    let fen =
        fen.strip_prefix("[FEN").and_then(|rest| rest.strip_suffix(']')).unwrap_or(fen).trim();
    let fen = fen.trim_matches(['"', '\'', '“', '”']).trim();
    fen.strip_suffix('.').unwrap_or(fen)
}

/// lidraughts appends the plies since progress and the move number, and in Frisian each side's
/// run of king moves: `:H0:F1:+0+0`.
fn is_counter(section: &str) -> bool {
    let count = section.strip_prefix(['H', 'F', '+']).unwrap_or_default();
    count.split('+').all(|number| number.parse::<u32>().is_ok())
}

/// lidraughts lists a man or a king that has just been captured as `G28` or `P28`.
fn is_ghost(rules: &Rules, item: &str) -> bool {
    // On the small board, G3 is a square.
    let square = item.strip_prefix('P').or(item.strip_prefix('G').filter(|_| rules.size() == 10));
    square.is_some_and(|square| rules.parse_square(square).is_ok())
}

fn split_role<'a>(rules: &Rules, item: &'a str) -> (Role, &'a str) {
    // On the largest board, k is also a file.
    let is_on_file_k =
        |rank: &str| item.starts_with('k') && rules.size() > 10 && rank.parse::<u8>().is_ok();
    match item.strip_prefix(['K', 'k']) {
        Some(rest) if !rest.is_empty() && !is_on_file_k(rest) => (Role::King, rest.trim_start()),
        _ => (Role::Man, item),
    }
}

fn read_squares(rules: &Rules, text: &str) -> Result<Vec<Square>, FenError> {
    let Some((first, last)) = text.split_once('-') else {
        return Ok(vec![rules.parse_square(text)?]);
    };
    match (first.trim().parse(), last.trim().parse()) {
        (Ok(SquareName::Number(first)), Ok(SquareName::Number(last))) if first <= last => {
            (first..=last).map(|number| Ok(rules.square(SquareName::Number(number))?)).collect()
        }
        _ => Err(FenError::Range { text: excerpt(text) }),
    }
}
