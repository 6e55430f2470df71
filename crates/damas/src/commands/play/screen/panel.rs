//! The column beside the board: players, moves, messages, the prompt and the buttons.

use damas_rules::{Action, Color, Piece, Position, Role};
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, Borders};

use super::buttons;
use super::palette::{ALERT, BUTTON, DARK_WOOD, GOLD, MUTED, Palette, TEXT};
use super::state::Screen;
use crate::commands::play::narration;
use crate::commands::play::order::Order;
use crate::diagram;

/// Draws the panel, and tells where its buttons are.
pub fn draw(
    frame: &mut Frame,
    area: Rect,
    screen: &Screen,
    palette: Palette,
) -> Vec<(Rect, Order)> {
    let mut panel = Panel { frame, screen, palette, hotspots: Vec::new() };
    let (message, answers) = (panel.message(area.width), buttons::answers(screen));
    // The message and its answers come first, then the players, and the moves take what is left.
    let spare = area.height.saturating_sub(6 + answers.len() as u16);
    let message_height = (message.height() as u16).max(4).min(spare);
    let [above, rule, message_area, answers_area, prompt, standing] = Layout::vertical([
        Fill(1),
        Length(1),
        Length(message_height),
        Length(answers.len() as u16),
        Length(1),
        Length(4),
    ])
    .areas(area);
    let player = Length(if above.height >= 16 { 3 } else { 2 });
    let [title, top, bottom, moves] =
        Layout::vertical([Length(3), player, player, Fill(1)]).areas(above);

    panel.title(title);
    panel.player(top, !screen.bottom_side());
    panel.player(bottom, screen.bottom_side());
    panel.moves(moves);
    panel.frame.render_widget(panel.rule(), rule);
    panel.frame.render_widget(message, message_area);
    panel.answers(answers_area, &answers);
    panel.prompt(prompt);
    panel.standing_buttons(standing);
    panel.hotspots
}

struct Panel<'p, 'f> {
    frame: &'p mut Frame<'f>,
    screen: &'p Screen<'p>,
    palette: Palette,
    hotspots: Vec<(Rect, Order)>,
}

