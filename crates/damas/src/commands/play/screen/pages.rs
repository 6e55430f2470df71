//! Pages of text laid over the game.

use ratatui::Frame;
use ratatui::layout::Constraint::Length;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph};

use super::palette::{GOLD, Palette};
use crate::commands::play::order::Order;
use crate::commands::play::session::Session;
use crate::commands::rules;

#[derive(Clone, Copy)]
pub enum Page {
    Help,
    Rules,
}

pub fn draw(frame: &mut Frame, page: Page, session: &Session, palette: Palette) {
    let language = session.language;
    let (order, text) = match page {
        Page::Help => (Order::Help, language.text("play-help-screen")),
        Page::Rules => (Order::Rules, rules::in_force(session.game().rules(), language).join("\n")),
    };
    let width = frame.area().width.min(76);
    let lines: Vec<_> =
        textwrap::wrap(&text, usize::from(width - 4)).into_iter().map(Line::from).collect();
    let area = frame.area().centered(Length(width), Length(lines.len() as u16 + 2));
    let border = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(palette.ink(GOLD))
        .padding(Padding::horizontal(1))
        .title(format!(" {} ", order.label(language)))
        .title_bottom(Line::from(format!(" {} ", language.text("play-any-key"))).right_aligned());
    frame.render_widget(Clear, area);
    frame.render_widget(Paragraph::new(lines).style(palette.page()).block(border), area);
}
