//! Bringing a game level with a letter. The moves are history, which only grows. Offers and
//! resignations may cross in the post, so they are judged by where the game now stands.

use std::time::Duration;

use damas_rules::{Color, Reason};
use damas_table::{Command, Event, Refusal, Table};

use super::letter::{Letter, Word, move_number};

/// What `sender`'s link must say of this table besides its moves.
pub fn word_of(table: &Table, sender: Color) -> Word {
    match table.outcome().map(|outcome| (outcome.reason, outcome.winner)) {
        Some((Reason::Resignation, Some(winner))) => Word::Resigned(!winner),
        Some((Reason::Agreement, _)) => Word::DrawAgreed,
        None if table.draw_offer() == Some(sender) => Word::OffersDraw,
        None if has_just(table, sender, &Command::DeclineDraw) => Word::DeclinesDraw,
        _ => Word::Nothing,
    }
}

/// The number of the first move on which the two disagree: 0 for the start itself.
pub fn first_difference(table: &Table, letter: &Letter) -> Option<usize> {
    let (own, theirs) = (table.game(), &letter.game);
    if own.start() != theirs.start() {
        return Some(0);
    }
    let mut pairs = own.history().zip(theirs.history());
    pairs
        .position(|(own, theirs)| own.after != theirs.after)
        .map(|index| move_number(&own.actions()[..index]))
}

/// Does whatever a letter adds to a table whose history it shares, and returns those events.
pub fn catch_up(table: &mut Table, letter: &Letter, now: Duration) -> Result<Vec<Event>, Refusal> {
    let mut events = Vec::new();
    if table.outcome().is_some() {
        return Ok(events);
    }
    let known = table.game().actions().len();
    for played in letter.game.history().skip(known) {
        events.push(table.submit(played.by, &Command::Play(played.action.clone()), now)?);
    }
    let (sender, offer) = (letter.sender, table.draw_offer());
    let is_current = letter.game.actions().len() >= known;
    // Opening a link again must not renew an offer that has had its answer.
    let is_answered =
        [Command::DeclineDraw, Command::Undo].iter().any(|c| has_just(table, !sender, c));
    let commands = match (letter.word, offer) {
        (Word::Resigned(side), _) => vec![(side, Command::Resign)],
        (Word::DrawAgreed, Some(offerer)) => vec![(!offerer, Command::AcceptDraw)],
        _ if !is_current => vec![],
        (Word::DrawAgreed, None) => {
            vec![(!sender, Command::OfferDraw), (sender, Command::AcceptDraw)]
        }
        (Word::OffersDraw, _) if offer != Some(sender) && !is_answered => {
            vec![(sender, Command::OfferDraw)]
        }
        (Word::DeclinesDraw, _) if offer == Some(!sender) => vec![(sender, Command::DeclineDraw)],
        _ => vec![],
    };
    for (by, command) in commands {
        events.push(table.submit(by, &command, now)?);
    }
    Ok(events)
}

/// Whether the letter's sender knows all that the table has.
pub fn is_level(table: &Table, letter: &Letter) -> bool {
    table.game().actions().len() == letter.game.actions().len()
        && word_of(table, letter.sender) == letter.word
        && table.draw_offer() != Some(!letter.sender)
}

fn has_just(table: &Table, side: Color, command: &Command) -> bool {
    let action = command.notation(table.game().rules());
    table.last_event().is_some_and(|event| event.by == side && event.action == action)
}
