//! An evaluation from first principles, sound under any rules.

use damas_rules::Color;
use damas_rules::raw::{Bits, Board, Goal, Kings, Laws};

use super::{lead, material};
use crate::score::{MAN, Value};

const BACK_ROW_GUARD: Value = 22;
const CENTRE_FILE: Value = 4;
const LAST_TWO_STEPS: Value = 28;
const LOPSIDED_WING: Value = 3;
const CENTRAL_KING: Value = 5;
const KING_ON_LONG_DIAGONAL: Value = 30;
const KING_DISTANCE: Value = 7;
const TRADE: Value = 60;

pub(crate) struct Handwritten<B> {
    laws: Laws,
    goal: Goal,
    long_diagonal: B,
    full_army: Value,
}

impl<B: Bits> Handwritten<B> {
    pub fn new(laws: Laws, goal: Goal) -> Self {
        let long_diagonal =
            if laws.geometry.is_chequered() { laws.geometry.long_diagonal() } else { B::NONE };
        let size = Value::from(laws.geometry.size());
        Handwritten { laws, goal, long_diagonal, full_army: size * (size - 2) / 2 }
    }

    pub fn evaluate(&self, board: &Board<B>) -> Value {
        let lead = material(self.laws, board);
        if self.goal == Goal::FirstWithNoMove {
            return -lead / 4;
        }
        let pieces = board.occupied().count() as Value;
        let placement = |color: Color| self.men(board, color, pieces) + self.kings(board, color);
        // A lead counts for more as pieces come off, which makes the leader trade.
        let value = lead + lead * 2 / (pieces + 2) + placement(board.turn) - placement(!board.turn);
        let leader = if lead > 0 { board.turn } else { !board.turn };
        match lead {
            0 => value,
            _ if self.is_hard_to_win(board, leader) => value / 8,
            _ => {
                value
                    + lead.signum()
                        * (self.urge_to_trade(board, leader) - self.distance_to_prey(board, leader))
            }
        }
    }

    fn men(&self, board: &Board<B>, color: Color, pieces: Value) -> Value {
        let last = Value::from(self.laws.geometry.size()) - 1;
        // Early on, men keep their reserve moves and guard the back row; later they run.
        let lateness = (self.full_army - pieces).max(0) * 16 / self.full_army;
        let urgency = if self.goal == Goal::FirstKing { 4 } else { 1 };
        let (mut value, mut tilt) = (0, 0);
        for man in board.men_of(color).indices() {
            let (file, rank) = self.coordinates(man);
            let advance = if color == Color::White { rank } else { last - rank };
            value +=
                urgency * (advance * lateness / 2 + LAST_TWO_STEPS * (advance + 3 - last).max(0));
            value += CENTRE_FILE * file.min(last - file).min(3);
            value += if advance == 0 { BACK_ROW_GUARD * (16 - lateness) / 16 } else { 0 };
            tilt += 2 * file - last;
        }
        value - LOPSIDED_WING * Value::abs(tilt) / 2
    }

    fn kings(&self, board: &Board<B>, color: Color) -> Value {
        let kings = board.kings_of(color);
        let last = Value::from(self.laws.geometry.size()) - 1;
        // A crown must be worth more than the last steps toward it.
        let crowns = kings.count() as Value * (2 * LAST_TWO_STEPS + 6 * last);
        if self.laws.kings.slide() {
            return crowns
                + if (kings & self.long_diagonal).any() { KING_ON_LONG_DIAGONAL } else { 0 };
        }
        let centrality =
            |(file, rank): (Value, Value)| file.min(last - file) + rank.min(last - rank);
        crowns
            + CENTRAL_KING
                * kings.indices().map(|king| centrality(self.coordinates(king))).sum::<Value>()
    }

    /// Three pieces seldom catch a flying king.
    fn is_hard_to_win(&self, board: &Board<B>, leader: Color) -> bool {
        let is_elusive = self.laws.kings == Kings::Flying
            && self.laws.geometry.is_chequered()
            && !self.laws.straight_captures;
        let enough = if self.laws.geometry.size() == 8 { 3 } else { 4 };
        is_elusive && board.kings_of(!leader).any() && board.pieces[leader].count() < enough
    }

    /// Whether most pieces are slow kings on a giant board, and one side has more pieces.
    #[inline(always)]
    pub fn is_hunt(&self, board: &Board<B>) -> bool {
        self.laws.geometry.size() > 8
            && !self.laws.kings.slide()
            && 2 * board.kings.count() > board.occupied().count()
            && lead(board, board.occupied()) != 0
    }

    /// A hunt is won only by trading down, which must outweigh the walk to the next prey.
    fn urge_to_trade(&self, board: &Board<B>, leader: Color) -> Value {
        if self.is_hunt(board) {
            TRADE * (8 - board.pieces[!leader].count() as Value).max(0)
        } else {
            0
        }
    }

    /// Slow kings must walk up to what they hunt.
    fn distance_to_prey(&self, board: &Board<B>, hunter: Color) -> Value {
        if self.laws.kings.slide() {
            return 0;
        }
        let distances = board.kings_of(hunter).indices().filter_map(|king| {
            let (file, rank) = self.coordinates(king);
            let prey = board.pieces[!hunter].indices().map(|piece| self.coordinates(piece));
            prey.map(|(prey_file, prey_rank)| {
                (file - prey_file).abs().max((rank - prey_rank).abs())
            })
            .min()
        });
        (KING_DISTANCE * distances.sum::<Value>()).min(MAN)
    }

    fn coordinates(&self, square: u8) -> (Value, Value) {
        let (file, rank) = self.laws.geometry.coordinates(square);
        (file.into(), rank.into())
    }
}
