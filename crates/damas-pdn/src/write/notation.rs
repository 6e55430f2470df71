//! A move in the standard's notation.

use damas_rules::{Move, Position, Square};

use crate::game_type::capture_sign;

/// The origin and the end, or the whole route where another capture shares them.
pub fn of(played: &Move, before: &Position) -> String {
    let rules = before.rules();
    let sign = if played.is_capture() { capture_sign(rules) } else { '-' };
    let join = |squares: &[Square]| {
        let mut text = String::with_capacity(4 * squares.len());
        for &square in squares {
            text.extend((!text.is_empty()).then_some(sign));
            text.push_str(&rules.square_name(square));
        }
        text
    };
    let ends = [played.origin(), played.end()];
    if played.route().len() == 2 {
        return join(&ends);
    }

    let mut routes = before.routes();
    routes.retain(|route| route.is_capture() && [route.origin(), route.end()] == ends);
    let is_alike =
        |route: &Move| route.is_same_move(played) && route.captured() == played.captured();
    // A round trip from square 1 would look like a draw.
    if routes.iter().all(is_alike) && ends[0] != ends[1] {
        return join(&ends);
    }
    // Where a king goes straight on, the standard wants the square just behind its victim.
    let closest =
        routes.iter().filter(|route| is_alike(route)).min_by_key(|route| overshoot(route));
    join(closest.unwrap_or(played).route())
}

/// How far a capture lands beyond its victims, in all.
fn overshoot(capture: &Move) -> u32 {
    let distance = |(victim, landing): (&Square, &Square)| {
        victim.file().abs_diff(landing.file()).max(victim.rank().abs_diff(landing.rank()))
    };
    capture.captured().iter().zip(&capture.route()[1..]).map(distance).map(u32::from).sum()
}
