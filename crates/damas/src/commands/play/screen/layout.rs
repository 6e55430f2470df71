//! Where the board and the panel go in a window, and which square is where.

use damas_rules::{Color, Square};
use ratatui::layout::{Margin, Position, Rect};

const NARROWEST_PANEL: u16 = 30;
const WIDEST_PANEL: u16 = 38;
const SHORTEST_PANEL: u16 = 18;

/// The wooden frame that holds the coordinates.
const FRAME: Margin = Margin::new(3, 1);

#[derive(Clone, Copy)]
pub struct Layout {
    pub grid: Grid,
    /// The grid with its frame, where there is room for one.
    pub frame: Option<Rect>,
    pub panel: Rect,
}

impl Layout {
    /// The largest board that leaves room for the panel, or `None` in too small a window.
    pub fn fit(window: Rect, size: u8, bottom: Color) -> Option<Self> {
        let squares = u16::from(size);
        let spare_width = window.width.checked_sub(NARROWEST_PANEL + 2)?;
        let scale = (window.height / squares).min(spare_width / squares / 2);
        if scale == 0 || window.height < SHORTEST_PANEL {
            return None;
        }
        let (width, height) = (2 * scale * squares, scale * squares);
        let is_framed = width + 2 * FRAME.horizontal <= spare_width
            && height + 2 * FRAME.vertical <= window.height;
        let margin = if is_framed { FRAME } else { Margin::new(0, 0) };
        let (width, height) = (width + 2 * margin.horizontal, height + 2 * margin.vertical);

        let gap = if spare_width - width >= 8 { 3 } else { 1 };
        let panel_width = (window.width - width - gap - 1).min(WIDEST_PANEL);
        let panel_height = height.max(24).min(window.height);
        let left = (window.width - width - gap - panel_width) / 2;
        let top = |height| (window.height - height) / 2;
        let board = Rect::new(left, top(height), width, height);
        Some(Self {
            grid: Grid { area: board.inner(margin), size, scale, bottom },
            frame: is_framed.then_some(board),
            panel: Rect::new(board.right() + gap, top(panel_height), panel_width, panel_height),
        })
    }
}

/// The squares on the screen. Each is `scale` rows high and twice as many columns wide.
#[derive(Clone, Copy)]
pub struct Grid {
    pub area: Rect,
    pub size: u8,
    pub scale: u16,
    /// The side that sits at the bottom.
    pub bottom: Color,
}

impl Grid {
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let size = self.size;
        (0..size).flat_map(move |rank| (0..size).filter_map(move |file| Square::new(file, rank)))
    }

    pub fn area_of(&self, square: Square) -> Rect {
        let last = self.size - 1;
        let (column, row) = match self.bottom {
            Color::White => (square.file(), last - square.rank()),
            Color::Black => (last - square.file(), square.rank()),
        };
        let (width, height) = (2 * self.scale, self.scale);
        let (x, y) = (u16::from(column) * width, u16::from(row) * height);
        Rect::new(self.area.x + x, self.area.y + y, width, height)
    }

    pub fn square_at(&self, point: Position) -> Option<Square> {
        self.squares().find(|&square| self.area_of(square).contains(point))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn board_and_panel_stay_inside_every_window_and_apart() {
        let windows =
            (0..210).flat_map(|width| (0..70).map(move |height| Rect::new(0, 0, width, height)));
        for (window, size) in windows.flat_map(|window| [8, 10, 12].map(|size| (window, size))) {
            let Some(layout) = Layout::fit(window, size, Color::White) else {
                assert!(window.width < 56 || window.height < 18, "{window} holds any board");
                continue;
            };
            let board = layout.frame.unwrap_or(layout.grid.area);
            assert_eq!(window.union(board).union(layout.panel), window);
            assert!(board.right() < layout.panel.x && layout.panel.width >= NARROWEST_PANEL);
        }
    }
}
