//! A position as plain text.

use damas_rules::{Color, Piece, Position, Role, Square};

/// The board from White's side, with the squares' numbers beside it where the variant has them.
pub fn text(position: &Position) -> String {
    let rules = position.rules();
    let piece = |square| position.piece_at(square).map_or('.', letter).to_string();
    let number = |square| rules.square_name(square);
    let mut lines = Vec::new();
    for rank in (0..rules.size()).rev() {
        let row = |cell: &dyn Fn(Square) -> String| -> String {
            (0..rules.size())
                .map(|file| Square::new(file, rank).filter(|&square| rules.is_playable(square)))
                .map(|square| format!("{:>2}", square.map(cell).unwrap_or_default()))
                .collect()
        };
        let numbers = if rules.is_algebraic() { String::new() } else { row(&number) };
        lines.push(format!("{:>2} |{} |  {numbers}", rank + 1, row(&piece)).trim_end().to_owned());
    }
    let edge = format!("   +{}-+", "--".repeat(rules.size().into()));
    let files: String = (0..rules.size()).map(|file| format!(" {}", file_letter(file))).collect();
    format!("{edge}\n{}\n{edge}\n    {files}", lines.join("\n"))
}

/// Initials would mislead: `b` is Black in English, and White (blancas) in Spanish.
pub fn letter(piece: Piece) -> char {
    match (piece.color, piece.role) {
        (Color::White, Role::Man) => 'o',
        (Color::White, Role::King) => 'O',
        (Color::Black, Role::Man) => 'x',
        (Color::Black, Role::King) => 'X',
    }
}

pub fn file_letter(file: u8) -> char {
    char::from(b'a' + file)
}
