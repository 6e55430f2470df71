//! The networks and opening books, for a program that leaves them out of its binary.
//!
//! The default feature `embedded-data` puts every file of this crate's `data` folder in the binary,
//! and then nothing is ever [`missing`]. Without it, [`supply`] the files that some rules need before
//! searching under them. Until then they get the hand-written evaluation and no book.
//!
//! ```
//! use damas_engine::data;
//! use damas_rules::Rules;
//!
//! for name in data::missing(&Rules::default()) {
//!     data::supply(name, &std::fs::read(format!("data/{name}"))?)?;
//! }
//! assert!(data::missing(&Rules::default()).is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::sync::OnceLock;

use damas_rules::raw::{Duty, Geometry, Goal, Kings, Laws, Priority};
use damas_rules::{Rules, Variant};

use crate::book::Book;
use crate::eval::network::Network;

/// Why a file was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum DataError {
    #[error("the engine has no file named {name:?}")]
    UnknownName { name: String },
    #[error("{name} is damaged, or of another version")]
    Damaged { name: &'static str },
}

/// The names of the files that these rules use, and that are neither embedded nor supplied.
pub fn missing(rules: &Rules) -> Vec<&'static str> {
    let network = network_file(rules).and_then(File::name_if_missing);
    network.into_iter().chain(book_file(rules).and_then(File::name_if_missing)).collect()
}

/// Gives a file's bytes to every engine of the program. One that they have already stays as it is.
pub fn supply(name: &str, bytes: &[u8]) -> Result<(), DataError> {
    if let Some(file) = NETWORKS.iter().find(|file| file.name == name) {
        file.supply(bytes)
    } else if let Some(file) = BOOKS.iter().find(|file| file.name == name) {
        file.supply(bytes)
    } else {
        Err(DataError::UnknownName { name: name.to_owned() })
    }
}

pub(crate) fn network(rules: &Rules) -> Option<&'static Network> {
    network_file(rules)?.contents().map(Box::as_ref)
}

pub(crate) fn book(rules: &Rules) -> Option<&'static Book> {
    book_file(rules)?.contents()
}

struct File<T> {
    name: &'static str,
    /// The laws and the goal that it was made under.
    laws: Laws,
    goal: Goal,
    embedded: Option<&'static [u8]>,
    read: fn(&[u8]) -> Option<T>,
    loaded: OnceLock<T>,
}

macro_rules! data_file {
    ($name:literal, $laws:expr, $goal:ident, $read:expr) => {
        File {
            name: $name,
            laws: $laws,
            goal: Goal::$goal,
            #[cfg(feature = "embedded-data")]
            embedded: Some(include_bytes!(concat!("../data/", $name))),
            #[cfg(not(feature = "embedded-data"))]
            embedded: None,
            read: $read,
            loaded: OnceLock::new(),
        }
    };
}

const fn laws_of(variant: Variant) -> Laws {
    Rules::new(variant).search_laws()
}

const LONG_CAPTURE: Laws = Laws { kings: Kings::LongCapture, ..Laws::ENGLISH };
const BACKWARD: Laws = Laws { men_capture_backward: true, ..Laws::ENGLISH };
const GIANT_10: Laws = Laws { geometry: Geometry::Ten, ..Laws::ENGLISH };
const GIANT_12: Laws = Laws { geometry: Geometry::Twelve, ..Laws::ENGLISH };

static NETWORKS: [File<Box<Network>>; 17] = [
    data_file!("english.net", Laws::ENGLISH, LastToMove, Network::from_bytes),
    data_file!("spanish.net", Laws::SPANISH, LastToMove, Network::from_bytes),
    data_file!("international.net", Laws::INTERNATIONAL, LastToMove, Network::from_bytes),
    data_file!("russian.net", Laws::RUSSIAN, LastToMove, Network::from_bytes),
    data_file!("brazilian.net", Laws::BRAZILIAN, LastToMove, Network::from_bytes),
    data_file!("pool.net", Laws::POOL, LastToMove, Network::from_bytes),
    data_file!("italian.net", Laws::ITALIAN, LastToMove, Network::from_bytes),
    data_file!("long-capture.net", LONG_CAPTURE, LastToMove, Network::from_bytes),
    data_file!("backward.net", BACKWARD, LastToMove, Network::from_bytes),
    data_file!("giant-10.net", GIANT_10, LastToMove, Network::from_bytes),
    data_file!("giant-12.net", GIANT_12, LastToMove, Network::from_bytes),
    data_file!("canadian.net", laws_of(Variant::Canadian), LastToMove, Network::from_bytes),
    data_file!("thai.net", laws_of(Variant::Thai), LastToMove, Network::from_bytes),
    data_file!("frisian.net", laws_of(Variant::Frisian), LastToMove, Network::from_bytes),
    data_file!("turkish.net", laws_of(Variant::Turkish), LastToMove, Network::from_bytes),
    data_file!("giveaway.net", Laws::INTERNATIONAL, FirstWithNoMove, Network::from_bytes),
    data_file!("breakthrough.net", Laws::INTERNATIONAL, FirstKing, Network::from_bytes),
];

