//! Which orders have buttons, and their function keys.

use super::state::Screen;
use crate::commands::play::order::Order;

/// The buttons that are always there, on F1 to F6.
pub const STANDING: [Order; 6] =
    [Order::Help, Order::Hint, Order::Undo, Order::Flip, Order::OfferDraw, Order::Resign];

/// The answers to whatever the game is asking now, on the function keys that follow.
pub fn answers(screen: &Screen) -> Vec<Order> {
    let session = &*screen.session;
    if session.table().outcome().is_some() {
        vec![Order::Rematch, Order::Quit]
    } else if screen.is_confirming_resignation {
        vec![Order::Resign, Order::Decline]
    } else if session.is_computers_turn() {
        Vec::new()
    } else if screen.entry.can_finish(session.game()) {
        vec![Order::Done]
    } else if session.allows(Order::Accept) {
        vec![Order::Accept, Order::Decline]
    } else if session.game().can_demand() {
        vec![Order::Huff, Order::Demand, Order::LetPass]
    } else {
        [Order::Pause, Order::Unpause].into_iter().filter(|&order| session.allows(order)).collect()
    }
}

pub fn on_function_key(number: u8, screen: &Screen) -> Option<Order> {
    STANDING.into_iter().chain(answers(screen)).nth(usize::from(number).checked_sub(1)?)
}
