//! A picture in block characters. Each cell gets the block and two colours that fit it best.

use std::collections::HashMap;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::picture::{Picture, ROOMY};
use super::scene::Look;
use crate::commands::play::screen::palette::{EBONY, IVORY, Palette, Rgb};

/// A cell is sampled at 8 by 8 points: a bit each, a byte a row, from the top left.
type Shape = u64;

const LEFT_COLUMN: Shape = 0x0101_0101_0101_0101;

/// The blocks and the points that they ink. Swapping the colours gives the opposite ones.
fn blocks() -> impl Iterator<Item = (char, Shape)> {
    let lower = "▁▂▃▄▅▆▇".chars().zip((1..8).map(|rows| !(Shape::MAX >> (8 * rows))));
    let left = "▏▎▍▌▋▊▉".chars().zip((1..8).map(|columns| LEFT_COLUMN * ((1 << columns) - 1)));
    let corners = "▘▝▖▗".chars().zip([0, 4, 32, 36].map(|shift| 0x0f0f_0f0f << shift));
    [(' ', 0)].into_iter().chain(lower).chain(left).chain(corners)
}

#[derive(Clone, Copy)]
struct Cell {
    block: char,
    ink: Rgb,
    paper: Rgb,
    /// The colour that covers most of it.
    main: Rgb,
}

impl Cell {
    fn fit(picture: &Picture, column: u16, row: u16) -> Self {
        let along = |cell: u16, point: usize, cells: u16| {
            (f32::from(cell) + (point as f32 + 0.5) / 8.0) / f32::from(cells) - 0.5
        };
        let points: [Rgb; 64] = std::array::from_fn(|index| {
            picture.color_at(
                along(column, index % 8, 2 * picture.rows),
                along(row, index / 8, picture.rows),
            )
        });
        let commonest = |except: Option<Rgb>| {
            let colors = points.iter().copied().filter(|&color| Some(color) != except);
            colors.max_by_key(|color| points.iter().filter(|&point| point == color).count())
        };
        let main = commonest(None).unwrap_or(points[0]);
        let other = commonest(Some(main)).unwrap_or(main);
        let wanted: Shape = (0..64)
            .filter(|&index| points[index].distance(other) < points[index].distance(main))
            .map(|index| 1 << index)
            .sum();
        let candidates = blocks().flat_map(|(block, shape)| {
            [
                (shape, Self { block, ink: other, paper: main, main }),
                (!shape, Self { block, ink: main, paper: other, main }),
            ]
        });
        candidates
            .min_by_key(|(shape, _)| (shape ^ wanted).count_ones())
            .expect("there are blocks")
            .1
    }
}

/// Remembers its cells, since a board repeats a few pictures.
#[derive(Default)]
pub struct Painter {
    cells: HashMap<(Picture, u16, u16), Cell>,
}

impl Painter {
    pub fn draw(
        &mut self,
        buffer: &mut Buffer,
        area: Rect,
        look: Look,
        name: &str,
        palette: Palette,
    ) {
        let picture = Picture { look, rows: area.height };
        let mut cell_at = |column, row| {
            *self
                .cells
                .entry((picture, column, row))
                .or_insert_with(|| Cell::fit(&picture, column, row))
        };
        for point in area.positions() {
            let cell = cell_at(point.x - area.x, point.y - area.y);
            buffer[point].set_char(cell.block).set_style(palette.on(cell.ink, cell.paper));
        }
        // A roomy square has a free corner for its name. A small one wears it in the middle.
        let (left, row, name) = match area.height {
            rows @ ..ROOMY if !name.is_empty() => {
                (area.width / 2 - 1, (rows - 1) / 2, format!("{name:>2}"))
            }
            _ => (0, 0, name.to_owned()),
        };
        for (column, character) in (left..).zip(name.chars()) {
            let paper = cell_at(column, row).main;
            let is_light = paper.distance(IVORY) < paper.distance(EBONY);
            let ink = paper.mix(if is_light { EBONY } else { IVORY }, 0.6);
            buffer[(area.x + column, area.y + row)]
                .set_char(character)
                .set_style(palette.on(ink, paper));
        }
    }
}
