//! The Swiss system.

use std::cmp::Reverse;

use integer_blossom::min_weight_perfect_matching;

use super::{History, Past, matrix};
use crate::{Pairing, PlayerId, Round, Tournament, TournamentError};

/// What is wrong with one board. A round's sum of any field outweighs all the fields after it.
#[derive(Default)]
struct Cost {
    is_repeat: bool,
    /// Players who get a colour a third time running, or three more times than the other.
    colour_faults: usize,
    /// The bye goes to the lowest score.
    bye: usize,
    /// Squared, so that two small gaps are better than one large one.
    score_gap: usize,
    /// Players who do not get the colour that they are due, or get a second free win.
    wishes: usize,
    /// How far it is from the top half of a score group meeting the bottom half in order.
    seeding: usize,
}

impl Cost {
    fn packed(&self) -> i128 {
        // Each field has room for its sum over 150 boards after 99 rounds.
        let fields = [
            (self.colour_faults, 10),
            (self.bye, 10),
            (self.score_gap, 24),
            (self.wishes, 12),
            (self.seeding, 28),
        ];
        let append = |packed: i128, (field, bits): (usize, u32)| (packed << bits) + field as i128;
        fields.into_iter().fold(self.is_repeat.into(), append)
    }
}

/// The players who attend, best first.
struct Field {
    ranked: Vec<PlayerId>,
    scores: Vec<usize>,
    history: History,
}

pub fn pair(tournament: &Tournament) -> Result<Round, TournamentError> {
    let field = Field::of(tournament);
    let count = field.ranked.len();
    if count < 2 {
        return Err(TournamentError::TooFewPlayers);
    }
    // In an odd field, whoever meets the rank after the last has the bye.
    let size = count.next_multiple_of(2);
    let cost = |high, low| if low == count { field.bye_cost(high) } else { field.cost(high, low) };
    let costs = matrix(size, |high, low| cost(high, low).packed());
    let mates = min_weight_perfect_matching(&costs, size).into_iter().enumerate();

    let mut pairs: Vec<_> = mates.filter(|(high, low)| high < low).collect();
    if pairs.iter().any(|&(high, low)| cost(high, low).is_repeat) {
        return Err(TournamentError::NoLegalRound);
    }
    pairs.sort_by_key(|&(_, low)| low == count);
    let boards = pairs.into_iter().enumerate();
    Ok(boards.map(|(board, (high, low))| field.seat(board, high, low)).collect())
}

impl Field {
    fn of(tournament: &Tournament) -> Self {
        let (players, rounds) = (tournament.players(), tournament.rounds());
        let points = tournament.points();
        let mut ranked: Vec<_> =
            (0..players.len()).filter(|&player| players[player].attends(rounds.len())).collect();
        ranked.sort_by_key(|&player| Reverse((points[player], players[player].rating)));
        let scores = ranked.iter().map(|&player| points[player] as usize).collect();
        Self { ranked, scores, history: History::of(players.len(), rounds) }
    }

    fn past(&self, rank: usize) -> &Past {
        &self.history[self.ranked[rank]]
    }

    fn cost(&self, high: usize, low: usize) -> Cost {
        let (colour_faults, wishes) = self.colour_cost(high, low).min(self.colour_cost(low, high));
        let (score, gap) = (self.scores[high], self.scores[high] - self.scores[low]);
        let group = self.scores.partition_point(|&other| other >= score)
            - self.scores.partition_point(|&other| other > score);
        // Between groups, the last of one meets the first of the next.
        let best_distance = if gap == 0 { group / 2 } else { 1 };
        Cost {
            is_repeat: self.history.meetings(self.ranked[high], self.ranked[low]) > 0,
            colour_faults,
            bye: 0,
            score_gap: gap.pow(2),
            wishes,
            seeding: (low - high).abs_diff(best_distance).pow(2),
        }
    }

    fn bye_cost(&self, rank: usize) -> Cost {
        let (past, count) = (self.past(rank), self.ranked.len());
        Cost {
            is_repeat: past.had_bye,
            bye: self.scores[rank],
            wishes: 4 * usize::from(past.won_by_forfeit),
            seeding: (count - 1 - rank) * count * 4,
            ..Cost::default()
        }
    }

    /// The faults, and the wishes denied, if they sit this way round.
    fn colour_cost(&self, white: usize, black: usize) -> (usize, usize) {
        let [white, black] = [(white, 1), (black, -1)].map(|(rank, colour)| {
            let Past { colours, balance, .. } = self.past(rank);
            let excess = balance * colour;
            let repeats = colours.last() == Some(&colour);
            let is_fault = excess >= 2 || colours.ends_with(&[colour; 2]);
            // Evening the count matters more than alternating.
            let wish = if excess > 0 { 3 } else { usize::from(excess == 0 && repeats) };
            (usize::from(is_fault), wish)
        });
        (white.0 + black.0, white.1 + black.1)
    }

    fn seat(&self, board: usize, high: usize, low: usize) -> Pairing {
        if low == self.ranked.len() {
            return Pairing::new(self.ranked[high], None);
        }
        // Other things equal, the better placed player alternates, and so do the first boards.
        let is_due_white =
            self.past(high).colours.last().map_or(board.is_multiple_of(2), |&last| last < 0);
        let (white, black) = if is_due_white { (high, low) } else { (low, high) };
        let is_better_turned = self.colour_cost(black, white) < self.colour_cost(white, black);
        let (white, black) = if is_better_turned { (black, white) } else { (white, black) };
        Pairing::new(self.ranked[white], Some(self.ranked[black]))
    }
}
