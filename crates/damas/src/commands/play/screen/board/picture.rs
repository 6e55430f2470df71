//! A square as a picture: the colour at each point.
//!
//! Points are measured in squares, from the square's centre, with y pointing down.

use damas_rules::{Color, Piece, Role};

use super::scene::{Look, Mark};
use crate::commands::play::screen::palette::*;

/// From this many rows, a square has room for a piece's rim and a king's second layer.
pub const ROOMY: u16 = 4;

/// From this many, for a man's grooves and a king's crown.
const LARGE: u16 = 6;

pub fn body_color(color: Color) -> Rgb {
    match color {
        Color::White => IVORY,
        Color::Black => EBONY,
    }
}

fn emblem_color(color: Color) -> Rgb {
    match color {
        Color::White => CRIMSON,
        Color::Black => GOLD,
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Picture {
    pub look: Look,
    /// The square's height on the screen, which decides how much detail it gets.
    pub rows: u16,
}

impl Picture {
    pub fn color_at(&self, x: f32, y: f32) -> Rgb {
        let ground = self.ground();
        match (self.look.piece, self.look.ghost) {
            (Some(piece), _) if self.rows >= ROOMY => self.solid_piece(piece, x, y),
            (Some(piece), _) => flat_piece(piece, x.hypot(y)),
            _ if self.look.mark == Some(Mark::Target) => (x.hypot(y) < 0.24).then_some(TARGET),
            (None, Some(color)) => (x.hypot(y) < 0.3).then(|| ground.mix(body_color(color), 0.3)),
            (None, None) => None,
        }
        .unwrap_or(ground)
    }

    fn ground(&self) -> Rgb {
        let ground = match self.look.mark {
            Some(Mark::LastMove) => LAST_MOVE,
            Some(Mark::Hint) => HINT,
            Some(Mark::Chosen) => CHOSEN,
            Some(Mark::Lit) => LIT,
            _ if self.look.is_dark => DARK_WOOD,
            _ => LIGHT_WOOD,
        };
        if self.look.has_cursor { ground.mix(CURSOR, 0.75) } else { ground }
    }

    /// A piece seen a little from the front: a face above a rim, which is twice as tall in a king.
    fn solid_piece(&self, piece: Piece, x: f32, y: f32) -> Option<Rgb> {
        let (face, rim) = match piece.color {
            Color::White => (IVORY, Rgb(208, 192, 160)),
            Color::Black => (Rgb(58, 54, 54), Rgb(18, 16, 16)),
        };
        let (top, base) = if piece.role == Role::King { (-0.13, 0.13) } else { (-0.04, 0.06) };
        // 1 on the outline of the piece's cross-section at a level.
        let reach = |level: f32| (x / 0.4).hypot((y - level) / 0.33);
        let is_large = self.rows >= LARGE;
        Some(match piece.role {
            Role::King if is_large && is_in_crown(x, y - top) => emblem_color(piece.color),
            Role::King if !is_large && reach(top) < 0.5 => emblem_color(piece.color),
            Role::Man if is_large && (0.45..0.62).contains(&reach(top)) => face.mix(rim, 0.45),
            _ if reach(top) < 1.0 => face,
            _ if reach(y.clamp(top, base)) < 1.0 => rim,
            _ => return None,
        })
    }
}

fn flat_piece(piece: Piece, distance: f32) -> Option<Rgb> {
    if piece.role == Role::King && distance < 0.25 {
        return Some(emblem_color(piece.color));
    }
    (distance < 0.43).then(|| body_color(piece.color))
}

/// Three points on a band.
fn is_in_crown(x: f32, y: f32) -> bool {
    let is_between_points = (0.065..0.135).contains(&x.abs());
    x.abs() < 0.22 && y < 0.15 && y > if is_between_points { -0.01 } else { -0.15 }
}
