//! What a player can ask for, by typing its name in either language or pressing its button.

use damas_text::{Language, plain};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Help,
    Hint,
    Undo,
    Flip,
    OfferDraw,
    Resign,
    Accept,
    Decline,
    Huff,
    Demand,
    LetPass,
    Done,
    Pause,
    Unpause,
    Rematch,
    Board,
    Moves,
    Rules,
    Numbers,
    Quit,
}

/// Each order's key in the catalogue, where `play-order-<key>` lists its label and then its synonyms.
const KEYS: [(Order, &str); 20] = [
    (Order::Help, "help"),
    (Order::Hint, "hint"),
    (Order::Undo, "undo"),
    (Order::Flip, "flip"),
    (Order::OfferDraw, "offer-draw"),
    (Order::Resign, "resign"),
    (Order::Accept, "accept-draw"),
    (Order::Decline, "decline-draw"),
    (Order::Huff, "huff"),
    (Order::Demand, "demand"),
    (Order::LetPass, "let-pass"),
    (Order::Done, "done"),
    (Order::Pause, "pause"),
    (Order::Unpause, "resume"),
    (Order::Rematch, "rematch"),
    (Order::Board, "board"),
    (Order::Moves, "moves"),
    (Order::Rules, "rules"),
    (Order::Numbers, "numbers"),
    (Order::Quit, "quit"),
];

impl Order {
    pub fn label(self, language: Language) -> String {
        let (_, key) = KEYS.iter().find(|(order, _)| *order == self).expect("each has a key");
        names(key, language).swap_remove(0)
    }

    fn named(name: &str) -> Option<Self> {
        let name = plain(name);
        let is_named = |key: &str| {
            let mut names = Language::ALL.into_iter().flat_map(|language| names(key, language));
            plain(key) == name || names.any(|known| plain(&known) == name)
        };
        KEYS.into_iter().find(|(_, key)| is_named(key)).map(|(order, _)| order)
    }
}

fn names(key: &str, language: Language) -> Vec<String> {
    language.text(&format!("play-order-{key}")).split(", ").map(str::to_owned).collect()
}

/// A line that the player typed.
pub enum Typed {
    Order(Order),
    /// For the rules to read: a move, `huff:SQUARE`, or nonsense.
    Action(String),
}

impl Typed {
    pub fn read(line: &str) -> Self {
        let line = line.trim();
        if line == "?" {
            return Self::Order(Order::Help);
        }
        match (Order::named(line), line.split_once([' ', ':'])) {
            (Some(order), _) => Self::Order(order),
            (None, Some((word, square))) if Order::named(word) == Some(Order::Huff) => {
                Self::Action(format!("huff:{}", square.trim()))
            }
            (None, _) => Self::Action(line.to_owned()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_means_its_own_order() {
        for (order, key) in KEYS {
            for name in Language::ALL.into_iter().flat_map(|language| names(key, language)) {
                assert_eq!(Order::named(&name.to_uppercase()), Some(order), "{name}");
            }
        }
    }
}
