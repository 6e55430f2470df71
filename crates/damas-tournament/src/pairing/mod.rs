//! Who plays whom. Both systems put their wishes in a cost for each pair, most important first, and
//! the blossom algorithm finds the round that is best as a whole.

pub mod round_robin;
pub mod swiss;

use std::ops::Index;

use crate::{BoardResult, PlayerId, Round};

/// What earlier rounds mean for the next.
pub struct History {
    pasts: Vec<Past>,
    /// How often each player had White against each other, forfeits included.
    whites: Vec<u16>,
}

#[derive(Clone, Default)]
pub struct Past {
    /// 1 for White and -1 for Black, in each game that was not forfeited.
    pub colours: Vec<i32>,
    /// Their sum.
    pub balance: i32,
    pub had_bye: bool,
    pub won_by_forfeit: bool,
    pub was_paired: bool,
}

impl History {
    pub fn of(players: usize, rounds: &[Round]) -> Self {
        let (mut pasts, mut whites) = (vec![Past::default(); players], vec![0; players * players]);
        for board in rounds.iter().flatten() {
            board.players().for_each(|player| pasts[player].was_paired = true);
            let (white, Some(black)) = (board.white, board.black) else {
                pasts[board.white].had_bye = true;
                continue;
            };
            whites[white * players + black] += 1;
            match board.result() {
                Some(BoardResult::WhiteByForfeit) => pasts[white].won_by_forfeit = true,
                Some(BoardResult::BlackByForfeit) => pasts[black].won_by_forfeit = true,
                Some(BoardResult::DoubleForfeit) => {}
                _ => {
                    for (player, colour) in [(white, 1), (black, -1)] {
                        pasts[player].colours.push(colour);
                        pasts[player].balance += colour;
                    }
                }
            }
        }
        Self { pasts, whites }
    }

    pub fn whites_against(&self, player: PlayerId, opponent: PlayerId) -> usize {
        self.whites[player * self.pasts.len() + opponent].into()
    }

    pub fn meetings(&self, one: PlayerId, other: PlayerId) -> usize {
        self.whites_against(one, other) + self.whites_against(other, one)
    }
}

impl Index<PlayerId> for History {
    type Output = Past;

    fn index(&self, player: PlayerId) -> &Past {
        &self.pasts[player]
    }
}

/// The upper triangle of a square matrix, by rows, as the matching algorithm reads it.
fn matrix<T: Default>(size: usize, entry: impl Fn(usize, usize) -> T) -> Vec<T> {
    let cells = (0..size).flat_map(|row| (0..size).map(move |column| (row, column)));
    cells
        .map(|(row, column)| if row < column { entry(row, column) } else { T::default() })
        .collect()
}
