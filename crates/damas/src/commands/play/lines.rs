//! The game line by line, for pipes and screen readers.
//!
//! Standard output gets each action in notation, the outcome, and whatever is asked for. Standard
//! error gets the rest.

use std::io::{self, BufRead, IsTerminal, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use damas_rules::{Color, Position, Role};
use damas_text::Language;

use super::narration;
use super::order::{Order, Typed};
use super::session::{News, Session};
use crate::commands::{rules, show};
use crate::failure::Failure;
use crate::{diagram, output};

/// In bytes. The longest move on the largest board takes about 300.
const LONGEST_LINE: usize = 4096;

/// How often the computer and the clock are looked at.
const TICK: Duration = Duration::from_millis(5);

pub fn play(session: &mut Session) -> Result<(), Failure> {
    let mut lines = Lines { session, is_spoken: io::stdin().is_terminal(), told_standing: None };
    lines.greet();
    let input = read_in_background();
    loop {
        lines.session.advance(Duration::ZERO)?;
        lines.tell_news()?;
        if lines.session.is_busy() {
            thread::sleep(TICK);
            continue;
        }
        lines.tell_standing()?;
        let line = match input.recv_timeout(TICK * 20) {
            Ok(line) => line?,
            Err(RecvTimeoutError::Timeout) => continue,
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
        };
        if line.len() > LONGEST_LINE {
            let limit = [("limit", LONGEST_LINE.into())];
            return Err(Failure::Input(lines.session.language.format("play-long-line", &limit)));
        }
        let line = String::from_utf8_lossy(&line);
        match Typed::read(line.trim_start_matches('\u{feff}')) {
            Typed::Order(Order::Quit) => return Ok(()),
            Typed::Order(order) => lines.obey(order)?,
            Typed::Action(text) if text.is_empty() => {}
            Typed::Action(text) => lines.session.play(&text)?,
        }
    }
}

/// Standard input's lines, read on another thread so that a flag can fall meanwhile.
fn read_in_background() -> Receiver<io::Result<Vec<u8>>> {
    let (sender, receiver) = mpsc::sync_channel(0);
    thread::spawn(move || {
        loop {
            let mut line = Vec::new();
            let read =
                io::stdin().lock().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line);
            if matches!(read, Ok(0)) || sender.send(read.map(|_| line)).is_err() {
                break;
            }
        }
    });
    receiver
}

struct Lines<'s> {
    session: &'s mut Session,
    /// Whether a person is at the keyboard, and wants each turn put in words.
    is_spoken: bool,
    /// The table's `seq` when its standing was last told.
    told_standing: Option<u32>,
}

impl Lines<'_> {
    fn greet(&self) {
        if self.is_spoken {
            let language = self.session.language;
            let title = language.rules_name(self.session.game().rules());
            output::note(&language.format("play-greeting", &[("title", title.into())]));
        }
    }

    fn tell_news(&mut self) -> io::Result<()> {
        for news in self.session.take_news() {
            match news {
                News::Played { story, .. } if self.is_spoken && io::stdout().is_terminal() => {
                    output::line(&story)?;
                }
                News::Played { notation, .. } => output::line(&notation)?,
                News::Hint(action, reason) => {
                    output::note(&reason);
                    output::line(&narration::hint(&action, self.session))?;
                }
                News::Remark(text) | News::Refused(text, _) => output::note(&text),
            }
        }
        Ok(())
    }

    fn tell_standing(&mut self) -> io::Result<()> {
        let (session, table) = (&*self.session, self.session.table());
        if self.told_standing.replace(table.seq()) == Some(table.seq()) {
            return Ok(());
        }
        let standing = narration::standing(session);
        if table.outcome().is_some() {
            output::line(&standing)?;
            narration::series(session).inspect(|series| output::note(series));
        } else if self.is_spoken || table.game().can_demand() || table.draw_offer().is_some() {
            match narration::time_left(table, table.game().turn(), session.now()) {
                Some(time) => output::note(&format!("{standing} ({time})")),
                None => output::note(&standing),
            }
        }
        Ok(())
    }

    fn obey(&mut self, order: Order) -> Result<(), Failure> {
        let (game, language) = (self.session.game(), self.session.language);
        let answer = match order {
            Order::Help => language.text("play-help-lines"),
            Order::Board | Order::Flip | Order::Numbers => {
                format!("{}\n{}", diagram::text(game.position()), pieces(game.position(), language))
            }
            Order::Moves if self.session.table().outcome().is_some() => {
                narration::standing(self.session)
            }
            Order::Moves => show::choices(game, language),
            Order::Rules => rules::in_force(game.rules(), language).join("\n"),
            _ => {
                self.told_standing = self.told_standing.filter(|_| order != Order::Rematch);
                return self.session.obey(order);
            }
        };
        Ok(output::line(&answer)?)
    }
}

/// Where the pieces stand, in sentences, since a diagram is no use to a listener.
fn pieces(position: &Position, language: Language) -> String {
    let sentence = |side: Color| {
        let squares =
            position.pieces().filter(|(_, piece)| piece.color == side).map(|(square, piece)| {
                let name = position.rules().square_name(square);
                match piece.role {
                    Role::Man => name,
                    Role::King => language.format("play-king-on", &[("square", name.into())]),
                }
            });
        format!("{}: {}.", language.side_name(side), squares.collect::<Vec<_>>().join(", "))
    };
    Color::ALL.map(sentence).join("\n")
}