impl Panel<'_, '_> {
    fn rule(&self) -> Block<'static> {
        Block::new().borders(Borders::TOP).border_style(self.palette.ink(BUTTON))
    }

    fn title(&mut self, area: Rect) {
        let session = &*self.screen.session;
        let lines = vec![
            Line::styled("DAMAS GIGANTES DELUXE", self.palette.ink(GOLD).bold()),
            Line::styled(
                session.language.rules_name(session.game().rules()),
                self.palette.ink(MUTED),
            ),
        ];
        self.frame.render_widget(Text::from(lines), area);
    }

    /// A name and a clock, over the score and the pieces taken.
    fn player(&mut self, area: Rect, side: Color) {
        let session = &*self.screen.session;
        let (table, game, language) = (session.table(), session.game(), session.language);
        let is_to_move = table.outcome().is_none() && game.turn() == side;
        let name = narration::player(table.setup().players, side, language);
        let name_style = if is_to_move { self.palette.ink(GOLD).bold() } else { Style::new() };
        let mut below = Vec::new();
        if session.series() != Default::default() {
            below.push(
                language.format("play-wins", &[("count", session.series().wins[side].into())]),
            );
        }
        let count = |position: &Position| {
            position.pieces().filter(|(_, piece)| piece.color != side).count()
        };
        let taken = count(game.start()) - count(game.position());
        if taken > 0 {
            below.push(language.format("play-taken", &[("count", taken.into())]));
        }
        let lines = vec![
            Line::from(vec![self.token(side), Span::styled(format!(" {name}"), name_style)]),
            Line::styled(format!("    {}", below.join(" · ")), self.palette.ink(MUTED)),
        ];
        self.frame.render_widget(Text::from(lines), area);
        if let Some(time) = narration::time_left(table, side, session.now()) {
            let style =
                if is_to_move { self.palette.highlight() } else { self.palette.on(TEXT, BUTTON) };
            self.frame.render_widget(
                Line::from(Span::styled(format!(" {time} "), style)).right_aligned(),
                area,
            );
        }
    }

    fn token(&self, color: Color) -> Span<'static> {
        match self.palette {
            Palette::NoColor => {
                format!("({})", diagram::letter(Piece { color, role: Role::Man })).into()
            }
            palette => Span::styled(" ● ", palette.on(super::board::body_color(color), DARK_WOOD)),
        }
    }

    /// The score sheet, scrolled to the action that the board shows.
    fn moves(&mut self, area: Rect) {
        let (game, language) = (self.screen.session.game(), self.screen.session.language);
        let shown = self.screen.looking_back.unwrap_or(game.actions().len());
        let heading = format!("{} ", Order::Moves.label(language));
        let block = self.rule().title(Span::styled(heading, self.palette.ink(MUTED)));
        let list = block.inner(area);
        self.frame.render_widget(block, area);

        let width = usize::from(list.width.saturating_sub(5) / 2);
        let cell = |cell: Option<(usize, &Action)>| {
            let text = cell.map_or(String::new(), |(_, action)| {
                narration::notation(action, game.rules(), language)
            });
            let is_shown = cell.is_some_and(|(index, _)| index + 1 == shown);
            let style = if is_shown { self.palette.ink(GOLD).bold() } else { Style::new() };
            Span::styled(format!("{:width$}", shortened(&text, width - 1)), style)
        };
        let sheet = narration::score_sheet(game);
        let rows_so_far =
            sheet.iter().filter(|row| row.iter().flatten().any(|(index, _)| *index < shown));
        let skipped = rows_so_far.count().saturating_sub(list.height.into());
        let lines = sheet.iter().enumerate().skip(skipped).map(|(index, &[first, second])| {
            let number = Span::styled(format!("{:>3}. ", index + 1), self.palette.ink(MUTED));
            Line::from(vec![number, cell(first), cell(second)])
        });
        self.frame.render_widget(lines.take(list.height.into()).collect::<Text>(), list);
    }

    /// What just happened, then what the game is waiting for.
    fn message(&self, width: u16) -> Text<'static> {
        let Screen { session, notice, looking_back, .. } = self.screen;
        let standing = match looking_back {
            Some(_) => session.language.text("play-looking-back"),
            None => narration::standing(session),
        };
        let notice_style = self.palette.ink(if notice.is_refusal { ALERT } else { TEXT });
        let paragraphs = [(&notice.text, notice_style), (&standing, self.palette.ink(GOLD).bold())];
        let mut text = Text::default();
        for (paragraph, style) in paragraphs.into_iter().filter(|(text, _)| !text.is_empty()) {
            let lines = textwrap::wrap(paragraph, usize::from(width));
            text.extend(lines.into_iter().map(|line| Line::styled(line.into_owned(), style)));
        }
        text
    }

    fn answers(&mut self, area: Rect, orders: &[Order]) {
        for ((row, &order), key) in area.rows().zip(orders).zip(buttons::STANDING.len() + 1..) {
            let is_urgent = !matches!(order, Order::Pause | Order::Quit);
            let style =
                if is_urgent { self.palette.highlight() } else { self.palette.on(TEXT, BUTTON) };
            self.button(row, &format!("F{key}"), order, style);
        }
    }

    fn prompt(&mut self, area: Rect) {
        let typed = &self.screen.typed;
        let hidden = typed.chars().count().saturating_sub(usize::from(area.width) - 3);
        let visible: String = typed.chars().skip(hidden).collect();
        let line = Line::from(vec![Span::styled("> ", self.palette.ink(GOLD)), visible.into()]);
        if self.screen.page.is_none() {
            self.frame
                .set_cursor_position((area.x + (line.width() as u16).min(area.width - 1), area.y));
        }
        self.frame.render_widget(line, area);
    }

    fn standing_buttons(&mut self, area: Rect) {
        let keyed = (1..).map(|key| format!("F{key}")).zip(buttons::STANDING);
        let others = [(String::new(), Order::Rules), ("q".to_owned(), Order::Quit)];
        let places =
            area.rows().flat_map(|row| Layout::horizontal([Fill(1); 2]).spacing(1).areas::<2>(row));
        for ((key, order), place) in keyed.chain(others).zip(places) {
            let ink = if self.screen.session.allows(order) { TEXT } else { MUTED };
            self.button(place, &key, order, self.palette.on(ink, BUTTON));
        }
    }

    fn button(&mut self, area: Rect, key: &str, order: Order, style: Style) {
        let label = order.label(self.screen.session.language);
        let line = Line::from(vec![format!(" {key:<3}").bold(), label.into()]);
        self.frame.render_widget(line.style(style), area);
        self.hotspots.push((area, order));
    }
}

/// A long capture loses its middle: `1x10x19x26` becomes `1x…x26`.
fn shortened(notation: &str, width: usize) -> String {
    match (notation.split_once('x'), notation.rsplit_once('x')) {
        (Some((origin, _)), Some((_, end))) if notation.len() > width => {
            format!("{origin}x…x{end}")
        }
        _ => notation.to_owned(),
    }
}
