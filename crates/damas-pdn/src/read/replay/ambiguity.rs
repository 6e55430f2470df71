//! Telling which capture a short form means, by the moves that follow it.

use std::collections::HashSet;

use damas_rules::{Move, Position};

use crate::read::dialect::Dialect;
use crate::read::sheet::{Item, Token, line_of};

pub enum Finding {
    /// The reading that the following moves bear out, or bear longest.
    Settled(usize),
    /// Several readings last, this one first, and they come to the same position.
    Immaterial(usize),
    /// Several readings last, this one first, and they end differently.
    Undecided(usize),
    OutOfGuesses,
}

/// Follows every reading at once, so that the work is bounded by `guesses` and never exponential.
pub fn settle(
    dialect: &Dialect,
    before: &Position,
    readings: &[Move],
    following: &[Item],
    guesses: &mut usize,
) -> Finding {
    let mut alive: HashSet<(usize, Position)> =
        readings.iter().map(|reading| before.play(reading)).enumerate().collect();
    let mut steps = line_of(following).map(|(item, _)| &item.token).filter(|token| token.is_step());
    loop {
        let first = alive.iter().map(|&(reading, _)| reading).min().unwrap_or_default();
        if alive.iter().all(|&(reading, _)| reading == first) {
            return Finding::Settled(first);
        }
        let positions: HashSet<&Position> = alive.iter().map(|(_, position)| position).collect();
        let written = match steps.next() {
            _ if positions.len() == 1 => return Finding::Immaterial(first),
            Some(Token::Move(written)) => written,
            Some(Token::SetUp(_)) => return Finding::Immaterial(first),
            _ => return Finding::Undecided(first),
        };
        let mut next = HashSet::new();
        for (reading, position) in &alive {
            let moves = dialect.readings(written, position);
            let Some(left) = guesses.checked_sub(1 + moves.len()) else {
                return Finding::OutOfGuesses;
            };
            *guesses = left;
            next.extend(moves.iter().map(|played| (*reading, position.play(played))));
        }
        if next.is_empty() {
            return Finding::Settled(first);
        }
        alive = next;
    }
}
