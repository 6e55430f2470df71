//! A table, its computer player and its place in the store, whichever face shows them.

use std::time::{Duration, Instant};

use damas_app::play::opponent::{self, Decision};
use damas_coach::advice::Advice;
use damas_engine::Engine;
use damas_rules::{Action, Color, Game, IllegalAction, Square};
use damas_store::{Record, Series};
use damas_table::{Clock, Command, Event, Player, Refusal, Table};
use damas_text::Language;

use super::narration;
use super::order::Order;
use super::saved::{SavedGames, short_id};
use super::thinker::Thinker;
use crate::context::Context;
use crate::failure::Failure;

/// Something that the player has yet to be told.
pub enum News {
    /// The last action of the game.
    Played {
        notation: String,
        story: String,
    },
    /// With its reason.
    Hint(Action, String),
    Remark(String),
    /// The reason, and the squares that it concerns.
    Refused(String, Vec<Square>),
}

enum Conclusion {
    Command(Color, Command),
    Hint(Advice),
}

pub struct Session {
    pub language: Language,
    record: Record,
    saved: Option<SavedGames>,
    thinker: Thinker<Option<Conclusion>>,
    /// The table's time when the session began. A break between sessions is charged to nobody.
    time_at_start: Duration,
    started: Instant,
    news: Vec<News>,
}

impl Session {
    /// Without a store the game goes on unsaved, and the first news says why.
    pub fn new(record: Record, saved: Result<SavedGames, Failure>, context: &Context) -> Self {
        let language = context.language;
        let mut news = Vec::new();
        if let Err(Failure::Input(cause)) = &saved {
            news.push(News::Remark(language.format("play-unsaved", &[("cause", cause.into())])));
        }
        let mut engine = Engine::new();
        if let Ok(tables) = context.tables() {
            engine.set_tables(tables);
        }
        Self {
            language,
            time_at_start: record.table.time(),
            started: Instant::now(),
            record,
            saved: saved.ok(),
            thinker: Thinker::new(engine),
            news,
        }
    }

    pub fn table(&self) -> &Table {
        &self.record.table
    }

    pub fn game(&self) -> &Game {
        self.table().game()
    }

    pub fn series(&self) -> Series {
        self.record.series()
    }

    pub fn now(&self) -> Duration {
        self.time_at_start + self.started.elapsed()
    }

    pub fn is_paused(&self) -> bool {
        self.table().clock().is_some_and(Clock::is_paused)
    }

    pub fn is_computers_turn(&self) -> bool {
        self.table().computer_duty().is_some()
    }

    /// Whether the computer owes an action or a hint.
    pub fn is_busy(&self) -> bool {
        self.is_computers_turn() || self.thinker.is_busy()
    }

    /// The side that plays against the computer, if it is such a game.
    pub fn lone_person(&self) -> Option<Color> {
        let players = self.table().setup().players;
        Color::ALL.into_iter().find(|&side| matches!(players[!side], Player::Computer { .. }))
    }

    /// The id of a game that is saved and unfinished.
    pub fn id_to_resume(&self) -> Option<&str> {
        let is_saved = self.saved.is_some() && self.table().seq() > 0;
        (is_saved && self.table().outcome().is_none()).then(|| short_id(&self.record.id))
    }

    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    /// Plays a move, a huff or a demand for the person.
    pub fn play(&mut self, text: &str) -> Result<(), Failure> {
        match self.check_turn().and_then(|()| Ok(self.game().parse_action(text)?)) {
            Ok(action) => self.submit(self.person(), &Command::Play(action)),
            Err(refusal) => {
                self.refuse(&refusal);
                Ok(())
            }
        }
    }

    /// Carries out an order that concerns the game. The rest are for the face to carry out.
    pub fn obey(&mut self, order: Order) -> Result<(), Failure> {
        match order {
            Order::Hint => self.ask_for_hint(),
            Order::Rematch => self.rematch(),
            Order::Demand => return self.play("demand"),
            Order::Huff => return self.huff(),
            Order::LetPass if self.game().can_demand() => self.remark("play-let-pass"),
            Order::LetPass => self.refuse(&IllegalAction::NoOffence.into()),
            _ => {
                if let Some((side, command)) = self.command(order) {
                    return self.submit(side, &command);
                }
            }
        }
        Ok(())
    }

    /// Whether the table would take an order now.
    pub fn allows(&self, order: Order) -> bool {
        match self.command(order) {
            Some((side, command)) => self.table().check(side, &command, self.now()).is_ok(),
            None => order != Order::Hint || self.check_turn().is_ok(),
        }
    }

    /// Whether the person may act on the board now.
    pub fn check_turn(&self) -> Result<(), Refusal> {
        self.table().check(self.person(), &Command::Play(Action::Demand), self.now())
    }

