//! One game, from its acceptance to both sides' word that it is over.

use std::time::{Duration, Instant};

use damas_engine::Limits;
use damas_hub::dxp::{Claim, Message, Request, WireMove};
use damas_pdn::GameResult;
use damas_rules::{Action, Color, Game};

use super::fault::Fault;
use super::link::Link;
use super::{ANSWER_TIME, Mind};

/// Where the game has no clock, and no time a move was given.
const USUAL_MOVE_TIME: Duration = Duration::from_secs(1);
const ACCEPTED: u8 = 0;
const REFUSED: u8 = 2;

pub struct Bout<'a> {
    link: &'a Link,
    pub game: Game,
    pub side: Color,
    is_initiator: bool,
    /// Whether no game is to follow, as either side has said.
    pub is_last: bool,
    /// Each side's time for `moves` moves, or if that is 0 for the game.
    period: Option<Duration>,
    moves: usize,
    spent: Duration,
    /// What the other side said of a game that the rules had not ended.
    claim: Option<Claim>,
}

impl<'a> Bout<'a> {
    pub fn new(link: &'a Link, request: &Request, is_initiator: bool, is_last: bool) -> Self {
        Self {
            link,
            game: Game::new(request.start),
            side: if is_initiator { !request.follower } else { request.follower },
            is_initiator,
            is_last,
            period: Some(Duration::from_secs_f64(request.minutes * 60.0))
                .filter(|it| !it.is_zero()),
            moves: request.moves.into(),
            spent: Duration::ZERO,
            claim: None,
        }
    }

    /// With the word for how it came about.
    pub fn result(&self) -> (GameResult, &'static str) {
        match (self.game.outcome(), self.claim) {
            (Some(outcome), _) => (outcome.into(), outcome.reason.name()),
            (None, Some(Claim::Lost)) => (GameResult::Win(self.side), "resignation"),
            (None, Some(Claim::Drawn)) => (GameResult::Draw, "claim"),
            (None, Some(Claim::Won)) => (GameResult::Win(!self.side), "claim"),
            (None, Some(Claim::Unknown) | None) => (GameResult::Unknown, "unfinished"),
        }
    }

    pub fn play(&mut self, mind: &mut Mind) -> Result<(), Fault> {
        loop {
            let message = if self.game.turn() != self.side {
                self.link.receive(self.period.map(|period| period + ANSWER_TIME))?
            } else if self.game.outcome().is_some() || self.is_played_out() {
                return self.announce_end();
            } else if let Some(interruption) = self.take_turn(mind)? {
                interruption
            } else {
                continue;
            };
            match message {
                Message::Move(sent) if self.game.turn() != self.side => {
                    // A game can be ended only on one's own turn, so a draw by our move waits for this.
                    if self.game.outcome().is_some() {
                        return self.announce_end();
                    }
                    self.accept_move(&sent)?;
                }
                Message::TakeBack { number, turn } => {
                    let code = if self.take_back(number, turn) { ACCEPTED } else { REFUSED };
                    self.link.send(&Message::TakeBackAnswer { code })?;
                }
                Message::End { claim, is_last } => {
                    (self.claim, self.is_last) = (Some(claim), self.is_last || is_last);
                    // Some programs leave without waiting for this.
                    let _ = self
                        .link
                        .send(&Message::End { claim: Claim::Unknown, is_last: self.is_last });
                    return Ok(());
                }
                other => return Err(Fault::Unexpected(other.into())),
            }
        }
    }

    /// The initiator stops at the agreed moves. A follower plays on for as long as it is asked to.
    fn is_played_out(&self) -> bool {
        self.is_initiator && self.moves > 0 && self.game.actions().len() >= 2 * self.moves
    }

    /// Moves, unless a message comes first.
    fn take_turn(&mut self, mind: &mut Mind) -> Result<Option<Message>, Fault> {
        let stop = self.link.next_interruption();
        if let Some(message) = self.link.waiting()? {
            return Ok(Some(message));
        }
        let started = Instant::now();
        let action = mind.choose(&self.game, self.limits(mind.move_time).stop(stop.clone()));
        self.spent += started.elapsed();
        if stop.is_stopped() {
            return self.link.waiting();
        }
        let Some(Action::Move(played)) = action else {
            unreachable!("the game goes on, with no huff")
        };
        self.link.send(&Message::Move(WireMove::of(&played, started.elapsed().as_secs())))?;
        self.game.play(&played.into()).expect("the engine's move is legal");
        Ok(None)
    }

    fn limits(&self, move_time: Option<Duration>) -> Limits {
        let Some(period) = self.period else {
            return Limits::default().time(move_time.unwrap_or(USUAL_MOVE_TIME));
        };
        let made = self.game.actions().len() / 2;
        let periods = 1 + made.checked_div(self.moves).unwrap_or(0) as u32;
        let to_go = made.checked_rem(self.moves).map(|done| (self.moves - done) as u32);
        let limits = move_time.into_iter().fold(Limits::default(), Limits::time);
        limits.clock((period * periods).saturating_sub(self.spent), Duration::ZERO, to_go)
    }

    fn accept_move(&mut self, sent: &WireMove) -> Result<(), Fault> {
        let position = *self.game.position();
        let played = sent.resolve(&position).and_then(|played| self.game.play(&played.into()).ok());
        played.ok_or_else(|| Fault::IllegalMove { text: sent.to_string(), fen: position.fen() })
    }

    /// The clocks stay as they are, as a take-back mends an operator's slip.
    fn take_back(&mut self, number: usize, turn: Color) -> bool {
        let half_moves = |number: usize, turn| 2 * number + usize::from(turn == Color::Black);
        let kept = half_moves(number, turn).checked_sub(half_moves(1, self.game.start().turn()));
        let Some(kept) = kept.filter(|&kept| kept <= self.game.actions().len()) else {
            return false;
        };
        while self.game.actions().len() > kept {
            self.game.undo();
        }
        true
    }

    fn announce_end(&mut self) -> Result<(), Fault> {
        let claim = match self.game.outcome().map(|outcome| outcome.winner) {
            Some(Some(winner)) if winner == self.side => Claim::Won,
            Some(Some(_)) => Claim::Lost,
            Some(None) => Claim::Drawn,
            None => Claim::Unknown,
        };
        self.link.send(&Message::End { claim, is_last: self.is_last })?;
        loop {
            match self.link.receive(Some(ANSWER_TIME)) {
                Ok(Message::End { is_last, .. }) => {
                    self.is_last |= is_last;
                    return Ok(());
                }
                Ok(Message::TakeBack { .. }) => {
                    self.link.send(&Message::TakeBackAnswer { code: REFUSED })?;
                }
                Ok(other) => return Err(Fault::Unexpected(other.into())),
                Err(Fault::Closed) if self.is_last || !self.is_initiator => return Ok(()),
                Err(fault) => return Err(fault),
            }
        }
    }
}
