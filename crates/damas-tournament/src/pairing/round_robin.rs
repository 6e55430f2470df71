//! Everybody plays everybody, by the Berger tables.
//!
//! A late entry or a swap breaks the table. Each round therefore pairs those who have most games
//! left, and among such rounds takes the nearest to the table: in an unbroken one, the table's own.

use integer_blossom::max_weight_matching;

use super::{History, matrix};
use crate::{BoardResult, Pairing, PlayerId, Round, Tournament, TournamentError};

struct Field {
    /// All but those who withdrew before they were ever paired.
    players: Vec<PlayerId>,
    history: History,
    meetings: usize,
}

impl Field {
    fn of(tournament: &Tournament) -> Self {
        let entrants = tournament.players();
        let history = History::of(entrants.len(), tournament.rounds());
        let takes_part = |&id: &PlayerId| !entrants[id].withdrawn || history[id].was_paired;
        let players = (0..entrants.len()).filter(takes_part).collect();
        Self { players, history, meetings: tournament.format().system.meetings() }
    }

    fn games_left(&self, one: PlayerId, other: PlayerId) -> usize {
        if one == other {
            0
        } else {
            self.meetings.saturating_sub(self.history.meetings(one, other))
        }
    }

    fn games_left_of_each(&self) -> Vec<usize> {
        let of = |&one| self.players.iter().map(|&other| self.games_left(one, other)).sum();
        self.players.iter().map(of).collect()
    }
}

/// The fewest rounds in which the games that are left could fit.
pub fn rounds_left(tournament: &Tournament) -> usize {
    let left = Field::of(tournament).games_left_of_each();
    let boards = (left.iter().filter(|&&games| games > 0).count() / 2).max(1);
    let by_boards = (left.iter().sum::<usize>() / 2).div_ceil(boards);
    left.into_iter().fold(by_boards, usize::max)
}

pub fn pair(tournament: &Tournament) -> Result<Round, TournamentError> {
    let field = Field::of(tournament);
    let (players, round) = (&field.players, tournament.rounds().len());
    if players.len() < 2 {
        return Err(TournamentError::TooFewPlayers);
    }
    let mut numbered: Vec<_> = match tournament.rounds().first() {
        Some(first) => first.iter().flat_map(Pairing::players).collect(),
        None => players.clone(),
    };
    numbered.sort_unstable();
    let table: Vec<_> = berger(numbered.len().next_multiple_of(2).max(2), round)
        .filter_map(|(white, black)| Some((*numbered.get(white)?, *numbered.get(black)?)))
        .collect();
    let mut table_board = vec![None; tournament.players().len()];
    for (board, &(white, black)) in table.iter().enumerate() {
        (table_board[white], table_board[black]) = (Some(board), Some(board));
    }
    let shared_board = |one: PlayerId, other: PlayerId| {
        table_board[one].filter(|&it| table_board[other] == Some(it))
    };

    let left = field.games_left_of_each();
    let weights = matrix(players.len(), |row, column| {
        let (one, other) = (players[row], players[column]);
        match field.games_left(one, other) as i64 {
            0 => 0,
            between => {
                let urgency = (left[row] + left[column]) as i64;
                (urgency << 20) + (between << 10) + i64::from(shared_board(one, other).is_some())
            }
        }
    });
    let mates = max_weight_matching(&weights, players.len());

    let seat = |one: PlayerId, other: PlayerId| {
        let is_black_in_table = |id| shared_board(one, other).is_some_and(|it| table[it].1 == id);
        let claim_to_black = |id, rival| {
            let history = &field.history;
            (history.whites_against(id, rival), is_black_in_table(id), history[id].balance)
        };
        let is_turned = claim_to_black(one, other) > claim_to_black(other, one);
        let (white, black) = if is_turned { (other, one) } else { (one, other) };
        let attend = [white, black].map(|id| tournament.players()[id].attends(round));
        Pairing { entered: forfeit(attend), ..Pairing::new(white, Some(black)) }
    };
    let mut boards: Round = (mates.into_iter().zip(players))
        .filter_map(|(mate, &one)| match mate.map(|mate| players[mate]) {
            Some(other) => (one < other).then(|| seat(one, other)),
            None => Some(Pairing::new(one, None)),
        })
        .collect();
    boards.sort_by_key(|board| {
        let in_table = board.black.and_then(|black| shared_board(board.white, black));
        (board.black.is_none(), in_table.unwrap_or(usize::MAX))
    });
    Ok(boards)
}

fn forfeit(white_and_black_attend: [bool; 2]) -> Option<BoardResult> {
    match white_and_black_attend {
        [true, true] => None,
        [true, false] => Some(BoardResult::WhiteByForfeit),
        [false, true] => Some(BoardResult::BlackByForfeit),
        [false, false] => Some(BoardResult::DoubleForfeit),
    }
}

/// White's and Black's numbers on each board of a round, for an even number of players.
fn berger(players: usize, round: usize) -> impl Iterator<Item = (usize, usize)> {
    let last = players - 1;
    let round = round % last;
    // The last player stays put, and the others turn half a circle each round.
    let pivot = round * (players / 2) % last;
    let first = if round.is_multiple_of(2) { (pivot, last) } else { (last, pivot) };
    let others = (1..players / 2).map(move |k| ((pivot + k) % last, (pivot + last - k) % last));
    [first].into_iter().chain(others)
}
