//! Points, tiebreaks and places.

use std::cmp::Reverse;

use crate::round::WIN;
use crate::{PlayerId, System, Tiebreak, Tournament};

#[derive(Clone, Debug)]
pub struct Placing {
    pub player: PlayerId,
    /// From 1. Those whom no tiebreak parts share it.
    pub place: usize,
    pub points: u32,
    pub solkoff: u32,
    /// In the order of the tournament's tiebreaks.
    pub tiebreaks: Vec<u32>,
}

/// A board with a result and an opponent, as one of its players saw it.
#[derive(Clone)]
struct Encounter {
    opponent: PlayerId,
    scored: u32,
    was_played: bool,
}

struct Scorecards {
    points: Vec<u32>,
    encounters: Vec<Vec<Encounter>>,
    /// How many opponents a Solkoff has at least: in a Swiss, a round without one counts as 0.
    rounds: usize,
}

impl Tournament {
    /// Each player's.
    pub(crate) fn points(&self) -> Vec<u32> {
        let mut points = vec![0; self.players().len()];
        for board in self.boards() {
            let scored = match board.result() {
                _ if board.black.is_none() => [self.points_for_a_bye(), 0],
                Some(result) => result.points(),
                None => continue,
            };
            board.players().zip(scored).for_each(|(player, scored)| points[player] += scored);
        }
        points
    }

    fn points_for_a_bye(&self) -> u32 {
        if self.format().system == System::Swiss { WIN } else { 0 }
    }

    /// Best first. A board counts once it has a result.
    pub fn standings(&self) -> Vec<Placing> {
        let cards = Scorecards::of(self);
        let placing = |player| Placing {
            player,
            place: 0,
            points: cards.points[player],
            solkoff: cards.solkoff(player, 0, 0),
            tiebreaks: Vec::new(),
        };
        let mut table: Vec<_> = (0..self.players().len()).map(placing).collect();
        let is_tie = |one: &Placing, next: &Placing| {
            (one.points, &one.tiebreaks) == (next.points, &next.tiebreaks)
        };
        table.sort_by_key(|row| Reverse(row.points));
        for &tiebreak in &self.format().tiebreaks {
            for tied in table.chunk_by_mut(is_tie) {
                let players: Vec<_> = tied.iter().map(|row| row.player).collect();
                for (row, value) in tied.iter_mut().zip(cards.values(tiebreak, &players)) {
                    row.tiebreaks.push(value);
                }
                tied.sort_by_key(|row| Reverse(row.tiebreaks.last().copied()));
            }
        }
        let mut place = 1;
        for tied in table.chunk_by_mut(is_tie) {
            tied.iter_mut().for_each(|row| row.place = place);
            place += tied.len();
        }
        table
    }
}

impl Scorecards {
    fn of(tournament: &Tournament) -> Self {
        let mut encounters = vec![Vec::new(); tournament.players().len()];
        for board in tournament.boards() {
            let (Some(black), Some(result)) = (board.black, board.result()) else { continue };
            let seats = [(board.white, black), (black, board.white)];
            for ((player, opponent), scored) in seats.into_iter().zip(result.points()) {
                let was_played = result.was_played();
                encounters[player].push(Encounter { opponent, scored, was_played });
            }
        }
        let is_swiss = tournament.format().system == System::Swiss;
        let rounds = tournament.rounds().iter();
        let finished = rounds.filter(|round| round.iter().all(|board| board.result().is_some()));
        Self {
            points: tournament.points(),
            encounters,
            rounds: if is_swiss { finished.count() } else { 0 },
        }
    }

    /// A tiebreak's value for each of some players who are level so far.
    fn values(&self, tiebreak: Tiebreak, tied: &[PlayerId]) -> Vec<u32> {
        let has_met = |one: PlayerId, other: PlayerId| {
            one == other || self.encounters[one].iter().any(|game| game.opponent == other)
        };
        let have_all_met = tiebreak == Tiebreak::DirectEncounter
            && tied.iter().all(|&one| tied.iter().all(|&other| has_met(one, other)));
        let value = |&player: &PlayerId| {
            let games = self.encounters[player].iter();
            match tiebreak {
                Tiebreak::Solkoff => self.solkoff(player, 0, 0),
                Tiebreak::MedianSolkoff => self.solkoff(player, 1, 1),
                Tiebreak::TruncatedSolkoff => self.solkoff(player, 1, 0),
                Tiebreak::SonnebornBerger => {
                    games.map(|game| game.scored * self.points[game.opponent]).sum()
                }
                Tiebreak::DirectEncounter => games
                    .filter(|game| have_all_met && tied.contains(&game.opponent))
                    .map(|game| game.scored)
                    .sum(),
                Tiebreak::Wins => {
                    games.filter(|game| game.was_played && game.scored == WIN).count() as u32
                }
            }
        };
        tied.iter().map(value).collect()
    }

    /// The opponents' points, without so many of the worst and of the best.
    fn solkoff(&self, player: PlayerId, worst: usize, best: usize) -> u32 {
        let mut points: Vec<_> =
            self.encounters[player].iter().map(|game| self.points[game.opponent]).collect();
        points.resize(points.len().max(self.rounds), 0);
        points.sort_unstable();
        points.iter().skip(worst).rev().skip(best).sum()
    }
}
