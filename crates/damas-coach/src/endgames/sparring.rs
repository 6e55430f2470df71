//! Perfect play from the tables, and whether the learner's aim is still within reach.

use std::cmp::Reverse;

use damas_engine::{Tables, Verdict};
use damas_rules::{Game, Move, Position};

use super::{Aim, LEARNER};

/// Judges and plays games whose tables are ready. Its methods give `None` where they are not.
pub struct Sparring<'a> {
    pub tables: &'a Tables,
    pub aim: Aim,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// The learner has so many moves to go: to the quickest win, or to the end of the defence.
    Playing {
        moves_left: u32,
    },
    Reached,
    Slipped(Slip),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// A win has become a draw.
    Drawn,
    /// The position is still won, but a move limit or a repetition comes first.
    TooLate,
    Lost,
}

/// The result for the learner, and the plies to the end where they are known.
type Prospect = (Verdict, Option<u32>);

impl Sparring<'_> {
    pub fn standing(&self, game: &Game) -> Option<Standing> {
        let (verdict, plies) = self.prospect(game)?;
        let is_over = game.outcome().is_some();
        let moves_made = game.history().filter(|played| played.by == LEARNER).count() as u32;
        Some(match (self.aim, verdict) {
            (_, Verdict::Loss) => Standing::Slipped(Slip::Lost),
            (Aim::Win(..), Verdict::Draw) => match self.plain(game.position())? {
                (Verdict::Win, _) => Standing::Slipped(Slip::TooLate),
                _ => Standing::Slipped(Slip::Drawn),
            },
            _ if is_over => Standing::Reached,
            (Aim::Win(..), Verdict::Win) => Standing::Playing { moves_left: plies?.div_ceil(2) },
            (Aim::Hold(moves), _) if moves_made >= moves => Standing::Reached,
            (Aim::Hold(moves), _) => Standing::Playing { moves_left: moves - moves_made },
        })
    }

    /// The first of the ranked moves that keeps the game's result under its move limits.
    pub fn best_move(&self, game: &Game) -> Option<Move> {
        let (verdict, _) = self.prospect(game)?;
        let keeps_it = |played: &&Move| {
            let mut next = game.clone();
            next.play(&(*played).clone().into()).is_ok()
                && self.prospect(&next).is_some_and(|(later, _)| later == verdict)
        };
        let moves = self.ranked_moves(game);
        moves.iter().find(keeps_it).or(moves.first()).cloned()
    }

    /// The quickest win or the longest defence first. In a draw, the move that leaves most room for error.
    pub(super) fn ranked_moves(&self, game: &Game) -> Vec<Move> {
        let rank = |played: &Move| {
            let next = game.position().play(played);
            let (verdict, plies) = self.plain(&next)?;
            let verdict = if game.turn() == LEARNER { verdict } else { -verdict };
            let length = i64::from(plies.unwrap_or(0));
            let merit = match verdict {
                Verdict::Win => -length,
                Verdict::Loss => length,
                Verdict::Draw if next.can_capture() => -1,
                Verdict::Draw if game.history().any(|earlier| *earlier.before == next) => 0,
                Verdict::Draw => 1 + self.danger_in(&next),
            };
            Some((verdict, merit))
        };
        let mut moves = game.moves();
        moves.sort_by_cached_key(|played| Reverse(rank(played)));
        moves
    }

    /// The moves that keep the position's result, whatever the move limits.
    pub fn sound_moves(&self, position: &Position) -> Vec<Move> {
        let verdict = |position: &Position| self.plain(position).map(|(verdict, _)| verdict);
        let mut moves = position.moves();
        moves.retain(|played| verdict(&position.play(played)) == verdict(position));
        moves
    }

    /// The share of moves, in hundredths, that throw the result away.
    fn danger_in(&self, position: &Position) -> i64 {
        let (all, sound) = (position.moves().len(), self.sound_moves(position).len());
        (100 * (all - sound) / all.max(1)) as i64
    }

    /// Where the move limits leave a win in doubt, it stands until they are reached.
    fn prospect(&self, game: &Game) -> Option<Prospect> {
        let (verdict, plies) = self.plain(game.position())?;
        Some(match self.tables.probe_game(game) {
            Some(entry) if entry.verdict == Verdict::Draw => (Verdict::Draw, None),
            _ => (verdict, plies),
        })
    }

    pub(super) fn plain(&self, position: &Position) -> Option<Prospect> {
        let entry = self.tables.probe(position)?;
        Some((if position.turn() == LEARNER { entry.verdict } else { -entry.verdict }, entry.plies))
    }
}
