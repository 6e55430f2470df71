//! Keys and clicks.

use damas_rules::{Color, Square};
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

use super::buttons;
use super::state::Screen;
use crate::commands::play::order::{Order, Typed};
use crate::failure::Failure;

/// In bytes. The longest move on the largest board takes about 300.
const LONGEST_TYPED: usize = 400;

impl Screen<'_> {
    pub fn handle(&mut self, event: &Event) -> Result<(), Failure> {
        match *event {
            // Windows reports releases too.
            Event::Key(key) if key.kind != KeyEventKind::Release => self.press(key)?,
            Event::Mouse(mouse) => self.point(mouse)?,
            _ => {}
        }
        self.catch_up();
        Ok(())
    }

    fn press(&mut self, key: KeyEvent) -> Result<(), Failure> {
        let code = match key.code {
            // With Alt as well it is AltGr, which types characters.
            KeyCode::Char(letter) if key.modifiers == KeyModifiers::CONTROL => match letter {
                'c' | 'd' => return self.obey(Order::Quit),
                'j' => KeyCode::Enter,
                'h' => KeyCode::Backspace,
                'u' => KeyCode::Esc,
                _ => return Ok(()),
            },
            code => code,
        };
        if self.page.take().is_some() {
            return Ok(());
        }
        match (code, self.typed.is_empty()) {
            (KeyCode::Char('q' | 'Q'), true) => self.obey(Order::Quit)?,
            (KeyCode::Char('?'), true) => self.obey(Order::Help)?,
            (KeyCode::Enter | KeyCode::Char(' '), true) => {
                if let Some(square) = self.cursor {
                    self.choose(square)?;
                }
            }
            (KeyCode::Enter, false) => self.submit_typed()?,
            (KeyCode::Char(c), _) if self.typed.len() < LONGEST_TYPED && !c.is_control() => {
                self.typed.push(c);
            }
            (KeyCode::Backspace, false) => drop(self.typed.pop()),
            (KeyCode::Esc | KeyCode::Backspace, _) => self.cancel(),
            (KeyCode::F(number), _) => {
                if let Some(order) = buttons::on_function_key(number, self) {
                    self.obey(order)?;
                }
            }
            (KeyCode::Left, _) => self.move_cursor(-1, 0),
            (KeyCode::Right, _) => self.move_cursor(1, 0),
            (KeyCode::Up, _) => self.move_cursor(0, 1),
            (KeyCode::Down, _) => self.move_cursor(0, -1),
            (KeyCode::PageUp, _) => self.look_back(1),
            (KeyCode::PageDown, _) => self.look_back(-1),
            (KeyCode::Home, _) => self.look_back(isize::MAX),
            (KeyCode::End, _) => self.looking_back = None,
            _ => {}
        }
        Ok(())
    }

    fn submit_typed(&mut self) -> Result<(), Failure> {
        match Typed::read(&std::mem::take(&mut self.typed)) {
            Typed::Order(order) => self.obey(order),
            Typed::Action(text) => match self.session.game().rules().parse_square(&text) {
                Ok(square) => self.choose(square),
                Err(_) => self.session.play(&text),
            },
        }
    }

    /// The first press shows the cursor, near the player's own edge.
    fn move_cursor(&mut self, right: i8, up: i8) {
        let last = self.session.game().rules().size() - 1;
        let (sign, home) = match self.bottom_side() {
            Color::White => (1, Square::new(last / 2, 2)),
            Color::Black => (-1, Square::new(last - last / 2, last - 2)),
        };
        let shift = |from: u8, by: i8| from.saturating_add_signed(by * sign).min(last);
        self.cursor = self
            .cursor
            .map_or(home, |at| Square::new(shift(at.file(), right), shift(at.rank(), up)));
    }

    fn point(&mut self, mouse: MouseEvent) -> Result<(), Failure> {
        let point = Position::new(mouse.column, mouse.row);
        let square = self.grid.and_then(|grid| grid.square_at(point));
        let button = self.hotspots.iter().find(|(area, _)| area.contains(point));
        match (mouse.kind, square, button) {
            (MouseEventKind::Down(_), ..) if self.page.is_some() => self.page = None,
            (MouseEventKind::Down(MouseButton::Left), _, Some(&(_, order))) => self.obey(order)?,
            (MouseEventKind::Down(MouseButton::Left), Some(square), _) => {
                (self.cursor, self.pressed) = (None, Some(square));
                self.choose(square)?;
            }
            (MouseEventKind::Up(_), ..) => {
                let held =
                    self.pressed.take().filter(|from| self.entry.path().last() == Some(from));
                if let Some((_, dropped_on)) = held.zip(square).filter(|(from, to)| from != to) {
                    self.choose(dropped_on)?;
                }
            }
            (MouseEventKind::Down(MouseButton::Right), ..) => self.cancel(),
            (MouseEventKind::ScrollUp, ..) => self.look_back(1),
            (MouseEventKind::ScrollDown, ..) => self.look_back(-1),
            _ => {}
        }
        Ok(())
    }
}