static BOOKS: [File<Book>; 3] = [
    data_file!("english.book", Laws::ENGLISH, LastToMove, Book::from_bytes),
    data_file!("spanish.book", Laws::SPANISH, LastToMove, Book::from_bytes),
    data_file!("international.book", Laws::INTERNATIONAL, LastToMove, Book::from_bytes),
];

/// The network of the nearest laws with the same board, kings and goal. With other kings, a
/// network can play far worse than the hand-written terms.
fn network_file(rules: &Rules) -> Option<&'static File<Box<Network>>> {
    let laws = rules.search_laws();
    if laws.duty == Duty::Optional && laws.geometry != Geometry::Eight {
        // No match has shown a gain there.
        return None;
    }
    let essentials = |laws: Laws| (laws.geometry, laws.straight_captures, laws.kings);
    let is_akin =
        |file: &&File<_>| file.has_goal_of(rules) && essentials(file.laws) == essentials(laws);
    NETWORKS.iter().filter(is_akin).min_by_key(|file| differences(file.laws, laws))
}

/// The weightiest first.
fn differences(one: Laws, other: Laws) -> [bool; 4] {
    [
        one.men_capture_backward != other.men_capture_backward,
        one.men_capture_kings != other.men_capture_kings,
        one.crowns_at_once != other.crowns_at_once,
        (one.priority == Priority::Free) != (other.priority == Priority::Free),
    ]
}

fn book_file(rules: &Rules) -> Option<&'static File<Book>> {
    BOOKS.iter().find(|file| file.has_goal_of(rules) && file.laws == rules.search_laws())
}

impl<T> File<T> {
    fn has_goal_of(&self, rules: &Rules) -> bool {
        match rules.goal() {
            // Both sides are blocked too seldom for that draw to change what was learnt.
            Goal::LastToMoveUnlessBothBlocked => self.goal == Goal::LastToMove,
            goal => self.goal == goal,
        }
    }

    fn name_if_missing(&self) -> Option<&'static str> {
        (self.embedded.is_none() && self.loaded.get().is_none()).then_some(self.name)
    }

    fn contents(&self) -> Option<&T> {
        self.loaded.get().or_else(|| {
            let contents = (self.read)(self.embedded?)?;
            Some(self.loaded.get_or_init(|| contents))
        })
    }

    fn supply(&self, bytes: &[u8]) -> Result<(), DataError> {
        let contents = (self.read)(bytes).ok_or(DataError::Damaged { name: self.name })?;
        if self.embedded.is_none() {
            self.loaded.get_or_init(|| contents);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rules_take_the_nearest_network_with_their_kings() {
        for (variant, house, expected) in [
            (Variant::Deluxe, "capture=huff", Some("english.net")),
            (Variant::Deluxe, "men-capture-backward=yes", Some("backward.net")),
            (Variant::Deluxe, "kings=flying", Some("spanish.net")),
            (Variant::Deluxe, "kings=long-capture", Some("long-capture.net")),
            (Variant::Deluxe, "board=12", Some("giant-12.net")),
            (Variant::Deluxe, "board=10", Some("giant-10.net")),
            (Variant::Canadian, "", Some("canadian.net")),
            (Variant::International, "board=12", Some("canadian.net")),
            (Variant::Italian, "priority=free", Some("italian.net")),
            (Variant::Czech, "", Some("spanish.net")),
            (Variant::Pool, "", Some("pool.net")),
            (Variant::Russian, "", Some("russian.net")),
            (Variant::Frysk, "", Some("frisian.net")),
            (Variant::International, "board=8", Some("brazilian.net")),
            (Variant::International, "capture=optional", None),
            (Variant::Giveaway, "board=8", None),
        ] {
            let plain = Rules::new(variant);
            let edited = |(key, value)| plain.with_house_rule(key, value).unwrap();
            let rules = house.split_once('=').map_or(plain, edited);
            assert_eq!(network_file(&rules).map(|file| file.name), expected, "{variant} {house}");
        }
    }
}
