//! Who may do what, and what the computer owes.

use std::time::Duration;

use damas_rules::Color;

use crate::{Command, Mode, Player, Refusal, Table};

/// After so many events a game can only be resigned.
pub const MAX_EVENTS: u32 = 10_000;

/// What the computer must do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duty {
    AnswerDraw,
    AnswerTakeback,
    Play,
}

impl Table {
    /// Whether `by` may issue `command`. A move's legality is judged only when it is played.
    pub fn check(&self, by: Color, command: &Command, now: Duration) -> Result<(), Refusal> {
        match *command {
            Command::Play(_) => self.check_turn(by, now)?,
            Command::Undo => self.check_undo(by, now)?,
            _ => self.check_in_play(now)?,
        }
        require(self.seq() < MAX_EVENTS || !is_repeatable(command), Refusal::GameTooLong)?;
        match *command {
            Command::Play(_) | Command::Undo | Command::Resign => Ok(()),
            Command::Flag => Err(Refusal::NotAllowed),
            Command::OfferDraw => require(self.draw_offer() != Some(by), Refusal::AlreadyOffered),
            Command::AcceptDraw | Command::DeclineDraw => check_answer(by, self.draw_offer()),
            Command::OfferTakeback => {
                require(self.setup().correspondent().is_none(), Refusal::NotAllowed)?;
                require(self.takeback_offer().is_none(), Refusal::AlreadyOffered)?;
                require(self.before_last_action_of(by).is_some(), Refusal::NothingToUndo)
            }
            Command::AcceptTakeback | Command::DeclineTakeback => {
                check_answer(by, self.takeback_offer())
            }
            Command::Pause | Command::Resume | Command::AdjustClock { .. } => {
                self.check_clock_change(command, now)
            }
        }
    }

    /// The one-word commands that `side` may issue now.
    pub fn allowed(&self, side: Color, now: Duration) -> impl Iterator<Item = &'static str> {
        let words = Command::WORDS.into_iter();
        words
            .filter(move |(_, command)| self.check(side, command, now).is_ok())
            .map(|(word, _)| word)
    }

    /// The side that the computer must act for, its level, and what is due. Offers come first.
    pub fn computer_duty(&self) -> Option<(Color, u8, Duty)> {
        let to_play = (self.seq() < MAX_EVENTS).then(|| self.game().turn());
        let duties = [
            (self.takeback_offer().map(|asker| !asker), Duty::AnswerTakeback),
            (self.draw_offer().map(|offerer| !offerer), Duty::AnswerDraw),
            (to_play.filter(|_| self.outcome().is_none()), Duty::Play),
        ];
        duties.into_iter().find_map(|(side, duty)| match self.setup().players[side?] {
            Player::Computer { level } => Some((side?, level, duty)),
            Player::Human | Player::Invited | Player::Correspondent => None,
        })
    }

    /// Whether the game goes on, and it is `by`'s turn.
    pub fn check_turn(&self, by: Color, now: Duration) -> Result<(), Refusal> {
        self.check_in_play(now)?;
        require(self.game().turn() == by, Refusal::NotYourTurn)
    }

    fn check_in_play(&self, now: Duration) -> Result<(), Refusal> {
        require(self.outcome().is_none() && self.out_of_time(now).is_none(), Refusal::GameOver)
    }

    /// The move that ended a game can be undone; a resignation, an agreement or a flag cannot.
    fn check_undo(&self, by: Color, now: Duration) -> Result<(), Refusal> {
        require(self.mode() != Mode::Link, Refusal::NotAllowed)?;
        require(self.verdict.is_none() && self.out_of_time(now).is_none(), Refusal::GameOver)?;
        require(self.undo_target(by).is_some(), Refusal::NothingToUndo)
    }

    fn check_clock_change(&self, command: &Command, now: Duration) -> Result<(), Refusal> {
        let is_private = self.mode() == Mode::OneScreen || self.setup().is_computer_alone();
        require(is_private, Refusal::NotAllowed)?;
        let is_possible = self.clock().is_some_and(|clock| match *command {
            Command::AdjustClock { side, millis } => clock.can_adjust(side, millis, now),
            _ => clock.is_paused() == (*command == Command::Resume),
        });
        require(is_possible, Refusal::BadClock)
    }
}

/// Whether a command could be issued without end. The others end the game or answer an offer.
fn is_repeatable(command: &Command) -> bool {
    use Command::{AcceptDraw, AcceptTakeback, DeclineDraw, DeclineTakeback, Resign};
    !matches!(command, Resign | AcceptDraw | DeclineDraw | AcceptTakeback | DeclineTakeback)
}

fn check_answer(by: Color, offerer: Option<Color>) -> Result<(), Refusal> {
    require(offerer.ok_or(Refusal::NoOffer)? != by, Refusal::NotAllowed)
}

fn require(condition: bool, refusal: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(refusal) }
}