    pub fn refuse(&mut self, refusal: &Refusal) {
        self.news.push(match refusal {
            Refusal::Illegal(illegal) => News::Refused(
                self.language.refusal(illegal, self.game().position()),
                illegal.squares(),
            ),
            _ => {
                News::Refused(self.language.text(&format!("table-{}", refusal.code())), Vec::new())
            }
        });
    }

    /// Lets time pass: drops a flag, and starts or collects the computer's thoughts. With no clock
    /// its move is held back until `pause` after the last event, so that the eye can tell the two apart.
    pub fn advance(&mut self, pause: Duration) -> Result<(), Failure> {
        let now = self.now();
        if self.table().clock().and_then(Clock::deadline).is_some_and(|deadline| deadline <= now) {
            let mut next = self.record.clone();
            if let Some(event) = next.table.call_flag(now) {
                return self.commit(next, &event);
            }
        }
        if self.is_computers_turn() {
            if !self.thinker.is_busy() {
                let table = self.table().clone();
                self.thinker.start(move |engine, stop| {
                    let (side, decision) = Decision::due(&table, now)?;
                    Some(Conclusion::Command(side, decision.make(engine, table.game(), stop)?))
                });
            }
            if self.table().clock().is_none() && now < self.table().time() + pause {
                return Ok(());
            }
        }
        match self.thinker.poll().flatten() {
            Some(Conclusion::Command(side, command)) => return self.submit(side, &command),
            Some(Conclusion::Hint(Advice { motive, mut line })) => {
                self.news.push(News::Hint(line.swap_remove(0), motive.sentence(self.language)));
            }
            None => {}
        }
        Ok(())
    }

    fn ask_for_hint(&mut self) {
        if let Err(refusal) = self.check_turn() {
            return self.refuse(&refusal);
        }
        let game = self.game().clone();
        self.thinker
            .start(move |engine, stop| opponent::hint(engine, &game, stop).map(Conclusion::Hint));
    }

    fn huff(&mut self) -> Result<(), Failure> {
        let rules = *self.game().rules();
        match self.game().huffs()[..] {
            // The rules say best why there is nothing to answer.
            [] => return self.play("demand"),
            [culprit] => return self.play(&Action::Huff(culprit).notation(&rules)),
            _ => self.remark("play-choose-culprit"),
        }
        Ok(())
    }

    fn rematch(&mut self) {
        if self.table().outcome().is_none() {
            return self.remark("play-not-over");
        }
        self.record = self.record.rematch(self.now());
        self.remark("play-rematch");
    }

    /// The side that the keyboard speaks for.
    fn person(&self) -> Color {
        self.lone_person().unwrap_or(self.game().turn())
    }

    fn command(&self, order: Order) -> Option<(Color, Command)> {
        let asked = self.lone_person().or(self.table().draw_offer().map(|offerer| !offerer));
        let (person, asked) = (self.person(), asked.unwrap_or(self.person()));
        Some(match order {
            Order::Undo => (person, Command::Undo),
            Order::Resign => (person, Command::Resign),
            Order::OfferDraw => (person, Command::OfferDraw),
            Order::Accept => (asked, Command::AcceptDraw),
            Order::Decline => (asked, Command::DeclineDraw),
            Order::Pause => (person, Command::Pause),
            Order::Unpause => (person, Command::Resume),
            _ => return None,
        })
    }

    fn submit(&mut self, by: Color, command: &Command) -> Result<(), Failure> {
        let mut next = self.record.clone();
        match next.table.submit(by, command, self.now()) {
            Ok(event) => {
                self.commit(next, &event)?;
                self.report(by, command, event);
            }
            Err(refusal) => self.refuse(&refusal),
        }
        Ok(())
    }

    /// An event counts only once it is on disk.
    fn commit(&mut self, next: Record, event: &Event) -> Result<(), Failure> {
        self.thinker.abandon();
        if let Some(saved) = &self.saved {
            saved.append(&self.record, &next, event)?;
        }
        self.record = next;
        Ok(())
    }

    fn report(&mut self, by: Color, command: &Command, event: Event) {
        let last = self.game().history().next_back();
        match (command, last) {
            (Command::Play(_), Some(played)) => {
                let story = narration::action(played, self.language);
                self.news.push(News::Played { notation: event.action, story });
            }
            (Command::Undo, _) => self.remark("play-undone"),
            (Command::DeclineDraw, _) => {
                let text =
                    self.language.format("play-draw-declined", &[("side", by.name().into())]);
                self.news.push(News::Remark(text));
            }
            _ => {}
        }
    }

    fn remark(&mut self, id: &str) {
        self.news.push(News::Remark(self.language.text(id)));
    }
}
