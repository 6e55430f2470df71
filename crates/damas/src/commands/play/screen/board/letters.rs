//! A square in characters alone, with every mark told by shape and none by colour.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::scene::{Look, Mark};
use crate::diagram;

pub fn draw(buffer: &mut Buffer, area: Rect, look: Look, name: &str) {
    let style = if look.has_cursor { Style::new().reversed() } else { Style::new() };
    for point in area.positions() {
        buffer[point].set_char(if look.is_main_color { ' ' } else { '░' }).set_style(style);
    }
    if area.height > 1 || figure(look).is_none() {
        buffer.set_string(area.x, area.y, name, style.dim());
    }
    if let Some(figure) = figure(look) {
        let x = area.x + area.width.saturating_sub(3) / 2;
        buffer.set_stringn(x, area.y + area.height / 2, figure, area.width.into(), style.bold());
    }
}

/// Three characters, of which the smallest squares show the first two.
fn figure(look: Look) -> Option<String> {
    let centre = match (look.piece, look.mark) {
        (Some(piece), _) => diagram::letter(piece),
        (None, Some(Mark::Target)) => '*',
        (None, Some(_)) => '·',
        (None, None) => return None,
    };
    let (left, right) = match look.mark {
        Some(Mark::Chosen) => ('[', ']'),
        Some(Mark::Lit) => ('!', '!'),
        Some(Mark::Hint) => ('?', '?'),
        Some(Mark::LastMove) => ('<', '>'),
        None => ('(', ')'),
        Some(Mark::Target) => (' ', ' '),
    };
    Some(String::from_iter([left, centre, right]))
}
