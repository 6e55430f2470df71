//! A square as a small picture. Each character cell is two pixels, one above the other.
//!
//! Shapes are measured in squares, from the square's centre, with y pointing down.

use damas_rules::{Color, Piece, Role};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::scene::{Look, Mark};
use crate::commands::play::screen::palette::*;

/// From this many pixels a side, a square has room for shadows, grooves and a stacked king.
const DETAILED: u16 = 8;

/// From this many, a king's emblem is a crown and not a dot.
const CROWNED: u16 = 12;

const BLACK: Rgb = Rgb(0, 0, 0);

pub fn body_color(color: Color) -> Rgb {
    match color {
        Color::White => IVORY,
        Color::Black => EBONY,
    }
}

pub fn draw(buffer: &mut Buffer, area: Rect, look: &Look, palette: Palette) {
    // Blended edges turn to noise in 256 colours, and to blur on the smallest squares.
    let is_smooth = palette == Palette::TrueColor && area.width > 4;
    let picture = Picture { look, side: area.width, samples: if is_smooth { 3 } else { 1 } };
    let halves = |column, row| [0, 1].map(|half| picture.pixel(column, 2 * row + half));
    for point in area.positions() {
        let [upper, lower] = halves(point.x - area.x, point.y - area.y);
        let symbol = if upper == lower { ' ' } else { '▄' };
        buffer[point].set_char(symbol).set_style(palette.on(lower, upper));
    }
    // A large square has a free corner for its name. A small one wears it in the middle.
    let is_in_corner = area.width >= DETAILED;
    let (left, row) =
        if is_in_corner { (0, 0) } else { (area.width / 2 - 1, (area.height - 1) / 2) };
    for (column, character) in (left..).zip(look.name.iter().flat_map(|name| name.chars())) {
        let [upper, lower] = halves(column, row);
        let background = if is_in_corner { upper } else { lower };
        let is_light = u16::from(background.0) + u16::from(background.1) > 330;
        let ink = background.mix(if is_light { BLACK } else { IVORY }, 0.55);
        buffer[(area.x + column, area.y + row)]
            .set_char(character)
            .set_style(palette.on(ink, background));
    }
}

struct Picture<'a> {
    look: &'a Look,
    /// In pixels.
    side: u16,
    /// Along each side of a pixel.
    samples: u16,
}

impl Picture<'_> {
    fn pixel(&self, column: u16, row: u16) -> Rgb {
        let is_on_edge = |at: u16| at == 0 || at == self.side - 1;
        let is_near_corner = |at: u16| at.min(self.side - 1 - at) < (self.side / 3).max(1);
        let is_bracket =
            is_on_edge(column) && is_near_corner(row) || is_on_edge(row) && is_near_corner(column);
        if self.look.has_cursor && is_bracket {
            return CURSOR;
        }
        let place = |pixel: u16, sample: u16| {
            (f32::from(pixel * self.samples + sample) + 0.5) / f32::from(self.side * self.samples)
                - 0.5
        };
        (0..self.samples * self.samples).fold(BLACK, |average, index| {
            let color = self
                .color_at(place(column, index % self.samples), place(row, index / self.samples));
            average.mix(color, 1.0 / f32::from(index + 1))
        })
    }

    fn color_at(&self, x: f32, y: f32) -> Rgb {
        let wood = if self.look.is_dark { DARK_WOOD } else { LIGHT_WOOD };
        let ground = match self.look.mark {
            None => wood,
            Some(Mark::LastMove) => LAST_MOVE,
            Some(Mark::Hint) => HINT,
            Some(Mark::Chosen) => CHOSEN,
            Some(Mark::Lit) => LIT,
            Some(Mark::Target) => {
                return if x.hypot(y) < 0.26 { CHOSEN } else { wood.mix(CHOSEN, 0.3) };
            }
        };
        match (self.look.piece, self.look.ghost) {
            (Some(piece), _) if self.side >= DETAILED => self.turned_piece(piece, x, y, ground),
            (Some(piece), _) => self.flat_piece(piece, x, y, ground),
            (None, Some(color)) if x.hypot(y) < 0.3 => ground.mix(body_color(color), 0.35),
            (None, _) => ground,
        }
    }

    fn flat_piece(&self, piece: Piece, x: f32, y: f32, ground: Rgb) -> Rgb {
        let radius = if self.samples > 1 || self.side > 4 { 0.43 } else { 0.5 };
        match x.hypot(y) {
            distance if distance > radius => ground,
            distance if distance < 0.24 && piece.role == Role::King => emblem_color(piece.color),
            _ => body_color(piece.color),
        }
    }

    /// A piece seen a little from the front: a face over a rim, and for a king, two of each.
    fn turned_piece(&self, piece: Piece, x: f32, y: f32, ground: Rgb) -> Rgb {
        let body = body_color(piece.color);
        let (face, groove, rim) = match piece.color {
            Color::White => (body, Rgb(222, 208, 178), Rgb(190, 172, 140)),
            Color::Black => (Rgb(62, 56, 56), body, Rgb(14, 12, 12)),
        };
        let from = |level: f32| (x / 0.40).hypot((y - level) / 0.33);
        let (top, base) = if piece.role == Role::King { (-0.12, 0.11) } else { (-0.03, 0.07) };
        if from(top) < 1.0 {
            return match piece.role {
                Role::King if self.is_in_emblem(x, y - top) => emblem_color(piece.color),
                Role::Man if self.side >= CROWNED && (0.5..0.7).contains(&from(top)) => groove,
                _ => face,
            };
        }
        let is_between_layers = piece.role == Role::King && from(-0.04) >= 1.0 && from(0.03) < 1.0;
        if is_between_layers {
            emblem_color(piece.color)
        } else if from(y.clamp(top, base)) < 1.0 {
            rim
        } else if self.samples > 1 && from(base + 0.04) < 1.06 {
            ground.mix(BLACK, 0.25)
        } else {
            ground
        }
    }

    fn is_in_emblem(&self, x: f32, y: f32) -> bool {
        if self.side < CROWNED {
            return x.hypot(y) < 0.19;
        }
        // Three points on a band: the outline dips between them.
        let dip = 0.1 - (x.abs() - 0.1).abs();
        x.abs() < 0.21 && y < 0.14 && y > -0.18 + 2.0 * dip
    }
}

fn emblem_color(color: Color) -> Rgb {
    match color {
        Color::White => CRIMSON,
        Color::Black => GOLD,
    }
}
