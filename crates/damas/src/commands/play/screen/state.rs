//! What the screen shows besides the game, and what each order does to it.

use std::time::Duration;

use damas_rules::{Action, Color, Square};
use ratatui::layout::Rect;

use super::entry::{Entry, Progress};
use super::layout::Grid;
use super::pages::Page;
use crate::commands::play::narration;
use crate::commands::play::order::Order;
use crate::commands::play::session::{News, Session};
use crate::commands::show;
use crate::failure::Failure;

/// The latest thing said to the player.
#[derive(Default)]
pub struct Notice {
    pub text: String,
    pub is_refusal: bool,
    pub lit: Vec<Square>,
    pub hint: Option<Action>,
}

pub struct Screen<'s> {
    pub session: &'s mut Session,
    pub entry: Entry,
    pub typed: String,
    /// The arrow keys' square, once they have been used.
    pub cursor: Option<Square>,
    pub notice: Notice,
    /// How many actions the board shows, while the player looks back.
    pub looking_back: Option<usize>,
    pub page: Option<Page>,
    pub is_confirming_resignation: bool,
    pub shows_numbers: bool,
    pub is_closing: bool,
    /// Where the last frame put the squares and the buttons, for the mouse.
    pub grid: Option<Grid>,
    pub hotspots: Vec<(Rect, Order)>,
    /// The square on which the mouse button went down, while it stays down.
    pub pressed: Option<Square>,
    is_flipped: bool,
    /// The table's `seq` that the entry and the notice belong to.
    seq: u32,
}

impl<'s> Screen<'s> {
    pub fn new(session: &'s mut Session) -> Self {
        Self {
            entry: Entry::default(),
            typed: String::new(),
            cursor: None,
            notice: Notice { text: session.language.text("play-welcome"), ..Notice::default() },
            looking_back: None,
            page: None,
            is_confirming_resignation: false,
            shows_numbers: true,
            is_closing: false,
            grid: None,
            hotspots: Vec::new(),
            pressed: None,
            is_flipped: false,
            seq: session.table().seq(),
            session,
        }
    }

    pub fn bottom_side(&self) -> Color {
        let side = self.session.lone_person().unwrap_or(self.session.game().rules().first_mover());
        if self.is_flipped { !side } else { side }
    }

    /// All that can change on the screen with no key pressed.
    pub fn fingerprint(&self) -> (u32, String, [Option<String>; 2]) {
        let time = |side| narration::time_left(self.session.table(), side, self.session.now());
        (self.seq, self.notice.text.clone(), Color::ALL.map(time))
    }

    pub fn advance(&mut self, pause: Duration) -> Result<(), Failure> {
        self.session.advance(pause)?;
        self.catch_up();
        Ok(())
    }

    /// Takes in what has happened at the table.
    pub fn catch_up(&mut self) {
        let seq = self.session.table().seq();
        // Huffing and then moving are two actions in a row, and both should be read.
        let is_after_huff = matches!(self.session.game().actions(), [.., Action::Huff(_), _]);
        let mut earlier = String::new();
        if std::mem::replace(&mut self.seq, seq) != seq {
            earlier = std::mem::take(&mut self.notice).text;
            self.entry.clear();
            (self.looking_back, self.is_confirming_resignation) = (None, false);
        }
        for news in self.session.take_news() {
            match news {
                News::Played { story, .. }
                    if is_after_huff && self.session.lone_person().is_some() =>
                {
                    self.say(format!("{earlier} {story}"));
                }
                News::Played { story: text, .. } | News::Remark(text) => self.say(text),
                News::Refused(text, lit) => {
                    self.notice = Notice { text, is_refusal: true, lit, hint: None }
                }
                News::Hint(action, reason) => {
                    self.say(format!("{} {reason}", narration::hint(&action, self.session)));
                    self.notice.hint = Some(action);
                }
            }
        }
    }

    pub fn obey(&mut self, order: Order) -> Result<(), Failure> {
        let is_confirming = std::mem::take(&mut self.is_confirming_resignation);
        let language = self.session.language;
        self.looking_back = None;
        match order {
            Order::Resign | Order::Accept if is_confirming => self.session.obey(Order::Resign)?,
            Order::Decline if is_confirming => self.cancel(),
            Order::Resign if self.session.allows(order) => {
                self.is_confirming_resignation = true;
                self.say(language.text("play-confirm-resign"));
            }
            Order::Done => {
                let progress = self.entry.finish(self.session.game());
                self.follow(progress)?;
            }
            Order::Help => self.page = Some(Page::Help),
            Order::Rules => self.page = Some(Page::Rules),
            Order::Moves if self.session.check_turn().is_ok() => {
                self.say(show::choices(self.session.game(), language));
            }
            Order::Flip => self.is_flipped = !self.is_flipped,
            Order::Numbers => self.shows_numbers = !self.shows_numbers,
            Order::Quit => self.is_closing = true,
            _ => self.session.obey(order)?,
        }
        Ok(())
    }

    /// The player clicked a square, or pressed Enter on it.
    pub fn choose(&mut self, square: Square) -> Result<(), Failure> {
        self.is_confirming_resignation = false;
        if self.looking_back.take().is_some() {
            return Ok(());
        }
        if let Err(refusal) = self.session.check_turn() {
            self.session.refuse(&refusal);
            return Ok(());
        }
        let progress = self.entry.choose(square, self.session.game());
        self.follow(progress)
    }

    fn follow(&mut self, progress: Progress) -> Result<(), Failure> {
        let language = self.session.language;
        match progress {
            Progress::Complete(text) => return self.session.play(&text),
            Progress::Illegal(law) | Progress::MustGoOn(law) | Progress::Advice(law) => {
                self.session.refuse(&law.into())
            }
            Progress::Stuck => self.say(language.text("play-stuck")),
            Progress::SkippedAhead => self.say(language.text("play-hop-by-hop")),
            Progress::Continues if self.entry.can_finish(self.session.game()) => {
                self.say(language.text("play-may-stop"));
            }
            Progress::Continues if self.entry.path().len() > 1 => {
                self.say(language.text("play-go-on"))
            }
            Progress::Continues if self.notice.hint.is_some() => {}
            Progress::Continues => self.say(String::new()),
        }
        Ok(())
    }

    /// Puts down whatever the player had begun.
    pub fn cancel(&mut self) {
        self.typed.clear();
        self.entry.clear();
        (self.looking_back, self.is_confirming_resignation) = (None, false);
        self.say(String::new());
    }

    /// Moves the board through the history by so many actions.
    pub fn look_back(&mut self, actions: isize) {
        let played = self.session.game().actions().len();
        let shown = self.looking_back.unwrap_or(played).saturating_add_signed(-actions);
        self.looking_back = (shown < played).then_some(shown);
        self.entry.clear();
    }

    fn say(&mut self, text: String) {
        self.notice = Notice { text, ..Notice::default() };
    }
}
