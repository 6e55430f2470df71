//! The full-screen game.

mod board;
mod buttons;
mod entry;
mod input;
mod layout;
mod pages;
mod palette;
mod panel;
mod state;
mod terminal;

use std::time::Duration;

use ratatui::Frame;
use ratatui::crossterm::event;
use ratatui::widgets::{Block, Paragraph, Wrap};

use self::board::{Painter, Scene};
use self::layout::Layout;
use self::palette::Palette;
use self::state::Screen;
use self::terminal::FullScreen;
use super::session::Session;
use crate::failure::Failure;

/// How long the person's own move stays the last one on the board.
const PAUSE_BEFORE_REPLY: Duration = Duration::from_millis(450);

pub fn play(session: &mut Session) -> Result<(), Failure> {
    let palette = Palette::from_environment();
    let mut full_screen = FullScreen::enter()?;
    let mut screen = Screen::new(session);
    let mut painter = Painter::default();
    let mut drawn = None;
    while !screen.is_closing && !full_screen.was_signalled() {
        screen.advance(PAUSE_BEFORE_REPLY)?;
        // The screen rests until something on it changes.
        if drawn.replace(screen.fingerprint()) != drawn {
            full_screen.terminal.draw(|frame| draw(frame, &mut screen, &mut painter, palette))?;
        }
        let mut wait = Duration::from_millis(if screen.session.is_busy() { 20 } else { 100 });
        while !screen.is_closing && event::poll(wait)? {
            screen.handle(&event::read()?)?;
            (drawn, wait) = (None, Duration::ZERO);
        }
    }
    Ok(())
}

fn draw(frame: &mut Frame, screen: &mut Screen, painter: &mut Painter, palette: Palette) {
    let area = frame.area();
    frame.render_widget(Block::new().style(palette.page()), area);
    let layout = Layout::fit(area, screen.session.game().rules().size(), screen.bottom_side());
    screen.grid = layout.map(|layout| layout.grid);
    screen.hotspots.clear();
    let Some(layout) = layout else {
        let text = screen.session.language.text("play-too-small");
        return frame.render_widget(Paragraph::new(text).wrap(Wrap { trim: true }), area);
    };
    board::draw(frame.buffer_mut(), &layout, &Scene::of(screen), painter, palette);
    screen.hotspots = panel::draw(frame, layout.panel, screen, palette);
    if let Some(page) = screen.page {
        pages::draw(frame, page, screen.session, palette);
    }
}
