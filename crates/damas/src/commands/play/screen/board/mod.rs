//! The board: painted in block characters, or in letters where it is tiny or has no colours.

mod blocks;
mod letters;
mod picture;
mod scene;

use damas_rules::Square;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

pub use self::blocks::Painter;
pub use self::picture::body_color;
pub use self::scene::Scene;
use super::layout::{Grid, Layout};
use super::palette::{FRAME, LIGHT_WOOD, Palette};
use crate::diagram;

pub fn draw(
    buffer: &mut Buffer,
    layout: &Layout,
    scene: &Scene,
    painter: &mut Painter,
    palette: Palette,
) {
    let grid = layout.grid;
    if let Some(frame) = layout.frame {
        draw_frame(buffer, frame, grid, palette);
    }
    for square in grid.squares() {
        let (area, look, name) = (grid.area_of(square), scene.look(square), scene.name(square));
        if palette == Palette::NoColor || grid.scale == 1 {
            letters::draw(buffer, area, look, &name);
        } else {
            painter.draw(buffer, area, look, &name, palette);
        }
    }
}

fn draw_frame(buffer: &mut Buffer, frame: Rect, grid: Grid, palette: Palette) {
    let style = palette.on(LIGHT_WOOD, FRAME);
    for edge in frame.positions().filter(|&point| !grid.area.contains(point)) {
        buffer[edge].set_style(style);
    }
    for square in (0..grid.size).filter_map(|index| Square::new(index, index)) {
        let area = grid.area_of(square);
        let (file, rank) = (diagram::file_letter(square.file()), square.rank() + 1);
        buffer.set_string(area.x + area.width / 2, frame.bottom() - 1, file.to_string(), style);
        buffer.set_string(frame.x, area.y + (area.height - 1) / 2, format!("{rank:>2}"), style);
    }
}
