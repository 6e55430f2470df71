//! One way to read a game's squares and moves.

use std::borrow::Cow;

use damas_rules::{
    Color, FenError, IllegalAction, Move, MoveText, Position, Rules, Square, SquareName, Variant,
};

use super::sheet::Written;
use crate::game_type::{Numbering, usual_first_mover};

#[derive(Clone, Copy)]
pub struct Dialect {
    pub rules: Rules,
    pub view: View,
    pub numbering: Numbering,
    /// The side that `1-0` gives the game to.
    pub scores_first: Color,
}

/// How the writer's algebraic squares lie on the variant's board.
#[derive(Clone, Copy, PartialEq)]
pub enum View {
    Usual,
    /// Black sits at the bottom, and is called White.
    Turned,
    /// a1 is played on, though the variant does not play on it.
    Mirrored,
}

impl View {
    /// The view with the first mover at the bottom and a1 played on, where that is not the usual.
    pub fn of_first_mover(rules: &Rules) -> Option<View> {
        let plays_on_a1 = Square::new(0, 0).is_some_and(|a1| rules.is_playable(a1));
        match (rules.size(), plays_on_a1, usual_first_mover(rules)) {
            (8, false, _) => Some(View::Mirrored),
            (8, true, Color::Black) => Some(View::Turned),
            _ => None,
        }
    }

    fn file(self, file: u8) -> u8 {
        if self == View::Usual { file } else { flipped(file) }
    }

    fn square(self, square: Square) -> Square {
        let rank = if self == View::Turned { flipped(square.rank()) } else { square.rank() };
        Square::new(self.file(square.file()), rank).unwrap_or(square)
    }

    fn color(self, color: Color) -> Color {
        if self == View::Turned { !color } else { color }
    }
}

/// What lies off the board stays there, to be refused.
fn flipped(coordinate: u8) -> u8 {
    7u8.checked_sub(coordinate).unwrap_or(coordinate)
}

impl Dialect {
    pub fn plain(rules: Rules) -> Dialect {
        let scores_first = usual_first_mover(&rules);
        Dialect { rules, view: View::Usual, numbering: Numbering::USUAL, scores_first }
    }

    pub fn position(&self, fen: &str) -> Result<Position, FenError> {
        let view = self.view;
        if self.numbering != Numbering::USUAL {
            return Position::from_fen(self.rules, &self.renumbered(fen));
        }
        if view == View::Usual {
            return Position::from_fen(self.rules, fen);
        }
        // Czech draughts has just the board that the writer had in mind.
        let seen = Position::from_fen(Variant::Czech.into(), fen)?;
        let pieces = seen.pieces().map(|(square, mut piece)| {
            piece.color = view.color(piece.color);
            (view.square(square), piece)
        });
        Ok(Position::from_pieces(self.rules, view.color(seen.turn()), pieces)?)
    }

    /// A FEN in the variant's own numbers. Whatever is wrong with it stays wrong.
    fn renumbered(&self, fen: &str) -> String {
        let item = |item: &str| {
            let (before, squares) = item.split_at(item.find(char::is_numeric)?);
            let (squares, after) =
                squares.split_at(squares.trim_end_matches([',', ':', '.']).len());
            let (first, last) = squares.split_once('-').unwrap_or((squares, squares));
            let range = first.trim().parse().ok()?..=last.trim().parse().ok()?;
            let is_algebraic = before.ends_with(|letter| matches!(letter, 'a'..='h'));
            let joint = if before.contains(['K', 'k']) { ",K" } else { "," };
            let usual = range.map(|number| self.numbering.usual(number, &self.rules).to_string());
            let numbers = usual.collect::<Vec<_>>().join(joint);
            (!is_algebraic && !numbers.is_empty()).then(|| format!("{before}{numbers}{after}"))
        };
        fen.split_inclusive([',', ':']).map(|text| item(text).unwrap_or(text.to_owned())).collect()
    }

    #[inline]
    pub fn name(&self, name: SquareName) -> SquareName {
        match name {
            SquareName::Algebraic(square) => SquareName::Algebraic(self.view.square(square)),
            SquareName::Number(number) if self.numbering != Numbering::USUAL => {
                SquareName::Number(self.numbering.usual(number, &self.rules))
            }
            number => number,
        }
    }

    #[inline]
    pub fn text<'a>(&self, text: &'a MoveText) -> Cow<'a, MoveText> {
        if self.view == View::Usual && self.numbering == Numbering::USUAL {
            return Cow::Borrowed(text);
        }
        let squares = text.squares().iter().map(|&name| self.name(name));
        MoveText::new(squares, text.is_capture()).map_or(Cow::Borrowed(text), Cow::Owned)
    }

    /// Every legal move that a written one may mean.
    pub fn readings(&self, written: &Written, position: &Position) -> Vec<Move> {
        if let Written::FromFile { file, end } = *written {
            let ends = (self.view.file(file), self.view.square(end));
            let mut moves = position.moves();
            moves.retain(|legal| (legal.origin().file(), legal.end()) == ends);
            return moves;
        }
        let Some(text) = written.text() else { return Vec::new() };
        let text = self.text(&text);
        let moves = position.candidates(&text);
        if !moves.is_empty() || !text.is_capture() {
            return moves;
        }
        // Some programs write an x in steps too.
        let as_step = MoveText::new(text.squares().iter().copied(), false);
        as_step.map(|step| position.candidates(&step)).unwrap_or_default()
    }

    /// Whether the text spells out the move's whole route.
    pub fn spells(&self, written: &Written, played: &Move) -> bool {
        written.text().is_some_and(|text| text.squares().len() == played.route().len())
    }

    /// The law that a move with no readings breaks.
    pub fn refusal(&self, written: &Written, position: &Position) -> Option<IllegalAction> {
        position.resolve(&self.text(&*written.text()?)).err()
    }
}
