//! A position as an SVG picture that stands alone: no style sheet, script, font or image.

use std::fmt::{self, Display, Formatter};

use damas_rules::{Color, Piece, Position, Role, Square};

const SQUARE: u32 = 48;
const MARGIN: u32 = 22;

struct Palette {
    frame: &'static str,
    on_frame: &'static str,
    light: &'static str,
    dark: &'static str,
}

const WOOD: Palette =
    Palette { frame: "#4a2c18", on_frame: "#f0dfbd", light: "#f0dfbd", dark: "#b9895c" };
/// Spares ink, and survives a photocopier.
const PAPER: Palette =
    Palette { frame: "#ffffff", on_frame: "#222222", light: "#ffffff", dark: "#cfcfcf" };
const INK: &str = "#1c140e";

#[derive(Clone, Copy)]
#[must_use]
pub struct Diagram<'a> {
    position: &'a Position,
    bottom: Color,
    is_numbered: bool,
    palette: &'static Palette,
}

impl<'a> Diagram<'a> {
    /// In colour, with White at the bottom and the squares named.
    pub fn of(position: &'a Position) -> Self {
        Diagram { position, bottom: Color::White, is_numbered: true, palette: &WOOD }
    }

    pub fn seen_by(self, bottom: Color) -> Self {
        Diagram { bottom, ..self }
    }

    pub fn numbered(self, is_numbered: bool) -> Self {
        Diagram { is_numbered, ..self }
    }

    /// In greys.
    pub fn for_print(self) -> Self {
        Diagram { palette: &PAPER, ..self }
    }

    pub fn svg(self) -> String {
        self.to_string()
    }

    fn size(&self) -> u8 {
        self.position.rules().size()
    }

    fn board_width(&self) -> u32 {
        u32::from(self.size()) * SQUARE
    }

    /// The top left corner of a square.
    fn corner(&self, file: u8, rank: u8) -> (u32, u32) {
        let last = self.size() - 1;
        let (column, row) =
            if self.bottom == Color::White { (file, last - rank) } else { (last - file, rank) };
        (MARGIN + u32::from(column) * SQUARE, MARGIN + u32::from(row) * SQUARE)
    }

    fn draw_board(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Palette { frame, light, dark, .. } = self.palette;
        let (inner, outer) = (self.board_width(), self.board_width() + 2 * MARGIN);
        let board = format!(r#"x="{MARGIN}" y="{MARGIN}" width="{inner}" height="{inner}""#);
        writeln!(f, r#"<rect width="{outer}" height="{outer}" rx="6" fill="{frame}"/>"#)?;
        writeln!(f, r#"<rect {board} fill="{light}"/>"#)?;
        write!(f, r#"<path fill="{dark}" d=""#)?;
        let rules = self.position.rules();
        let is_a1_played_on = Square::new(0, 0).is_some_and(|a1| rules.is_playable(a1));
        let is_a1_dark = is_a1_played_on != rules.is_on_light_squares();
        for (file, rank) in
            (0..self.size()).flat_map(|file| (0..self.size()).map(move |rank| (file, rank)))
        {
            if ((file + rank) % 2 == 0) == is_a1_dark {
                let (x, y) = self.corner(file, rank);
                write!(f, "M{x} {y}h{SQUARE}v{SQUARE}h-{SQUARE}z")?;
            }
        }
        writeln!(f, r#""/>"#)?;
        writeln!(f, r#"<rect {board} fill="none" stroke="{INK}" stroke-width="2"/>"#)
    }

    fn draw_numbers(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let rules = self.position.rules();
        // Every board is printed at the same width, so a larger one needs larger numbers.
        let (size, halo) = (u32::from(self.size()) * 7 / 4, self.palette.dark);
        let outline = format!(r#"stroke="{halo}" stroke-width="3" paint-order="stroke""#);
        writeln!(f, r#"<g font-size="{size}" fill="{INK}" {outline}>"#)?;
        for square in rules.squares() {
            let (x, y) = self.corner(square.file(), square.rank());
            draw_text(f, (x + 2, y + size * 3 / 4 + 2), rules.square_name(square))?;
        }
        writeln!(f, "</g>")
    }

    fn draw_coordinates(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let colour = self.palette.on_frame;
        writeln!(f, r#"<g font-size="14" text-anchor="middle" fill="{colour}">"#)?;
        for line in 0..self.size() {
            let (x, y) = self.corner(line, line);
            let below = MARGIN + self.board_width() + 16;
            draw_text(f, (x + SQUARE / 2, below), char::from(b'a' + line))?;
            draw_text(f, (MARGIN / 2, y + SQUARE / 2 + 5), line + 1)?;
        }
        writeln!(f, "</g>")
    }

    /// A disc in the margin, at the edge of the side to move.
    fn draw_turn(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let turn = self.position.turn();
        let x = MARGIN + self.board_width() + MARGIN / 2;
        let y = if turn == self.bottom { MARGIN + self.board_width() - 10 } else { MARGIN + 10 };
        let ((fill, _), edge) = (paints(turn), self.palette.on_frame);
        writeln!(
            f,
            r#"<circle cx="{x}" cy="{y}" r="6.5" fill="{fill}" stroke="{edge}" stroke-width="1.5"/>"#
        )
    }

    /// A king is two men, one on the other.
    fn draw_piece(&self, f: &mut Formatter<'_>, square: Square, piece: Piece) -> fmt::Result {
        let (x, y) = self.corner(square.file(), square.rank());
        let (fill, ridge) = paints(piece.color);
        let heights: &[u32] = if piece.role == Role::King { &[29, 20] } else { &[25] };
        let kind = if piece.role == Role::King { "king" } else { "man" };
        write!(
            f,
            r#"<g class="{}-{kind}" data-square="{square}" fill="{fill}">"#,
            piece.color.name()
        )?;
        for height in heights {
            let (left, middle, top) = (x + 6, x + SQUARE / 2, y + height);
            write!(f, r#"<path d="M{left} {top}v7a18 10 0 0 0 36 0v-7" stroke="{ridge}"/>"#)?;
            for (across, down) in [(18, 10), (11, 5)] {
                write!(
                    f,
                    r#"<ellipse cx="{middle}" cy="{top}" rx="{across}" ry="{down}" stroke="{ridge}"/>"#
                )?;
            }
        }
        writeln!(f, "</g>")
    }
}

impl Display for Diagram<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let width = self.board_width() + 2 * MARGIN;
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {width}" width="{width}" height="{width}" role="img" font-family="sans-serif" stroke-width="1.4">"#
        )?;
        writeln!(f, "<title>{}</title>", self.position.fen())?;
        self.draw_board(f)?;
        self.draw_turn(f)?;
        for (square, piece) in self.position.pieces() {
            self.draw_piece(f, square, piece)?;
        }
        match (self.is_numbered, self.position.rules().is_algebraic()) {
            (true, true) => self.draw_coordinates(f)?,
            (true, false) => self.draw_numbers(f)?,
            (false, _) => {}
        }
        write!(f, "</svg>")
    }
}

fn draw_text(f: &mut Formatter<'_>, (x, y): (u32, u32), text: impl Display) -> fmt::Result {
    writeln!(f, r#"<text x="{x}" y="{y}">{text}</text>"#)
}

/// A piece's body and its ridges.
fn paints(color: Color) -> (&'static str, &'static str) {
    match color {
        Color::White => ("#ffffff", INK),
        Color::Black => (INK, "#8d8780"),
    }
}
