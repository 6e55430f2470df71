//! A tournament, and every change to it. A refused change leaves it as it was.

use std::collections::{BTreeSet, HashSet};

use serde::{Deserialize, Serialize};

use crate::pairing::{History, round_robin, swiss};
use crate::{
    BoardResult, Entrant, Format, MOST_PLAYERS, MOST_SWISS_ROUNDS, Pairing, PlayerId, Round,
    System, TournamentError as Error,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tournament {
    format: Format,
    players: Vec<Entrant>,
    rounds: Vec<Round>,
}

impl Tournament {
    pub fn new(format: Format, players: Vec<Entrant>) -> Result<Self, Error> {
        let mut new = Self { format: format.clone(), players: Vec::new(), rounds: Vec::new() };
        new.set_format(format)?;
        new.enter(players)?;
        if new.players.len() < 2 { Err(Error::TooFewPlayers) } else { Ok(new) }
    }

    /// Whether one that was read from elsewhere can be worked with.
    pub fn is_sound(&self) -> bool {
        let seats_each_once = |round: &Round| {
            let mut seated = HashSet::new();
            let mut players = round.iter().flat_map(Pairing::players);
            players.all(|player| player < self.players.len() && seated.insert(player))
        };
        let most_rounds = match self.format.system {
            System::Swiss => MOST_SWISS_ROUNDS,
            _ => 4 * MOST_PLAYERS,
        };
        self.players.len() <= MOST_PLAYERS
            && self.rounds.len() <= most_rounds
            && self.clone().set_format(self.format.clone()).is_ok()
            && self.rounds.iter().all(seats_each_once)
    }

    pub fn format(&self) -> &Format {
        &self.format
    }

    pub fn players(&self) -> &[Entrant] {
        &self.players
    }

    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    pub fn boards(&self) -> impl Iterator<Item = &Pairing> {
        self.rounds.iter().flatten()
    }

    /// For keeping each board's game, and what it reported, up to date.
    pub fn boards_mut(&mut self) -> impl Iterator<Item = &mut Pairing> {
        self.rounds.iter_mut().flatten()
    }

    /// A board that has two players.
    pub fn board_mut(&mut self, round: usize, board: usize) -> Result<&mut Pairing, Error> {
        let found = self.rounds.get_mut(round).and_then(|boards| boards.get_mut(board));
        Some(found.ok_or(Error::NoSuchBoard)?).filter(|it| it.black.is_some()).ok_or(Error::Bye)
    }

    /// Those paired and those to come. A late entry makes a round robin longer.
    pub fn planned_rounds(&self) -> usize {
        match self.format.system {
            System::Swiss => self.format.swiss_rounds,
            _ => self.rounds.len() + round_robin::rounds_left(self),
        }
    }

    pub fn is_finished(&self) -> bool {
        !self.rounds.is_empty()
            && self.rounds.len() >= self.planned_rounds()
            && self.boards().all(|board| board.result().is_some())
    }

    pub fn set_format(&mut self, format: Format) -> Result<(), Error> {
        let least = self.rounds.len().max(1);
        if format.system != self.format.system && !self.rounds.is_empty() {
            return Err(Error::AlreadyBegun);
        }
        if format.system == System::Swiss
            && !(least..=MOST_SWISS_ROUNDS).contains(&format.swiss_rounds)
        {
            return Err(Error::BadRounds { least });
        }
        if format.tiebreaks.iter().collect::<BTreeSet<_>>().len() < format.tiebreaks.len() {
            return Err(Error::RepeatedTiebreak);
        }
        self.format = format;
        Ok(())
    }

    /// Adds players, who are paired from the next round on.
    pub fn enter(&mut self, newcomers: Vec<Entrant>) -> Result<(), Error> {
        if self.players.len() + newcomers.len() > MOST_PLAYERS {
            return Err(Error::TooManyPlayers);
        }
        let newcomers = newcomers.into_iter().map(Entrant::checked);
        self.set_players(
            self.players.iter().cloned().map(Ok).chain(newcomers).collect::<Result<_, _>>()?,
        )
    }

    pub fn amend(&mut self, player: PlayerId, entrant: Entrant) -> Result<(), Error> {
        let mut players = self.players.clone();
        *players.get_mut(player).ok_or(Error::NoSuchPlayer)? = entrant.checked()?;
        self.set_players(players)
    }

    /// Those after the player move up one place.
    pub fn remove(&mut self, player: PlayerId) -> Result<(), Error> {
        let name = self.name(player)?;
        if self.boards().any(|board| board.seats(player)) {
            return Err(Error::AlreadyPaired(name));
        }
        self.players.remove(player);
        for board in self.boards_mut() {
            for seated in [&mut board.white].into_iter().chain(&mut board.black) {
                *seated -= usize::from(*seated > player);
            }
        }
        Ok(())
    }

    /// A Swiss needs every result so far. A round robin does not, so a game can be put off.
    pub fn pair_next_round(&mut self) -> Result<(), Error> {
        if self.rounds.len() >= self.planned_rounds() && !self.rounds.is_empty() {
            return Err(Error::NoMoreRounds);
        }
        let round = match self.format.system {
            System::Swiss => {
                self.require_every_result()?;
                swiss::pair(self)?
            }
            _ => round_robin::pair(self)?,
        };
        self.rounds.push(round);
        Ok(())
    }

    pub fn undo_round(&mut self, round: usize) -> Result<(), Error> {
        self.require_last(round)?;
        self.rounds.pop();
        Ok(())
    }

    /// `None` takes the organiser's result away, which leaves the game's own.
    pub fn set_result(
        &mut self,
        round: usize,
        board: usize,
        result: Option<BoardResult>,
    ) -> Result<(), Error> {
        if result == Some(BoardResult::Bye) {
            return Err(Error::Bye);
        }
        self.board_mut(round, board)?.entered = result;
        Ok(())
    }

    /// Two players change places in the last round: colours, if they face each other. One who has
    /// no place takes the other's, or plays them if that is the bye. Their boards lose their games.
    pub fn swap(&mut self, round: usize, [one, other]: [PlayerId; 2]) -> Result<(), Error> {
        self.require_last(round)?;
        self.name(one.max(other))?;
        let history = History::of(self.players.len(), &self.rounds[..round]);
        let mut boards = self.rounds[round].clone();
        let is_seated = |player| boards.iter().any(|board| board.seats(player));
        let seated = [one, other].map(is_seated);
        if one == other || seated == [false; 2] {
            return Err(Error::NothingToSwap);
        }
        let exchange = |player| match player {
            _ if player == one => other,
            _ if player == other => one,
            _ => player,
        };
        for (index, board) in boards.iter_mut().enumerate() {
            if !board.seats(one) && !board.seats(other) {
                continue;
            }
            *board = match board.black {
                Some(_) if board.result().is_some() => {
                    return Err(Error::HasResult { board: index + 1 });
                }
                None if seated != [true; 2] => {
                    Pairing::new(board.white, Some(exchange(board.white)))
                }
                black => Pairing::new(exchange(board.white), black.map(exchange)),
            };
            self.require_new(board, &history)?;
        }
        boards.sort_by_key(|board| board.black.is_none());
        self.rounds[round] = boards;
        Ok(())
    }

    fn require_new(&self, board: &Pairing, history: &History) -> Result<(), Error> {
        let Pairing { white, black, .. } = *board;
        let system = self.format.system;
        match black {
            Some(black) if history.meetings(white, black) >= system.meetings() => {
                Err(Error::AlreadyMet(self.name(white)?, self.name(black)?))
            }
            None if system == System::Swiss && history[white].had_bye => {
                Err(Error::SecondBye(self.name(white)?))
            }
            _ => Ok(()),
        }
    }

    fn require_every_result(&self) -> Result<(), Error> {
        for (round, boards) in (1..).zip(&self.rounds) {
            if let Some(index) = boards.iter().position(|board| board.result().is_none()) {
                return Err(Error::RoundUnfinished { round, board: index + 1 });
            }
        }
        Ok(())
    }

    fn require_last(&self, round: usize) -> Result<(), Error> {
        let is_last = self.rounds.len().checked_sub(1) == Some(round);
        if is_last { Ok(()) } else { Err(Error::NotLastRound) }
    }

    fn name(&self, player: PlayerId) -> Result<String, Error> {
        Ok(self.players.get(player).ok_or(Error::NoSuchPlayer)?.name.clone())
    }

    fn set_players(&mut self, players: Vec<Entrant>) -> Result<(), Error> {
        let mut names = HashSet::new();
        if let Some(second) = players.iter().find(|it| !names.insert(it.name.to_lowercase())) {
            return Err(Error::DuplicateName(second.name.clone()));
        }
        self.players = players;
        Ok(())
    }
}
